#pragma once

#include "cursor.h"

struct CostRow {
    const MtCollector *collector = nullptr;
    MtOutcome outcome = MT_COMPLETED;
    Costs costs{};
    std::optional<Failure> limit = {}; // one that the run met; it then has no outcome and no costs

    bool isWhole() const { return !limit && outcome == MT_COMPLETED; }
    MtName outcomeName() const;
};

/// One row for each collector, under the same options.
std::vector<CostRow> compareCollectors(const ProgramPtr &program, MtSettings options,
                                       const Progress &progress = {});
MtSettings withHeap(MtSettings settings, quint32 cells);
/// A cost as a person reads it.
QString costText(double cost, const Texts &texts);

/// What the plots show of one collector.
struct Course {
    struct AtHeapSize {
        quint32 cells;
        CostRow result;
    };

    const MtCollector *collector = nullptr;
    MtOutcome outcome = MT_COMPLETED;
    std::vector<MtSample> samples;
    std::vector<AtHeapSize> heapSizes;
};

/// All of them at the same heap sizes.
std::vector<Course> coursesOf(const ProgramPtr &program, const std::vector<MtSettings> &settings,
                              const Progress &progress = {});
