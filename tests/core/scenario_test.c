/* The scenario language: its spellings, errors and limits. */
#include "support.h"

TEST(every_spelling_gives_the_clean_result)
{
    const char *forms[] = {
        "collector refcount\nobject tête -> a: b, null\nobject b -> tête\nobject c\nroot x -> tête\nx = "
        "null\n",
        "\xEF\xBB\xBF"
        "COLLECTOR RefCount\r\nObject tête → a : b ; NULL\r\nobject b->tête\r\nobject c\r\nROOT "
        "x→tête\r\nx=Null",
        "collector\xC2\xA0refcount\robject tête -> a:b null,\r\r\tobject b -> tête # \xFF\xFE\robject c "
        "->\rroot x -> tête\rx = null #",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        run(forms[i], "");
        assert_string_equal(counts(), "tête=1 b=1");
        assert_string_equal(addresses(), "tête=0 b=3");
    }
}

TEST(keywords_are_ordinary_names)
{
    run("title . C# and more \nobject old size 3 old -> size: null\nroot root -> old\nroot end\nroot note\n"
        "end = new size size 2\nroot.size = new size 4\nnote = new collect\n",
        "");
    assert_string_equal(addresses(), "old=0 size=3 @1=5 collect=9");
    assert_int_equal(mt_program_info(program)->title.length, strlen(". C# and more"));
}

TEST(loops_nest_and_number_their_objects)
{
    run("root x\nx = new\nx = new A\nrepeat 2\nrepeat 0\nx = new\nend\nrepeat 2\nx = new\nend\nend\n",
        "manual");
    assert_string_equal(names(MT_LIVE), "@1 A @2 @3 @4 @5");
    assert_int_equal(mt_find_object(program, "@2"), 3);
    assert_int_equal(mt_find_object(program, "@6"), MT_NULL);
}

TEST(only_a_scenario_that_does_nothing_gets_a_collection)
{
    run("object A\nnote Look\nrepeat 0\ncollect\nend\n", "");
    assert_string_equal(kinds(), "start note roots sweep done");
    run("object A\nroot x\nx = null\n", "");
    assert_string_equal(names(MT_GARBAGE), "A");
    run("", "");
    assert_string_equal(kinds(), "start roots done");
}

TEST(errors_give_the_line_the_column_and_the_cause)
{
    static const struct {
        const char *scenario;
        uint32_t line, column;
        const char *cause, *hint;
    } rows[] = {
        {"object tête -> tete", 1, 16, "Did you mean", "tête"},
        {"object A\r\n\r\n  y = A", 3, 3, "root {name}", ""},
        {"\xEF\xBB\xBFobjet A", 1, 1, "cannot start", "object"},
        {"object A\nroot A", 2, 6, "already taken", ""},
        {"random 8 seed 1\nobject 3", 2, 8, "already taken", ""},
        {"object 3\nrandom 8 seed 1", 2, 8, "already taken", ""},
        {"collector marksweep", 1, 11, "no collector", "mark-sweep"},
        {"option size 3", 1, 8, "no option", "heap, order, to-base, barrier"},
        {"option order lifo", 1, 14, "cannot be", "fifo"},
        {"option heap -1", 1, 13, "whole number", ""},
        {"object A size 0", 1, 15, "one cell", ""},
        {"object A size 1,000", 1, 16, "not expected", ""},
        {"object A -> a: A, a: A", 1, 19, "already has a field", ""},
        {"object A -> A,, A", 1, 15, "is expected", ""},
        {"object null", 1, 8, "reserved", ""},
        {"object A size 4\nobject B at 3", 2, 1, "overlaps", "A"},
        {"root x\nobject A -> x", 2, 13, "is a root", ""},
        {"root x -> B\nx = new B", 1, 11, "does not exist yet", ""},
        {"root x\nx = B\nx = new B", 2, 5, "does not exist yet", ""},
        {"root x\ncollect\nobject A", 3, 1, "declaration", ""},
        {"object A\nroot x -> A\nA = null", 3, 1, "is an object", ""},
        {"object A -> next: A\nroot x -> A\nx.nxet = x", 3, 3, "no field called", "next"},
        {"object A -> A\nroot x -> A\nx[1] = x", 3, 3, "count from 0", "A"},
        {"root x\nx = new -> left: x\nrepeat 99\nx.lfet = new\nend", 4, 3, "no field called", "left"},
        {"root x\nx = x.next", 2, 7, "is null", ""},
        {"object A -> B\nobject B\nroot x -> A\nx = B\nx = A", 5, 5, "No root reaches", ""},
        {"root x\nrepeat 2\nx = new A\nend", 3, 9, "takes no name", ""},
        {"repeat 2\ncollect", 1, 1, "never closed", ""},
        {"end", 1, 1, "no “repeat”", ""},
        {"object t\xEAte", 1, 9, "UTF-8", ""},
        {"\x1B[1mobject A", 1, 1, "control character", ""},
        {"title caf\xE9", 1, 10, "UTF-8", ""},
        {"root x\nx =   # nothing", 2, 4, "is expected", ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const MtProblem problem = rejection(rows[i].scenario);
        if (problem.line != rows[i].line || problem.column != rows[i].column ||
            !strstr(problem.text, rows[i].cause) || strcmp(problem.hint, rows[i].hint) != 0)
            fail_msg("%s\n%u:%u %s [%s]", rows[i].scenario, (unsigned)problem.line, (unsigned)problem.column,
                     problem.text, problem.hint);
    }
}

static void assert_refused(const char *scenario, const char *cause, uint64_t limit)
{
    const MtProblem problem = rejection(scenario);
    assert_non_null(strstr(problem.text, cause));
    assert_int_equal(problem.number, limit);
}

static void assert_refused_when_repeated(const char *head, const char *part, size_t times, const char *cause,
                                         uint64_t limit)
{
    Text text = {NULL, 0, 0};
    add(&text, "%s", head);
    for (size_t i = 0; i < times; i++)
        add(&text, "%s", part);
    assert_refused(text.bytes, cause, limit);
    free(text.bytes);
}

TEST(each_limit_is_refused_by_name)
{
    assert_refused_when_repeated("object ", "é", 65, "characters", 64);
    assert_refused_when_repeated("object A ->", " A", 4097, "fields", 4096);
    assert_refused_when_repeated("", "repeat 1\n", 17, "nested", 16);
    assert_refused_when_repeated("", "# sixty-four bytes to a line, and one line more than a mebiline\n",
                                 (1 << 20) + 1, "64 MiB", 0);
    assert_refused("random 4000001 seed 1", "objects", 4000000);
    assert_refused("object A\nroot x\nrepeat 4000000\nx = new\nend", "objects", 4000000);
    assert_refused("repeat 10000001\ncollect\ncollect\nend", "statements", 20000000);
    assert_refused("repeat 5000\nrepeat 5000\nend\nend", "loop turns", 20000000);
    assert_refused("repeat 99999999999999999999999\nend", "loop turns", 20000000);
    assert_refused("object A at 2147483648", "cells", 2147483647);
    assert_refused("object A size 2147483647\nobject B\nobject C", "cells", 2147483647);
    assert_refused("object A size 1073741824", "default heap", 2147483647);
    assert_refused("object A\nroot a -> A\nroot x\nroot t\nrepeat 100000\nx = new -> x\nend\n"
                   "repeat 3000\nt = new\nt = A\nend",
                   "traced objects", 200000000);
}

TEST(what_is_at_a_limit_is_accepted)
{
    run("option heap 2147483647\nobject A size 1073741823\nroot x -> A\n", "copying to-base=2147483647");
    assert_string_equal(addresses(), "A=2147483647");
    run("repeat 20000000\nend\n", "");
    assert_int_equal(info->outcome, MT_COMPLETED);
}

TEST(stores_that_cut_no_path_trace_nothing_again)
{
    run("object A -> null\nroot a -> A\nroot x\nrepeat 100000\nx = new -> x\nend\n"
        "repeat 100000\nA[0] = A\nA[0] = null\nend\n",
        "manual");
    assert_int_equal(info->turns, 300000);
}

TEST(highlighting_tells_keywords_from_names)
{
    const char *line = "object size size 3 -> old, null # note";
    MtSpan spans[8];
    const MtSpan expected[] = {{MT_SPAN_KEYWORD, 0, 6}, {MT_SPAN_KEYWORD, 12, 4}, {MT_SPAN_NUMBER, 17, 1},
                               {MT_SPAN_SYMBOL, 19, 2}, {MT_SPAN_KEYWORD, 27, 4}, {MT_SPAN_COMMENT, 32, 6}};
    assert_int_equal(mt_highlight(line, strlen(line), spans, 8), COUNT_OF(expected));
    assert_memory_equal(spans, expected, sizeof expected);
}

TEST(a_closing_semicolon_and_a_comment_of_c_are_accepted)
{
    run("// a remark\ncollector refcount;\noption heap 9 ; // cells\nobject A -> B; null;\nobject B;\n"
        "root x -> A;\n;\nx[0] = null;# cut\nnote see http://a; b;\n",
        "");
    assert_string_equal(names(MT_FREED_SET), "B");
    assert_int_equal(mt_slot_count(program, 1), 2);
    assert_int_equal(mt_program_statement(program, 1).note.length, strlen("see http://a; b;"));
}

TEST(a_colon_after_title_or_note_is_not_part_of_the_text)
{
    const char *forms[] = {"title: Hello", "title:Hello", "Title\xC2\xA0: Hello", "title Hello"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        run(forms[i], "");
        assert_int_equal(mt_program_info(program)->title.length, 5);
    }
    run("note: a\nnote :-)\n", "");
    assert_int_equal(mt_program_statement(program, 0).note.length, 1);
    assert_int_equal(mt_program_statement(program, 1).note.length, 3);
}

TEST(a_line_in_another_language_gets_its_right_spelling)
{
    static const char *const lines[][3] = {
        {"object A⇒B", "⇒", "object A -> B"},
        {"object A ⟶ next: B, B", "⟶", "object A -> next: B, B"},
        {"object A => B", "=>", "object A -> B"},
        {"object A --> B", "-->", "object A -> B"},
        {"object A–>B", "–>", "object A -> B"},
        {"root z ➔ B", "➔", "root z -> B"},
        {"object A -> B size 3", "size", "object A size 3 -> B"},
        {"object A -> B, null, old at 40", "old", "object A old at 40 -> B, null"},
        {"x = new C -> y size 3", "size", "x = new C size 3 -> y"},
        {"x->next = y", "->", "x.next = y"},
        {"y = x->next->next;", "->", "y = x.next.next"},
        {"x <- y", "<-", "x = y"},
        {"x ← new -> y", "←", "x = new -> y"},
        {"x[0] := y // store", ":=", "x[0] = y"},
        {"free(x->next)", "(", "free x.next"},
        {"collect();", "(", "collect"},
        {"collector: mark-compact", ":", "collector mark-compact"},
        {"option heap = 16", "=", "option heap 16"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char text[128];
        (void)snprintf(text, sizeof text, "object B -> next: B\nroot x -> B\nroot y\n%s\n", lines[i][0]);
        const MtProblem problem = rejection(text);
        assert_string_equal(problem.hint, lines[i][2]);
        assert_string_equal(problem.name, lines[i][1]);
        assert_int_equal(problem.line, 4);
    }
    assert_non_null(strstr(rejection("/* a remark */").text, "# or //"));
    assert_non_null(strstr(rejection("root x\nx = null; collect").text, "line of its own"));
    assert_non_null(strstr(rejection("object A -> B, old\nobject B\nobject old -> C").text, "Nothing is "
                                                                                            "called"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_clean_result),
        cmocka_unit_test(keywords_are_ordinary_names),
        cmocka_unit_test(loops_nest_and_number_their_objects),
        cmocka_unit_test(only_a_scenario_that_does_nothing_gets_a_collection),
        cmocka_unit_test(errors_give_the_line_the_column_and_the_cause),
        cmocka_unit_test(each_limit_is_refused_by_name),
        cmocka_unit_test(what_is_at_a_limit_is_accepted),
        cmocka_unit_test(stores_that_cut_no_path_trace_nothing_again),
        cmocka_unit_test(highlighting_tells_keywords_from_names),
        cmocka_unit_test(a_closing_semicolon_and_a_comment_of_c_are_accepted),
        cmocka_unit_test(a_colon_after_title_or_note_is_not_part_of_the_text),
        cmocka_unit_test(a_line_in_another_language_gets_its_right_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
