#pragma once

#include <QWidget>

class GraphView;
class Player;
class Session;

/// One way to work on the prepared scenario. The menus act on whichever is in front.
class Tab : public QWidget
{
public:
    virtual GraphView *graph() const = 0;
    /// Gives the keyboard to where the work is done.
    virtual void takeFocus();
    /// Null for a tab with no timeline.
    virtual Player *player() { return nullptr; }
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
