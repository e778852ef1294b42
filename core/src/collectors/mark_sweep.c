/* Mark-sweep (McCarthy 1960): mark all that the roots reach, then free the rest.
 *
 * It never asks whether an object is garbage, only whether it is live. That is why a cycle gives it no
 * trouble: objects that point only at each other are never reached. Nothing moves, so no pointer changes,
 * and what is freed is left as holes between the survivors. */
#include "parts/fits.h"
#include "parts/marking.h"
#include "parts/sweeping.h"

static void collect(MtRun *run)
{
    mt_begin_collection(run, MT_WHOLE_HEAP);
    mt_queue_roots(run);
    mt_mark_all_queued(run);
    /* No reference leads to the garbage, so the only way to find it is to walk the whole heap. */
    mt_sweep(run, mt_objects_by_address(run));
    mt_end_collection(run, NULL);
}

/* A collection costs as much however little it frees, so it waits until the heap is full. */
static MtAddress allocate(MtRun *run, uint32_t size)
{
    return mt_fit_or_collect(run, size, mt_first_fit, collect);
}

const MtDescriptor mt_mark_sweep = {
    .about =
        {
            .name = {"mark-sweep", TR("core", "Full collection (mark-sweep)")},
            .options = MT_ALL(MtOption, &mt_order_option),
            .states = MT_TRACING_STATES,
            .idea = TR("core", "Start from the roots and mark every object that can be reached. Then sweep "
                               "the heap in address order: free what has no mark, and clear the marks of the "
                               "rest."),
            .cost = TR("core", "Marking visits each live object and each of its references once. The sweep "
                               "visits every object, live or dead, so the pause grows with the heap."),
            .strengths = TR("core", "It frees cycles, adds no work to a store, and needs one mark bit for "
                                    "each object and no count field. Objects never move."),
            .weaknesses = TR("core", "The program stops for the whole collection. Free memory is left in "
                                     "scattered holes (fragmentation), so a large object may not fit, and "
                                     "objects that are used together end up far apart (poor locality)."),
        },
    .lists = MT_ALL(MtList, &mt_queue, &mt_stack),
    .code = MT_ALL(MtLine, mt_roots_code, mt_marking_code, mt_sweeping_code),
    .rules = MT_ALL(MtStatedRule, mt_marking_rules, mt_sweeping_rules, mt_first_fit_rules),
    .questions = MT_ALL(MtFinalQuestion, &mt_ask_visits, &mt_ask_freed),
    .promises = MT_PROMISES({.kind = MT_KEEPS_THE_LIVE}, {.kind = MT_FREES_ALL_GARBAGE}),
    .allocate = allocate,
    .collect = collect,
};
