/* mulberry32. Seeds are handed out to students, so its values must never change. */
#ifndef MIETTES_RANDOM_H
#define MIETTES_RANDOM_H

#include <stdint.h>

static inline uint32_t random_next(uint32_t *state)
{
    uint32_t z = *state += 0x6D2B79F5U;
    z = (z ^ (z >> 15)) * (z | 1U);
    z ^= z + (z ^ (z >> 7)) * (z | 61U);
    return z ^ (z >> 14);
}

static inline uint32_t random_below(uint32_t *state, uint32_t bound)
{
    return (uint32_t)((uint64_t)random_next(state) * bound >> 32);
}

#endif
