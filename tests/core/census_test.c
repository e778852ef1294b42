/* Listing and counting the objects of a long run. */
#include "support.h"

#define CHURN "option heap 60\nroot x\nroot y\nrepeat 9\nx = new -> x\nrepeat 1000\ny = new\nend\nend\n"

TEST(an_object_is_present_up_to_the_step_that_frees_it)
{
    run("object A\nobject B\nobject C\nroot x -> B\n", "mark-sweep");
    mt_seek(cursor, 3);
    assert_string_equal(names(MT_LIVE), "B C");
    assert_string_equal(names(MT_PRESENT), "A B C");
    mt_seek(cursor, 4);
    assert_string_equal(names(MT_PRESENT), "B C");
}

TEST(lists_and_rows_agree_with_looking_at_every_object)
{
    enum { FIRST = 17000 };
    run(CHURN, "mark-sweep");
    uint64_t all = 0;
    uint64_t present = 0;
    for (uint32_t step = 0; step <= info->last_step; step++) {
        MtObject items[64];
        mt_seek(cursor, step);
        all += step >= FIRST ? mt_step(cursor).objects : 0;
        present += step >= FIRST ? mt_set_items(cursor, MT_PRESENT, NULL, 0) : 0;
        if (step % 101 != 0)
            continue;
        const size_t count = mt_set_items(cursor, MT_LIVE, items, COUNT_OF(items));
        size_t seen = 0;
        for (MtObject object = 1; object <= mt_step(cursor).objects; object++)
            if (mt_object(cursor, object).state != MT_FREED)
                assert_int_equal(items[seen++], object);
        assert_int_equal(seen, count);
    }
    assert_true(present > 0 && all > 100 * present);
    assert_true(mt_count_rows(timeline, FIRST, UINT32_MAX, false) == all);
    assert_true(mt_count_rows(timeline, FIRST, info->last_step, true) == present);
}

static void *note_largest(void *largest, void *block, size_t size)
{
    if (size > *(size_t *)largest)
        *(size_t *)largest = size;
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

TEST(measuring_gives_the_costs_of_recording_in_a_fraction_of_the_memory)
{
    for (size_t i = 0; i < mt_collector_count(); i++) {
        run("random 500 seed 1\nroot x -> 0\nroot y\nrepeat 300\ny = new -> x\ncollect step 9\nx[0] = "
            "y\ncollect\nend\n",
            mt_collector(i)->name.id);
        size_t largest = 0;
        const MtAllocator allocator = {note_largest, &largest};
        double measured[MT_COSTS];
        MtOutcome outcome;
        assert_int_equal(mt_measure(program, &info->settings, &allocator, NULL, &outcome, measured, NULL),
                         MT_OK);
        assert_int_equal(outcome, info->outcome);
        for (unsigned key = 0; key < MT_COSTS; key++)
            assert_true(measured[key] == cost((MtCost)key));
        assert_in_range(largest, 1, 1 << 20);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_object_is_present_up_to_the_step_that_frees_it),
        cmocka_unit_test(lists_and_rows_agree_with_looking_at_every_object),
        cmocka_unit_test(measuring_gives_the_costs_of_recording_in_a_fraction_of_the_memory),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
