#ifndef MIETTES_CURSOR_H
#define MIETTES_CURSOR_H

#include "base/bits.h"
#include "check/forest.h"

/* What the roots reach, as of one version of the graph. */
typedef struct {
    Word version;
    const uint64_t *reached; /* a bit per object. A freed one is reached, but not passed through. */

    /* From the latest trace. */
    uint64_t *traced;
    uint64_t *visited;   /* the same, once it has left the queue */
    uint32_t live_count; /* reached and not freed */
    uint32_t traced_at;  /* in records */
    MtObject *queue;
    bool has_paths;
    MtSlot *via;

    Forest *forest;    /* takes over from tracing, which */
    uint64_t retraced; /* it does once this much has been traced after short moves */
} Reach;

typedef struct {
    MtRange first;
    uint32_t count; /* 0 when the tallies are out of date */
    MtBand *tallies;
} Bands;

enum { SMALL_BLOCK = 64, LARGE_BLOCK = 64 * SMALL_BLOCK };

/* By block of objects, the step from which all of them are gone. */
typedef struct {
    bool is_indexed;
    uint64_t passed_over; /* indexing waits until it would have paid for itself */
    uint32_t *small_gone_at, *large_gone_at;
} Census;

/* All its memory is taken when it is made, so that moving and reading cannot fail. */
struct MtCursor {
    Pool *pool;
    const MtTimeline *timeline;
    const MtProgram *program;
    Heap heap; /* over the timeline's own last words until the first move, and then over `own` */
    Word *own;
    uint32_t step;
    uint32_t records; /* how much of the journal is applied */
    Reach reach;
    Bands bands;
    Census census;
    uint64_t *listed; /* a bit per object, for one answer */
};

static inline uint32_t distance_between(uint32_t a, uint32_t b)
{
    return a < b ? b - a : a - b;
}

/* Brings `cursor->reach` up to date. */
void mt_trace(MtCursor *cursor, bool with_paths);

static inline bool is_reached(const MtCursor *cursor, MtObject object)
{
    return has_bit(cursor->reach.reached, object);
}

/* Adds an object's cells to the bands (+1), or takes them out (-1). */
void mt_tally(MtCursor *cursor, MtObject object, int sign);

/* The address from which gaps in a space can be allocated; MT_NOWHERE if none can. */
MtAddress mt_usable_from(const MtCursor *cursor, uint32_t space);

typedef void BlockVisitor(void *context, MtBlock block);

/* Visits all the free blocks, and may visit others. */
void mt_visit_free_blocks(const MtCursor *cursor, Pool *scratch, BlockVisitor *visit, void *context);

/* Collects the answer of a function that takes `items` and `capacity`. */
typedef struct {
    uint32_t *items;
    size_t capacity, count;
} Answer;

static inline void answer_with(Answer *answer, uint32_t item)
{
    if (answer->count < answer->capacity)
        answer->items[answer->count] = item;
    answer->count++;
}

static inline Answer empty_answer(uint32_t *items, size_t capacity)
{
    Answer answer = {.capacity = capacity};
    answer.items = items;
    return answer;
}

/* The objects so far that were not freed before `step`, until the answer is full. */
void mt_list_present(MtCursor *cursor, uint32_t step, Answer *answer);
/* These return how many there are. */
size_t mt_list_garbage(MtCursor *cursor, Answer answer);
size_t mt_list_dangling(MtCursor *cursor, Answer answer);
size_t mt_list_leaks(MtCursor *cursor, bool leaked, Answer answer); /* or else the other garbage */
uint32_t mt_freed_before(const MtTimeline *timeline, uint32_t step);

#endif
