#pragma once

#include "progress.h"

#include <QObject>
#include <QThreadPool>

/// Does one piece of work at a time off the GUI thread. Starting another cancels the one before.
class Task : public QObject
{
    Q_OBJECT

public:
    using Finish = std::function<void()>;
    /// Runs on another thread, and returns what to do with its result on this one.
    using Work = std::function<Finish(const Progress &)>;
    using Fail = std::function<void(const Failure &)>;

    static constexpr int imperceptibleMs = 60;

    ~Task() override;

    /// Work that ends within `patienceMs` is finished before this returns, so nothing flickers.
    void start(Work work, Fail fail, int patienceMs = imperceptibleMs);
    void cancel();
    bool isRunning() const { return m_job != nullptr; }
    double fraction() const;

signals:
    void runningChanged(bool running);

private:
    struct Job;
    void deliver(const std::shared_ptr<Job> &job);

    std::shared_ptr<Job> m_job;
    QThreadPool m_threads;
};
