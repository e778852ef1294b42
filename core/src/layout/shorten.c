/* Annealing for large drawings, where only the length of links is cheap enough to count. */
#include "placement.h"

#include "base/random.h"

#include <string.h>

enum { MAX_SWEEPS = 500, MAX_WORK = 1900000 /* sweeps, times nodes and ends of links */ };

#define EMPTY UINT32_MAX
#define FIXED (UINT32_MAX - 1)
#define HEAT 2.5 /* as a length, in cells */

typedef struct {
    Network *network;
    Frame frame;
    uint32_t *occupants; /* by cell, row after row */
    uint32_t random;
} Grid;

/* Null outside the frame. */
static uint32_t *cell_at(const Grid *grid, MtPoint place)
{
    const double column = place.x / grid->network->lattice.cell.x,
                 row = place.y / grid->network->lattice.cell.y;
    if (column < 0 || column >= grid->frame.columns || row < 0 || row >= grid->frame.rows)
        return NULL;
    return &grid->occupants[(size_t)row * grid->frame.columns + (size_t)column];
}

/* Objects that take several cells stay where they are. */
static void occupy(const Grid *grid, uint32_t index)
{
    const MtNode *node = &grid->network->nodes[index];
    const Lattice *lattice = &grid->network->lattice;
    const uint32_t cells = cells_across(lattice, node);
    for (uint32_t i = 0; i < cells && !node->root; i++) {
        uint32_t *cell = cell_at(grid, moved(node->centre, point(lattice->cell.x, 0), i - (cells - 1) / 2.0));
        if (cell)
            *cell = cells == 1 ? index : FIXED;
    }
}

/* By how much the links of `node` grow if it moves to `place`, but for the one to `partner`. */
static double lengthening(const Network *network, uint32_t node, MtPoint place, uint32_t partner)
{
    double change = 0;
    const Neighbour *end = end_of_neighbours(network, node);
    for (const Neighbour *next = first_neighbour(network, node); next < end; next++) {
        const MtPoint far_end = network->nodes[next->node].centre;
        if (next->node != partner)
            change += distance(place, far_end) - distance(network->nodes[node].centre, far_end);
    }
    return change;
}

static MtPoint propose(Grid *grid, uint32_t node)
{
    const Network *network = grid->network;
    const uint32_t choice = random_below(&grid->random, 2 * degree(network, node));
    const uint32_t anchor = choice < degree(network, node) ? first_neighbour(network, node)[choice].node
                                                           : node;
    const MtPoint cell = network->lattice.cell, near = network->nodes[anchor].centre;
    const uint32_t offset = random_below(&grid->random, 25), right = offset % 5, down = offset / 5;
    return point((floor(near.x / cell.x) + right - 1.5) * cell.x, near.y + (down - 2.0) * cell.y);
}

static void try_move(Grid *grid, uint32_t node, double temperature)
{
    MtNode *nodes = grid->network->nodes;
    const MtPoint here = nodes[node].centre, there = propose(grid, node);
    uint32_t *from = cell_at(grid, here), *to = cell_at(grid, there);
    if (!from || !to || *from != node || *to == FIXED)
        return;
    const uint32_t other = *to;
    const double change = lengthening(grid->network, node, there, other) +
                          (other == EMPTY ? 0 : lengthening(grid->network, other, here, node));
    if (change > temperature * random_below(&grid->random, 1024) / 1024)
        return;
    if (other != EMPTY)
        nodes[other].centre = here;
    nodes[node].centre = there;
    *from = other;
    *to = node;
}

void mt_shorten_links(Pool *pool, Network *network, Frame frame)
{
    const size_t cells = (size_t)frame.columns * frame.rows;
    Grid grid = {network, frame, mt_alloc(pool, cells, sizeof *grid.occupants), 0};
    memset(grid.occupants, 0xFF, cells * sizeof *grid.occupants);
    for (uint32_t node = 0; node < network->node_count; node++)
        occupy(&grid, node);
    const uint32_t sweeps = MIN(MAX_SWEEPS, MAX_WORK / (network->node_count + 2 * network->link_count));
    for (uint32_t sweep = 1; sweep <= sweeps; sweep++) {
        const double temperature = HEAT * network->lattice.cell.y * (sweeps - sweep) / sweeps;
        for (uint32_t node = 0; node < network->node_count; node++)
            if (degree(network, node) > 0)
                try_move(&grid, node, temperature);
        if (sweep % 16 == 0)
            mt_job_report(pool->job, network->progress);
    }
    mt_release(pool, grid.occupants);
}
