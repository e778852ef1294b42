#pragma once

#include "document/session.h"
#include "painted_panel.h"
#include "render/memory_picture.h"
#include "transition.h"

/// Memory at a step, to zoom, pan and pick from.
class MemoryView : public PaintedPanel
{
    Q_OBJECT

public:
    explicit MemoryView(Session &session);

    void setRun(const Cursor *cursor);
    void present(const Viewpoint &viewpoint, bool animate);
    const MemoryPicture &picture() const { return m_picture.now(); }

signals:
    void picked(MtObject object);

protected:
    bool event(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *) override { look(0, 1); }
    void keyPressEvent(QKeyEvent *event) override;

private:
    void look(double start, double span);
    void zoomAbout(double fraction, double factor);
    double fractionAt(QPointF position) const;
    MtObject objectAt(QPointF position) const;

    Session &m_session;
    const Cursor *m_cursor = nullptr;
    Viewpoint m_viewpoint;
    Transition<MemoryPicture> m_picture;
    double m_start = 0, m_span = 1; // the part shown, as fractions of a space
    QPointF m_pressedAt;
    double m_startWhenPressed = 0;
};
