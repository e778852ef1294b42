#ifndef MIETTES_LIST_H
#define MIETTES_LIST_H

#include "miettes.h"

/* It ends in a null. */
extern const MtCollector *const mt_collectors[];

#endif
