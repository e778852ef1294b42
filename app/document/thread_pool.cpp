#include "thread_pool.h"

void ThreadPool::start(std::function<void()> work)
{
    const std::lock_guard handingOver(m_guard);
    m_waiting.push_back(std::move(work));
    m_threads.start([this] {
        takeWork()();
        const std::lock_guard handingBack(m_guard);
    });
}

std::function<void()> ThreadPool::takeWork()
{
    const std::lock_guard takingOver(m_guard);
    std::function<void()> work = std::move(m_waiting.front());
    m_waiting.pop_front();
    return work;
}

void ThreadPool::waitForDone()
{
    m_threads.waitForDone();
    const std::lock_guard takingBack(m_guard);
}
