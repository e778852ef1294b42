/* Choosing a collector and its options, by their IDs. */
#ifndef MIETTES_SETTINGS_H
#define MIETTES_SETTINGS_H

#include "miettes.h"

/* The collectors to choose from, ending in a null. The language itself knows none. */
typedef const MtCollector *const *Catalogue;

/* These return false or null after describing the problem. */
bool mt_read_collector(Catalogue collectors, MtString id, MtSettings *settings, MtProblem *problem);
const MtOption *mt_read_option(Catalogue collectors, MtString id, MtProblem *problem);
bool mt_read_option_value(const MtOption *option, MtString value, MtSettings *settings, MtProblem *problem);

/* Where an option is among the choices; or else where they end. */
size_t mt_choice_index(const MtSettings *settings, const MtOption *option);

#endif
