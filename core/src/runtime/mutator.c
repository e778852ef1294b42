/* Executes the program's statements, calling the collector where a real runtime would. */
#include "run.h"
#include "scenario/path.h"

static const Message stored = {
    STEP("store", MT_PHASE_PROGRAM, "store"),
    .text = TR("core", "{place} now points at object {other}."),
};
static const Message cleared = {
    STEP("store", MT_PHASE_PROGRAM, "store"),
    .text = TR("core", "{place} is now null."),
};
static const Message allocated = {
    STEP("allocate", MT_PHASE_PROGRAM, "allocate"),
    .flags = ASKS_ADDRESS,
    .text = TR("core", "Object {object}, of size {b}, is allocated at address {a}."),
};
static const Message full = {
    STEP("full", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "There is no room for an object of size {a}, so a collection must run."),
};
static const Message still_full = {
    STEP("full", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "There is still no room for an object of size {a}, so a whole collection must run."),
};
static const Message note = {
    STEP("note", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "{note}"),
};
static const Message free_skipped = {
    STEP("skip", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "“free” is skipped: here the collector alone decides what to free."),
};
static const Message increment_skipped = {
    STEP("skip", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "This statement is skipped: this collector does not work a little at a time."),
};
static const Message out_of_memory = {
    STEP("out-of-memory", MT_PHASE_DONE, NULL),
    .text = TR("core", "Out of memory: no free block can take an object of size {a}. The run ends here."),
};
static const Message use_after_free = {
    STEP("use-after-free", MT_PHASE_DONE, NULL),
    .text = TR("core", "Use after free: the program touches a field of object {object}, which has been "
                       "freed. The run ends here."),
};
const Message mt_collected = {
    STEP("done", MT_PHASE_DONE, "done"),
    .flags = PLURAL_BY_A,
    .text = TRN("core", "The collection is over: it freed %n object(s) and left {b} in the heap."),
};

MtObject mt_write(Run *run, MtSlot place, MtObject target)
{
    const MtObject old = run->heap.target[place];
    set(run, &run->heap.target[place], target);
    set(run, &run->heap.reg->newborn, MT_NULL);
    change_graph(run);
    return old;
}

void mt_narrate_store(Run *run, MtSlot place)
{
    const MtObject target = run->heap.target[place];
    mt_narrate(run, target ? &stored : &cleared, MT_NULL, target, place);
}

void mt_narrate_allocation(Run *run, MtObject object)
{
    mt_narrate(run, &allocated, object, run->heap.address[object], run->program->size[object]);
}

void mt_keep(Run *run, MtObject object)
{
    set_state(run, object, MT_KEPT);
    PUSH(run->scratch, run->kept, object);
}

static void clear_verdicts(Run *run)
{
    /* The rest of the statement may have freed a kept object since, or made it a candidate. */
    for (; run->kept.count > 0; run->kept.count--)
        if (state_of(run, LAST(run->kept)) == MT_KEPT)
            set_state(run, LAST(run->kept), MT_UNMARKED);
    set(run, &run->heap.reg->retaining, false);
}

void mt_begin_collection(Run *run)
{
    clear_verdicts(run);
    run->freed_before = run->timeline->freed.count;
}

void mt_end_collection(Run *run, const Message *summary)
{
    const uint32_t freed = run->timeline->freed.count;
    charge(run, MT_COST_COLLECTIONS, 1);
    mt_narrate(run, summary, MT_NULL, freed - run->freed_before, run->heap.reg->born - freed);
}

static void touch(Run *run, MtObject object)
{
    if (state_of(run, object) != MT_FREED)
        return;
    set(run, &run->heap.reg->newborn, MT_NULL);
    change_graph(run);
    mt_narrate(run, &use_after_free, object, 0, 0);
    mt_end_run(run, MT_USE_AFTER_FREE);
}

/* The rehearsal has shown that every field exists. */
static void touch_holder(void *run, MtObject holder, const Selector *selector, MtSlot slot)
{
    (void)selector;
    (void)slot;
    touch(run, holder);
}

static Reference evaluate(Run *run, Value value)
{
    return mt_evaluate(run->program, run->heap.target, value, touch_holder, run);
}

static void store(Run *run, Reference place, MtObject target)
{
    touch(run, place.holder);
    if (run->timeline->collector->store) {
        run->timeline->collector->store(run, place.slot, target);
    } else {
        mt_write(run, place.slot, target);
        mt_narrate_store(run, place.slot);
    }
}

static uint32_t find_room(Run *run, uint32_t size)
{
    const Collector *collector = run->timeline->collector;
    uint32_t address;
    if (mt_take_cells(run, size, &address))
        return address;

    const bool partial = collector->is_partial && collector->is_partial(run);
    if (collector->collect) {
        mt_narrate(run, &full, MT_NULL, size, 0);
        collector->collect(run);
        if (mt_take_cells(run, size, &address))
            return address;
    }
    if (partial) {
        mt_narrate(run, &still_full, MT_NULL, size, 0);
        collector->collect_full(run);
        if (mt_take_cells(run, size, &address))
            return address;
    }
    mt_narrate(run, &out_of_memory, MT_NULL, size, 0);
    mt_end_run(run, MT_OUT_OF_MEMORY);
}

static MtObject allocate(Run *run, const Shape *shape, Numbers *fields)
{
    const Heap *heap = &run->heap;
    const MtObject object = heap->reg->born + 1;
    fields->count = 0;
    for (uint32_t i = 0; i < shape->field_count; i++) {
        const MtObject target = evaluate(run, run->program->fields.items[shape->first_field + i].value)
                                    .object;
        PUSH(run->scratch, *fields, target);
    }
    const uint32_t address = find_room(run, run->program->size[object]);

    set(run, &heap->reg->born, object);
    set(run, &heap->reg->newborn, object);
    set(run, &heap->address[object], address);
    set_state(run, object, MT_UNMARKED);
    for (uint32_t i = 0; i < fields->count; i++)
        set(run, &heap->target[run->program->first_slot[object] + i], fields->items[i]);
    change_graph(run);
    run->used_cells += run->program->size[object];
    uint64_t *peak = &run->timeline->costs[MT_COST_PEAK_CELLS];
    *peak = MAX(*peak, run->used_cells);

    const Collector *collector = run->timeline->collector;
    (collector->allocated ? collector->allocated : mt_narrate_allocation)(run, object);
    return object;
}

static void execute(Run *run, const Statement *statement, Numbers *fields)
{
    const Collector *collector = run->timeline->collector;
    const Reference place = evaluate(run, statement->place);
    switch (statement->kind) {
    case STATEMENT_STORE: store(run, place, evaluate(run, statement->value).object); break;
    case STATEMENT_NEW:
        store(run, place, allocate(run, &run->program->shapes.items[statement->operand], fields));
        break;
    case STATEMENT_COLLECT:
    case STATEMENT_COLLECT_FULL:
        if (!collector->collect)
            mt_narrate(run, collector->no_collection, MT_NULL, 0, 0);
        else if (statement->kind == STATEMENT_COLLECT_FULL && collector->collect_full)
            collector->collect_full(run);
        else
            collector->collect(run);
        break;
    case STATEMENT_COLLECT_START:
    case STATEMENT_COLLECT_STEP:
        if (!collector->collect_start)
            mt_narrate(run, &increment_skipped, MT_NULL, 0, 0);
        else if (statement->kind == STATEMENT_COLLECT_START)
            collector->collect_start(run);
        else
            collector->collect_step(run, statement->operand);
        break;
    case STATEMENT_FREE:
        if (collector->free)
            collector->free(run, evaluate(run, statement->value).object);
        else
            mt_narrate(run, &free_skipped, MT_NULL, 0, 0);
        break;
    default: mt_narrate(run, &note, MT_NULL, 0, 0); break;
    }
}

void mt_execute(Run *run)
{
    Numbers fields = {NULL, 0, 0};
    Counter counter = {0};
    for (const Statement *statement; (statement = mt_next_statement(run->program, &counter));) {
        mt_begin_turn(run);
        set(run, &run->heap.reg->statement, counter.next);
        if (statement->kind != STATEMENT_NOTE)
            clear_verdicts(run);
        execute(run, statement, &fields);
    }
}
