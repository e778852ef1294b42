/* Every arrow starts in its lane: straight, or bowed away from its twins, which join the same two nodes.
 * One that meets a node takes the tidiest curve that does not, or failing that a detour. */
#include "router.h"

#include "base/sort.h"

enum { MAX_LANES = 9, MAX_TRACKED_EDGES = 320, BOWS_EACH_WAY = 9, PICTURE_MARGIN = 32 };

#define BOW_CLUTTER 9.0      /* of a bow as deep as the arrow is long */
#define SKEW_CLUTTER 4.0     /* the same, for the difference between its two ends */
#define FLATTENING_SLACK 0.5 /* between a curve and its track */

typedef struct {
    uint32_t rank, count; /* among the twins that have a lane of their own */
    uint32_t model;       /* the edge whose route this one repeats, once the lanes are full; or itself */
} Lane;

/* By pair of nodes, then by direction. */
static Pair *sort_twins(Pool *pool, const MtGraph *graph)
{
    Pair *sorted = mt_alloc(pool, graph->edge_count, sizeof *sorted);
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        const MtEdge edge = graph->edges[i];
        sorted[i] = (Pair){2 * MAX(edge.from, edge.to) + (edge.from > edge.to), i};
    }
    mt_sort_pairs(pool, sorted, graph->edge_count);
    for (uint32_t i = 0; i < graph->edge_count; i++)
        sorted[i].key = MIN(graph->edges[sorted[i].value].from, graph->edges[sorted[i].value].to);
    mt_sort_pairs(pool, sorted, graph->edge_count);
    return sorted;
}

static uint32_t count_equal(const MtGraph *graph, const Pair *sorted, uint32_t first, MtEdge edge)
{
    uint32_t end = first;
    while (end < graph->edge_count && graph->edges[sorted[end].value].from == edge.from &&
           graph->edges[sorted[end].value].to == edge.to)
        end++;
    return end - first;
}

/* Ranks count from each arrow's own left, so opposite arrows take opposite sides. */
static void fill_lanes(Lane *lanes, const Pair *repeats, uint32_t count, uint32_t opposite_count)
{
    for (uint32_t i = 0; i < count; i++)
        lanes[repeats[i].value] = (Lane){i % MAX_LANES,
                                         MIN(count, MAX_LANES) + MIN(opposite_count, MAX_LANES),
                                         repeats[i % MAX_LANES].value};
}

static Lane *assign_lanes(Pool *pool, const MtGraph *graph)
{
    const Pair *sorted = sort_twins(pool, graph);
    Lane *lanes = mt_alloc_zeroed(pool, graph->edge_count, sizeof *lanes);
    for (uint32_t first = 0; first < graph->edge_count;) {
        const MtEdge edge = graph->edges[sorted[first].value], opposite = {edge.to, edge.from};
        const uint32_t there = count_equal(graph, sorted, first, edge);
        const uint32_t back = count_equal(graph, sorted, first + there, opposite);
        fill_lanes(lanes, sorted + first, there, back);
        fill_lanes(lanes, sorted + first + there, back, there);
        first += there + back;
    }
    return lanes;
}

static double span_of(const MtGraph *graph, MtEdge edge)
{
    return MAX(1, distance(graph->nodes[edge.from].centre, graph->nodes[edge.to].centre));
}

/* A curve whose two control points lie that far to the left of the straight line. */
static MtRoute bowed_route(const MtGraph *graph, MtEdge edge, double start_bow, double end_bow)
{
    const MtPoint from = graph->nodes[edge.from].centre, to = graph->nodes[edge.to].centre;
    if (start_bow == 0 && end_bow == 0)
        return (MtRoute){2, {from, to}};
    const MtPoint left = left_of(heading(from, to));
    return (MtRoute){4,
                     {from, moved(between(from, to, 0.28), left, start_bow),
                      moved(between(from, to, 0.72), left, end_bow), to}};
}

/* Longer arrows must bow more for their heads to stay apart. */
static double lane_bow(const MtGraph *graph, MtEdge edge, Lane lane)
{
    const double spacing = MIN(20 + 0.13 * span_of(graph, edge), 80);
    return spacing * MIN(1, 5.0 / lane.count) * ((lane.count - 1) / 2.0 - lane.rank);
}

typedef struct {
    const Router *router;
    uint32_t index;
    double clutter; /* of the best route so far */
    MtRoute route;
} Choice;

static void consider(Choice *choice, const MtRoute *route, double shape_clutter)
{
    const MtEdge edge = choice->router->graph->edges[choice->index];
    Track track;
    mt_track_route(choice->router, edge, route, &track);
    if (!mt_track_is_clear(choice->router, edge, &track, ARROW_CLEARANCE + FLATTENING_SLACK) ||
        !box_contains(choice->router->picture, track.bounds))
        return;
    const double clutter = shape_clutter +
                           mt_track_clutter(choice->router, choice->index, &track, choice->clutter);
    if (clutter < choice->clutter) {
        choice->clutter = clutter;
        choice->route = *route;
    }
}

/* `bow` and `skew` are fractions of the arrow's length, beyond what its lane asks for. */
static void consider_bow(Choice *choice, Lane lane, double bow, double skew)
{
    const MtGraph *graph = choice->router->graph;
    const MtEdge edge = graph->edges[choice->index];
    const double shape_clutter = BOW_CLUTTER * fabs(bow) + SKEW_CLUTTER * fabs(skew);
    if (shape_clutter >= choice->clutter)
        return;
    const double span = span_of(graph, edge), depth = lane_bow(graph, edge, lane) + bow * span;
    const MtRoute route = bowed_route(graph, edge, depth + skew * span, depth - skew * span);
    consider(choice, &route, shape_clutter);
}

static void consider_bows(Choice *choice, Lane lane)
{
    consider_bow(choice, lane, 0, 0);
    for (uint32_t i = 1; i <= BOWS_EACH_WAY; i++) {
        const double bow = i * (0.03 + 0.003 * i);
        for (int side = -1; side <= 1; side += 2) {
            consider_bow(choice, lane, side * bow, 0);
            consider_bow(choice, lane, side * bow, bow);
            consider_bow(choice, lane, side * bow, -bow);
        }
    }
}

static void set_route(const Router *router, uint32_t index, const MtRoute *route)
{
    router->routes[index] = *route;
    if (router->tracks)
        mt_track_route(router, router->graph->edges[index], route, &router->tracks[index]);
}

static bool is_clear(const Router *router, uint32_t index)
{
    const MtEdge edge = router->graph->edges[index];
    Track track;
    mt_track_route(router, edge, &router->routes[index], &track);
    return mt_track_is_clear(router, edge, &track, ARROW_CLEARANCE);
}

static bool needs_bending(const Router *router, uint32_t index, Lane lane)
{
    const bool could_be_tidier = router->tracks && (router->routes[index].count > 2 || lane.count > 1 ||
                                                    mt_head_is_crowded(router, index));
    return could_be_tidier || !is_clear(router, index);
}

static void bend(const Router *router, uint32_t index, Lane lane)
{
    const MtEdge edge = router->graph->edges[index];
    Choice choice = {router, index, HUGE_VAL, router->routes[index]};
    consider_bows(&choice, lane);
    if (choice.clutter == HUGE_VAL && choice.route.count <= 4 && !is_clear(router, index)) {
        const uint32_t place = edge.from < edge.to ? lane.rank : lane.count - 1 - lane.rank;
        mt_find_detour(router, edge, place, &choice.route);
    }
    set_route(router, index, &choice.route);
}

static bool has_own_lane(const MtGraph *graph, const Lane *lanes, uint32_t index)
{
    return !is_loop(graph->edges[index]) && lanes[index].model == index;
}

static void route_all(Job *job, void *context)
{
    Router *router = context;
    const MtGraph *graph = router->graph;
    const Lane *lanes = assign_lanes(&job->scratch, graph);
    router->pool = &job->scratch;
    if (router->avoids_nodes && graph->edge_count <= MAX_TRACKED_EDGES)
        router->tracks = mt_alloc_zeroed(router->pool, graph->edge_count, sizeof *router->tracks);
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        if (has_own_lane(graph, lanes, i)) {
            const double bow = lane_bow(graph, graph->edges[i], lanes[i]);
            const MtRoute route = bowed_route(graph, graph->edges[i], bow, bow);
            set_route(router, i, &route);
        }
    }
    /* In the second pass, the arrows that bent first see where the others went. */
    const uint32_t passes = router->tracks ? 2 : router->avoids_nodes;
    for (uint32_t pass = 0; pass < passes; pass++)
        for (uint32_t i = 0; i < graph->edge_count; i++)
            if (has_own_lane(graph, lanes, i) && needs_bending(router, i, lanes[i]))
                bend(router, i, lanes[i]);
    for (uint32_t i = 0; i < graph->edge_count; i++)
        if (!is_loop(graph->edges[i]) && lanes[i].model != i)
            router->routes[i] = router->routes[lanes[i].model];
    mt_route_loops(router);
}

MtStatus mt_route(const MtGraph *graph, const MtAllocator *allocator, MtRoute *routes)
{
    Router router = {NULL, graph, routes, graph->node_count <= MT_MAX_ROUTED_NODES, empty_box(), NULL};
    for (uint32_t i = 0; i < graph->node_count; i++)
        router.picture = united(router.picture, node_box(&graph->nodes[i], PICTURE_MARGIN));
    Job job;
    mt_job_init(&job, allocator, NULL, NULL);
    return mt_job_run(&job, route_all, &router);
}
