#include "canvas.h"

#include <QFontDatabase>
#include <QTextLayout>
#include <QThreadStorage>

#include <map>

namespace
{

struct Face {
    QFont font;
    QFontMetricsF metrics;
    QHash<QString, double> widths; // of short texts: the same names come back at every step
};

QFont makeFont(Font style)
{
    // Noto has every Vietnamese accent. Elsewhere the system's font does; naming the one that was found
    // lets an SVG viewer pick the same.
    QFont font = QFontDatabase::systemFont(style.mono ? QFontDatabase::FixedFont
                                                      : QFontDatabase::GeneralFont);
    font.setFamilies(style.mono ? QStringList{"Noto Sans Mono", font.family(), "Menlo"}
                                : QStringList{"Noto Sans", font.family()});
    font.setFamilies({QFontInfo(font).family()});
    font.setPixelSize(style.size);
    font.setBold(style.bold);
    font.setHintingPreference(QFont::PreferNoHinting); // so that widths scale with the picture
    return font;
}

Face &faceOf(Font style)
{
    // Each thread has its own, as Qt's font engines do, and frees it while Qt is still there.
    static QThreadStorage<std::map<int, Face>> faces;
    const int key = style.size * 4 + style.bold * 2 + style.mono;
    auto found = faces.localData().find(key);
    if (found == faces.localData().end()) {
        const QFont font = makeFont(style);
        found = faces.localData().emplace(key, Face{font, QFontMetricsF(font), {}}).first;
    }
    return found->second;
}

/// XML has no way to write these.
QString withoutControls(QString text)
{
    for (qsizetype i = 0; i < text.size(); i++)
        if (text.at(i) < ' ' || text.at(i).unicode() >= 0xFFFE)
            text[i] = ' ';
    return text;
}

/// Each change of state is a group of its own in SVG, and QPainter takes even an equal brush or font for one.
void pickUp(QPainter &painter, const QPen &pen, const QBrush &brush)
{
    painter.setPen(pen);
    if (painter.brush() != brush)
        painter.setBrush(brush);
}

} // namespace

const QFont &Font::get() const
{
    return faceOf(*this).font;
}

double Font::width(const QString &text) const
{
    Face &face = faceOf(*this);
    if (text.size() > 48)
        return face.metrics.horizontalAdvance(text);
    if (face.widths.size() > 20000)
        face.widths.clear();
    double &known = face.widths[text];
    if (known == 0)
        known = face.metrics.horizontalAdvance(text);
    return known;
}

Font Font::shrunkToFit(const QString &text, double room, int smallest) const
{
    Font font = *this;
    while (font.size > smallest && font.width(text) > room)
        font.size--;
    return font;
}

QString Font::elided(const QString &text, double room) const
{
    const QString start = text.left(1000);
    return width(start) <= room ? start : faceOf(*this).metrics.elidedText(start, Qt::ElideRight, room);
}

QStringList Font::wrapped(const QString &text, double room) const
{
    if (width(text) <= room)
        return {text};
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QTextLayout layout(text, get());
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(room);
        lines += text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

Canvas::Canvas(QPainter &painter, const Theme &theme) : painter(painter), theme(theme)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

void Canvas::text(QPointF at, Qt::AlignmentFlag side, const QString &text, Font font,
                  const QColor &colour) const
{
    if (text.isEmpty())
        return;
    const double shift = side == Qt::AlignLeft ? 0 : font.width(text) / (side == Qt::AlignRight ? 1 : 2);
    if (painter.font() != font.get())
        painter.setFont(font.get());
    painter.setPen(QPen(colour));
    painter.drawText(at + QPointF(-shift, 0.36 * font.size), withoutControls(text));
}

double Canvas::paragraph(QPointF topLeft, double width, const QString &words, Font font,
                         const QColor &colour) const
{
    double height = 0;
    for (const QString &wrappedLine : font.wrapped(words, width)) {
        text(topLeft + QPointF(0, height + font.lineHeight() / 2), Qt::AlignLeft, wrappedLine, font, colour);
        height += font.lineHeight();
    }
    return height;
}

void Canvas::line(QPointF from, QPointF to, const QPen &pen) const
{
    painter.setPen(pen);
    painter.drawLine(from, to);
}

void Canvas::shape(const QPainterPath &path, const QPen &pen, const QBrush &brush) const
{
    if (path.isEmpty())
        return;
    pickUp(painter, pen, brush);
    painter.drawPath(path);
}

void Canvas::box(const QRectF &rect, double radius, const QPen &pen, const QBrush &brush) const
{
    pickUp(painter, pen, brush);
    if (2 * radius >= std::max(rect.width(), rect.height()))
        painter.drawEllipse(rect);
    else
        painter.drawRoundedRect(rect, radius, radius);
}

void Canvas::arrow(QPointF from, QPointF to, const QPen &pen, double headLength) const
{
    const QPointF direction = unit(to - from);
    QPainterPath head;
    addArrowhead(head, to, direction, headLength);
    line(from, to - 0.7 * headLength * direction, pen);
    shape(head, Qt::NoPen, pen.color());
}

QPen Canvas::stroke(const QColor &colour, double width, Qt::PenStyle style)
{
    QPen pen(colour, width, style, style == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin);
    if (style == Qt::DashLine)
        pen.setDashPattern({6 / width, 4 / width});
    else if (style == Qt::DotLine)
        pen.setDashPattern({2 / width, 3 / width});
    return pen;
}

void Canvas::addArrowhead(QPainterPath &path, QPointF tip, QPointF direction, double length)
{
    const QPointF back = tip - length * direction;
    const QPointF side = 0.38 * length * QPointF(-direction.y(), direction.x());
    path.setFillRule(Qt::WindingFill);
    path.addPolygon(polyline({tip, back + side, back + 0.2 * length * direction, back - side}));
    path.closeSubpath();
}
