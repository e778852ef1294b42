/* Mark-compact (Lisp 2): mark, then slide the survivors down to address 0 in three passes. */
#include "parts/marking.h"

static const Message forwarded = {
    STEP("forward", MT_PHASE_FORWARD, "forward"),
    .flags = ASKS_FATE | ASKS_ADDRESS,
    .reason = TR("core", "A root reaches object {object}, so it was marked and is kept."),
    .text = TR("core", "Object {object} is marked, so it gets the next free address, {a}, as its forwarding "
                       "address."),
};
static const Message dropped = {
    STEP("sweep", MT_PHASE_FORWARD, "free"),
    .flags = ASKS_FATE,
    .text = TR("core", "Object {object} was never marked, so it gets no forwarding address and is freed."),
};
static const Message roots_updated = {
    STEP("update", MT_PHASE_UPDATE, "update roots"),
    .flags = PLURAL_BY_LIST,
    .text = TRN("core", "The roots are updated to the forwarding address(es) of their target(s): "
                        "{forwarded}."),
};
static const Message no_roots = {
    STEP("update", MT_PHASE_UPDATE, "update roots"),
    .text = TR("core", "The roots hold no reference to update."),
};
static const Message fields_updated = {
    STEP("update", MT_PHASE_UPDATE, "update fields"),
    .flags = PLURAL_BY_LIST,
    .text = TRN("core", "Object {object} is updated to the forwarding address(es) of its target(s): "
                        "{forwarded}."),
};
static const Message no_fields = {
    STEP("update", MT_PHASE_UPDATE, "update fields"),
    .text = TR("core", "Object {object} holds no reference to update."),
};
static const Message slid = {
    STEP("slide", MT_PHASE_SLIDE, "slide"),
    .text = TR("core", "Object {object} slides from address {b} down to its forwarding address, {a}."),
};
static const Message stayed = {
    STEP("slide", MT_PHASE_SLIDE, "slide"),
    .text = TR("core", "Object {object} is already at its forwarding address, {a}, so it stays."),
};

/* Returns the first address above the survivors. */
static uint32_t compute_addresses(Run *run, const Pairs *objects)
{
    uint32_t next = 0;
    for (uint32_t i = 0; i < objects->count; i++) {
        const MtObject object = objects->items[i].value;
        charge(run, MT_COST_SWEPT, 1);
        if (state_of(run, object) == MT_MARKED) {
            set(run, &run->heap.forward[object], 1 + next);
            mt_narrate(run, &forwarded, object, next, 0);
            next += run->program->size[object];
        } else {
            mt_free_object(run, object);
            mt_narrate(run, &dropped, object, 0, 0);
        }
    }
    return next;
}

/* In this model a reference names its object and not an address, so there is nothing to write. The pass
 * is still walked, shown and paid for. Returns whether the holder has any reference. */
static bool update(Run *run, MtObject holder)
{
    bool updated = false;
    for (EACH_FIELD(field, run, holder)) {
        if (run->heap.target[field]) {
            mention(run, run->heap.target[field]);
            updated = true;
        }
    }
    return updated;
}

static void update_references(Run *run, const Pairs *survivors)
{
    mt_narrate(run, update(run, MT_NULL) ? &roots_updated : &no_roots, MT_NULL, 0, 0);
    for (uint32_t i = 0; i < survivors->count; i++) {
        const MtObject object = survivors->items[i].value;
        charge(run, MT_COST_SWEPT, 1);
        mt_narrate(run, update(run, object) ? &fields_updated : &no_fields, object, 0, 0);
    }
}

static void slide(Run *run, const Pairs *survivors)
{
    for (uint32_t i = 0; i < survivors->count; i++) {
        const MtObject object = survivors->items[i].value;
        const uint32_t from = run->heap.address[object];
        const uint32_t to = run->heap.forward[object] - 1;
        set(run, &run->heap.address[object], to);
        set(run, &run->heap.forward[object], 0);
        mt_keep(run, object);
        charge(run, MT_COST_SWEPT, 1);
        charge(run, MT_COST_MOVED, to == from ? 0 : run->program->size[object]);
        mt_narrate(run, to == from ? &stayed : &slid, object, to, from);
    }
}

static void collect(Run *run)
{
    mt_begin_collection(run);
    mt_queue_roots(run);
    mt_mark_all_queued(run);

    const uint32_t end = compute_addresses(run, mt_objects_by_address(run));
    const Pairs *survivors = mt_objects_by_address(run);
    update_references(run, survivors);
    slide(run, survivors);
    set(run, &run->heap.reg->free, end);
    mt_end_collection(run, &mt_collected);
}

static const CodeLine compacting_code[] = {
    {1, NULL, .text = TR("core", "for each object, by address:")},
    {2, "forward", .text = TR("core", "if marked: give it the next address")},
    {2, "free", .text = TR("core", "otherwise: free it")},
    {1, "update roots", .text = TR("core", "update the roots")},
    {1, "update fields", .text = TR("core", "update the fields of each survivor")},
    {1, "slide", .text = TR("core", "slide each survivor to its address")},
    {1, "done", .text = TR("core", "resume the program")},
    {0},
};

static const Rule rules[] = {
    {ALWAYS, .text = TR("core", "The survivors then slide down to address 0, with no gaps and in their old "
                                "order.")},
    {0},
};

const Collector mt_mark_compact = {
    .about =
        {
            .name = {"mark-compact", TR("core", "Mark-compact")},
            .traits = MT_TRACES | MT_MOVES | MT_SHOWS_MEMORY,
            .options = BIT(MT_OPTION_HEAP) | BIT(MT_OPTION_ORDER),
            .states = TRACING_STATES,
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
    .placement = BUMP,
    .overhead_words = 1,
    .code = {mt_roots_code, mt_marking_code, compacting_code},
    .rules = {mt_tracing_rules, mt_sweeping_rules, rules},
    .collect = collect,
};
