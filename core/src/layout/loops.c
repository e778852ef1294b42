/* A self-reference is a teardrop on the side of its node where the least is going on. */
#include "router.h"

enum { SIDES = 8, LOOP_HEIGHT = 30, NESTING_STEP = 10, MAX_NESTING = 4 };

#define DIAGONAL 0.7071067811865476
#define DIAGONAL_CLUTTER 0.25
#define ARROW_CLUTTER 2.0
#define LOOP_CLUTTER 3.0
#define BLOCKED_CLUTTER 1e6

/* In order of preference. */
static const MtPoint sides[SIDES] = {{0, -1},
                                     {0, 1},
                                     {1, 0},
                                     {-1, 0},
                                     {DIAGONAL, -DIAGONAL},
                                     {-DIAGONAL, -DIAGONAL},
                                     {DIAGONAL, DIAGONAL},
                                     {-DIAGONAL, DIAGONAL}};

typedef struct {
    double clutter[SIDES];
    uint32_t loops[SIDES];
} Surroundings;

static void note_arrow(Surroundings *around, MtPoint direction, double clutter)
{
    for (uint32_t side = 0; side < SIDES; side++) {
        const double nearness = (1 + dot(sides[side], direction)) / 2, squared = nearness * nearness;
        around->clutter[side] += clutter * squared * squared * squared * squared;
    }
}

static MtRoute loop_route(const MtNode *node, MtPoint side, uint32_t nesting)
{
    const double radius = MIN(node->half_width, node->half_height);
    const MtPoint end = point((side.x > 0) - (side.x < 0), (side.y > 0) - (side.y < 0));
    const MtPoint base = plus(node->centre, point(end.x * (node->half_width - radius),
                                                  end.y * (node->half_height - radius)));
    /* On a diagonal, the loop must also clear the corner of a square. */
    const double corner = side.x != 0 && side.y != 0 ? 0.3 * radius : 0;
    const double height = radius + corner + LOOP_HEIGHT + NESTING_STEP * nesting;
    const MtPoint left = left_of(side), tip = moved(base, side, height),
                  waist = moved(base, side, 0.5 * height);
    const double width = 0.42 * height + 2 * nesting;
    return (MtRoute){7,
                     {base, moved(waist, left, 0.8 * width), moved(tip, left, width), tip,
                      moved(tip, left, -width), moved(waist, left, -0.8 * width), base}};
}

static double obstruction(const Router *router, uint32_t index, const MtRoute *route)
{
    const MtEdge edge = router->graph->edges[index];
    Track track;
    mt_track_route(router, edge, route, &track);
    const int blocked = !mt_track_is_clear(router, edge, &track, ARROW_CLEARANCE) +
                        !mt_track_is_clear(router, edge, &track, 0);
    return BLOCKED_CLUTTER * blocked + mt_track_clutter(router, index, &track, HUGE_VAL);
}

static void route_loop(const Router *router, uint32_t index, Surroundings *around)
{
    const MtEdge edge = router->graph->edges[index];
    uint32_t best = 0;
    double least = HUGE_VAL;
    for (uint32_t side = 0; side < SIDES; side++) {
        double clutter = around->clutter[side] + (side >= SIDES / 2 ? DIAGONAL_CLUTTER : 0.01 * side);
        if (clutter >= least)
            continue;
        const MtRoute route = loop_route(&router->graph->nodes[edge.from], sides[side],
                                         around->loops[side] % MAX_NESTING);
        if (router->avoids_nodes)
            clutter += obstruction(router, index, &route);
        if (clutter < least) {
            best = side;
            least = clutter;
            router->routes[index] = route;
        }
    }
    around->loops[best]++;
    note_arrow(around, sides[best], LOOP_CLUTTER);
    if (router->tracks)
        mt_track_route(router, edge, &router->routes[index], &router->tracks[index]);
}

void mt_route_loops(const Router *router)
{
    const MtGraph *graph = router->graph;
    Surroundings *around = mt_alloc_zeroed(router->pool, graph->node_count, sizeof *around);
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        if (is_loop(graph->edges[i]))
            continue;
        const MtPoint *first = router->routes[i].points, *last = first + router->routes[i].count - 1;
        note_arrow(&around[graph->edges[i].from], heading(first[0], first[1]), ARROW_CLUTTER);
        note_arrow(&around[graph->edges[i].to], heading(last[0], last[-1]), ARROW_CLUTTER);
    }
    for (uint32_t i = 0; i < graph->edge_count; i++)
        if (is_loop(graph->edges[i]))
            route_loop(router, i, &around[graph->edges[i].from]);
}
