/* Judges runs from the outside, with a reachability check of its own. */
#ifndef MIETTES_INVARIANTS_H
#define MIETTES_INVARIANTS_H

#include "miettes.h"

/* A fingerprint of all that a person can see at the cursor's step. */
uint64_t step_hash(MtCursor *cursor, const MtTimeline *timeline);

/* Runs a program under every collector, with these options. Returns what is wrong, or null. `*culprit`
 * is then the collector. */
const char *broken_invariant(const MtProgram *program, MtSettings options, const char **culprit);

#endif
