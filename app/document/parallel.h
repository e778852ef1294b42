#pragma once

#include "progress.h"

using Worker = std::function<void(size_t index, const Progress &part)>;

/// Does items 0 to `count` - 1 on up to `mostThreads` threads, and throws the first failure. Each thread
/// makes a worker of its own, and gives it items in rising order.
void inParallel(size_t count, int mostThreads, const Progress &progress,
                const std::function<Worker()> &makeWorker);
