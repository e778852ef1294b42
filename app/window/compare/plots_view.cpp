#include "plots_view.h"

#include "window/shared/controls.h"
#include "window/shared/painted_panel.h"
#include "window/shared/qt_versions.h"

#include <QKeyEvent>
#include <QToolTip>

PlotsView::PlotsView(Session &session) : m_session(session)
{
    const Controls controls(session);
    controls.named(this, "plots", TR("window", "Plots"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(600, 220);
    controls.follow(this, [this](const Texts &) { setCourses(m_courses); });
}

void PlotsView::setCourses(std::vector<Course> courses)
{
    m_courses = std::move(courses);
    m_plots = m_courses.empty() ? Plots() : Plots(m_courses, m_session.texts());
    point({});
}

std::optional<Plots::Moment> PlotsView::current() const
{
    return m_current ? std::optional(m_plots.momentOf(*m_current, area())) : std::nullopt;
}

void PlotsView::point(std::optional<Plots::Point> at)
{
    m_current = at;
    const std::optional<Plots::Moment> moment = current();
    setCursor(moment ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(moment ? moment->description : QString());
    if (moment) {
        QToolTip::showText(mapToGlobal(moment->position.toPoint()), plainToolTip(moment->description), this);
        announce(this, moment->description);
    } else if (isVisible()) {
        QToolTip::hideText();
    }
    update();
}

void PlotsView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Theme &theme = Theme::of(palette());
    painter.fillRect(rect(), theme.paper);
    paintFocusFrame(painter, *this, theme);
    const Canvas canvas(painter, theme);
    m_plots.paint(canvas, area());
    if (const std::optional<Plots::Moment> moment = current())
        canvas.box({moment->position - QPointF(7, 7), QSizeF(14, 14)}, 7, Canvas::stroke(theme.ink, 2));
}

void PlotsView::mouseMoveEvent(QMouseEvent *event)
{
    point(m_plots.pointAt(area(), event->position()));
}

void PlotsView::mouseReleaseEvent(QMouseEvent *event)
{
    m_current = m_plots.pointAt(area(), event->position());
    if (const std::optional<Plots::Moment> moment = current())
        emit opened(*moment);
}

void PlotsView::keyPressEvent(QKeyEvent *event)
{
    const int along = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    const int across = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
    const std::optional<Plots::Moment> moment = current();
    if (along || across)
        point(m_plots.neighbour(m_current, along, across));
    else if (moment && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit opened(*moment);
    else
        QWidget::keyPressEvent(event);
}
