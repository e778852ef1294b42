/* What is live and what is garbage, in truth. It shares no code with the collectors, so that it can
 * judge them. */
#include "cursor.h"
#include "record/prefetch.h"

#include <string.h>

/* Rewrites the rest of the queue in order of number. A wide level then reads memory from end to end, which
 * is several times quicker than jumping about. */
static void sort_waiting(Reach *reach, uint32_t next, uint32_t words)
{
    for (uint32_t word = 0; word < words; word++)
        for (uint64_t bits = reach->traced[word] & ~reach->visited[word]; bits; bits &= bits - 1)
            reach->queue[next++] = 64 * word + lowest_bit(bits);
}

/* Visits the queue from `next` to `end`, and returns its new end. */
static uint32_t visit_level(MtCursor *cursor, uint32_t next, uint32_t end, bool with_paths)
{
    const Heap *heap = &cursor->heap;
    Reach *reach = &cursor->reach;
    for (const uint32_t level_end = end; next < level_end; next++) {
        const MtObject holder = reach->queue[next];
        prefetch_fields(cursor->program, heap, &reach->queue[next], end - next);
        newly_set(reach->visited, holder);
        if (heap->state[holder] == MT_FREED) {
            reach->live_count--;
            continue;
        }
        for (EACH_SLOT(slot, cursor->program, holder)) {
            /* Written either way, and kept only if new: a branch here would be a toss of a coin. */
            const MtObject target = heap->target[slot];
            const bool is_new = newly_set(reach->traced, target);
            reach->queue[end] = target;
            end += is_new;
            if (with_paths && is_new)
                reach->via[target] = slot;
        }
    }
    return end;
}

/* Returns what it cost. */
static uint32_t trace_afresh(MtCursor *cursor, bool with_paths)
{
    const Heap *heap = &cursor->heap;
    Reach *reach = &cursor->reach;
    const uint32_t words = heap->reg->born / 64 + 1;
    memset(reach->traced, 0, words * sizeof *reach->traced);
    memset(reach->visited, 0, words * sizeof *reach->visited);

    /* The roots are the fields of MT_NULL, which also makes a null reference "already reached". */
    const MtObject starts[] = {MT_NULL, heap->reg->newborn};
    uint32_t end = 0;
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (with_paths)
            reach->via[starts[i]] = 0;
        if (newly_set(reach->traced, starts[i]))
            reach->queue[end++] = starts[i];
    }
    reach->live_count = 0;
    for (uint32_t next = 0, level_end; next < end; next = level_end) {
        if (end - next > MAX(words / 4, 1024))
            sort_waiting(reach, next, words);
        level_end = end;
        end = visit_level(cursor, next, end, with_paths);
    }
    reach->live_count += end - 1;
    reach->reached = reach->traced;
    return end + words;
}

/* Planting a forest costs as much as several traces, so it waits until that much has been wasted. */
static bool follow_with_forest(MtCursor *cursor)
{
    Reach *reach = &cursor->reach;
    const uint64_t size = (uint64_t)cursor->program->info.objects + cursor->program->slots;
    if (reach->forest && distance_between(mt_forest_records(reach->forest), cursor->records) > size / 4) {
        mt_forest_free(reach->forest);
        reach->forest = NULL;
    }
    if (!reach->forest && reach->retraced > 4 * size) {
        reach->forest = mt_forest_new(cursor->timeline, &cursor->pool->allocator, &cursor->heap,
                                      cursor->records);
        reach->retraced = 0;
    }
    if (!reach->forest)
        return false;
    mt_forest_follow(reach->forest, &cursor->heap, cursor->records);
    reach->reached = mt_forest_reached(reach->forest);
    return true;
}

void mt_trace(MtCursor *cursor, bool with_paths)
{
    Reach *reach = &cursor->reach;
    const Word version = cursor->heap.reg->graph_version;
    if (reach->reached == reach->traced && reach->version == version && (reach->has_paths || !with_paths))
        return;
    if (!with_paths && follow_with_forest(cursor))
        return;
    const uint32_t cost = trace_afresh(cursor, with_paths);
    if (!with_paths && cost > 64 && distance_between(reach->traced_at, cursor->records) < cost / 2)
        reach->retraced += cost;
    reach->traced_at = cursor->records;
    reach->version = version;
    reach->has_paths = with_paths;
}

size_t mt_list_garbage(MtCursor *cursor, Answer answer)
{
    const Reach *reach = &cursor->reach;
    mt_trace(cursor, false);
    const bool by_forest = reach->reached != reach->traced;
    const size_t count = by_forest ? mt_forest_garbage_count(reach->forest)
                                   : mt_set_items(cursor, MT_LIVE, NULL, 0) - reach->live_count;
    for (MtObject object = MT_NULL; answer.count < MIN(count, answer.capacity);) {
        object = by_forest ? mt_forest_next_garbage(reach->forest, object) : object + 1;
        if (is_allocated(&cursor->heap, object) && !is_reached(cursor, object))
            answer_with(&answer, object);
    }
    if (!by_forest && answer.count > 0 && answer.items[answer.count - 1] > 64)
        cursor->reach.retraced += answer.items[answer.count - 1] / 4;
    return count;
}

size_t mt_list_dangling(MtCursor *cursor, Answer answer)
{
    mt_trace(cursor, false);
    for (MtObject object = 1; object <= cursor->heap.reg->born; object++)
        if ((cursor->heap.state[object] == MT_FREED) & is_reached(cursor, object))
            answer_with(&answer, object);
    return answer.count;
}

bool mt_is_garbage(MtCursor *cursor, MtObject object)
{
    if (!is_allocated(&cursor->heap, object))
        return false;
    mt_trace(cursor, false);
    return !is_reached(cursor, object);
}

bool mt_is_dangling(MtCursor *cursor, MtObject object)
{
    if (cursor->heap.state[object] != MT_FREED)
        return false;
    mt_trace(cursor, false);
    return is_reached(cursor, object);
}

size_t mt_path_to(MtCursor *cursor, MtObject object, MtSlot *items, size_t capacity)
{
    Answer path = empty_answer(items, capacity);
    mt_trace(cursor, true);
    if (!is_allocated(&cursor->heap, object) || !is_reached(cursor, object))
        return 0;
    for (; cursor->reach.via[object]; object = mt_slot_holder(cursor->program, cursor->reach.via[object]))
        answer_with(&path, cursor->reach.via[object]);
    return object ? 0 : path.count; /* it may have ended at the newborn, which no root holds yet */
}
