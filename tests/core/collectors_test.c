/* Each collector's exact orders, addresses and counts. */
#include "support.h"

/* The heap of exercises 7.5.1 and 7.6 in Aho, Lam, Sethi and Ullman's Compilers. */
#define NINE_OBJECTS                                                                                         \
    "object A size 100 -> B, C\nobject B size 100 -> D, E\nobject C size 100 -> F\n"                         \
    "object D size 100 -> G\nobject E size 100 -> C\nobject F size 100 -> H\n"                               \
    "object G size 100 -> E, H\nobject H size 100 -> I\nobject I size 100 -> G\nroot X -> A\n"

TEST(the_textbook_exercises_come_out_right)
{
    run(NINE_OBJECTS "A[0] = null\n", "refcount");
    assert_string_equal(names(MT_FREED_SET), "B D");
    assert_string_equal(counts(), "A=1 C=2 E=1 F=1 G=1 H=2 I=1");
    run(NINE_OBJECTS "X = null\n", "refcount");
    assert_string_equal(names(MT_FREED_SET), "A B D");
    assert_string_equal(names(MT_GARBAGE), "C E F G H I");
    run(NINE_OBJECTS "A[0] = null\ncollect\n", "mark-sweep");
    assert_string_equal(names(MT_VISITED), "A C F H I G E");
    run(NINE_OBJECTS "A[0] = null\ncollect\n", "mark-compact");
    assert_string_equal(addresses(), "A=0 C=100 E=200 F=300 G=400 H=500 I=600");
    run(NINE_OBJECTS "A[0] = null\ncollect\n", "copying to-base=10000");
    assert_string_equal(addresses(), "A=10000 C=10100 E=10600 F=10200 G=10500 H=10300 I=10400");
}

TEST(depth_first_is_the_order_of_the_recursion)
{
    const char *heap = "object A -> B, C, D\nobject B -> D\nobject C\nobject D -> E\nobject E\nobject F\n"
                       "root x -> A\nroot y -> F\nroot z -> E\n";
    run(heap, "order=depth-first");
    assert_string_equal(names(MT_VISITED), "A B D E C F");
    mt_seek(cursor, 3);
    assert_string_equal(listed("worklist"), "D C F E");
    run(heap, "copying order=depth-first");
    assert_string_equal(names(MT_VISITED), "A F E B C D");
}

TEST(sweeps_and_entry_points_go_by_address)
{
    run("object A at 20 old -> Y\nobject B at 0 old -> Z, X\nobject X at 9\nobject Y at 8\nobject Z at 7\n"
        "object G at 12\nobject H at 11\n",
        "young-only");
    assert_string_equal(names(MT_VISITED), "Z X Y");
    assert_string_equal(names(MT_FREED_SET), "H G");
}

TEST(first_fit_takes_the_lowest_hole_and_merges)
{
    run("object A size 2\nobject B size 2\nobject C size 2\nobject D size 2 at 9\n"
        "root a -> A\nroot b -> B\nroot c -> C\nroot d -> D\nroot x\n"
        "x = new P size 3\nfree a\nfree c\nfree b\nx = new Q size 7\nx = new R size 5\nx = new S\n",
        "manual");
    assert_string_equal(addresses(), "D=9 P=6 Q=11 R=0 S=5");
}

TEST(a_full_heap_collects_once_and_then_gives_up)
{
    const char *heap = "object A size 4\nroot x -> A\nx = new B size 4\n";
    run(heap, "heap=7");
    assert_string_equal(kinds(), "start full roots mark sweep done out-of-memory");
    assert_int_equal(info->outcome, MT_OUT_OF_MEMORY);
    run(heap, "young-only heap=7");
    assert_true(cost(MT_COST_COLLECTIONS) == 2);
    run(heap, "copying heap=7");
    assert_string_equal(kinds(), "start out-of-memory");
    run(heap, "copying heap=16");
    assert_string_equal(addresses(), "A=0 B=4");
}

TEST(a_full_collection_promotes_nothing_and_forgets_dead_sources)
{
    run("object A old -> B\nobject B\nobject C old -> B\nroot x -> A\ncollect full\n", "young-only");
    assert_false(object("B").old);
    assert_string_equal(listed("remembered"), "A B");
}

TEST(copying_comes_back_to_the_first_space)
{
    run("object G size 3\nobject A size 2\nroot x -> A\nroot y\ncollect\ny = new B\ncollect\n",
        "copying heap=21");
    assert_string_equal(addresses(), "A=0 B=2");
    mt_seek(cursor, 2);
    assert_int_equal(object("A").forward_from, 3);
    assert_int_equal(object("A").forward_to, 10);
    assert_true(cost(MT_COST_FREE_CELLS) == 7);
}

TEST(non_copying_reuses_the_lowest_block_of_the_same_size)
{
    run("object A size 3\nobject B size 2\nobject C size 2\nobject D\nroot x -> D\nroot y\n"
        "collect\ny = new E size 2\n",
        "non-copying heap=10");
    assert_string_equal(addresses(), "D=7 E=3");
    assert_string_equal(listed("free_list"), "A C");
    assert_string_equal(listed("from_set"), "D E");
    assert_true(cost(MT_COST_FREE_CELLS) == 7 && cost(MT_COST_LARGEST_FREE_BLOCK) == 3);
}

TEST(a_cascade_is_depth_first_and_a_self_store_is_safe)
{
    run("object A -> B, D\nobject B -> C\nobject C\nobject D\nobject Z at 30\nobject Y at 20\nroot x -> A\n"
        "x = x\nx = null\n",
        "refcount");
    assert_string_equal(names(MT_FREED_SET), "Y Z A B C D");
    assert_true(cost(MT_COST_COUNT_UPDATES) == 6 && cost(MT_COST_COLLECTIONS) == 0);
}

TEST(a_held_object_that_reaches_zero_joins_the_table)
{
    run("object A -> B\nobject B -> C\nobject C\nroot x -> B\n", "deferred-refcount");
    assert_string_equal(names(MT_FREED_SET), "A");
    assert_string_equal(listed("zero_counts"), "B");
    assert_string_equal(counts(), "B=0 C=1");
}

TEST(incremental_objects_are_born_black_and_float)
{
    const char *heap = "object A\nroot x -> A\ncollect start\nx = new B\nx = null\ncollect finish\n";
    run(heap, "incremental");
    assert_string_equal(names(MT_VISITED), "A");
    assert_string_equal(names(MT_GARBAGE), "A B");
    run(heap, "mark-sweep");
    assert_string_equal(names(MT_GARBAGE), "");
    run("object A\nroot x -> A\ncollect start\nx = null\nx = new B\n", "incremental heap=1");
    assert_true(cost(MT_COST_COLLECTIONS) == 2 && info->outcome == MT_COMPLETED);
}

TEST(a_place_freed_by_the_allocations_collection_ends_the_run_at_the_store)
{
    run("object A -> B, null\nobject B -> C\nobject C -> null\nroot x -> A\ncollect step\nA[1] = C\nB[0] = "
        "null\n"
        "C[0] = new D\n",
        "incremental barrier=none heap=7");
    assert_int_equal(info->outcome, MT_USE_AFTER_FREE);
    assert_string_equal(names(MT_GARBAGE), "D");
    assert_string_equal(names(MT_DANGLING), "C");
}

TEST(manual_mistakes_are_outcomes)
{
    run("object A\nroot x -> A\nroot y\nfree y\nfree x\ny = x\nfree y\n", "manual");
    assert_int_equal(info->outcome, MT_DOUBLE_FREE);
    run("object A -> B\nobject B\nroot x -> A\nfree x\nx[0] = new C\n", "manual");
    assert_int_equal(info->outcome, MT_USE_AFTER_FREE);
    assert_string_equal(names(MT_LIVE), "B");
    assert_string_equal(names(MT_GARBAGE), "B");
}

TEST(costs_follow_their_definitions)
{
    run("object G size 2\nobject A size 3 -> B\nobject H size 4\nobject B size 1\nroot x -> A\n",
        "mark-compact heap=12");
    const double expected[MT_COSTS] = {1, 2, 8, 4, 0, 0, 14, 14, 10, 8, 8, 0, 1, 3};
    for (unsigned key = 0; key < MT_COSTS; key++)
        assert_int_equal((int)cost((MtCost)key), (int)expected[key]);
}

TEST(the_path_to_an_object_is_a_shortest_one)
{
    run(NINE_OBJECTS, "");
    MtSlot path[8];
    assert_int_equal(mt_path_to(cursor, mt_find_object(program, "F"), path, 8), 3);
    assert_int_equal(mt_slot_holder(program, path[0]), mt_find_object(program, "C"));
    assert_int_equal(path[2], 1);
}

TEST(a_list_of_a_million_overflows_no_stack)
{
    const char *list = "root x\nrepeat 1000000\nx = new -> x\nend\ncollect\nx = null\ncollect\n";
    const char *choices[] = {"mark-sweep", "order=depth-first", "copying", "refcount", "refcount-cycles"};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        run(list, choices[i]);
        assert_int_equal(mt_set_items(cursor, MT_FREED_SET, NULL, 0), 1000000);
        mt_seek(cursor, mt_turn_last_step(timeline, 1000001));
        assert_int_equal(mt_set_items(cursor, MT_LIVE, NULL, 0), 1000000);
    }
}

TEST(what_a_statement_frees_after_its_collection_stays_freed)
{
    run("object A size 2\nobject G size 2 -> G\nroot x -> A\nroot y\nx = new B size 2\ny = new C size 2\n",
        "refcount-cycles heap=4");
    assert_string_equal(names(MT_FREED_SET), "G A");
    assert_string_equal(addresses(), "B=2 C=0");
}

TEST(with_nothing_to_run_a_full_heap_is_out_of_memory_at_once)
{
    run("object A size 4\nroot x -> A\nx = new B size 4\n", "manual heap=7");
    assert_string_equal(kinds(), "start out-of-memory");
    run("object A size 4\nroot x -> A\nx = new B size 4\n", "refcount heap=7");
    assert_string_equal(kinds(), "start out-of-memory");
}

TEST(a_candidate_whose_count_rises_starts_no_trial)
{
    run("object A -> B\nobject B\nroot x -> A\nroot y -> A\nroot z\ncollect\ny = null\nz = x\ncollect\n",
        "refcount-cycles");
    assert_true(cost(MT_COST_TRACED) == 4); /* all in the first collection */
    mt_seek(cursor, mt_turn_last_step(timeline, 2));
    assert_string_equal(listed("candidates"), "A");
    mt_seek(cursor, mt_turn_last_step(timeline, 3));
    assert_string_equal(listed("candidates"), "");
    assert_int_equal(object("A").state, MT_UNMARKED);
}

TEST(an_object_is_listed_once_however_many_fields_point_at_it)
{
    const char *heap = "object A -> C, B, C\nobject B\nobject C\nroot x -> A\n";
    run(heap, "refcount-cycles");
    mt_seek(cursor, 2);
    assert_string_equal(names(MT_MENTIONED), "C B");
    assert_non_null(strstr(mt_step(cursor).text, "{tallied}"));
    assert_int_equal(mt_times_mentioned(cursor, mt_find_object(program, "C")), 2);
    run(heap, "mark-compact");
    mt_seek(cursor, 9);
    assert_string_equal(names(MT_MENTIONED), "C B");
    assert_int_equal(mt_step(cursor).plural, 2);
}

TEST(the_summary_tells_leaks_from_garbage_that_awaits_a_collection)
{
    static const struct {
        const char *collector, *leaked, *awaiting, *summary;
    } cases[] = {
        {"mark-sweep", "", "A B C D E", "Nothing leaks"},
        {"refcount", "B C D", "", "so they leak"},
        {"deferred-refcount", "B C D", "A E", "{awaiting}"},
        {"refcount-cycles", "", "B C D", "Nothing leaks"},
        {"manual", "A B C D E", "", "never freed"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        run("object A -> B, E\nobject B -> C\nobject C -> B, D\nobject D\nobject E\nroot x -> A\nx = null\n",
            cases[i].collector);
        assert_string_equal(names(MT_LEAKED), cases[i].leaked);
        assert_string_equal(names(MT_AWAITING), cases[i].awaiting);
        assert_non_null(strstr(mt_step(cursor).text, cases[i].summary));
    }
}

TEST(remembered_references_are_listed_as_a_collection_takes_them)
{
    run("object B at 9 old -> null, Y\nobject A at 0 old -> null, null\nobject C at 4 old -> null\nobject Y "
        "at 20\n"
        "root a -> A\nroot b -> B\nroot c -> C\nc[0] = Y\nb[0] = new Z\na[1] = Z\nc[0] = null\na[0] = Y\n",
        "young-only");
    assert_string_equal(listed("remembered"), "A Y A Z B Z B Y");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_textbook_exercises_come_out_right),
        cmocka_unit_test(depth_first_is_the_order_of_the_recursion),
        cmocka_unit_test(sweeps_and_entry_points_go_by_address),
        cmocka_unit_test(first_fit_takes_the_lowest_hole_and_merges),
        cmocka_unit_test(a_full_heap_collects_once_and_then_gives_up),
        cmocka_unit_test(a_full_collection_promotes_nothing_and_forgets_dead_sources),
        cmocka_unit_test(copying_comes_back_to_the_first_space),
        cmocka_unit_test(non_copying_reuses_the_lowest_block_of_the_same_size),
        cmocka_unit_test(a_cascade_is_depth_first_and_a_self_store_is_safe),
        cmocka_unit_test(a_held_object_that_reaches_zero_joins_the_table),
        cmocka_unit_test(incremental_objects_are_born_black_and_float),
        cmocka_unit_test(a_place_freed_by_the_allocations_collection_ends_the_run_at_the_store),
        cmocka_unit_test(manual_mistakes_are_outcomes),
        cmocka_unit_test(costs_follow_their_definitions),
        cmocka_unit_test(the_path_to_an_object_is_a_shortest_one),
        cmocka_unit_test(a_list_of_a_million_overflows_no_stack),
        cmocka_unit_test(what_a_statement_frees_after_its_collection_stays_freed),
        cmocka_unit_test(with_nothing_to_run_a_full_heap_is_out_of_memory_at_once),
        cmocka_unit_test(a_candidate_whose_count_rises_starts_no_trial),
        cmocka_unit_test(an_object_is_listed_once_however_many_fields_point_at_it),
        cmocka_unit_test(the_summary_tells_leaks_from_garbage_that_awaits_a_collection),
        cmocka_unit_test(remembered_references_are_listed_as_a_collection_takes_them),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
