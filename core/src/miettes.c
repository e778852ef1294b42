/* Where the folders meet: the built-in collectors are handed to the language, and the checker to the runtime.
 */
#include "check/checker.h"
#include "collectors/list.h"

#include <string.h>

size_t mt_collector_count(void)
{
    size_t count = 0;
    while (mt_collectors[count])
        count++;
    return count;
}

const MtCollector *mt_collector(size_t index)
{
    return index < mt_collector_count() ? mt_collectors[index] : NULL;
}

MtStatus mt_choose_collector(MtSettings *settings, const char *id, MtProblem *problem)
{
    MtProblem unwanted;
    problem = memset(problem ? problem : &unwanted, 0, sizeof *problem);
    return mt_read_collector(mt_collectors, mt_string(id), settings, problem) ? MT_OK : MT_REJECTED;
}

MtStatus mt_choose_option(MtSettings *settings, const char *id, const char *value, MtProblem *problem)
{
    const MtCollector *const own[] = {settings->collector, NULL};
    MtProblem unwanted = {0};
    const MtOption *option = mt_read_option(own, mt_string(id), &unwanted);
    problem = memset(problem ? problem : &unwanted, 0, sizeof *problem);
    if (!option)
        option = mt_read_option(mt_collectors, mt_string(id), problem);
    return option && mt_read_option_value(option, mt_string(value), settings, problem) ? MT_OK : MT_REJECTED;
}

MtStatus mt_parse(const char *text, size_t length, const MtAllocator *allocator, const MtProgress *progress,
                  MtProgram **program, MtProblem *problem)
{
    return mt_parse_among(mt_collectors, (MtString){text, length}, allocator, progress, program, problem);
}

/* The built-in collectors are checked by the tests, and so need not pay for it in every run. */
static const Watcher *watcher_for(const MtSettings *overrides)
{
    bool is_built_in = !overrides || !overrides->collector;
    for (Catalogue collector = mt_collectors; *collector && !is_built_in; collector++)
        is_built_in = *collector == overrides->collector;
    return !is_built_in || (overrides && overrides->checked) ? &mt_checker : NULL;
}

MtStatus mt_run(const MtProgram *program, const MtSettings *overrides, const MtAllocator *allocator,
                const MtProgress *progress, MtTimeline **timeline, MtProblem *problem)
{
    const RunRequest request = {program, overrides, watcher_for(overrides), true, timeline};
    return mt_record(request, allocator, progress, problem);
}

MtStatus mt_measure(const MtProgram *program, const MtSettings *overrides, const MtAllocator *allocator,
                    const MtProgress *progress, MtOutcome *outcome, double costs[MT_COSTS],
                    MtProblem *problem)
{
    MtTimeline *timeline;
    MtCursor *cursor = NULL;
    const Watcher *watcher = watcher_for(overrides);
    /* The checker reads the journal. */
    const RunRequest request = {program, overrides, watcher, .keeps_history = watcher != NULL, &timeline};
    MtStatus status = mt_record(request, allocator, progress, problem);
    if (status == MT_OK) {
        *outcome = timeline->info.outcome;
        status = mt_cursor_new(timeline, allocator, &cursor);
    }
    if (status == MT_OK)
        status = mt_costs(cursor, costs);
    mt_cursor_free(cursor);
    mt_timeline_free(timeline);
    return status;
}
