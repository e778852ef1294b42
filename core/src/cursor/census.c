/* Which objects exist at a step. A long run has freed nearly all that it made, so they are passed over in
 * blocks, and a list costs about its own length. */
#include "cursor.h"

/* The first step that no longer lists the object as present. */
static uint32_t gone_at(const MtTimeline *timeline, MtObject object)
{
    return timeline->freed_at[object] ? timeline->freed_at[object] + 1 : UINT32_MAX;
}

static void index_blocks(MtCursor *cursor)
{
    Census *census = &cursor->census;
    for (MtObject object = 0; object <= cursor->program->info.objects; object++) {
        const uint32_t gone = object ? gone_at(cursor->timeline, object) : 0;
        uint32_t *small = &census->small_gone_at[object / SMALL_BLOCK];
        uint32_t *large = &census->large_gone_at[object / LARGE_BLOCK];
        *small = object % SMALL_BLOCK ? MAX(*small, gone) : gone;
        *large = object % LARGE_BLOCK ? MAX(*large, gone) : gone;
    }
    census->is_indexed = true;
}

void mt_list_present(MtCursor *cursor, uint32_t step, Answer *answer)
{
    Census *census = &cursor->census;
    if (!census->is_indexed && census->passed_over > cursor->program->info.objects)
        index_blocks(cursor);
    for (MtObject object = 1; object <= cursor->heap.reg->born && answer->count < answer->capacity;
         object++) {
        if (census->is_indexed && census->large_gone_at[object / LARGE_BLOCK] <= step)
            object |= LARGE_BLOCK - 1;
        else if (census->is_indexed && census->small_gone_at[object / SMALL_BLOCK] <= step)
            object |= SMALL_BLOCK - 1;
        else if (gone_at(cursor->timeline, object) > step)
            answer_with(answer, object);
        else
            census->passed_over++;
    }
}

uint32_t mt_freed_before(const MtTimeline *timeline, uint32_t step)
{
    uint32_t low = 0;
    for (uint32_t high = timeline->freed.count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (timeline->freed_at[timeline->freed.items[middle]] < step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint64_t mt_count_rows(const MtTimeline *timeline, uint32_t first, uint32_t last, bool present_only)
{
    const Heap heap = last_heap(timeline);
    const uint32_t born_word = (uint32_t)(&heap.reg->born - heap.words);
    uint32_t born = timeline->info.program->info.declared;
    uint32_t gone = 0;
    uint64_t rows = 0;
    for (uint32_t step = 0, at = 0; step <= MIN(last, timeline->info.last_step); step++) {
        while (at < timeline->steps.items[step].records_end)
            born += take_record(timeline->records.items, &at).word == born_word;
        while (present_only && gone < timeline->freed.count &&
               timeline->freed_at[timeline->freed.items[gone]] < step)
            gone++;
        rows += step >= first ? born - gone : 0;
    }
    return rows;
}
