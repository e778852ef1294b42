/* Deferred reference counting (Deutsch and Bobrow 1976): references from roots are not counted.
 *
 * The invariant: the zero-count table holds exactly the objects whose count is zero. Only a root can be
 * keeping one of them alive, so a look at the roots settles which are garbage. */
#include "parts/counting.h"

static const List zero_counts = {{{"zero_counts", TR("core", "Zero-count table")}, false, false},
                                 .anchor = 1};

static const Message born_waiting = {
    STEP("allocate", MT_PHASE_PROGRAM, "allocate"),
    .flags = ASKS_ADDRESS,
    .text = TR("core", "Object {object} is allocated at address {a}. Its count is 0, so it waits in the "
                       "zero-count table."),
};
static const Message root_stored = {
    STEP("store", MT_PHASE_PROGRAM, "root"),
    .text = TR("core", "{place} now points at object {other}; roots are not counted, so no count changes."),
};
static const Message root_cleared = {
    STEP("store", MT_PHASE_PROGRAM, "root"),
    .text = TR("core", "{place} is now null; roots are not counted, so no count changes."),
};
static const Message waits = {
    STEP("decrement", MT_PHASE_COUNT, "wait"),
    .flags = ASKS_COUNT,
    .text = TR("core", "Object {object} loses the reference from {place} and its count falls to 0. A root "
                       "may hold it, so it waits in the table."),
};
static const Message roots_scanned = {
    STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = PLURAL_BY_LIST,
    .text = TRN("core", "The roots are scanned: they hold object(s) {list}, which must stay whatever the "
                        "count."),
};
static const Message no_roots = {
    STEP("roots", MT_PHASE_ROOTS, "roots"),
    .text = TR("core", "The roots are scanned: they hold no object."),
};
static const Message entry_held = {
    STEP("sweep", MT_PHASE_COUNT, "keep"),
    .flags = ASKS_FATE,
    .text = TR("core", "Object {object} has a count of 0, but a root holds it, so it stays in the table."),
};
static const Message entry_freed = {
    STEP("sweep", MT_PHASE_COUNT, "sweep"),
    .flags = ASKS_FATE,
    .text = TR("core", "Object {object} has a count of 0 and no root holds it, so it is freed."),
};
static const Message collected = {
    STEP("done", MT_PHASE_DONE, "done"),
    .flags = PLURAL_BY_A,
    .text = TRN("core", "The collection is over: it freed %n object(s) and left {b} in the heap."),
    .instead = {{ANY_GARBAGE, TR("core", "The collection is over (objects freed: {a}). A cycle keeps these "
                                         "counts above 0, "
                                         "so they leak: {garbage}.")}},
};

static void count_starting_heap(Run *run)
{
    mt_count_references(run, run->program->first_slot[1]);
    for (MtObject object = 1; object <= run->heap.reg->born; object++)
        if (run->heap.count[object] == 0)
            mt_append(run, &zero_counts, object);
}

static void count_field(Run *run, MtSlot field)
{
    if (is_linked(run, &zero_counts, run->heap.target[field]))
        mt_unlink(run, &zero_counts, run->heap.target[field]);
    mt_increment(run, field);
}

static void enter_new_object(Run *run, MtObject object)
{
    mt_append(run, &zero_counts, object);
    mt_narrate(run, &born_waiting, object, run->heap.address[object], 0);
    for (EACH_FIELD(field, run, object))
        if (run->heap.target[field])
            count_field(run, field);
}

static void wait_at_zero(Run *run, MtObject object, MtSlot place)
{
    const uint32_t count = run->heap.count[object];
    if (count == 0)
        mt_append(run, &zero_counts, object);
    mt_narrate(run, count == 0 ? &waits : &mt_count_fell, object, count, place);
}

static void store(Run *run, MtSlot place, MtObject target)
{
    const MtObject old = mt_write(run, place, target);
    if (place <= run->program->info.roots) {
        mt_narrate(run, target ? &root_stored : &root_cleared, MT_NULL, target, place);
        return;
    }
    if (target)
        count_field(run, place);
    else
        mt_narrate_store(run, place);
    mt_decrement(run, old, place, wait_at_zero);
}

static bool is_held(const Run *run, MtObject object)
{
    return state_of(run, object) == MT_KEPT;
}

static void scan_roots(Run *run)
{
    for (EACH_ROOT(root, run)) {
        const MtObject object = run->heap.target[root];
        if (object && !is_held(run, object)) {
            mt_keep(run, object);
            mention(run, object);
        }
    }
    mt_narrate(run, run->kept.count > 0 ? &roots_scanned : &no_roots, MT_NULL, 0, 0);
}

static void free_at_zero_unless_held(Run *run, MtObject object, MtSlot place)
{
    (is_held(run, object) ? wait_at_zero : mt_free_at_zero)(run, object, place);
}

static void collect(Run *run)
{
    mt_begin_collection(run);
    scan_roots(run);
    mt_sort_by_address(run, &zero_counts);
    for (uint32_t i = 0; i < run->sorted.count; i++) {
        const MtObject entry = run->sorted.items[i].value;
        charge(run, MT_COST_SWEPT, 1);
        if (is_held(run, entry)) {
            mt_narrate(run, &entry_held, entry, 0, 0);
        } else {
            mt_unlink(run, &zero_counts, entry);
            mt_release_object(run, entry, &entry_freed);
            mt_cascade(run, free_at_zero_unless_held);
        }
    }
    mt_end_collection(run, &collected);
}

static const CodeLine code[] = {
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

static const Rule rules[] = {
    {ALWAYS, .text = TR("core", "A count is the number of fields that point at the object. Roots are not "
                                "counted, and a store frees nothing.")},
    {ALWAYS, .text = TR("core", "A collection takes the objects whose count is 0 when it starts, in order of "
                                "address, and frees those that no root points at.")},
    {ALWAYS, .text = TR("core", "Each target of a freed object loses 1, in field order. One that reaches 0 "
                                "with no root pointing at it is freed at once, and dealt with whole before "
                                "the next field.")},
    {0},
};

const Collector mt_deferred_refcount = {
    .about =
        {
            .name = {"deferred-refcount", TR("core", "Deferred counting")},
            .traits = MT_COUNTS,
            .options = BIT(MT_OPTION_HEAP),
            .states = COUNTING_STATES | BIT(MT_KEPT),
            .idea = TR("core", "Count only the references from fields. A count of 0 then proves nothing, so "
                               "such objects wait in the zero-count table. A collection scans the roots and "
                               "frees the entries that none of them holds."),
            .cost = TR("core", "A store in a root is free. A collection scans the roots and the table."),
            .strengths = TR("core", "Most stores are in stack variables, so most count updates disappear."),
            .weaknesses = TR("core", "Memory no longer comes back at once, there are short pauses, and "
                                     "cycles still leak."),
        },
    .placement = FIRST_FIT,
    .reclaims = ACYCLIC_GARBAGE,
    .overhead_words = 1,
    .state_labels = {[MT_UNMARKED] = ALLOCATED, [MT_KEPT] = TR("core", "held by a root")},
    .lists = {&zero_counts},
    .code = {code},
    .rules = {rules},
    .prepare = count_starting_heap,
    .allocated = enter_new_object,
    .store = store,
    .collect = collect,
};
