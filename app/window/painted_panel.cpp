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
    return QRectF({}, QSizeF(size()) / m_magnification)
        .adjusted(sideMargin, endMargin, -sideMargin, -endMargin);
}

void PaintedPanel::refresh()
{
    const double needed = m_measure(std::max(area().width(), 100.0));
    const int pixels = needed > 0 ? int(std::ceil((needed + 2 * endMargin) * m_magnification)) : 0;
    if (pixels != minimumHeight() || pixels != maximumHeight())
        setFixedHeight(pixels);
    update();
}

void PaintedPanel::setMagnification(double factor)
{
    m_magnification = factor;
    refresh();
}

void PaintedPanel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Theme &theme = Theme::of(palette());
    painter.fillRect(rect(), theme.paper);
    paintFocusFrame(painter, *this, theme);
    painter.scale(m_magnification, m_magnification);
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
