#include "watch_tab.h"

#include "lesson_list.h"
#include "setup_form.h"
#include "window/shared/icons.h"

#include <QToolButton>
#include <QToolTip>

namespace
{

constexpr int narrationSize = 18, presentedNarrationSize = 32;

QWidget *zoomButtons(const Controls &controls, GraphView *graph)
{
    QBoxLayout *buttons = row({});
    buttons->setSpacing(0);
    const auto add = [&](const char *id, Symbol symbol, Phrase name, const std::function<void()> &act) {
        auto *button = controls.named(new QToolButton, id, name);
        button->setIcon(iconOf(symbol));
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus); // the View menu has the same, with keys
        controls.follow(button, [=](const Texts &texts) { button->setToolTip(texts(name)); });
        QObject::connect(button, &QToolButton::clicked, graph, act);
        buttons->addWidget(button);
    };
    add("zoomOutButton", Symbol::ZoomOut, TR("window", "Zoom out"), [graph] { graph->zoomBy(0.8); });
    add("zoomInButton", Symbol::ZoomIn, TR("window", "Zoom in"), [graph] { graph->zoomBy(1.25); });
    add("fitButton", Symbol::Fit, TR("window", "Fit the graph"), [graph] { graph->fit(); });
    return holding(buttons);
}

} // namespace

WatchTab::WatchTab(Session &session)
    : m_session(session), m_columns(new QSplitter), m_view(new StepView(session)), m_title(titleLabel()),
      m_narration(new Narration(narrationSize)), m_transport(new Transport(session, session.player()))
{
    const Controls controls(session);
    m_title->setObjectName("title");
    QBoxLayout *top = row({m_title, zoomButtons(controls, graph())});
    top->setStretch(0, 1);
    QBoxLayout *centre = column({top, m_view});
    centre->setSpacing(0);
    m_panels[Memory] = m_view->memory();
    m_panels[Legend] = m_view->legend();
    m_columns->addWidget(m_panels[Setup] = makeSetup());
    m_columns->addWidget(holding(centre));
    m_columns->addWidget(makeDetails());
    m_columns->setChildrenCollapsible(false);
    m_columns->setStretchFactor(1, 1);
    QBoxLayout *all = column({m_columns, m_narration, m_transport}, 6);
    all->setSpacing(2);
    all->setStretch(0, 1);
    setLayout(all);
    m_transport->takeKeysFrom(graph());

    connect(m_columns, &QSplitter::splitterMoved, this,
            [this] { m_session.storage().setValue("window/columns", m_columns->saveState()); });
    connect(m_view, &StepView::picked, &session, &Session::select);
    connect(m_objects, &ObjectsView::picked, this, [this](MtObject object) {
        m_session.select(object);
        graph()->reveal(object);
    });
    connect(&session, &Session::timelineChanged, this, &WatchTab::showRecording);
    connect(&session, &Session::scenarioOpened, m_find, &QLineEdit::clear);
    connect(&session, &Session::stepChanged, this, &WatchTab::showStep);
    connect(&session, &Session::selectionChanged, this, &WatchTab::showStep);
    controls.follow(this, [this](const Texts &) { showPanels(); });
}

QWidget *WatchTab::makeSetup()
{
    auto *form = new SetupForm(m_session);
    auto *lessons = new LessonList(m_session);
    connect(form, &SetupForm::prepareAsked, this, [this] { graph()->setFocus(); });
    connect(lessons, &LessonList::chosen, this, &WatchTab::lessonChosen);
    QBoxLayout *parts = column({form, Controls(m_session).heading(TR("window", "Lessons")), lessons});
    parts->setContentsMargins(0, 0, 4, 0);
    parts->setStretch(2, 1);
    auto *scroll = new QScrollArea;
    scroll->setWidget(holding(parts));
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->widget()->installEventFilter(this);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    return scroll;
}

QWidget *WatchTab::makeDetails()
{
    const Controls controls(m_session);
    m_find = controls.named(new QLineEdit, "find", TR("window", "Find an object"));
    m_find->setMaximumWidth(170);
    controls.follow(m_find, [this](const Texts &texts) {
        m_find->setPlaceholderText(texts(TR("window", "Find an object")));
    });
    connect(m_find, &QLineEdit::returnPressed, this, [this] {
        const Cursor *cursor = m_session.cursor();
        const MtObject found = cursor ? cursor->program().find(m_find->text()) : MtObject(MT_NULL);
        if (found && found <= cursor->step().objects)
            emit m_objects->picked(found);
        else
            QToolTip::showText(m_find->mapToGlobal(m_find->rect().center()),
                               plainToolTip(m_session.texts()(TR("window", "No object has that name at this "
                                                                           "step."))),
                               m_find);
    });
    m_objects = new ObjectsView(m_session);
    m_algorithm = controls.named(new CodeView, "algorithm", TR("window", "Algorithm"));
    m_program = controls.named(new CodeView, "program", TR("window", "Program"));

    m_details = new QSplitter(Qt::Vertical);
    m_details->setChildrenCollapsible(false);
    const auto add = [&](Panel panel, QObject *heading, QWidget *content) {
        QBoxLayout *parts = column({heading, content});
        parts->setSpacing(2);
        m_details->addWidget(m_panels[panel] = holding(parts));
    };
    add(Objects, row({controls.heading(TR("window", "Objects")), nullptr, m_find}), m_objects);
    add(Program, controls.heading(TR("window", "Program")), m_program);
    add(Algorithm, controls.heading(TR("window", "Algorithm")), m_algorithm);
    return m_details;
}

const char *WatchTab::idOf(Panel panel)
{
    static const char *const ids[Panels] = {"setup", "objects", "algorithm", "program", "memory", "legend"};
    return ids[panel];
}

bool WatchTab::wants(Panel panel) const
{
    const TimelinePtr timeline = m_session.timeline();
    const bool hasProgram = timeline && timeline->program().info().has_program;
    const bool isWalkThrough = !timeline ||
                               (timeline->program().source()->preset && timeline->isPlainTrace());
    const bool needed = panel == Memory    ? timeline && timeline->needsMemoryView()
                        : panel == Program ? hasProgram
                                           : panel != Algorithm || !isWalkThrough;
    return m_session.storage().value(QString("panels/") + idOf(panel), needed).toBool();
}

void WatchTab::choose(Panel panel, bool shown)
{
    m_session.storage().setValue(QString("panels/") + idOf(panel), shown);
    showPanels();
}

void WatchTab::resetPanels()
{
    m_session.storage().setGroup("panels", {});
    m_session.storage().setValue("window/columns", {});
    showPanels();
}

void WatchTab::setPresenting(bool presenting)
{
    m_presenting = presenting;
    m_narration->setPixelSize(presenting ? presentedNarrationSize : narrationSize);
    m_view->setPresenting(presenting);
    showPanels();
}

void WatchTab::findObject()
{
    if (!wants(Objects))
        choose(Objects, true);
    m_find->setFocus();
    m_find->selectAll();
}

void WatchTab::showPanels()
{
    for (int panel = 0; panel < Panels; panel++)
        m_panels[panel]->setVisible(wants(Panel(panel)) && (!m_presenting || panel >= Memory));
    m_details->setVisible(!m_presenting && (wants(Objects) || wants(Algorithm) || wants(Program)));
    const TimelinePtr timeline = m_session.timeline();
    const Texts &texts = m_session.texts();
    m_title->setText(timeline ? timeline->program().title(texts).left(200) + " — " +
                                    timeline->collectorTitle(texts)
                              : QString());
    showStep();
    shareRoom();
    emit panelsChanged();
}

/// Each side gets what its contents need and the graph gets the rest, until a person drags a divider.
void WatchTab::shareRoom()
{
    const int algorithm = wants(Algorithm) ? m_algorithm->sizeHint().height() + 22 : 0;
    const int program = wants(Program) ? std::min(m_program->sizeHint().height() + 22, height() / 4) : 0;
    m_details->setSizes({std::max(m_columns->height() - algorithm - program - 10,
                                  std::min(m_objects->naturalHeight() + 36, m_columns->height() / 2)),
                         program, algorithm});
    if (m_columns->restoreState(m_session.storage().value("window/columns").toByteArray()))
        return;
    const int setup = m_panels[Setup]->minimumWidth();
    const int details = std::clamp(std::max(m_objects->naturalWidth(),
                                            wants(Algorithm) ? m_algorithm->sizeHint().width() : 0),
                                   240, std::max(240, width() / 3));
    m_columns->setSizes({setup, width() - setup - details - 12 - 2 * m_columns->handleWidth(), details});
}

/// The form's words change with the language and the collector, and must never be cut.
bool WatchTab::eventFilter(QObject *form, QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        m_panels[Setup]->setMinimumWidth(static_cast<QWidget *>(form)->minimumSizeHint().width() +
                                         style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    return false;
}

void WatchTab::showRecording()
{
    m_view->setRun(m_session.cursor());
    m_objects->setRun(m_session.cursor());
    m_transport->slider()->setRecording(m_session.timeline());
    showPanels();
}

void WatchTab::showStep()
{
    const Cursor *cursor = m_session.cursor();
    const Texts &texts = m_session.texts();
    m_view->present({m_session.selected()});
    m_objects->present(m_session.selected());
    m_narration->say(cursor ? cursor->narration(texts)
                            : texts(TR("window", "Prepare a heap, choose a lesson, or open a scenario.")));
    m_algorithm->present(cursor && !m_panels[Algorithm]->isHidden() ? CodePanel::pseudocode(*cursor, texts)
                                                                    : CodePanel());
    m_program->present(cursor && !m_panels[Program]->isHidden()
                           ? CodePanel::program(cursor->program(), cursor->step().statement, texts)
                           : CodePanel());
}

void WatchTab::jumpByPhase(bool forwards)
{
    if (const TimelinePtr timeline = m_session.timeline())
        player()->seek(mt_phase_boundary(timeline->handle(), player()->step(), forwards));
}

void WatchTab::jumpByStatement(bool forwards)
{
    const TimelinePtr timeline = m_session.timeline();
    if (!timeline)
        return;
    const quint32 step = player()->step();
    const quint32 turn = forwards ? mt_turn_at(timeline->handle(), step) + 1
                                  : mt_turn_at(timeline->handle(), std::max(step, 1U) - 1);
    player()->seek(mt_turn_first_step(timeline->handle(), turn));
}
