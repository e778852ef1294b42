/* Editing the text by gestures. */
#include "base/random.h"
#include "support.h"

static MtStatus apply(MtGesture gesture, MtProblem *problem)
{
    MtProgram *edited;
    const MtStatus status = mt_edit(program, &gesture, 1, NULL, &edited, problem);
    if (status == MT_OK) {
        forget_run(NULL);
        program = edited;
    }
    return status;
}

static void assert_edit(const char *before, MtGesture gesture, const char *after)
{
    MtProblem problem;
    run(before, "");
    assert_int_equal(apply(gesture, &problem), MT_OK);
    const MtString text = mt_program_text(program);
    char result[512];
    (void)snprintf(result, sizeof result, "%.*s", (int)text.length, text.bytes);
    assert_string_equal(result, after);
}

TEST(a_gesture_changes_only_its_lines_and_keeps_comments)
{
    assert_edit("title T", (MtGesture){MT_ADD_OBJECT, .position = {-3.6, 40}},
                "title T\nobject A\nposition A -4 40\n");
    assert_edit("object A size 9 # a\nroot x\ncollect\n", (MtGesture){.kind = MT_ADD_OBJECT},
                "object A size 9 # a\nobject B size 9\nroot x\nposition B 0 0\ncollect\n");
    assert_edit("object A→n:A # A\nroot x->A\nA.n = A\nnote A\n",
                (MtGesture){MT_RENAME, "A", .other = "tête"},
                "object tête→n:tête # A\nroot x->tête\ntête.n = tête\nnote A\n");
    assert_edit("object A -> B\n  object B -> B # gone\nroot x -> B\nposition B 1 2",
                (MtGesture){MT_DELETE, .name = "B"}, "object A -> null\n  # gone\nroot x -> null\n");
    assert_edit(" object A at 4 -> n: null # a\n", (MtGesture){MT_POINT, "A", "A", .number = 1},
                " object A at 4 -> n: null, A # a\n");
    assert_edit("object A -> A, n: A\n", (MtGesture){MT_REMOVE_FIELD, .name = "A"}, "object A -> n: A\n");
    assert_edit("object A\nroot x -> A\n", (MtGesture){MT_POINT, .name = "x"}, "object A\nroot x\n");
    assert_edit("object A old\n", (MtGesture){MT_SET_SIZE, "A", .number = 5}, "object A size 5 old\n");
    assert_edit("object A\nposition A 1 1 # here\n", (MtGesture){MT_MOVE, "A", .position = {7, 8}},
                "object A\nposition A 7 8 # here\n");
    assert_edit("object A -> A\nroot x -> A", (MtGesture){MT_CUT, .name = "A"},
                "object A -> A\nroot x -> A\nA[0] = null\ncollect\n");
    assert_edit("root x\ncollect # c", (MtGesture){MT_CUT, .name = "x"}, "root x\nx = null\ncollect # c");
    assert_edit("collector manual # m\n", (MtGesture){MT_CHOOSE, "collector", .other = "copying"},
                "collector copying # m\n");
    assert_edit("collector copying", (MtGesture){MT_CHOOSE, "to-base", .other = "9"},
                "collector copying\noption to-base 9\n");
    assert_edit("random 1 seed 1 # r\n", (MtGesture){MT_SET_OLD, .name = "0"}, "object 0 -> 0 # r\n");
}

TEST(a_gesture_that_would_break_the_scenario_is_rejected)
{
    MtProblem problem;
    run("object A -> B\nobject B\nroot x -> A\nx = B\n", "");
    assert_int_equal(apply((MtGesture){MT_POINT, .name = "A"}, &problem), MT_REJECTED);
    assert_non_null(strstr(problem.text, "No root reaches"));
    assert_int_equal(apply((MtGesture){MT_RENAME, "A", .other = "B"}, &problem), MT_REJECTED);
    assert_int_equal(apply((MtGesture){MT_RENAME, "A", .other = "C old"}, &problem), MT_REJECTED);
}

static size_t comments_in(MtString text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.bytes[i] == '#';
    return count;
}

TEST(random_gestures_leave_a_scenario_with_all_its_comments)
{
    static const char *const names_to_try[] = {"A", "B", "C", "0", "1", "x", "y", "note", "size", "é", NULL};
    uint32_t seed = 5;
    int applied = 0;
    for (int round = 0; round < 100; round++) {
        run("# one\nobject A -> l: B, 1 # two\r\nroot x -> A#3\nrandom 2 seed 1\nobject B at 40 # "
            "four\ncollect",
            "");
        for (int i = 0; i < 60; i++) {
            MtGesture gesture = {.kind = (MtGestureKind)random_below(&seed, MT_REMOVE_FIELD_WITH_USES + 1)};
            gesture.name = names_to_try[random_below(&seed, COUNT_OF(names_to_try))];
            gesture.other = names_to_try[random_below(&seed, COUNT_OF(names_to_try))];
            gesture.number = random_below(&seed, 3);
            MtProblem problem;
            applied += apply(gesture, &problem) == MT_OK;
            assert_int_equal(comments_in(mt_program_text(program)), 4);
        }
    }
    assert_true(applied > 2000);
}

TEST(removing_a_field_renumbers_those_after_it_in_the_program)
{
#define HEAP(fields) "object A -> " fields "\nobject B -> null, null\nobject C\nroot x -> A\nroot y -> B\n"
    assert_edit(HEAP("C, n: B, C") "x[2] = null # drop C\nx.n[1] = A[1][0]\ny[1] = x[1]\n",
                (MtGesture){MT_REMOVE_FIELD, .name = "A"},
                HEAP("n: B, C") "x[1] = null # drop C\nx.n[1] = A[0][0]\ny[1] = x[0]\n");
    /* The index serves both A and B, and can only be right for one. */
    assert_edit(HEAP("C, B") "repeat 2\nx[1] = null\nx = y\nend\n",
                (MtGesture){MT_REMOVE_FIELD_WITH_USES, .name = "A"}, HEAP("B") "repeat 2\nx = y\nend\n");
}

TEST(what_the_program_uses_goes_only_with_its_uses)
{
    const MtGesture gesture = {MT_DELETE, .name = "B"};
    MtProblem problem;
    uint32_t statements[8];
    size_t count;
    run("object A -> B\nobject B\nroot x -> A\nroot y\ny = x\nx[0] = B\n", "");
    assert_int_equal(apply(gesture, &problem), MT_REJECTED);
    assert_string_equal(problem.hint, "6");
    assert_int_equal(apply((MtGesture){MT_DELETE, .name = "y"}, &problem), MT_REJECTED);
    assert_string_equal(problem.hint, "5");
    const char *text = "object A -> B, C\nobject B -> D, null\nobject C -> null\nobject D\nroot x -> A\nroot "
                       "y\n"
                       "y = x[0] # B\nnote B\ny[1] = new E\nC[0] = E\ny = C\ny[0] = null\nx = D\n";
    run(text, "");
    assert_int_equal(mt_dependents(program, &gesture, NULL, statements, 8, &count), MT_OK);
    assert_int_equal(count, 4);
    assert_int_equal(statements[3], 6);
    assert_edit(text, (MtGesture){MT_DELETE_WITH_USES, .name = "B"},
                "object A -> null, C\nobject C -> null\nobject D\nroot x -> A\nroot y\n# B\nnote B\ny = "
                "C\ny[0] = null\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gesture_changes_only_its_lines_and_keeps_comments),
        cmocka_unit_test(a_gesture_that_would_break_the_scenario_is_rejected),
        cmocka_unit_test(random_gestures_leave_a_scenario_with_all_its_comments),
        cmocka_unit_test(removing_a_field_renumbers_those_after_it_in_the_program),
        cmocka_unit_test(what_the_program_uses_goes_only_with_its_uses),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
