/* Practice: what to ask before a step, with the answer that the run recorded. */
#include "cursor.h"

enum { WHICH_OBJECT, FATE, ATTRIBUTE, ADDRESS, GARBAGE_LEFT, ORDINALS };

static bool ask(MtQuestion *question, const char *text, MtAnswerKind kind, uint32_t answer)
{
    question->text = text;
    question->kind = kind;
    question->answer = answer;
    return true;
}

static bool fill_in(MtCursor *cursor, MtQuestion *question)
{
    const MtTimeline *timeline = cursor->timeline;
    const Step step = timeline->steps.items[question->step];
    const MtMessage *message = message_at(timeline, question->step);
    question->subject = step.active;
    question->telling_states = 0;
    question->reason = question->ordinal <= FATE ? message->reason : NULL;
    switch (question->ordinal) {
    case WHICH_OBJECT:
        question->subject = MT_NULL;
        question->telling_states = message->gives_away;
        return message->question && ask(question, message->question, MT_ANSWER_OBJECT, step.active);
    case FATE:
        question->telling_states = MT_BIT(MT_MARKED) | MT_BIT(MT_KEPT) | MT_BIT(MT_ON_TRIAL) |
                                   MT_BIT(MT_CONDEMNED);
        return (message->flags & MT_ASKS_FATE) &&
               ask(question, TR("core", "Is object {object} kept or freed at this step?"), MT_ANSWER_FATE,
                   timeline->freed_at[step.active] == question->step ? MT_FREED : MT_KEPT);
    case ATTRIBUTE:
        return message->alters && message->alters->question &&
               ask(question, message->alters->question, MT_ANSWER_NUMBER,
                   mt_argument(timeline, question->step, A_WORD));
    case ADDRESS:
        return (message->flags & MT_ASKS_ADDRESS) &&
               ask(question, TR("core", "Object {object} is of size {a}. What address does it get?"),
                   MT_ANSWER_NUMBER, mt_argument(timeline, question->step, A_WORD));
    default:
        if (question->step < timeline->info.last_step)
            return false;
        mt_seek(cursor, question->step);
        question->subject = MT_NULL;
        return ask(question,
                   TR("core", "The run ends here. How many objects are garbage: unreachable, yet not freed?"),
                   MT_ANSWER_NUMBER, (uint32_t)mt_set_items(cursor, MT_GARBAGE, NULL, 0));
    }
}

bool mt_next_question(MtCursor *cursor, MtQuestion *question)
{
    MtQuestion next = {.step = MAX(1, question->step), .ordinal = question->step ? question->ordinal + 1 : 0};
    for (; next.step <= cursor->timeline->info.last_step; next.step++, next.ordinal = 0) {
        for (; next.ordinal < ORDINALS; next.ordinal++) {
            if (fill_in(cursor, &next)) {
                *question = next;
                return true;
            }
        }
    }
    return false;
}
