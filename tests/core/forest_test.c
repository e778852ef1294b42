/* Reachability that follows a cursor, against tracing afresh. */
#include "base/random.h"
#include "cursor/cursor.h"
#include "support.h"

static uint32_t seed;

static unsigned below(unsigned bound)
{
    return (unsigned)random_below(&seed, bound);
}

/* Every field always holds an object, so any path is a right one. */
static void write_tangle(Text *text)
{
    text->length = 0;
    add(text, "option heap 900\nobject A -> A, A\nroot r0 -> A\nroot r1 -> A\nroot r2 -> A\n");
    add(text, "repeat 60\nr0 = new -> r0, r1\nr1[1] = new -> r1[1], r0\nend\n");
    for (int i = 0; i < 300; i++) {
        const unsigned kind = below(100);
        add(text, kind < 40 ? "r%u" : kind < 70 ? "r%u[%u]" : "r%u[%u][%u]", below(3), below(2), below(2));
        add(text, below(3) ? " = r%u[%u]\n" : " = new -> r%u[%u], r%u\n", below(3), below(2), below(3));
        add(text, kind == 0 ? "collect step 3\n" : kind == 1 ? "collect\n" : "");
        add(text, kind == 2 && i > 200 ? "free r0[0][0][0][1]\n" : "");
    }
}

static void assert_agrees_with_a_trace(MtCursor *fresh)
{
    MtObject garbage[1024];
    const size_t count = mt_set_items(cursor, MT_GARBAGE, garbage, 1024);
    size_t seen = 0;
    mt_seek(fresh, cursor->step);
    mt_trace(fresh, true);
    for (MtObject object = 1; object <= cursor->heap.reg->born; object++) {
        assert_int_equal(is_reached(cursor, object), is_reached(fresh, object));
        if (mt_is_garbage(fresh, object))
            assert_int_equal(garbage[seen++], object);
    }
    assert_int_equal(seen, count);
}

TEST(it_agrees_with_tracing_forwards_and_backwards)
{
    static const char *const choices[] = {"mark-sweep", "manual", "refcount", "incremental barrier=none"};
    Text text = {NULL, 0, 0};
    unsigned followed = 0;
    unsigned dangled = 0;
    for (uint32_t round = 0; round < 40; round++) {
        seed = round;
        write_tangle(&text);
        run(text.bytes, choices[round % 4]);
        MtCursor *fresh;
        assert_int_equal(mt_cursor_new(timeline, NULL, &fresh), MT_OK);
        for (uint32_t step = 0; step < info->last_step + 9; step += below(9)) {
            mt_seek(cursor, step - MIN(step, below(12)));
            cursor->reach.retraced = UINT32_MAX; /* so that it always has a forest */
            assert_agrees_with_a_trace(fresh);
            followed += cursor->reach.reached != cursor->reach.traced;
            dangled += mt_set_items(cursor, MT_DANGLING, NULL, 0) > 0;
        }
        mt_cursor_free(fresh);
    }
    free(text.bytes);
    assert_true(followed > 5000 && dangled > 10);
}

TEST(reading_a_growing_heap_step_by_step_traces_it_only_a_few_times)
{
    static const char *const choices[] = {"young-only", "deferred-refcount", "manual"};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        run("root x\nroot y\nrepeat 20000\nx = new -> x\ny = new\ncollect\nfree y\nend\n", choices[i]);
        uint64_t traced = 0;
        for (uint32_t step = 0; step <= info->last_step; step++) {
            const uint32_t before = cursor->reach.traced_at;
            mt_seek(cursor, step);
            mt_step(cursor);
            traced += cursor->reach.traced_at != before ? cursor->reach.live_count : 0;
        }
        assert_in_range(traced, 1, 10 * 40000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_tracing_forwards_and_backwards),
        cmocka_unit_test(reading_a_growing_heap_step_by_step_traces_it_only_a_few_times),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
