/* Mark-compact (Lisp 2): mark, then slide the survivors down to address 0.
 *
 * Sliding writes over other objects, and with them over any forwarding address that they hold. So nothing
 * moves until every pointer has been updated, and no pointer can be updated until every new address is
 * known. Hence three passes, in this order. */
#include "parts/fits.h"
#include "parts/marking.h"
#include "parts/sweeping.h"

static const MtMessage forwarded = {
    MT_STEP("forward", MT_PHASE_FORWARD, "forward"),
    .flags = MT_ASKS_FATE | MT_ASKS_ADDRESS,
    .reason = TR("core", "A root reaches object {object}, so it was marked and is kept."),
    .a = MT_AN_ADDRESS,
    .text = TR("core", "Object {object} is marked, so it gets the next free address, {a}, as its forwarding "
                       "address."),
};
static const MtMessage dropped = {
    MT_STEP("sweep", MT_PHASE_FORWARD, "free"),
    .flags = MT_ASKS_FATE,
    .text = TR("core", "Object {object} was never marked, so it gets no forwarding address and is freed."),
};
static const MtMessage roots_updated = {
    MT_STEP("update", MT_PHASE_UPDATE, "update roots"),
    .flags = MT_PLURAL_BY_LIST,
    .text = TRN("core", "The roots are updated to the forwarding address(es) of their target(s): "
                        "{forwarded}."),
};
static const MtMessage no_roots = {
    MT_STEP("update", MT_PHASE_UPDATE, "update roots"),
    .text = TR("core", "The roots hold no reference to update."),
};
static const MtMessage fields_updated = {
    MT_STEP("update", MT_PHASE_UPDATE, "update fields"),
    .flags = MT_PLURAL_BY_LIST,
    .text = TRN("core", "Object {object} is updated to the forwarding address(es) of its target(s): "
                        "{forwarded}."),
};
static const MtMessage no_fields = {
    MT_STEP("update", MT_PHASE_UPDATE, "update fields"),
    .text = TR("core", "Object {object} holds no reference to update."),
};
static const MtMessage slid = {
    MT_STEP("slide", MT_PHASE_SLIDE, "slide"),
    .a = MT_AN_ADDRESS,
    .b = MT_AN_ADDRESS,
    .text = TR("core", "Object {object} slides from address {b} down to its forwarding address, {a}."),
};
static const MtMessage stayed = {
    MT_STEP("slide", MT_PHASE_SLIDE, "slide"),
    .a = MT_AN_ADDRESS,
    .text = TR("core", "Object {object} is already at its forwarding address, {a}, so it stays."),
};

/* Each survivor will go just after the one before it. Returns the first address above them all. */
static MtAddress compute_addresses(MtRun *run, const MtNumbers *objects)
{
    MtAddress next = 0;
    for (MT_EACH(object, objects)) {
        mt_charge(run, MT_COST_SWEPT, 1);
        if (mt_state(run, object) == MT_MARKED) {
            mt_plan_move(run, object, next);
            mt_narrate(run, &forwarded, object, next, 0);
            next += mt_size(run, object);
        } else {
            mt_free_object(run, object);
            mt_narrate(run, &dropped, object, 0, 0);
        }
    }
    return next;
}

/* Each pointer is followed once, while its target is still there to say where it will go. Afterwards it
 * points at a place where the target has yet to arrive. Returns whether the holder has any. */
static bool update(MtRun *run, MtObject holder)
{
    bool updated = false;
    for (MT_EACH_FIELD(field, run, holder)) {
        const MtObject target = mt_follow(run, field);
        if (target) {
            mt_set_pointer(run, field, mt_forwarding_address(run, target));
            mt_mention(run, target);
            updated = true;
        }
    }
    return updated;
}

static void update_references(MtRun *run, const MtNumbers *survivors)
{
    mt_narrate(run, update(run, MT_NULL) ? &roots_updated : &no_roots, MT_NULL, 0, 0);
    for (MT_EACH(object, survivors)) {
        mt_charge(run, MT_COST_SWEPT, 1);
        mt_narrate(run, update(run, object) ? &fields_updated : &no_fields, object, 0, 0);
    }
}

/* From the lowest address up, so that an object only ever lands on cells that have been vacated. */
static void slide(MtRun *run, const MtNumbers *survivors)
{
    for (MT_EACH(object, survivors)) {
        const MtAddress from = mt_address(run, object);
        const MtAddress to = mt_forwarding_address(run, object);
        mt_move(run, object, to);
        mt_keep(run, object);
        mt_charge(run, MT_COST_SWEPT, 1);
        mt_charge(run, MT_COST_MOVED, to == from ? 0 : mt_size(run, object));
        mt_narrate(run, to == from ? &stayed : &slid, object, to, from);
    }
}

static void collect(MtRun *run)
{
    mt_begin_collection(run, MT_WHOLE_HEAP);
    mt_queue_roots(run);
    mt_mark_all_queued(run);

    const MtAddress end = compute_addresses(run, mt_objects_by_address(run));
    const MtNumbers *survivors = mt_objects_by_address(run);
    update_references(run, survivors);
    slide(run, survivors);
    mt_set_gauge(run, &mt_free_pointer, end);
    mt_end_collection(run, NULL);
}

/* All the free cells are in one piece, so there is nothing to search. */
static MtAddress allocate(MtRun *run, uint32_t size)
{
    return mt_fit_or_collect(run, size, mt_bump, collect);
}

static const MtLine compacting_code[] = {
    {1, NULL, .text = TR("core", "for each object, by address:")},
    {2, "forward", .text = TR("core", "if marked: give it the next address")},
    {2, "free", .text = TR("core", "otherwise: free it")},
    {1, "update roots", .text = TR("core", "update the roots")},
    {1, "update fields", .text = TR("core", "update the fields of each survivor")},
    {1, "slide", .text = TR("core", "slide each survivor to its address")},
    {1, "done", .text = TR("core", "resume the program")},
    {0},
};

static const MtStatedRule rules[] = {
    {MT_ALWAYS, .text = TR("core", "The survivors then slide down to address 0, with no gaps and in their "
                                   "old "
                                   "order.")},
    {0},
};

const MtDescriptor mt_mark_compact = {
    .about =
        {
            .name = {"mark-compact", TR("core", "Mark-compact")},
            .options = MT_ALL(MtOption, &mt_order_option),
            .states = MT_TRACING_STATES,
            .idea = TR("core", "Mark, then make three passes (the Lisp 2 algorithm): compute each survivor's "
                               "new address, update every root and field to these addresses, and slide the "
                               "survivors down to address 0 in their old order."),
            .cost = TR("core", "Marking, one pass over all the objects, two over the survivors, and the "
                               "moving of their cells. Each object needs a word for its forwarding address."),
            .strengths = TR("core", "Free memory ends in one block, so there is no fragmentation and "
                                    "allocating is just advancing a pointer. Objects keep their order and "
                                    "end up close together."),
            .weaknesses = TR("core", "The three passes make it the longest pause, and one dead object at a "
                                     "low address moves all those above it."),
        },
    .gauges = MT_ALL(MtGauge, &mt_free_pointer),
    .lists = MT_ALL(MtList, &mt_queue, &mt_stack),
    .code = MT_ALL(MtLine, mt_roots_code, mt_marking_code, compacting_code),
    .rules = MT_ALL(MtStatedRule, mt_marking_rules, mt_sweeping_rules, rules, mt_bump_rules),
    .questions = MT_ALL(MtFinalQuestion, &mt_ask_visits, &mt_ask_freed),
    .promises = MT_PROMISES({.kind = MT_KEEPS_THE_LIVE}, {.kind = MT_FREES_ALL_GARBAGE}),
    .overhead_words = 1,
    .moves = MT_SLIDES,
    .divide = mt_one_bump_space,
    .allocate = allocate,
    .collect = collect,
};
