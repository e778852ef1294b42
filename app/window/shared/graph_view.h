#pragma once

#include "document/session.h"
#include "render/graph_picture.h"
#include "transition.h"

/// The graph of a step, to zoom, pan, drag and pick from, by mouse or keyboard.
class GraphView : public QWidget
{
    Q_OBJECT

public:
    explicit GraphView(Session &session);

    /// The reader must last until the next call. Views that share a stage share their positions.
    virtual void setRun(const Cursor *cursor, std::shared_ptr<Stage> stage);
    void refresh(const Viewpoint &viewpoint, bool animate);
    void setLargestFit(double zoom);

    const GraphPicture &picture() const { return m_picture.now(); }
    QTransform toView() const;
    double zoom() const { return m_zoom; }
    void zoomBy(double factor) { zoomAbout(QRectF(rect()).center(), factor); }
    void fit();
    /// The two views then zoom and pan together, so that a node is at the same spot in both.
    void moveWith(GraphView *twin);
    /// Pans if the object is out of sight.
    void reveal(MtObject object);
    /// What a screen reader says of a node.
    QString describe(const NodeView &view) const;

signals:
    /// Both null for the background.
    void picked(MtObject object, MtSlot root);
    /// By a click, or by Enter on the selection.
    void chosen(MtObject object);
    void stageChanged();

protected:
    /// Below this, names cannot be read, so a large graph is drawn as an outline.
    static constexpr double legibleZoom = 0.3;

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    virtual void paintOverlay(const Canvas &) {}
    virtual void nodeMoved() {}
    virtual bool canSelect(const NodeView &view) const { return view.look.object; }

    const Cursor *cursor() const { return m_cursor; }
    const std::shared_ptr<Stage> &stage() const { return m_stage; }
    QPointF toScene(QPointF position) const { return toView().inverted().map(position); }
    QRectF visibleScene() const { return toView().inverted().mapRect(QRectF(rect())); }
    const NodeView *nodeAt(QPointF position) const;
    const NodeView *selectedNode() const;
    /// Stops fitting, so that the picture holds still as it changes.
    void holdStill(double zoom, QPointF centre);

private:
    void zoomAbout(QPointF position, double factor);
    void moveNode(quint32 place, QPointF centre);
    void selectNeighbour(int direction);
    QSize room() const { return size().boundedTo(m_twin ? m_twin->size() : size()); }
    bool isOutline() const;
    void paintOutline(QPainter &painter, const Theme &theme);
    void look(double zoom, QPointF centre, bool fitting);
    void explainAt(QPoint position);
    void pick(const NodeView *view);

    struct Drag {
        QPointF pressedAt, start; // the start is the centre of the node, or of the view
        std::optional<quint32> place;
        bool hasMoved = false;
    };

    Session &m_session;
    const Cursor *m_cursor = nullptr;
    std::shared_ptr<Stage> m_stage;
    Viewpoint m_viewpoint;
    Transition<GraphPicture> m_picture;
    double m_zoom = 1, m_largestFit = 1.7;
    QPointF m_centre;
    bool m_fitting = true;
    GraphView *m_twin = nullptr;
    std::optional<Drag> m_drag;
    QImage m_outline;
};

/// Lets screen readers find each node.
void installGraphAccessibility();
void announceFocusedNode(GraphView *view, int index);
