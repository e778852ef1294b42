/* The stages of mt_layout. Each sets the centres of a network's nodes. */
#ifndef MIETTES_LAYOUT_PLACEMENT_H
#define MIETTES_LAYOUT_PLACEMENT_H

#include "network.h"

/* More roots than this no longer get a row each. */
enum { MAX_STACKED_ROOTS = 8 };

/* The cells that a piece of the picture should keep to. */
typedef struct {
    uint32_t columns, rows;
} Frame;

/* A list, in rows that turn back after `columns` cells. False if the network is not one. */
bool mt_place_list(Network *network, uint32_t columns);
/* A tree, level by level. False if the network is not one, or would be much larger than `frame`. */
bool mt_place_tree(Pool *pool, Network *network, Frame frame);

/* A rough drawing, in which distances follow those in the graph. Nodes may overlap. */
void mt_sketch(Pool *pool, Network *network, uint32_t *random);
/* Spreads a sketch evenly over the cells of a frame, with no overlap. */
void mt_spread(Pool *pool, Network *network, Frame frame);
/* Swaps the objects of a spread drawing to bring neighbours together. */
void mt_shorten_links(Pool *pool, Network *network, Frame frame);
/* Whether a network is small enough for the two functions below. */
bool mt_can_anneal(const Network *network);
/* Keeps the best of several sketches, each spread and then annealed. `effort` is at most 1. */
void mt_place_by_annealing(Pool *pool, Network *network, Frame frame, double effort);
/* Improves a drawing that has no overlap, keeping its objects within `bounds` if it can. */
void mt_refine(Pool *pool, Network *network, Box bounds);

/* A part of the picture that no link leaves. Its objects start at the origin. */
typedef struct {
    const uint32_t *members;
    uint32_t count;
    bool rooted;
    uint32_t width, height; /* in half cells */
} Piece;

/* Moves the pieces apart, into the shape of the view. Those with roots go down the left side. */
void mt_pack(Pool *pool, Network *network, const Piece *pieces, uint32_t count);

/* A root without a link takes whatever room its place in the order leaves it. */
static inline bool is_idle_root(const Network *network, uint32_t node)
{
    return network->nodes[node].root && degree(network, node) == 0 &&
           network->root_count <= MAX_STACKED_ROOTS;
}

/* Deals the roots' places out again, so that they read in order: downwards, and then across a row. */
void mt_reorder_roots(Pool *pool, Network *network, bool with_idle);
/* The same, and then fits the idle roots in, in a column that ends at `right`. */
void mt_stack_roots(Pool *pool, Network *network, double right);

/* Bends a finished layout to the pinned nodes among `given`. */
void mt_honour_pins(Pool *pool, Network *network, const MtNode *given);

#endif
