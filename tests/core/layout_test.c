#include "base/random.h"
#include "miettes_layout.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

enum { MAX_NODES = 2049, MAX_EDGES = 4100, GAP = 50, CLEARANCE = 9, SAMPLES = 120 };

static MtNode nodes[MAX_NODES];
static MtEdge edges[MAX_EDGES];
static MtRoute routes[MAX_EDGES];
static MtGraph graph = {nodes, 0, edges, 0};

static void start_graph(uint32_t objects)
{
    graph.node_count = objects;
    graph.edge_count = 0;
    for (uint32_t i = 0; i < objects; i++)
        nodes[i] = (MtNode){{0, 0}, 24, 24, i % 3 != 0, false, false};
}

static void add_edge(uint32_t from, uint32_t to)
{
    edges[graph.edge_count++] = (MtEdge){from, to};
}

static uint32_t add_root(void)
{
    nodes[graph.node_count] = (MtNode){{0, 0}, 18, 15, false, true, false};
    return graph.node_count++;
}

static void make_random_heap(uint32_t objects, uint32_t seed)
{
    start_graph(objects);
    for (uint32_t i = 0; i < objects; i++) {
        const uint32_t first = random_below(&seed, objects), second = random_below(&seed, objects);
        add_edge(i, first);
        if (second != first)
            add_edge(i, second);
    }
    add_edge(add_root(), 0);
}

/* Any number of pieces, with long names and several roots. */
static void make_motley_heap(uint32_t objects, uint32_t seed)
{
    start_graph(objects);
    for (uint32_t i = 0; i < objects; i++) {
        if (random_below(&seed, 5) == 0)
            nodes[i].half_width += random_below(&seed, random_below(&seed, 327));
        for (uint32_t fields = random_below(&seed, 3); fields > 0; fields--)
            add_edge(i, random_below(&seed, objects));
    }
    for (uint32_t roots = random_below(&seed, 12); roots > 0; roots--) {
        const uint32_t root = add_root();
        nodes[root].half_width += random_below(&seed, 40);
        for (uint32_t targets = random_below(&seed, 6); targets > 0; targets--)
            add_edge(root, random_below(&seed, objects));
    }
}

static void draw(void)
{
    assert_int_equal(mt_layout(&graph, NULL, NULL), MT_OK);
    assert_int_equal(mt_route(&graph, NULL, routes), MT_OK);
}

static double distance(MtPoint a, MtPoint b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static MtPoint along(const MtRoute *route, double fraction)
{
    const MtPoint *p = route->points;
    if (route->count == 2)
        return (MtPoint){p[0].x + fraction * (p[1].x - p[0].x), p[0].y + fraction * (p[1].y - p[0].y)};
    const uint32_t curves = route->count / 3, curve = (uint32_t)fmin(fraction * curves, curves - 1);
    const double t = fraction * curves - curve, s = 1 - t;
    const double a = s * s * s, b = 3 * s * s * t, c = 3 * s * t * t, d = t * t * t;
    p += 3 * curve;
    return (MtPoint){a * p[0].x + b * p[1].x + c * p[2].x + d * p[3].x,
                     a * p[0].y + b * p[1].y + c * p[2].y + d * p[3].y};
}

static MtRoute visible(uint32_t edge)
{
    return mt_trim_route(&routes[edge], &nodes[edges[edge].from], &nodes[edges[edge].to]);
}

static double distance_to_box(MtPoint place, const MtNode *node)
{
    return fmax(fabs(place.x - node->centre.x) - node->half_width,
                fabs(place.y - node->centre.y) - node->half_height);
}

static double distance_to_outline(MtPoint place, const MtNode *node)
{
    if (!node->round)
        return distance_to_box(place, node);
    const double spine = node->half_width - node->half_height;
    const MtPoint nearest = {fmax(node->centre.x - spine, fmin(place.x, node->centre.x + spine)),
                             node->centre.y};
    return distance(place, nearest) - node->half_height;
}

static bool has_room(uint32_t index, double gap)
{
    MtNode grown = nodes[index];
    for (uint32_t i = 0; i < graph.node_count; i++) {
        grown.half_width = nodes[index].half_width + nodes[i].half_width;
        grown.half_height = nodes[index].half_height + nodes[i].half_height;
        if (i != index && !(distance_to_box(nodes[i].centre, &grown) >= gap - 0.01))
            return false;
    }
    return true;
}

static void assert_nodes_apart(void)
{
    for (uint32_t i = 0; i < graph.node_count; i++)
        assert_true(nodes[i].pinned || has_room(i, GAP));
}

static void assert_arrows_clear(double clearance)
{
    for (uint32_t edge = 0; edge < graph.edge_count; edge++) {
        for (int sample = 0; sample <= SAMPLES; sample++) {
            const MtPoint place = along(&routes[edge], (double)sample / SAMPLES);
            for (uint32_t i = 0; i < graph.node_count; i++)
                if (i != edges[edge].from && i != edges[edge].to &&
                    distance_to_box(place, &nodes[i]) < clearance)
                    fail_msg("edge %u meets node %u of %u", edge, i, graph.node_count);
        }
    }
}

static void assert_roots_at_left(void)
{
    double roots = -HUGE_VAL, objects = HUGE_VAL;
    for (const MtNode *node = nodes; node < nodes + graph.node_count; node++) {
        if (node->root)
            roots = fmax(roots, node->centre.x + node->half_width);
        else
            objects = fmin(objects, node->centre.x - node->half_width);
    }
    assert_true(roots < objects);
}

static void assert_middles_apart(double spacing)
{
    for (uint32_t i = 0; i < graph.edge_count; i++)
        for (uint32_t j = 0; j < i; j++)
            assert_true(distance(along(&routes[i], 0.5), along(&routes[j], 0.5)) > spacing);
}

static void random_heaps_are_legible(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 208; seed++) {
        make_random_heap(seed < 200 ? 8 + seed % 25 : 36 + 4 * (seed - 200), seed);
        draw();
        assert_nodes_apart();
        assert_arrows_clear(CLEARANCE);
        assert_roots_at_left();
    }
}

static void motley_heaps_are_legible(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 60; seed++) {
        make_motley_heap(1 + seed % 30, seed);
        draw();
        assert_nodes_apart();
        assert_arrows_clear(1);
        assert_roots_at_left();
    }
}

static void thirty_two_objects_fit_the_view(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 10; seed++) {
        make_random_heap(32, seed);
        draw();
        for (const MtNode *a = nodes; a < nodes + graph.node_count; a++)
            for (const MtNode *b = nodes; b < nodes + graph.node_count; b++)
                assert_true(a->centre.x - b->centre.x <= 1200 && a->centre.y - b->centre.y <= 600);
    }
}

static void two_cycles_make_two_rows(void **state)
{
    (void)state;
    start_graph(8);
    for (uint32_t first = 0; first <= 3; first += 3) {
        add_edge(first, first + 1);
        add_edge(first + 1, first + 2);
        add_edge(first + 2, first + 1);
    }
    add_edge(add_root(), 0);
    draw();
    const uint32_t rows[2][4] = {{0, 1, 2, 6}, {3, 4, 5, 7}};
    for (int i = 0; i < 4; i++) {
        const MtPoint upper = nodes[rows[0][i]].centre, lower = nodes[rows[1][i]].centre;
        assert_true(upper.y == nodes[8].centre.y && lower.y > upper.y && lower.x == upper.x);
        assert_true(i == 0 || upper.x > nodes[rows[0][i - 1]].centre.x);
    }
    assert_int_equal(routes[0].count, 2);
}

static void equal_graphs_get_equal_layouts(void **state)
{
    (void)state;
    for (uint32_t objects = 9; objects < 300; objects *= 3) {
        MtPoint first[300] = {{0, 0}};
        make_random_heap(objects, 7);
        draw();
        for (uint32_t i = 0; i < graph.node_count; i++)
            first[i] = nodes[i].centre;
        draw();
        for (uint32_t i = 0; i < graph.node_count; i++)
            assert_true(distance(first[i], nodes[i].centre) == 0);
    }
}

static void pinned_nodes_stay(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 40; seed++) {
        MtNode given[200] = {{.pinned = false}};
        uint32_t random = seed;
        make_motley_heap(seed < 36 ? 2 + seed / 2 : 150, seed);
        for (uint32_t i = 0; i < graph.node_count; i++) {
            nodes[i].pinned = random_below(&random, 4) <= seed % 4;
            nodes[i].centre.x = random_below(&random, 9000) / 7.0 - 300;
            nodes[i].centre.y = random_below(&random, 5000) / 7.0;
            given[i] = nodes[i];
        }
        draw();
        assert_nodes_apart();
        for (uint32_t i = 0; i < graph.node_count; i++)
            assert_true(!given[i].pinned || distance(given[i].centre, nodes[i].centre) == 0);
    }
}

static void free_nodes_join_their_pinned_neighbours(void **state)
{
    (void)state;
    start_graph(4);
    for (uint32_t i = 0; i < 2; i++) {
        nodes[i].pinned = true;
        nodes[i].centre = (MtPoint){5000.5 * i, -900};
        add_edge(i, i + 2);
    }
    draw();
    for (uint32_t i = 0; i < 2; i++)
        assert_true(distance(nodes[i].centre, nodes[i + 2].centre) < 200);
}

static void arrows_avoid_a_dragged_node(void **state)
{
    (void)state;
    uint32_t random = 1;
    make_random_heap(24, 5);
    draw();
    for (int drags = 0; drags < 100;) {
        const uint32_t dragged = random_below(&random, graph.node_count);
        const MtPoint home = nodes[dragged].centre;
        nodes[dragged].centre.x = random_below(&random, 1000);
        nodes[dragged].centre.y = random_below(&random, 600);
        if (has_room(dragged, 30)) {
            assert_int_equal(mt_route(&graph, NULL, routes), MT_OK);
            assert_arrows_clear(2);
            drags++;
        }
        nodes[dragged].centre = home;
    }
}

static void twin_arrows_keep_apart(void **state)
{
    (void)state;
    for (uint32_t objects = 2; objects <= 200; objects *= 100) {
        start_graph(objects);
        add_edge(0, 1);
        add_edge(1, 0);
        draw();
        assert_true(routes[0].count == 4 && routes[1].count == 4);
        assert_middles_apart(20);
        add_edge(0, 1);
        add_edge(0, 1);
        draw();
        assert_middles_apart(10);
    }
}

static void loops_are_distinct_and_on_the_free_side(void **state)
{
    (void)state;
    start_graph(2);
    for (int i = 0; i < 6; i++)
        add_edge(0, 0);
    draw();
    assert_middles_apart(9);
    assert_arrows_clear(CLEARANCE);

    graph.edge_count = 1;
    add_edge(0, 1);
    nodes[1].centre = (MtPoint){nodes[0].centre.x, nodes[0].centre.y - 200};
    assert_int_equal(mt_route(&graph, NULL, routes), MT_OK);
    assert_true(along(&routes[0], 0.5).y > nodes[0].centre.y + 40);
}

static void trimmed_routes_end_on_the_outlines(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 10; seed++) {
        make_motley_heap(16, seed);
        draw();
        for (uint32_t i = 0; i < 2 * graph.edge_count; i++) {
            const uint32_t edge = i / 2;
            MtNode *from = &nodes[edges[edge].from], *to = &nodes[edges[edge].to];
            from->round = to->round = i % 2;
            const MtRoute route = visible(edge);
            assert_true(fabs(distance_to_outline(route.points[0], from)) < 0.001);
            assert_true(fabs(distance_to_outline(route.points[route.count - 1], to)) < 0.001);
        }
    }
}

static void overlapping_nodes_still_give_a_direction(void **state)
{
    (void)state;
    start_graph(3);
    add_edge(0, 1);
    add_edge(1, 2);
    add_edge(2, 1);
    add_edge(2, 2);
    for (int offset = 0; offset < 60; offset++) {
        nodes[1].centre.x = offset;
        assert_int_equal(mt_route(&graph, NULL, routes), MT_OK);
        for (uint32_t edge = 0; edge < graph.edge_count; edge++) {
            const MtRoute route = visible(edge);
            const double length = distance(route.points[route.count - 2], route.points[route.count - 1]);
            assert_true(length > 0 && length < 100);
        }
    }
}

static void extreme_graphs_have_no_overlap(void **state)
{
    (void)state;
    for (uint32_t objects = 0; objects <= 1; objects++) {
        start_graph(objects);
        draw();
        while (graph.node_count < 2000) {
            const uint32_t root = add_root();
            if (objects > 0)
                add_edge(root, 0);
        }
        draw();
        assert_nodes_apart();
    }
    start_graph(2);
    while (graph.edge_count < 4096)
        add_edge(0, 1);
    draw();
    make_random_heap(2047, 1);
    draw();
    assert_nodes_apart();
    make_motley_heap(1500, 1);
    draw();
    assert_nodes_apart();
    assert_roots_at_left();
}

typedef struct {
    int calls_left, blocks;
    double fraction;
} Budget;

static bool report_until_spent(void *context, double fraction)
{
    Budget *budget = context;
    assert_true(fraction >= budget->fraction && fraction <= 1);
    budget->fraction = fraction;
    return budget->calls_left-- != 0;
}

static void *resize_until_spent(void *context, void *block, size_t size)
{
    Budget *budget = context;
    if (size == 0) {
        budget->blocks -= block != NULL;
        free(block);
        return NULL;
    }
    if (budget->calls_left-- == 0)
        return NULL;
    budget->blocks += block == NULL;
    return realloc(block, size);
}

static void cancelling_stops_the_layout(void **state)
{
    (void)state;
    MtStatus status = MT_CANCELLED;
    for (int reports = 0; status != MT_OK; reports += 1 + reports / 4) {
        Budget budget = {reports, 0, 0};
        const MtProgress progress = {report_until_spent, &budget};
        make_motley_heap(200, 1);
        status = mt_layout(&graph, NULL, &progress);
        assert_int_equal(status, budget.calls_left < 0 ? MT_CANCELLED : MT_OK);
        assert_true(status == MT_CANCELLED || reports > 5);
    }
}

static void fail_each_allocation(void)
{
    MtStatus status = MT_NO_MEMORY;
    for (int allocations = 0; status != MT_OK; allocations++) {
        Budget budget = {allocations, 0, 0};
        const MtAllocator allocator = {resize_until_spent, &budget};
        status = mt_layout(&graph, &allocator, NULL);
        if (status == MT_OK)
            status = mt_route(&graph, &allocator, routes);
        assert_int_equal(status, budget.calls_left < 0 ? MT_NO_MEMORY : MT_OK);
        assert_int_equal(budget.blocks, 0);
    }
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    make_motley_heap(10, 3);
    nodes[2].pinned = true;
    fail_each_allocation();
    make_random_heap(9, 1);
    fail_each_allocation();
    make_random_heap(100, 1);
    fail_each_allocation();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_heaps_are_legible),
        cmocka_unit_test(motley_heaps_are_legible),
        cmocka_unit_test(thirty_two_objects_fit_the_view),
        cmocka_unit_test(two_cycles_make_two_rows),
        cmocka_unit_test(equal_graphs_get_equal_layouts),
        cmocka_unit_test(pinned_nodes_stay),
        cmocka_unit_test(free_nodes_join_their_pinned_neighbours),
        cmocka_unit_test(arrows_avoid_a_dragged_node),
        cmocka_unit_test(twin_arrows_keep_apart),
        cmocka_unit_test(loops_are_distinct_and_on_the_free_side),
        cmocka_unit_test(trimmed_routes_end_on_the_outlines),
        cmocka_unit_test(overlapping_nodes_still_give_a_direction),
        cmocka_unit_test(extreme_graphs_have_no_overlap),
        cmocka_unit_test(cancelling_stops_the_layout),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
