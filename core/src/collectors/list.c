/* The one list of collectors, in the order that menus show. The first is the default. */
#include "list.h"

#include "miettes_collector.h"

#define COLLECTORS(X)                                                                                        \
    X(mt_mark_sweep)                                                                                         \
    X(mt_young_only)                                                                                         \
    X(mt_mark_compact)                                                                                       \
    X(mt_copying)                                                                                            \
    X(mt_non_copying)                                                                                        \
    X(mt_incremental)                                                                                        \
    X(mt_refcount)                                                                                           \
    X(mt_deferred_refcount)                                                                                  \
    X(mt_refcount_cycles)                                                                                    \
    X(mt_manual)

#define DECLARE(collector) extern const MtDescriptor collector;
#define ADDRESS(collector) &(collector).about,

COLLECTORS(DECLARE)

const MtCollector *const mt_collectors[] = {COLLECTORS(ADDRESS) NULL};
