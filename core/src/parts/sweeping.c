#include "sweeping.h"

static const MtMessage kept = {
    MT_STEP("sweep", MT_PHASE_SWEEP, "keep"),
    .flags = MT_ASKS_FATE,
    .text = TR("core", "Object {object} is marked, so the sweep keeps it and clears its mark."),
    .instead = {{MT_ACTIVE_IS_GARBAGE, TR("core", "Object {object} is marked, so the sweep keeps it, "
                                                  "although "
                                                  "no root reaches it.")}},
};
static const MtMessage freed = {
    MT_STEP("sweep", MT_PHASE_SWEEP, "free"),
    .flags = MT_ASKS_FATE,
    .text = TR("core", "Object {object} was never marked, so it is garbage and the sweep frees it."),
    .instead = {{MT_ACTIVE_IS_DANGLING, TR("core", "Error: object {object} is still reachable, but it was "
                                                   "never "
                                                   "marked, so the sweep "
                                                   "frees it. A live object is lost.")}},
};

void mt_sweep(MtRun *run, const MtNumbers *objects)
{
    for (MT_EACH(object, objects)) {
        const bool is_marked = mt_state(run, object) == MT_MARKED;
        /* A mark left set would make the next collection take the object for visited, and miss its targets.
         */
        if (is_marked)
            mt_keep(run, object);
        else
            mt_free_object(run, object);
        mt_charge(run, MT_COST_SWEPT, 1);
        mt_narrate(run, is_marked ? &kept : &freed, object, 0, 0);
    }
}

const MtLine mt_sweeping_code[] = {
    {1, NULL, .text = TR("core", "for each object, by address:")},
    {2, "keep", .text = TR("core", "if marked: clear its mark")},
    {2, "free", .text = TR("core", "otherwise: free it")},
    {1, "done", .text = TR("core", "resume the program")},
    {0},
};

const MtStatedRule mt_sweeping_rules[] = {
    {MT_ALWAYS, .text = TR("core", "A collection frees the objects that it has not visited, in order of "
                                   "address.")},
    {0},
};
