#include "task.h"

#include <QSemaphore>

struct Task::Job {
    Progress progress;
    Fail fail;
    Finish finish;
    std::optional<Failure> failure;
    QSemaphore ended;
};

Task::~Task()
{
    if (m_job)
        m_job->progress.cancel();
    m_threads.waitForDone();
}

void Task::start(Work work, Fail fail, int patienceMs)
{
    cancel();
    const auto job = m_job = std::make_shared<Job>();
    job->fail = std::move(fail);
    m_threads.start([this, job, work = std::move(work)] {
        job->failure = attempt([&] { job->finish = work(job->progress); });
        job->ended.release();
        QMetaObject::invokeMethod(
            this, [this, job] { deliver(job); }, Qt::QueuedConnection);
    });
    if (job->ended.tryAcquire(1, patienceMs))
        deliver(job);
    else
        emit runningChanged(true);
}

void Task::deliver(const std::shared_ptr<Job> &job)
{
    if (job != m_job)
        return;
    m_job = nullptr;
    emit runningChanged(false);
    if (!job->failure)
        job->failure = attempt(std::exchange(job->finish, nullptr));
    if (job->failure)
        job->fail(*job->failure);
}

void Task::cancel()
{
    if (!m_job)
        return;
    std::exchange(m_job, nullptr)->progress.cancel();
    emit runningChanged(false);
}

double Task::fraction() const
{
    return m_job ? m_job->progress.fraction() : 0;
}
