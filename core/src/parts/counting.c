#include "counting.h"

static const Message rose = {
    STEP("increment", MT_PHASE_PROGRAM, "increment"),
    .flags = ASKS_COUNT,
    .text = TR("core", "{place} now points at object {object}, so its count rises to {a}."),
};
const Message mt_count_fell = {
    STEP("decrement", MT_PHASE_COUNT, "decrement"),
    .flags = ASKS_COUNT,
    .text = TR("core", "Object {object} loses the reference from {place}, so its count falls to {a}."),
};
const Message mt_count_is_zero = {
    STEP("free", MT_PHASE_COUNT, "free"),
    .text = TR("core", "Nothing points at object {object} any more, so it is freed at once."),
};
static const Message never_counted = {
    STEP("free", MT_PHASE_COUNT, "free"),
    .question = TR("core", "Which object is freed next?"),
    .text = TR("core", "Object {object} starts with a count of 0, so it is freed before the program runs."),
};

void mt_count_references(Run *run, MtSlot first)
{
    const Heap *heap = &run->heap;
    for (MtSlot slot = first; slot < run->program->first_slot[heap->reg->born + 1]; slot++)
        if (heap->target[slot])
            set(run, &heap->count[heap->target[slot]], heap->count[heap->target[slot]] + 1);
}

void mt_increment_saying(Run *run, MtSlot place, const Message *message)
{
    const MtObject object = run->heap.target[place];
    set(run, &run->heap.count[object], run->heap.count[object] + 1);
    charge(run, MT_COST_COUNT_UPDATES, 1);
    mt_narrate(run, message, object, run->heap.count[object], place);
}

void mt_increment(Run *run, MtSlot place)
{
    mt_increment_saying(run, place, &rose);
}

void mt_decrement(Run *run, MtObject object, MtSlot place, Decremented *then)
{
    if (!object)
        return;
    set(run, &run->heap.count[object], run->heap.count[object] - 1);
    charge(run, MT_COST_COUNT_UPDATES, 1);
    then(run, object, place);
}

void mt_release_object(Run *run, MtObject object, const Message *why)
{
    mt_free_object(run, object);
    mt_narrate(run, why, object, 0, 0);
    for (MtSlot field = run->program->first_slot[object + 1]; field-- > run->program->first_slot[object];)
        PUSH(run->scratch, run->stack, field);
}

void mt_cascade(Run *run, Decremented *then)
{
    while (run->stack.count > 0) {
        const MtSlot field = POP(run->stack);
        mt_decrement(run, run->heap.target[field], field, then);
    }
}

void mt_free_at_zero(Run *run, MtObject object, MtSlot place)
{
    mt_narrate(run, &mt_count_fell, object, run->heap.count[object], place);
    if (run->heap.count[object] == 0)
        mt_release_object(run, object, &mt_count_is_zero);
}

void mt_free_uncounted(Run *run, Decremented *then)
{
    const Pairs *objects = mt_objects_by_address(run);
    for (uint32_t i = 0; i < objects->count; i++) {
        const MtObject object = objects->items[i].value;
        if (is_allocated(&run->heap, object) && run->heap.count[object] == 0) {
            mt_release_object(run, object, &never_counted);
            mt_cascade(run, then);
        }
    }
}

void mt_count_new_fields(Run *run, MtObject object, Increment *increment)
{
    mt_narrate_allocation(run, object);
    for (EACH_FIELD(field, run, object))
        if (run->heap.target[field])
            increment(run, field);
}

void mt_counted_store(Run *run, MtSlot place, MtObject target, Increment *increment, Decremented *then)
{
    const MtObject old = mt_write(run, place, target);
    if (target)
        increment(run, place);
    else
        mt_narrate_store(run, place);
    mt_decrement(run, old, place, then);
    mt_cascade(run, then);
}

const CodeLine mt_counted_store_code[] = {
    {0, "store", .text = TR("core", "on a store:")},
    {1, "increment", .text = TR("core", "add 1 to the new target's count")},
    {1, NULL, .text = TR("core", "release the old target")},
    {0},
};

const CodeLine mt_release_code[] = {
    {0, NULL, .text = TR("core", "release an object:")},
    {1, "decrement", .text = TR("core", "take 1 from its count")},
    {1, NULL, .text = TR("core", "if the count is 0:")},
    {2, "free", .text = TR("core", "free it, and release its targets")},
    {0},
};

const Rule mt_counting_rules[] = {
    {ALWAYS, .text = TR("core", "A count is the number of roots and fields that point at the object. A store "
                                "adds 1 to its new target's count, and then takes 1 from its old target's.")},
    {ALWAYS, .text = TR("core", "At 0 an object is freed at once. Then each of its targets loses 1, in field "
                                "order, and whatever that frees is dealt with whole before the next field.")},
    {ALWAYS, .text = TR("core", "Objects that start with a count of 0 are freed in that way before the "
                                "program runs, in order of address.")},
    {0},
};
