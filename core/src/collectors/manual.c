/* No collector: the program frees its own objects, and makes the mistakes that collectors prevent.
 *
 * It promises nothing. It cannot know whether an object is still in use when it is freed, nor that one which
 * is never freed has become garbage. */
#include "parts/fits.h"

static const MtMessage freed = {
    MT_STEP("free", MT_PHASE_PROGRAM, "free"),
    .question = TR("core", "Which object is freed next?"),
    .text = TR("core", "The program frees object {object}."),
    .instead = {{MT_ACTIVE_IS_DANGLING, TR("core", "The program frees object {object}, and the references "
                                                   "that "
                                                   "still point at it now "
                                                   "dangle.")}},
};
static const MtMessage freed_null = {
    MT_STEP("skip", MT_PHASE_PROGRAM, "null"),
    .text = TR("core", "Freeing null does nothing."),
};
static const MtMessage freed_twice = {
    MT_STEP("double-free", MT_PHASE_DONE, "twice"),
    .text = TR("core", "Double free: object {object} has already been freed. The run ends here."),
};
static const MtMessage no_collector = {
    MT_STEP("skip", MT_PHASE_PROGRAM, "collect"),
    .text = TR("core", "There is no collector: only “free” gives memory back."),
};

/* The references to the object are left as they are, and so dangle. A real allocator might not notice a
 * second `free`, and would later hand the same block to two objects. */
static void free_by_hand(MtRun *run, MtObject object)
{
    if (!object) {
        mt_narrate(run, &freed_null, MT_NULL, 0, 0);
    } else if (mt_state(run, object) == MT_FREED) {
        mt_narrate(run, &freed_twice, object, 0, 0);
        mt_stop(run, MT_DOUBLE_FREE);
    } else {
        mt_free_object(run, object);
        mt_narrate(run, &freed, object, 0, 0);
    }
}

static const MtLine code[] = {
    {0, "allocate", .text = TR("core", "new: take the first block that fits")},
    {0, NULL, .text = TR("core", "free:")},
    {1, "null", .text = TR("core", "if null: do nothing")},
    {1, "twice", .text = TR("core", "if already freed: fail")},
    {1, "free", .text = TR("core", "otherwise: free it")},
    {0, "collect", .text = TR("core", "collect: do nothing")},
    {0},
};

static const MtStatedRule rules[] = {
    {MT_IF_IT_FREES, .text = TR("core", "“free” frees one object, and does nothing with null. Freeing an "
                                        "object "
                                        "twice, or touching a field of a freed one, ends the run. Copying a "
                                        "reference to it does not.")},
    {MT_ALWAYS, .text = TR("core", "Nothing is freed but by “free”.")},
    {0},
};

const MtDescriptor mt_manual = {
    .about =
        {
            .name = {"manual", TR("core", "Manual (no collector)")},
            .states = MT_BIT(MT_UNMARKED) | MT_BIT(MT_FREED),
            .styles = {[MT_UNMARKED] = {.label = TR("core", "allocated")}},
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
    .code = MT_ALL(MtLine, code),
    .rules = MT_ALL(MtStatedRule, rules, mt_first_fit_rules),
    .questions = MT_ALL(MtFinalQuestion, &mt_ask_freed_in_order, &mt_ask_garbage),
    .no_collection = &no_collector,
    .allocate = mt_first_fit,
    .free = free_by_hand,
};
