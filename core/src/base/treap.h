/* Free blocks in a balanced tree (a treap). Each subtree knows its largest block, so the first one that
 * fits is found without passing the many that do not. */
#ifndef MIETTES_HOLES_H
#define MIETTES_HOLES_H

#include "pool.h"

typedef struct {
    uint64_t key; /* the order in which holes are tried; unique */
    uint32_t address, size;
    MtObject object; /* the one that left it */
} Hole;

typedef struct {
    Hole hole;
    uint32_t left, right, largest, priority;
} HoleNode;

/* All zeros is empty. */
typedef struct {
    VECTOR(HoleNode) nodes; /* node 0 stands for "none" */
    uint32_t root, spare, random;
} Holes;

void mt_add_hole(Pool *pool, Holes *holes, Hole hole);
void mt_remove_hole(Holes *holes, uint64_t key);
/* These return a hole of size 0 when there is none. */
Hole mt_first_hole_that_fits(const Holes *holes, uint32_t size);
Hole mt_last_hole_up_to(const Holes *holes, uint64_t key);

#endif
