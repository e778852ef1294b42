/* Random programs, under every collector and option. */
#include "base/random.h"
#include "invariants.h"
#include "support.h"

static uint32_t seed;

static unsigned below(unsigned bound)
{
    return (unsigned)random_below(&seed, bound);
}

static void add_path(Text *text, unsigned fields)
{
    add(text, "r%u", below(3));
    while (fields-- > 0)
        add(text, "[%u]", below(2));
}

static void add_statement(Text *text)
{
    static const char *const collections[] = {"collect",      "collect full",   "collect start",
                                              "collect step", "collect step 2", "collect finish",
                                              "note Look"};
    const unsigned kind = below(20);
    if (kind < 3) {
        add(text, "%s", collections[below(COUNT_OF(collections))]);
    } else if (kind == 3) {
        add(text, "free ");
        add_path(text, below(2));
    } else {
        add_path(text, below(3) ? 0 : 1 + below(2));
        add(text, kind < 14 ? " = new size %u -> " : kind < 15 ? " = null # " : " = ", 1 + below(3));
        add_path(text, below(3));
        add(text, kind < 14 ? ", null" : "");
    }
    add(text, "\n");
}

static bool is_accepted(const Text *text)
{
    MtProblem problem;
    forget_run(NULL);
    return mt_parse(text->bytes, text->length, NULL, NULL, &program, &problem) == MT_OK;
}

static void write_program(Text *text)
{
    const unsigned objects = 2 + below(8);
    const bool shuffled = below(3) == 0;
    text->length = 0;
    for (unsigned i = 0; i < objects; i++) {
        add(text, "object o%u size %u %s ", i, 1 + below(3), below(3) ? "young" : "old");
        add(text, shuffled ? "at %u " : "", 3 * (i * 7 % 11));
        add(text, below(3) ? "-> o%u, o%u\n" : "-> o%u, null\n", below(objects), below(objects));
    }
    for (unsigned i = 0; i < 3; i++)
        add(text, "root r%u -> o%u\n", i, below(objects));
    for (unsigned tries = 40 + below(80); tries > 0; tries--) {
        const size_t before = text->length;
        add_statement(text);
        if (!is_accepted(text))
            text->length = before;
    }
    assert_true(is_accepted(text));
}

TEST(what_always_holds_holds_at_every_step)
{
    static const char *const options[] = {"", "order=depth-first barrier=deletion to-base=200",
                                          "barrier=none"};
    Text text = {NULL, 0, 0};
    Coverage coverage = {0};
    for (uint32_t round = 0; round < 600; round++) {
        seed = round;
        write_program(&text);
        MtSettings settings = settings_from(options[round % 3]);
        const uint32_t space = mt_program_info(program)->declared_cells + 3 + below(14);
        if (round % 10 != 0)
            mt_set_option(&settings, &mt_heap_option, space);
        const char *culprit = NULL;
        const char *fault = broken_invariant(program, settings, &coverage, &culprit);
        if (fault)
            fail_msg("%s %s, spaces of %u: %s\n%.*s", culprit, options[round % 3], (unsigned)space, fault,
                     (int)text.length, text.bytes);
    }
    free(text.bytes);
    print_message("%u runs, %u with collections, %u forced, %u freed more, %u out of memory\n", coverage.runs,
                  coverage.collecting, coverage.filled, coverage.freed_after_collecting,
                  coverage.out_of_memory);
    assert_true(coverage.filled > coverage.runs / 2 && coverage.filled > coverage.collecting * 2 / 3);
    assert_true(coverage.freed_after_collecting >= 10);
    assert_in_range(coverage.out_of_memory, coverage.runs / 20, coverage.runs / 2);
}

static uint64_t bands_hash(MtCursor *of)
{
    const MtBand *bands = mt_bands(of, (MtRange){3, 7}, 40);
    uint64_t hash = 0;
    for (size_t i = 0; i < 40; i++)
        for (size_t kind = 0; kind < MT_STATES; kind++)
            hash = hash * 31 + bands[i].cells[kind];
    return hash;
}

TEST(jumps_through_checkpoints_agree_with_single_steps)
{
    for (size_t i = 0; i < mt_collector_count(); i++) {
        run("option heap 400\nroot x\nroot y\nrepeat 300\nx = null\nrepeat 9\nx = new -> x\ny = new\nfree "
            "y\nend\nend\n",
            mt_collector(i)->name.id);
        MtCursor *jumper;
        assert_int_equal(mt_cursor_new(timeline, NULL, &jumper), MT_OK);
        mt_seek(cursor, 0);
        bands_hash(cursor);
        for (uint32_t step = 0; step <= info->last_step; step++) {
            mt_seek(cursor, step);
            if (step % 997 != 0)
                continue;
            mt_seek(jumper, below(info->last_step));
            mt_seek(jumper, step);
            assert_true(step_hash(jumper, timeline) == step_hash(cursor, timeline));
            assert_true(bands_hash(jumper) == bands_hash(cursor));
        }
        mt_cursor_free(jumper);
    }
}

TEST(reachability_agrees_with_marking_on_a_heap_with_wide_levels)
{
    run("random 20000 seed 3\nroot r -> 0\n", "mark-sweep");
    MtCursor *start;
    assert_int_equal(mt_cursor_new(timeline, NULL, &start), MT_OK);
    mt_seek(start, 0);
    for (MtObject object = 1; object <= 20000; object++) {
        const bool was_freed = mt_object(cursor, object).state == MT_FREED;
        MtSlot last_slot = 0;
        assert_int_equal(mt_path_to(start, object, &last_slot, 1) == 0, was_freed);
        assert_int_equal(mt_is_garbage(start, object), was_freed);
        assert_true(was_freed || mt_target(start, last_slot) == object);
    }
    mt_cursor_free(start);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_always_holds_holds_at_every_step),
        cmocka_unit_test(jumps_through_checkpoints_agree_with_single_steps),
        cmocka_unit_test(reachability_agrees_with_marking_on_a_heap_with_wide_levels),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
