/* Reference counting (Collins 1960): an object is freed the moment that nothing points at it.
 *
 * It never looks at the roots or at the rest of the heap, so it never stops the program for long. For the
 * same reason it cannot see that a cycle is dead: each of its objects still has a reference, from another. */
#include "parts/counting.h"
#include "parts/fits.h"

static const MtMessage nothing_to_collect = {
    MT_STEP("skip", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "A collection does nothing here: counting frees an object only when its count falls "
                       "to 0."),
};

static void acquire(MtRun *run, MtObject object, MtSlot place)
{
    mt_narrate(run, &mt_count_rose, object, mt_increment(run, object), place);
}

/* A freed object's own references go with it, so one store can free a whole list. */
static void release(MtRun *run, MtObject object, MtSlot place)
{
    const uint32_t count = mt_decrement(run, object);
    mt_narrate(run, &mt_count_fell, object, count, place);
    if (count == 0)
        mt_free_and_release(run, object, &mt_count_is_zero, release);
}

static void free_uncounted(MtRun *run)
{
    mt_free_uncounted(run, release);
}

/* Its own count stays at 0 until the program stores it. */
static void count_new_fields(MtRun *run, MtObject object)
{
    mt_narrate_allocation(run, object);
    mt_acquire_targets(run, object, acquire);
}

/* Every store pays, even one in a local variable. */
static void store(MtRun *run, MtSlot place, MtObject target)
{
    mt_counted_store(run, place, target, acquire, release);
}

static const MtLine store_code[] = {
    {0, "store", .text = TR("core", "on a store:")},
    {1, "increment", .text = TR("core", "add 1 to the new target's count")},
    {1, NULL, .text = TR("core", "release the old target")},
    {0},
};

const MtDescriptor mt_refcount = {
    .about =
        {
            .name = {"refcount", TR("core", "Reference counting")},
            .states = MT_COUNTING_STATES,
            .styles = {[MT_UNMARKED] = {.label = MT_ALLOCATED}},
            .idea = TR("core", "Each object counts the references to it. A store adds 1 to the count of its "
                               "new target and takes 1 from the old one. At 0 the object is freed, and its "
                               "own targets lose a reference in turn."),
            .cost = TR("core", "Up to two count updates for every store, even in a stack variable (a root), "
                               "and a word in each object."),
            .strengths = TR("core", "Memory comes back promptly, and the work is spread over the program "
                                    "with no long pause, unless one large structure dies at once."),
            .weaknesses = TR("core", "The objects of a cycle keep each other's counts above 0, so they leak, "
                                     "with all that they point at. Counting stack variables is most of the "
                                     "cost."),
        },
    .attributes = MT_ALL(MtAttribute, &mt_count),
    .code = MT_ALL(MtLine, store_code, mt_release_code),
    .rules = MT_ALL(MtStatedRule, mt_counting_rules, mt_first_fit_rules),
    .questions = MT_ALL(MtFinalQuestion, &mt_ask_freed_in_order, &mt_ask_garbage, &mt_ask_counts),
    .promises = MT_PROMISES({.kind = MT_KEEPS_THE_LIVE}, {.kind = MT_FREES_AT_ZERO},
                            {MT_COUNTS_REFERENCES, .attribute = &mt_count}),
    .no_collection = &nothing_to_collect,
    .overhead_words = 1,
    .prepare = mt_count_roots_and_fields,
    .allocate = mt_first_fit,
    .begin = free_uncounted,
    .allocated = count_new_fields,
    .store = store,
};
