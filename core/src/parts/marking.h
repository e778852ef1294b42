/* Marking, for all the collectors that trace.
 *
 * The invariant: every reachable object is marked, or queued, or can be reached from a queued one. So
 * when the worklist is empty, whatever is unmarked is garbage. */
#ifndef MIETTES_MARKING_H
#define MIETTES_MARKING_H

#include "miettes_collector.h"

#define MT_TRACING_STATES                                                                                    \
    (MT_BIT(MT_UNMARKED) | MT_BIT(MT_QUEUED) | MT_BIT(MT_MARKED) | MT_BIT(MT_KEPT) | MT_BIT(MT_FREED))

/* A collector that takes this option declares both worklists, of which a run uses one. */
extern const MtOption mt_order_option;
extern const MtList mt_queue, mt_stack;

void mt_enqueue(MtRun *run, MtObject object);
/* Takes the next object off the worklist and marks it. Null when there is none. */
MtObject mt_mark_next(MtRun *run);

/* These queue the targets that are still to be visited, mention them, and return whether there were any. */
bool mt_reach_fields(MtRun *run, MtObject holder);
bool mt_reach_places(MtRun *run, const MtNumbers *places);

/* The two halves of marking, with their steps. */
void mt_queue_roots(MtRun *run);
void mt_mark_all_queued(MtRun *run);

extern const MtLine mt_roots_code[], mt_marking_code[];
extern const MtStatedRule mt_marking_rules[];

#endif
