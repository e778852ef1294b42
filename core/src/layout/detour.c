/* The shortest way through points off the corners of the nodes, found by A* and then smoothed. */
#include "router.h"

enum {
    START,
    GOAL,
    MAX_WAYPOINTS = 2 + 4 * MT_MAX_ROUTED_NODES,
    MAX_LEGS = (MT_ROUTE_POINTS - 1) / 3,
    CORNER_MARGIN = 19,
    LANE_SPACING = 9,
    SMOOTHING_TRIES = 6
};

typedef struct {
    double margin;    /* from a corner to its waypoint */
    double clearance; /* from a leg to any node */
    double turn_cost; /* as a length */
} Manner;

typedef struct {
    MtPoint place;
    double travelled, remaining;
    uint32_t previous, legs;
    bool done;
} Waypoint;

typedef struct {
    const Router *router;
    MtEdge edge;
    Manner manner;
    uint32_t count;
    Waypoint waypoints[MAX_WAYPOINTS];
} Search;

/* A leg may touch the arrow's own nodes only if it starts or ends there. */
static bool is_open(const Search *search, uint32_t from, uint32_t to)
{
    const MtGraph *graph = search->router->graph;
    const MtPoint a = search->waypoints[from].place, b = search->waypoints[to].place;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        const bool own = (node == search->edge.from && from == START) ||
                         (node == search->edge.to && to == GOAL);
        if (!own && segment_meets_node(a, b, &graph->nodes[node], search->manner.clearance))
            return false;
    }
    return true;
}

static void add_waypoint(Search *search, MtPoint place)
{
    const double remaining = distance(place, search->router->graph->nodes[search->edge.to].centre);
    search->waypoints[search->count++] = (Waypoint){place, HUGE_VAL, remaining, START, 0, false};
}

static void list_waypoints(Search *search)
{
    const MtGraph *graph = search->router->graph;
    search->count = 0;
    add_waypoint(search, graph->nodes[search->edge.from].centre);
    add_waypoint(search, graph->nodes[search->edge.to].centre);
    search->waypoints[START].travelled = 0;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        const Box box = node_box(&graph->nodes[node], search->manner.margin);
        add_waypoint(search, point(box.left, box.top));
        add_waypoint(search, point(box.right, box.top));
        add_waypoint(search, point(box.left, box.bottom));
        add_waypoint(search, point(box.right, box.bottom));
    }
}

/* Returns the count when none is left. */
static uint32_t most_promising(const Search *search)
{
    uint32_t best = search->count;
    double best_length = HUGE_VAL;
    for (uint32_t i = 0; i < search->count; i++) {
        const Waypoint *waypoint = &search->waypoints[i];
        if (!waypoint->done && waypoint->travelled + waypoint->remaining < best_length) {
            best = i;
            best_length = waypoint->travelled + waypoint->remaining;
        }
    }
    return best;
}

static void extend(Search *search, uint32_t from)
{
    const Waypoint *here = &search->waypoints[from];
    const uint32_t end = here->legs + 1 < MAX_LEGS ? search->count : GOAL + 1;
    for (uint32_t to = GOAL; to < end; to++) {
        Waypoint *next = &search->waypoints[to];
        const double turn = to == GOAL ? 0 : search->manner.turn_cost;
        const double travelled = here->travelled + distance(here->place, next->place) + turn;
        if (travelled < next->travelled && travelled + next->remaining < search->waypoints[GOAL].travelled &&
            is_open(search, from, to)) {
            next->travelled = travelled;
            next->previous = from;
            next->legs = here->legs + 1;
        }
    }
}

/* Returns the number of legs, or 0 if there is no way. */
static uint32_t find_path(Search *search, MtPoint path[MAX_LEGS + 1])
{
    list_waypoints(search);
    for (uint32_t from = START; from != GOAL; from = most_promising(search)) {
        if (from == search->count)
            return 0;
        search->waypoints[from].done = true;
        extend(search, from);
    }
    const uint32_t legs = search->waypoints[GOAL].legs;
    for (uint32_t i = legs + 1, at = GOAL; i-- > 0; at = search->waypoints[at].previous)
        path[i] = search->waypoints[at].place;
    return legs;
}

static MtPoint tangent_at(const MtPoint *path, uint32_t legs, uint32_t corner)
{
    const MtPoint before = path[corner - (corner > 0)], after = path[corner + (corner < legs)];
    if (corner == 0 || corner == legs)
        return heading(before, after);
    return heading(point(0, 0), plus(heading(before, path[corner]), heading(path[corner], after)));
}

static MtRoute smoothed(const MtPoint *path, uint32_t legs, double roundness)
{
    MtRoute route = {1, {path[0]}};
    for (uint32_t leg = 0; leg < legs; leg++) {
        const double handle = roundness * distance(path[leg], path[leg + 1]);
        route.points[route.count++] = moved(path[leg], tangent_at(path, legs, leg), handle);
        route.points[route.count++] = moved(path[leg + 1], tangent_at(path, legs, leg + 1), -handle);
        route.points[route.count++] = path[leg + 1];
    }
    return route;
}

/* Tighter corners stay nearer to the path, which is known to be clear. */
static MtRoute roundest_clear_route(const Search *search, const MtPoint *path, uint32_t legs)
{
    double roundness = 0.38;
    for (uint32_t i = 0; i < SMOOTHING_TRIES; i++) {
        const MtRoute route = smoothed(path, legs, roundness);
        Track track;
        mt_track_route(search->router, search->edge, &route, &track);
        if (mt_track_is_clear(search->router, search->edge, &track, search->manner.clearance - 1))
            return route;
        roundness *= 0.6;
    }
    return smoothed(path, legs, 0.001);
}

void mt_find_detour(const Router *router, MtEdge edge, uint32_t lane, MtRoute *route)
{
    const double swing = LANE_SPACING * (lane % 3);
    const Manner manners[] = {{CORNER_MARGIN + swing, ARROW_CLEARANCE + 2, 40},
                              {ARROW_CLEARANCE + 3, ARROW_CLEARANCE + 1, 400},
                              {8, 3, 400}};
    Search *search = mt_alloc(router->pool, 1, sizeof *search);
    search->router = router;
    search->edge = edge;
    MtPoint path[MAX_LEGS + 1] = {{0, 0}};
    uint32_t legs = 0;
    for (size_t i = 0; legs == 0 && i < COUNT_OF(manners); i++) {
        search->manner = manners[i];
        legs = find_path(search, path);
    }
    if (legs > 1)
        *route = roundest_clear_route(search, path, legs);
    mt_release(router->pool, search);
}
