/* A generational collector that traces and sweeps only the young objects, because most objects die young.
 *
 * It takes every old object for alive, so it must know which young ones they point at, without looking.
 *
 * The invariant: the remembered list holds exactly the fields of old objects that point at young ones.
 * With the roots, they are the only ways into the young generation. */
#include "parts/fits.h"
#include "parts/marking.h"
#include "parts/sweeping.h"

enum { YOUNG, OLD };

static const MtList remembered = {
    {"remembered", TR("core", "Remembered")}, .holds_slots = true, .arrow = TR("core", "remembered")};

static const MtMessage entered = {
    MT_STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = MT_STARTS_TRACE | MT_PLURAL_BY_LIST,
    .text = TRN("core", "Old objects are retained, so tracing starts from the roots and the remembered "
                        "references, at young object(s) {list}."),
    .instead = {{MT_LISTED_GARBAGE, TR("core", "Old objects are retained, even unreachable ones, so their "
                                               "young "
                                               "targets will "
                                               "survive too. Tracing starts at: {list}.")}},
};
static const MtMessage entered_by_roots = {
    MT_STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = MT_STARTS_TRACE | MT_PLURAL_BY_LIST,
    .text = TRN("core", "No old object points at a young one, so tracing starts from the roots alone, at "
                        "young object(s) {list}."),
};
static const MtMessage no_entry = {
    MT_STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = MT_STARTS_TRACE,
    .text = TR("core", "Old objects are retained. No root and no old object points at a young one, so there "
                       "is nothing to trace."),
};
static const MtMessage promoted = {
    MT_STEP("promote", MT_PHASE_PROMOTE, "promote"),
    .flags = MT_PLURAL_BY_LIST,
    .text = TRN("core", "Young object(s) {list} survived and become(s) old, so no old-to-young reference is "
                        "left to remember."),
};
static const MtMessage none_promoted = {
    MT_STEP("promote", MT_PHASE_PROMOTE, "promote"),
    .text = TR("core", "No young object survived, so none is promoted."),
};
static const MtMessage collected = {
    MT_STEP("done", MT_PHASE_DONE, "done"),
    .flags = MT_PLURAL_BY_A,
    .a = MT_A_TOTAL,
    .b = MT_A_TOTAL,
    .text = TRN("core", "The young collection is over: it freed %n object(s) and left {b} in the heap."),
    .instead = {{MT_ANY_GARBAGE,
                 TR("core", "The young collection is over (objects freed: {a}). Old objects were retained "
                            "unchecked, so this garbage waits for a full collection: {garbage}.")}},
};
static const MtMessage remembers = {
    MT_STEP("barrier", MT_PHASE_PROGRAM, "remember"),
    .a = MT_AN_OBJECT,
    .b = MT_A_PLACE,
    .text = TR("core", "{place} now points at young object {other} from an old one, so the write barrier "
                       "remembers it."),
};
static const MtMessage forgets = {
    MT_STEP("barrier", MT_PHASE_PROGRAM, "forget"),
    .b = MT_A_PLACE,
    .text = TR("core", "{place} no longer points at a young object, so the write barrier forgets it."),
};

typedef struct {
    MtObject last_promotion; /* the newest object at that time: only later ones can be young */
    MtNumbers entry_points, young;
} Workspace;

static Workspace *workspace(MtRun *run)
{
    return mt_workspace(run, &remembered, sizeof(Workspace));
}

static bool is_old(MtRun *run, MtObject object)
{
    return mt_get(run, &mt_generation, object) == OLD;
}

static bool is_young(MtRun *run, MtObject object)
{
    return object && !is_old(run, object);
}

/* ---- Keeping the invariant */

static void remember_starting_heap(MtRun *run)
{
    const MtNumbers *objects = mt_objects_by_address(run);
    for (MT_EACH(object, objects))
        for (MT_EACH_FIELD(field, run, object))
            if (is_old(run, object) && is_young(run, mt_follow(run, field)))
                mt_append(run, &remembered, field);
}

/* Only a store can make an old object point at a young one, so every store pays for this test. */
static void store_with_barrier(MtRun *run, MtSlot place, MtObject target)
{
    const bool was_remembered = mt_is_linked(run, &remembered, place);
    mt_write(run, place, target);
    if (is_young(run, target) && is_old(run, mt_holder(run, place))) {
        if (!was_remembered)
            mt_insert_by_address(run, &remembered, place);
        mt_charge(run, MT_COST_BARRIER_HITS, 1);
        mt_narrate(run, &remembers, MT_NULL, target, place);
    } else if (was_remembered) {
        /* A stale entry would do no harm, and real collectors leave it. This one is exact. */
        mt_unlink(run, &remembered, place);
        mt_narrate(run, &forgets, MT_NULL, 0, place);
    } else {
        mt_narrate_store(run, place, target);
    }
}

/* A full collection can free an old object, whose fields must then keep nothing alive. */
static void forget_fields_of(MtRun *run, MtObject object)
{
    for (MT_EACH_FIELD(field, run, object))
        if (mt_is_linked(run, &remembered, field))
            mt_unlink(run, &remembered, field);
}

/* ---- Collecting */

/* To a young collection, a remembered field is one more root. */
static void queue_entry_points(MtRun *run)
{
    MtNumbers *places = &workspace(run)->entry_points;
    places->count = 0;
    for (MT_EACH_ROOT(root, run))
        mt_push(run, places, root);
    for (MtSlot field = mt_first_in(run, &remembered); field; field = mt_next_in(run, &remembered, field))
        mt_push(run, places, field);
    const MtMessage *reached = mt_first_in(run, &remembered) ? &entered : &entered_by_roots;
    mt_narrate(run, mt_reach_places(run, places) ? reached : &no_entry, MT_NULL, 0, 0);
}

/* The old generation is never even looked at, which is what makes the pause short. */
static const MtNumbers *young_objects_by_address(MtRun *run)
{
    MtNumbers *young = &workspace(run)->young;
    young->count = 0;
    for (MtObject object = workspace(run)->last_promotion + 1; object <= mt_newest(run); object++)
        if (is_young(run, object) && mt_state(run, object) != MT_FREED)
            mt_push(run, young, object);
    mt_sort_by_address(run, young);
    return young;
}

/* What has survived once is likely to go on living, and is not worth tracing again. */
static void promote_survivors(MtRun *run, const MtNumbers *young)
{
    const MtMessage *message = &none_promoted;
    for (MT_EACH(object, young)) {
        if (mt_state(run, object) == MT_KEPT) {
            mt_set(run, &mt_generation, object, OLD);
            mt_mention(run, object);
            message = &promoted;
        }
    }
    /* No young object is left for anything to point at. */
    while (mt_first_in(run, &remembered))
        mt_take_first(run, &remembered);
    workspace(run)->last_promotion = mt_newest(run);
    mt_narrate(run, message, MT_NULL, 0, 0);
}

static void collect_young(MtRun *run)
{
    mt_begin_collection(run, MT_PART_OF_HEAP);
    mt_retain(run, &mt_generation, OLD); /* marking stops at an old object */
    queue_entry_points(run);
    mt_mark_all_queued(run);
    const MtNumbers *young = young_objects_by_address(run);
    mt_sweep(run, young);
    promote_survivors(run, young);
    mt_end_collection(run, &collected);
}

/* Plain mark-sweep: the only way to get old garbage back. */
static void collect_all(MtRun *run)
{
    mt_begin_collection(run, MT_WHOLE_HEAP);
    mt_queue_roots(run);
    mt_mark_all_queued(run);
    mt_sweep(run, mt_objects_by_address(run));
    mt_end_collection(run, NULL);
}

/* The cheap collection first. */
static MtAddress allocate(MtRun *run, uint32_t size)
{
    const MtAddress address = mt_fit_or_collect(run, size, mt_first_fit, collect_young);
    return address != MT_NOWHERE ? address : mt_collect_all_and_fit(run, size, mt_first_fit, collect_all);
}

static const MtLine entry_code[] = {
    {0, NULL, .text = TR("core", "on a store in an old object:")},
    {1, "remember", .text = TR("core", "if the target is young: remember it")},
    {1, "forget", .text = TR("core", "otherwise: forget it")},
    {0, NULL, .text = TR("core", "collect (young objects only, unless full):")},
    {1, "roots", .text = TR("core", "start at the roots and the remembered")},
    {0},
};

static const MtLine promotion_code[] = {
    {1, NULL, .text = TR("core", "for each object, by address:")},
    {2, "keep", .text = TR("core", "if marked: clear its mark")},
    {2, "free", .text = TR("core", "otherwise: free it")},
    {1, "promote", .text = TR("core", "unless full: make the survivors old")},
    {1, "done", .text = TR("core", "resume the program")},
    {0},
};

static const MtStatedRule rules[] = {
    {MT_ALWAYS,
     .text = TR("core", "A young collection skips old objects. After the roots, it takes the fields of old "
                        "objects that point at young ones, by the address of their object."),
     .orders_visits = true},
    {MT_ALWAYS, .text = TR("core", "“collect” is a young collection. It frees the young objects that it has "
                                   "not "
                                   "visited, in order of address, and makes the rest old.")},
    {MT_IF_IT_ALLOCATES, .text = TR("core", "A new object is young.")},
    {MT_IF_IT_QUALIFIES_COLLECT, .text = TR("core", "“collect full” takes in the old objects too, and "
                                                    "changes "
                                                    "no generation.")},
    {MT_IF_IT_CAN_FILL, .text = TR("core", "If a young collection leaves no room for a new object, a full "
                                           "one "
                                           "follows. It takes in the old objects too, and changes no "
                                           "generation.")},
    {0},
};

const MtDescriptor mt_young_only = {
    .about =
        {
            .name = {"young-only", TR("core", "Young-only collection")},
            .options = MT_ALL(MtOption, &mt_order_option),
            .states = MT_TRACING_STATES | MT_BIT(MT_RETAINED),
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
    .attributes = MT_ALL(MtAttribute, &mt_generation),
    .lists = MT_ALL(MtList, &mt_queue, &mt_stack, &remembered),
    .code = MT_ALL(MtLine, entry_code, mt_marking_code, promotion_code),
    .rules = MT_ALL(MtStatedRule, mt_marking_rules, rules, mt_first_fit_rules),
    .questions = MT_ALL(MtFinalQuestion, &mt_ask_visits, &mt_ask_freed, &mt_ask_garbage),
    .promises = MT_PROMISES({.kind = MT_KEEPS_THE_LIVE}, {.kind = MT_FREES_ALL_GARBAGE},
                            {MT_REMEMBERS_OLD_TO_YOUNG, .list = &remembered}),
    .prepare = remember_starting_heap,
    .freed = forget_fields_of,
    .allocate = allocate,
    .store = store_with_barrier,
    .collect = collect_young,
    .collect_full = collect_all,
};
