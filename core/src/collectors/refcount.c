/* Reference counting (Collins 1960): an object is freed the moment that nothing points at it. */
#include "parts/counting.h"

static const Message nothing_to_collect = {
    STEP("skip", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "A collection does nothing here: counting frees an object only when its count falls "
                       "to 0."),
};

static void count_starting_heap(Run *run)
{
    mt_count_references(run, 1);
}

static void free_uncounted(Run *run)
{
    mt_free_uncounted(run, mt_free_at_zero);
}

static void count_new_fields(Run *run, MtObject object)
{
    mt_count_new_fields(run, object, mt_increment);
}

static void store(Run *run, MtSlot place, MtObject target)
{
    mt_counted_store(run, place, target, mt_increment, mt_free_at_zero);
}

const Collector mt_refcount = {
    .about =
        {
            .name = {"refcount", TR("core", "Reference counting")},
            .traits = MT_COUNTS,
            .options = BIT(MT_OPTION_HEAP),
            .states = COUNTING_STATES,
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
    .placement = FIRST_FIT,
    .reclaims = ACYCLIC_GARBAGE,
    .overhead_words = 1,
    .state_labels = {[MT_UNMARKED] = ALLOCATED},
    .code = {mt_counted_store_code, mt_release_code},
    .rules = {mt_counting_rules},
    .prepare = count_starting_heap,
    .begin = free_uncounted,
    .allocated = count_new_fields,
    .store = store,
    .no_collection = &nothing_to_collect,
};
