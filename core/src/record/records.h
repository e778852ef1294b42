/* The journal's records. Most change a few low bits or one of the first words, and take one unit. */
#ifndef MIETTES_RECORDS_H
#define MIETTES_RECORDS_H

#include <stdint.h>

/* `change` is the old value XOR the new one, so applying a record again undoes it. */
typedef struct {
    uint32_t word, change;
} Record;

/*  0  word:27  change:4
 *  10 word:6   change:24
 *  11 word:30, then a unit for the change */
typedef uint32_t Unit;

enum { MOST_UNITS = 2 };

/* Returns how many units it took. */
static inline uint32_t put_record(Unit *units, Record record)
{
    if (record.word < 64 && record.change < 1U << 24) {
        units[0] = 2U << 30 | record.word << 24 | record.change;
        return 1;
    }
    if (record.change < 16 && record.word < 1U << 27) {
        units[0] = record.word << 4 | record.change;
        return 1;
    }
    units[0] = 3U << 30 | record.word;
    units[1] = record.change;
    return 2;
}

/* Moves `*at` past the record. */
static inline Record take_record(const Unit *units, uint32_t *at)
{
    const Unit unit = units[(*at)++];
    if (unit < 2U << 30)
        return (Record){unit >> 4, unit & 15};
    if (unit < 3U << 30)
        return (Record){unit >> 24 & 63, unit & 0xFFFFFF};
    return (Record){unit & 0x3FFFFFFF, units[(*at)++]};
}

#endif
