/* Copying (Cheney 1970): copy all that the roots reach into the other space, and abandon the rest.
 *
 * The invariant: the copies below `scan` point only into to-space. Those between `scan` and `free` may
 * still point into from-space: they are the worklist, which therefore takes no memory of its own. */
#include "parts/fits.h"
#include "parts/marking.h"
#include "parts/sweeping.h"

static const MtOption to_base = {.name = {"to-base", TR("core", "To-space address")}};
static const MtGauge scan_pointer = {{"scan", TR("core", "scan")}, .is_pointer = true};

static const MtRole in_use = {TR("core", "space in use"), .top = &mt_free_pointer};
static const MtRole in_reserve = {.label = TR("core", "space in reserve")};
static const MtRole to_space = {TR("core", "to-space"), .top = &mt_free_pointer};
static const MtRole from_space = {.label = TR("core", "from-space")};

static const MtMessage flipped = {
    MT_STEP("roots", MT_PHASE_ROOTS, "flip"),
    .flags = MT_STARTS_TRACE,
    .a = MT_AN_ADDRESS,
    .text = TR("core", "The spaces swap roles, and “scan” and “free” both start at the base of to-space, "
                       "address {a}."),
};
static const MtMessage copied = {
    MT_STEP("copy", MT_PHASE_COPY, "copy"),
    .flags = MT_VISITS | MT_ASKS_ADDRESS,
    .question = TR("core", "Which object is copied next?"),
    .reason = TR("core", "{place} is the next reference that still points into from-space, at object "
                         "{object}."),
    .a = MT_AN_ADDRESS,
    .b = MT_A_PLACE,
    .text = TR("core", "{place} points at object {object} in from-space, so it is copied to address {a} and "
                       "leaves a forwarding address."),
};
static const MtMessage redirected = {
    MT_STEP("update", MT_PHASE_COPY, "redirect"),
    .a = MT_AN_ADDRESS,
    .b = MT_A_PLACE,
    .text = TR("core", "Object {object} is already copied, so {place} just takes its forwarding address, "
                       "{a}."),
};
static const MtMessage scanned = {
    MT_STEP("scan", MT_PHASE_COPY, "scanned"),
    .a = MT_AN_ADDRESS,
    .text = TR("core", "Object {object} has no field left that points into from-space, so “scan” moves past "
                       "it, to {a}."),
};
static const MtMessage abandoned = {
    MT_STEP("reclaim", MT_PHASE_RECLAIM, "reclaim"),
    .flags = MT_PLURAL_BY_LIST,
    .text = TRN("core", "“scan” has met “free”, so from-space is given up at once, with object(s) {list}, "
                        "never visited."),
};
static const MtMessage nothing_abandoned = {
    MT_STEP("reclaim", MT_PHASE_RECLAIM, "reclaim"),
    .text = TR("core", "“scan” has met “free”, so from-space is given up at once; it held no garbage."),
};

/* Everything may survive, so half of the heap must always stand empty. */
static void divide(MtRun *run, uint32_t cells)
{
    const uint32_t half = cells / 2;
    const MtAddress base = mt_chosen(run, &to_base);
    mt_add_space(run, (MtRange){0, half}, &in_use);
    mt_add_space(run, (MtRange){base > half ? base : half, half}, &in_reserve);
    mt_point(run, &mt_free_pointer, 0, mt_end_of_starting_heap(run));
}

static uint32_t current_space(MtRun *run)
{
    return mt_read_gauge(run, &mt_free_pointer).space;
}

static MtAddress position_of(MtRun *run, const MtGauge *pointer)
{
    return mt_read_gauge(run, pointer).value;
}

static void flip(MtRun *run)
{
    const uint32_t from = current_space(run), to = 1 - from;
    const MtAddress base = mt_space(run, to).start;
    mt_set_role(run, from, &from_space);
    mt_set_role(run, to, &to_space);
    mt_point(run, &scan_pointer, to, base);
    mt_point(run, &mt_free_pointer, to, base);
    mt_narrate(run, &flipped, MT_NULL, base, 0);
}

/* The copy is cell for cell, so its fields still point into from-space until the scan gets there. */
static void copy_to_free(MtRun *run, MtObject object)
{
    mt_copy(run, object, mt_bump(run, mt_size(run, object)));
    mt_enqueue(run, object); /* only for the picture: the algorithm never needs the list */
    mt_charge(run, MT_COST_TRACED, 1);
    mt_charge(run, MT_COST_MOVED, mt_size(run, object));
}

/* Makes a root or a field point into to-space. */
static void forward(MtRun *run, MtSlot place)
{
    const MtObject object = mt_follow(run, place);
    if (!object)
        return;
    /* Without this test, a shared object would become two, and a cycle would be copied for ever. */
    const bool is_copied = mt_forwarding_address(run, object) != MT_NOWHERE;
    if (!is_copied)
        copy_to_free(run, object);
    mt_set_pointer(run, place, mt_forwarding_address(run, object));
    mt_narrate(run, is_copied ? &redirected : &copied, object, mt_pointer(run, place), place);
}

/* Each copy pushes `free` on, and `scan` chases it. They meet when the last copy has nothing new to copy. */
static void scan_until_free(MtRun *run)
{
    MtAddress scan = position_of(run, &scan_pointer);
    while (scan < position_of(run, &mt_free_pointer)) {
        const MtObject object = mt_object_starting_at(run, scan);
        for (MT_EACH_FIELD(field, run, object))
            forward(run, field);
        scan += mt_size(run, object);
        mt_set_gauge(run, &scan_pointer, scan);
        mt_set_state(run, mt_take_first(run, &mt_queue), MT_MARKED);
        mt_narrate(run, &scanned, object, scan, 0);
    }
}

/* A real collector does nothing here. The model goes through the objects only to show what became of
 * them, and charges nothing for it. */
static void give_up_from_space(MtRun *run, const MtNumbers *originals)
{
    const MtMessage *message = &nothing_abandoned;
    for (MT_EACH(object, originals)) {
        if (mt_forwarding_address(run, object) != MT_NOWHERE) {
            mt_drop_old_copy(run, object);
            mt_keep(run, object);
        } else {
            mt_free_object(run, object);
            mt_mention(run, object);
            message = &abandoned;
        }
    }
    mt_hide_gauge(run, &scan_pointer);
    mt_set_role(run, current_space(run), &in_use);
    mt_set_role(run, 1 - current_space(run), &in_reserve);
    mt_narrate(run, message, MT_NULL, 0, 0);
}

static void collect(MtRun *run)
{
    mt_begin_collection(run, MT_WHOLE_HEAP);
    const MtNumbers *originals = mt_objects_by_address(run);
    flip(run);
    for (MT_EACH_ROOT(root, run))
        forward(run, root);
    scan_until_free(run);
    give_up_from_space(run, originals);
    mt_end_collection(run, NULL);
}

/* The program goes on allocating where the copies end. */
static MtAddress allocate(MtRun *run, uint32_t size)
{
    return mt_fit_or_collect(run, size, mt_bump, collect);
}

static const MtLine code[] = {
    {0, NULL, .text = TR("core", "collect:")},
    {1, "flip", .text = TR("core", "swap the spaces; scan = free = base")},
    {1, NULL, .text = TR("core", "forward each root")},
    {1, NULL, .text = TR("core", "while scan < free:")},
    {2, NULL, .text = TR("core", "forward each field at scan")},
    {2, "scanned", .text = TR("core", "move scan past the object")},
    {1, "reclaim", .text = TR("core", "give up from-space")},
    {1, "done", .text = TR("core", "resume the program")},
    {0, NULL, .text = TR("core", "forward a reference:")},
    {1, "copy", .text = TR("core", "if not yet copied: copy it to free")},
    {1, "redirect", .text = TR("core", "otherwise: use its forwarding address")},
    {0},
};

static const MtStatedRule rules[] = {
    {MT_ALWAYS, .text = TR("core", "The run starts in the first space. Each collection copies the survivors "
                                   "to "
                                   "the start of the other, with no gaps and in the order visited.")},
    {0},
};

const MtDescriptor mt_copying = {
    .about =
        {
            .name = {"copying", TR("core", "Copying (Cheney)")},
            .options = MT_ALL(MtOption, &to_base),
            .states = MT_TRACING_STATES,
            .styles = {[MT_UNMARKED] = {.label = TR("core", "not copied")},
                       [MT_QUEUED] = {.label = TR("core", "copied")},
                       [MT_MARKED] = {.label = TR("core", "scanned")}},
            .idea = TR("core", "Split the heap into two spaces and allocate in one. To collect, copy the "
                               "targets of the roots into the other, then move “scan” along the copies, "
                               "copying their targets to “free”, until the two meet. A forwarding address in "
                               "each old copy ensures that a shared object is copied once."),
            .cost = TR("core", "The work follows the live objects and their sizes. Garbage is never visited, "
                               "so it costs nothing."),
            .strengths = TR("core", "One pass both traces and compacts, with no stack. Allocating is just "
                                    "advancing a pointer."),
            .weaknesses = TR("core", "Only half of the heap is usable. The program pauses while every live "
                                     "object is copied, and long-lived ones are copied again at each "
                                     "collection."),
        },
    .gauges = MT_ALL(MtGauge, &scan_pointer, &mt_free_pointer),
    .lists = MT_ALL(MtList, &mt_queue),
    .code = MT_ALL(MtLine, code),
    .rules = MT_ALL(MtStatedRule, mt_marking_rules, mt_sweeping_rules, rules, mt_bump_rules),
    .questions = MT_ALL(MtFinalQuestion, &mt_ask_visits, &mt_ask_freed),
    .promises = MT_PROMISES({.kind = MT_KEEPS_THE_LIVE}, {.kind = MT_FREES_ALL_GARBAGE}),
    .moves = MT_COPIES,
    .divide = divide,
    .allocate = allocate,
    .collect = collect,
};
