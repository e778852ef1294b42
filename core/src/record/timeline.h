/* A recorded run: a journal of changed words, cut into steps. */
#ifndef MIETTES_TIMELINE_H
#define MIETTES_TIMELINE_H

#include "heap.h"
#include "miettes_collector.h"

/* `change` is the old value XOR the new one, so applying a record again undoes it. */
typedef struct {
    uint32_t word, change;
} Record;

typedef struct {
    uint32_t records_end;
    unsigned active : 22;
    unsigned message : 10; /* an index in the timeline's messages */
    uint32_t a, b;
} Step;

typedef struct {
    uint32_t first_step, work, used_cells;
} Turn;

/* A copy of all the words, as they were after `records` records. */
typedef struct {
    uint32_t records;
    const Word *words;
} Checkpoint;

enum { MAX_MESSAGES = 1024 };

struct MtTimeline {
    Pool *pool;
    MtTimelineInfo info;
    const Collector *collector;

    VECTOR(Record) records;
    VECTOR(Step) steps;
    VECTOR(Turn) turns;
    VECTOR(Checkpoint) checkpoints; /* the last one is the end of the run */
    const Message *messages[MAX_MESSAGES];

    Numbers queued;     /* all that ever entered the FIFO worklist, which is a window on this */
    Numbers freed;      /* in order */
    uint32_t *freed_at; /* by object: the step, or 0 */
    uint64_t costs[MT_COSTS];
};

/* As mt_run. Without history, only the last step and the costs mean anything. */
MtStatus mt_record(const MtProgram *program, const MtSettings *overrides, bool keeps_history,
                   const MtAllocator *allocator, const MtProgress *progress, MtTimeline **timeline,
                   MtProblem *problem);

static inline const Message *message_at(const MtTimeline *timeline, uint32_t step)
{
    return timeline->messages[timeline->steps.items[step].message];
}

static inline uint32_t records_before(const MtTimeline *timeline, uint32_t step)
{
    return step == 0 ? 0 : timeline->steps.items[step - 1].records_end;
}

#endif
