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
    /// Scales it further, to fit a low window. At 0 it takes no room.
    void setShrinking(double factor);
    int heightAt(int width, double shrinking) const;

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override { refresh(); }

    QRectF area() const;
    QPointF toPicture(QPointF position) const { return position / scale(); }

private:
    double scale() const { return m_magnification * m_shrinking; }

    Measure m_measure;
    Paint m_paint;
    double m_magnification = 1, m_shrinking = 1;
};

/// Shows where the keyboard is, in a view that draws itself.
void paintFocusFrame(QPainter &painter, const QWidget &view, const Theme &theme);
