/* What is live and what is garbage, in truth. It shares no code with the collectors, so that it can
 * judge them. */
#include "cursor.h"
#include "prefetch.h"

#include <string.h>

static inline bool newly_reached(uint64_t *reached, MtObject object)
{
    const uint64_t bit = (uint64_t)1 << (object % 64);
    const bool was_reached = reached[object / 64] & bit;
    reached[object / 64] |= bit;
    return !was_reached;
}

void mt_trace(MtCursor *cursor, bool with_paths)
{
    const Heap *heap = &cursor->heap;
    Reach *reach = &cursor->reach;
    if (reach->known && reach->version == heap->reg->graph_version && (reach->has_paths || !with_paths))
        return;
    memset(reach->reached, 0, (heap->reg->born / 64 + 1) * sizeof *reach->reached);

    /* The roots are the fields of MT_NULL, which also makes a null reference "already reached". */
    const MtObject starts[] = {MT_NULL, heap->reg->newborn};
    uint32_t end = 0;
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        reach->via[starts[i]] = 0;
        if (newly_reached(reach->reached, starts[i]))
            reach->queue[end++] = starts[i];
    }
    uint32_t dangling = 0;
    for (uint32_t next = 0; next < end; next++) {
        const MtObject holder = reach->queue[next];
        prefetch_fields(cursor->program, heap, &reach->queue[next], end - next);
        if (heap->state[holder] == MT_FREED) {
            dangling++;
            continue;
        }
        for (EACH_SLOT(slot, cursor->program, holder)) {
            /* Written either way, and kept only if new: a branch here would be a toss of a coin. */
            const bool is_new = newly_reached(reach->reached, heap->target[slot]);
            reach->queue[end] = heap->target[slot];
            end += is_new;
            if (with_paths && is_new)
                reach->via[heap->target[slot]] = slot;
        }
    }
    reach->live_count = end - 1 - dangling;
    reach->dangling_count = dangling;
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
