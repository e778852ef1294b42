#pragma once

#include "cost_table.h"
#include "plots_view.h"
#include "side_by_side.h"
#include "window/shared/tab.h"

class Exporter;
class QComboBox;
class QPushButton;
class QStackedWidget;
class QTabBar;

/// The prepared scenario under other collectors. Each page is worked out when it is first looked at.
class CompareTab : public LazyTab
{
public:
    CompareTab(Session &session, Exporter &exporter);

    const StepView &view() const override { return m_sides->view(); }
    void setPresenting(bool presenting) override { m_sides->setPresenting(presenting); }
    Player *player() override { return &m_sides->player(); }
    void jumpByStatement(bool forwards) override { m_sides->jumpByStatement(forwards); }
    std::array<const MtCollector *, 2> collectors() const;

protected:
    void forget() override;
    void catchUp() override;

private:
    enum Page { Sides, Costs, Plotted };

    void changePair();
    bool isPageReady() const;
    Task::Work workFor(Page page);
    void workOutPage();
    void open(const Plots::Moment &moment);
    void showMoment(const Plots::Moment &moment);
    void showState();

    Session &m_session;
    QComboBox *m_left, *m_right;
    QLabel *m_note;
    QPushButton *m_resume;
    QTabBar *m_pageBar;
    QStackedWidget *m_pages;
    SideBySide *m_sides;
    CostTable *m_costs;
    PlotsView *m_plots;
    std::optional<quint32> m_heapInView; // a size picked from a plot, for the two sides only
    bool m_sidesAreCurrent = false;
    std::optional<Plots::Moment> m_momentToShow;
    std::optional<Failure> m_failure;
    Task m_task;
};
