/* Questions about a timeline that need no cursor. */
#include "timeline.h"

void mt_timeline_free(MtTimeline *timeline)
{
    if (timeline)
        mt_release_all(timeline->pool);
}

const MtTimelineInfo *mt_timeline_info(const MtTimeline *timeline)
{
    return &timeline->info;
}

size_t mt_pseudocode(const MtTimeline *timeline, MtCodeLine *items, size_t capacity)
{
    size_t count = 0;
    for (const MtLine *const *block = timeline->collector->code; block && *block; block++) {
        for (const MtLine *line = *block; line->text; line++) {
            if (!applies(timeline, line->when))
                continue;
            if (count < capacity)
                items[count] = (MtCodeLine){line->text, line->depth, line->cue};
            count++;
        }
    }
    return count;
}

uint32_t mt_argument(const MtTimeline *timeline, uint32_t step, uint32_t word)
{
    for (uint32_t at = records_before(timeline, step); at < timeline->steps.items[step].records_end;) {
        const Record record = take_record(timeline->records.items, &at);
        if (record.word == word)
            return record.change;
    }
    return 0;
}

MtPhase mt_phase_at(const MtTimeline *timeline, uint32_t step)
{
    return message_at(timeline, MIN(step, timeline->info.last_step))->phase;
}

uint32_t mt_phase_boundary(const MtTimeline *timeline, uint32_t step, bool forwards)
{
    step = MIN(step, timeline->info.last_step);
    if (!forwards && step > 0)
        step--;
    const MtPhase phase = mt_phase_at(timeline, step);
    while (forwards && step < timeline->info.last_step && mt_phase_at(timeline, step) == phase)
        step++;
    while (!forwards && step > 0 && mt_phase_at(timeline, step - 1) == phase)
        step--;
    return step;
}

uint32_t mt_turn_at(const MtTimeline *timeline, uint32_t step)
{
    uint32_t low = 0;
    uint32_t high = timeline->info.turns;
    while (low < high) {
        const uint32_t middle = high - (high - low) / 2;
        if (timeline->turns.items[middle].first_step <= step)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

uint32_t mt_turn_first_step(const MtTimeline *timeline, uint32_t turn)
{
    return turn <= timeline->info.turns ? timeline->turns.items[turn].first_step : timeline->info.last_step;
}

uint32_t mt_turn_last_step(const MtTimeline *timeline, uint32_t turn)
{
    return turn < timeline->info.turns ? timeline->turns.items[turn + 1].first_step - 1
                                       : timeline->info.last_step;
}

static uint32_t aligned_length(const MtTimeline *const pair[2], uint32_t turn)
{
    uint32_t longest = 0;
    for (int i = 0; i < 2; i++)
        if (turn <= pair[i]->info.turns)
            longest = MAX(longest, mt_turn_last_step(pair[i], turn) + 1 - mt_turn_first_step(pair[i], turn));
    return longest;
}

uint32_t mt_aligned_start(const MtTimeline *const pair[2], uint32_t turn)
{
    const uint32_t end = MIN(turn, 1 + MAX(pair[0]->info.turns, pair[1]->info.turns));
    uint32_t position = 0;
    for (uint32_t before = 0; before < end; before++)
        position += aligned_length(pair, before);
    return position;
}

void mt_aligned_steps(const MtTimeline *const pair[2], uint32_t position, uint32_t steps[2])
{
    uint32_t turn = 0;
    for (uint32_t length; (length = aligned_length(pair, turn)) > 0 && position >= length; turn++)
        position -= length;
    for (int i = 0; i < 2; i++)
        steps[i] = MIN(mt_turn_first_step(pair[i], turn) + position, mt_turn_last_step(pair[i], turn));
}
