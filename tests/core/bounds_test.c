/* The edges of the core's own tables, and of its arguments. */
#include "parts/marking.h"
#include "support.h"

static const List lists[] = {{{{"a", "A"}, false, false}, .anchor = 1},
                             {{{"b", "B"}, false, false}, .anchor = 2},
                             {{{"c", "C"}, false, false}, .anchor = 3},
                             {{{"d", "D"}, false, false}, .anchor = 4}};
static Message messages[MAX_MESSAGES + 1];
static size_t message_count;

static void use_everything(Run *run)
{
    mt_append(run, &lists[3], 1);
    set_state(run, 1, MT_CONDEMNED);
    for (size_t i = 0; i < message_count; i++) {
        messages[i] = (Message){STEP("mark", MT_PHASE_MARK, NULL), .text = ""};
        mt_narrate(run, &messages[i], MT_NULL, 0, 0);
    }
}

static MtStatus run_greedy_collector(size_t count)
{
    static const Collector greedy = {{{"greedy", "Greedy"}, .traits = MT_TRACES},
                                     .lists = {&lists[0], &lists[1], &lists[2], &lists[3]},
                                     .collect = use_everything};
    const MtSettings settings = {.collector = &greedy.about};
    message_count = count;
    forget_run(NULL);
    assert_int_equal(mt_parse("object A", 8, NULL, NULL, &program, NULL), MT_OK);
    return mt_run(program, &settings, NULL, NULL, &timeline, NULL);
}

TEST(a_collector_may_have_many_lists_and_messages_and_any_state)
{
    assert_int_equal(run_greedy_collector(300), MT_OK);
    assert_int_equal(mt_cursor_new(timeline, NULL, &cursor), MT_OK);
    info = mt_timeline_info(timeline);
    assert_int_equal(info->list_count, 5);
    assert_string_equal(listed("d"), "A");
    assert_int_equal(object("A").state, MT_CONDEMNED);
    assert_false(object("A").has_trial_count);
    assert_int_equal(run_greedy_collector(COUNT_OF(messages)), MT_REJECTED);
}

TEST(too_many_bands_are_refused)
{
    run("object A size 9000\nroot x -> A\n", "");
    assert_non_null(mt_bands(cursor, (MtRange){0, 1}, MT_MAX_BANDS));
    assert_null(mt_bands(cursor, (MtRange){0, 1}, MT_MAX_BANDS + 1));
    assert_null(mt_bands(cursor, (MtRange){0, 0}, 4));
    assert_null(mt_collector(99));
}

TEST(a_caller_need_not_ask_what_the_problem_is)
{
    MtProgram *wrong;
    MtSettings settings = {.collector = NULL};
    run("object A\n", "");
    assert_int_equal(mt_parse("object", 6, NULL, NULL, &wrong, NULL), MT_REJECTED);
    assert_int_equal(mt_edit(program, &(MtGesture){MT_DELETE, .name = "B"}, 1, NULL, &wrong, NULL),
                     MT_REJECTED);
    assert_int_equal(mt_choose_collector(&settings, "none", NULL), MT_REJECTED);
    assert_int_equal(mt_choose_option(&settings, "heap", "x", NULL), MT_REJECTED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_collector_may_have_many_lists_and_messages_and_any_state),
        cmocka_unit_test(too_many_bands_are_refused),
        cmocka_unit_test(a_caller_need_not_ask_what_the_problem_is),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
