/* Roots are scanned in the order declared, and a reader takes that order from the picture. */
#include "placement.h"

#include <stdlib.h>

static int in_reading_order(const void *one, const void *other)
{
    const MtPoint *a = one, *b = other;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

void mt_reorder_roots(Pool *pool, Network *network, bool with_idle)
{
    uint32_t *roots = mt_alloc(pool, network->root_count, sizeof *roots), count = 0;
    MtPoint *places = mt_alloc(pool, network->root_count, sizeof *places);
    for (uint32_t node = 0; node < network->node_count; node++) {
        if (network->nodes[node].root && (with_idle || !is_idle_root(network, node))) {
            places[count] = network->nodes[node].centre;
            roots[count++] = node;
        }
    }
    qsort(places, count, sizeof *places, in_reading_order);
    for (uint32_t i = 0; i < count; i++)
        network->nodes[roots[i]].centre = places[i];
    mt_release(pool, places);
    mt_release(pool, roots);
}

/* As high as lets the first root with a link stay level with its target. */
static double top_row(const Network *network)
{
    double above = 0;
    for (uint32_t node = 0; node < network->node_count; node++) {
        if (is_idle_root(network, node))
            above += network->lattice.cell.y;
        else if (network->nodes[node].root)
            return network->nodes[node].centre.y - above;
    }
    return network->lattice.cell.y / 2;
}

void mt_stack_roots(Pool *pool, Network *network, double right)
{
    mt_reorder_roots(pool, network, false);
    if (network->root_count > MAX_STACKED_ROOTS)
        return;
    double row = top_row(network);
    for (uint32_t node = 0; node < network->node_count; node++) {
        MtNode *root = &network->nodes[node];
        if (!root->root)
            continue;
        row = is_idle_root(network, node) ? row : MAX(row, root->centre.y);
        root->centre = point(right - network->lattice.root_column_width / 2, row);
        row += network->lattice.cell.y;
    }
}
