/* Tracing a large heap is mostly waiting for memory: for an object's first slot, then its fields, then
 * their targets. A queue says what is coming, so each of these can be asked for a few objects early.
 * It changes no result. */
#ifndef MIETTES_PREFETCH_H
#define MIETTES_PREFETCH_H

#include "heap.h"

#if defined(__GNUC__)
/* Without the empty statement, GCC deletes a function that only prefetches, as having no effect. */
#define PREFETCH(address)                                                                                    \
    do {                                                                                                     \
        __builtin_prefetch(address);                                                                         \
        __asm__ volatile("");                                                                                \
    } while (0)
#else
#define PREFETCH(address) (void)(address)
#endif

enum { LOOKAHEAD = 12 };

static inline void prefetch_fields(const MtProgram *program, const Heap *heap, const MtObject *coming,
                                   uint32_t count)
{
    if (count <= 3 * LOOKAHEAD)
        return;
    PREFETCH(&program->first_slot[coming[3 * LOOKAHEAD]]);
    PREFETCH(&heap->state[coming[3 * LOOKAHEAD]]);
    PREFETCH(&heap->target[program->first_slot[coming[2 * LOOKAHEAD]]]);
}

static inline void prefetch_targets(const MtProgram *program, const Heap *heap, const MtObject *coming,
                                    uint32_t count)
{
    prefetch_fields(program, heap, coming, count);
    if (count <= 2 * LOOKAHEAD)
        return;
    if (heap->pointer)
        PREFETCH(&heap->pointer[program->first_slot[coming[2 * LOOKAHEAD]]]);
    for (EACH_SLOT(slot, program, coming[LOOKAHEAD])) {
        PREFETCH(&heap->state[heap->target[slot]]);
        if (heap->pointer)
            PREFETCH(&heap->address[heap->target[slot]]);
    }
}

/* A pass that updates fields takes them in order of slot. */
static inline void prefetch_plans(const MtProgram *program, const Heap *heap, MtSlot slot)
{
    const MtObject coming = heap->target[MIN(slot + 2 * LOOKAHEAD, program->slots)];
    PREFETCH(&heap->address[coming]);
    PREFETCH(&heap->plan[coming]);
}

/* What copying those targets will read. */
static inline void prefetch_originals(const MtProgram *program, const Heap *heap, const MtObject *coming,
                                      uint32_t count)
{
    if (count <= 2 * LOOKAHEAD)
        return;
    for (EACH_SLOT(slot, program, coming[LOOKAHEAD])) {
        PREFETCH(&heap->old_copy[heap->target[slot]]);
        PREFETCH(&program->size[heap->target[slot]]);
    }
}

#endif
