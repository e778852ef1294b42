#pragma once

#include "theme.h"

#include <QPainter>
#include <QPainterPath>

/// Sizes are in pixels: points would differ between the screen, SVG and PDF.
struct Font {
    int size = 14;
    bool bold = false;
    bool mono = false;

    const QFont &get() const;
    double width(const QString &text) const;
    double lineHeight() const { return 1.4 * size; }
    /// This font, or a smaller one down to `smallest`, in which the text fits.
    Font shrunkToFit(const QString &text, double room, int smallest) const;
    QString elided(const QString &text, double room) const;
    QStringList wrapped(const QString &text, double room) const;
};

inline QPointF toQt(MtPoint point)
{
    return {point.x, point.y};
}

inline QPolygonF polyline(std::initializer_list<QPointF> points)
{
    return QList<QPointF>(points);
}

inline QPointF unit(QPointF vector)
{
    const double length = std::hypot(vector.x(), vector.y());
    return length > 0 ? vector / length : QPointF(1, 0);
}

/// A painter with a theme, and the few strokes that all pictures are made of. It uses no clipping, no
/// patterns and no symbols from fonts, because not every device has them.
class Canvas
{
public:
    Canvas(QPainter &painter, const Theme &theme);

    /// `at.y()` is the middle of the line.
    void text(QPointF at, Qt::AlignmentFlag side, const QString &text, Font font, const QColor &colour) const;
    /// Returns the height used.
    double paragraph(QPointF topLeft, double width, const QString &words, Font font,
                     const QColor &colour) const;
    void line(QPointF from, QPointF to, const QPen &pen) const;
    void shape(const QPainterPath &path, const QPen &pen, const QBrush &brush = {}) const;
    void box(const QRectF &rect, double radius, const QPen &pen, const QBrush &brush = {}) const;
    /// A straight arrow, whose tip is `to`.
    void arrow(QPointF from, QPointF to, const QPen &pen, double headLength) const;

    static QPen stroke(const QColor &colour, double width, Qt::PenStyle style = Qt::SolidLine);
    static void addArrowhead(QPainterPath &path, QPointF tip, QPointF direction, double length);

    QPainter &painter;
    const Theme &theme;
};
