// A large graph seen from afar: hairlines, and a small square for each node.
#include "graph_picture.h"

namespace
{

/// QPainter takes over ten times as long for these, which would be most of a step.
void drawHairline(QImage &image, QLineF line, QRgb colour)
{
    double first = 0, last = 1;
    for (const auto &[start, span, size] :
         {std::tuple(line.x1(), line.dx(), image.width()), {line.y1(), line.dy(), image.height()}}) {
        if (span == 0 && (start < 0 || start > size - 1))
            return;
        if (span != 0) {
            const auto [enters, leaves] = std::minmax({-start / span, (size - 1 - start) / span});
            first = std::max(first, enters);
            last = std::min(last, leaves);
        }
    }
    if (first >= last)
        return;
    line = {line.pointAt(first), line.pointAt(last)};
    const int steps = std::max(1, int(std::max(std::abs(line.dx()), std::abs(line.dy()))));
    const QPointF stride = (line.p2() - line.p1()) / steps;
    auto *pixels = reinterpret_cast<QRgb *>(image.bits());
    const qsizetype width = image.width();
    QPointF at = line.p1() + QPointF(0.5, 0.5);
    for (int i = 0; i <= steps; i++, at += stride)
        pixels[qsizetype(at.y()) * width + qsizetype(at.x())] = colour;
}

} // namespace

void paintGraphOutline(QImage &image, const QTransform &toPixels, const Theme &theme,
                       const GraphPicture &picture)
{
    require(image.isNull() ? MT_NO_MEMORY : MT_OK);
    image.fill(theme.paper);
    for (int style = int(ArrowStyle::Plain); style < arrowStyles; style++) {
        const QRgb colour = (ArrowStyle(style) == ArrowStyle::Plain
                                 ? theme.faded
                                 : arrowPen(theme, ArrowStyle(style)).color())
                                .rgb();
        for (const QLineF &line : picture.lines[size_t(style)])
            drawHairline(image, toPixels.map(line), colour);
    }

    QPainter painter(&image);
    painter.setTransform(toPixels);
    for (const NodeView &view : picture.nodes) {
        const MtState state = view.look.info.state;
        const QColor &colour = view.root           ? theme.ink
                               : state == MT_FREED ? theme.faded
                               : view.look.garbage ? theme.garbage
                                                   : theme.mark[state];
        painter.fillRect(outlineOf(view.node, state == MT_FREED ? -12 : -2), colour);
        if (state == MT_UNMARKED && !view.look.garbage)
            painter.fillRect(outlineOf(view.node, -11), theme.paper);
    }
    const Canvas canvas(painter, theme);
    const double pixel = 1 / toPixels.m11();
    for (const NodeView &view : picture.nodes)
        if (view.look.active || view.look.selected)
            canvas.box(outlineOf(view.node, 5 * pixel), view.look.active ? qInf() : 0,
                       Canvas::stroke(view.look.active ? theme.accent : theme.ink, 2 * pixel));
}
