#include "phase_slider.h"

#include "render/canvas.h"

#include <QMouseEvent>

namespace
{

constexpr double inset = 10, grooveY = 12, grooveHeight = 7;

QColor colourOf(MtPhase phase, const Theme &theme)
{
    switch (phase) {
    case MT_PHASE_START:
    case MT_PHASE_PROGRAM:
    case MT_PHASE_DONE: return theme.grey;
    case MT_PHASE_ROOTS:
    case MT_PHASE_UPDATE: return theme.mark[MT_QUEUED];
    case MT_PHASE_MARK:
    case MT_PHASE_COPY:
    case MT_PHASE_SUBTRACT: return theme.mark[MT_MARKED];
    case MT_PHASE_PROMOTE:
    case MT_PHASE_SLIDE:
    case MT_PHASE_RESTORE: return theme.mark[MT_CANDIDATE];
    default: return theme.mark[MT_KEPT];
    }
}

} // namespace

PhaseSlider::PhaseSlider(Session &session) : QSlider(Qt::Horizontal), m_session(session)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::StrongFocus);
}

void PhaseSlider::setRecording(TimelinePtr timeline)
{
    m_timeline = std::move(timeline);
    m_stretches.clear();
    update();
}

/// Each step has an equal share of the groove, and the handle stands in the middle of it.
double PhaseSlider::xOf(double step) const
{
    return inset + (width() - 2 * inset) * step / (maximum() + 1.0);
}

void PhaseSlider::findStretches()
{
    const qint64 steps = maximum() + qint64(1);
    const qint64 samples = std::min<qint64>(steps, width() / 2);
    for (qint64 i = 0; i < samples; i++) {
        const qint64 step = steps * i / samples, next = steps * (i + 1) / samples;
        const MtPhase phase = m_timeline ? mt_phase_at(m_timeline->handle(), quint32(step)) : MT_PHASE_START;
        if (m_stretches.empty() || m_stretches.back().phase != phase)
            m_stretches.push_back({phase, xOf(double(step)), 0});
        m_stretches.back().right = xOf(double(next));
    }
}

void PhaseSlider::paintEvent(QPaintEvent *)
{
    if (m_stretches.empty() || m_stretches.back().right != xOf(maximum() + 1.0)) {
        m_stretches.clear();
        findStretches();
    }
    QPainter painter(this);
    const Theme &theme = Theme::of(palette());
    const Canvas canvas(painter, theme);
    const Font font{11};
    double labelledTo = 0;
    for (const Stretch &stretch : m_stretches) {
        const double length = stretch.right - stretch.left, middle = stretch.left + length / 2;
        painter.fillRect(QRectF(stretch.left, grooveY - grooveHeight / 2, length - (length > 8 ? 1.5 : 0),
                                grooveHeight),
                         colourOf(stretch.phase, theme));
        if (!m_timeline || length < 16)
            continue;
        const QString label = m_session.texts().core(mt_phase_name(stretch.phase).label);
        const double half = font.width(label) / 2;
        if (2 * half < length + 14 && middle - half > labelledTo && middle + half < width()) {
            canvas.text({middle, grooveY + 17}, Qt::AlignHCenter, label, font, theme.softInk);
            labelledTo = middle + half + 4;
        }
    }
    const QPointF handle(xOf(value() + 0.5), grooveY);
    const double radius = hasFocus() ? 9 : 7.5;
    if (isEnabled())
        canvas.box({handle - QPointF(radius, radius), handle + QPointF(radius, radius)}, radius,
                   Canvas::stroke(hasFocus() ? theme.accent : theme.ink, hasFocus() ? 3 : 2), theme.paper);
}

void PhaseSlider::mousePressEvent(QMouseEvent *event)
{
    emit sliderPressed();
    mouseMoveEvent(event);
}

void PhaseSlider::mouseMoveEvent(QMouseEvent *event)
{
    setValue(int(std::clamp((event->position().x() - inset) / (width() - 2 * inset), 0.0, 1.0) *
                 (maximum() + 1.0)));
}
