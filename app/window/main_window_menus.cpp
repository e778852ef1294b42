#include "main_window.h"

#include "window/edit/edit_tab.h"
#include "window/shared/appearance.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>

namespace
{

/// The platform's keys for it, or else ours.
QList<QKeySequence> standard(QKeySequence::StandardKey key, const char *otherwise = "")
{
    const QList<QKeySequence> keys = QKeySequence::keyBindings(key);
    return keys.isEmpty() ? QList{QKeySequence(otherwise)} : keys;
}

QList<QKeySequence> keys(const char *portable)
{
    return QKeySequence::listFromString(portable);
}

} // namespace

QMenu *MainWindow::addMenu(QMenu *parent, Phrase title)
{
    QMenu *menu = parent ? parent->addMenu(QString()) : menuBar()->addMenu(QString());
    m_controls.follow(menu, [=](const Texts &texts) { menu->setTitle(texts(title)); });
    return menu;
}

QAction *MainWindow::addItem(QMenu *menu, const char *id, Phrase text, const QList<QKeySequence> &keys,
                             std::function<void()> act)
{
    QAction *action = m_controls.action(id, text, keys, this, std::move(act));
    menu->addAction(action);
    addAction(action); // its keys work while the menu bar is hidden
    return action;
}

void MainWindow::addFileMenu()
{
    QMenu *menu = addMenu(nullptr, TR("menus", "&File"));
    addItem(menu, "new", TR("menus", "&New scenario"), standard(QKeySequence::New),
            [this] { newScenario(); });
    addItem(menu, "open", TR("menus", "&Open…"), standard(QKeySequence::Open), [this] { chooseFile(); });
    QMenu *recent = addMenu(menu, TR("menus", "Open &recent"));
    recent->setObjectName("recent");
    QMenu *recoverable = addMenu(menu, TR("menus", "Recover &unsaved text"));
    recoverable->setObjectName("recoverable");
    connect(menu, &QMenu::aboutToShow, this, [=] {
        fillRecent(recent);
        fillRecoverable(recoverable);
    });
    addItem(menu, "save", TR("menus", "&Save"), standard(QKeySequence::Save), [this] { save(false); });
    addItem(menu, "saveAs", TR("menus", "Save &as…"), standard(QKeySequence::SaveAs, "Ctrl+Shift+S"),
            [this] { save(true); });
    menu->addSeparator();
    m_needingRun += addItem(menu, "exportStep", TR("menus", "Export &this step…"), keys("Ctrl+E"),
                            [this] { m_exporter->exportStep(); });
    m_needingRun += addItem(menu, "exportAll", TR("menus", "&Export slides, handouts and more…"),
                            keys("Ctrl+Shift+E"), [this] { m_exporter->openDialog(); });
    menu->addSeparator();
    addItem(menu, "quit", TR("menus", "&Quit"), keys("Ctrl+Q"), [this] {
        quit();
    })->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu()
{
    QMenu *menu = addMenu(nullptr, TR("menus", "&Edit"));
    m_needingEditor += addItem(menu, "undo", TR("menus", "&Undo"), standard(QKeySequence::Undo),
                               [this] { showEditor()->editor().undo(); });
    m_needingEditor += addItem(menu, "redo", TR("menus", "&Redo"), standard(QKeySequence::Redo),
                               [this] { showEditor()->editor().redo(); });
    menu->addSeparator();
    m_needingRun += addItem(menu, "copyStep", TR("menus", "&Copy this step as an image"),
                            keys("Ctrl+Shift+C"), [this] { m_exporter->copyStep(); });
    m_needingRun += addItem(menu, "findObject", TR("menus", "&Find an object"), standard(QKeySequence::Find),
                            [this] {
                                setPresenting(false);
                                showTab(Watch);
                                m_watch->findObject();
                            });
}

void MainWindow::addPanelItems(QMenu *menu)
{
    const Phrase names[WatchTab::Panels] = {TR("window", "Form and lessons"), TR("window", "Objects"),
                                            TR("window", "Algorithm"),        TR("window", "Program"),
                                            TR("window", "Memory"),           TR("window", "Legend")};
    for (int i = 0; i < WatchTab::Panels; i++) {
        const auto panel = WatchTab::Panel(i);
        QAction *action = addItem(menu, (QByteArray("panel-") + WatchTab::idOf(panel)).constData(), names[i],
                                  {}, [this, panel] { m_watch->choose(panel, !m_watch->wants(panel)); });
        action->setCheckable(true);
        action->setChecked(m_watch->wants(panel));
        connect(m_watch, &WatchTab::panelsChanged, action,
                [=] { action->setChecked(m_watch->wants(panel)); });
    }
    addItem(menu, "resetPanels", TR("menus", "&Reset the panels"), {}, [this] { m_watch->resetPanels(); });
}

void MainWindow::addViewMenu()
{
    QMenu *menu = addMenu(nullptr, TR("menus", "&View"));
    addItem(menu, "showWatch", TR("tabs", "Watch"), keys("Ctrl+1"), [this] { showTab(Watch); });
    addItem(menu, "showEdit", TR("tabs", "Edit"), keys("Ctrl+2"), [this] { showTab(Edit); });
    addItem(menu, "showCompare", TR("tabs", "Compare"), keys("Ctrl+3"), [this] { showTab(Compare); });
    addItem(menu, "showPractise", TR("tabs", "Practise"), keys("Ctrl+4"), [this] { showTab(Practise); });
    menu->addSeparator();
    addPanelItems(menu);
    menu->addSeparator();
    addItem(menu, "zoomIn", TR("window", "Zoom in"), standard(QKeySequence::ZoomIn) + keys("Ctrl+="),
            [this] { currentTab()->graph()->zoomBy(1.25); });
    addItem(menu, "zoomOut", TR("window", "Zoom out"), standard(QKeySequence::ZoomOut),
            [this] { currentTab()->graph()->zoomBy(0.8); });
    addItem(menu, "fit", TR("window", "Fit the graph"), keys("Ctrl+0"),
            [this] { currentTab()->graph()->fit(); });
    menu->addSeparator();

    Storage &storage = m_session.storage();
    QMenu *themes = addMenu(menu, TR("menus", "&Theme"));
    auto *group = new QActionGroup(this);
    for (const auto &[name, text] : {std::pair("system", TR("window", "Follow the system")),
                                     {"light", TR("window", "Light")},
                                     {"dark", TR("window", "Dark")}}) {
        QAction *action = group->addAction(addItem(themes, (QByteArray("theme-") + name).constData(), text,
                                                   {}, [&storage, id = QString(name)] {
                                                       storage.setValue("theme", id);
                                                       applyTheme(id);
                                                   }));
        action->setCheckable(true);
        action->setChecked(group->actions().size() == 1 || storage.value("theme") == name);
    }
    QAction *transitions = addItem(menu, "transitions", TR("menus", "&Animate changes"), {}, [&storage] {
        storage.setValue("transitions", !storage.value("transitions", true).toBool());
    });
    transitions->setCheckable(true);
    transitions->setChecked(storage.value("transitions", true).toBool());
    addItem(menu, "present", TR("menus", "&Presentation mode"), keys("F5; F11"),
            [this] { setPresenting(!m_presenting); });
}

void MainWindow::addPlaybackMenu()
{
    QMenu *menu = addMenu(nullptr, TR("menus", "&Playback"));
    const auto add = [&](const char *id, Phrase text, const char *portableKeys,
                         const std::function<void(Tab &, Player &)> &act) {
        m_needingPlayer += addItem(menu, id, text, keys(portableKeys),
                                   [this, act] { act(*currentTab(), *currentTab()->player()); });
    };
    add("playOrPause", TR("menus", "P&lay or pause"), "Ctrl+P",
        [](Tab &, Player &player) { player.toggle(); });
    add("toStart", TR("window", "Start"), "", [](Tab &, Player &player) { player.seek(0); });
    add("toPrevious", TR("menus", "&Previous step"), "PgUp",
        [](Tab &, Player &player) { player.seek(player.step() - qint64(1)); });
    add("toNext", TR("menus", "&Next step"), "PgDown",
        [](Tab &, Player &player) { player.seek(player.step() + qint64(1)); });
    add("toEnd", TR("window", "End"), "", [](Tab &, Player &player) { player.seek(player.last()); });
    menu->addSeparator();
    add("previousPhase", TR("menus", "Previous phase"), "Ctrl+Left",
        [](Tab &tab, Player &) { tab.jumpByPhase(false); });
    add("nextPhase", TR("menus", "Next phase"), "Ctrl+Right",
        [](Tab &tab, Player &) { tab.jumpByPhase(true); });
    add("previousStatement", TR("menus", "Previous statement"), "Ctrl+Up",
        [](Tab &tab, Player &) { tab.jumpByStatement(false); });
    add("nextStatement", TR("menus", "Next statement"), "Ctrl+Down",
        [](Tab &tab, Player &) { tab.jumpByStatement(true); });
}

void MainWindow::addLanguageMenu()
{
    QMenu *menu = addMenu(nullptr, TR("menus", "&Language"));
    auto *group = new QActionGroup(this);
    for (const char *code : Texts::codes) {
        const Texts *language = Texts::find(code);
        QAction *action = group->addAction(menu->addAction(language->nativeName(), this, [this, language] {
            m_session.setLanguage(*language);
        }));
        action->setObjectName(QString("language-") + code);
        action->setCheckable(true);
        m_controls.follow(action, [=](const Texts &texts) { action->setChecked(&texts == language); });
    }
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = addMenu(nullptr, TR("menus", "&Help"));
    QList<QKeySequence> helpKeys = QKeySequence::keyBindings(QKeySequence::HelpContents);
    if (!helpKeys.contains(QKeySequence("F1"))) // as on macOS; the texts promise it everywhere
        helpKeys += QKeySequence("F1");
    addItem(menu, "helpContents", TR("menus", "&Help"), helpKeys, [this] {
        showHelp(currentTab() == m_watch ? "window" : currentTab() == m_made[Edit] ? "scenarios" : "tabs");
    });
    m_needingRun += addItem(menu, "helpCollector", TR("menus", "About this &collector"), keys("Shift+F1"),
                            [this] { showHelp(m_session.timeline()->collector().name.id); });
    addItem(menu, "helpKeys", TR("menus", "&Keyboard shortcuts"), {}, [this] { showHelp("keys"); });
    menu->addSeparator();
    addItem(menu, "about", TR("menus", "&About Ramasse-miettes"), {}, [this] {
        QMessageBox::about(this, "Ramasse-miettes",
                           m_session.texts()(TR("window", "Ramasse-miettes {version} steps through garbage "
                                                          "collectors, forwards and backwards.\n\nIt uses Qt "
                                                          "{qt} under the GNU LGPL, version 3. The French "
                                                          "and Vietnamese texts are model-written."),
                                             {{"version", MIETTES_VERSION}, {"qt", qVersion()}}));
    })->setMenuRole(QAction::AboutRole);
}
