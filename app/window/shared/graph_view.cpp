#include "graph_view.h"

#include "controls.h"
#include "document/object_table.h"
#include "painted_panel.h"

#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>

namespace
{

constexpr double smallestZoom = 0.01, largestZoom = 6;
constexpr size_t mostAnimatedNodes = 128;

QPointF directionOf(int key)
{
    return {double(key == Qt::Key_Right) - (key == Qt::Key_Left),
            double(key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

} // namespace

GraphView::GraphView(Session &session)
    : m_session(session), m_picture(this, [this] {
          return m_cursor ? GraphPicture::take(*m_cursor, *m_stage, m_viewpoint, isOutline())
                          : GraphPicture();
      })
{
    installGraphAccessibility();
    Controls(session).named(this, "graph", TR("window", "Graph of the heap"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(200, 120);
}

void GraphView::setRun(const Cursor *cursor, std::shared_ptr<Stage> stage)
{
    m_cursor = cursor;
    m_stage = std::move(stage);
    m_viewpoint = {};
    m_drag.reset();
    m_picture.invalidate();
    fit();
}

void GraphView::refresh(const Viewpoint &viewpoint, bool animate)
{
    m_viewpoint = viewpoint;
    const bool holdsStill = m_cursor && !m_stage->nodes().empty() &&
                            m_stage->nodes().size() <= mostAnimatedNodes;
    m_picture.invalidate(animate && holdsStill && m_cursor->program().info().mutates);
}

void GraphView::setLargestFit(double zoom)
{
    m_largestFit = zoom;
    fit();
}

QTransform GraphView::toView() const
{
    return QTransform::fromTranslate(room().width() / 2.0, room().height() / 2.0)
        .scale(m_zoom, m_zoom)
        .translate(-m_centre.x(), -m_centre.y());
}

bool GraphView::isOutline() const
{
    return m_stage && m_zoom < legibleZoom && m_stage->nodes().size() > mostAnimatedNodes;
}

void GraphView::moveWith(GraphView *twin)
{
    m_twin = twin;
    twin->m_twin = this;
}

void GraphView::look(double zoom, QPointF centre, bool fitting)
{
    for (GraphView *view : {this, m_twin ? m_twin : this}) {
        const bool wasOutline = view->isOutline();
        view->m_zoom = std::clamp(zoom, smallestZoom, largestZoom);
        view->m_centre = centre;
        view->m_fitting = fitting;
        if (view->isOutline() != wasOutline)
            view->m_picture.invalidate();
        view->update();
    }
}

void GraphView::fit()
{
    const QRectF bounds = m_cursor ? GraphPicture::boundsOf(m_cursor->timeline(), *m_stage)
                                   : QRectF(0, 0, 1, 1);
    look(std::min({(room().width() - 8) / bounds.width(), (room().height() - 8) / bounds.height(),
                   m_largestFit}),
         bounds.center(), true);
}

void GraphView::holdStill(double zoom, QPointF centre)
{
    look(zoom, centre, false);
}

void GraphView::zoomAbout(QPointF position, double factor)
{
    const QPointF fixed = toScene(position);
    holdStill(m_zoom * factor, m_centre);
    holdStill(m_zoom, m_centre + fixed - toScene(position));
}

void GraphView::reveal(MtObject object)
{
    for (const NodeView &view : picture().nodes)
        if (object && view.look.object == object &&
            (m_zoom < legibleZoom || !visibleScene().contains(outlineOf(view.node))))
            return holdStill(std::max(m_zoom, 0.7), toQt(view.node.centre));
}

const NodeView *GraphView::nodeAt(QPointF position) const
{
    const QPointF point = toScene(position);
    for (const NodeView &view : picture().nodes)
        if (outlineOf(view.node, 2).contains(point))
            return &view;
    return nullptr;
}

const NodeView *GraphView::selectedNode() const
{
    for (const NodeView &view : picture().nodes)
        if (view.look.selected)
            return &view;
    return nullptr;
}

QString GraphView::describe(const NodeView &view) const
{
    const Texts &texts = m_session.texts();
    if (view.root)
        return texts(TR("window", "Root {name}, pointing at {target}"),
                     {{"name", view.look.name},
                      {"target", m_cursor->program().name(m_cursor->target(view.root))}});
    return texts(TR("window", "Object {name}, {state}, pointing at {targets}"),
                 {{"name", view.look.name},
                  {"state", ObjectTable::stateLabel(m_cursor->timeline(), view.look.info.state, texts)},
                  {"targets",
                   ObjectTable::cell(*m_cursor, view.look.object, ObjectTable::Column::References, texts)}});
}

void GraphView::explainAt(QPoint position)
{
    const NodeView *view = m_viewpoint.concealing ? nullptr : nodeAt(position);
    const QString text = !view        ? QString()
                         : view->root ? describe(*view)
                                      : m_cursor->explanation(view->look.object, m_session.texts());
    QToolTip::showText(mapToGlobal(position), plainToolTip(text), this);
}

bool GraphView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    explainAt(static_cast<QHelpEvent *>(event)->pos());
    return true;
}

void GraphView::paintOutline(QPainter &painter, const Theme &theme)
{
    const double density = devicePixelRatio();
    if (m_outline.size() != size() * density)
        m_outline = QImage(size() * density, QImage::Format_RGB32);
    paintGraphOutline(m_outline, toView() * QTransform::fromScale(density, density), theme, picture());
    painter.resetTransform();
    painter.drawImage(rect(), m_outline);
    painter.setTransform(toView());
}

void GraphView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Theme &theme = Theme::of(palette());
    painter.fillRect(rect(), theme.paper);
    const Canvas canvas(painter, theme);
    const Texts &texts = m_session.texts();
    if (!m_cursor)
        canvas.text(QRectF(rect()).center(), Qt::AlignHCenter, texts(TR("window", "No heap is prepared.")),
                    {16}, theme.softInk);
    else if (!mt_map_graph(m_cursor->timeline().map()))
        canvas.text({10, 14}, Qt::AlignLeft,
                    texts(m_viewpoint.selected ? TR("window", "A large heap: only what is near the selected "
                                                              "object is shown. Escape deselects it.")
                                               : TR("window", "A large heap: only what is near the active "
                                                              "object is shown.")),
                    {12}, theme.softInk);

    painter.setTransform(toView());
    if (isOutline())
        paintOutline(painter, theme);
    else if (const GraphPicture *before = m_picture.before())
        paintGraph(canvas, picture().after(*before, m_picture.fraction()), visibleScene());
    else
        paintGraph(canvas, picture(), visibleScene());
    paintOverlay(canvas);
    painter.resetTransform();
    paintFocusFrame(painter, *this, theme);
}

void GraphView::resizeEvent(QResizeEvent *)
{
    if (m_fitting)
        fit();
}

void GraphView::wheelEvent(QWheelEvent *event)
{
    zoomAbout(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void GraphView::pick(const NodeView *view)
{
    const bool selectable = view && canSelect(*view);
    emit picked(selectable ? view->look.object : MtObject(MT_NULL), selectable ? view->root : 0);
}

void GraphView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::RightButton)
        return;
    m_drag = Drag{event->position(), m_centre, {}};
    const NodeView *view = nodeAt(event->position());
    if (view && event->button() == Qt::LeftButton && !m_stage->nodes().empty())
        m_drag = Drag{event->position(), toQt(view->node.centre), view->place};
}

void GraphView::moveNode(quint32 place, QPointF centre)
{
    m_fitting = false;
    m_stage->move(place, centre);
    m_picture.invalidate();
    emit stageChanged();
}

void GraphView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag)
        return;
    const QPointF offset = event->position() - m_drag->pressedAt;
    m_drag->hasMoved |= offset.manhattanLength() >= QApplication::startDragDistance();
    if (m_drag->hasMoved && m_drag->place)
        moveNode(*m_drag->place, m_drag->start + offset / m_zoom);
    else if (m_drag->hasMoved)
        holdStill(m_zoom, m_drag->start - offset / m_zoom);
}

void GraphView::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && !drag->hasMoved) {
        const NodeView *view = nodeAt(event->position());
        const MtObject object = view ? view->look.object : MtObject(MT_NULL);
        pick(view);
        if (object)
            emit chosen(object);
    } else if (drag && drag->place) {
        nodeMoved();
    }
}

void GraphView::selectNeighbour(int direction)
{
    const std::vector<NodeView> &nodes = picture().nodes;
    const int count = int(nodes.size());
    int index = selectedNode() ? int(selectedNode() - nodes.data()) : direction > 0 ? -1 : 0;
    for (int tried = 0; tried < count; tried++) {
        index = (index + direction + count) % count;
        if (canSelect(nodes[size_t(index)])) {
            pick(&nodes[size_t(index)]);
            break;
        }
    }
    if (const NodeView *selected = selectedNode()) {
        const MtObject object = selected->look.object;
        announceFocusedNode(this, int(selected - picture().nodes.data()));
        reveal(object);
    }
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    const QPointF direction = directionOf(event->key());
    const NodeView *selected = selectedNode();
    if (!direction.isNull() && event->modifiers() & Qt::ShiftModifier) {
        holdStill(m_zoom, m_centre + 60 * direction / m_zoom);
    } else if (!direction.isNull() && event->modifiers() & Qt::AltModifier && selected &&
               !m_stage->nodes().empty()) {
        moveNode(selected->place, toQt(selected->node.centre) + 20 * direction);
        nodeMoved();
    } else if (direction.y() != 0) {
        selectNeighbour(int(direction.y()));
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && selected &&
               selected->look.object) {
        const MtObject object = selected->look.object;
        explainAt(toView().map(toQt(selected->node.centre)).toPoint());
        emit chosen(object);
    } else if (event->key() == Qt::Key_Escape && selected) {
        pick(nullptr);
        event->ignore(); // it also ends a presentation
    } else {
        QWidget::keyPressEvent(event);
    }
}
