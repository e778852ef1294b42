#ifndef MIETTES_SORT_H
#define MIETTES_SORT_H

#include "pool.h"

/* A value with the key to sort it by. */
typedef struct {
    uint32_t key, value;
} Pair;

typedef VECTOR(Pair) Pairs;

/* Stable, and linear in time. */
void mt_sort_pairs(Pool *pool, Pair *pairs, size_t count);
/* The index of the first pair whose key is at least `key`. */
size_t mt_search_pairs(const Pair *sorted, size_t count, uint32_t key);

#endif
