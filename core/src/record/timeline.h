/* A recorded run: a journal of changed words, cut into steps. */
#ifndef MIETTES_TIMELINE_H
#define MIETTES_TIMELINE_H

#include "heap.h"
#include "miettes_collector.h"
#include "records.h"

typedef struct {
    uint32_t records_end; /* in units, as are all positions in the journal */
    unsigned active : 22;
    unsigned message : 10; /* an index in the timeline's constants */
} Step;

typedef struct {
    uint32_t first_step, work, used_cells;
} Turn;

/* A copy of all the words that there were at one position in the journal. */
typedef struct {
    uint32_t records, word_count;
    Word *words;
} Checkpoint;

/* How one of the timeline's lists is kept. */
typedef struct {
    /* Columns. The first member is its own `previous`, so that a null one means "in no list". */
    uint32_t next, previous;
    Numbers log; /* for a queue: all that ever entered it */
} ListStore;

enum { MAX_CONSTANTS = 1024 };

struct MtTimeline {
    Pool *pool;
    MtTimelineInfo info;
    const MtDescriptor *collector;
    Columns columns;
    ListStore *lists;
    Numbers role_words; /* by space; each holds an index in the constants */
    Pairs *flags;       /* by grid: the number of each flag that was ever set, and its word */

    VECTOR(Unit) records;
    VECTOR(Step) steps;
    VECTOR(Turn) turns;
    VECTOR(Checkpoint) checkpoints;       /* the last one is the end of the run */
    const void *constants[MAX_CONSTANTS]; /* messages and roles */

    Numbers freed;      /* in order */
    uint32_t *freed_at; /* by object: the step, or 0 */
    uint64_t costs[MT_COSTS];
};

/* Takes from the collector what it declares under the timeline's settings, and gives each its columns. */
void mt_plan_columns(MtTimeline *timeline);
/* Null if the collector does not make that promise under the timeline's settings. */
const MtPromise *mt_promise(const MtTimeline *timeline, MtPromiseKind kind);

static inline bool applies(const MtTimeline *timeline, MtWhen when)
{
    return !when.option || (when.choices & MT_BIT(mt_option_value(&timeline->info.settings, when.option)));
}

static inline uint32_t attribute_column(const MtTimeline *timeline, uint32_t index)
{
    return timeline->columns.attributes + index * (timeline->info.program->info.objects + 1);
}

/* The number of lists if it is none of them. */
static inline uint32_t list_index(const MtTimeline *timeline, const MtList *list)
{
    uint32_t index = 0;
    while (index < timeline->info.list_count && timeline->info.lists[index] != list)
        index++;
    return index;
}

static inline const MtMessage *message_at(const MtTimeline *timeline, uint32_t step)
{
    return timeline->constants[timeline->steps.items[step].message];
}

static inline uint32_t records_before(const MtTimeline *timeline, uint32_t step)
{
    return step == 0 ? 0 : timeline->steps.items[step - 1].records_end;
}

/* A step's {a} or {b}: `word` is A_WORD or B_WORD. */
uint32_t mt_argument(const MtTimeline *timeline, uint32_t step, uint32_t word);

static inline Heap last_heap(const MtTimeline *timeline)
{
    const Checkpoint last = LAST(timeline->checkpoints);
    return mt_heap_over(last.words, last.word_count, &timeline->columns);
}

#endif
