/* What a cursor's step says, and what its objects and lists are. */
#include "cursor.h"

/* The next object that the step mentions, from `*at` in the journal; null when there is no more. */
static MtObject next_mention(const MtCursor *cursor, uint32_t *at)
{
    while (*at < cursor->records) {
        const Record record = take_record(cursor->timeline->records.items, at);
        if (record.word == MENTION_WORD && record.change)
            return record.change;
    }
    return MT_NULL;
}

#define EACH_MENTION(object, cursor)                                                                         \
    uint32_t at = records_before((cursor)->timeline, (cursor)->step), object;                                \
    ((object) = next_mention(cursor, &at));

static bool mentions_garbage(MtCursor *cursor)
{
    for (EACH_MENTION(object, cursor))
        if (mt_is_garbage(cursor, object))
            return true;
    return false;
}

static uint32_t count_mentions(const MtCursor *cursor, MtObject only)
{
    uint32_t count = 0;
    for (EACH_MENTION(object, cursor))
        count += !only || object == only;
    return count;
}

uint32_t mt_times_mentioned(const MtCursor *cursor, MtObject object)
{
    return object ? count_mentions(cursor, object) : 0;
}

static size_t list_mentioned(MtCursor *cursor, Answer answer)
{
    for (EACH_MENTION(object, cursor))
        cursor->listed[object / 64] = 0;
    for (EACH_MENTION(object, cursor))
        if (newly_set(cursor->listed, object))
            answer_with(&answer, object);
    return answer.count;
}

static size_t size_of(MtCursor *cursor, MtSet set)
{
    return mt_set_items(cursor, set, NULL, 0);
}

static bool holds(MtCursor *cursor, MtFact fact, MtObject active)
{
    switch (fact) {
    case MT_ANY_GARBAGE: return size_of(cursor, MT_GARBAGE) > 0;
    case MT_ALL_GARBAGE_LEAKS: return size_of(cursor, MT_GARBAGE) > 0 && size_of(cursor, MT_AWAITING) == 0;
    case MT_SOME_GARBAGE_LEAKS: return size_of(cursor, MT_LEAKED) > 0;
    case MT_LISTED_TWICE: return size_of(cursor, MT_MENTIONED) < count_mentions(cursor, MT_NULL);
    case MT_ACTIVE_IS_GARBAGE: return mt_is_garbage(cursor, active);
    case MT_LISTED_GARBAGE: return mentions_garbage(cursor);
    case MT_ACTIVE_IS_DANGLING: return mt_is_dangling(cursor, active);
    default: return false;
    }
}

MtStep mt_step(MtCursor *cursor)
{
    const Step recorded = cursor->timeline->steps.items[cursor->step];
    const MtMessage *message = message_at(cursor->timeline, cursor->step);
    MtStep step = {cursor->step, message->kind, message->phase, message->cue, message->text, .plural = -1};
    step.active = recorded.active;
    step.a = mt_argument(cursor->timeline, cursor->step, A_WORD);
    step.b = mt_argument(cursor->timeline, cursor->step, B_WORD);
    step.a_is = message->a;
    step.b_is = message->b;
    step.other = message->a == MT_AN_OBJECT ? step.a : MT_NULL;
    step.place = message->b == MT_A_PLACE ? step.b : 0;
    step.statement = (int32_t)cursor->heap.reg->statement - 1;
    step.objects = cursor->heap.reg->born;
    for (size_t i = 0; i < COUNT_OF(message->instead); i++) {
        if (holds(cursor, message->instead[i].when, step.active)) {
            step.text = message->instead[i].text;
            return step;
        }
    }
    if (message->flags & MT_PLURAL_BY_A)
        step.plural = (int)step.a;
    else if (message->flags & MT_PLURAL_BY_LIST)
        step.plural = (int)size_of(cursor, MT_MENTIONED);
    return step;
}

MtObjectInfo mt_object(const MtCursor *cursor, MtObject object)
{
    const Heap *heap = &cursor->heap;
    const MtProgram *program = cursor->program;
    MtObjectInfo info = {shown_state(heap, object), heap->address[object], .size = program->size[object]};
    info.old = heap->old ? heap->old[object] : object <= program->info.declared && program->old[object];
    if (!is_allocated(heap, object))
        return info;
    if (heap->old_copy && heap->old_copy[object]) {
        info.forwarding = MT_COPIES;
        info.forward_from = heap->old_copy[object] - 1;
        info.forward_to = info.address;
    } else if (heap->plan && heap->plan[object]) {
        info.forwarding = MT_SLIDES;
        info.forward_from = info.address;
        info.forward_to = heap->plan[object] - 1;
    }
    return info;
}

bool mt_attribute(const MtCursor *cursor, MtObject object, uint32_t index, uint32_t *value)
{
    const uint32_t states = cursor->timeline->info.attributes[index]->states;
    if (!is_allocated(&cursor->heap, object) ||
        (states && !(states & MT_BIT(shown_state(&cursor->heap, object)))))
        return false;
    *value = cursor->heap.words[attribute_column(cursor->timeline, index) + object];
    return true;
}

MtObject mt_target(const MtCursor *cursor, MtSlot slot)
{
    return cursor->heap.target[slot];
}

MtAddress mt_stored_address(const MtCursor *cursor, MtSlot slot)
{
    return stored_address(&cursor->heap, slot);
}

bool mt_is_singled_out(const MtCursor *cursor, MtSlot slot)
{
    const MtTimeline *timeline = cursor->timeline;
    for (uint32_t i = 0; i < timeline->info.list_count; i++) {
        const MtList *list = timeline->info.lists[i];
        if (list->arrow && list->holds_slots && !list->is_queue &&
            cursor->heap.words[timeline->lists[i].previous + slot])
            return true;
    }
    return false;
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
    for (; step > 0 && !(message_at(timeline, step)->flags & MT_STARTS_TRACE); step--)
        total += (message_at(timeline, step)->flags & MT_VISITS) != 0;
    for (; answer.count < MIN(total, answer.capacity); step++)
        if (message_at(timeline, step)->flags & MT_VISITS)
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
    const uint32_t index = list_index(cursor->timeline, list);
    const ListStore *store = &cursor->timeline->lists[index];
    const Anchor anchor = cursor->heap.anchors[index];
    const size_t count = list->is_queue ? anchor.last - anchor.first : anchor.count;
    for (size_t i = 0; i < MIN(count, capacity); i++)
        items[i] = list->is_queue ? store->log.items[anchor.first + i]
                   : i == 0       ? anchor.first
                                  : cursor->heap.words[store->next + items[i - 1]];
    return count;
}
