// Finds room around the nodes for badges, field labels and stubs.
#include "graph_picture.h"

#include <QtMath>

namespace
{

constexpr double stubLength = 15;

double dot(QPointF a, QPointF b)
{
    return QPointF::dotProduct(a, b);
}

/// How far a box reaches from its centre along a direction.
double reach(const QSizeF &size, QPointF direction)
{
    return std::min(size.width() / 2 / std::max(std::abs(direction.x()), 1e-6),
                    size.height() / 2 / std::max(std::abs(direction.y()), 1e-6));
}

double overlap(const QRectF &box, const std::vector<QRectF> &taken)
{
    double area = 0;
    for (const QRectF &other : taken) {
        if (box.left() < other.right() && other.left() < box.right() && box.top() < other.bottom() &&
            other.top() < box.bottom()) {
            const QRectF shared = box & other;
            area += shared.width() * shared.height();
        }
    }
    return area;
}

/// The point this far along a route, near enough for its first part.
QPointF along(const MtRoute &route, double distance, QPointF *direction)
{
    const QPointF start = toQt(route.points[0]);
    QPointF previous = start;
    *direction = unit(toQt(route.points[1]) - start);
    for (int i = 1; route.count > 2 && i <= 16; i++) {
        const double t = i / 16.0, u = 1 - t;
        const QPointF point = u * u * u * start + 3 * u * u * t * toQt(route.points[1]) +
                              3 * u * t * t * toQt(route.points[2]) + t * t * t * toQt(route.points[3]);
        const double step = QLineF(previous, point).length();
        *direction = unit(point - previous);
        if (step >= distance)
            break;
        distance -= step;
        previous = point;
    }
    return previous + distance * *direction;
}

/// On the arrow near its tail, where it cannot be taken for another's; beside it if it is too short.
void placeLabel(ArrowView &arrow, std::vector<QRectF> &taken)
{
    QPointF direction;
    along(arrow.route, 0, &direction);
    const QSizeF size = fieldLabelBox(arrow.label, {}).size();
    const double length = arrow.from == arrow.to ? 70
                                                 : QLineF(toQt(arrow.route.points[0]),
                                                          toQt(arrow.route.points[arrow.route.count - 1]))
                                                       .length();
    const double half = reach(size, direction);
    const bool fitsOn = 2 * half + 30 < length;
    double least = qInf();
    for (int attempt = 0; attempt < 4 && least > 0; attempt++) {
        const double distance = fitsOn ? 11 + half + 11 * attempt : length / 2 - 2;
        if (fitsOn && attempt > 0 && distance + half + 14 > length)
            break;
        QPointF centre = along(arrow.route, distance, &direction);
        const QPointF side = QPointF(direction.y(), -direction.x()) * (attempt % 2 ? -1 : 1);
        if (!fitsOn)
            centre += (reach(size, side) + 4) * side;
        const double covered = overlap(fieldLabelBox(arrow.label, centre), taken);
        if (covered < least) {
            least = covered;
            arrow.labelAt = centre;
        }
    }
    if (!taken.empty())
        taken.push_back(fieldLabelBox(arrow.label, arrow.labelAt));
}

/// In the direction that the node's arrows leave freest. The corners are for its badges.
void placeStub(StubView &stub, const NodeView &owner, std::vector<QPointF> &used, std::vector<QRectF> &taken)
{
    static const QPointF directions[] = {{0, 1},       {1, 0},        {0, -1},       {-1, 0},
                                         {0.42, 0.91}, {-0.42, 0.91}, {0.42, -0.91}, {-0.42, -0.91}};
    StubView best = stub;
    double least = qInf();
    for (const QPointF &direction : directions) {
        stub.direction = direction;
        const QSizeF size = outlineOf(owner.node).size();
        const bool onCircle = owner.node.round && size.width() == size.height();
        stub.from = toQt(owner.node.centre) +
                    (onCircle ? size.width() / 2 : reach(size, direction)) * direction;
        double crowding = overlap(stub.labelBox(), taken) / 200 +
                          (direction.x() * direction.y() != 0 ? 0.3 : 0);
        for (const QPointF &other : used)
            crowding += 10 * std::max(0.0, dot(direction, other) - 0.65);
        if ((owner.root || !stub.isNull) && direction.y() != 0)
            crowding += 0.6;
        if (crowding < least) {
            least = crowding;
            best = stub;
        }
    }
    stub = best;
    used.push_back(stub.direction);
    if (!taken.empty())
        taken.push_back(stub.labelBox());
}

/// Where an arrow leaves or enters a node. Hiding a head is much worse than hiding a tail.
struct ArrowEnd {
    QPointF at;
    double weight;
};

void turnBadge(NodeView &view, Corner corner, const std::vector<ArrowEnd> &ends, std::vector<QRectF> &taken)
{
    qint8 best = 0;
    double least = qInf();
    for (const int turn : {0, 15, -15, 30, -30, 45, -45}) {
        view.badgeTurns[corner] = qint8(turn);
        const QPointF at = view.badgeAt(corner);
        double hiding = std::abs(turn) / 30.0;
        for (const ArrowEnd &end : ends)
            hiding += end.weight * std::max(0.0, 15 - QLineF(at, end.at).length());
        if (hiding < least) {
            least = hiding;
            best = qint8(turn);
        }
    }
    view.badgeTurns[corner] = best;
    taken.emplace_back(view.badgeAt(corner) - QPointF(8, 8), QSizeF(16, 16));
}

} // namespace

QPointF NodeView::badgeAt(Corner corner) const
{
    const double angle = qDegreesToRadians(45.0 + badgeTurns[corner]);
    QPointF out(std::cos(angle), std::sin(angle));
    out *= node.round ? node.half_height + 3.5 : node.half_height / std::max(out.x(), out.y());
    out.rx() += node.half_width - node.half_height;
    return toQt(node.centre) + QPointF(corner % 2 ? out.x() : -out.x(), corner / 2 ? out.y() : -out.y());
}

QRectF fieldLabelBox(const QString &label, QPointF centre)
{
    const QPointF half(label.size() == 1 ? 7.5 : fieldLabelFont.width(label) / 2 + 4, 7.5);
    return {centre - half, centre + half};
}

QPointF StubView::tip() const
{
    return from + (isNull ? stubLength : stubLength + 8) * direction;
}

QRectF StubView::labelBox() const
{
    return fieldLabelBox(label, tip() + (reach(fieldLabelBox(label, {}).size(), direction) + 4) * direction);
}

void placeFieldMarks(GraphPicture &picture, const std::vector<quint32> &stubOwners, bool withHandles)
{
    // Avoiding each other takes quadratic time, so in a large graph they do not try.
    std::vector<QRectF> taken;
    if (picture.nodes.size() <= MT_MAX_ROUTED_NODES && picture.arrows.size() < 400) {
        std::vector<std::vector<ArrowEnd>> ends(picture.nodes.size());
        for (const ArrowView &arrow : picture.arrows) {
            const QPointF tip = toQt(arrow.route.points[arrow.route.count - 1]);
            const QPointF head = tip + 6 * unit(toQt(arrow.route.points[arrow.route.count - 2]) - tip);
            taken.emplace_back(head - QPointF(6, 6), head + QPointF(6, 6));
            ends[arrow.to].push_back({head, 1});
            ends[arrow.from].push_back({toQt(arrow.route.points[0]), 0.2});
        }
        for (size_t i = 0; i < picture.nodes.size(); i++) {
            NodeView &view = picture.nodes[i];
            taken.push_back(outlineOf(view.node, view.node.round ? -1 : 4));
            // The state's badge comes and goes, so its spot is always kept, and labels hold still.
            for (const auto &[corner, used] : {std::pair(BottomRight, !view.root),
                                               {BottomLeft, view.look.garbage},
                                               {TopRight, view.look.hasBadge(false)},
                                               {TopLeft, view.look.hasBadge(true) || withHandles}})
                if (used)
                    turnBadge(view, corner, ends[i], taken);
        }
    }
    std::vector<std::vector<QPointF>> used(picture.stubs.empty() ? 0 : picture.nodes.size());
    for (ArrowView &arrow : picture.arrows) {
        if (!arrow.label.isEmpty())
            placeLabel(arrow, taken);
        if (used.empty())
            continue;
        used[arrow.from].push_back(unit(toQt(arrow.route.points[0]) -
                                        toQt(picture.nodes[arrow.from].node.centre)));
        used[arrow.to].push_back(unit(toQt(arrow.route.points[arrow.route.count - 1]) -
                                      toQt(picture.nodes[arrow.to].node.centre)));
    }
    for (size_t i = 0; i < picture.stubs.size(); i++)
        placeStub(picture.stubs[i], picture.nodes[stubOwners[i]], used[stubOwners[i]], taken);
}
