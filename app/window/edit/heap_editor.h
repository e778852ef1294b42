#pragma once

#include "window/shared/graph_view.h"

class QMenu;

/// The starting heap, to edit by mouse or by its menu. It changes nothing itself: each gesture becomes a
/// change of the text, and comes back as a new run.
class HeapEditor : public GraphView
{
    Q_OBJECT

public:
    explicit HeapEditor(Session &session);

    void setRun(const Cursor *cursor, std::shared_ptr<Stage> stage) override;
    /// At a position in the view, or else wherever there is room.
    void add(MtGestureKind kind, std::optional<QPointF> position = {});
    /// Where to drag from to give a node a new reference.
    static QPointF handleOf(const NodeView &view);

signals:
    void gestured(const std::vector<MtGesture> &gestures);

protected:
    void paintOverlay(const Canvas &canvas) override;
    void nodeMoved() override { send({}, true); }
    bool canSelect(const NodeView &) const override { return true; }

    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// It owns its strings, because the picture that they come from does not outlast it.
    struct Gesture {
        MtGestureKind kind;
        QString name, other;
        quint32 number = 0;
        QPointF position = {};
    };

    /// A reference being dragged.
    struct Pull {
        QString name;
        quint32 field;
        bool isNew;
        QPointF from, pressedAt, to;
    };

    void send(std::vector<Gesture> gestures, bool pinningAll = false);
    std::optional<Pull> pullAt(QPointF point) const;
    Pull pullOf(MtSlot slot, QPointF from, QPointF point) const;
    QPointF freeSpot() const;
    void rename(const QString &name);
    void setSize(const QStringList &names, quint32 size);
    void fillMenu(QMenu &menu, const NodeView &view);
    void addTargets(QMenu *menu, const QString &name, quint32 field);

    Session &m_session;
    std::optional<Pull> m_pull;
    bool m_isOwnChange = false;
};
