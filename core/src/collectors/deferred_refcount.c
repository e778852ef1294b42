/* Deferred reference counting (Deutsch and Bobrow 1976): references from roots are not counted.
 *
 * Most stores are in local variables, so this saves most of the work. The price is that a count of zero no
 * longer proves anything, and freeing must wait for a collection.
 *
 * The invariant: the zero-count table holds exactly the objects whose count is zero. Only a root can be
 * keeping one of them alive, so a look at the roots settles which are garbage. */
#include "parts/counting.h"
#include "parts/fits.h"

static const MtList zero_counts = {.name = {"zero_counts", TR("core", "Zero-count table")}};

static const MtMessage born_waiting = {
    MT_STEP("allocate", MT_PHASE_PROGRAM, "allocate"),
    .flags = MT_ASKS_ADDRESS,
    .a = MT_AN_ADDRESS,
    .text = TR("core", "Object {object} is allocated at address {a}. Its count is 0, so it waits in the "
                       "zero-count table."),
};
static const MtMessage root_stored = {
    MT_STEP("store", MT_PHASE_PROGRAM, "root"),
    .a = MT_AN_OBJECT,
    .b = MT_A_PLACE,
    .text = TR("core", "{place} now points at object {other}; roots are not counted, so no count changes."),
};
static const MtMessage root_cleared = {
    MT_STEP("store", MT_PHASE_PROGRAM, "root"),
    .b = MT_A_PLACE,
    .text = TR("core", "{place} is now null; roots are not counted, so no count changes."),
};
static const MtMessage waits = {
    MT_STEP("decrement", MT_PHASE_COUNT, "wait"),
    .alters = &mt_count,
    .a = MT_A_NUMBER,
    .b = MT_A_PLACE,
    .text = TR("core", "Object {object} loses the reference from {place} and its count falls to 0. A root "
                       "may hold it, so it waits in the table."),
};
static const MtMessage roots_scanned = {
    MT_STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = MT_PLURAL_BY_LIST,
    .text = TRN("core", "The roots are scanned: they hold object(s) {list}, which must stay whatever the "
                        "count."),
};
static const MtMessage no_roots = {
    MT_STEP("roots", MT_PHASE_ROOTS, "roots"),
    .text = TR("core", "The roots are scanned: they hold no object."),
};
static const MtMessage entry_held = {
    MT_STEP("sweep", MT_PHASE_COUNT, "keep"),
    .flags = MT_ASKS_FATE,
    .text = TR("core", "Object {object} has a count of 0, but a root holds it, so it stays in the table."),
};
static const MtMessage entry_freed = {
    MT_STEP("sweep", MT_PHASE_COUNT, "sweep"),
    .flags = MT_ASKS_FATE,
    .text = TR("core", "Object {object} has a count of 0 and no root holds it, so it is freed."),
};
static const MtMessage collected = {
    MT_STEP("done", MT_PHASE_DONE, "done"),
    .flags = MT_PLURAL_BY_A,
    .a = MT_A_TOTAL,
    .b = MT_A_TOTAL,
    .text = TRN("core", "The collection is over: it freed %n object(s) and left {b} in the heap."),
    .instead = {{MT_ANY_GARBAGE, TR("core", "The collection is over (objects freed: {a}). A cycle keeps "
                                            "these "
                                            "counts above 0, "
                                            "so they leak: {garbage}.")}},
};

/* ---- Keeping the invariant */

static void count_starting_heap(MtRun *run)
{
    mt_count_fields(run);
    for (MtObject object = 1; object <= mt_newest(run); object++)
        if (mt_get(run, &mt_count, object) == 0)
            mt_append(run, &zero_counts, object);
}

static void acquire(MtRun *run, MtObject object, MtSlot field)
{
    if (mt_is_linked(run, &zero_counts, object))
        mt_unlink(run, &zero_counts, object);
    mt_narrate(run, &mt_count_rose, object, mt_increment(run, object), field);
}

static void release_and_wait(MtRun *run, MtObject object, MtSlot field)
{
    const uint32_t count = mt_decrement(run, object);
    if (count == 0)
        mt_append(run, &zero_counts, object);
    mt_narrate(run, count == 0 ? &waits : &mt_count_fell, object, count, field);
}

/* An object that only ever sits in a root would otherwise never come to anyone's notice. */
static void enter_new_object(MtRun *run, MtObject object)
{
    mt_append(run, &zero_counts, object);
    mt_narrate(run, &born_waiting, object, mt_address(run, object), 0);
    mt_acquire_targets(run, object, acquire);
}

static void store(MtRun *run, MtSlot place, MtObject target)
{
    const bool is_root = place < mt_end_of_fields(run, MT_NULL);
    if (is_root) {
        mt_write(run, place, target);
        mt_narrate(run, target ? &root_stored : &root_cleared, MT_NULL, target, place);
    } else {
        mt_counted_store(run, place, target, acquire, release_and_wait);
    }
}

/* ---- Collecting */

static bool is_held(MtRun *run, MtObject object)
{
    return mt_state(run, object) == MT_KEPT;
}

/* Only the roots' own targets: whatever lies beyond them is in a field, and so is counted. */
static void scan_roots(MtRun *run)
{
    const MtMessage *message = &no_roots;
    for (MT_EACH_ROOT(root, run)) {
        const MtObject object = mt_follow(run, root);
        if (object && !is_held(run, object)) {
            mt_keep(run, object);
            mt_mention(run, object);
            message = &roots_scanned;
        }
    }
    mt_narrate(run, message, MT_NULL, 0, 0);
}

/* While the roots are known, zero means garbage again for all that they do not hold. */
static void release_or_free(MtRun *run, MtObject object, MtSlot field)
{
    if (is_held(run, object)) {
        release_and_wait(run, object, field);
        return;
    }
    const uint32_t count = mt_decrement(run, object);
    mt_narrate(run, &mt_count_fell, object, count, field);
    if (count == 0)
        mt_free_and_release(run, object, &mt_count_is_zero, release_or_free);
}

/* A copy, because the table changes as its entries are dealt with. */
static const MtNumbers *entries_by_address(MtRun *run)
{
    MtNumbers *entries = mt_workspace(run, &zero_counts, sizeof *entries);
    entries->count = 0;
    for (MtObject entry = mt_first_in(run, &zero_counts); entry; entry = mt_next_in(run, &zero_counts, entry))
        mt_push(run, entries, entry);
    mt_sort_by_address(run, entries);
    return entries;
}

static void collect(MtRun *run)
{
    mt_begin_collection(run, MT_WHOLE_HEAP);
    scan_roots(run);
    const MtNumbers *entries = entries_by_address(run);
    for (MT_EACH(entry, entries)) {
        mt_charge(run, MT_COST_SWEPT, 1);
        if (is_held(run, entry)) {
            mt_narrate(run, &entry_held, entry, 0, 0);
        } else {
            mt_unlink(run, &zero_counts, entry);
            mt_free_and_release(run, entry, &entry_freed, release_or_free);
        }
    }
    mt_end_collection(run, &collected);
}

static MtAddress allocate(MtRun *run, uint32_t size)
{
    return mt_fit_or_collect(run, size, mt_first_fit, collect);
}

static const MtLine code[] = {
    {0, "root", .text = TR("core", "on a store in a root: do nothing")},
    {0, "store", .text = TR("core", "on a store in a field:")},
    {1, "increment", .text = TR("core", "add 1 to the new target's count")},
    {1, "decrement", .text = TR("core", "take 1 from the old target's count")},
    {1, "wait", .text = TR("core", "at 0: put it in the table")},
    {0, NULL, .text = TR("core", "collect:")},
    {1, "roots", .text = TR("core", "note what the roots hold")},
    {1, NULL, .text = TR("core", "for each entry, by address:")},
    {2, "keep", .text = TR("core", "if a root holds it: leave it")},
    {2, "sweep", .text = TR("core", "otherwise: free it")},
    {3, "free", .text = TR("core", "and each unheld target that falls to 0")},
    {1, "done", .text = TR("core", "resume the program")},
    {0},
};

static const MtStatedRule rules[] = {
    {MT_ALWAYS, .text = TR("core", "A count is the number of fields that point at the object. Roots are not "
                                   "counted, and a store frees nothing.")},
    {MT_ALWAYS, .text = TR("core", "A collection takes the objects whose count is 0 when it starts, in order "
                                   "of "
                                   "address, and frees those that no root points at.")},
    {MT_ALWAYS,
     .text = TR("core", "Each target of a freed object loses 1, in field order. One that reaches 0 "
                        "with no root pointing at it is freed at once, and dealt with whole before "
                        "the next field.")},
    {0},
};

const MtDescriptor mt_deferred_refcount = {
    .about =
        {
            .name = {"deferred-refcount", TR("core", "Deferred counting")},
            .states = MT_COUNTING_STATES | MT_BIT(MT_KEPT),
            .styles = {[MT_UNMARKED] = {.label = MT_ALLOCATED},
                       [MT_KEPT] = {.label = TR("core", "held by a root")}},
            .idea = TR("core", "Count only the references from fields. A count of 0 then proves nothing, so "
                               "such objects wait in the zero-count table. A collection scans the roots and "
                               "frees the entries that none of them holds."),
            .cost = TR("core", "A store in a root is free. A collection scans the roots and the table."),
            .strengths = TR("core", "Most stores are in stack variables, so most count updates disappear."),
            .weaknesses = TR("core", "Memory no longer comes back at once, there are short pauses, and "
                                     "cycles still leak."),
        },
    .attributes = MT_ALL(MtAttribute, &mt_count),
    .lists = MT_ALL(MtList, &zero_counts),
    .code = MT_ALL(MtLine, code),
    .rules = MT_ALL(MtStatedRule, rules, mt_first_fit_rules),
    .questions = MT_ALL(MtFinalQuestion, &mt_ask_freed_in_order, &mt_ask_garbage, &mt_ask_counts),
    .promises = MT_PROMISES({.kind = MT_KEEPS_THE_LIVE}, {.kind = MT_FREES_AT_ZERO},
                            {MT_COUNTS_FIELDS, .attribute = &mt_count}),
    .overhead_words = 1,
    .prepare = count_starting_heap,
    .allocate = allocate,
    .allocated = enter_new_object,
    .store = store,
    .collect = collect,
};
