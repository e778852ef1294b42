#pragma once

#include "texts.h"

struct StepRange {
    /// "N", "A-B", "last" or "all". Throws if it is none of them, or goes past `lastStep`.
    static StepRange read(const QString &typed, quint32 lastStep, const Texts &texts);

    size_t count() const { return size_t(last) - first + 1; }

    quint32 first = 0, last = 0;
};
