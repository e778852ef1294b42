#include "parallel.h"

#include <QMutex>
#include <QThreadPool>

void inParallel(size_t count, int mostThreads, const Progress &progress,
                const std::function<Worker()> &makeWorker)
{
    std::atomic<size_t> next{0};
    QMutex guard;
    std::optional<Failure> firstFailure;
    const auto work = [&] {
        const auto failure = attempt([&] {
            const Worker worker = makeWorker();
            for (size_t i = next++; i < count; i = next++) {
                const Progress part = progress.part(double(i) / double(count), double(i + 1) / double(count));
                part.report(0);
                worker(i, part);
            }
        });
        const QMutexLocker locker(&guard);
        if (failure && !firstFailure) {
            firstFailure = failure;
            next = count;
        }
    };

    QThreadPool helpers;
    for (int i = 1; i < std::min(mostThreads, QThread::idealThreadCount()) && size_t(i) < count; i++)
        helpers.start(work);
    work();
    helpers.waitForDone();
    if (firstFailure)
        throw Failure(*firstFailure);
}
