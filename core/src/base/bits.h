/* Sets of objects, a bit each. */
#ifndef MIETTES_BITS_H
#define MIETTES_BITS_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

static inline bool has_bit(const uint64_t *bits, uint32_t index)
{
    return (bits[index / 64] >> (index % 64)) & 1;
}

static inline void put_bit(uint64_t *bits, uint32_t index, bool value)
{
    bits[index / 64] ^= (uint64_t)(has_bit(bits, index) != value) << (index % 64);
}

static inline bool newly_set(uint64_t *bits, uint32_t index)
{
    const bool was_set = has_bit(bits, index);
    bits[index / 64] |= (uint64_t)1 << (index % 64);
    return !was_set;
}

static inline uint32_t lowest_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(bits);
#else
    return (uint32_t)ilogb((double)(bits & (~bits + 1)));
#endif
}

#endif
