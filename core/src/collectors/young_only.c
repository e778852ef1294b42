/* A generational collector that traces and sweeps only the young objects.
 *
 * The invariant: the remembered list holds exactly the fields of old objects that point at young ones.
 * With the roots, they are the only ways into the young generation. */
#include "parts/marking.h"

static const List remembered = {{{"remembered", TR("core", "Remembered")}, true, false}, .anchor = 1};

static const Message entered = {
    STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = STARTS_TRACE | PLURAL_BY_LIST,
    .text = TRN("core", "Old objects are retained, so tracing starts from the roots and the remembered "
                        "references, at young object(s) {list}."),
    .instead = {{LISTED_GARBAGE, TR("core", "Old objects are retained, even unreachable ones, so their young "
                                            "targets will "
                                            "survive too. Tracing starts at: {list}.")}},
};
static const Message entered_by_roots = {
    STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = STARTS_TRACE | PLURAL_BY_LIST,
    .text = TRN("core", "No old object points at a young one, so tracing starts from the roots alone, at "
                        "young object(s) {list}."),
};
static const Message no_entry = {
    STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = STARTS_TRACE,
    .text = TR("core", "Old objects are retained. No root and no old object points at a young one, so there "
                       "is nothing to trace."),
};
static const Message promoted = {
    STEP("promote", MT_PHASE_PROMOTE, "promote"),
    .flags = PLURAL_BY_LIST,
    .text = TRN("core", "Young object(s) {list} survived and become(s) old, so no old-to-young reference is "
                        "left to remember."),
};
static const Message none_promoted = {
    STEP("promote", MT_PHASE_PROMOTE, "promote"),
    .text = TR("core", "No young object survived, so none is promoted."),
};
static const Message collected = {
    STEP("done", MT_PHASE_DONE, "done"),
    .flags = PLURAL_BY_A,
    .text = TRN("core", "The young collection is over: it freed %n object(s) and left {b} in the heap."),
    .instead = {{ANY_GARBAGE,
                 TR("core", "The young collection is over (objects freed: {a}). Old objects were retained "
                            "unchecked, so this garbage waits for a full collection: {garbage}.")}},
};
static const Message remembers = {
    STEP("barrier", MT_PHASE_PROGRAM, "remember"),
    .text = TR("core", "{place} now points at young object {other} from an old one, so the write barrier "
                       "remembers it."),
};
static const Message forgets = {
    STEP("barrier", MT_PHASE_PROGRAM, "forget"),
    .text = TR("core", "{place} no longer points at a young object, so the write barrier forgets it."),
};

static bool is_young(const Run *run, MtObject object)
{
    return object && !run->heap.old[object];
}

static void remember_starting_heap(Run *run)
{
    run->first_young = 1;
    const Pairs *objects = mt_objects_by_address(run);
    for (uint32_t i = 0; i < objects->count; i++) {
        const MtObject object = objects->items[i].value;
        for (EACH_FIELD(field, run, object))
            if (run->heap.old[object] && is_young(run, run->heap.target[field]))
                mt_append(run, &remembered, field);
    }
}

static void store_with_barrier(Run *run, MtSlot place, MtObject target)
{
    const bool was_remembered = is_linked(run, &remembered, place);
    mt_write(run, place, target);
    if (is_young(run, target) && run->heap.old[mt_slot_holder(run->program, place)]) {
        if (!was_remembered)
            mt_insert_by_address(run, &remembered, place);
        charge(run, MT_COST_BARRIER_HITS, 1);
        mt_narrate(run, &remembers, MT_NULL, target, place);
    } else if (was_remembered) {
        mt_unlink(run, &remembered, place);
        mt_narrate(run, &forgets, MT_NULL, 0, place);
    } else {
        mt_narrate_store(run, place);
    }
}

static void forget_fields_of(Run *run, MtObject object)
{
    for (EACH_FIELD(field, run, object))
        if (is_linked(run, &remembered, field))
            mt_unlink(run, &remembered, field);
}

static void queue_entry_points(Run *run)
{
    Numbers *entries = &run->list;
    entries->count = 0;
    for (EACH_ROOT(root, run))
        PUSH(run->scratch, *entries, run->heap.target[root]);
    for (MtSlot field = first_in(run, &remembered); field; field = run->heap.slot_links.next[field])
        PUSH(run->scratch, *entries, run->heap.target[field]);
    const Message *reached = first_in(run, &remembered) ? &entered : &entered_by_roots;
    mt_narrate(run, mt_reach(run, entries->items, entries->count) ? reached : &no_entry, MT_NULL, 0, 0);
}

/* Whatever is older than the last promotion is old, so the old generation is never even looked at. */
static const Pairs *young_objects_by_address(Run *run)
{
    run->sorted.count = 0;
    for (MtObject object = run->first_young; object <= run->heap.reg->born; object++)
        if (is_young(run, object) && is_allocated(&run->heap, object))
            PUSH(run->scratch, run->sorted, ((Pair){run->heap.address[object], object}));
    mt_sort_pairs(run->scratch, run->sorted.items, run->sorted.count);
    return &run->sorted;
}

static void promote_survivors(Run *run)
{
    for (uint32_t i = 0; i < run->kept.count; i++) {
        set(run, &run->heap.old[run->kept.items[i]], true);
        mention(run, run->kept.items[i]);
    }
    while (first_in(run, &remembered))
        mt_unlink(run, &remembered, first_in(run, &remembered));
    run->first_young = run->heap.reg->born + 1;
    mt_narrate(run, run->kept.count > 0 ? &promoted : &none_promoted, MT_NULL, 0, 0);
}

static void collect_young(Run *run)
{
    mt_begin_collection(run);
    set(run, &run->heap.reg->retaining, true);
    queue_entry_points(run);
    mt_mark_all_queued(run);
    mt_sweep(run, young_objects_by_address(run));
    promote_survivors(run);
    mt_end_collection(run, &collected);
}

static bool always(const Run *run)
{
    (void)run;
    return true;
}

static const CodeLine entry_code[] = {
    {0, NULL, .text = TR("core", "on a store in an old object:")},
    {1, "remember", .text = TR("core", "if the target is young: remember it")},
    {1, "forget", .text = TR("core", "otherwise: forget it")},
    {0, NULL, .text = TR("core", "collect (young objects only, unless full):")},
    {1, "roots", .text = TR("core", "start at the roots and the remembered")},
    {0},
};

static const CodeLine promotion_code[] = {
    {1, NULL, .text = TR("core", "for each object, by address:")},
    {2, "keep", .text = TR("core", "if marked: clear its mark")},
    {2, "free", .text = TR("core", "otherwise: free it")},
    {1, "promote", .text = TR("core", "unless full: make the survivors old")},
    {1, "done", .text = TR("core", "resume the program")},
    {0},
};

static const Rule rules[] = {
    {ALWAYS,
     .text = TR("core", "A young collection skips old objects. After the roots, it takes the fields of old "
                        "objects that point at young ones, by the address of their object."),
     .orders_visits = true},
    {ALWAYS, .text = TR("core", "“collect” is a young collection. It frees the young objects that it has not "
                                "visited, in order of address, and makes the rest old.")},
    {IF_IT_ALLOCATES, .text = TR("core", "A new object is young.")},
    {IF_IT_QUALIFIES_COLLECT, .text = TR("core", "“collect full” takes in the old objects too, and changes "
                                                 "no generation.")},
    {IF_IT_CAN_FILL, .text = TR("core", "If a young collection leaves no room for a new object, a full one "
                                        "follows. It takes in the old objects too, and changes no "
                                        "generation.")},
    {0},
};

const Collector mt_young_only = {
    .about =
        {
            .name = {"young-only", TR("core", "Young-only collection")},
            .traits = MT_TRACES | MT_GENERATIONS,
            .options = BIT(MT_OPTION_HEAP) | BIT(MT_OPTION_ORDER),
            .states = TRACING_STATES | BIT(MT_RETAINED),
            .idea = TR("core", "Most objects die young, so trace and sweep only the young ones, and take "
                               "every old one for live. A write barrier remembers each reference from an old "
                               "object to a young one, and tracing starts from these as well as from the "
                               "roots. Survivors become old."),
            .cost = TR("core", "A collection visits only young objects and remembered references. Every "
                               "store pays for the barrier's test. When a young collection does not make "
                               "room, a full one follows."),
            .strengths = TR("core", "Pauses are short, and long-lived data is not traced again and again."),
            .weaknesses = TR("core", "Old garbage stays until a full collection, and keeps alive the young "
                                     "objects that it points at."),
        },
    .placement = FIRST_FIT,
    .lists = {&remembered},
    .code = {entry_code, mt_marking_code, promotion_code},
    .rules = {mt_tracing_rules, rules},
    .prepare = remember_starting_heap,
    .store = store_with_barrier,
    .freed = forget_fields_of,
    .collect = collect_young,
    .is_partial = always,
    .collect_full = mt_mark_and_sweep,
};
