/* What a cursor's step says, and what its objects and lists are. */
#include "cursor.h"

#include <string.h>

static bool mentions_garbage(MtCursor *cursor)
{
    const MtTimeline *timeline = cursor->timeline;
    for (uint32_t i = records_before(timeline, cursor->step); i < cursor->records; i++)
        if (timeline->records.items[i].word == 0 && mt_is_garbage(cursor, timeline->records.items[i].change))
            return true;
    return false;
}

static uint32_t count_mentions(const MtCursor *cursor, MtObject only)
{
    const Record *records = cursor->timeline->records.items;
    uint32_t count = 0;
    for (uint32_t i = records_before(cursor->timeline, cursor->step); i < cursor->records; i++)
        count += records[i].word == 0 && (!only || records[i].change == only);
    return count;
}

uint32_t mt_times_mentioned(const MtCursor *cursor, MtObject object)
{
    return object ? count_mentions(cursor, object) : 0;
}

static size_t list_mentioned(MtCursor *cursor, Answer answer)
{
    const Record *records = cursor->timeline->records.items;
    const uint32_t first = records_before(cursor->timeline, cursor->step);
    for (uint32_t i = first; i < cursor->records; i++)
        if (records[i].word == 0)
            cursor->listed[records[i].change / 64] = 0;
    for (uint32_t i = first; i < cursor->records; i++)
        if (records[i].word == 0 && newly_set(cursor->listed, records[i].change))
            answer_with(&answer, records[i].change);
    return answer.count;
}

static size_t size_of(MtCursor *cursor, MtSet set)
{
    return mt_set_items(cursor, set, NULL, 0);
}

static bool holds(MtCursor *cursor, Fact fact, MtObject active)
{
    switch (fact) {
    case ANY_GARBAGE: return size_of(cursor, MT_GARBAGE) > 0;
    case ALL_GARBAGE_LEAKS: return size_of(cursor, MT_GARBAGE) > 0 && size_of(cursor, MT_AWAITING) == 0;
    case SOME_GARBAGE_LEAKS: return size_of(cursor, MT_LEAKED) > 0;
    case LISTED_TWICE: return size_of(cursor, MT_MENTIONED) < count_mentions(cursor, MT_NULL);
    case ACTIVE_IS_GARBAGE: return mt_is_garbage(cursor, active);
    case LISTED_GARBAGE: return mentions_garbage(cursor);
    case ACTIVE_IS_DANGLING: return mt_is_dangling(cursor, active);
    default: return false;
    }
}

MtStep mt_step(MtCursor *cursor)
{
    const Step recorded = cursor->timeline->steps.items[cursor->step];
    const Message *message = message_at(cursor->timeline, cursor->step);
    MtStep step = {cursor->step, message->kind, message->phase, message->cue, message->text, .plural = -1};
    step.active = recorded.active;
    step.a = recorded.a;
    step.b = recorded.b;
    step.other = strstr(message->text, "{other}") ? recorded.a : MT_NULL;
    step.place = strstr(message->text, "{place}") ? recorded.b : 0;
    step.statement = (int32_t)cursor->heap.reg->statement - 1;
    step.objects = cursor->heap.reg->born;
    for (size_t i = 0; i < COUNT_OF(message->instead); i++) {
        if (holds(cursor, message->instead[i].when, step.active)) {
            step.text = message->instead[i].text;
            return step;
        }
    }
    if (message->flags & PLURAL_BY_A)
        step.plural = (int)step.a;
    else if (message->flags & PLURAL_BY_LIST)
        step.plural = (int)size_of(cursor, MT_MENTIONED);
    return step;
}

MtObjectInfo mt_object(const MtCursor *cursor, MtObject object)
{
    const Heap *heap = &cursor->heap;
    const MtProgram *program = cursor->program;
    MtObjectInfo info = {(MtState)heap->state[object], heap->address[object], .size = program->size[object]};
    info.old = heap->old ? heap->old[object] : object <= program->info.declared && program->old[object];
    /* Derived, so that a young collection records nothing for the old generation. */
    if (info.state == MT_UNMARKED && info.old && heap->reg->retaining)
        info.state = MT_RETAINED;
    if (!is_allocated(heap, object))
        return info;

    info.has_count = heap->count;
    info.count = heap->count ? heap->count[object] : 0;
    info.has_trial_count = heap->trial_count && (info.state == MT_ON_TRIAL || info.state == MT_CONDEMNED);
    info.trial_count = info.has_trial_count ? heap->trial_count[object] : 0;
    info.has_colour = heap->colour;
    info.colour = heap->colour ? heap->colour[object] : 0;
    info.has_forwarding = heap->forward && heap->forward[object];
    if (info.has_forwarding) {
        const bool has_moved = cursor->timeline->info.space_count == 2;
        info.forward_from = has_moved ? heap->forward[object] - 1 : info.address;
        info.forward_to = has_moved ? info.address : heap->forward[object] - 1;
    }
    return info;
}

MtObject mt_target(const MtCursor *cursor, MtSlot slot)
{
    return cursor->heap.target[slot];
}

bool mt_is_remembered(const MtCursor *cursor, MtSlot slot)
{
    return cursor->heap.slot_links.previous && cursor->heap.slot_links.previous[slot];
}

bool mt_has_vanished(const MtCursor *cursor, MtObject object)
{
    const MtTimeline *timeline = cursor->timeline;
    return cursor->program->info.objects > MT_MAX_LASTING_OBJECTS && cursor->heap.state[object] == MT_FREED &&
           mt_turn_at(timeline, timeline->freed_at[object]) < mt_turn_at(timeline, cursor->step);
}

static size_t list_visited(const MtCursor *cursor, Answer answer)
{
    const MtTimeline *timeline = cursor->timeline;
    uint32_t step = cursor->step;
    size_t total = 0;
    for (; step > 0 && !(message_at(timeline, step)->flags & STARTS_TRACE); step--)
        total += (message_at(timeline, step)->flags & VISITS) != 0;
    for (; answer.count < MIN(total, answer.capacity); step++)
        if (message_at(timeline, step)->flags & VISITS)
            answer_with(&answer, timeline->steps.items[step].active);
    return total;
}

size_t mt_set_items(MtCursor *cursor, MtSet set, MtObject *items, size_t capacity)
{
    const MtTimeline *timeline = cursor->timeline;
    const uint32_t freed = mt_freed_before(timeline, cursor->step + 1);
    const uint32_t live = cursor->heap.reg->born - freed;
    Answer answer = empty_answer(items, capacity);
    switch (set) {
    case MT_LIVE: mt_list_present(cursor, cursor->step + 1, &answer); return live;
    case MT_PRESENT:
        mt_list_present(cursor, cursor->step, &answer);
        return cursor->heap.reg->born - mt_freed_before(timeline, cursor->step);
    case MT_GARBAGE: return mt_list_garbage(cursor, answer);
    case MT_DANGLING: return mt_list_dangling(cursor, answer);
    case MT_VISITED: return list_visited(cursor, answer);
    case MT_FREED_SET:
        while (answer.count < MIN(freed, capacity))
            answer_with(&answer, timeline->freed.items[answer.count]);
        return freed;
    case MT_LEAKED:
    case MT_AWAITING: return mt_list_leaks(cursor, set == MT_LEAKED, answer);
    case MT_MENTIONED: break;
    }
    return list_mentioned(cursor, answer);
}

size_t mt_list_items(const MtCursor *cursor, const MtList *list, uint32_t *items, size_t capacity)
{
    const Registers *reg = cursor->heap.reg;
    if (list_of(list)->is_queue) {
        const size_t count = reg->queue_tail - reg->queue_head;
        for (size_t i = 0; i < MIN(count, capacity); i++)
            items[i] = cursor->timeline->queued.items[reg->queue_head + i];
        return count;
    }
    const Anchor *anchor = &reg->lists[list_of(list)->anchor];
    const Links *links = list->holds_slots ? &cursor->heap.slot_links : &cursor->heap.object_links;
    uint32_t member = anchor->first;
    for (size_t i = 0; i < MIN(anchor->count, capacity); i++, member = links->next[member])
        items[i] = member;
    return anchor->count;
}
