/* The verbs on objects, and on collections. */
#include "run.h"

static const MtMessage collected = {
    MT_STEP("done", MT_PHASE_DONE, "done"),
    .flags = MT_PLURAL_BY_A,
    .a = MT_A_TOTAL,
    .b = MT_A_TOTAL,
    .text = TRN("core", "The collection is over: it freed %n object(s) and left {b} in the heap."),
};
static const Fault freed_twice = {"freed-twice",
                                  {FAULT_STEP, .text = TR("core", "Fault: the collector frees object "
                                                                  "{object}, which it has already freed.")}};

uint32_t mt_chosen(MtRun *run, const MtOption *option)
{
    return mt_option_value(&run->timeline->info.settings, option);
}

void *mt_workspace(MtRun *run, const void *key, size_t size)
{
    for (uint32_t i = 0; i < run->workspaces.count; i++)
        if (run->workspaces.items[i].key == key)
            return run->workspaces.items[i].memory;
    const Workspace added = {key, mt_alloc_zeroed(run->scratch, 1, size)};
    PUSH(run->scratch, run->workspaces, added);
    return added.memory;
}

void mt_push(MtRun *run, MtNumbers *numbers, uint32_t number)
{
    PUSH(run->scratch, *numbers, number);
}

MtObject mt_newest(MtRun *run)
{
    return run->heap.reg->born;
}

void mt_sort_by_address(MtRun *run, MtNumbers *objects)
{
    const Word *address = run->heap.address;
    for (MT_EACH(object, objects))
        an_object(run, object);
    uint32_t ordered = 1;
    while (ordered < objects->count &&
           address[objects->items[ordered - 1]] < address[objects->items[ordered]])
        ordered++;
    if (ordered >= objects->count)
        return;
    Pair *pairs = mt_alloc(run->scratch, objects->count, sizeof *pairs);
    for (uint32_t i = 0; i < objects->count; i++)
        pairs[i] = (Pair){address[objects->items[i]], objects->items[i]};
    mt_sort_pairs(run->scratch, pairs, objects->count);
    for (uint32_t i = 0; i < objects->count; i++)
        objects->items[i] = pairs[i].value;
    mt_release(run->scratch, pairs);
}

const MtNumbers *mt_objects_by_address(MtRun *run)
{
    /* Starting from the previous answer keeps the cost to the objects that were there, or are new. */
    MtNumbers *residents = &run->residents;
    uint32_t count = 0;
    for (MT_EACH(object, residents))
        if (is_allocated(&run->heap, object))
            residents->items[count++] = object;
    residents->count = count;
    while (run->last_listed < run->heap.reg->born)
        if (is_allocated(&run->heap, ++run->last_listed))
            PUSH(run->scratch, *residents, run->last_listed);
    mt_sort_by_address(run, residents);
    return residents;
}

MtAddress mt_address(MtRun *run, MtObject object)
{
    return run->heap.address[object_or_null(run, object)];
}

uint32_t mt_size(MtRun *run, MtObject object)
{
    return run->program->size[object_or_null(run, object)];
}

MtState mt_state(MtRun *run, MtObject object)
{
    return shown_state(&run->heap, object_or_null(run, object));
}

void mt_set_state(MtRun *run, MtObject object, MtState state)
{
    unfreed(run, object);
    if (MT_BIT(below(run, state, MT_STATES)) &
        (MT_BIT(MT_ABSENT) | MT_BIT(MT_KEPT) | MT_BIT(MT_FREED) | MT_BIT(MT_RETAINED)))
        mt_misuse(run, NEEDS_ITS_VERB, object);
    set(run, &run->heap.state[object], state);
}

void mt_keep(MtRun *run, MtObject object)
{
    set(run, &run->heap.state[unfreed(run, object)], MT_KEPT);
    PUSH(run->scratch, run->kept, object);
}

void mt_free_object(MtRun *run, MtObject object)
{
    MtTimeline *timeline = run->timeline;
    if (run->heap.state[an_object(run, object)] == MT_FREED)
        mt_fault(run, &freed_twice, object, 0, 0, timeline->freed_at[object]);
    set(run, &run->heap.state[object], MT_FREED);
    PUSH(timeline->pool, timeline->freed, object);
    timeline->freed_at[object] = timeline->steps.count;
    run->used_cells -= run->program->size[object];
    if (timeline->info.may_dangle)
        change_graph(run);
    if (run->watcher)
        run->watcher->freeing(run, object);
    if (timeline->collector->freed)
        timeline->collector->freed(run, object);
}

uint32_t mt_attribute_column(MtRun *run, const MtAttribute *attribute)
{
    const MtTimeline *timeline = run->timeline;
    for (uint32_t i = 0; i < timeline->info.attribute_count; i++)
        if (timeline->info.attributes[i] == attribute)
            return attribute_column(timeline, i);
    if (attribute != &mt_generation || !timeline->columns.old)
        mt_refuse_undeclared(run, attribute->name.id);
    return timeline->columns.old;
}

uint32_t mt_get(MtRun *run, const MtAttribute *attribute, MtObject object)
{
    return run->heap.words[mt_attribute_column(run, attribute) + object_or_null(run, object)];
}

void mt_set(MtRun *run, const MtAttribute *attribute, MtObject object, uint32_t value)
{
    set(run, &run->heap.words[mt_attribute_column(run, attribute) + an_object(run, object)], value);
}

void mt_retain(MtRun *run, const MtAttribute *attribute, uint32_t least)
{
    set(run, &run->heap.reg->retained_column, mt_attribute_column(run, attribute));
    set(run, &run->heap.reg->retained_from, least);
}

void mt_clear_verdicts(MtRun *run)
{
    /* The rest of the statement may have freed a kept object since, or made it a candidate. */
    for (; run->kept.count > 0; run->kept.count--)
        if (run->heap.state[LAST(run->kept)] == MT_KEPT)
            set(run, &run->heap.state[LAST(run->kept)], MT_UNMARKED);
    set(run, &run->heap.reg->retained_column, 0);
}

void mt_begin_collection(MtRun *run, MtExtent extent)
{
    mt_clear_verdicts(run);
    run->freed_before = run->timeline->freed.count;
    run->copied.count = run->scanned = 0;
    run->timeline->info.skips_garbage |= extent == MT_PART_OF_HEAP;
    if (run->watcher)
        run->watcher->collection_begins(run, extent);
}

void mt_end_collection(MtRun *run, const MtMessage *summary)
{
    const uint32_t freed = run->timeline->freed.count;
    if (run->watcher)
        run->watcher->collection_ends(run);
    mt_charge(run, MT_COST_COLLECTIONS, 1);
    mt_narrate(run, summary ? summary : &collected, MT_NULL, freed - run->freed_before,
               run->heap.reg->born - freed);
}
