#include "memory_view.h"

#include "controls.h"

#include <QKeyEvent>
#include <QToolTip>

MemoryView::MemoryView(Session &session)
    : PaintedPanel([this](double) { return m_cursor ? MemoryPicture::heightFor(m_cursor->timeline()) : 0; },
                   [this](const Canvas &canvas, const QRectF &area) {
                       if (m_cursor)
                           picture().paint(canvas, area, m_picture.before(), m_picture.fraction());
                   }),
      m_session(session), m_picture(this, [this] {
          return m_cursor ? MemoryPicture::take(*m_cursor, m_session.texts(), m_viewpoint,
                                                {m_start, m_start + m_span})
                          : MemoryPicture();
      })
{
    Controls(session).named(this, "memory", TR("window", "Memory"));
    setFocusPolicy(Qt::TabFocus);
}

void MemoryView::setRun(const Cursor *cursor)
{
    m_cursor = cursor;
    m_viewpoint = {};
    look(0, 1);
    refresh();
}

void MemoryView::present(const Viewpoint &viewpoint, bool animate)
{
    m_viewpoint = viewpoint;
    m_picture.invalidate(animate && m_cursor && m_cursor->program().info().objects <= MT_MAX_MAPPED_NODES);
}

void MemoryView::look(double start, double span)
{
    m_span = span;
    m_start = std::clamp(start, 0.0, 1 - span);
    m_picture.invalidate();
}

void MemoryView::zoomAbout(double fraction, double factor)
{
    constexpr double fewestCells = 8;
    const double cells = m_cursor ? std::max<double>(fewestCells, m_cursor->timeline().info().spaces[0].size)
                                  : fewestCells;
    const double span = std::clamp(m_span / factor, fewestCells / cells, 1.0);
    look(m_start + fraction * (m_span - span), span);
}

double MemoryView::fractionAt(QPointF position) const
{
    const QRectF bar = picture().barRect(area(), 0);
    return (toPicture(position).x() - bar.left()) / bar.width();
}

MtObject MemoryView::objectAt(QPointF position) const
{
    for (size_t i = 0; i < picture().bars.size(); i++) {
        const MtRange shown = picture().bars[i].shown;
        if (picture().barRect(area(), i).contains(toPicture(position)))
            return mt_object_at(m_cursor->handle(), shown.start + quint32(fractionAt(position) * shown.size));
    }
    return MT_NULL;
}

bool MemoryView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return PaintedPanel::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Texts &texts = m_session.texts();
    QString text = texts(TR("window", "Scroll to zoom, drag to pan, and double-click to see it all."));
    if (const MtObject object = objectAt(help->pos())) {
        const MtObjectInfo info = m_cursor->object(object);
        text = texts(TR("window", "Object {name}: address {address}, size {size}"),
                     {{"name", m_cursor->program().name(object)},
                      {"address", QString::number(info.address)},
                      {"size", QString::number(info.size)}});
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void MemoryView::wheelEvent(QWheelEvent *event)
{
    zoomAbout(std::clamp(fractionAt(event->position()), 0.0, 1.0), std::pow(1.004, event->angleDelta().y()));
}

void MemoryView::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->position();
    m_startWhenPressed = m_start;
}

void MemoryView::mouseMoveEvent(QMouseEvent *event)
{
    look(m_startWhenPressed - m_span * (fractionAt(event->position()) - fractionAt(m_pressedAt)), m_span);
}

void MemoryView::mouseReleaseEvent(QMouseEvent *event)
{
    if ((event->position() - m_pressedAt).manhattanLength() < 4)
        emit picked(objectAt(event->position()));
}

void MemoryView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        zoomAbout(0.5, event->key() == Qt::Key_Up ? 2 : 0.5);
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        look(m_start + (event->key() == Qt::Key_Left ? -m_span : m_span) / 4, m_span);
    else
        PaintedPanel::keyPressEvent(event);
}
