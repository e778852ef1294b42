/* Each lesson makes its point, and the workloads bear out the textbook's claims. */
#include "support.h"

static void lesson(const char *id, const char *choices)
{
    run(resource("lessons", id), choices);
}

static double workload_cost(const char *id, const char *choices, MtCost key)
{
    run(resource("workloads", id), choices);
    return cost(key);
}

TEST(pointing_at_a_live_object_keeps_nothing_alive)
{
    lesson("reachability", "");
    assert_string_equal(names(MT_FREED_SET), "B E");
}

TEST(manual_management_leaks_and_dangles)
{
    lesson("leak-and-dangling", "");
    assert_string_equal(names(MT_GARBAGE), "A");
    assert_string_equal(names(MT_DANGLING), "B");
    assert_int_equal(info->outcome, MT_USE_AFTER_FREE);
}

TEST(one_store_frees_three_objects)
{
    lesson("counting-cascade", "");
    assert_string_equal(names(MT_FREED_SET), "A B C");
    assert_string_equal(counts(), "D=1");
}

TEST(a_cycle_leaks)
{
    lesson("leaking-cycle", "");
    assert_string_equal(names(MT_GARBAGE), "B C");
    assert_string_equal(counts(), "B=1 C=1");
    lesson("leaking-cycle", "mark-sweep");
    assert_string_equal(names(MT_FREED_SET), "A B C");
}

TEST(stores_in_roots_are_free)
{
    lesson("deferred-counting", "");
    assert_string_equal(counts(), "B=0 C=1");
    assert_true(cost(MT_COST_COUNT_UPDATES) == 1);
}

TEST(trial_deletion_frees_only_the_dead_cycle)
{
    lesson("trial-deletion", "");
    assert_string_equal(names(MT_FREED_SET), "A B");
    assert_string_equal(counts(), "C=2 D=1");
}

TEST(the_two_orders_differ)
{
    lesson("marking-fifo", "");
    assert_string_equal(names(MT_VISITED), "A B C D E F");
    lesson("marking-depth-first", "");
    assert_string_equal(names(MT_VISITED), "A B D E C F");
}

TEST(fragmentation_fails_where_compaction_fits)
{
    lesson("fragmentation", "");
    assert_int_equal(info->outcome, MT_OUT_OF_MEMORY);
    assert_true(cost(MT_COST_FREE_CELLS) == 9 && cost(MT_COST_LARGEST_FREE_BLOCK) == 3);
    lesson("compaction", "");
    assert_string_equal(addresses(), "A=0 C=3 E=6 G=9");
}

TEST(copies_land_in_the_order_reached)
{
    lesson("cheney-scan", "");
    assert_string_equal(addresses(), "E=23 D=21 C=19 B=17 A=14");
}

TEST(a_shared_object_is_copied_once)
{
    lesson("shared-copy", "");
    assert_string_equal(kinds(), "start note roots copy copy copy scan update scan scan reclaim done");
}

TEST(a_block_serves_its_own_size)
{
    lesson("non-copying-reuse", "");
    assert_string_equal(addresses(), "A=0 C=6 D=9 E=2");
}

TEST(the_remembered_reference_saves_its_target)
{
    lesson("remembered-reference", "");
    assert_string_equal(names(MT_VISITED), "C");
    assert_true(cost(MT_COST_BARRIER_HITS) == 1);
}

TEST(old_garbage_waits_for_a_full_collection)
{
    lesson("old-garbage", "");
    assert_string_equal(names(MT_FREED_SET), "D A B C");
    mt_seek(cursor, mt_turn_last_step(timeline, 3));
    assert_string_equal(names(MT_GARBAGE), "A B C");
}

TEST(each_barrier_saves_the_lost_object_at_its_own_store)
{
    lesson("lost-object", "");
    assert_string_equal(names(MT_DANGLING), "C");
    lesson("insertion-barrier", "");
    assert_string_equal(kinds(), "start roots mark note barrier store mark mark sweep sweep sweep done");
    assert_string_equal(names(MT_LIVE), "A B C");
    lesson("deletion-barrier", "");
    assert_string_equal(kinds(), "start roots mark note store barrier mark mark sweep sweep sweep done");
    assert_string_equal(names(MT_LIVE), "A B C");
}

TEST(counting_leaks_cycles_and_trial_deletion_does_not)
{
    assert_true(workload_cost("cyclic-garbage", "refcount heap=40000", MT_COST_GARBAGE_CELLS) == 20000);
    assert_true(workload_cost("cyclic-garbage", "refcount-cycles", MT_COST_GARBAGE_CELLS) == 0);
}

TEST(deferring_saves_most_count_updates)
{
    const double plain = workload_cost("growing-list", "refcount", MT_COST_COUNT_UPDATES);
    assert_true(5 * workload_cost("growing-list", "deferred-refcount", MT_COST_COUNT_UPDATES) < plain);
}

static double work_with_garbage(const char *collector, unsigned garbage)
{
    char text[128];
    (void)snprintf(text, sizeof text,
                   "root x\nroot t\nrepeat 50\nx = new -> x\nend\nrepeat %u\nt = new\nend\ncollect\n",
                   garbage);
    run(text, collector);
    return cost(MT_COST_WORK);
}

TEST(garbage_costs_a_sweep_and_no_copying)
{
    assert_true(work_with_garbage("copying", 10000) == work_with_garbage("copying", 100));
    assert_true(work_with_garbage("mark-sweep", 10000) == work_with_garbage("mark-sweep", 100) + 9900);
}

TEST(compaction_leaves_one_free_block)
{
    const double compacted = workload_cost("mixed-sizes", "mark-compact", MT_COST_LARGEST_FREE_BLOCK);
    assert_true(compacted == cost(MT_COST_FREE_CELLS));
    assert_true(2 * workload_cost("mixed-sizes", "mark-sweep", MT_COST_LARGEST_FREE_BLOCK) < compacted);
}

TEST(young_only_traces_less_when_most_objects_die_young)
{
    const double full = workload_cost("temporaries", "mark-sweep", MT_COST_TRACED);
    assert_true(10 * workload_cost("temporaries", "young-only", MT_COST_TRACED) < full);
}

TEST(incremental_shortens_the_longest_pause_and_loses_nothing)
{
    const double whole = workload_cost("tree-with-churn", "mark-sweep", MT_COST_LONGEST_PAUSE);
    const char *barriers[] = {"incremental barrier=insertion", "incremental barrier=deletion"};
    for (size_t i = 0; i < COUNT_OF(barriers); i++) {
        assert_true(workload_cost("tree-with-churn", barriers[i], MT_COST_LONGEST_PAUSE) < whole);
        assert_int_equal(info->outcome, MT_COMPLETED);
        assert_string_equal(names(MT_DANGLING), "");
    }
}

TEST(samples_follow_the_run_and_miss_no_pause)
{
    const double longest = workload_cost("growing-list", "", MT_COST_LONGEST_PAUSE);
    MtSample samples[MT_MAX_SAMPLES];
    size_t count = 0;
    assert_int_equal(mt_samples(cursor, NULL, samples, &count), MT_OK);
    assert_int_equal(count, MT_MAX_SAMPLES);
    assert_int_equal(samples[count - 1].step, info->last_step);
    assert_int_equal(samples[count - 1].reachable_cells, 20003);
    uint32_t pause = 0;
    for (size_t i = 0; i < count; i++)
        pause = samples[i].pause > pause ? samples[i].pause : pause;
    assert_true(pause == longest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pointing_at_a_live_object_keeps_nothing_alive),
        cmocka_unit_test(manual_management_leaks_and_dangles),
        cmocka_unit_test(one_store_frees_three_objects),
        cmocka_unit_test(a_cycle_leaks),
        cmocka_unit_test(stores_in_roots_are_free),
        cmocka_unit_test(trial_deletion_frees_only_the_dead_cycle),
        cmocka_unit_test(the_two_orders_differ),
        cmocka_unit_test(fragmentation_fails_where_compaction_fits),
        cmocka_unit_test(copies_land_in_the_order_reached),
        cmocka_unit_test(a_shared_object_is_copied_once),
        cmocka_unit_test(a_block_serves_its_own_size),
        cmocka_unit_test(the_remembered_reference_saves_its_target),
        cmocka_unit_test(old_garbage_waits_for_a_full_collection),
        cmocka_unit_test(each_barrier_saves_the_lost_object_at_its_own_store),
        cmocka_unit_test(counting_leaks_cycles_and_trial_deletion_does_not),
        cmocka_unit_test(deferring_saves_most_count_updates),
        cmocka_unit_test(garbage_costs_a_sweep_and_no_copying),
        cmocka_unit_test(compaction_leaves_one_free_block),
        cmocka_unit_test(young_only_traces_less_when_most_objects_die_young),
        cmocka_unit_test(incremental_shortens_the_longest_pause_and_loses_nothing),
        cmocka_unit_test(samples_follow_the_run_and_miss_no_pause),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
