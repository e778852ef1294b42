#pragma once

#include "progress.h"
#include "thread_pool.h"

#include <QObject>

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

    Task();
    ~Task() override;

    /// Work that ends within `patienceMs` is finished before this returns, so nothing flickers.
    void start(Work work, Fail fail, int patienceMs = imperceptibleMs);
    void cancel();
    bool isRunning() const { return m_job != nullptr; }
    double fraction() const;

signals:
    void runningChanged(bool running);
    void someWorkEnded(QPrivateSignal);

private:
    struct Job;
    bool deliverWithin(int patienceMs);

    std::shared_ptr<Job> m_job;
    ThreadPool m_threads;
};
