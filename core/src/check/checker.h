#ifndef MIETTES_CHECKER_H
#define MIETTES_CHECKER_H

#include "runtime/run.h"

/* It needs a run that keeps its history. */
extern const Watcher mt_checker;

#endif
