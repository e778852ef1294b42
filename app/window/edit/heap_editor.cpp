#include "heap_editor.h"

#include <QMouseEvent>

namespace
{

constexpr double handleRadius = 8, grabRadius = 13, grid = 10;

bool isNear(QPointF a, QPointF b)
{
    return QLineF(a, b).length() <= grabRadius;
}

} // namespace

HeapEditor::HeapEditor(Session &session) : GraphView(session), m_session(session)
{
    setObjectName("heapEditor");
    setLargestFit(1);
}

void HeapEditor::setRun(const Cursor *cursor, std::shared_ptr<Stage> stage)
{
    const double zoomBefore = zoom();
    const QRectF before = visibleScene();
    m_pull.reset();
    GraphView::setRun(cursor, std::move(stage));
    // The picture must not slip away under the mouse.
    if (std::exchange(m_isOwnChange, false) && cursor &&
        before.adjusted(-20, -20, 20, 20).contains(this->stage()->bounds()))
        holdStill(zoomBefore, before.center());
}

QPointF HeapEditor::handleOf(const NodeView &view)
{
    return view.badgeAt(TopLeft) + 3 * unit(view.badgeAt(TopLeft) - toQt(view.node.centre));
}

void HeapEditor::send(std::vector<Gesture> gestures, bool pinningAll)
{
    // A position means something only if the other nodes stay where they are, so they get theirs too.
    std::vector<Gesture> all;
    for (const NodeView &view :
         pinningAll && !stage()->nodes().empty() ? picture().nodes : std::vector<NodeView>()) {
        const MtNode written = view.root ? mt_root_node(cursor()->timeline().program().handle(), view.root)
                                         : mt_object_node(cursor()->timeline().program().handle(),
                                                          view.look.object);
        if (!written.pinned || toQt(written.centre) != toQt(view.node.centre))
            all.push_back({MT_MOVE, view.look.name, {}, 0, toQt(view.node.centre)});
    }
    all.insert(all.end(), gestures.begin(), gestures.end());

    QByteArrayList strings;
    std::vector<MtGesture> forCore;
    forCore.reserve(all.size());
    const auto keep = [&](const QString &text) {
        return text.isNull() ? nullptr : strings.emplace_back(text.toUtf8()).constData();
    };
    for (const Gesture &gesture : all)
        forCore.push_back({gesture.kind,
                           keep(gesture.name),
                           keep(gesture.other),
                           gesture.number,
                           {gesture.position.x(), gesture.position.y()}});
    m_isOwnChange = true;
    emit gestured(forCore);
}

QPointF HeapEditor::freeSpot() const
{
    constexpr double pitch = 120;
    const QRectF room = visibleScene().adjusted(70, 70, -70, 0);
    const int columns = std::max(1, int(room.width() / pitch) + 1);
    for (int i = 0;; i++) {
        const int row = i / columns;
        const QPointF spot = room.topLeft() + pitch * QPointF(i % columns, row);
        const auto isInTheWay = [&](const NodeView &view) { return outlineOf(view.node, 70).contains(spot); };
        if (std::none_of(picture().nodes.begin(), picture().nodes.end(), isInTheWay))
            return spot;
    }
}

void HeapEditor::add(MtGestureKind kind, std::optional<QPointF> position)
{
    if (!cursor())
        return;
    const QPointF point = position ? toScene(*position) : freeSpot();
    send({{kind, {}, {}, 0, QPointF((point / grid).toPoint()) * grid}}, true);
}

HeapEditor::Pull HeapEditor::pullOf(MtSlot slot, QPointF from, QPointF point) const
{
    const MtProgram *program = cursor()->timeline().program().handle();
    const MtObject holder = mt_slot_holder(program, slot);
    return {holder ? cursor()->program().name(holder) : cursor()->program().place(slot),
            slot - mt_first_slot(program, holder),
            false,
            from,
            point,
            point};
}

std::optional<HeapEditor::Pull> HeapEditor::pullAt(QPointF point) const
{
    for (const NodeView &view : picture().nodes)
        if (QLineF(handleOf(view), point).length() <= handleRadius + 2)
            return Pull{view.look.name, UINT32_MAX, true, toQt(view.node.centre), point, point};
    for (const ArrowView &arrow : picture().arrows) {
        const QPointF tip = toQt(arrow.route.points[arrow.route.count - 1]);
        if (isNear(tip + 12 * unit(toQt(arrow.route.points[arrow.route.count - 2]) - tip), point))
            return pullOf(arrow.slot, toQt(arrow.route.points[0]), point);
    }
    for (const StubView &stub : picture().stubs)
        if (isNear(stub.tip(), point))
            return pullOf(stub.slot, stub.from, point);
    return {};
}

void HeapEditor::paintOverlay(const Canvas &canvas)
{
    const QPen pen = Canvas::stroke(canvas.theme.accent, 1.4);
    const QPointF half(handleRadius, handleRadius);
    for (const NodeView &view : picture().nodes) {
        const QPointF at = handleOf(view);
        if (zoom() < legibleZoom || !visibleScene().contains(at))
            continue;
        canvas.box({at - half, at + half}, handleRadius, pen, canvas.theme.paper);
        canvas.line(at - QPointF(4, 0), at + QPointF(4, 0), pen);
        canvas.line(at - QPointF(0, 4), at + QPointF(0, 4), pen);
    }
    if (m_pull)
        canvas.arrow(m_pull->from, m_pull->to, Canvas::stroke(canvas.theme.accent, 2.4, Qt::DashLine), 13);
}

void HeapEditor::mousePressEvent(QMouseEvent *event)
{
    m_pull = event->button() == Qt::LeftButton ? pullAt(toScene(event->position())) : std::nullopt;
    if (!m_pull)
        GraphView::mousePressEvent(event);
}

void HeapEditor::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pull)
        return GraphView::mouseMoveEvent(event);
    m_pull->to = toScene(event->position());
    update();
}

void HeapEditor::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Pull> pull = std::exchange(m_pull, std::nullopt);
    if (!pull)
        return GraphView::mouseReleaseEvent(event);
    update();
    const NodeView *target = nodeAt(event->position());
    const bool atObject = target && !target->root;
    if (!isNear(pull->pressedAt, toScene(event->position())) && (atObject || !pull->isNew))
        send({{MT_POINT, pull->name, atObject ? target->look.name : QString(), pull->field}});
}

void HeapEditor::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const NodeView *view = nodeAt(event->position()))
        rename(QString(view->look.name));
    else if (!pullAt(toScene(event->position())))
        add(MT_ADD_OBJECT, event->position());
}

void HeapEditor::keyPressEvent(QKeyEvent *event)
{
    const NodeView *selected = selectedNode();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (selected && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)) {
        send({{MT_DELETE, selected->look.name, {}}});
    } else if (selected && event->key() == Qt::Key_F2) {
        rename(QString(selected->look.name));
    } else if (isEnter) {
        QContextMenuEvent menu(QContextMenuEvent::Keyboard, {}, {});
        contextMenuEvent(&menu);
    } else {
        GraphView::keyPressEvent(event);
    }
}
