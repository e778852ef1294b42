#pragma once

#include "controls.h"

#include <QFrame>
#include <QProgressBar>

using Wording = std::function<QString(const Texts &)>;

/// A message across the top of the window, which blocks nothing.
class Banner : public QFrame
{
public:
    explicit Banner(Session &session);

    /// With a button, if `offer` is given.
    void say(Wording message, Phrase offer = {}, std::function<void()> accept = nullptr);
    void report(const Failure &failure, Phrase offer = {}, std::function<void()> accept = nullptr);
    /// Tells one message from the next.
    int messageNumber() const { return m_messageNumber; }

private:
    void reword(const Texts &texts);

    Session &m_session;
    QLabel *m_text;
    QPushButton *m_button;
    Wording m_message;
    Phrase m_offer;
    std::function<void()> m_accept;
    int m_messageNumber = 0;
};

/// Progress and Cancel, shown while the task runs.
class TaskBar : public QWidget
{
public:
    TaskBar(Session &session, Task &task, const char *cancelId, Phrase activity);
};
