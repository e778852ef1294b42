/* Cuts the graph into pieces, draws each in the way that suits it, and packs them. */
#include "placement.h"

#include <string.h>

/* The view holds this much at full size, so squeezing a drawing further gains nothing. */
enum { MIN_COLUMNS = 6, MIN_ROWS = 4 };

enum { HUB_DEGREE = 12, MAX_STEADY_TARGETS = 3 };

typedef struct {
    Pool *pool;
    Network whole;
    uint32_t *members; /* all the nodes, piece after piece */
    uint32_t *rank;    /* each node's index in its piece */
    Piece *pieces;
    uint32_t piece_count;
    uint32_t cells, rooted_cells;
} Layout;

/* A root that visits many objects points at one at a time, and cannot be near them all. Its edges would
 * only bend the structure that it walks. */
static Network network_without_roving_roots(Pool *pool, const MtGraph *graph)
{
    const Network full = mt_network_new(pool, graph);
    MtGraph steady = {graph->nodes, graph->node_count, mt_alloc(pool, graph->edge_count, sizeof(MtEdge)), 0};
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        const MtEdge edge = graph->edges[i];
        if (!graph->nodes[edge.from].root || degree(&full, edge.from) <= MAX_STEADY_TARGETS)
            steady.edges[steady.edge_count++] = edge;
    }
    mt_network_free(pool, &full);
    return mt_network_new(pool, &steady);
}

static uint32_t add_piece(Layout *layout, uint32_t start, uint32_t seed_count, uint32_t *hops)
{
    uint32_t *members = layout->members + start;
    const uint32_t count = mt_network_search(&layout->whole, members, seed_count, hops);
    const bool rooted = layout->whole.nodes[members[0]].root;
    for (uint32_t i = 0; i < count; i++) {
        const MtNode *node = &layout->whole.nodes[members[i]];
        layout->rank[members[i]] = i;
        if (rooted && !node->root)
            layout->rooted_cells += cells_across(&layout->whole.lattice, node);
    }
    layout->pieces[layout->piece_count++] = (Piece){members, count, rooted, 0, 0};
    return start + count;
}

/* Roots are drawn in their order, so those from `first` to the last one that it is joined to must share a
 * piece. Lists them as its seeds, and returns how many they are. */
static uint32_t seed_with_roots(const Network *whole, uint32_t first, uint32_t *members, uint32_t *hops)
{
    uint32_t last = first, seeds = 0;
    for (uint32_t end = 0; end <= last;) {
        end = whole->root_count > MAX_STACKED_ROOTS ? whole->node_count : last + 1;
        seeds = 0;
        for (uint32_t node = first; node < end; node++)
            if (whole->nodes[node].root)
                members[seeds++] = node;
        for (uint32_t i = mt_network_search(whole, members, seeds, hops); i-- > 0;) {
            hops[members[i]] = UNREACHED;
            last = whole->nodes[members[i]].root ? MAX(last, members[i]) : last;
        }
    }
    return seeds;
}

static void find_pieces(Layout *layout)
{
    const Network *whole = &layout->whole;
    uint32_t *hops = mt_alloc(layout->pool, whole->node_count, sizeof *hops);
    memset(hops, 0xFF, whole->node_count * sizeof *hops);
    uint32_t found = 0;
    for (int roots = 1; roots >= 0; roots--) {
        for (uint32_t node = 0; node < whole->node_count; node++) {
            if (whole->nodes[node].root != roots || hops[node] != UNREACHED || is_idle_root(whole, node))
                continue;
            layout->members[found] = node;
            const uint32_t seeds = roots ? seed_with_roots(whole, node, layout->members + found, hops) : 1;
            found = add_piece(layout, found, seeds, hops);
        }
    }
}

/* Cells per object: the more arrows, the more empty cells they need to pass through. */
static double roominess(const Network *network)
{
    if (!mt_can_anneal(network))
        return 1.25;
    for (uint32_t node = 0; node < network->node_count; node++)
        if (degree(network, node) >= HUB_DEGREE)
            return 2.2;
    /* Fewer objects can have more room and still be drawn large enough. */
    const double scarcity = clamped(1.5 - network->node_count / 64.0, 1, 1.25);
    return scarcity * clamped(0.7 + 0.65 * network->link_count / network->node_count, 1.5, 2.2);
}

static double rows_to_fill_view(const Lattice *lattice, double cells)
{
    return sqrt(cells * lattice->cell.x / lattice->cell.y * VIEW_HEIGHT / VIEW_WIDTH);
}

static Frame choose_frame(const Layout *layout, const Network *part)
{
    const double own_cells = mt_network_cells(part), cells = own_cells * roominess(part);
    double rows = rows_to_fill_view(&part->lattice, cells);
    /* Pieces with roots are stacked, so they share the height. */
    if (part->root_count > 0 && own_cells < layout->rooted_cells)
        rows *= sqrt(own_cells / layout->rooted_cells);
    const double root_cells = part->root_count * part->lattice.root_column_width / part->lattice.cell.x;
    rows = MAX(rows, rows_to_fill_view(&part->lattice, root_cells));
    rows = MAX(rows, MIN(part->root_count, 2 * MAX_STACKED_ROOTS));
    rows = MAX(rounded(rows + 0.1), MIN(1 + floor(own_cells / 2), MIN_ROWS));
    const double columns = MAX(rounded(cells / rows), MIN(own_cells, MIN_COLUMNS));
    return (Frame){(uint32_t)columns, (uint32_t)rows};
}

static uint32_t list_columns(const Layout *layout)
{
    const double rows = MAX(1, rounded(rows_to_fill_view(&layout->whole.lattice, layout->cells) - 0.3));
    return MAX(MIN_COLUMNS, (uint32_t)rounded_up(layout->cells / rows));
}

static void place_part(const Layout *layout, Network *part)
{
    const Frame frame = choose_frame(layout, part);
    if (mt_place_list(part, list_columns(layout)) || mt_place_tree(layout->pool, part, frame))
        return;
    if (mt_can_anneal(part)) {
        /* Many pieces share the time that a few would each get. */
        const double effort = MIN(1, (double)MT_MAX_ROUTED_NODES / layout->whole.node_count);
        mt_place_by_annealing(layout->pool, part, frame, effort * effort);
    } else {
        uint32_t random = 0;
        mt_sketch(layout->pool, part, &random);
        mt_spread(layout->pool, part, frame);
        mt_shorten_links(layout->pool, part, frame);
    }
}

/* Copies a part's centres to the whole, without the empty cells above it and to its left. */
static void adopt_part(Layout *layout, Piece *piece, const Network *part)
{
    const MtPoint step = scaled(part->lattice.cell, 0.5);
    Box bounds = mt_network_bounds(part);
    if (part->root_count == part->node_count)
        bounds.left = bounds.right = 0;
    for (uint32_t i = 0; i < part->node_count; i++) {
        bounds.top = MIN(bounds.top, part->nodes[i].centre.y - step.y);
        bounds.bottom = MAX(bounds.bottom, part->nodes[i].centre.y + step.y);
    }
    const MtPoint corner = point(floor(bounds.left / step.x) * step.x, bounds.top);
    piece->width = (uint32_t)rounded_up((bounds.right - corner.x) / step.x);
    piece->height = (uint32_t)rounded_up((bounds.bottom - corner.y) / step.y);
    for (uint32_t i = 0; i < part->node_count; i++) {
        const MtPoint shift = point(part->nodes[i].root ? 0 : corner.x, corner.y);
        layout->whole.nodes[piece->members[i]].centre = minus(part->nodes[i].centre, shift);
    }
}

static void place_pieces(Job *job, Layout *layout)
{
    uint32_t placed = 0;
    for (Piece *piece = layout->pieces; piece < layout->pieces + layout->piece_count; piece++) {
        Network part = mt_network_part(layout->pool, &layout->whole, piece->members, piece->count,
                                       layout->rank);
        place_part(layout, &part);
        adopt_part(layout, piece, &part);
        mt_network_free(layout->pool, &part);
        placed += piece->count;
        layout->whole.progress = (double)placed / layout->whole.node_count;
        mt_job_report(job, layout->whole.progress);
    }
}

static void lay_out(Job *job, void *context)
{
    MtGraph *graph = context;
    uint32_t pinned = 0;
    for (uint32_t i = 0; i < graph->node_count; i++)
        pinned += graph->nodes[i].pinned;
    mt_job_report(job, 0);
    if (pinned == graph->node_count)
        return;

    Layout layout = {.pool = &job->scratch, .whole = network_without_roving_roots(&job->scratch, graph)};
    layout.members = mt_alloc(layout.pool, graph->node_count, sizeof *layout.members);
    layout.rank = mt_alloc(layout.pool, graph->node_count, sizeof *layout.rank);
    layout.pieces = mt_alloc(layout.pool, graph->node_count, sizeof *layout.pieces);
    layout.cells = mt_network_cells(&layout.whole);
    find_pieces(&layout);
    place_pieces(job, &layout);
    mt_pack(layout.pool, &layout.whole, layout.pieces, layout.piece_count);
    mt_stack_roots(layout.pool, &layout.whole, 0);
    if (pinned > 0)
        mt_honour_pins(layout.pool, &layout.whole, graph->nodes);

    for (uint32_t i = 0; i < graph->node_count; i++)
        if (!graph->nodes[i].pinned)
            graph->nodes[i].centre = layout.whole.nodes[i].centre;
}

MtStatus mt_layout(MtGraph *graph, const MtAllocator *allocator, const MtProgress *progress)
{
    Job job;
    mt_job_init(&job, allocator, progress, NULL);
    return mt_job_run(&job, lay_out, graph);
}
