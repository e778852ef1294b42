/* Reachability that follows a cursor from step to step, at about the cost of what changed. Tracing afresh
 * after every store would make reading a long run quadratic. */
#ifndef MIETTES_FOREST_H
#define MIETTES_FOREST_H

#include "record/timeline.h"

typedef struct Forest Forest;

/* Null if there is no memory for it. `records` is how much of the journal the heap has had applied. */
Forest *mt_forest_new(const MtTimeline *timeline, const MtAllocator *allocator, const Heap *heap,
                      uint32_t records);
void mt_forest_free(Forest *forest);
/* The same within a job. It goes when the pool does. */
Forest *mt_plant_forest(Pool *pool, const MtTimeline *timeline, const Heap *heap, uint32_t records);
uint32_t mt_forest_records(const Forest *forest);
void mt_forest_follow(Forest *forest, const Heap *heap, uint32_t records);

/* A bit for each object that the roots reach. */
const uint64_t *mt_forest_reached(const Forest *forest);
uint32_t mt_forest_garbage_count(const Forest *forest);
/* The first garbage after `object`, or null. */
MtObject mt_forest_next_garbage(const Forest *forest, MtObject object);

#endif
