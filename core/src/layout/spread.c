/* Objects are dealt into rows from top to bottom, and each row is spaced out from left to right. */
#include "placement.h"

#include "base/sort.h"

static uint32_t sort_key(double coordinate)
{
    return (uint32_t)clamped(coordinate * 4096 + 2147483648.0, 0, UINT32_MAX);
}

static uint32_t sort_from_top(Pool *pool, const Network *network, bool roots, Pair *sorted)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < network->node_count; i++)
        if (network->nodes[i].root == roots)
            sorted[count++] = (Pair){sort_key(network->nodes[i].centre.y), i};
    mt_sort_pairs(pool, sorted, count);
    return count;
}

static void fill_row(Pool *pool, const Network *network, Pair *members, uint32_t count, uint32_t spare,
                     uint32_t row)
{
    const Lattice *lattice = &network->lattice;
    for (uint32_t i = 0; i < count; i++)
        members[i].key = sort_key(network->nodes[members[i].value].centre.x);
    mt_sort_pairs(pool, members, count);
    uint32_t filled = 0;
    for (uint32_t i = 0; i < count; i++) {
        MtNode *node = &network->nodes[members[i].value];
        const uint32_t cells = cells_across(lattice, node);
        const double skipped = floor(spare * (i + 0.25 + 0.5 * (row % 2)) / count);
        node->centre = point((filled + skipped + cells / 2.0) * lattice->cell.x,
                             (row + 0.5) * lattice->cell.y);
        filled += cells;
    }
}

static void spread_objects(Pool *pool, const Network *network, Frame frame, Pair *sorted)
{
    const uint32_t count = sort_from_top(pool, network, false, sorted);
    const double cells_per_row = (double)mt_network_cells(network) / frame.rows;
    uint32_t next = 0, dealt = 0;
    for (uint32_t row = 0; next < count; row++) {
        const uint32_t first = next, dealt_before = dealt;
        while (next < count && dealt < (row + 1) * cells_per_row)
            dealt += cells_across(&network->lattice, &network->nodes[sorted[next++].value]);
        const uint32_t spare = frame.columns - MIN(frame.columns, dealt - dealt_before);
        fill_row(pool, network, sorted + first, next - first, spare, row);
    }
}

static void level_roots_with_targets(const Network *network)
{
    for (uint32_t node = 0; node < network->node_count; node++)
        if (network->nodes[node].root && degree(network, node) > 0)
            network->nodes[node].centre.y = network->nodes[first_neighbour(network, node)->node].centre.y;
}

static void spread_roots(Pool *pool, const Network *network, Frame frame, Pair *sorted)
{
    const Lattice *lattice = &network->lattice;
    const uint32_t count = sort_from_top(pool, network, true, sorted);
    const uint32_t columns = (count + frame.rows - 1) / frame.rows;
    for (uint32_t i = 0; i < count; i++) {
        const double row = floor((i + 0.5) * frame.rows / count);
        network->nodes[sorted[i].value].centre = point(-(i % columns + 0.5) * lattice->root_column_width,
                                                       (row + 0.5) * lattice->cell.y);
    }
}

void mt_spread(Pool *pool, Network *network, Frame frame)
{
    Pair *sorted = mt_alloc(pool, network->node_count, sizeof *sorted);
    spread_objects(pool, network, frame, sorted);
    level_roots_with_targets(network);
    spread_roots(pool, network, frame, sorted);
    mt_reorder_roots(pool, network, true);
    mt_release(pool, sorted);
}
