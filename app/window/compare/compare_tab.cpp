#include "compare_tab.h"

#include "window/shared/exporter.h"
#include "window/shared/notices.h"

#include <QStackedWidget>
#include <QTabBar>

CompareTab::CompareTab(Session &session, Exporter &exporter)
    : LazyTab(session), m_session(session), m_note(plainLabel()), m_pages(new QStackedWidget),
      m_sides(new SideBySide(session)), m_costs(new CostTable(session)), m_plots(new PlotsView(session))
{
    const Controls controls(session);
    m_left = controls.collectorChoice("left", TR("window", "First collector"));
    m_right = controls.collectorChoice("right", TR("window", "Second collector"));
    selectData(m_right, session.storage().value("rival", mt_collector(1)->name.id));
    m_resume = controls.button("resume", TR("window", "Work it out"), this, [this] { workOutPage(); });
    m_note->setObjectName("compareNote");

    const auto footer = [&](Phrase hint, QPushButton *button) {
        QLabel *label = plainLabel();
        controls.follow(label, [=](const Texts &texts) { label->setText(texts(hint)); });
        QBoxLayout *line = row({label, button});
        line->setStretch(0, 1);
        return line;
    };
    QBoxLayout
        *plots = column({m_plots,
                         footer(TR("window", "Click a point to see that moment side by side. In a long run, "
                                             "a band spans the least and the most cells in use. Collections "
                                             "that the program asks for count at every heap size."),
                                controls.button("exportPlots", TR("window", "Export the plots…"), this,
                                                [this, &exporter] {
                                                    exporter.openDialog({collectors()[0], collectors()[1]});
                                                }))},
                        4);
    plots->setStretch(0, 1);
    m_pages->addWidget(m_sides);
    m_pages->addWidget(holding(column({m_costs,
                                       footer(TR("window", "Costs count work in the model, not time. Point "
                                                           "at a heading for its meaning, and click it to "
                                                           "sort."),
                                              controls.button("exportCosts", TR("window", "Export as CSV…"),
                                                              this,
                                                              [this, &exporter] {
                                                                  exporter.exportCosts(m_costs->rows());
                                                              }))},
                                      4)));
    m_pages->addWidget(holding(plots));
    // The page buttons share the line of the two choices, which leaves the height to the graphs.
    m_pageBar = controls.named(new QTabBar, "comparePageBar", TR("tabs", "Compare"));
    m_pageBar->setDrawBase(false);
    m_pageBar->setUsesScrollButtons(false);
    for (int page = Sides; page <= Plotted; page++)
        m_pageBar->addTab({});
    QBoxLayout *top = row({m_pageBar, m_left, controls.label(TR("window", "against")), m_right, m_note,
                           m_resume});
    top->setStretch(4, 1);
    // On a small screen, that line has no room for it.
    auto *progress = new TaskBar(session, m_task, "cancelCompare", TR("window", "Comparing…"));
    QBoxLayout *all = column({top, progress, m_pages}, 4);
    all->setSpacing(0);
    all->setAlignment(progress, Qt::AlignRight);
    all->setStretch(2, 1);
    setLayout(all);

    connect(m_left, &QComboBox::activated, this, &CompareTab::changePair);
    connect(m_right, &QComboBox::activated, this, &CompareTab::changePair);
    connect(m_pageBar, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_pages, &QStackedWidget::currentChanged, this, &CompareTab::workOutPage);
    connect(m_plots, &PlotsView::opened, this, &CompareTab::open);
    connect(&m_task, &Task::runningChanged, this, &CompareTab::showState);
    controls.follow(this, [this](const Texts &texts) {
        m_pageBar->setTabText(Sides, texts(TR("window", "Side by side")));
        m_pageBar->setTabText(Costs, texts(TR("window", "Costs")));
        m_pageBar->setTabText(Plotted, texts(TR("window", "Plots")));
        showState();
    });
}

std::array<const MtCollector *, 2> CompareTab::collectors() const
{
    return {chosenCollector(m_left), chosenCollector(m_right)};
}

void CompareTab::forget()
{
    m_task.cancel();
    m_sides->setRuns({});
    m_costs->setRows({});
    m_plots->setCourses({});
    m_sidesAreCurrent = false;
    m_heapInView.reset();
    m_momentToShow.reset();
}

void CompareTab::catchUp()
{
    forget();
    if (const TimelinePtr timeline = m_session.timeline()) {
        selectData(m_left, timeline->collector().name.id);
        if (m_right->currentIndex() == m_left->currentIndex())
            m_right->setCurrentIndex(m_left->currentIndex() == 0 ? 1 : 0);
    }
    workOutPage();
}

void CompareTab::changePair()
{
    m_session.storage().setValue("rival", m_right->currentData());
    m_plots->setCourses({});
    m_sides->setRuns({});
    m_sidesAreCurrent = false;
    m_heapInView.reset();
    workOutPage();
}

bool CompareTab::isPageReady() const
{
    const int page = m_pages->currentIndex();
    return page == Sides   ? m_sidesAreCurrent
           : page == Costs ? !m_costs->rows().empty()
                           : !m_plots->courses().empty();
}

Task::Work CompareTab::workFor(Page page)
{
    const ProgramPtr program = m_session.timeline()->sharedProgram();
    std::vector<MtSettings> pair(2, m_session.timeline()->overrides());
    for (size_t i = 0; i < 2; i++) {
        pair[i].collector = collectors()[i];
        if (page == Sides && m_heapInView)
            pair[i] = withHeap(pair[i], *m_heapInView);
    }
    return [=](const Progress &progress) -> Task::Finish {
        if (page == Costs)
            return [this, rows = compareCollectors(program, pair[0], progress)] { m_costs->setRows(rows); };
        if (page == Plotted)
            return [this, courses = coursesOf(program, pair, progress)] { m_plots->setCourses(courses); };
        return [this, runs = Timeline::makeMapped(program, pair, progress)] {
            m_sides->setRuns(runs);
            m_sidesAreCurrent = true;
            if (const auto moment = std::exchange(m_momentToShow, std::nullopt); moment && moment->turn)
                showMoment(*moment);
            else if (m_heapInView)
                m_sides
                    ->showStartOf(runs[moment && moment->collector == collectors()[1]]->info().longest_turn);
        };
    };
}

void CompareTab::workOutPage()
{
    m_sides->player().pause();
    m_failure.reset();
    m_task.cancel();
    if (m_session.timeline() && !isPageReady()) {
        const Task::Work work = workFor(Page(m_pages->currentIndex()));
        m_task.start(
            [this, work](const Progress &progress) -> Task::Finish {
                return [this, finish = work(progress)] {
                    finish();
                    showState();
                };
            },
            [this](const Failure &failure) {
                m_failure = failure;
                showState();
            });
    }
    showState();
}

void CompareTab::open(const Plots::Moment &moment)
{
    m_sidesAreCurrent &= !moment.heap && !m_heapInView;
    m_heapInView = moment.heap;
    if (m_sidesAreCurrent && moment.turn)
        showMoment(moment);
    else
        m_momentToShow = moment;
    m_pageBar->setCurrentIndex(Sides);
    graph()->setFocus();
}

void CompareTab::showMoment(const Plots::Moment &moment)
{
    moment.isPause ? m_sides->showStartOf(*moment.turn) : m_sides->showEndOf(*moment.turn);
}

void CompareTab::showState()
{
    const Texts &texts = m_session.texts();
    const TimelinePtr timeline = m_session.timeline();
    QString note = timeline ? timeline->program().title(texts).left(80)
                            : texts(TR("window", "No heap is prepared."));
    if (m_failure)
        note = m_failure->sentence(texts);
    else if (m_heapInView && m_pages->currentIndex() == Sides)
        note = texts(TR("window", "{title}, with a heap of {cells} cells"),
                     {{"title", note}, {"cells", *m_heapInView}});
    m_note->setText(note);
    m_resume->setVisible(timeline && !isPageReady() && !m_task.isRunning());
}
