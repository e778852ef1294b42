/* Reference counts, for all the collectors that keep them.
 *
 * The invariant: between statements, an object's count is the number of counted references to it. */
#ifndef MIETTES_COUNTING_H
#define MIETTES_COUNTING_H

#include "miettes_collector.h"

#define MT_COUNTING_STATES (MT_BIT(MT_UNMARKED) | MT_BIT(MT_FREED))
#define MT_ALLOCATED TR("core", "allocated")

extern const MtAttribute mt_count;
extern const MtFinalQuestion mt_ask_counts;

/* Counts the references in the starting heap's fields; or in its roots as well. */
void mt_count_fields(MtRun *run);
void mt_count_roots_and_fields(MtRun *run);

/* These change a count, pay for it, and return it. They close no step. */
uint32_t mt_increment(MtRun *run, MtObject object);
uint32_t mt_decrement(MtRun *run, MtObject object);

/* What a collector does when `place` takes a reference to an object, or gives one up. */
typedef void MtCounter(MtRun *run, MtObject object, MtSlot place);

void mt_counted_store(MtRun *run, MtSlot place, MtObject target, MtCounter *acquire, MtCounter *release);
void mt_acquire_targets(MtRun *run, MtObject object, MtCounter *acquire);

/* Frees an object, closes the step, and releases its targets in field order. Whatever `release` frees in turn
 * is dealt with whole before the next field, as by recursion. But a list can be a million long, so a call
 * from within `release` only leaves its fields for the outer one. */
void mt_free_and_release(MtRun *run, MtObject object, const MtMessage *why, MtCounter *release);
/* The same for each object of the starting heap that nothing points at. */
void mt_free_uncounted(MtRun *run, MtCounter *release);

extern const MtMessage mt_count_rose, mt_count_fell, mt_count_is_zero;
extern const MtLine mt_release_code[];
extern const MtStatedRule mt_counting_rules[];

#endif
