/* All that a person can see at one step, as one array of words. The journal needs to know no more than
 * that to replay or undo anything. */
#ifndef MIETTES_HEAP_H
#define MIETTES_HEAP_H

#include "scenario/program.h"

typedef uint32_t Word;

/* The ends of a doubly linked list. */
typedef struct {
    Word first, last, count;
} Anchor;

/* The first member is its own `previous`, so that a null one means "in no list". */
typedef struct {
    const Word *next, *previous;
} Links;

typedef struct {
    Word mention;       /* never read: a record for this word names an object for the narration */
    Word born;          /* the last object so far */
    Word statement;     /* 1 + the index of the current one */
    Word graph_version; /* changes with whatever is reachable */
    Word newborn;       /* allocated, and held by the program until it is stored */
    Word queue_head, queue_tail;
    Word space;     /* the one being allocated in */
    Word free;      /* the allocation pointer */
    Word scan;      /* 1 + an address; 0 outside a copying collection */
    Word retaining; /* a young-only collection is taking old objects for live */
    Word colour;    /* of the from-set */
    Anchor lists[MT_MAX_LISTS];
} Registers;

/* Read it freely, and write only through set(). A column that the collector does not use is null. */
typedef struct {
    Word *words;
    uint32_t word_count;
    const Registers *reg;
    const Word *target; /* by slot; the rest are by object */
    const Word *state, *address, *old;
    const Word *count, *trial_count, *colour;
    const Word *forward; /* 1 + the object's other address while it moves; otherwise 0 */
    Links object_links, slot_links;
} Heap;

/* Lays the columns over `words`. Given null, it only counts the words. */
Heap mt_heap_over(Word *words, const MtTimeline *timeline);

static inline bool is_allocated(const Heap *heap, MtObject object)
{
    return heap->state[object] != MT_ABSENT && heap->state[object] != MT_FREED;
}

#endif
