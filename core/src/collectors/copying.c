/* Copying (Cheney 1970): copy all that the roots reach into the other space, and abandon the rest.
 *
 * The invariant: the copies below `scan` point only into to-space. Those between `scan` and `free` may
 * still point into from-space: they are the worklist, which therefore takes no memory of its own. */
#include "parts/marking.h"
#include "record/prefetch.h"

static const Message flipped = {
    STEP("roots", MT_PHASE_ROOTS, "flip"),
    .flags = STARTS_TRACE,
    .text = TR("core", "The spaces swap roles, and “scan” and “free” both start at the base of to-space, "
                       "address {a}."),
};

static const Message copied = {
    STEP("copy", MT_PHASE_COPY, "copy"),
    .flags = VISITS | ASKS_ADDRESS,
    .question = TR("core", "Which object is copied next?"),
    .reason = TR("core", "{place} is the next reference that still points into from-space, at object "
                         "{object}."),
    .text = TR("core", "{place} points at object {object} in from-space, so it is copied to address {a} and "
                       "leaves a forwarding address."),
};
static const Message redirected = {
    STEP("update", MT_PHASE_COPY, "redirect"),
    .text = TR("core", "Object {object} is already copied, so {place} just takes its forwarding address, "
                       "{a}."),
};
static const Message scanned = {
    STEP("scan", MT_PHASE_COPY, "scanned"),
    .text = TR("core", "Object {object} has no field left that points into from-space, so “scan” moves past "
                       "it, to {a}."),
};
static const Message abandoned = {
    STEP("reclaim", MT_PHASE_RECLAIM, "reclaim"),
    .flags = PLURAL_BY_LIST,
    .text = TRN("core", "“scan” has met “free”, so from-space is given up at once, with object(s) {list}, "
                        "never visited."),
};
static const Message nothing_abandoned = {
    STEP("reclaim", MT_PHASE_RECLAIM, "reclaim"),
    .text = TR("core", "“scan” has met “free”, so from-space is given up at once; it held no garbage."),
};

static void flip(Run *run)
{
    const Registers *reg = run->heap.reg;
    set(run, &reg->space, 1 - reg->space);
    const uint32_t base = run->timeline->info.spaces[reg->space].start;
    set(run, &reg->free, base);
    set(run, &reg->scan, 1 + base);
    mt_narrate(run, &flipped, MT_NULL, base, 0);
}

/* Makes a root or a field point into to-space. */
static void forward(Run *run, MtSlot place)
{
    const Heap *heap = &run->heap;
    const MtObject object = heap->target[place];
    if (!object)
        return;
    if (heap->forward[object]) {
        mt_narrate(run, &redirected, object, heap->address[object], place);
        return;
    }
    const uint32_t size = run->program->size[object];
    set(run, &heap->forward[object], 1 + heap->address[object]);
    set(run, &heap->address[object], heap->reg->free);
    set(run, &heap->reg->free, heap->reg->free + size);
    mt_enqueue(run, object);
    charge(run, MT_COST_TRACED, 1);
    charge(run, MT_COST_MOVED, size);
    mt_narrate(run, &copied, object, heap->address[object], place);
}

static void scan_until_free(Run *run)
{
    const Registers *reg = run->heap.reg;
    while (reg->scan - 1 < reg->free) {
        const MtObject *unscanned = &run->timeline->queued.items[reg->queue_head];
        const MtObject object = unscanned[0];
        prefetch_originals(run->program, &run->heap, unscanned, reg->queue_tail - reg->queue_head);
        for (EACH_FIELD(field, run, object))
            forward(run, field);
        set_state(run, mt_take_next(run), MT_MARKED);
        set(run, &reg->scan, reg->scan + run->program->size[object]);
        mt_narrate(run, &scanned, object, reg->scan - 1, 0);
    }
}

/* A real collector does nothing here. The model goes through the objects only to show what became of
 * them, and charges nothing for it. */
static void give_up_from_space(Run *run)
{
    const Pairs *objects = mt_objects_by_address(run);
    const Message *message = &nothing_abandoned;
    for (uint32_t i = 0; i < objects->count; i++) {
        const MtObject object = objects->items[i].value;
        if (run->heap.forward[object]) {
            set(run, &run->heap.forward[object], 0);
            mt_keep(run, object);
        } else {
            mt_free_object(run, object);
            mention(run, object);
            message = &abandoned;
        }
    }
    set(run, &run->heap.reg->scan, 0);
    mt_narrate(run, message, MT_NULL, 0, 0);
}

static void collect(Run *run)
{
    mt_begin_collection(run);
    flip(run);
    for (EACH_ROOT(root, run))
        forward(run, root);
    scan_until_free(run);
    give_up_from_space(run);
    mt_end_collection(run, &mt_collected);
}

static const CodeLine code[] = {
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

static const Rule rules[] = {
    {ALWAYS, .text = TR("core", "The run starts in the first space. Each collection copies the survivors to "
                                "the start of the other, with no gaps and in the order visited.")},
    {0},
};

const Collector mt_copying = {
    .about =
        {
            .name = {"copying", TR("core", "Copying (Cheney)")},
            .traits = MT_TRACES | MT_MOVES | MT_TWO_SPACES | MT_SHOWS_MEMORY,
            .options = BIT(MT_OPTION_HEAP) | BIT(MT_OPTION_TO_BASE),
            .states = TRACING_STATES,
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
    .placement = BUMP,
    .state_labels = {[MT_UNMARKED] = TR("core", "not copied"),
                     [MT_QUEUED] = TR("core", "copied"),
                     [MT_MARKED] = TR("core", "scanned")},
    .code = {code},
    .rules = {mt_tracing_rules, mt_sweeping_rules, rules},
    .collect = collect,
};
