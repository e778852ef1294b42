#include "sort.h"

#include <string.h>

static bool is_sorted(const Pair *pairs, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (pairs[i - 1].key > pairs[i].key)
            return false;
    return true;
}

static void insertion_sort(Pair *pairs, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        const Pair pair = pairs[i];
        size_t at = i;
        for (; at > 0 && pairs[at - 1].key > pair.key; at--)
            pairs[at] = pairs[at - 1];
        pairs[at] = pair;
    }
}

static void sort_by_byte(const Pair *from, Pair *to, size_t count, unsigned shift)
{
    size_t starts[257] = {0};
    for (size_t i = 0; i < count; i++)
        starts[((from[i].key >> shift) & 255) + 1]++;
    for (size_t byte = 1; byte < 256; byte++)
        starts[byte] += starts[byte - 1];
    for (size_t i = 0; i < count; i++)
        to[starts[(from[i].key >> shift) & 255]++] = from[i];
}

void mt_sort_pairs(Pool *pool, Pair *pairs, size_t count)
{
    if (count < 64) {
        insertion_sort(pairs, count);
    } else if (!is_sorted(pairs, count)) {
        Pair *spare = mt_alloc(pool, count, sizeof *spare);
        for (unsigned shift = 0; shift < 32; shift += 16) {
            sort_by_byte(pairs, spare, count, shift);
            sort_by_byte(spare, pairs, count, shift + 8);
        }
        mt_release(pool, spare);
    }
}

size_t mt_search_pairs(const Pair *sorted, size_t count, uint32_t key)
{
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (sorted[middle].key < key)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}
