/* The IDs and labels of what all collectors share. */
#include "miettes_collector.h"

const MtFinalQuestion mt_ask_visits = {TR("core", "In which order are the objects visited? If there are "
                                                  "several collections, give the last."),
                                       MT_FINAL_SET, .set = MT_VISITED};
const MtFinalQuestion mt_ask_freed = {TR("core", "Which objects are freed?"), MT_FINAL_SET,
                                      .set = MT_FREED_SET};
const MtFinalQuestion mt_ask_freed_in_order = {TR("core", "Which objects are freed, and in which order?"),
                                               MT_FINAL_SET, .set = MT_FREED_SET};
const MtFinalQuestion mt_ask_garbage = {TR("core", "Which objects, if any, are garbage at the end and not "
                                                   "freed?"),
                                        MT_FINAL_SET, .set = MT_GARBAGE};

MtName mt_state_name(const MtCollector *collector, MtState state)
{
    static const MtName names[MT_STATES] = {
        [MT_ABSENT] = {"absent", TR("core", "not allocated yet")},
        [MT_UNMARKED] = {"unmarked", TR("core", "unmarked")},
        [MT_QUEUED] = {"queued", TR("core", "queued")},
        [MT_MARKED] = {"marked", TR("core", "marked")},
        [MT_KEPT] = {"kept", TR("core", "kept")},
        [MT_RETAINED] = {"retained", TR("core", "retained")},
        [MT_FREED] = {"freed", TR("core", "freed")},
        [MT_CANDIDATE] = {"candidate", TR("core", "candidate (purple)")},
        [MT_ON_TRIAL] = {"on-trial", TR("core", "on trial (grey)")},
        [MT_CONDEMNED] = {"condemned", TR("core", "condemned (white)")},
    };
    MtName name = names[state];
    if (collector->styles[state].label)
        name.label = collector->styles[state].label;
    return name;
}

MtName mt_outcome_name(MtOutcome outcome)
{
    static const MtName names[] = {
        [MT_COMPLETED] = {"ok", TR("core", "completed")},
        [MT_OUT_OF_MEMORY] = {"out-of-memory", TR("core", "out of memory")},
        [MT_USE_AFTER_FREE] = {"use-after-free", TR("core", "use after free")},
        [MT_DOUBLE_FREE] = {"double-free", TR("core", "double free")},
        [MT_COLLECTOR_FAULT] = {"collector-fault", TR("core", "collector fault")},
    };
    return names[outcome];
}

MtName mt_phase_name(MtPhase phase)
{
    static const MtName names[MT_PHASES] = {
        [MT_PHASE_START] = {"start", TR("core", "start")},
        [MT_PHASE_PROGRAM] = {"program", TR("core", "program")},
        [MT_PHASE_COUNT] = {"count", TR("core", "counting")},
        [MT_PHASE_ROOTS] = {"roots", TR("core", "roots")},
        [MT_PHASE_MARK] = {"mark", TR("core", "mark")},
        [MT_PHASE_SWEEP] = {"sweep", TR("core", "sweep")},
        [MT_PHASE_PROMOTE] = {"promote", TR("core", "promote")},
        [MT_PHASE_FORWARD] = {"forward", TR("core", "addresses")},
        [MT_PHASE_UPDATE] = {"update", TR("core", "update")},
        [MT_PHASE_SLIDE] = {"slide", TR("core", "slide")},
        [MT_PHASE_COPY] = {"copy", TR("core", "copy")},
        [MT_PHASE_SUBTRACT] = {"subtract", TR("core", "subtract")},
        [MT_PHASE_RESTORE] = {"restore", TR("core", "restore")},
        [MT_PHASE_RECLAIM] = {"reclaim", TR("core", "reclaim")},
        [MT_PHASE_DONE] = {"done", TR("core", "done")},
    };
    return names[phase];
}

static const struct {
    MtName name;
    const char *meaning;
} costs[MT_COSTS] = {
    {{"collections", TR("core", "Collections")}, TR("core", "Completed collections")},
    {{"traced", TR("core", "Traced")},
     TR("core", "Visits to an object to mark, copy, relink or trial-delete it")},
    {{"swept", TR("core", "Swept")},
     TR("core", "Visits to an object by a sweep or a compaction pass, and zero-count entries examined")},
    {{"moved", TR("core", "Moved")}, TR("core", "Cells copied or slid")},
    {{"count_updates", TR("core", "Count updates")}, TR("core", "Increments and decrements")},
    {{"barrier_hits", TR("core", "Barrier hits")},
     TR("core", "Stores on which a write barrier remembered or shaded something")},
    {{"work", TR("core", "Work")},
     TR("core", "Traced, swept, moved, count updates and barrier hits, added up")},
    {{"longest_pause", TR("core", "Longest pause")}, TR("core", "The most work within one statement")},
    {{"peak_cells", TR("core", "Peak cells")},
     TR("core", "The most cells held at once by objects not freed")},
    {{"free_cells", TR("core", "Free cells")}, TR("core", "Cells that could be allocated at the end")},
    {{"largest_free_block", TR("core", "Largest free block")},
     TR("core", "The most that could be allocated in one piece at the end")},
    {{"garbage_cells", TR("core", "Garbage cells")}, TR("core", "Cells of the garbage left at the end")},
    {{"overhead_words", TR("core", "Overhead words")},
     TR("core", "Words that the collector adds to each object")},
    {{"locality", TR("core", "Locality")},
     TR("core", "The mean distance in cells from a reachable object to its targets, at the end")},
};

MtName mt_cost_name(MtCost cost)
{
    return costs[cost].name;
}

const char *mt_cost_meaning(MtCost cost)
{
    return costs[cost].meaning;
}
