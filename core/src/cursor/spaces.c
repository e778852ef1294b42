/* Spaces, gauges and grids, as they are at a cursor's step. */
#include "cursor.h"

static const MtRole *role_of(const MtCursor *cursor, uint32_t space)
{
    return cursor->timeline->constants[cursor->heap.words[cursor->timeline->role_words.items[space]]];
}

const char *mt_space_label(const MtCursor *cursor, uint32_t space)
{
    return role_of(cursor, space)->label;
}

MtAddress mt_usable_from(const MtCursor *cursor, uint32_t space)
{
    const MtTimelineInfo *info = &cursor->timeline->info;
    const MtRole *role = role_of(cursor, space);
    for (uint32_t i = 0; i < info->gauge_count && !role->any_gap; i++)
        if (info->gauges[i] == role->top && cursor->heap.gauges[i].space == space)
            return cursor->heap.gauges[i].value - 1;
    return role->any_gap ? 0 : MT_NOWHERE;
}

/* Derived from the step, so that a sweep records nothing for it. */
static MtReading place_of_sweep(const MtCursor *cursor)
{
    static const MtGauge sweep = {{"sweep", TR("core", "sweep")}, .is_pointer = true};
    const MtTimelineInfo *info = &cursor->timeline->info;
    MtReading reading = {&sweep, cursor->heap.address[cursor->timeline->steps.items[cursor->step].active], 0};
    while (reading.space + 1 < info->space_count && info->spaces[reading.space + 1].start <= reading.value)
        reading.space++;
    return reading;
}

size_t mt_readings(const MtCursor *cursor, MtReading *items, size_t capacity)
{
    const MtTimelineInfo *info = &cursor->timeline->info;
    const MtPhase phase = mt_phase_at(cursor->timeline, cursor->step);
    size_t count = 0;
    if ((phase == MT_PHASE_SWEEP || phase == MT_PHASE_FORWARD) && count++ < capacity)
        items[0] = place_of_sweep(cursor);
    for (uint32_t i = 0; i < info->gauge_count; i++) {
        const GaugeWords words = cursor->heap.gauges[i];
        if (words.value && count++ < capacity)
            items[count - 1] = (MtReading){info->gauges[i], words.value - 1, words.space};
    }
    return count;
}

size_t mt_grid_items(const MtCursor *cursor, const MtGrid *grid, uint32_t *items, size_t capacity)
{
    const MtTimeline *timeline = cursor->timeline;
    const Pairs *flags = timeline->flags;
    for (const MtGridInfo *known = timeline->info.grids; known->grid != grid; known++)
        flags++;
    Answer answer = empty_answer(items, capacity);
    for (uint32_t i = 0; i < flags->count; i++)
        if (cursor->heap.words[flags->items[i].value])
            answer_with(&answer, flags->items[i].key);
    return answer.count;
}
