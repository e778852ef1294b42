#pragma once

#include "document/session.h"

#include <QSlider>

/// A slider whose groove names the phases of the run.
class PhaseSlider : public QSlider
{
public:
    explicit PhaseSlider(Session &session);

    /// With none, the groove is plain.
    void setRecording(TimelinePtr timeline);
    QSize sizeHint() const override { return {300, 38}; }
    QSize minimumSizeHint() const override { return {120, 38}; }

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override { m_stretches.clear(); }
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    struct Stretch {
        MtPhase phase;
        double left, right;
    };

    double xOf(double step) const;
    void findStretches();

    Session &m_session;
    TimelinePtr m_timeline;
    std::vector<Stretch> m_stretches;
};
