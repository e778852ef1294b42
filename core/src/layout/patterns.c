/* Lists and trees have drawings that every reader expects, and that no search would find exactly. */
#include "placement.h"

#include <string.h>

enum { MAX_TREE_DEGREE = 8, TREE_CLEARANCE = 12 };

static bool has_predecessor(const Network *network, uint32_t node)
{
    for (const Neighbour *next = first_neighbour(network, node); next < end_of_neighbours(network, node);
         next++)
        if (next->incoming && !next->outgoing)
            return true;
    return false;
}

/* Where to start reading a list or a tree: its root, or else a node that nothing leads to. */
static uint32_t find_head(const Network *network, uint32_t max_degree)
{
    uint32_t head = UNREACHED;
    for (uint32_t node = 0; node < network->node_count; node++) {
        if (network->nodes[node].root)
            return degree(network, node) <= max_degree ? node : UNREACHED;
        if (degree(network, node) > max_degree)
            continue;
        if (head == UNREACHED || (has_predecessor(network, head) && !has_predecessor(network, node)))
            head = node;
    }
    return head;
}

static bool is_tree(const Network *network, uint32_t max_degree)
{
    for (uint32_t node = 0; node < network->node_count; node++)
        if (degree(network, node) > max_degree)
            return false;
    return network->root_count <= 1 && network->link_count + 1 == network->node_count;
}

static uint32_t next_in_list(const Network *network, uint32_t node, uint32_t previous)
{
    for (const Neighbour *next = first_neighbour(network, node); next < end_of_neighbours(network, node);
         next++)
        if (next->node != previous)
            return next->node;
    return UNREACHED;
}

bool mt_place_list(Network *network, uint32_t columns)
{
    const Lattice *lattice = &network->lattice;
    uint32_t node = is_tree(network, 2) ? find_head(network, 1) : UNREACHED, previous = UNREACHED;
    if (node == UNREACHED)
        return false;
    uint32_t row = 0, filled = 0;
    while (node != UNREACHED) {
        MtNode *placed = &network->nodes[node];
        const uint32_t cells = placed->root ? 0 : cells_across(lattice, placed);
        if (filled > 0 && filled + cells > columns) {
            row++;
            filled = 0;
        }
        const double along = filled + cells / 2.0, column = row % 2 ? columns - along : along;
        placed->centre.x = placed->root ? -lattice->root_column_width / 2 : column * lattice->cell.x;
        placed->centre.y = (row + 0.5) * lattice->cell.y;
        filled += cells;
        const uint32_t next = next_in_list(network, node, previous);
        previous = node;
        node = next;
    }
    return true;
}

typedef struct {
    Network *network;
    uint32_t *order, *depths;  /* breadth first */
    double *starts, *breadths; /* of each subtree, in leaves */
    double *middles;
} Tree;

static bool is_child(const Tree *tree, uint32_t parent, const Neighbour *next)
{
    return tree->depths[next->node] > tree->depths[parent];
}

static void measure_subtrees(const Tree *tree)
{
    for (uint32_t i = tree->network->node_count; i-- > 0;) {
        const uint32_t node = tree->order[i];
        double breadth = 0, first = 0.5, last = 0.5;
        const Neighbour *end = end_of_neighbours(tree->network, node);
        for (const Neighbour *next = first_neighbour(tree->network, node); next < end; next++) {
            if (!is_child(tree, node, next))
                continue;
            tree->starts[next->node] = breadth;
            last = breadth + tree->middles[next->node];
            first = breadth > 0 ? first : last;
            breadth += tree->breadths[next->node];
        }
        tree->breadths[node] = MAX(breadth, 1);
        tree->middles[node] = floor(first + last) / 2;
    }
}

/* Until now, each subtree's start was measured from its parent's. */
static void accumulate_starts(const Tree *tree)
{
    for (uint32_t i = 0; i < tree->network->node_count; i++) {
        const uint32_t node = tree->order[i];
        const Neighbour *end = end_of_neighbours(tree->network, node);
        for (const Neighbour *next = first_neighbour(tree->network, node); next < end; next++)
            if (is_child(tree, node, next))
                tree->starts[next->node] += tree->starts[node];
    }
}

static bool all_links_are_clear(const Network *network)
{
    for (uint32_t node = 0; node < network->node_count; node++) {
        const Neighbour *end = end_of_neighbours(network, node);
        for (const Neighbour *next = first_neighbour(network, node); next < end; next++)
            for (uint32_t other = 0; other < network->node_count; other++)
                if (other != node && other != next->node &&
                    segment_meets_node(network->nodes[node].centre, network->nodes[next->node].centre,
                                       &network->nodes[other], TREE_CLEARANCE))
                    return false;
    }
    return true;
}

/* Returns the drawing's shrinkage, which is infinite if an arrow meets a node. */
static double draw_tree(const Tree *tree, bool downwards)
{
    Network *network = tree->network;
    MtPoint cell = network->lattice.cell;
    for (uint32_t node = 0; node < network->node_count; node++)
        if (!network->nodes[node].root)
            cell.x = MAX(cell.x,
                         cells_across(&network->lattice, &network->nodes[node]) * network->lattice.cell.x);
    for (uint32_t node = 0; node < network->node_count; node++) {
        const double level = MAX(tree->depths[node], network->root_count) - network->root_count + 0.5;
        const double across = tree->starts[node] + tree->middles[node];
        MtPoint *centre = &network->nodes[node].centre;
        *centre = point((downwards ? across : level) * cell.x, (downwards ? level : across) * cell.y);
        if (network->nodes[node].root)
            centre->x = -network->lattice.root_column_width / 2;
    }
    const Box bounds = mt_network_bounds(network);
    const double width = bounds.right + network->lattice.root_column_width;
    return all_links_are_clear(network) ? shrinkage(width, bounds.bottom) : HUGE_VAL;
}

static bool draw_tree_within(const Tree *tree, double max_shrinkage)
{
    const double downwards = draw_tree(tree, true), rightwards = draw_tree(tree, false);
    if (rightwards <= MAX(1, downwards))
        return rightwards <= max_shrinkage;
    return draw_tree(tree, true) <= max_shrinkage;
}

bool mt_place_tree(Pool *pool, Network *network, Frame frame)
{
    const uint32_t count = network->node_count;
    if (count > MT_MAX_ROUTED_NODES || !is_tree(network, MAX_TREE_DEGREE))
        return false;
    uint32_t order[MT_MAX_ROUTED_NODES] = {find_head(network, MAX_TREE_DEGREE)}, depths[MT_MAX_ROUTED_NODES];
    double *measures = mt_alloc_zeroed(pool, count, 3 * sizeof *measures);
    const Tree tree = {network, order, depths, measures, measures + count, measures + 2 * count};
    memset(depths, 0xFF, sizeof depths);
    mt_network_search(network, order, 1, depths);
    measure_subtrees(&tree);
    accumulate_starts(&tree);
    const MtPoint cell = network->lattice.cell;
    const double compact = shrinkage(frame.columns * cell.x, frame.rows * cell.y);
    const bool drawn = draw_tree_within(&tree, MAX(1, 1.4 * compact));
    mt_release(pool, measures);
    return drawn;
}
