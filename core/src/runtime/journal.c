#include "runtime/run.h"

#include <string.h>

static uint64_t history_bytes(const MtTimeline *t)
{
    return (uint64_t)t->records.count * sizeof(Record) + (uint64_t)t->steps.count * sizeof(Step) +
           (uint64_t)t->queued.count * sizeof(Word);
}

void mt_refuse_if_too_long(const Run *run)
{
    const MtTimeline *t = run->timeline;
    const uint64_t words = (uint64_t)run->heap.word_count * (t->checkpoints.count + 1) + t->freed.count +
                           run->program->info.objects;
    if (words * sizeof(Word) + (uint64_t)t->turns.count * sizeof(Turn) + history_bytes(t) +
            run->forgotten_bytes >
        MAX_TIMELINE_BYTES) {
        mt_copy_name(run->job->problem->name, mt_string(t->collector->about.name.id));
        mt_reject(run->job,
                  TR("core", "Recording this run under “{name}” would pass the limit of 2 GiB for a "
                             "timeline. Use another collector, or fewer objects, statements or collections."),
                  0);
    }
}

void mt_forget_history(Run *run)
{
    MtTimeline *t = run->timeline;
    const Registers *reg = run->heap.reg;
    if (t->steps.count < 4096)
        return;
    run->forgotten_bytes += history_bytes(t);
    if (reg->queue_head == reg->queue_tail) {
        set(run, &reg->queue_head, 0);
        set(run, &reg->queue_tail, t->queued.count = 0);
    }
    t->records.count = 0;
    t->steps.count = 1;
    run->forgotten_bytes -= history_bytes(t);
    mt_refuse_if_too_long(run);
    mt_job_report(run->job, (t->turns.count - 1) / (run->program->info.turns + 1.0));
}

void mt_grow_journal(Run *run)
{
    MtTimeline *t = run->timeline;
    mt_refuse_if_too_long(run);
    t->records.items = mt_grow(t->pool, t->records.items, &t->records.capacity, sizeof(Record));
}

/* A whole copy, but only after a stretch of journal eight times its size. Memory stays linear, and no
 * jump costs more than a few passes over the heap. */
static void keep_checkpoints_apart(Run *run)
{
    MtTimeline *t = run->timeline;
    if (t->steps.count > 1) {
        Word *copy = mt_alloc(t->pool, run->heap.word_count, sizeof *copy);
        memcpy(copy, run->heap.words, run->heap.word_count * sizeof *copy);
        const Checkpoint checkpoint = {t->records.count, copy};
        PUSH(t->pool, t->checkpoints, checkpoint);
    }
    run->next_checkpoint = t->records.count + MAX(4 * run->heap.word_count, 16384);
}

/* A step has ten bits for its message: its place in a small hash table. */
static unsigned index_of(Run *run, const Message *message)
{
    const Message **messages = run->timeline->messages;
    for (uintptr_t probe = 0; probe < MAX_MESSAGES; probe++) {
        const unsigned index = ((uintptr_t)message / sizeof *message + probe) % MAX_MESSAGES;
        if (!messages[index] || messages[index] == message) {
            messages[index] = message;
            return index;
        }
    }
    mt_reject(run->job, TR("core", "The collector passes the limit of {number} different messages."),
              MAX_MESSAGES);
}

void mt_narrate(Run *run, const Message *message, MtObject active, uint32_t a, uint32_t b)
{
    MtTimeline *t = run->timeline;
    const Step step = {t->records.count, active & 0x3FFFFFU, index_of(run, message) % MAX_MESSAGES, a, b};
    PUSH(t->pool, t->steps, step);
    if (t->records.count >= run->next_checkpoint && run->keeps_history)
        keep_checkpoints_apart(run);
    if (t->steps.count % 8192 == 0) {
        mt_refuse_if_too_long(run);
        mt_job_report(run->job, (t->turns.count - 1) / (run->program->info.turns + 1.0));
    }
}
