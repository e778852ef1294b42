/* Memory as the memory view shows it. */
#include "cursor.h"

#include <string.h>

static uint64_t end_of(MtRange range)
{
    return (uint64_t)range.start + range.size;
}

static bool meets(MtRange range, uint32_t address, uint32_t size)
{
    return address < end_of(range) && (uint64_t)address + size > range.start;
}

/* A pair's value is an object, with the kind of block above it. */
enum { KIND_SHIFT = 24 };

static Pair keyed(uint32_t address, MtObject object, MtBlockKind kind)
{
    return (Pair){address, object | (uint32_t)kind << KIND_SHIFT};
}

/* By object: not 0 while a list holds its cells as a free block. Null if the collector has no such list. */
static const Word *free_block_links(const MtCursor *cursor)
{
    const MtTimeline *timeline = cursor->timeline;
    for (uint32_t i = 0; i < timeline->info.list_count; i++)
        if (timeline->info.lists[i]->holds_free_blocks && timeline->lists[i].previous)
            return cursor->heap.words + timeline->lists[i].previous;
    return NULL;
}

static Pairs taken_blocks(const MtCursor *cursor, Pool *scratch, MtRange range, size_t most)
{
    const Heap *heap = &cursor->heap;
    const Word *is_listed = free_block_links(cursor);
    Pairs blocks = {NULL, 0, 0};
    RESERVE(scratch, blocks, (uint32_t)MIN(most, heap->reg->born));
    for (MtObject object = 1; object <= heap->reg->born && blocks.count <= most; object++) {
        const bool freed = heap->state[object] == MT_FREED;
        if (freed && !(is_listed && is_listed[object]))
            continue;
        const uint32_t size = cursor->program->size[object];
        if (meets(range, heap->address[object], size))
            PUSH(scratch, blocks,
                 keyed(heap->address[object], object, freed ? MT_BLOCK_FREE : MT_BLOCK_OBJECT));
        if (heap->old_copy && heap->old_copy[object] && meets(range, heap->old_copy[object] - 1, size))
            PUSH(scratch, blocks, keyed(heap->old_copy[object] - 1, object, MT_BLOCK_FORWARDING));
    }
    return blocks;
}

typedef struct {
    const MtCursor *cursor;
    BlockVisitor *visit;
    void *context;
} Walk;

static void visit_cells(const Walk *walk, MtBlockKind kind, uint64_t start, uint64_t end)
{
    if (start < end)
        walk->visit(walk->context, (MtBlock){kind, {(uint32_t)start, (uint32_t)(end - start)}, MT_NULL});
}

static void visit_gap(const Walk *walk, uint64_t start, uint64_t end)
{
    const MtTimeline *timeline = walk->cursor->timeline;
    for (uint32_t i = 0; i < timeline->info.space_count; i++) {
        const uint64_t from = MAX(start, timeline->info.spaces[i].start);
        const uint64_t to = MIN(end, end_of(timeline->info.spaces[i]));
        const uint64_t usable = mt_usable_from(walk->cursor, i);
        visit_cells(walk, MT_BLOCK_IDLE, from, MIN(to, usable));
        visit_cells(walk, MT_BLOCK_FREE, MAX(from, usable), to);
    }
}

/* Visits nothing, and returns false, if more than `most` objects meet the range. */
static bool visit_blocks(const MtCursor *cursor, Pool *scratch, MtRange range, size_t most,
                         BlockVisitor *visit, void *context)
{
    const Walk walk = {cursor, visit, context};
    const Pairs blocks = taken_blocks(cursor, scratch, range, most);
    if (blocks.count <= most) {
        mt_sort_pairs(scratch, blocks.items, blocks.count);
        uint64_t reached = range.start;
        for (uint32_t i = 0; i < blocks.count; i++) {
            const Pair pair = blocks.items[i];
            const MtObject object = pair.value & ((1U << KIND_SHIFT) - 1);
            const MtBlock block = {
                (MtBlockKind)(pair.value >> KIND_SHIFT), {pair.key, cursor->program->size[object]}, object};
            if (reached < pair.key)
                visit_gap(&walk, reached, pair.key);
            visit(context, block);
            reached = end_of(block.cells);
        }
        visit_gap(&walk, reached, end_of(range));
    }
    mt_release(scratch, blocks.items);
    return blocks.count <= most;
}

void mt_visit_free_blocks(const MtCursor *cursor, Pool *scratch, BlockVisitor *visit, void *context)
{
    const MtTimelineInfo *info = &cursor->timeline->info;
    /* Below a free pointer, the objects need not even be put in order. */
    for (uint32_t i = 0; i < info->space_count; i++) {
        const uint32_t start = MAX(info->spaces[i].start,
                                   free_block_links(cursor) ? 0 : mt_usable_from(cursor, i));
        if (start < end_of(info->spaces[i]))
            visit_blocks(cursor, scratch, (MtRange){start, (uint32_t)(end_of(info->spaces[i]) - start)},
                         SIZE_MAX, visit, context);
    }
}

typedef struct {
    const MtCursor *cursor;
    MtRange range;
    MtBlock *items;
    size_t capacity, count;
} BlockList;

static void add_block(void *context, MtBlock block)
{
    BlockList *list = context;
    if (list->count < list->capacity)
        list->items[list->count] = block;
    list->count++;
}

static void list_blocks(Job *job, void *context)
{
    BlockList *list = context;
    if (!visit_blocks(list->cursor, &job->scratch, list->range, list->capacity, add_block, list))
        list->count = list->capacity + 1;
}

MtStatus mt_blocks(MtCursor *cursor, MtRange range, MtBlock *items, size_t capacity, size_t *count)
{
    BlockList list = {cursor, range, items, capacity, 0};
    Job job;
    mt_job_init(&job, &cursor->pool->allocator, NULL, NULL);
    mt_job_run(&job, list_blocks, &list);
    *count = list.count;
    return job.status;
}

void mt_tally(MtCursor *cursor, MtObject object, int sign)
{
    const Heap *heap = &cursor->heap;
    const Bands *bands = &cursor->bands;
    if (!is_allocated(heap, object))
        return;
    const uint64_t base = bands->first.start;
    const uint32_t width = bands->first.size;
    const uint64_t end = MIN((uint64_t)heap->address[object] + cursor->program->size[object],
                             base + (uint64_t)width * bands->count);
    for (uint64_t at = MAX(base, heap->address[object]); at < end;) {
        const uint32_t band = (uint32_t)(at - base) / width;
        const uint64_t stop = MIN(end, base + (uint64_t)width * (band + 1));
        bands->tallies[band].cells[heap->state[object]] += (uint32_t)sign * (uint32_t)(stop - at);
        at = stop;
    }
}

const MtBand *mt_bands(MtCursor *cursor, MtRange first, uint32_t count)
{
    Bands *bands = &cursor->bands;
    if (count > MT_MAX_BANDS || first.size == 0)
        return NULL;
    if (bands->count != count || bands->first.start != first.start || bands->first.size != first.size) {
        bands->first = first;
        bands->count = count;
        memset(bands->tallies, 0, count * sizeof *bands->tallies);
        for (MtObject object = 1; object <= cursor->heap.reg->born; object++)
            mt_tally(cursor, object, +1);
    }
    return bands->tallies;
}

MtObject mt_object_at(const MtCursor *cursor, uint32_t address)
{
    const MtRange cell = {address, 1};
    for (MtObject object = 1; object <= cursor->heap.reg->born; object++)
        if (is_allocated(&cursor->heap, object) &&
            meets(cell, cursor->heap.address[object], cursor->program->size[object]))
            return object;
    return MT_NULL;
}
