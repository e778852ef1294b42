/* Where a new object goes. Each fit returns an address, or MT_NOWHERE. */
#ifndef MIETTES_FITS_H
#define MIETTES_FITS_H

#include "miettes_collector.h"

typedef MtAddress MtFit(MtRun *run, uint32_t size);

/* The lowest gap that is large enough. It is for objects that never move. */
MtAddress mt_first_fit(MtRun *run, uint32_t size);

/* At the free pointer, which then moves past the object. */
MtAddress mt_bump(MtRun *run, uint32_t size);
extern const MtGauge mt_free_pointer;
/* A `divide` hook: one space, with that pointer just past the starting heap. */
void mt_one_bump_space(MtRun *run, uint32_t cells);

/* The lowest freed object of exactly this size whose cells have not been taken since, or null. */
MtObject mt_take_freed_block(MtRun *run, uint32_t size);

/* What nearly every allocator does: try, and if the heap is full, collect and try once more. */
MtAddress mt_fit_or_collect(MtRun *run, uint32_t size, MtFit *fit, void (*collect)(MtRun *run));
/* The last resort, after a collection that took only part of the heap. */
MtAddress mt_collect_all_and_fit(MtRun *run, uint32_t size, MtFit *fit, void (*collect_all)(MtRun *run));

extern const MtStatedRule mt_first_fit_rules[], mt_bump_rules[];

#endif
