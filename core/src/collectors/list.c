/* The one list of collectors, in the order that menus show. The first is the default. */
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

#define DECLARE(collector) extern const Collector collector;
#define ADDRESS(collector) &(collector).about,

COLLECTORS(DECLARE)

static const MtCollector *const collectors[] = {COLLECTORS(ADDRESS) NULL};

size_t mt_collector_count(void)
{
    size_t count = 0;
    while (collectors[count])
        count++;
    return count;
}

const MtCollector *mt_collector(size_t index)
{
    return index < mt_collector_count() ? collectors[index] : NULL;
}
