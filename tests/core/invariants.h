/* Judges runs from the outside, with a reachability check of its own. */
#ifndef MIETTES_INVARIANTS_H
#define MIETTES_INVARIANTS_H

#include "miettes.h"

/* A fingerprint of all that a person can see at the cursor's step. */
uint64_t step_hash(MtCursor *cursor, const MtTimeline *timeline);

/* How many runs met each hard case. */
typedef struct {
    unsigned runs, collecting;       /* in all; and those under a collector that has collections */
    unsigned filled;                 /* an allocation did not fit, and forced a collection */
    unsigned freed_after_collecting; /* the rest of that statement freed something more */
    unsigned out_of_memory;
} Coverage;

/* Runs a program under every collector, with these options, of which `heap` is the size of each space.
 * Returns what is wrong, or null. `*culprit` is then the collector. */
const char *broken_invariant(const MtProgram *program, MtSettings options, Coverage *coverage,
                             const char **culprit);

#endif
