/* One collection on the two presets. */
#include "base/random.h"
#include "invariants.h"
#include "support.h"

static void run_preset(MtPreset preset, const char *collector)
{
    char text[MT_GENERATED_BYTES];
    mt_write_preset(&preset, text);
    run(text, collector);
}

TEST(two_cycles_have_the_published_survivors_and_lengths)
{
    static const struct {
        const char *collector;
        const char *survivors;
        uint32_t last_step;
        bool has_root;
    } rows[] = {
        {"mark-sweep", "0 1 2", 13, true},
        {"mark-sweep", "", 10, false},
        {"young-only", "0 1 2 3 4 5 7", 12, true},
        {"young-only", "0 1 2 3 4 5 7", 12, false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        run_preset((MtPreset){.has_root = rows[i].has_root}, rows[i].collector);
        assert_string_equal(names(MT_LIVE), rows[i].survivors);
        assert_int_equal(info->last_step, rows[i].last_step);
    }
}

TEST(a_young_collection_goes_through_its_steps)
{
    run_preset((MtPreset){.has_root = true}, "young-only");
    assert_string_equal(kinds(),
                        "start roots mark mark mark mark sweep sweep sweep sweep sweep promote done");
    assert_string_equal(names(MT_VISITED), "1 4 2 5");
    assert_string_equal(listed("remembered"), "");
    assert_true(object("1").old && object("1").state == MT_KEPT);

    mt_seek(cursor, 0);
    assert_string_equal(listed("remembered"), "0 1 3 4");
    assert_int_equal(object("7").state, MT_UNMARKED);
    mt_seek(cursor, 1);
    assert_string_equal(listed("worklist"), "1 4");
    assert_int_equal(object("7").state, MT_RETAINED);
    assert_non_null(strstr(mt_step(cursor).text, "even unreachable ones"));
    mt_seek(cursor, 2);
    assert_string_equal(listed("worklist"), "4 2");
    assert_int_equal(mt_step(cursor).active, mt_find_object(program, "1"));
}

TEST(the_generator_draws_the_published_values)
{
    uint32_t seed = 0;
    assert_int_equal(random_next(&seed), 1144304738);
    assert_int_equal(random_next(&seed), 1416247);
    assert_int_equal(random_next(&seed), 958946056);

    static const uint32_t targets[8][2] = {{4, 3}, {6, 5}, {1, 4}, {2, 4}, {6, 3}, {1, 7}, {5, 2}, {1, 4}};
    run_preset((MtPreset){true, 8, 42, .has_root = false}, "");
    for (MtObject id = 1; id <= 8; id++) {
        assert_int_equal(mt_slot_count(program, id), 2);
        assert_int_equal(mt_target(cursor, mt_first_slot(program, id)) - 1, targets[id - 1][0]);
        assert_int_equal(mt_target(cursor, mt_first_slot(program, id) + 1) - 1, targets[id - 1][1]);
        assert_int_equal(mt_object(cursor, id).old, (id - 1) % 3 == 0);
    }
}

static uint64_t closure_of(uint64_t reached, uint32_t count)
{
    for (uint32_t round = 0; round < count; round++)
        for (MtObject id = 1; id <= count; id++)
            for (uint32_t i = 0; (reached >> id & 1) && i < mt_slot_count(program, id); i++)
                reached |= (uint64_t)1 << mt_target(cursor, mt_first_slot(program, id) + i);
    return reached;
}

static void assert_steps_are_the_same_from_anywhere(uint32_t *seed)
{
    uint64_t hashes[80] = {0};
    for (uint32_t step = 0; step <= info->last_step; step++) {
        mt_seek(cursor, step);
        hashes[step] = step_hash(cursor, timeline);
    }
    for (uint32_t i = 0; i < info->last_step + 8; i++) {
        const uint32_t step = i < info->last_step ? info->last_step - 1 - i
                                                  : random_below(seed, info->last_step + 1);
        mt_seek(cursor, step);
        assert_true(step_hash(cursor, timeline) == hashes[step]);
    }
}

TEST(thousands_of_heaps_keep_what_they_must)
{
    uint32_t seed = 2;
    for (int heap = 0; heap < 2000; heap++) {
        MtPreset preset = {true, 8 + random_below(&seed, 25), .has_root = heap % 10 != 0};
        preset.seed = random_next(&seed);
        preset.root = random_below(&seed, preset.count);
        for (int young = 0; young < 2; young++) {
            run_preset(preset, young ? "young-only" : "mark-sweep");
            const uint64_t reached = closure_of((uint64_t)preset.has_root << (preset.root + 1), preset.count);
            for (MtObject id = 1; id <= preset.count; id++) {
                const bool kept = mt_object(cursor, id).state != MT_FREED;
                const bool reachable = reached >> id & 1;
                assert_true(young ? kept || (!reachable && (id - 1) % 3 != 0) : kept == reachable);
            }
            assert_steps_are_the_same_from_anywhere(&seed);
        }
    }
}

TEST(phases_and_turns_can_be_stepped_over)
{
    run("object A -> B\nobject B\nobject C\nroot x -> A\nA[0] = null\ncollect\n", "");
    assert_string_equal(kinds(), "start store roots mark sweep sweep sweep done");
    assert_int_equal(mt_phase_boundary(timeline, 4, true), 7);
    assert_int_equal(mt_phase_boundary(timeline, 6, false), 4);
    assert_int_equal(mt_phase_boundary(timeline, 4, false), 3);
    assert_int_equal(mt_turn_at(timeline, 1), 1);
    assert_int_equal(mt_turn_first_step(timeline, 2), 2);
    assert_int_equal(mt_turn_last_step(timeline, 2), 7);
}

TEST(two_runs_are_aligned_by_statement)
{
    MtTimeline *counted;
    MtProblem problem;
    run("object A -> B\nobject B\nroot x -> A\nx = null\ncollect\n", "");
    const MtSettings counting = settings_from("refcount");
    assert_int_equal(mt_run(program, &counting, NULL, NULL, &counted, &problem), MT_OK);
    const MtTimeline *const pair[2] = {timeline, counted};
    assert_int_equal(mt_aligned_start(pair, 2), 6);
    assert_int_equal(mt_aligned_start(pair, UINT32_MAX), 10);
    uint32_t steps[2];
    mt_aligned_steps(pair, 4, steps);
    assert_true(steps[0] == 1 && steps[1] == 4);
    mt_aligned_steps(pair, 9, steps);
    assert_true(steps[0] == 5 && steps[1] == 7);
    mt_timeline_free(counted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_cycles_have_the_published_survivors_and_lengths),
        cmocka_unit_test(a_young_collection_goes_through_its_steps),
        cmocka_unit_test(the_generator_draws_the_published_values),
        cmocka_unit_test(thousands_of_heaps_keep_what_they_must),
        cmocka_unit_test(phases_and_turns_can_be_stepped_over),
        cmocka_unit_test(two_runs_are_aligned_by_statement),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
