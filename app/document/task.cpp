#include "task.h"

#include <future>

struct Task::Job {
    Progress progress;
    Fail fail;
    Finish finish;
    std::optional<Failure> failure;
    std::promise<void> end;
    std::future<void> ended = end.get_future();
};

Task::Task()
{
    connect(
        this, &Task::someWorkEnded, this, [this] { deliverWithin(0); }, Qt::QueuedConnection);
}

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
        job->end.set_value();
        emit someWorkEnded(QPrivateSignal());
    });
    if (!deliverWithin(patienceMs))
        emit runningChanged(true);
}

bool Task::deliverWithin(int patienceMs)
{
    if (!m_job || m_job->ended.wait_for(std::chrono::milliseconds(patienceMs)) != std::future_status::ready)
        return false;
    const std::shared_ptr<Job> job = std::exchange(m_job, nullptr);
    emit runningChanged(false);
    if (!job->failure)
        job->failure = attempt(std::exchange(job->finish, nullptr));
    if (job->failure)
        job->fail(*job->failure);
    return true;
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
