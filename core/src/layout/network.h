/* The graph as placement sees it: no loops, and one link for all the edges between two nodes. */
#ifndef MIETTES_LAYOUT_NETWORK_H
#define MIETTES_LAYOUT_NETWORK_H

#include "geometry.h"

#define UNREACHED UINT32_MAX

enum { NODE_GAP = 50, VIEW_WIDTH = 820, VIEW_HEIGHT = 440 };

typedef struct {
    uint32_t node, link;
    bool outgoing, incoming;
} Neighbour;

/* Objects sit in cells, from the origin rightwards and downwards, or halfway between two cells. Roots
 * sit in columns left of the origin. */
typedef struct {
    MtPoint cell;
    double root_column_width;
} Lattice;

typedef struct {
    MtNode *nodes;
    uint32_t node_count, root_count, link_count;
    uint32_t *first; /* each node's start in `neighbours`, then the end */
    Neighbour *neighbours;
    Lattice lattice;
    double progress; /* of the whole layout, for the stages to report */
} Network;

/* Works on a copy of the nodes. */
Network mt_network_new(Pool *pool, const MtGraph *graph);
/* The network of `members`, which no link may leave. `rank` gives each one's index among them. */
Network mt_network_part(Pool *pool, const Network *whole, const uint32_t *members, uint32_t count,
                        const uint32_t *rank);
void mt_network_free(Pool *pool, const Network *network);
/* Breadth first from the `count` nodes in `queue`, through those whose `hops` are UNREACHED. Returns
 * how many nodes the queue then holds. */
uint32_t mt_network_search(const Network *network, uint32_t *queue, uint32_t count, uint32_t *hops);
/* The cells that the objects would fill if they touched. */
uint32_t mt_network_cells(const Network *network);
/* Around the objects' outlines, with half a gap to spare. */
Box mt_network_bounds(const Network *network);

static inline const Neighbour *first_neighbour(const Network *network, uint32_t node)
{
    return network->neighbours + network->first[node];
}

static inline const Neighbour *end_of_neighbours(const Network *network, uint32_t node)
{
    return network->neighbours + network->first[node + 1];
}

static inline uint32_t degree(const Network *network, uint32_t node)
{
    return network->first[node + 1] - network->first[node];
}

static inline uint32_t cells_across(const Lattice *lattice, const MtNode *node)
{
    return (uint32_t)rounded_up((2 * node->half_width + NODE_GAP) / lattice->cell.x);
}

/* How many times larger than the view a picture is. */
static inline double shrinkage(double width, double height)
{
    return MAX(width / VIEW_WIDTH, height / VIEW_HEIGHT);
}

#endif
