#include "parallel.h"

#include "thread_pool.h"

void inParallel(size_t count, int mostThreads, const Progress &progress,
                const std::function<Worker()> &makeWorker)
{
    std::atomic<size_t> next{0};
    const auto takeItem = [&] { return next.fetch_add(1, std::memory_order_relaxed); };
    std::mutex guard;
    std::optional<Failure> firstFailure;
    const auto work = [&] {
        const auto failure = attempt([&] {
            const Worker worker = makeWorker();
            for (size_t i = takeItem(); i < count; i = takeItem()) {
                const Progress part = progress.part(double(i) / double(count), double(i + 1) / double(count));
                part.report(0);
                worker(i, part);
            }
        });
        if (!failure)
            return;
        const std::lock_guard locker(guard);
        if (!firstFailure) {
            firstFailure = failure;
            next = count;
        }
    };

    ThreadPool helpers;
    for (int i = 1; i < std::min(mostThreads, QThread::idealThreadCount()) && size_t(i) < count; i++)
        helpers.start(work);
    work();
    helpers.waitForDone();
    if (firstFailure)
        throw Failure(*firstFailure);
}
