/* Executes the program's statements, calling the collector where a real runtime would. */
#include "run.h"
#include "scenario/path.h"

static const MtMessage stored = {
    MT_STEP("store", MT_PHASE_PROGRAM, "store"),
    .a = MT_AN_OBJECT,
    .b = MT_A_PLACE,
    .text = TR("core", "{place} now points at object {other}."),
};
static const MtMessage cleared = {
    MT_STEP("store", MT_PHASE_PROGRAM, "store"),
    .b = MT_A_PLACE,
    .text = TR("core", "{place} is now null."),
};
static const MtMessage allocated = {
    MT_STEP("allocate", MT_PHASE_PROGRAM, "allocate"),
    .flags = MT_ASKS_ADDRESS,
    .a = MT_AN_ADDRESS,
    .b = MT_A_NUMBER,
    .text = TR("core", "Object {object}, of size {b}, is allocated at address {a}."),
};
static const MtMessage note = {
    MT_STEP("note", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "{note}"),
};
static const MtMessage free_skipped = {
    MT_STEP("skip", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "“free” is skipped: here the collector alone decides what to free."),
};
static const MtMessage increment_skipped = {
    MT_STEP("skip", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "This statement is skipped: this collector does not work a little at a time."),
};
static const MtMessage out_of_memory = {
    MT_STEP("out-of-memory", MT_PHASE_DONE, NULL),
    .a = MT_A_NUMBER,
    .text = TR("core", "Out of memory: no free block can take an object of size {a}. The run ends here."),
};
static const MtMessage use_after_free = {
    MT_STEP("use-after-free", MT_PHASE_DONE, NULL),
    .text = TR("core", "Use after free: the program touches a field of object {object}, which has been "
                       "freed. The run ends here."),
};
static const MtMessage no_collection = {
    MT_STEP("skip", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "This statement is skipped: this collector runs no collection."),
};
static const MtMessage unexplained = {
    MT_STEP("skip", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "The collector has dealt with this statement."),
};
static const Fault not_written = {"stale-pointer",
                                  {FAULT_STEP, .b = MT_A_PLACE,
                                   .text = TR("core", "Fault: the write barrier returns without making the "
                                                      "store in {place}.")}};

void mt_narrate_store(MtRun *run, MtSlot place, MtObject target)
{
    mt_narrate(run, target ? &stored : &cleared, MT_NULL, target, place);
}

void mt_narrate_allocation(MtRun *run, MtObject object)
{
    mt_narrate(run, &allocated, object, run->heap.address[object], run->program->size[object]);
}

static void touch(MtRun *run, MtObject object)
{
    if (run->heap.state[object] != MT_FREED)
        return;
    set(run, &run->heap.reg->newborn, MT_NULL);
    change_graph(run);
    mt_narrate(run, &use_after_free, object, 0, 0);
    mt_end_run(run, MT_USE_AFTER_FREE);
}

static void read_slot(void *context, MtSlot slot)
{
    MtRun *run = context;
    if (!run->timeline->collector->load)
        return;
    const MtAddress address = run->timeline->collector->load(run, slot);
    if (run->watcher)
        run->watcher->loaded(run, slot, address);
}

/* The rehearsal has shown that every field exists. */
static void touch_holder(void *run, MtObject holder, const Selector *selector, MtSlot slot)
{
    (void)selector;
    (void)slot;
    touch(run, holder);
}

static Reference evaluate(MtRun *run, Value value, Use use)
{
    static const PathVisitor visitor = {read_slot, touch_holder};
    /* By way of the run, since a hook can move the heap. */
    return mt_evaluate(run->program, &run->heap.target, value, use, &visitor, run);
}

static void store(MtRun *run, Reference place, MtObject target)
{
    touch(run, place.holder);
    run->store = (Store){place.slot, run->heap.target[place.slot], target};
    if (run->heap.pointer)
        mt_store_in_model(run);
    if (run->timeline->collector->store) {
        run->timeline->collector->store(run, place.slot, target);
    } else {
        mt_write(run, place.slot, target);
        mt_narrate_store(run, place.slot, target);
    }
    if (run->heap.target[place.slot] != target)
        mt_fault(run, &not_written, MT_NULL, 0, place.slot, run->timeline->steps.count - 1);
    run->store.place = 0;
}

static void create(MtRun *run, MtObject object, MtAddress address, const Numbers *fields)
{
    const Heap *heap = &run->heap;
    if (run->watcher)
        run->watcher->placing(run, object, address);
    set(run, &heap->reg->born, object);
    set(run, &heap->reg->newborn, object);
    set(run, &heap->address[object], address);
    mt_set_state(run, object, MT_UNMARKED);
    for (uint32_t i = 0; i < fields->count; i++) {
        const MtSlot field = run->program->first_slot[object] + i;
        set(run, &heap->target[field], fields->items[i]);
        if (heap->pointer && fields->items[i])
            mt_set_pointer(run, field, heap->address[fields->items[i]]);
    }
    change_graph(run);
    run->used_cells += run->program->size[object];
    uint64_t *peak = &run->timeline->costs[MT_COST_PEAK_CELLS];
    *peak = MAX(*peak, run->used_cells);
}

static MtObject allocate(MtRun *run, const Shape *shape, Numbers *fields)
{
    const MtDescriptor *collector = run->timeline->collector;
    const MtObject object = run->heap.reg->born + 1;
    fields->count = 0;
    for (uint32_t i = 0; i < shape->field_count; i++) {
        const Value value = run->program->fields.items[shape->first_field + i].value;
        const MtObject target = evaluate(run, value, AS_VALUE).object;
        PUSH(run->scratch, *fields, target);
    }
    const MtAddress address = collector->allocate(run, run->program->size[object]);
    if (address == MT_NOWHERE) {
        mt_narrate(run, &out_of_memory, MT_NULL, run->program->size[object], 0);
        mt_end_run(run, MT_OUT_OF_MEMORY);
    }
    create(run, object, address, fields);
    (collector->allocated ? collector->allocated : mt_narrate_allocation)(run, object);
    return object;
}

static void collect(MtRun *run, const Statement *statement)
{
    const MtDescriptor *collector = run->timeline->collector;
    if (statement->kind == STATEMENT_COLLECT_START && collector->collect_start)
        collector->collect_start(run);
    else if (statement->kind == STATEMENT_COLLECT_STEP && collector->collect_step)
        collector->collect_step(run, statement->operand);
    else if (statement->kind == STATEMENT_COLLECT_START || statement->kind == STATEMENT_COLLECT_STEP)
        mt_narrate(run, &increment_skipped, MT_NULL, 0, 0);
    else if (statement->kind == STATEMENT_COLLECT_FULL && collector->collect_full)
        collector->collect_full(run);
    else if (collector->collect)
        collector->collect(run);
    else
        mt_narrate(run, collector->no_collection ? collector->no_collection : &no_collection, MT_NULL, 0, 0);
}

static void execute(MtRun *run, const Statement *statement, Numbers *fields)
{
    const MtDescriptor *collector = run->timeline->collector;
    const Reference place = evaluate(run, statement->place, AS_PLACE);
    switch (statement->kind) {
    case STATEMENT_STORE: store(run, place, evaluate(run, statement->value, AS_VALUE).object); break;
    case STATEMENT_NEW:
        store(run, place, allocate(run, &run->program->shapes.items[statement->operand], fields));
        break;
    case STATEMENT_FREE:
        if (collector->free)
            collector->free(run, evaluate(run, statement->value, AS_VALUE).object);
        else
            mt_narrate(run, &free_skipped, MT_NULL, 0, 0);
        break;
    case STATEMENT_NOTE: mt_narrate(run, &note, MT_NULL, 0, 0); break;
    default: collect(run, statement); break;
    }
}

/* Every turn has a step, and every change is in one, whatever the hooks forget. */
static void close_turn(MtRun *run)
{
    const MtTimeline *t = run->timeline;
    if (t->steps.count == LAST(t->turns).first_step || t->records.count > LAST(t->steps).records_end)
        mt_narrate(run, &unexplained, MT_NULL, 0, 0);
    if (run->watcher)
        run->watcher->turn_ends(run);
}

void mt_execute(MtRun *run)
{
    if (run->timeline->collector->begin)
        run->timeline->collector->begin(run);
    close_turn(run);
    Numbers fields = {NULL, 0, 0};
    Counter counter = {0};
    for (const Statement *statement; (statement = mt_next_statement(run->program, &counter));) {
        mt_begin_turn(run);
        set(run, &run->heap.reg->statement, counter.next);
        if (statement->kind != STATEMENT_NOTE)
            mt_clear_verdicts(run);
        execute(run, statement, &fields);
        close_turn(run);
    }
}
