/* The sweep that follows marking. */
#ifndef MIETTES_SWEEPING_H
#define MIETTES_SWEEPING_H

#include "miettes_collector.h"

/* Frees the unmarked among these objects, and clears the marks of the rest, a step each. */
void mt_sweep(MtRun *run, const MtNumbers *objects);

extern const MtLine mt_sweeping_code[];
/* They also serve a collector that frees the unvisited in some other way. */
extern const MtStatedRule mt_sweeping_rules[];

#endif
