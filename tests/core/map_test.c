/* Which node each object takes. */
#include "base/random.h"
#include "support.h"

static MtMap *map_of_run(void)
{
    MtMap *map;
    assert_int_equal(mt_map_new((const MtTimeline *const *)&timeline, 1, NULL, NULL, &map), MT_OK);
    return map;
}

TEST(a_small_program_has_a_place_for_every_object_and_reference)
{
    run("object A -> null\nroot x -> A\nposition A 300 -20\nx[0] = new B -> x\nx = null\ncollect\n", "");
    MtMap *map = map_of_run();
    const MtGraph *graph = mt_map_graph(map);
    assert_int_equal(graph->node_count, 3);
    assert_int_equal(graph->edge_count, 3);
    assert_true(graph->nodes[1].centre.x == 300 && graph->nodes[1].centre.y == -20);
    MtRoute routes[3];
    assert_int_equal(mt_route(graph, NULL, routes), MT_OK);
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(mt_map_routes(map)[i].count, routes[i].count);
        assert_memory_equal(mt_map_routes(map)[i].points, routes[i].points,
                            routes[i].count * sizeof(MtPoint));
    }
    assert_int_equal(mt_map_occupant(map, cursor, 2), 2);
    mt_seek(cursor, 0);
    assert_int_equal(mt_map_occupant(map, cursor, 2), MT_NULL);
    mt_map_free(map);
}

TEST(a_long_program_reuses_places_and_hides_no_object)
{
    run("option heap 10\nroot x\nrepeat 200\nx = new\nend\n", "");
    MtMap *map = map_of_run();
    const uint32_t nodes = mt_map_graph(map)->node_count;
    assert_int_equal(nodes, 12);
    uint32_t home[201] = {0};
    for (uint32_t step = 0; step <= info->last_step; step++) {
        mt_seek(cursor, step);
        size_t live = 0;
        for (uint32_t node = 1; node < nodes; node++) {
            const MtObject occupant = mt_map_occupant(map, cursor, node);
            assert_true(!occupant || !home[occupant] || home[occupant] == node);
            home[occupant] = node;
            live += occupant && mt_object(cursor, occupant).state != MT_FREED;
        }
        assert_int_equal(live, mt_set_items(cursor, MT_LIVE, NULL, 0));
    }
    mt_map_free(map);
}

TEST(a_large_heap_shows_a_neighbourhood)
{
    run("root x\nrepeat 5000\nx = new -> x\nend\n", "");
    MtMap *map = map_of_run();
    assert_null(mt_map_graph(map));
    MtNeighbour near[MT_NEIGHBOURHOOD];
    assert_int_equal(mt_neighbourhood(map, cursor, 4999, near), 5);
    assert_true(near[1].object == 4998 && near[1].node.centre.x > 0);
    assert_true(near[3].object == 5000 && near[3].node.centre.x < 0);
    assert_int_equal(near[4].root, 1);
    mt_seek(cursor, 0);
    assert_int_equal(mt_neighbourhood(map, cursor, MT_NULL, near), 1);
    assert_int_equal(near[0].root, 1);
    mt_map_free(map);
}

TEST(roots_are_drawn_in_their_order_from_top_to_bottom)
{
    uint32_t seed = 7;
    Text text = {NULL, 0, 0};
    for (unsigned round = 0; round < 150; round++) {
        const unsigned objects = 1 + random_below(&seed, round % 25 ? 14 : 200);
        const unsigned roots = 2 + random_below(&seed, round % 5 ? 4 : 20);
        text.length = 0;
        for (unsigned i = 0; i < objects; i++)
            add(&text, random_below(&seed, 3) ? "object o%u -> o%u\n" : "object o%u\n", i,
                (unsigned)random_below(&seed, objects));
        for (unsigned i = 0; i < roots; i++)
            add(&text, random_below(&seed, 4) ? "root r%u -> o%u\n" : "root r%u\n", i,
                (unsigned)random_below(&seed, objects));
        add(&text, round % 5 == 1 ? "position o0 300 -200\n" : "");
        run(text.bytes, "");
        MtMap *ordered;
        assert_int_equal(mt_map_new((const MtTimeline *const *)&timeline, 1, NULL, NULL, &ordered), MT_OK);
        const MtNode *nodes = mt_map_graph(ordered)->nodes;
        for (unsigned i = 1; i < roots; i++) {
            const MtPoint above = nodes[i - 1].centre, below = nodes[i].centre;
            if (above.y > below.y || (above.y == below.y && (roots <= 8 || above.x > below.x)))
                fail_msg("root %u is out of order in\n%s", i, text.bytes);
        }
        mt_map_free(ordered);
    }
    free(text.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_program_has_a_place_for_every_object_and_reference),
        cmocka_unit_test(a_long_program_reuses_places_and_hides_no_object),
        cmocka_unit_test(a_large_heap_shows_a_neighbourhood),
        cmocka_unit_test(roots_are_drawn_in_their_order_from_top_to_bottom),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
