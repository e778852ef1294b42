/* Marking and sweeping, for all the collectors that trace.
 *
 * The invariant: every reachable object is marked, or queued, or can be reached from a queued one. So
 * when the worklist is empty, whatever is unmarked is garbage. */
#ifndef MIETTES_TRACING_H
#define MIETTES_TRACING_H

#include "runtime/run.h"

#define TRACING_STATES (BIT(MT_UNMARKED) | BIT(MT_QUEUED) | BIT(MT_MARKED) | BIT(MT_KEPT) | BIT(MT_FREED))

const List *mt_worklist_for(const MtSettings *settings);

void mt_enqueue(Run *run, MtObject object);
/* Takes the next object off the worklist; null when it is empty. */
MtObject mt_take_next(Run *run);

/* These queue the targets that are still to be visited, mention them, and return how many they were. */
uint32_t mt_reach(Run *run, const MtObject *targets, uint32_t count);
uint32_t mt_reach_targets_of(Run *run, MtObject holder);

void mt_queue_roots(Run *run);
void mt_mark_all_queued(Run *run);
void mt_sweep(Run *run, const Pairs *by_address);
/* One whole collection. */
void mt_mark_and_sweep(Run *run);

extern const CodeLine mt_roots_code[], mt_marking_code[], mt_sweeping_code[];
extern const Rule mt_tracing_rules[], mt_sweeping_rules[];

#endif
