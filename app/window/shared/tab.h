#pragma once

#include <QWidget>

class GraphView;
class Player;
class Session;
class StepView;

/// One way to work on the prepared scenario. The menus act on whichever is in front.
class Tab : public QWidget
{
public:
    /// The picture that zooming and exporting act on.
    virtual const StepView &view() const = 0;
    GraphView *graph() const;
    /// Gives the keyboard to where the work is done.
    virtual void takeFocus();
    /// Null for a tab with no timeline.
    virtual Player *player() { return nullptr; }
    /// Large enough for the back of a lecture room.
    virtual void setPresenting(bool /*presenting*/) {}
    virtual void jumpByPhase(bool /*forwards*/) {}
    virtual void jumpByStatement(bool /*forwards*/) {}
};

/// A tab that costs nothing while it is hidden: it catches up with the session when it is next shown.
class LazyTab : public Tab
{
protected:
    explicit LazyTab(Session &session);

    void showEvent(QShowEvent *) override;
    void outdate();
    /// Lets go of the old run, which can be large.
    virtual void forget() = 0;
    virtual void catchUp() = 0;

private:
    bool m_outdated = true;
};
