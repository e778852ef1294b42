#pragma once

#include "graph_view.h"
#include "memory_view.h"
#include "render/legend.h"
#include "render/lists_picture.h"

/// The picture of a step: the graph with its legend, then memory and the lists. Every tab has one or two.
class StepView : public QWidget
{
    Q_OBJECT

public:
    /// It takes `graph`, or makes a plain one.
    explicit StepView(Session &session, GraphView *graph = nullptr);

    /// The reader must last until the next call.
    void setRun(const Cursor *cursor, std::shared_ptr<Stage> stage = nullptr);
    /// Call when the reader has moved, or the viewpoint changed.
    void present(const Viewpoint &viewpoint);
    void setPresenting(bool presenting);
    /// The two graphs then move together, and the two memories stand level.
    void pairWith(StepView *twin);

    bool isConcealing() const { return m_viewpoint.concealing; }
    const Cursor *cursor() const { return m_cursor; }
    const std::shared_ptr<Stage> &stage() const { return m_stage; }
    GraphView *graph() const { return m_graph; }
    MemoryView *memory() const { return m_memory; }
    PaintedPanel *legend() const { return m_legendPanel; }
    PaintedPanel *lists() const { return m_listsPanel; }
    /// Whatever it shows, because its panels shrink to fit.
    QSize minimumSizeHint() const override { return {200, 100}; }

signals:
    void picked(MtObject object);

protected:
    bool event(QEvent *event) override;

private:
    void reword(const Texts &texts);
    bool leavesRoomForGraph(double shrinking, bool withLegend) const;
    void shareHeight();

    Session &m_session;
    StepView *m_twin = this;
    const Cursor *m_cursor = nullptr;
    std::shared_ptr<Stage> m_stage;
    Viewpoint m_viewpoint;
    quint32 m_shownStep = 0;
    Legend m_legend;
    ListsPicture m_lists;
    GraphView *m_graph;
    PaintedPanel *m_legendPanel;
    MemoryView *m_memory;
    PaintedPanel *m_listsPanel;
};
