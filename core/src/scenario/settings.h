#ifndef MIETTES_SETTINGS_H
#define MIETTES_SETTINGS_H

#include "miettes.h"

enum { ORDER_FIFO, ORDER_DEPTH_FIRST };
enum { BARRIER_INSERTION, BARRIER_DELETION, BARRIER_NONE };

/* These return false after describing the problem. */
bool mt_read_collector(MtString id, MtSettings *settings, MtProblem *problem);
bool mt_read_option_key(MtString id, MtOptionKey *key, MtProblem *problem);
bool mt_read_option_value(MtOptionKey key, MtString value, MtSettings *settings, MtProblem *problem);

#endif
