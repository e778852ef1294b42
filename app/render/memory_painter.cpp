#include "memory_picture.h"

namespace
{

constexpr double captionHeight = 22, planHeight = 18, planGap = 20, barHeight = 30, addressRoom = 16,
                 pointerRoom = 17;
constexpr double stripHeight = 14, betweenSpaces = 32, spaceLabelWidth = 78, endRoom = 9;
constexpr Font addressFont{11}, smallFont{12};

using Bar = MemoryPicture::Bar;
using Block = MemoryPicture::Block;

class Painter
{
public:
    Painter(const Canvas &canvas, const MemoryPicture &picture, const QRectF &area,
            const MemoryPicture *before, double fraction)
        : m_canvas(canvas), m_theme(canvas.theme), m_picture(picture), m_area(area), m_before(before),
          m_fraction(fraction)
    {
    }

    void paint() const
    {
        if (m_picture.bars.size() == 1) {
            const double y = m_area.top() + captionHeight / 2 - 1;
            m_canvas.text({m_area.left(), y}, Qt::AlignLeft, m_picture.title, {14, true}, m_theme.ink);
            m_canvas.text({m_area.right(), y}, Qt::AlignRight, m_picture.summary, smallFont, m_theme.softInk);
        }
        for (size_t bar = 0; bar < m_picture.bars.size(); bar++) {
            paintGround(bar);
            paintStrips(bar);
            paintAddresses(bar);
        }
        for (const bool active : {false, true})
            for (size_t bar = 0; bar < m_picture.bars.size(); bar++)
                for (const Block &block : m_picture.bars[bar].blocks)
                    if (block.kind == MT_BLOCK_OBJECT && (block.look.active || block.look.selected) == active)
                        paintObject(bar, block);
        for (size_t bar = 0; bar < m_picture.bars.size(); bar++)
            for (const Block &block : m_picture.bars[bar].blocks)
                if (block.kind == MT_BLOCK_OBJECT && block.look.info.forwarding)
                    paintForwarding(block.look);
        paintPointers();
    }

private:
    QRectF rectOf(size_t bar) const { return m_picture.barRect(m_area, bar); }

    double xOf(size_t bar, double address) const
    {
        const MtRange shown = m_picture.bars[bar].shown;
        return rectOf(bar).left() +
               rectOf(bar).width() * std::clamp((address - shown.start) / shown.size, 0.0, 1.0);
    }

    QRectF rectOf(size_t bar, MtRange cells) const
    {
        return {QPointF(xOf(bar, cells.start), rectOf(bar).top()),
                QPointF(xOf(bar, double(cells.start) + cells.size), rectOf(bar).bottom())};
    }

    /// +1 where addresses and pointers are below the bar, and -1 where the next space is in the way.
    double outwards(size_t bar) const { return bar + 1 < m_picture.bars.size() ? -1 : 1; }

    double outerEdge(size_t bar) const
    {
        return outwards(bar) < 0
                   ? rectOf(bar).top()
                   : rectOf(bar).bottom() + stripHeight * double(m_picture.bars[bar].strips.size());
    }

    size_t barOf(quint32 address) const
    {
        size_t bar = 0;
        while (bar + 1 < m_picture.bars.size() && m_picture.bars[bar + 1].space.start <= address)
            bar++;
        return bar;
    }

    void paintCentred(const QRectF &rect, const QString &text, Font font, const QColor &colour) const
    {
        font = font.shrunkToFit(text, rect.width() - 4, 9);
        if (font.width(text) <= rect.width() - 2)
            m_canvas.text(rect.center(), Qt::AlignHCenter, text, font, colour);
    }

    void paintGround(size_t index) const
    {
        const Bar &bar = m_picture.bars[index];
        const QRectF rect = rectOf(index);
        m_canvas.box(rect, 0, Canvas::stroke(m_theme.faded, 1), m_theme.panel);
        paintCellMarks(index);
        for (const Block &block : bar.blocks) {
            const QRectF cells = rectOf(index, block.cells);
            if (block.kind == MT_BLOCK_FREE) {
                m_canvas.box(cells, 0, Canvas::stroke(m_theme.softInk, 1, Qt::DotLine));
                const QString withSize = m_picture.freeLabel + " (" + QString::number(block.cells.size) + ')';
                const bool roomy = !m_picture.concealing && smallFont.width(withSize) < cells.width() - 4;
                paintCentred(cells, roomy ? withSize : m_picture.freeLabel, smallFont, m_theme.softInk);
            } else if (block.kind == MT_BLOCK_FORWARDING) {
                m_canvas.box(cells, 0, Canvas::stroke(m_theme.softInk, 1.2, Qt::DashLine), m_theme.paper);
                paintCentred(cells, block.look.name, {13}, m_theme.softInk);
            }
        }
        if (!bar.bands.empty())
            paintBands(index);

        const QStringList lines = smallFont.wrapped(bar.label, spaceLabelWidth - 6);
        for (qsizetype i = 0; i < lines.size(); i++)
            m_canvas.text({m_area.left(),
                           rect.center().y() + 14 * (double(i) - double(lines.size() - 1) / 2)},
                          Qt::AlignLeft, lines[i], smallFont, m_theme.ink);
        if (index > 0 && isGapAfter(index - 1))
            paintBreak(rect.left() - 8, rect);
        if (index + 1 < m_picture.bars.size() && isGapAfter(index))
            paintBreak(rect.right() + 4, rect);
    }

    bool isGapAfter(size_t bar) const
    {
        return m_picture.bars[bar + 1].space.start >
               m_picture.bars[bar].space.start + m_picture.bars[bar].space.size;
    }

    void paintStrips(size_t index) const
    {
        const Bar &bar = m_picture.bars[index];
        QRectF row(rectOf(index).bottomLeft(), QSizeF(rectOf(index).width(), stripHeight));
        const auto under = [&](quint32 flag, quint32 width) {
            const double start = bar.space.start + double(flag) * width;
            return QRectF(QPointF(xOf(index, start), row.top()),
                          QPointF(xOf(index, start + width), row.bottom()));
        };
        for (const MemoryPicture::Strip &strip : bar.strips) {
            const QPen pen = Canvas::stroke(m_theme.softInk, 0.8);
            m_canvas.text({m_area.left(), row.center().y() + 2}, Qt::AlignLeft,
                          addressFont.elided(strip.label, spaceLabelWidth), addressFont, m_theme.softInk);
            m_canvas.box(row, 0, pen);
            const bool roomy = row.width() * strip.width / bar.shown.size >= 4;
            const quint32 first = (bar.shown.start - bar.space.start) / strip.width;
            for (quint32 flag = first; roomy && under(flag, strip.width).width() > 0; flag++)
                m_canvas.box(under(flag, strip.width), 0, pen);
            for (const quint32 flag : strip.set)
                if (const QRectF cell = under(flag, strip.width); cell.width() > 0)
                    m_canvas.box(cell, 0, roomy ? pen : Canvas::stroke(m_theme.remembered, 0.8),
                                 m_theme.remembered);
            row.translate(0, stripHeight);
        }
    }

    void paintCellMarks(size_t index) const
    {
        const MtRange shown = m_picture.bars[index].shown;
        if (rectOf(index).width() / shown.size < 6)
            return;
        QPainterPath marks;
        for (quint32 cell = 1; cell < shown.size; cell++) {
            marks.moveTo(xOf(index, shown.start + cell), outerEdge(index));
            marks.lineTo(xOf(index, shown.start + cell), outerEdge(index) + 3 * outwards(index));
        }
        m_canvas.shape(marks, Canvas::stroke(m_theme.softInk, 0.8));
    }

    /// The gap between two spaces is not memory.
    void paintBreak(double x, const QRectF &bar) const
    {
        QPainterPath zigzag({x, bar.top() - 2});
        for (int i = 1; i <= 6; i++)
            zigzag.lineTo(x + 4 * (i % 2), bar.top() - 2 + i * (barHeight + 4) / 6);
        m_canvas.shape(zigzag, Canvas::stroke(m_theme.softInk, 1.2));
    }

    void paintBands(size_t index) const
    {
        const Bar &bar = m_picture.bars[index];
        m_canvas.painter.setRenderHint(QPainter::Antialiasing, false);
        for (size_t i = 0; i < bar.bands.size(); i++) {
            QRectF layer = rectOf(index, {bar.shown.start + quint32(i) * bar.bandWidth, bar.bandWidth});
            for (int state = MT_STATES - 1; state > 0; state--) {
                if (bar.bands[i].cells[state] == 0)
                    continue;
                layer.setTop(layer.bottom() - barHeight * bar.bands[i].cells[state] / bar.bandWidth);
                m_canvas.painter.fillRect(layer,
                                          state == MT_UNMARKED ? m_theme.grey : m_theme.mark[size_t(state)]);
                layer.setBottom(layer.top());
            }
        }
        m_canvas.painter.setRenderHint(QPainter::Antialiasing);
        for (const Look &look : m_picture.highlights)
            if (look.info.address >= bar.shown.start && look.info.address - bar.shown.start < bar.shown.size)
                m_canvas.box(rectOf(index, {look.info.address, look.info.size}).adjusted(-1.5, -2, 1.5, 2), 0,
                             Canvas::stroke(m_theme.ink, 1.5),
                             look.selected ? m_theme.selection : m_theme.accent);
    }

    /// Each address stands just right of the boundary that it names, as far as there is room.
    void paintAddresses(size_t index) const
    {
        const Bar &bar = m_picture.bars[index];
        std::vector<quint32> addresses = {bar.shown.start};
        for (const Block &block : bar.blocks)
            if (block.cells.start > bar.shown.start &&
                (block.kind == MT_BLOCK_OBJECT || !m_picture.concealing))
                addresses.push_back(block.cells.start);
        for (quint32 quarter = 1; quarter < 4 && !bar.bands.empty(); quarter++)
            addresses.push_back(bar.shown.start + bar.shown.size / 4 * quarter);

        const double y = outerEdge(index) + outwards(index) * (addressRoom / 2 + 2);
        const QString end = QString::number(quint64(bar.shown.start) + bar.shown.size);
        const double limit = rectOf(index).right() - 3.5 - addressFont.width(end);
        const auto write = [&](double x, const QString &text) {
            const bool isCrossed = std::any_of(m_picture.pointers.begin(), m_picture.pointers.end(),
                                               [&](const auto &pointer) {
                                                   return pointer.bar == index &&
                                                          xOf(index, pointer.address) > x - 1 &&
                                                          xOf(index, pointer.address) <
                                                              x + addressFont.width(text) + 1;
                                               });
            if (!isCrossed)
                m_canvas.text({x, y}, Qt::AlignLeft, text, addressFont, m_theme.softInk);
        };
        write(limit, end);
        double reached = -qInf();
        for (const quint32 address : addresses) {
            const QString text = QString::number(address);
            const double x = xOf(index, address) + 3.5;
            if (x < reached || x + addressFont.width(text) + 4 > limit)
                continue;
            write(x, text);
            reached = x + addressFont.width(text) + 4;
        }
    }

    QRectF slidingRect(size_t bar, const Block &block) const
    {
        const QRectF now = rectOf(bar, block.cells);
        for (size_t was = 0; m_before && was < m_before->bars.size(); was++)
            for (const Block &old : m_before->bars[was].blocks)
                if (old.kind == MT_BLOCK_OBJECT && old.look.object == block.look.object)
                    return now.translated((rectOf(was, old.cells).topLeft() - now.topLeft()) *
                                          (1 - m_fraction));
        return now;
    }

    void paintObject(size_t bar, const Block &block) const
    {
        const Look &look = block.look;
        const MtState state = look.info.state;
        const QRectF rect = slidingRect(bar, block);
        const QColor fill = look.fill(m_theme);
        const QColor ink = m_theme.inkOn(fill);
        const bool narrow = rect.width() < 5;
        if (look.selected)
            m_canvas.box(rect.adjusted(-4, -4, 4, 4), 3, Canvas::stroke(m_theme.ink, 1, Qt::DotLine),
                         m_theme.selection);
        m_canvas.box(rect, 0,
                     Canvas::stroke(look.garbage ? m_theme.garbage : m_theme.ink, narrow ? 0.4 : 1.2), fill);
        if (state == MT_QUEUED && rect.width() > 10)
            m_canvas.box(rect.adjusted(3, 3, -3, -3), 0,
                         Canvas::stroke(m_theme.mark[state], 1.2, Qt::DashLine));
        if ((state == MT_MARKED || state == MT_KEPT) && rect.width() > 30) {
            QPainterPath check;
            check.addPolygon(polyline({{-10, -7}, {-7.5, -4.5}, {-3.5, -10}}).translated(rect.bottomRight()));
            m_canvas.shape(check, Canvas::stroke(ink, 1.3));
        }
        if (look.active)
            m_canvas.box(rect.adjusted(-0.5, -1, 0.5, 1), 0, Canvas::stroke(m_theme.accent, 3));
        if (!narrow)
            paintCentred(rect, look.name, {14, true}, ink);
    }

    /// The places that objects will slide to are planned in a row above the bar.
    void paintForwarding(const Look &look) const
    {
        const MtObjectInfo &info = look.info;
        const bool isPlan = info.forwarding == MT_SLIDES;
        const size_t bar = barOf(info.forward_to);
        const bool concerned = m_picture.updated.empty()
                                   ? look.active
                                   : std::count(m_picture.updated.begin(), m_picture.updated.end(),
                                                look.object) > 0;
        const QPen pen = Canvas::stroke(concerned ? m_theme.accent : m_theme.arrow, concerned ? 2.2 : 1.1);
        const QRectF from = rectOf(barOf(info.forward_from), {info.forward_from, info.size});
        QRectF to = rectOf(bar, {info.forward_to, info.size});
        if (isPlan) {
            to = {to.left(),
                  to.top() - planGap - planHeight - (outwards(bar) < 0 ? addressRoom + pointerRoom : 0),
                  to.width(), planHeight};
            m_canvas.box(to.adjusted(1, 0, -1, 0), 3,
                         Canvas::stroke(concerned ? pen.color() : m_theme.softInk, concerned ? 2 : 0.8));
            const QString withAddress = look.name + '=' + QString::number(info.forward_to);
            paintCentred(to, addressFont.width(withAddress) < to.width() - 5 ? withAddress : look.name,
                         addressFont, m_theme.ink);
        }
        if (from.width() <= 0 || to.width() <= 0 || from.top() == to.top())
            return;
        const bool down = from.top() < to.top();
        const QPointF tail(from.center().x(), down ? from.bottom() : from.top()),
            tip(to.center().x(), down ? to.top() : to.bottom());
        const QPointF across(0, tip.y() - tail.y()), direction = unit(across);
        QPainterPath curve(tail), head;
        curve.cubicTo(tail + 0.6 * across, tip - 0.85 * across, tip - 5 * direction);
        Canvas::addArrowhead(head, tip, direction, 7);
        m_canvas.shape(curve, pen);
        m_canvas.shape(head, Qt::NoPen, pen.color());
    }

    void paintPointers() const
    {
        double reached = m_area.left();
        for (size_t i = 0; i < m_picture.pointers.size(); i++) {
            const MemoryPicture::Pointer &pointer = m_picture.pointers[i];
            const MtRange shown = m_picture.bars[pointer.bar].shown;
            if (i > 0 && m_picture.pointers[i - 1].bar != pointer.bar)
                reached = m_area.left();
            if (pointer.address < shown.start || pointer.address - shown.start > shown.size)
                continue;
            double x = xOf(pointer.bar, pointer.address);
            if (m_before && m_before->pointers.size() == m_picture.pointers.size() &&
                m_before->pointers[i].bar == pointer.bar)
                x += (xOf(pointer.bar, m_before->pointers[i].address) - x) * (1 - m_fraction);
            const double edge = outerEdge(pointer.bar), out = outwards(pointer.bar);
            m_canvas.arrow({x, edge + out * (addressRoom + pointerRoom - 2)}, {x, edge},
                           Canvas::stroke(m_theme.accent, 1.6), 7);

            // Pointers come in order of address: the first is named on its left and the last on its right.
            const Font font{12, true};
            const double width = font.width(pointer.label);
            const bool onLeft = i + 1 < m_picture.pointers.size() ? x - width - 4 >= reached
                                                                  : x + width + 4 > m_area.right();
            const double left = std::max(reached, onLeft ? x - width - 4 : x + 4);
            m_canvas.text({left, edge + out * (addressRoom + pointerRoom / 2)}, Qt::AlignLeft, pointer.label,
                          font, m_theme.accent);
            reached = left + width + 8;
        }
    }

    const Canvas &m_canvas;
    const Theme &m_theme;
    const MemoryPicture &m_picture;
    QRectF m_area;
    const MemoryPicture *m_before;
    double m_fraction;
};

} // namespace

std::vector<double> MemoryPicture::topsFor(const Timeline &timeline)
{
    const MtTimelineInfo &run = timeline.info();
    std::vector<double> tops;
    double y = run.space_count == 1 ? captionHeight : 0;
    for (quint32 space = 0; space < run.space_count; space++) {
        const bool isLast = space + 1 == run.space_count;
        y += (isLast ? 0 : addressRoom + pointerRoom) + (run.moves & MT_SLIDES ? planHeight + planGap : 0);
        tops.push_back(y);
        const auto strips = std::count_if(run.grids, run.grids + run.grid_count,
                                          [=](const MtGridInfo &grid) { return grid.space == space; });
        // The next bar's own addresses already stand in between, unless it is the last.
        y += barHeight + double(strips) * stripHeight +
             (isLast                         ? addressRoom + pointerRoom
              : space + 2 == run.space_count ? betweenSpaces
                                             : 4);
    }
    tops.push_back(y);
    return tops;
}

QRectF MemoryPicture::barRect(const QRectF &area, size_t bar) const
{
    const bool hasLabels = bars.size() > 1 || !bars.front().label.isEmpty() || !bars.front().strips.empty();
    const double margin = hasLabels ? spaceLabelWidth + 8 : 2;
    return {area.left() + margin, area.top() + bars[bar].top, area.width() - margin - endRoom, barHeight};
}

void MemoryPicture::paint(const Canvas &canvas, const QRectF &area, const MemoryPicture *before,
                          double fraction) const
{
    Painter(canvas, *this, area, before, fraction).paint();
}
