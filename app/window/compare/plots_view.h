#pragma once

#include "document/session.h"
#include "render/plots.h"

#include <QWidget>

class PlotsView : public QWidget
{
    Q_OBJECT

public:
    explicit PlotsView(Session &session);

    void setCourses(std::vector<Course> courses);
    const std::vector<Course> &courses() const { return m_courses; }
    /// Where the keyboard or the mouse is.
    std::optional<Plots::Moment> current() const;

signals:
    void opened(const Plots::Moment &moment);

protected:
    void paintEvent(QPaintEvent *) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF area() const { return QRectF(rect()).adjusted(6, 4, -6, 0); }
    void point(std::optional<Plots::Point> at);

    Session &m_session;
    std::vector<Course> m_courses;
    Plots m_plots;
    std::optional<Plots::Point> m_current;
};
