/* Tells the garbage that awaits a collection from the garbage that no collection will free. */
#include "cursor.h"

/* Counting frees garbage from the outside in: whatever no other garbage points at. What is left with a
 * count lies on a cycle, or behind one. Returns the counts, by object. */
static const uint32_t *counts_left(MtCursor *cursor)
{
    const Heap *heap = &cursor->heap;
    /* A trace has no more use for its queue, and its paths can be found again. */
    uint32_t *counts = cursor->reach.via;
    MtObject *garbage = cursor->reach.queue;
    const size_t total = mt_list_garbage(cursor, empty_answer(garbage, heap->reg->born));
    cursor->reach.has_paths = false;
    for (MtObject object = 0; object <= heap->reg->born; object++)
        counts[object] = 0;
    for (size_t i = 0; i < total; i++)
        for (EACH_SLOT(field, cursor->program, garbage[i]))
            counts[heap->target[field]]++;

    size_t freed = 0;
    for (size_t i = 0; i < total; i++)
        if (counts[garbage[i]] == 0)
            garbage[freed++] = garbage[i];
    for (size_t i = 0; i < freed; i++) {
        for (EACH_SLOT(field, cursor->program, garbage[i])) {
            const MtObject target = heap->target[field];
            if (--counts[target] == 0 && is_allocated(heap, target) && !is_reached(cursor, target))
                garbage[freed++] = target;
        }
    }
    return counts;
}

size_t mt_list_leaks(MtCursor *cursor, bool leaked, Answer answer)
{
    const bool frees_all = mt_promise(cursor->timeline, MT_FREES_ALL_GARBAGE) != NULL;
    if (frees_all || !mt_promise(cursor->timeline, MT_FREES_AT_ZERO))
        return leaked != frees_all ? mt_list_garbage(cursor, answer) : 0;
    const uint32_t *counts = counts_left(cursor);
    for (MtObject object = 1; object <= cursor->heap.reg->born; object++)
        if (is_allocated(&cursor->heap, object) && !is_reached(cursor, object) &&
            leaked == (counts[object] > 0))
            answer_with(&answer, object);
    return answer.count;
}
