#pragma once

#include <QThreadPool>

#include <deque>
#include <functional>
#include <mutex>

/// A QThreadPool that hands work over, and back, under a standard mutex. ThreadSanitizer cannot see the locks
/// inside a ready-built Qt, and would take all that crosses them for a race.
class ThreadPool
{
public:
    ~ThreadPool() { waitForDone(); }

    void start(std::function<void()> work);
    void waitForDone();

private:
    std::function<void()> takeWork();

    std::mutex m_guard;
    std::deque<std::function<void()>> m_waiting;
    QThreadPool m_threads;
};
