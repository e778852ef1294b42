/* What is live and what is garbage, in truth. It shares no code with the collectors, so that it can
 * judge them. */
#include "cursor.h"
#include "prefetch.h"

#include <math.h>
#include <string.h>

static inline bool newly_set(uint64_t *bits, MtObject object)
{
    const uint64_t bit = (uint64_t)1 << (object % 64);
    const bool was_set = bits[object / 64] & bit;
    bits[object / 64] |= bit;
    return !was_set;
}

static inline uint32_t lowest_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(bits);
#else
    return (uint32_t)ilogb((double)(bits & (~bits + 1)));
#endif
}

/* Rewrites the rest of the queue in order of number. A wide level then reads memory from end to end, which
 * is several times quicker than jumping about. */
static void sort_waiting(Reach *reach, uint32_t next, uint32_t words)
{
    for (uint32_t word = 0; word < words; word++)
        for (uint64_t bits = reach->reached[word] & ~reach->visited[word]; bits; bits &= bits - 1)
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
            reach->dangling_count++;
            continue;
        }
        for (EACH_SLOT(slot, cursor->program, holder)) {
            /* Written either way, and kept only if new: a branch here would be a toss of a coin. */
            const MtObject target = heap->target[slot];
            const bool is_new = newly_set(reach->reached, target);
            reach->queue[end] = target;
            end += is_new;
            if (with_paths && is_new)
                reach->via[target] = slot;
        }
    }
    return end;
}

void mt_trace(MtCursor *cursor, bool with_paths)
{
    const Heap *heap = &cursor->heap;
    Reach *reach = &cursor->reach;
    if (reach->known && reach->version == heap->reg->graph_version && (reach->has_paths || !with_paths))
        return;
    const uint32_t words = heap->reg->born / 64 + 1;
    memset(reach->reached, 0, words * sizeof *reach->reached);
    memset(reach->visited, 0, words * sizeof *reach->visited);

    /* The roots are the fields of MT_NULL, which also makes a null reference "already reached". */
    const MtObject starts[] = {MT_NULL, heap->reg->newborn};
    uint32_t end = 0;
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (with_paths)
            reach->via[starts[i]] = 0;
        if (newly_set(reach->reached, starts[i]))
            reach->queue[end++] = starts[i];
    }
    reach->dangling_count = 0;
    for (uint32_t next = 0, level_end; next < end; next = level_end) {
        if (end - next > MAX(words / 4, 1024))
            sort_waiting(reach, next, words);
        level_end = end;
        end = visit_level(cursor, next, end, with_paths);
    }
    reach->live_count = end - 1 - reach->dangling_count;
    reach->known = true;
    reach->version = heap->reg->graph_version;
    reach->has_paths = with_paths;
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
