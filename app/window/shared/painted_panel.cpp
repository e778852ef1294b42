#include "painted_panel.h"

namespace
{

constexpr double sideMargin = 10, endMargin = 2;

} // namespace

PaintedPanel::PaintedPanel(Measure measure, Paint paint)
    : m_measure(std::move(measure)), m_paint(std::move(paint))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QRectF PaintedPanel::area() const
{
    return QRectF({}, QSizeF(size()) / scale()).adjusted(sideMargin, endMargin, -sideMargin, -endMargin);
}

int PaintedPanel::heightAt(int width, double shrinking) const
{
    const double factor = m_magnification * shrinking;
    const double needed = factor > 0 ? m_measure(std::max(width / factor - 2 * sideMargin, 100.0)) : 0;
    return needed > 0 ? int(std::ceil((needed + 2 * endMargin) * factor)) : 0;
}

void PaintedPanel::refresh()
{
    const int pixels = heightAt(width(), m_shrinking);
    if (pixels != minimumHeight() || pixels != maximumHeight())
        setFixedHeight(pixels);
    update();
}

void PaintedPanel::setMagnification(double factor)
{
    m_magnification = factor;
    refresh();
}

void PaintedPanel::setShrinking(double factor)
{
    if (std::exchange(m_shrinking, factor) != factor)
        refresh();
}

void PaintedPanel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Theme &theme = Theme::of(palette());
    painter.fillRect(rect(), theme.paper);
    paintFocusFrame(painter, *this, theme);
    painter.scale(scale(), scale());
    m_paint(Canvas(painter, theme), area());
}

void paintFocusFrame(QPainter &painter, const QWidget &view, const Theme &theme)
{
    if (!view.hasFocus())
        return;
    const QRect all = view.rect();
    for (const QRect &side : {QRect(0, 0, all.width(), 1), QRect(0, all.bottom(), all.width(), 1),
                              QRect(0, 0, 1, all.height()), QRect(all.right(), 0, 1, all.height())})
        painter.fillRect(side, theme.accent);
}
