#pragma once

#include "window/shared/narration.h"
#include "window/shared/step_view.h"
#include "window/shared/transport.h"

/// Two runs of one scenario on the same positions and one timeline, aligned by statement.
class SideBySide : public QWidget
{
public:
    explicit SideBySide(Session &session);

    /// Two recordings on one map, or none.
    void setRuns(const std::vector<TimelinePtr> &pair);
    Player &player() { return m_player; }
    /// The side that last had the keyboard, or else the left.
    const StepView &view() const { return *m_sides[m_sides[1].view->isAncestorOf(focusWidget())].view; }
    void setPresenting(bool presenting);
    /// Goes to where both have finished that statement.
    void showStartOf(quint32 turn);
    void showEndOf(quint32 turn);
    void jumpByStatement(bool forwards);

private:
    struct Side {
        QLabel *title = nullptr;
        StepView *view = nullptr;
        Narration *narration = nullptr;
        std::unique_ptr<Cursor> cursor;
    };

    void showStep();
    quint32 turnAt(quint32 position) const;

    Session &m_session;
    Player m_player;
    Side m_sides[2];
    const MtTimeline *m_timelines[2] = {};
    QLabel *m_statement;
    MtObject m_selected = MT_NULL;
};
