/* Stress is lowered one pair of nodes at a time, in ever smaller steps. Only distances to a few pivots
 * and to neighbours count, which keeps the work linear. */
#include "placement.h"

#include "base/random.h"

#include <string.h>

enum { MAX_PIVOTS = 32, ROUNDS = 20 };

typedef struct {
    Network *network;
    uint32_t pivots[MAX_PIVOTS], pivot_count;
    uint32_t *hops; /* a row per pivot */
    uint32_t longest;
} Sketch;

/* Each pivot is the node farthest from those before it. */
static void choose_pivots(Pool *pool, Sketch *sketch, uint32_t first)
{
    const uint32_t count = sketch->network->node_count;
    uint32_t *queue = mt_alloc(pool, count, 2 * sizeof *queue), *nearest = queue + count;
    memset(nearest, 0xFF, count * sizeof *nearest);
    memset(sketch->hops, 0xFF, (size_t)sketch->pivot_count * count * sizeof *sketch->hops);
    for (uint32_t i = 0, pivot = first; i < sketch->pivot_count; i++) {
        uint32_t *hops = sketch->hops + (size_t)i * count;
        queue[0] = sketch->pivots[i] = pivot;
        const uint32_t farthest = queue[mt_network_search(sketch->network, queue, 1, hops) - 1];
        sketch->longest = MAX(sketch->longest, hops[farthest]);
        for (uint32_t node = 0; node < count; node++)
            nearest[node] = MIN(nearest[node], hops[node]);
        for (uint32_t node = 0; node < count; node++)
            pivot = nearest[node] > nearest[pivot] ? node : pivot;
    }
    mt_release(pool, queue);
}

static void relax(MtPoint *centre, MtPoint anchor, double hops, double rate)
{
    const double length = distance(*centre, anchor) + 1e-9, weight = MIN(1, rate / (hops * hops));
    *centre = between(*centre, anchor, weight * (length - hops) / (2 * length));
}

static void relax_to_pivot(const Sketch *sketch, uint32_t index, double rate)
{
    MtNode *nodes = sketch->network->nodes;
    const uint32_t count = sketch->network->node_count, *hops = sketch->hops + (size_t)index * count;
    const MtPoint anchor = nodes[sketch->pivots[index]].centre;
    for (uint32_t node = 0; node < count; node++)
        if (hops[node] > 0)
            relax(&nodes[node].centre, anchor, MIN(hops[node], sketch->longest + 1), rate);
}

static void relax_links(const Network *network, double rate)
{
    for (uint32_t node = 0; node < network->node_count; node++) {
        const Neighbour *end = end_of_neighbours(network, node);
        for (const Neighbour *next = first_neighbour(network, node); next < end; next++)
            relax(&network->nodes[node].centre, network->nodes[next->node].centre, 1, rate);
    }
}

/* Turns the drawing so that its roots, or else its first node, lie left of its middle. */
static void face_left(const Network *network)
{
    MtPoint middle = {0, 0}, start = network->root_count > 0 ? middle : network->nodes[0].centre;
    for (uint32_t i = 0; i < network->node_count; i++) {
        middle = moved(middle, network->nodes[i].centre, 1.0 / network->node_count);
        if (network->nodes[i].root)
            start = moved(start, network->nodes[i].centre, 1.0 / network->root_count);
    }
    const MtPoint right = heading(start, middle);
    for (uint32_t i = 0; i < network->node_count; i++) {
        const MtPoint offset = minus(network->nodes[i].centre, middle);
        network->nodes[i].centre = point(dot(right, offset), cross(right, offset));
    }
}

/* What the rate must be multiplied by to fall from `first` to 0.1 in the first 16 rounds. */
static double decay_from(double first)
{
    return sqrt(sqrt(sqrt(sqrt(0.1 / first))));
}

void mt_sketch(Pool *pool, Network *network, uint32_t *random)
{
    const uint32_t count = network->node_count;
    Sketch sketch = {.network = network, .pivot_count = MIN(count, MAX_PIVOTS), .longest = 1};
    sketch.hops = mt_alloc(pool, count, sketch.pivot_count * sizeof *sketch.hops);
    choose_pivots(pool, &sketch, random_below(random, count));
    for (uint32_t i = 0; i < count; i++) {
        network->nodes[i].centre.x = random_below(random, 1024) / 1024.0;
        network->nodes[i].centre.y = random_below(random, 1024) / 1024.0;
    }
    double rate = (double)sketch.longest * sketch.longest;
    const double decay = decay_from(rate);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const uint32_t first = random_below(random, sketch.pivot_count);
        for (uint32_t i = 0; i < sketch.pivot_count; i++)
            relax_to_pivot(&sketch, (first + i) % sketch.pivot_count, rate);
        relax_links(network, rate);
        rate *= decay;
        mt_job_report(pool->job, network->progress);
    }
    face_left(network);
    mt_release(pool, sketch.hops);
}
