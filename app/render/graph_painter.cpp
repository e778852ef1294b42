#include "graph_picture.h"

#include <QPaintEngine>

namespace
{

constexpr double headLength = 12;

bool isVisible(const ArrowView &arrow, const QRectF &visible)
{
    const MtPoint &from = arrow.route.points[0], &to = arrow.route.points[arrow.route.count - 1];
    const double bend = arrow.route.count > 2 ? 400 : 40;
    return std::max(from.x, to.x) + bend > visible.left() &&
           std::min(from.x, to.x) - bend < visible.right() && std::max(from.y, to.y) + bend > visible.top() &&
           std::min(from.y, to.y) - bend < visible.bottom();
}

QColor labelColour(const Theme &theme, ArrowStyle style)
{
    return style == ArrowStyle::Faded ? theme.softInk : arrowPen(theme, style).color();
}

void paintArrows(const Canvas &canvas, const std::vector<const ArrowView *> &arrows, ArrowStyle style)
{
    const QPen pen = arrowPen(canvas.theme, style);
    const double length = headLength + 1.5 * (pen.widthF() - 1.6);
    // One path is far less for a vector file to write. On screen, many small ones are quicker to fill.
    const bool together = canvas.painter.paintEngine()->type() != QPaintEngine::Raster;
    QPainterPath lines, heads;
    for (const ArrowView *arrow : arrows) {
        MtRoute route = arrow->route;
        MtPoint &end = route.points[route.count - 1];
        const QPointF tip = toQt(end);
        const QPointF direction = unit(tip - toQt(route.points[route.count - 2]));
        end = {end.x - 0.7 * length * direction.x(), end.y - 0.7 * length * direction.y()};
        lines.addPath(pathOf(route));
        Canvas::addArrowhead(heads, tip, direction, length);
        if (!together || arrow == arrows.back()) {
            canvas.shape(std::exchange(lines, {}), pen);
            canvas.shape(std::exchange(heads, {}), Qt::NoPen, pen.color());
        }
    }
}

void paintLabels(const Canvas &canvas, const std::vector<const ArrowView *> &arrows)
{
    for (const ArrowView *arrow : arrows)
        if (!arrow->label.isEmpty())
            canvas.box(fieldLabelBox(arrow->label, arrow->labelAt), 7.5,
                       Canvas::stroke(canvas.theme.faded, 1), canvas.theme.paper);
    for (const ArrowView *arrow : arrows)
        canvas.text(arrow->labelAt, Qt::AlignHCenter, arrow->label, fieldLabelFont,
                    labelColour(canvas.theme, arrow->style));
}

/// Cuts the rings where arrows arrive, so that a head stands clear even in black and white.
void clearRings(const Canvas &canvas, const GraphPicture &picture,
                const std::vector<const ArrowView *> &arrows)
{
    for (const ArrowView *arrow : arrows) {
        const Look &target = picture.nodes[arrow->to].look;
        if (arrow->style == ArrowStyle::Faded || (!target.active && !target.isWaiting()))
            continue;
        const QPointF tip = toQt(arrow->route.points[arrow->route.count - 1]);
        const QPointF back = unit(toQt(arrow->route.points[arrow->route.count - 2]) - tip);
        canvas.line(tip + 5 * back, tip + 9 * back,
                    Canvas::stroke(target.selected ? canvas.theme.selection : canvas.theme.paper, 11));
    }
}

void paintSelection(const Canvas &canvas, const MtNode &node, double margin)
{
    canvas.box(outlineOf(node, margin), 10, Canvas::stroke(canvas.theme.ink, 1, Qt::DotLine),
               canvas.theme.selection);
}

} // namespace

QPen arrowPen(const Theme &theme, ArrowStyle style)
{
    switch (style) {
    case ArrowStyle::Faded: return Canvas::stroke(theme.faded, 1.3);
    case ArrowStyle::Plain: return Canvas::stroke(theme.arrow, 1.6);
    case ArrowStyle::Selected: return Canvas::stroke(theme.ink, 3.2);
    case ArrowStyle::Remembered: return Canvas::stroke(theme.remembered, 2, Qt::DashLine);
    case ArrowStyle::Highlighted: return Canvas::stroke(theme.accent, 3.2);
    case ArrowStyle::HighlightedRemembered: return Canvas::stroke(theme.accent, 3.2, Qt::DashLine);
    case ArrowStyle::Dangling: break;
    }
    return Canvas::stroke(theme.error, 3.2, Qt::DotLine);
}

void paintStub(const Canvas &canvas, const StubView &stub)
{
    const QPen pen = arrowPen(canvas.theme, stub.style);
    if (stub.isNull) {
        const QPointF bar = 6 * QPointF(-stub.direction.y(), stub.direction.x());
        canvas.line(stub.from, stub.tip(), pen);
        canvas.line(stub.tip() - bar, stub.tip() + bar, pen);
    } else {
        canvas.arrow(stub.from, stub.tip(), pen, 9);
    }
    canvas.text(stub.labelBox().center(), Qt::AlignHCenter, stub.label, fieldLabelFont,
                labelColour(canvas.theme, stub.style));
}

void paintGraph(const Canvas &canvas, const GraphPicture &picture, const QRectF &visible)
{
    std::vector<const NodeView *> nodes;
    for (const NodeView &view : picture.nodes) {
        if (!visible.intersects(outlineOf(view.node, 16)))
            continue;
        nodes.push_back(&view);
        if (view.look.selected)
            paintSelection(canvas, view.node, 12);
        paintRings(canvas, view);
    }
    std::vector<const ArrowView *> shown, byStyle[arrowStyles];
    for (const ArrowView &arrow : picture.arrows) {
        if (isVisible(arrow, visible)) {
            shown.push_back(&arrow);
            byStyle[int(arrow.style)].push_back(&arrow);
        }
    }
    clearRings(canvas, picture, shown);
    for (int style = 0; style < arrowStyles; style++)
        paintArrows(canvas, byStyle[style], ArrowStyle(style));
    paintLabels(canvas, shown);
    for (const StubView &stub : picture.stubs)
        if (visible.adjusted(-200, -50, 200, 50).contains(stub.from))
            paintStub(canvas, stub);
    paintNodes(canvas, nodes);
}
