/* All that a person can see at one step, as one array of words. The journal needs to know no more than
 * that to replay or undo anything. */
#ifndef MIETTES_HEAP_H
#define MIETTES_HEAP_H

#include "scenario/program.h"

typedef uint32_t Word;

/* Never read: a record for one of these words changes nothing, but carries a value for its step's narration.
 * Most steps have no number, and so spend nothing on them. */
enum { MENTION_WORD, A_WORD, B_WORD, NARRATION_WORDS };

typedef struct {
    Word narration[NARRATION_WORDS];
    Word born;                           /* the last object so far */
    Word statement;                      /* 1 + the index of the current one */
    Word graph_version;                  /* changes with whatever is reachable */
    Word newborn;                        /* allocated, and held by the program until it is stored */
    Word retained_column, retained_from; /* see mt_retain; the first is 0 while nothing is */
} Registers;

/* The ends of a doubly linked list; or, for a queue, its head and its tail in a log that only grows. */
typedef struct {
    Word first, last, count;
} Anchor;

typedef struct {
    Word value; /* 1 + its value; 0 while it is hidden */
    Word space;
} GaugeWords;

/* Read it freely, and write only through set(). A column that the collector does not use is null. Beyond
 * the columns lies a tail of single words, which grows as the run needs them. */
typedef struct {
    Word *words;
    uint32_t word_count;
    const Registers *reg;
    const Anchor *anchors;    /* by list */
    const GaugeWords *gauges; /* by gauge */
    /* By slot: the model, and the machine. */
    const Word *target, *pointer;
    /* By object. */
    const Word *state, *address, *old;
    const Word *old_copy, *plan; /* like `pointer`, these hold 1 + an address, or 0 */
} Heap;

/* Where the columns start among the words; 0 for one that is not used. */
typedef struct {
    uint32_t anchors, gauges, target, pointer, state, address, old, old_copy, plan;
    uint32_t attributes; /* one after another */
    uint32_t tail;
} Columns;

Heap mt_heap_over(Word *words, uint32_t word_count, const Columns *columns);

static inline bool is_allocated(const Heap *heap, MtObject object)
{
    return heap->state[object] != MT_ABSENT && heap->state[object] != MT_FREED;
}

/* `retained` is derived, so that collecting part of the heap records nothing for the rest. */
static inline MtState shown_state(const Heap *heap, MtObject object)
{
    const Registers *reg = heap->reg;
    const bool is_retained = reg->retained_column && heap->state[object] == MT_UNMARKED &&
                             heap->words[reg->retained_column + object] >= reg->retained_from;
    return is_retained ? MT_RETAINED : (MtState)heap->state[object];
}

static inline MtAddress stored_address(const Heap *heap, MtSlot slot)
{
    if (heap->pointer)
        return heap->pointer[slot] - 1;
    return heap->target[slot] ? heap->address[heap->target[slot]] : MT_NOWHERE;
}

#endif
