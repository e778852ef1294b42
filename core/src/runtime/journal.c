/* Closing steps, and keeping the journal within its limit. */
#include "run.h"

#include <string.h>

static uint64_t history_bytes(const MtTimeline *t)
{
    uint64_t words = t->records.count;
    for (uint32_t list = 0; list < t->info.list_count; list++)
        words += t->lists[list].log.count;
    return words * sizeof(Word) + (uint64_t)t->steps.count * sizeof(Step);
}

void mt_refuse_if_too_long(const MtRun *run)
{
    const MtTimeline *t = run->timeline;
    const uint64_t words = (uint64_t)run->heap.word_count * (t->checkpoints.count + 1) + t->freed.count +
                           run->program->info.objects;
    const uint64_t bytes = words * sizeof(Word) + (uint64_t)t->turns.count * sizeof(Turn) + history_bytes(t);
    if (bytes + run->forgotten_bytes <= MAX_TIMELINE_BYTES)
        return;
    mt_copy_name(run->job->problem->name, mt_string(t->collector->about.name.id));
    mt_reject(run->job,
              TR("core", "Recording this run under “{name}” would pass the limit of 2 GiB for a timeline. "
                         "Use another collector, or fewer objects, statements or collections."),
              0);
}

static void report_progress(const MtRun *run)
{
    mt_refuse_if_too_long(run);
    mt_job_report(run->job, (run->timeline->turns.count - 1) / (run->program->info.turns + 1.0));
}

void mt_forget_history(MtRun *run)
{
    MtTimeline *t = run->timeline;
    if (t->steps.count < 4096)
        return;
    run->forgotten_bytes += history_bytes(t);
    for (uint32_t list = 0; list < t->info.list_count; list++) {
        const Anchor *anchor = &run->heap.anchors[list];
        if (t->info.lists[list]->is_queue && anchor->first == anchor->last) {
            set(run, &anchor->first, 0);
            set(run, &anchor->last, t->lists[list].log.count = 0);
        }
    }
    t->records.count = t->steps.items[0].records_end;
    t->steps.count = 1;
    run->forgotten_bytes -= history_bytes(t);
    report_progress(run);
}

void mt_grow_journal(MtRun *run)
{
    MtTimeline *t = run->timeline;
    mt_refuse_if_too_long(run);
    t->records.items = mt_grow(t->pool, t->records.items, &t->records.capacity, sizeof(Unit));
}

uint32_t mt_add_word(MtRun *run)
{
    MtTimeline *t = run->timeline;
    Word *words = run->heap.words;
    const uint32_t added = run->heap.word_count;
    if (added == run->word_capacity) {
        mt_refuse_if_too_long(run);
        run->word_capacity += MAX(added - t->columns.tail, added / 8);
        words = mt_resize(t->pool, words, run->word_capacity, sizeof *words);
    }
    words[added] = 0;
    run->heap = mt_heap_over(words, added + 1, &t->columns);
    return added;
}

uint32_t mt_last_change(const MtRun *run, const Word *word)
{
    const MtTimeline *t = run->timeline;
    for (uint32_t step = t->steps.count, end = t->records.count; step > 0; end = records_before(t, step--))
        for (uint32_t at = records_before(t, step); at < end;)
            if (run->heap.words + take_record(t->records.items, &at).word == word)
                return step;
    return 0;
}

/* A whole copy, but only after a stretch of journal eight times its size. Memory stays linear, and no
 * jump costs more than a few passes over the heap. */
static void keep_checkpoints_apart(MtRun *run)
{
    MtTimeline *t = run->timeline;
    if (t->steps.count > 1) {
        Word *copy = mt_alloc(t->pool, run->heap.word_count, sizeof *copy);
        memcpy(copy, run->heap.words, run->heap.word_count * sizeof *copy);
        const Checkpoint checkpoint = {t->records.count, run->heap.word_count, copy};
        PUSH(t->pool, t->checkpoints, checkpoint);
    }
    run->next_checkpoint = (uint32_t)MIN(t->records.count + MAX(8 * (uint64_t)run->heap.word_count, 32768),
                                         UINT32_MAX);
}

uint32_t mt_intern_constant(MtRun *run, const void *constant)
{
    const void **constants = run->timeline->constants;
    for (uintptr_t probe = 0; probe < MAX_CONSTANTS; probe++) {
        const uint32_t index = ((uintptr_t)constant / 32 + probe) % MAX_CONSTANTS;
        if (constants[index] == constant || !constants[index]) {
            constants[index] = constant;
            return index;
        }
    }
    mt_reject(run->job, TR("core", "The collector passes the limit of {number} different messages."),
              MAX_CONSTANTS);
}

void mt_narrate(MtRun *run, const MtMessage *message, MtObject active, uint32_t a, uint32_t b)
{
    MtTimeline *t = run->timeline;
    object_or_null(run, active);
    if (message->a == MT_AN_OBJECT)
        object_or_null(run, a);
    if (message->b == MT_A_PLACE && b)
        a_slot(run, b);
    if (a)
        record(run, A_WORD, a);
    if (b)
        record(run, B_WORD, b);
    const Step step = {t->records.count, active & 0x3FFFFFU,
                       mt_intern_constant(run, message) % MAX_CONSTANTS};
    PUSH(t->pool, t->steps, step);
    if (t->records.count >= run->next_checkpoint && run->keeps_history)
        keep_checkpoints_apart(run);
    if (t->steps.count % 8192 == 0)
        report_progress(run);
}

void mt_mention(MtRun *run, MtObject object)
{
    record(run, MENTION_WORD, object_or_null(run, object));
}

void mt_charge(MtRun *run, MtCost cost, uint32_t amount)
{
    run->timeline->costs[below(run, cost, MT_COSTS)] += amount;
}
