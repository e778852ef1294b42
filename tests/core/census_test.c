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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_object_is_present_up_to_the_step_that_frees_it),
        cmocka_unit_test(lists_and_rows_agree_with_looking_at_every_object),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
