#include "network.h"

#include "base/sort.h"

enum { MIN_CELL_WIDTH = 110, MIN_CELL_HEIGHT = 100, CELL_STRETCH = 16, ROOT_ARROW_ROOM = 16 };

/* Cells suit the usual object, so that a few long names do not spread the whole picture. */
static double usual_half_width(Pool *pool, const MtGraph *graph)
{
    Pair *widths = mt_alloc(pool, graph->node_count, sizeof *widths);
    uint32_t count = 0;
    for (uint32_t i = 0; i < graph->node_count; i++)
        if (!graph->nodes[i].root)
            widths[count++] = (Pair){(uint32_t)rounded_up(graph->nodes[i].half_width), i};
    mt_sort_pairs(pool, widths, count);
    uint32_t usual = 0;
    for (uint32_t i = 0; i < count && widths[i].key <= widths[(count - 1) / 2].key + CELL_STRETCH; i++)
        usual = widths[i].key;
    mt_release(pool, widths);
    return usual;
}

static Lattice choose_lattice(Pool *pool, const MtGraph *graph)
{
    Lattice lattice = {{2 * usual_half_width(pool, graph) + NODE_GAP, MIN_CELL_HEIGHT}, 0};
    lattice.cell.x = MAX(lattice.cell.x, MIN_CELL_WIDTH);
    for (uint32_t i = 0; i < graph->node_count; i++) {
        const MtNode *node = &graph->nodes[i];
        const double width = 2 * rounded_up(node->half_width) + NODE_GAP + ROOT_ARROW_ROOM;
        lattice.cell.y = MAX(lattice.cell.y, 2 * rounded_up(node->half_height) + NODE_GAP);
        if (node->root)
            lattice.root_column_width = MAX(lattice.root_column_width, width);
    }
    return lattice;
}

static Network allocate(Pool *pool, uint32_t node_count, size_t neighbour_count, Lattice lattice)
{
    Network network = {.node_count = node_count, .lattice = lattice};
    network.nodes = mt_alloc(pool, node_count, sizeof *network.nodes);
    network.first = mt_alloc_zeroed(pool, (size_t)node_count + 1, sizeof *network.first);
    network.neighbours = mt_alloc(pool, neighbour_count, sizeof *network.neighbours);
    return network;
}

/* Both ends of every edge but the loops, by node. A value is twice the edge, plus 1 at its target. */
static Pair *sorted_ends(Pool *pool, const MtGraph *graph, uint32_t *count)
{
    Pair *ends = mt_alloc(pool, graph->edge_count, 2 * sizeof *ends);
    *count = 0;
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        if (graph->edges[i].from == graph->edges[i].to)
            continue;
        ends[(*count)++] = (Pair){graph->edges[i].from, 2 * i};
        ends[(*count)++] = (Pair){graph->edges[i].to, 2 * i + 1};
    }
    mt_sort_pairs(pool, ends, *count);
    return ends;
}

/* Both ends of a link meet the same edge first, so that edge can name the link. */
static void join_neighbours(Pool *pool, Network *network, const MtGraph *graph)
{
    uint32_t end_count = 0, end = 0, count = 0;
    Pair *ends = sorted_ends(pool, graph, &end_count);
    uint32_t *listed_up_to = mt_alloc_zeroed(pool, graph->node_count, sizeof *listed_up_to);
    uint32_t *links = mt_alloc_zeroed(pool, graph->edge_count, sizeof *links);
    for (uint32_t node = 0; node < graph->node_count; node++) {
        for (; end < end_count && ends[end].key == node; end++) {
            const uint32_t edge = ends[end].value / 2;
            const bool incoming = ends[end].value % 2;
            const uint32_t other = incoming ? graph->edges[edge].from : graph->edges[edge].to;
            if (listed_up_to[other] <= network->first[node]) {
                if (node < other)
                    links[edge] = network->link_count++;
                network->neighbours[count++] = (Neighbour){other, links[edge], false, false};
                listed_up_to[other] = count;
            }
            Neighbour *neighbour = &network->neighbours[listed_up_to[other] - 1];
            *(incoming ? &neighbour->incoming : &neighbour->outgoing) = true;
        }
        network->first[node + 1] = count;
    }
    mt_release(pool, links);
    mt_release(pool, listed_up_to);
    mt_release(pool, ends);
}

Network mt_network_new(Pool *pool, const MtGraph *graph)
{
    Network network = allocate(pool, graph->node_count, 2 * (size_t)graph->edge_count,
                               choose_lattice(pool, graph));
    for (uint32_t i = 0; i < graph->node_count; i++) {
        network.nodes[i] = graph->nodes[i];
        network.nodes[i].centre = point(0, 0);
        network.nodes[i].pinned = false;
        network.root_count += graph->nodes[i].root;
    }
    join_neighbours(pool, &network, graph);
    return network;
}

Network mt_network_part(Pool *pool, const Network *whole, const uint32_t *members, uint32_t count,
                        const uint32_t *rank)
{
    MtGraph graph = {mt_alloc(pool, count, sizeof *graph.nodes), count, NULL, 0};
    size_t neighbour_count = 0;
    for (uint32_t i = 0; i < count; i++)
        neighbour_count += degree(whole, members[i]);
    graph.edges = mt_alloc(pool, neighbour_count, sizeof *graph.edges);
    for (uint32_t i = 0; i < count; i++) {
        graph.nodes[i] = whole->nodes[members[i]];
        const Neighbour *end = end_of_neighbours(whole, members[i]);
        for (const Neighbour *next = first_neighbour(whole, members[i]); next < end; next++)
            if (next->outgoing)
                graph.edges[graph.edge_count++] = (MtEdge){i, rank[next->node]};
    }
    Network part = mt_network_new(pool, &graph);
    part.lattice = whole->lattice;
    part.progress = whole->progress;
    mt_release(pool, graph.edges);
    mt_release(pool, graph.nodes);
    return part;
}

void mt_network_free(Pool *pool, const Network *network)
{
    mt_release(pool, network->neighbours);
    mt_release(pool, network->first);
    mt_release(pool, network->nodes);
}

uint32_t mt_network_search(const Network *network, uint32_t *queue, uint32_t count, uint32_t *hops)
{
    for (uint32_t i = 0; i < count; i++)
        hops[queue[i]] = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Neighbour *end = end_of_neighbours(network, queue[i]);
        for (const Neighbour *next = first_neighbour(network, queue[i]); next < end; next++) {
            if (hops[next->node] == UNREACHED) {
                hops[next->node] = hops[queue[i]] + 1;
                queue[count++] = next->node;
            }
        }
    }
    return count;
}

uint32_t mt_network_cells(const Network *network)
{
    uint32_t cells = 0;
    for (uint32_t i = 0; i < network->node_count; i++)
        if (!network->nodes[i].root)
            cells += cells_across(&network->lattice, &network->nodes[i]);
    return cells;
}

Box mt_network_bounds(const Network *network)
{
    Box bounds = empty_box();
    for (uint32_t i = 0; i < network->node_count; i++)
        if (!network->nodes[i].root)
            bounds = united(bounds, node_box(&network->nodes[i], NODE_GAP / 2.0));
    return bounds;
}
