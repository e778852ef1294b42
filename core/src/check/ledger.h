/* The checker's own books: who points at what, and what has changed since each check. They are kept from the
 * journal, so a check costs about as much as the changes that it covers. */
#ifndef MIETTES_LEDGER_H
#define MIETTES_LEDGER_H

#include "forest.h"

/* Objects or slots, each once, in the order that they came under suspicion. */
typedef struct {
    Numbers listed;
    uint64_t *is_listed;
} Suspects;

typedef struct {
    Pool *pool;
    const MtTimeline *timeline;
    const Heap *heap;
    Forest *forest;
    uint32_t records;            /* how much of the journal has been read */
    uint32_t counts, remembered; /* the columns that promises speak of, or 0 */

    /* The references in roots and in objects that are not freed. By slot, and then by object. */
    MtObject *entered;
    MtSlot *next_in, *previous_in, *first_in;
    uint32_t *from_roots, *from_fields;

    Suspects addresses, memberships; /* slots */
    Suspects tallies, zeros, marks;  /* objects */
} Ledger;

/* Everything starts under suspicion. */
void mt_open_ledger(Ledger *ledger, Pool *pool, const MtTimeline *timeline, const Heap *heap);
void mt_update_ledger(Ledger *ledger);
void mt_clear_suspects(Suspects *suspects);

#define EACH_REFERENCE(slot, ledger, object)                                                                 \
    MtSlot slot = (ledger)->first_in[object];                                                                \
    (slot);                                                                                                  \
    (slot) = (ledger)->next_in[slot]

#endif
