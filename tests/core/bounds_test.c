/* The edges of the core's own tables, and of its arguments. */
#include "parts/fits.h"
#include "record/timeline.h"
#include "support.h"

static const MtList lists[] = {{.name = {"a", "A"}}, {.name = {"b", "B"}}, {.name = {"c", "C"}},
                               {.name = {"d", "D"}}, {.name = {"e", "E"}}, {.name = {"f", "F"}}};
static MtMessage messages[MAX_CONSTANTS + 1];
static size_t message_count;

static void use_everything(MtRun *run)
{
    mt_append(run, &lists[5], 1);
    mt_set_state(run, 1, MT_CONDEMNED);
    for (size_t i = 0; i < message_count; i++) {
        messages[i] = (MtMessage){MT_STEP("mark", MT_PHASE_MARK, NULL), .text = ""};
        mt_narrate(run, &messages[i], MT_NULL, 0, 0);
    }
}

static const MtDescriptor greedy = {
    .about.name = {"greedy", "Greedy"},
    .lists = MT_ALL(MtList, &lists[0], &lists[1], &lists[2], &lists[3], &lists[4], &lists[5]),
    .allocate = mt_first_fit,
    .collect = use_everything};

static MtStatus run_greedy_collector(size_t count)
{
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
    assert_int_equal(info->list_count, 6);
    assert_string_equal(listed("f"), "A");
    assert_int_equal(object("A").state, MT_CONDEMNED);
    assert_int_equal(run_greedy_collector(COUNT_OF(messages)), MT_REJECTED);
}

TEST(what_a_collector_does_not_declare_is_refused_by_name)
{
    static const MtDescriptor forgetful = {
        .about.name = {"forgetful", "Forgetful"}, .allocate = mt_first_fit, .collect = use_everything};
    const MtSettings settings = {.collector = &forgetful.about};
    MtProblem problem;
    forget_run(NULL);
    assert_int_equal(mt_parse("object A", 8, NULL, NULL, &program, NULL), MT_OK);
    assert_int_equal(mt_run(program, &settings, NULL, NULL, &timeline, &problem), MT_REJECTED);
    assert_string_equal(problem.name, "f");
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
        cmocka_unit_test(what_a_collector_does_not_declare_is_refused_by_name),
        cmocka_unit_test(too_many_bands_are_refused),
        cmocka_unit_test(a_caller_need_not_ask_what_the_problem_is),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
