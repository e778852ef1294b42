/* Link-cut trees (Sleator and Tarjan 1983): a forest in which linking, cutting and finding a node's root
 * each take logarithmic time, amortised, however deep the trees are. */
#ifndef MIETTES_LINKS_H
#define MIETTES_LINKS_H

#include <stdint.h>

/* Nodes count from 1. All zeros is a tree on its own. */
typedef struct {
    uint32_t up, side[2];
} LinkNode;

/* `node` must be a root, and not that of `parent`. */
void mt_link_node(LinkNode *nodes, uint32_t node, uint32_t parent);
void mt_cut_node(LinkNode *nodes, uint32_t node);
uint32_t mt_root_of_node(LinkNode *nodes, uint32_t node);

#endif
