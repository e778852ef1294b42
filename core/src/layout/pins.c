/* Free nodes follow their pinned neighbours, outwards from the pins, each to the nearest free place. */
#include "placement.h"

#include <string.h>

/* Which half cells are taken. It wraps round, so pins may be any distance apart: the worst that
 * wrapping does is to make a free place look taken. */
typedef struct {
    MtPoint step;
    uint32_t side; /* a power of two */
    bool *taken;
} Ground;

typedef struct {
    int64_t left, top, right, bottom;
} Plot;

#define FARTHEST 1e12

static Ground new_ground(Pool *pool, const Network *network)
{
    Ground ground = {scaled(network->lattice.cell, 0.5), 256, NULL};
    uint32_t widest = 0;
    for (uint32_t i = 0; i < network->node_count; i++)
        widest = MAX(widest, cells_across(&network->lattice, &network->nodes[i]));
    /* No node rules out more places than this for another, so one is always left. */
    const double ruled_out = 6 * (4.0 * widest + 2);
    while ((double)ground.side * ground.side <= ruled_out * network->node_count)
        ground.side *= 2;
    ground.taken = mt_alloc_zeroed(pool, ground.side, ground.side * sizeof *ground.taken);
    return ground;
}

static int64_t whole_steps(double length, double step)
{
    return (int64_t)floor(clamped(length / step, -FARTHEST, FARTHEST));
}

static Plot plot_under(const Ground *ground, const MtNode *node)
{
    const Box box = node_box(node, NODE_GAP / 2.0);
    return (Plot){whole_steps(box.left, ground->step.x), whole_steps(box.top, ground->step.y),
                  -whole_steps(-box.right, ground->step.x), -whole_steps(-box.bottom, ground->step.y)};
}

static bool *half_cell(const Ground *ground, int64_t x, int64_t y)
{
    const uint32_t mask = ground->side - 1;
    return &ground->taken[(size_t)((uint32_t)y & mask) * ground->side + ((uint32_t)x & mask)];
}

static void take(const Ground *ground, const MtNode *node)
{
    const Plot plot = plot_under(ground, node);
    for (int64_t y = plot.top; y < plot.bottom; y++)
        for (int64_t x = plot.left; x < plot.right; x++)
            *half_cell(ground, x, y) = true;
}

static bool is_free(const Ground *ground, Plot plot, int64_t right, int64_t down)
{
    for (int64_t y = plot.top; y < plot.bottom; y++)
        for (int64_t x = plot.left; x < plot.right; x++)
            if (*half_cell(ground, x + right, y + down))
                return false;
    return true;
}

/* Searches ever larger diamonds, and only their halves on the node's side: left for a root. */
static MtPoint way_to_free_place(const Ground *ground, const MtNode *node)
{
    const Plot plot = plot_under(ground, node);
    for (int64_t radius = 0;; radius++) {
        for (int64_t across = 0; across <= radius; across++) {
            const int64_t right = node->root ? -across : across, down = radius - across;
            if (is_free(ground, plot, right, down))
                return point((double)right * ground->step.x, (double)down * ground->step.y);
            if (is_free(ground, plot, right, -down))
                return point((double)right * ground->step.x, (double)-down * ground->step.y);
        }
    }
}

static void settle(const Ground *ground, MtNode *node, double leftmost)
{
    node->centre.x = rounded(node->centre.x / ground->step.x) * ground->step.x;
    node->centre.y = rounded(node->centre.y / ground->step.y) * ground->step.y;
    if (!node->root && node->centre.x - node->half_width < leftmost)
        node->centre.x = rounded_up((leftmost + node->half_width) / ground->step.x) * ground->step.x;
    node->centre = plus(node->centre, way_to_free_place(ground, node));
    take(ground, node);
}

/* The mean shift of the neighbours that are nearer to a pin. */
static MtPoint inherited_shift(const Network *network, uint32_t node, const uint32_t *hops,
                               const MtPoint *shifts)
{
    MtPoint sum = {0, 0};
    double count = 0;
    for (const Neighbour *next = first_neighbour(network, node); next < end_of_neighbours(network, node);
         next++) {
        if (hops[next->node] < hops[node]) {
            sum = plus(sum, shifts[next->node]);
            count++;
        }
    }
    return scaled(sum, 1 / count);
}

/* Fills `order` with the pins, then the others by their distance from one. */
static void follow_pins(Pool *pool, Network *network, const MtNode *given, MtPoint origin, uint32_t *order)
{
    uint32_t *hops = mt_alloc(pool, network->node_count, sizeof *hops), pins = 0;
    MtPoint *shifts = mt_alloc_zeroed(pool, network->node_count, sizeof *shifts);
    memset(hops, 0xFF, network->node_count * sizeof *hops);
    for (uint32_t node = 0; node < network->node_count; node++)
        if (given[node].pinned)
            order[pins++] = node;
    uint32_t reached = mt_network_search(network, order, pins, hops);
    for (uint32_t i = 0; i < reached; i++) {
        MtNode *node = &network->nodes[order[i]];
        node->pinned = i < pins;
        shifts[order[i]] = node->pinned ? minus(minus(given[order[i]].centre, origin), node->centre)
                                        : inherited_shift(network, order[i], hops, shifts);
        node->centre = plus(node->centre, shifts[order[i]]);
    }
    for (uint32_t node = 0; node < network->node_count; node++)
        if (hops[node] == UNREACHED)
            order[reached++] = node;
}

/* Where the lattice must start for the first pin to be in one of its cells, and the rest of the free
 * layout to be around the pins. */
static MtPoint choose_origin(const Network *network, const MtNode *given)
{
    const MtPoint cell = network->lattice.cell;
    MtPoint sum = {0, 0}, first = {0, 0};
    double pins = 0;
    for (uint32_t i = network->node_count; i-- > 0;) {
        if (given[i].pinned) {
            sum = plus(sum, minus(given[i].centre, network->nodes[i].centre));
            first = moved(given[i].centre, cell, -0.5);
            pins++;
        }
    }
    const MtPoint offset = minus(scaled(sum, 1 / pins), first);
    return plus(first, point(rounded(offset.x / cell.x) * cell.x, rounded(offset.y / cell.y) * cell.y));
}

/* Free objects stay right of the pinned roots, unless those are not at the left anyway. */
static double leftmost_for_objects(const Network *network)
{
    double roots = -HUGE_VAL, objects = HUGE_VAL;
    for (const MtNode *node = network->nodes; node < network->nodes + network->node_count; node++) {
        if (node->pinned && node->root)
            roots = MAX(roots, node_box(node, NODE_GAP).right);
        else if (node->pinned)
            objects = MIN(objects, node_box(node, 0).left);
    }
    return MIN(roots, objects);
}

static void settle_roots(const Ground *ground, Network *network, const uint32_t *order)
{
    const double left = mt_network_bounds(network).left;
    for (uint32_t i = 0; i < network->node_count; i++) {
        MtNode *node = &network->nodes[order[i]];
        if (!node->root || node->pinned)
            continue;
        if (network->root_count < network->node_count)
            node->centre.x = left - network->lattice.root_column_width / 2 - ground->step.x / 4;
        settle(ground, node, -HUGE_VAL);
    }
}

static bool has_pinned_root(const Network *network)
{
    for (const MtNode *node = network->nodes; node < network->nodes + network->node_count; node++)
        if (node->root && node->pinned)
            return true;
    return false;
}

static void refine(Pool *pool, Network *network)
{
    Box bounds = mt_network_bounds(network);
    bounds.left -= network->root_count > 0 ? 0 : network->lattice.cell.x;
    bounds.right += network->lattice.cell.x;
    bounds.top -= network->lattice.cell.y;
    bounds.bottom += network->lattice.cell.y;
    mt_refine(pool, network, bounds);
}

void mt_honour_pins(Pool *pool, Network *network, const MtNode *given)
{
    const MtPoint origin = choose_origin(network, given);
    const Ground ground = new_ground(pool, network);
    uint32_t *order = mt_alloc(pool, network->node_count, sizeof *order);
    follow_pins(pool, network, given, origin, order);
    const double leftmost = leftmost_for_objects(network);
    for (uint32_t i = 0; i < network->node_count; i++) {
        MtNode *node = &network->nodes[order[i]];
        if (node->pinned)
            take(&ground, node);
        else if (!node->root)
            settle(&ground, node, leftmost);
    }
    settle_roots(&ground, network, order);
    if (mt_can_anneal(network) && network->root_count < network->node_count)
        refine(pool, network);
    if (!has_pinned_root(network) && network->root_count <= MAX_STACKED_ROOTS)
        mt_stack_roots(pool, network, mt_network_bounds(network).left - ground.step.x / 4);
    for (uint32_t i = 0; i < network->node_count; i++)
        network->nodes[i].centre = plus(network->nodes[i].centre, origin);
}
