#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <optional>

/// A view's picture, taken only when it is about to be seen, with the one before it while they blend.
template <typename Picture> class Transition
{
public:
    Transition(QWidget *view, std::function<Picture()> take) : m_view(view), m_take(std::move(take))
    {
        m_animation.setDuration(220);
        m_animation.setStartValue(0.0);
        m_animation.setEndValue(1.0);
        m_animation.setEasingCurve(QEasingCurve::OutCubic);
        QObject::connect(&m_animation, &QVariantAnimation::valueChanged, view, [view] { view->update(); });
    }

    void invalidate(bool animate = false)
    {
        m_animation.stop();
        m_before = std::exchange(m_now, std::nullopt);
        if (animate && m_before && m_view->isVisible())
            m_animation.start();
        m_view->update();
    }

    const Picture &now() const
    {
        if (!m_now)
            m_now = m_take();
        return *m_now;
    }

    /// Null once the blend is over.
    const Picture *before() const
    {
        return m_animation.state() == QAbstractAnimation::Running && m_before ? &*m_before : nullptr;
    }
    double fraction() const { return m_animation.currentValue().toDouble(); }

private:
    QWidget *m_view;
    std::function<Picture()> m_take;
    mutable std::optional<Picture> m_now;
    std::optional<Picture> m_before;
    QVariantAnimation m_animation;
};
