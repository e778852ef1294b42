/* Where objects go: first fit, bump, and by size. */
#include "runtime/run.h"

const Pairs *mt_objects_by_address(Run *run)
{
    /* Starting from the previous answer keeps the cost to the objects that were there, or are new. */
    Pairs *residents = &run->residents;
    const Heap *heap = &run->heap;
    uint32_t count = 0;
    for (uint32_t i = 0; i < residents->count; i++) {
        const MtObject object = residents->items[i].value;
        if (is_allocated(heap, object))
            residents->items[count++] = (Pair){heap->address[object], object};
    }
    residents->count = count;
    while (run->last_listed < heap->reg->born) {
        const MtObject object = ++run->last_listed;
        if (is_allocated(heap, object))
            PUSH(run->scratch, *residents, ((Pair){heap->address[object], object}));
    }
    mt_sort_pairs(run->scratch, residents->items, residents->count);
    return residents;
}

static void add_gap(Run *run, uint32_t start, uint32_t end)
{
    if (start < end)
        mt_add_hole(run->scratch, &run->holes, (Hole){start, start, end - start, MT_NULL});
}

static void find_gaps(Run *run)
{
    const Pairs *objects = mt_objects_by_address(run);
    uint32_t end = 0;
    for (uint32_t i = 0; i < objects->count; i++) {
        add_gap(run, end, objects->items[i].key);
        end = objects->items[i].key + run->program->size[objects->items[i].value];
    }
    add_gap(run, end, run->timeline->info.spaces[0].size);
    run->knows_holes = true;
}

static bool take_first_fit(Run *run, uint32_t size, uint32_t *address)
{
    if (!run->knows_holes)
        find_gaps(run);
    const Hole hole = mt_first_hole_that_fits(&run->holes, size);
    if (hole.size == 0)
        return false;
    mt_remove_hole(&run->holes, hole.key);
    add_gap(run, hole.address + size, hole.address + hole.size);
    *address = hole.address;
    return true;
}

static void merge_with_neighbours(Run *run, uint32_t start, uint32_t end)
{
    Hole neighbour = mt_last_hole_up_to(&run->holes, end);
    if (neighbour.size > 0 && neighbour.address == end) {
        mt_remove_hole(&run->holes, neighbour.key);
        end += neighbour.size;
        neighbour = mt_last_hole_up_to(&run->holes, start);
    }
    if (neighbour.size > 0 && neighbour.address + neighbour.size == start) {
        mt_remove_hole(&run->holes, neighbour.key);
        start = neighbour.address;
    }
    add_gap(run, start, end);
}

static bool take_at_free_pointer(Run *run, uint32_t size, uint32_t *address)
{
    const Registers *reg = run->heap.reg;
    const MtRange space = run->timeline->info.spaces[reg->space];
    if (size > space.start + space.size - reg->free)
        return false;
    *address = reg->free;
    set(run, &reg->free, reg->free + size);
    return true;
}

/* These holes are in order of size, then address, so the first that fits is the best candidate. */
static bool take_same_size(Run *run, uint32_t size, uint32_t *address)
{
    const Hole hole = mt_first_hole_that_fits(&run->holes, size);
    run->reused = hole.size == size ? hole.object : MT_NULL;
    if (!run->reused)
        return false;
    mt_remove_hole(&run->holes, hole.key);
    *address = hole.address;
    return true;
}

bool mt_take_cells(Run *run, uint32_t size, uint32_t *address)
{
    const Placement placement = run->timeline->collector->placement;
    if (placement == FIRST_FIT)
        return take_first_fit(run, size, address);
    return (placement == BY_SIZE && take_same_size(run, size, address)) ||
           take_at_free_pointer(run, size, address);
}

void mt_free_object(Run *run, MtObject object)
{
    MtTimeline *timeline = run->timeline;
    const uint32_t address = run->heap.address[object];
    const uint32_t size = run->program->size[object];
    set_state(run, object, MT_FREED);
    PUSH(timeline->pool, timeline->freed, object);
    timeline->freed_at[object] = timeline->steps.count;
    run->used_cells -= size;
    if (run->timeline->info.may_dangle)
        change_graph(run);

    if (timeline->collector->placement == BY_SIZE)
        mt_add_hole(run->scratch, &run->holes, (Hole){(uint64_t)size << 32 | address, address, size, object});
    else if (run->knows_holes)
        merge_with_neighbours(run, address, address + size);
    if (timeline->collector->freed)
        timeline->collector->freed(run, object);
}
