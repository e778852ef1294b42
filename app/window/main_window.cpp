#include "main_window.h"

#include "help_window.h"
#include "window/compare/compare_tab.h"
#include "window/edit/edit_tab.h"
#include "window/practise/practise_tab.h"
#include "window/shared/appearance.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QScopedValueRollback>
#include <QScreen>
#include <QTabBar>
#include <QTabWidget>

MainWindow::MainWindow(Session &session)
    : m_session(session), m_controls(session), m_banner(new Banner(session)), m_tabs(new QTabWidget),
      m_watch(new WatchTab(session)), m_file(session, *m_banner, this),
      m_notice(session, *m_banner, m_file, [this] { goToProblem(); })
{
    m_exporter = std::make_unique<Exporter>(
        session, *m_banner,
        [this]() -> const StepView & {
            return (currentTab()->view().cursor() ? currentTab() : m_watch)->view();
        },
        this);
    m_tabs->setObjectName("tabs");
    m_tabs->setDocumentMode(true);
    m_tabs->setUsesScrollButtons(false);
    for (int i = 0; i < Tabs; i++)
        m_tabs->addTab(holding(column({})), {});
    m_tabs->widget(Watch)->layout()->addWidget(m_made[Watch] = m_watch);
    m_tabs->setCornerWidget(holding(row({new TaskBar(session, session.task(), "cancelPrepare",
                                                     TR("window", "Preparing…")),
                                         new TaskBar(session, m_exporter->task(), "cancelExport",
                                                     TR("window", "Exporting…"))})));
    QBoxLayout *all = column({m_banner, m_tabs});
    all->setSpacing(0);
    setCentralWidget(holding(all));
    setAcceptDrops(true);
    for (const auto add :
         {&MainWindow::addFileMenu, &MainWindow::addEditMenu, &MainWindow::addViewMenu,
          &MainWindow::addPlaybackMenu, &MainWindow::addLanguageMenu, &MainWindow::addHelpMenu})
        (this->*add)();

    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::enterTab);
    connect(m_watch, &WatchTab::lessonChosen, this, [this](const QString &id) {
        open([id] { return Source::fromLesson(id); });
        m_watch->graph()->setFocus();
    });
    connect(&session, &Session::failed, this, &MainWindow::report);
    connect(&session, &Session::timelineChanged, this, &MainWindow::showState);
    connect(&session, &Session::textRefused, this, [this](const Failure &failure) {
        m_banner->report(failure, TR("window", "Open it in the editor"), [this] {
            m_session.runText();
            goToProblem();
        });
    });
    connect(&session, &Session::scenarioOpened, this, &MainWindow::rememberRecent);
    connect(&session.document(), &Document::saved, this, &MainWindow::rememberRecent);
    connect(&session.document(), &Document::stateChanged, this, &MainWindow::showState);
    m_controls.follow(this, [this](const Texts &texts) {
        const Phrase names[Tabs] = {TR("tabs", "Watch"), TR("tabs", "Edit"), TR("tabs", "Compare"),
                                    TR("tabs", "Practise")};
        for (int i = 0; i < Tabs; i++)
            m_tabs->setTabText(i, texts(names[i]));
        showState();
    });
    if (!restoreGeometry(session.storage().value("window/geometry").toByteArray())) {
        const QSize roomy(1400, 820), room = screen()->availableSize() - QSize(16, 48); // less the frame
        resize(roomy.boundedTo(room));
        if (size() != roomy)
            setWindowState(Qt::WindowMaximized);
    }
}

MainWindow::~MainWindow()
{
    // The tabs refer to the exporter, so they go first.
    m_tabs->disconnect(this);
    m_exporter->task().cancel();
    delete takeCentralWidget();
}

void MainWindow::start(const QString &file)
{
    m_session.restore();
    m_watch->graph()->setFocus();
    const std::vector<Drafts::Orphan> orphans = m_session.document().orphans();
    if (file.isEmpty() && orphans.empty())
        return;
    m_session.document().setAside(); // there is no window yet to ask in
    if (file.isEmpty()) {
        recoverFirstOf(orphans);
        return;
    }
    loadFile(file);
    if (const auto all = m_session.document().orphans(); !all.empty() && m_banner->isHidden())
        m_banner->say([](const Texts
                             &texts) { return texts(TR("window", "Some text was left unsaved last time.")); },
                      TR("window", "Recover it"), [this, all] { recover(all); });
}

Tab *MainWindow::makeTab(TabIndex index)
{
    if (index == Edit)
        return new EditTab(m_session);
    if (index == Compare)
        return new CompareTab(m_session, *m_exporter);
    auto *practise = new PractiseTab(m_session);
    connect(practise, &PractiseTab::exerciseChosen, this,
            [this](quint32 seed) { open([seed] { return Source::fromExercise(seed); }, true); });
    return practise;
}

Tab *MainWindow::currentTab() const
{
    return m_made[m_tabs->currentIndex()];
}

Tab *MainWindow::showTab(TabIndex index)
{
    m_tabs->setCurrentIndex(index);
    return currentTab();
}

void MainWindow::enterTab()
{
    const auto index = TabIndex(m_tabs->currentIndex());
    setPresenting(false);
    for (Tab *tab : m_made)
        if (tab && tab->player())
            tab->player()->pause();
    if (!m_made[index]) {
        m_made[index] = makeTab(index);
        m_tabs->widget(index)->layout()->addWidget(m_made[index]);
        m_made[index]->show();
    }
    m_made[index]->takeFocus();
    m_notice.enterTab(index == Edit);
    showState();
}

EditTab *MainWindow::showEditor()
{
    return static_cast<EditTab *>(showTab(Edit));
}

void MainWindow::goToProblem()
{
    showEditor()->goToProblem();
}

void MainWindow::showState()
{
    // The title names what Save would save.
    const TimelinePtr timeline = m_session.timeline();
    const bool isUnsaved = m_session.document().isUnsaved();
    QString name = timeline && !m_session.followsText() && !isUnsaved
                       ? timeline->program().source()->fallbackTitle(m_session.texts())
                       : m_session.openScenario().name(m_session.texts());
    name.replace("[*]", "[*][*]"); // a single one is Qt's mark for unsaved changes
    setWindowTitle(name + (name.isEmpty() ? "[*]" : "[*] — ") + "Ramasse-miettes");
    setWindowModified(isUnsaved);
    for (QAction *action : std::as_const(m_needingRun))
        action->setEnabled(timeline != nullptr);
    for (QAction *action : std::as_const(m_needingPlayer))
        action->setEnabled(timeline && currentTab() && currentTab()->player());
    for (QAction *action : std::as_const(m_needingEditor))
        action->setEnabled(m_tabs->currentIndex() == Edit);
}

void MainWindow::setPresenting(bool presenting)
{
    if (presenting == m_presenting)
        return;
    if (presenting && m_tabs->currentIndex() == Edit)
        showTab(Watch);
    m_presenting = presenting;
    menuBar()->setVisible(!presenting);
    m_tabs->tabBar()->setVisible(!presenting);
    m_banner->hide();
    for (Tab *tab : m_made)
        if (tab)
            tab->setPresenting(presenting && tab == currentTab());
    if (presenting)
        currentTab()->takeFocus();
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
}

void MainWindow::showHelp(const QString &page)
{
    if (!m_help)
        m_help = new HelpWindow(m_session, this);
    m_help->showPage(page);
}

void MainWindow::freezeIfUnseen()
{
    for (Tab *tab : m_made)
        if (tab && tab->player())
            tab->player()->setFrozen(!isVisible() || isMinimized());
}

bool MainWindow::event(QEvent *event)
{
    const bool handled = QMainWindow::event(event);
    switch (event->type()) {
    case QEvent::Show:
    case QEvent::Hide:
    case QEvent::WindowStateChange: freezeIfUnseen(); break;
    case QEvent::Move:
    case QEvent::Resize:
        if (!m_presenting && isVisible())
            m_session.storage().setValue("window/geometry", saveGeometry());
        break;
    case QEvent::ThemeChange: applyTheme(m_session.storage().value("theme").toString()); break;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
            m_session.select(MT_NULL);
            setPresenting(false);
        }
        break;
    default: break;
    }
    return handled;
}

bool MainWindow::mayQuit()
{
    return m_isQuitAgreed || (m_exporter->mayLeave() && m_file.mayLeave());
}

/// It asks before close(), during which Qt would let a click on the window's × go past the question.
void MainWindow::quit()
{
    const QScopedValueRollback agreed(m_isQuitAgreed, mayQuit());
    if (m_isQuitAgreed)
        close();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(mayQuit());
    if (!event->isAccepted())
        return;
    if (m_session.document().isUnsaved())
        m_session.document().discard();
    m_session.storage().flush();
    if (m_help)
        m_help->close();
}
