/* Simulated annealing on the lattice. A node moves to a free place, or swaps with the one in its way.
 * The work is counted in moves, never in time, so that equal graphs get equal layouts. */
#include "board.h"
#include "placement.h"

#include "base/random.h"

#include <string.h>

enum {
    TRIES_PER_VISIT = 8,
    MAX_SMALL_NODES = 13,

    SKETCHES = 6,
    MAX_WORK = 3000000 /* sweeps, times the tests that one takes */
};

#define TRIAL_HEAT 6.0
#define FINAL_HEAT 13.0
#define SMALL_FINAL_HEAT 2.5 /* the trials have untangled a small drawing; it only needs aligning */

#define SWAP_HOPE 4.0 /* the most strain that a swap is likely to make up for */

typedef struct {
    Board board;
    Network *network;
    MtPoint stride;
    double temperature;
    uint32_t random;
} Annealer;

static double random_fraction(Annealer *annealer)
{
    return (random_next(&annealer->random) + 0.5) / 4294967296.0;
}

/* By how much a move may worsen the drawing. This stands in for -temperature * log(fraction). */
static double tolerance(Annealer *annealer)
{
    const double fraction = random_fraction(annealer);
    return annealer->temperature * (1 - fraction) / sqrt(sqrt(fraction));
}

static double snapped(double value, double origin, double stride)
{
    return origin + stride * rounded((value - origin) / stride);
}

/* Somewhere near the node, or near one of its neighbours. */
static MtPoint propose(Annealer *annealer, uint32_t node)
{
    const Network *network = annealer->network;
    const MtPoint cell = network->lattice.cell;
    const uint32_t choice = random_below(&annealer->random, 2 * degree(network, node) + 1);
    const bool jumps = choice < degree(network, node);
    MtPoint place = network->nodes[jumps ? first_neighbour(network, node)[choice].node : node].centre;
    const double reach = jumps ? 4 : 2.6;
    place.x += (random_fraction(annealer) - 0.5) *
               (reach * cell.x + 2 * (network->nodes[node].half_width - network->nodes[node].half_height));
    place.y += (random_fraction(annealer) - 0.5) * reach * cell.y;
    place.x = snapped(place.x, cell.x / 2, annealer->stride.x);
    place.y = snapped(place.y, cell.y / 2, annealer->stride.y);
    if (network->nodes[node].root)
        place.x = network->nodes[node].centre.x;
    return place;
}

/* Objects never stray among the roots. */
static bool is_allowed(const Annealer *annealer, uint32_t node, MtPoint place)
{
    const MtNode *moving = &annealer->network->nodes[node];
    return moving->root || place.x - moving->half_width >= annealer->board.bounds.left + NODE_GAP / 2.0;
}

static bool fits(const Annealer *annealer, uint32_t node, MtPoint place)
{
    return is_allowed(annealer, node, place) && mt_board_obstacle(&annealer->board, node, place) == NO_NODE;
}

/* `node` is lifted, and costs `cost` where it is. Returns its cost afterwards. */
static double try_swap(Annealer *annealer, uint32_t node, uint32_t other, double cost)
{
    Board *board = &annealer->board;
    MtNode *nodes = annealer->network->nodes;
    const MtPoint here = nodes[node].centre, there = nodes[other].centre;
    if (nodes[other].pinned || nodes[other].root != nodes[node].root)
        return cost;
    mt_board_lift(board, other);
    const double allowance = tolerance(annealer);
    const double strain = mt_board_strain(board, node, there) + mt_board_strain(board, other, here) -
                          mt_board_strain(board, node, here) - mt_board_strain(board, other, there);
    if (strain < allowance + SWAP_HOPE && fits(annealer, other, here)) {
        double limit = cost + allowance + mt_board_cost(board, other, there, HUGE_VAL);
        limit -= mt_board_cost(board, other, here, limit);
        mt_board_put(board, other, here);
        const double new_cost = fits(annealer, node, there) ? mt_board_cost(board, node, there, limit)
                                                            : HUGE_VAL;
        if (new_cost <= limit) {
            nodes[node].centre = there;
            nodes[other].centre = here;
            return new_cost;
        }
    }
    mt_board_put(board, other, there);
    return cost;
}

static double try_move(Annealer *annealer, uint32_t node, double cost)
{
    MtPoint *centre = &annealer->network->nodes[node].centre;
    const MtPoint place = propose(annealer, node);
    if ((place.x == centre->x && place.y == centre->y) || !is_allowed(annealer, node, place))
        return cost;
    const uint32_t obstacle = mt_board_obstacle(&annealer->board, node, place);
    if (obstacle != NO_NODE)
        return obstacle == SEVERAL_NODES ? cost : try_swap(annealer, node, obstacle, cost);
    const double limit = cost + tolerance(annealer);
    const double new_cost = mt_board_cost(&annealer->board, node, place, limit);
    if (new_cost > limit)
        return cost;
    *centre = place;
    return new_cost;
}

static void visit(Annealer *annealer, uint32_t node)
{
    const MtNode *moving = &annealer->network->nodes[node];
    mt_board_lift(&annealer->board, node);
    double cost = mt_board_cost(&annealer->board, node, moving->centre, HUGE_VAL);
    for (uint32_t i = 0; i < TRIES_PER_VISIT; i++)
        cost = try_move(annealer, node, cost);
    mt_board_put(&annealer->board, node, moving->centre);
}

/* Returns the cost of the result. */
static double anneal(Job *job, Annealer *annealer, double heat, uint32_t sweeps)
{
    mt_board_fill(&annealer->board);
    for (uint32_t sweep = 1; sweep <= sweeps; sweep++) {
        const double left = 1 - (double)sweep / sweeps;
        annealer->temperature = heat * left * (0.5 + 0.5 * left);
        for (uint32_t node = 0; node < annealer->network->node_count; node++)
            if (!annealer->network->nodes[node].pinned)
                visit(annealer, node);
        if (sweep % 16 == 0)
            mt_job_report(job, annealer->network->progress);
    }
    return mt_board_fill(&annealer->board);
}

static bool is_small(const Network *network)
{
    return network->node_count <= MAX_SMALL_NODES;
}

static Annealer *new_annealer(Pool *pool, Network *network, Box bounds)
{
    Annealer *annealer = mt_alloc(pool, 1, sizeof *annealer);
    const bool has_wide_objects = mt_network_cells(network) > network->node_count - network->root_count;
    annealer->board.network = annealer->network = network;
    annealer->board.bounds = bounds;
    annealer->board.tidiness = is_small(network) ? 1 : 0.4;
    /* Small drawings keep to whole rows and columns. Larger ones need the places in between. */
    annealer->stride = scaled(network->lattice.cell, is_small(network) ? 1 : 0.5);
    if (has_wide_objects)
        annealer->stride.x = network->lattice.cell.x / 2;
    annealer->random = 0;
    return annealer;
}

static double affordable_sweeps(const Network *network)
{
    const double nodes = network->node_count, links = network->link_count;
    double tests = (links + nodes) * (links + 100);
    for (uint32_t node = 0; node < network->node_count; node++)
        tests += 8.0 * degree(network, node) * degree(network, node);
    return MIN(MAX(nodes, 8) * nodes, MAX_WORK * MAX(1, nodes / 60) / tests);
}

bool mt_can_anneal(const Network *network)
{
    return network->node_count <= BOARD_NODES && network->link_count <= BOARD_LINKS;
}

/* Reading starts at the top, so the first node belongs in the upper half. */
static void turn_upright(const Network *network)
{
    double top = HUGE_VAL, bottom = -HUGE_VAL;
    for (uint32_t i = 0; i < network->node_count; i++) {
        top = MIN(top, network->nodes[i].centre.y);
        bottom = MAX(bottom, network->nodes[i].centre.y);
    }
    if (2 * network->nodes[0].centre.y > top + bottom)
        for (uint32_t i = 0; i < network->node_count; i++)
            network->nodes[i].centre.y = top + bottom - network->nodes[i].centre.y;
}

void mt_place_by_annealing(Pool *pool, Network *network, Frame frame, double effort)
{
    /* Staggered rows need half a row more. */
    const double rows = frame.rows + (is_small(network) ? 0 : 0.5);
    const Box bounds = {0, 0, frame.columns * network->lattice.cell.x, rows * network->lattice.cell.y};
    const size_t size = network->node_count * sizeof *network->nodes;
    Annealer *annealer = new_annealer(pool, network, bounds);
    MtNode *best = mt_alloc(pool, 1, size);
    const double sweeps = effort * affordable_sweeps(network);
    const double trial_sweeps = sweeps * (is_small(network) ? 0.7 : 0.35);
    const uint32_t runs = (uint32_t)rounded_up(effort * SKETCHES);
    double best_cost = HUGE_VAL;
    for (uint32_t run = 0; run < runs; run++) {
        mt_sketch(pool, network, &annealer->random);
        if (network->root_count > 1)
            turn_upright(network);
        mt_spread(pool, network, frame);
        const double cost = anneal(pool->job, annealer, TRIAL_HEAT,
                                   (uint32_t)rounded_up(trial_sweeps / runs));
        if (cost < best_cost) {
            best_cost = cost;
            memcpy(best, network->nodes, size);
        }
    }
    memcpy(network->nodes, best, size);
    const double heat = is_small(network) ? SMALL_FINAL_HEAT : FINAL_HEAT;
    if (anneal(pool->job, annealer, heat, (uint32_t)(sweeps - trial_sweeps)) > best_cost)
        memcpy(network->nodes, best, size);
    if (network->root_count <= 1)
        turn_upright(network);
    mt_release(pool, best);
    mt_release(pool, annealer);
}

void mt_refine(Pool *pool, Network *network, Box bounds)
{
    Annealer *annealer = new_annealer(pool, network, bounds);
    anneal(pool->job, annealer, TRIAL_HEAT, (uint32_t)rounded_up(affordable_sweeps(network) / 2));
    mt_release(pool, annealer);
}
