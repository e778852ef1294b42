/* Entries in order of key, in a balanced tree (a treap). Each subtree knows its largest size, so the first
 * free block that fits is found without passing the many that do not. */
#ifndef MIETTES_TREAP_H
#define MIETTES_TREAP_H

#include "pool.h"

typedef struct {
    uint64_t key;  /* unique */
    uint32_t size; /* at least 1 */
    uint32_t value;
} Entry;

typedef struct {
    Entry entry;
    uint32_t left, right, largest, priority;
} TreapNode;

/* All zeros is empty. */
typedef struct {
    VECTOR(TreapNode) nodes; /* node 0 stands for "none" */
    uint32_t root, spare, random;
} Treap;

void mt_add_entry(Pool *pool, Treap *treap, Entry entry);
/* It must be there. */
void mt_remove_entry(Treap *treap, uint64_t key);
/* These return all zeros when there is none. */
Entry mt_first_entry_of_size(const Treap *treap, uint32_t least);
Entry mt_last_entry_up_to(const Treap *treap, uint64_t key);

#endif
