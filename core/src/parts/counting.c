#include "counting.h"

const MtAttribute mt_count = {
    {"count", TR("core", "count")},
    .heading = TR("core", "Count"),
    .summary = TR("core", "Counts"),
    .question = TR("core", "The count of object {object} changes now. What does it become?"),
};
const MtFinalQuestion mt_ask_counts = {TR("core", "Give each object's count at the end, or a dash if it is "
                                                  "not in the heap."),
                                       MT_FINAL_ATTRIBUTE, .attribute = &mt_count};

const MtMessage mt_count_rose = {
    MT_STEP("increment", MT_PHASE_PROGRAM, "increment"),
    .alters = &mt_count,
    .a = MT_A_NUMBER,
    .b = MT_A_PLACE,
    .text = TR("core", "{place} now points at object {object}, so its count rises to {a}."),
};
const MtMessage mt_count_fell = {
    MT_STEP("decrement", MT_PHASE_COUNT, "decrement"),
    .alters = &mt_count,
    .a = MT_A_NUMBER,
    .b = MT_A_PLACE,
    .text = TR("core", "Object {object} loses the reference from {place}, so its count falls to {a}."),
};
const MtMessage mt_count_is_zero = {
    MT_STEP("free", MT_PHASE_COUNT, "free"),
    .text = TR("core", "Nothing points at object {object} any more, so it is freed at once."),
};
static const MtMessage never_counted = {
    MT_STEP("free", MT_PHASE_COUNT, "free"),
    .question = TR("core", "Which object is freed next?"),
    .text = TR("core", "Object {object} starts with a count of 0, so it is freed before the program runs."),
};

static void count_from(MtRun *run, MtSlot first)
{
    for (MtSlot place = first; place < mt_end_of_fields(run, mt_newest(run)); place++) {
        const MtObject target = mt_follow(run, place);
        if (target)
            mt_set(run, &mt_count, target, mt_get(run, &mt_count, target) + 1);
    }
}

void mt_count_fields(MtRun *run)
{
    count_from(run, mt_end_of_fields(run, MT_NULL));
}

void mt_count_roots_and_fields(MtRun *run)
{
    count_from(run, mt_first_field(run, MT_NULL));
}

static uint32_t update(MtRun *run, MtObject object, uint32_t count)
{
    mt_set(run, &mt_count, object, count);
    mt_charge(run, MT_COST_COUNT_UPDATES, 1);
    return count;
}

uint32_t mt_increment(MtRun *run, MtObject object)
{
    return update(run, object, mt_get(run, &mt_count, object) + 1);
}

uint32_t mt_decrement(MtRun *run, MtObject object)
{
    return update(run, object, mt_get(run, &mt_count, object) - 1);
}

/* Up before down, or `x = x` would free the object that it stores. */
void mt_counted_store(MtRun *run, MtSlot place, MtObject target, MtCounter *acquire, MtCounter *release)
{
    const MtObject old = mt_write(run, place, target);
    if (target)
        acquire(run, target, place);
    else
        mt_narrate_store(run, place, target);
    if (old)
        release(run, old, place);
}

void mt_acquire_targets(MtRun *run, MtObject object, MtCounter *acquire)
{
    for (MT_EACH_FIELD(field, run, object))
        if (mt_follow(run, field))
            acquire(run, mt_follow(run, field), field);
}

typedef struct {
    MtNumbers fields; /* of freed objects, the next on top */
    bool is_running;
} Cascade;

void mt_free_and_release(MtRun *run, MtObject object, const MtMessage *why, MtCounter *release)
{
    Cascade *cascade = mt_workspace(run, &mt_count, sizeof *cascade);
    mt_free_object(run, object);
    mt_narrate(run, why, object, 0, 0);
    for (MtSlot field = mt_end_of_fields(run, object); field-- > mt_first_field(run, object);)
        mt_push(run, &cascade->fields, field);
    if (cascade->is_running)
        return;
    cascade->is_running = true;
    while (cascade->fields.count > 0) {
        const MtSlot field = cascade->fields.items[--cascade->fields.count];
        if (mt_follow(run, field))
            release(run, mt_follow(run, field), field);
    }
    cascade->is_running = false;
}

void mt_free_uncounted(MtRun *run, MtCounter *release)
{
    const MtNumbers *objects = mt_objects_by_address(run);
    for (MT_EACH(object, objects))
        if (mt_state(run, object) != MT_FREED && mt_get(run, &mt_count, object) == 0)
            mt_free_and_release(run, object, &never_counted, release);
}

const MtLine mt_release_code[] = {
    {0, NULL, .text = TR("core", "release an object:")},
    {1, "decrement", .text = TR("core", "take 1 from its count")},
    {1, NULL, .text = TR("core", "if the count is 0:")},
    {2, "free", .text = TR("core", "free it, and release its targets")},
    {0},
};

const MtStatedRule mt_counting_rules[] = {
    {MT_ALWAYS,
     .text = TR("core", "A count is the number of roots and fields that point at the object. A store "
                        "adds 1 to its new target's count, and then takes 1 from its old target's.")},
    {MT_ALWAYS,
     .text = TR("core", "At 0 an object is freed at once. Then each of its targets loses 1, in field "
                        "order, and whatever that frees is dealt with whole before the next field.")},
    {MT_ALWAYS, .text = TR("core", "Objects that start with a count of 0 are freed in that way before the "
                                   "program runs, in order of address.")},
    {0},
};
