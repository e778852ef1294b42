#pragma once

#include "render/canvas.h"

#include <QWidget>

/// A widget for something that the renderer paints, as tall as that needs to be.
class PaintedPanel : public QWidget
{
public:
    using Measure = std::function<double(double width)>;
    using Paint = std::function<void(const Canvas &, const QRectF &)>;

    PaintedPanel(Measure measure, Paint paint);

    /// Call when what it shows has changed.
    void refresh();
    void setMagnification(double factor);

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override { refresh(); }

    QRectF area() const;
    QPointF toPicture(QPointF position) const { return position / m_magnification; }

private:
    Measure m_measure;
    Paint m_paint;
    double m_magnification = 1;
};

/// Shows where the keyboard is, in a view that draws itself.
void paintFocusFrame(QPainter &painter, const QWidget &view, const Theme &theme);
