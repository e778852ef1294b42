/* Mark-sweep (McCarthy 1960): mark all that the roots reach, then free the rest. Nothing moves. */
#include "parts/marking.h"

void mt_mark_and_sweep(Run *run)
{
    mt_begin_collection(run);
    mt_queue_roots(run);
    mt_mark_all_queued(run);
    mt_sweep(run, mt_objects_by_address(run));
    mt_end_collection(run, &mt_collected);
}

const Collector mt_mark_sweep = {
    .about =
        {
            .name = {"mark-sweep", TR("core", "Full collection (mark-sweep)")},
            .traits = MT_TRACES,
            .options = BIT(MT_OPTION_HEAP) | BIT(MT_OPTION_ORDER),
            .states = TRACING_STATES,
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
    .placement = FIRST_FIT,
    .code = {mt_roots_code, mt_marking_code, mt_sweeping_code},
    .rules = {mt_tracing_rules, mt_sweeping_rules},
    .collect = mt_mark_and_sweep,
};
