/* Reference counts, for all the collectors that keep them.
 *
 * The invariant: between statements, an object's count is the number of counted references to it. A
 * store increments before it decrements, or `x = x` would free the object. */
#ifndef MIETTES_COUNTING_H
#define MIETTES_COUNTING_H

#include "runtime/run.h"

#define COUNTING_STATES (BIT(MT_UNMARKED) | BIT(MT_FREED))
#define ALLOCATED TR("core", "allocated")

/* What a collector does when a count has just fallen. It closes the step, and frees the object or not. */
typedef void Decremented(Run *run, MtObject object, MtSlot place);

/* Counts the references in the starting heap, from `first` on: slot 1 takes in the roots. */
void mt_count_references(Run *run, MtSlot first);
/* Counts the reference now in `place`, and closes the step. */
typedef void Increment(Run *run, MtSlot place);
void mt_increment(Run *run, MtSlot place);
void mt_increment_saying(Run *run, MtSlot place, const Message *message);
void mt_decrement(Run *run, MtObject object, MtSlot place, Decremented *then);
/* Frees an object, and leaves its fields for mt_cascade to give up. */
void mt_release_object(Run *run, MtObject object, const Message *why);
/* Depth first, without recursing: a list can be a million long. */
void mt_cascade(Run *run, Decremented *then);

/* The pieces of plain counting, which frees at zero. */
void mt_free_at_zero(Run *run, MtObject object, MtSlot place);
void mt_free_uncounted(Run *run, Decremented *then);
void mt_count_new_fields(Run *run, MtObject object, Increment *increment);
void mt_counted_store(Run *run, MtSlot place, MtObject target, Increment *increment, Decremented *then);

extern const Message mt_count_fell, mt_count_is_zero;
extern const CodeLine mt_counted_store_code[], mt_release_code[];
extern const Rule mt_counting_rules[];

#endif
