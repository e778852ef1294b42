/* No collector: the program frees its own objects, and makes the mistakes that collectors prevent. */
#include "runtime/run.h"

static const Message freed = {
    STEP("free", MT_PHASE_PROGRAM, "free"),
    .question = TR("core", "Which object is freed next?"),
    .text = TR("core", "The program frees object {object}."),
    .instead = {{ACTIVE_IS_DANGLING, TR("core", "The program frees object {object}, and the references that "
                                                "still point at it now "
                                                "dangle.")}},
};
static const Message freed_null = {
    STEP("skip", MT_PHASE_PROGRAM, "null"),
    .text = TR("core", "Freeing null does nothing."),
};
static const Message freed_twice = {
    STEP("double-free", MT_PHASE_DONE, "twice"),
    .text = TR("core", "Double free: object {object} has already been freed. The run ends here."),
};
static const Message no_collector = {
    STEP("skip", MT_PHASE_PROGRAM, "collect"),
    .text = TR("core", "There is no collector: only “free” gives memory back."),
};

static void prepare(Run *run)
{
    run->timeline->info.may_dangle = true;
}

static void free_by_hand(Run *run, MtObject object)
{
    if (!object) {
        mt_narrate(run, &freed_null, MT_NULL, 0, 0);
    } else if (state_of(run, object) == MT_FREED) {
        mt_narrate(run, &freed_twice, object, 0, 0);
        mt_end_run(run, MT_DOUBLE_FREE);
    } else {
        mt_free_object(run, object);
        mt_narrate(run, &freed, object, 0, 0);
    }
}

static const CodeLine code[] = {
    {0, "allocate", .text = TR("core", "new: take the first block that fits")},
    {0, NULL, .text = TR("core", "free:")},
    {1, "null", .text = TR("core", "if null: do nothing")},
    {1, "twice", .text = TR("core", "if already freed: fail")},
    {1, "free", .text = TR("core", "otherwise: free it")},
    {0, "collect", .text = TR("core", "collect: do nothing")},
    {0},
};

static const Rule rules[] = {
    {IF_IT_FREES, .text = TR("core", "“free” frees one object, and does nothing with null. Freeing an object "
                                     "twice, or touching a field of a freed one, ends the run. Copying a "
                                     "reference to it does not.")},
    {ALWAYS, .text = TR("core", "Nothing is freed but by “free”.")},
    {0},
};

const Collector mt_manual = {
    .about =
        {
            .name = {"manual", TR("core", "Manual (no collector)")},
            .options = BIT(MT_OPTION_HEAP),
            .states = BIT(MT_UNMARKED) | BIT(MT_FREED),
            .idea = TR("core", "There is no collector. The program says “free” when it has finished with an "
                               "object, as in C."),
            .cost = TR("core", "Nothing is traced or counted. The programmer must know who last uses each "
                               "object."),
            .strengths = TR("core", "There are no pauses and no overhead, and memory comes back exactly when "
                                    "the program says."),
            .weaknesses = TR("core", "An object never freed is a leak. One freed too early leaves dangling "
                                     "references, which lead to a use after free or a double free. "
                                     "Collectors exist to prevent these mistakes."),
        },
    .placement = FIRST_FIT,
    .reclaims = NO_GARBAGE,
    .state_labels = {[MT_UNMARKED] = TR("core", "allocated")},
    .code = {code},
    .rules = {rules},
    .prepare = prepare,
    .no_collection = &no_collector,
    .free = free_by_hand,
};
