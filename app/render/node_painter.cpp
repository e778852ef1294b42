// One node with its marks. Each state has a shape of its own, so that none depends on colour.
#include "graph_picture.h"

namespace
{

constexpr double badgeRadius = 9;

void paintOutline(const Canvas &canvas, const MtNode &node, double margin, const QPen &pen,
                  const QBrush &brush = {})
{
    canvas.box(outlineOf(node, margin), node.round ? node.half_height + margin : 3 + margin, pen, brush);
}

void paintDisc(const Canvas &canvas, QPointF at, const QColor &colour, bool solid)
{
    const QPointF half(badgeRadius, badgeRadius);
    canvas.box({at - half, at + half}, badgeRadius, Canvas::stroke(solid ? canvas.theme.paper : colour, 1.4),
               solid ? colour : canvas.theme.paper);
}

/// A disc with lines on it, given from its centre.
void paintBadge(const Canvas &canvas, QPointF at, const QColor &colour, bool solid,
                std::initializer_list<QPolygonF> lines, double width = 2)
{
    paintDisc(canvas, at, colour, solid);
    QPainterPath path;
    for (const QPolygonF &line : lines)
        path.addPolygon(line.translated(at));
    canvas.shape(path, Canvas::stroke(solid ? canvas.theme.paper : colour, width));
}

void paintSign(const Canvas &canvas, QPointF at, const QColor &colour, const QString &sign)
{
    paintDisc(canvas, at, colour, true);
    canvas.text(at, Qt::AlignHCenter, sign, {13, true}, canvas.theme.paper);
}

void paintStateBadge(const Canvas &canvas, const NodeView &view)
{
    const QPointF at = view.badgeAt(BottomRight);
    const MtState state = view.look.info.state;
    const QColor colour = canvas.theme.mark[state];
    if (state == MT_MARKED || state == MT_KEPT)
        paintBadge(canvas, at, colour, state == MT_MARKED,
                   {polyline({{-4.2, 0.3}, {-1.2, 3.4}, {4.2, -3.2}})});
    else if (state == MT_RETAINED) // a padlock
        paintBadge(canvas, at, colour, false,
                   {QPolygonF(QRectF(-3.6, -0.8, 7.2, 5.2)),
                    polyline({{-2.2, -1}, {-2.2, -3.6}, {-1, -4.8}, {1, -4.8}, {2.2, -3.6}, {2.2, -1}})},
                   1.4);
    else if (state == MT_CONDEMNED)
        paintBadge(canvas, at, colour, true,
                   {polyline({{-3.2, -3.2}, {3.2, 3.2}}), polyline({{-3.2, 3.2}, {3.2, -3.2}})});
    else if (state == MT_CANDIDATE)
        paintSign(canvas, at, colour, "?");
    else if (view.look.dangling)
        paintSign(canvas, at, canvas.theme.error, "!");
}

void paintBin(const Canvas &canvas, QPointF at)
{
    paintBadge(canvas, at, canvas.theme.garbage, true,
               {polyline({{-4.4, -2.8}, {4.4, -2.8}}), polyline({{-1.4, -4.7}, {1.4, -4.7}}),
                polyline({{-3.1, -2.6}, {-2.5, 4.6}, {2.5, 4.6}, {3.1, -2.6}}),
                polyline({{0, -0.4}, {0, 2.4}})},
               1.3);
}

void paintNumber(const Canvas &canvas, QPointF at, quint32 number, bool provisional)
{
    const Theme &theme = canvas.theme;
    const Font font{14, true};
    const QString digits = QString::number(number);
    const QPointF half(std::max(10.0, font.width(digits) / 2 + 5), 10);
    canvas.box({at - half, at + half}, provisional ? 2 : 10,
               provisional ? Canvas::stroke(theme.ink, 1.4, Qt::DotLine) : Canvas::stroke(theme.paper, 1.4),
               provisional ? theme.paper : theme.ink);
    canvas.text(at, Qt::AlignHCenter, digits, font, provisional ? theme.ink : theme.paper);
}

void paintFlag(const Canvas &canvas, QPointF at, bool isSet)
{
    QPainterPath diamond;
    diamond.addPolygon(polyline({{0, -8}, {8, 0}, {0, 8}, {-8, 0}}).translated(at));
    diamond.closeSubpath();
    canvas.shape(diamond, Canvas::stroke(canvas.theme.remembered, 1.6),
                 isSet ? canvas.theme.remembered : canvas.theme.paper);
}

QColor inkOf(const Theme &theme, const NodeView &view)
{
    return view.root                          ? theme.paper
           : view.look.info.state == MT_FREED ? theme.softInk
                                              : theme.inkOn(view.look.fill(theme));
}

void paintGeneration(const Canvas &canvas, const NodeView &view)
{
    if (view.look.showsGeneration)
        canvas.text(toQt(view.node.centre) - QPointF(0, 12.5), Qt::AlignHCenter,
                    view.look.info.old ? "O" : "Y", {13}, inkOf(canvas.theme, view));
}

void paintName(const Canvas &canvas, const NodeView &view)
{
    canvas.text(toQt(view.node.centre) + QPointF(0, view.look.showsGeneration ? 6 : 0), Qt::AlignHCenter,
                view.look.name, nameFontOf(view), inkOf(canvas.theme, view));
}

void paintStrike(const Canvas &canvas, const MtNode &node)
{
    const QPointF centre = toQt(node.centre);
    const QPointF corner(node.half_width + 1, -node.half_height - 1);
    const QPointF end = node.round ? 0.85 * corner : corner;
    const QPen pen = Canvas::stroke(canvas.theme.softInk, 1.6);
    canvas.line(centre - end, centre - 0.42 * end, pen);
    canvas.line(centre - 0.42 * end, centre + 0.42 * end,
                Canvas::stroke(canvas.theme.faded, 1.6)); // the name stays legible
    canvas.line(centre + 0.42 * end, centre + end, pen);
}

void paintBody(const Canvas &canvas, const NodeView &view)
{
    const Theme &theme = canvas.theme;
    const Look &look = view.look;
    if (view.root)
        return paintOutline(canvas, view.node, 0, Qt::NoPen, theme.ink);
    const bool freed = look.info.state == MT_FREED;
    const QColor edge = look.dangling  ? theme.error
                        : freed        ? theme.faded
                        : look.garbage ? theme.garbage
                                       : theme.ink;
    paintOutline(canvas, view.node, 0, Canvas::stroke(edge, 1.8), look.fill(theme));
    if (freed)
        paintStrike(canvas, view.node);
}

void paintBadges(const Canvas &canvas, const NodeView &view)
{
    paintStateBadge(canvas, view);
    if (view.look.garbage)
        paintBin(canvas, view.badgeAt(BottomLeft));
    // Those that share a corner line up away from the node.
    QPointF left = view.badgeAt(TopLeft), right = view.badgeAt(TopRight);
    for (const Look::Badge badge : view.look.badges) {
        QPointF &at = badge.isOnLeft() ? left : right;
        if (badge.kind == MT_BADGE_FLAG)
            paintFlag(canvas, at, badge.value != 0);
        else
            paintNumber(canvas, at, badge.value, badge.kind == MT_BADGE_PROVISIONAL);
        at.rx() += (badge.isOnLeft() ? -2.4 : 2.4) * badgeRadius;
    }
}

} // namespace

Font nameFontOf(const NodeView &view)
{
    return Font{view.root ? 16 : 21, true}.shrunkToFit(view.look.name, 2 * view.node.half_width - 9, 8);
}

void paintRings(const Canvas &canvas, const NodeView &view)
{
    const MtState state = view.look.info.state;
    const bool waiting = view.look.isWaiting();
    if (waiting)
        paintOutline(canvas, view.node, 4.5, Canvas::stroke(canvas.theme.mark[state], 2.4, Qt::DashLine));
    if (view.look.active)
        paintOutline(canvas, view.node, waiting ? 9 : 5.5, Canvas::stroke(canvas.theme.accent, 3));
}

void paintNodes(const Canvas &canvas, const std::vector<const NodeView *> &nodes)
{
    // Layer by layer, so that the pen and the font seldom change.
    for (const auto paintLayer : {paintBody, paintGeneration, paintName, paintBadges})
        for (const NodeView *view : nodes)
            paintLayer(canvas, *view);
}
