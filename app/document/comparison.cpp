#include "comparison.h"

#include "allocator.h"
#include "parallel.h"

#include <cmath>

namespace
{

CostRow measure(const ProgramPtr &program, const MtSettings &settings, const Progress &progress)
{
    CostRow row{settings.collector};
    const MtProgress report = progress.forCore();
    MtProblem problem;
    const MtStatus status = mt_measure(program->handle(), &settings, coreAllocator(), &report, &row.outcome,
                                       row.costs.data(), &problem);
    if (status == MT_REJECTED)
        row.limit = attempt([&] { require(status, problem); });
    else
        require(status);
    return row;
}

std::vector<MtSample> samplesOf(const TimelinePtr &timeline, const Progress &progress)
{
    const Cursor cursor(timeline);
    const MtProgress report = progress.forCore();
    std::vector<MtSample> samples(MT_MAX_SAMPLES);
    size_t count = 0;
    require(mt_samples(cursor.handle(), &report, samples.data(), &count));
    samples.resize(count);
    return samples;
}

/// Two at a time, not one for each core: a timeline can take 2 GiB.
constexpr int mostRunsAtOnce = 2;

} // namespace

MtName CostRow::outcomeName() const
{
    return limit ? MtName{"limit", TR("core", "past a limit").source} : mt_outcome_name(outcome);
}

std::vector<CostRow> compareCollectors(const ProgramPtr &program, MtSettings options,
                                       const Progress &progress)
{
    std::vector<CostRow> rows(allCollectors().size());
    inParallel(rows.size(), mostRunsAtOnce, progress, [&] {
        return [&, settings = options](size_t i, const Progress &part) mutable {
            settings.collector = allCollectors()[i];
            rows[i] = measure(program, settings, part);
        };
    });
    if (std::all_of(rows.begin(), rows.end(), [](const CostRow &row) { return row.limit.has_value(); }))
        throw Failure(*rows.front().limit);
    return rows;
}

MtSettings withHeap(MtSettings settings, quint32 cells)
{
    mt_set_option(&settings, &mt_heap_option, cells);
    return settings;
}

QString costText(double cost, const Texts &texts)
{
    return texts.locale().toString(cost, 'f', cost == std::floor(cost) ? 0 : 1);
}

std::vector<Course> coursesOf(const ProgramPtr &program, const std::vector<MtSettings> &settings,
                              const Progress &progress)
{
    std::vector<Course> courses(settings.size());
    inParallel(courses.size(), mostRunsAtOnce, progress.part(0, 0.3), [&] {
        return [&](size_t i, const Progress &part) {
            const TimelinePtr run = Timeline::make(program, settings[i], part.part(0, 0.5));
            courses[i] = {settings[i].collector, run->info().outcome, samplesOf(run, part.part(0.5, 1)), {}};
        };
    });

    std::vector<MtSample> samples;
    for (const Course &course : courses)
        samples.insert(samples.end(), course.samples.begin(), course.samples.end());
    quint32 sizes[MT_HEAP_SIZES];
    mt_heap_sizes(program->handle(), samples.data(), samples.size(), sizes);

    std::vector<CostRow> results(courses.size() * MT_HEAP_SIZES);
    inParallel(results.size(), mostRunsAtOnce, progress.part(0.3, 1), [&] {
        return [&](size_t i, const Progress &part) {
            results[i] = measure(program, withHeap(settings[i / MT_HEAP_SIZES], sizes[i % MT_HEAP_SIZES]),
                                 part);
        };
    });
    for (size_t i = 0; i < results.size(); i++)
        courses[i / MT_HEAP_SIZES].heapSizes.push_back({sizes[i % MT_HEAP_SIZES], results[i]});
    return courses;
}
