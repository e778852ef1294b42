#include "step_view.h"

#include "controls.h"

#include <QCoreApplication>
#include <QScreen>

StepView::StepView(Session &session, GraphView *graph)
    : m_session(session), m_graph(graph ? graph : new GraphView(session)),
      m_legendPanel(new PaintedPanel([this](double width) { return m_legend.height(width); },
                                     [this](const Canvas &canvas, const QRectF &area) {
                                         m_legend.paint(canvas, area);
                                     })),
      m_memory(new MemoryView(session)),
      m_listsPanel(
          new PaintedPanel([this](double) { return std::max(m_lists.height(), m_twin->m_lists.height()); },
                           [this](const Canvas &canvas, const QRectF &area) { m_lists.paint(canvas, area); }))
{
    const Controls controls(session);
    controls.named(m_legendPanel, "legend", TR("window", "Legend"));
    controls.named(m_listsPanel, "lists", TR("window", "Lists"));
    m_graph->setMinimumHeight(1); // shareHeight() sees to its room
    QBoxLayout *parts = column({m_graph, m_legendPanel, m_memory, m_listsPanel});
    parts->setSpacing(1);
    setLayout(parts);
    connect(m_graph, &GraphView::picked, this, &StepView::picked);
    connect(m_memory, &MemoryView::picked, this, &StepView::picked);
    controls.follow(this, [this](const Texts &texts) {
        reword(texts);
        present(m_viewpoint);
    });
}

void StepView::reword(const Texts &texts)
{
    m_legend = m_cursor ? Legend(m_cursor->timeline(), texts) : Legend();
    m_legendPanel->setAccessibleDescription(m_legend.labels().join(", "));
    m_legendPanel->refresh();
    QCoreApplication::postEvent(this,
                                new QEvent(QEvent::LayoutRequest)); // a legend that gave way may now fit
}

void StepView::setRun(const Cursor *cursor, std::shared_ptr<Stage> stage)
{
    m_stage = stage || !cursor ? std::move(stage) : std::make_shared<Stage>(cursor->timeline());
    m_cursor = cursor;
    m_shownStep = cursor ? cursor->step().index : 0;
    m_graph->setRun(cursor, m_stage);
    m_memory->setRun(cursor);
    reword(m_session.texts());
    present({});
}

void StepView::present(const Viewpoint &viewpoint)
{
    const quint32 step = m_cursor ? m_cursor->step().index : 0;
    const bool animate = std::abs(qint64(step) - std::exchange(m_shownStep, step)) == 1 &&
                         m_session.storage().value("transitions", true).toBool();
    m_viewpoint = viewpoint;
    m_graph->refresh(viewpoint, animate);
    m_memory->present(viewpoint, animate);
    m_lists = m_cursor ? ListsPicture(*m_cursor, m_session.texts(), viewpoint.concealing) : ListsPicture();
    m_listsPanel->setAccessibleDescription(m_lists.text());
    m_listsPanel->setToolTip(plainToolTip(m_listsPanel->accessibleDescription()));
    m_listsPanel->refresh();
}

bool StepView::leavesRoomForGraph(double shrinking, bool withLegend) const
{
    constexpr double graphsShare = 0.4;
    int taken = 0;
    for (const PaintedPanel *panel :
         std::initializer_list<PaintedPanel *>{m_legendPanel, m_memory, m_listsPanel})
        if (!panel->isHidden() && (withLegend || panel != m_legendPanel))
            taken += panel->heightAt(width(), shrinking);
    return taken <= (1 - graphsShare) * height();
}

/// In a low window the panels shrink. The legend gives way before the others become hard to read.
void StepView::shareHeight()
{
    constexpr int readablePercent = 70, leastPercent = 30;
    const auto fits = [this](int percent, bool withLegend) {
        return leavesRoomForGraph(percent / 100.0, withLegend) &&
               m_twin->leavesRoomForGraph(percent / 100.0, withLegend);
    };
    const bool withLegend = fits(readablePercent, true);
    int percent = 100;
    while (percent > leastPercent && !fits(percent, withLegend))
        percent -= 5;
    for (const StepView *view : {this, m_twin}) {
        view->m_legendPanel->setShrinking(withLegend ? percent / 100.0 : 0);
        view->m_memory->setShrinking(percent / 100.0);
        view->m_listsPanel->setShrinking(percent / 100.0);
    }
}

bool StepView::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        shareHeight();
    return QWidget::event(event);
}

void StepView::pairWith(StepView *twin)
{
    m_twin = twin;
    twin->m_twin = this;
    m_graph->moveWith(twin->m_graph);
}

void StepView::setPresenting(bool presenting)
{
    const double factor = presenting ? std::clamp(screen()->size().height() / 640.0, 1.0, 2.0) : 1;
    m_graph->setLargestFit(1.7 * factor);
    for (PaintedPanel *panel : std::initializer_list<PaintedPanel *>{m_legendPanel, m_memory, m_listsPanel})
        panel->setMagnification(factor);
}
