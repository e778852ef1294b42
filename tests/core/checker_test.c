/* Collectors that are wrong on purpose. Each is a right one with a single mistake, and runs clean without it.
 */
#include "parts/counting.h"
#include "parts/fits.h"
#include "parts/marking.h"
#include "parts/sweeping.h"
#include "support.h"

extern const MtDescriptor mt_mark_sweep, mt_young_only, mt_mark_compact, mt_copying, mt_incremental,
    mt_refcount;

typedef enum {
    NO_MISTAKE,
    ROOT_NOT_UPDATED,
    FIELD_NOT_UPDATED,
    NO_FORWARDING_TEST,
    FREE_NOT_ADVANCED,
    WRONG_ADDRESS,
    FIELD_CLEARED,
    MARKS_NOT_CLEARED,
    LAST_FIELD_SKIPPED,
    GARBAGE_KEPT,
    FREED_TWICE
} Mistake;

static Mistake mistake;
static MtDescriptor wrong;

static const MtMessage visited = {MT_STEP("visit", MT_PHASE_COPY, NULL), .text = ""};

/* ---- A recursive copier */

static void forward(MtRun *run, MtSlot place)
{
    const MtObject object = mt_follow(run, place);
    if (!object)
        return;
    const bool is_new = mt_forwarding_address(run, object) == MT_NOWHERE;
    if (is_new || mistake == NO_FORWARDING_TEST)
        mt_copy(run, object, mt_bump(run, mistake == FREE_NOT_ADVANCED ? 0 : mt_size(run, object)));
    if (mistake != (mt_holder(run, place) ? FIELD_NOT_UPDATED : ROOT_NOT_UPDATED))
        mt_set_pointer(run, place,
                       mistake == FIELD_CLEARED && !is_new
                           ? MT_NOWHERE
                           : mt_address(run, object) + (mistake == WRONG_ADDRESS));
    mt_narrate(run, &visited, object, 0, 0);
    for (MT_EACH_FIELD(field, run, object))
        if (is_new)
            forward(run, field);
}

static void copy_all(MtRun *run)
{
    const uint32_t to = 1 - mt_read_gauge(run, &mt_free_pointer).space;
    mt_begin_collection(run, MT_WHOLE_HEAP);
    const MtNumbers *objects = mt_objects_by_address(run);
    mt_point(run, &mt_free_pointer, to, mt_space(run, to).start);
    for (MT_EACH_ROOT(root, run))
        forward(run, root);
    for (MT_EACH(object, objects))
        (mt_forwarding_address(run, object) == MT_NOWHERE ? mt_free_object : mt_drop_old_copy)(run, object);
    mt_end_collection(run, NULL);
}

/* ---- A recursive marker */

static void mark_fields(MtRun *run, MtObject holder)
{
    for (MT_EACH_FIELD(field, run, holder)) {
        const MtObject object = mt_follow(run, field);
        const bool is_skipped = mistake == LAST_FIELD_SKIPPED && holder &&
                                field + 1 == mt_end_of_fields(run, holder);
        if (mt_state(run, object) == MT_UNMARKED && !is_skipped) {
            mt_set_state(run, object, MT_MARKED);
            mt_narrate(run, &visited, object, 0, 0);
            mark_fields(run, object);
        }
    }
}

static void mark_and_sweep(MtRun *run)
{
    mt_begin_collection(run, MT_WHOLE_HEAP);
    mark_fields(run, MT_NULL);
    const MtNumbers *objects = mt_objects_by_address(run);
    for (MT_EACH(object, objects)) {
        if (mt_state(run, object) == MT_MARKED && mistake != MARKS_NOT_CLEARED)
            mt_keep(run, object);
        else if (mt_state(run, object) == MT_UNMARKED && mistake != GARBAGE_KEPT)
            mt_free_object(run, object);
        mt_narrate(run, &visited, object, 0, 0);
        if (mt_state(run, object) == MT_FREED && mistake == FREED_TWICE)
            mt_free_object(run, object);
    }
    mt_end_collection(run, NULL);
}

/* ---- Hooks that are wrong in themselves */

static void never_store(MtRun *run, MtSlot place, MtObject target)
{
    mt_narrate_store(run, place, target);
}

static void count_without_freeing(MtRun *run, MtSlot place, MtObject target)
{
    if (target)
        mt_increment(run, target);
    const MtObject old = mt_write(run, place, target);
    if (old)
        mt_decrement(run, old);
    mt_narrate_store(run, place, target);
}

static MtAddress always_at_one(MtRun *run, uint32_t size)
{
    return mt_first_fit(run, size) == MT_NOWHERE ? MT_NOWHERE : 1;
}

static MtAddress past_the_end(MtRun *run, uint32_t size)
{
    return mt_space(run, 0).size - size + 1;
}

static MtAddress load_as_stored(MtRun *run, MtSlot place)
{
    return mt_pointer(run, place);
}

static MtAddress load_forwarded(MtRun *run, MtSlot place)
{
    const MtObject object = mt_follow(run, place);
    return object ? mt_address(run, object) : MT_NOWHERE;
}

static void slide_without_updating(MtRun *run)
{
    mt_begin_collection(run, MT_PART_OF_HEAP);
    mt_free_object(run, 1);
    mt_move(run, 2, 0);
    mt_narrate(run, &visited, 2, 0, 0);
    mt_end_collection(run, NULL);
}

/* Leaves every reference to the read barrier. */
static void copy_lazily(MtRun *run)
{
    mt_begin_collection(run, MT_PART_OF_HEAP);
    mt_copy(run, 1, mt_space(run, 1).start);
    mt_narrate(run, &visited, 1, 0, 0);
    mt_end_collection(run, NULL);
}

/* ---- The tests */

#define SHARED "object A -> B, C\nobject B -> C\nobject C\nobject G\nroot x -> A\ncollect\n"

static void run_collector(const char *scenario, const MtDescriptor *collector)
{
    run_with(scenario, (MtSettings){.collector = &collector->about, .checked = true});
}

/* The fault as "kind object place at STEP from CAUSE". */
static const char *fault_in(const char *scenario)
{
    static char text[3 * MT_NAME_BYTES];
    char name[MT_NAME_BYTES] = "-";
    run_collector(scenario, &wrong);
    assert_int_equal(info->outcome, MT_COLLECTOR_FAULT);
    const MtStep step = mt_step(cursor);
    assert_string_equal(step.kind, "collector-fault");
    if (step.active)
        mt_object_name(program, step.active, name);
    (void)snprintf(text, sizeof text, "%s %s slot %u at %u from %u", info->fault.kind, name,
                   (unsigned)step.place, (unsigned)step.index, (unsigned)info->fault.cause);
    return text;
}

static const char *fault_of(const MtDescriptor *base, void (*collect)(MtRun *run), Mistake made)
{
    wrong = *base;
    wrong.collect = collect;
    mistake = NO_MISTAKE;
    run_collector(SHARED "collect\n", &wrong);
    assert_int_equal(info->outcome, MT_COMPLETED);
    assert_string_equal(names(MT_FREED_SET), "G");
    mistake = made;
    return fault_in(SHARED);
}

static void start_from(const MtDescriptor *base, const char *scenario)
{
    run_collector(scenario, base);
    assert_int_equal(info->outcome, MT_COMPLETED);
    wrong = *base;
}

/* Steps 1 to 4 follow x, A[0], B[0] and A[1], which are the slots 1, 2, 4 and 3. */
TEST(a_copier_is_caught_where_it_goes_wrong)
{
    assert_string_equal(fault_of(&mt_copying, copy_all, ROOT_NOT_UPDATED),
                        "stale-pointer A slot 1 at 5 from 1");
    assert_string_equal(fault_of(&mt_copying, copy_all, FIELD_NOT_UPDATED),
                        "stale-pointer B slot 2 at 5 from 2");
    assert_string_equal(fault_of(&mt_copying, copy_all, NO_FORWARDING_TEST),
                        "copied-twice C slot 0 at 4 from 3");
    assert_string_equal(fault_of(&mt_copying, copy_all, FREE_NOT_ADVANCED), "overlap A slot 0 at 2 from 2");
    assert_string_equal(fault_of(&mt_copying, copy_all, WRONG_ADDRESS), "stale-pointer A slot 1 at 5 from 1");
    assert_string_equal(fault_of(&mt_copying, copy_all, FIELD_CLEARED), "stale-pointer C slot 3 at 5 from 4");
}

/* Steps 1 to 3 mark A, B and C, and steps 4 to 7 sweep them and G. */
TEST(a_marker_is_caught_where_it_goes_wrong)
{
    assert_string_equal(fault_of(&mt_mark_sweep, mark_and_sweep, MARKS_NOT_CLEARED),
                        "mark-left A slot 0 at 8 from 1");
    assert_string_equal(fault_of(&mt_mark_sweep, mark_and_sweep, GARBAGE_KEPT),
                        "garbage-left G slot 0 at 8 from 1");
    assert_string_equal(fault_of(&mt_mark_sweep, mark_and_sweep, FREED_TWICE),
                        "freed-twice G slot 0 at 8 from 7");
    /* It marks only A and B, and then frees C at its third step of sweeping. */
    assert_string_equal(fault_of(&mt_mark_sweep, mark_and_sweep, LAST_FIELD_SKIPPED),
                        "lost-object C slot 4 at 5 from 1");
}

TEST(a_compactor_must_update_what_it_slides)
{
    const char *scenario = "object G\nobject A\nroot x -> A\ncollect\n";
    start_from(&mt_mark_compact, scenario);
    wrong.collect = slide_without_updating;
    assert_string_equal(fault_in(scenario), "stale-pointer A slot 1 at 2 from 1");
}

TEST(a_generational_collector_needs_its_barrier)
{
    const char *scenario = "object O old -> null\nroot x -> O\nx[0] = new Y\ncollect\n";
    start_from(&mt_young_only, scenario);
    wrong.store = NULL;
    assert_string_equal(fault_in(scenario), "not-remembered Y slot 2 at 3 from 2");
}

TEST(an_incremental_collector_needs_its_barrier)
{
    const char *scenario = "object A -> B, null\nobject B -> C\nobject C\nroot x -> A\n"
                           "collect start\ncollect step 1\nA[1] = B[0]\nB[0] = null\ncollect\n";
    char expected[64];
    start_from(&mt_incremental, scenario);
    wrong.store = NULL;
    const char *found = fault_in(scenario);
    /* The cause is the store that hid C behind a black object, several steps before C is freed. */
    (void)snprintf(expected, sizeof expected, "lost-object C slot 3 at %u from %u", (unsigned)info->last_step,
                   (unsigned)mt_turn_first_step(timeline, 3));
    assert_string_equal(found, expected);
    assert_int_equal(object("C").state, MT_FREED);
    mt_seek(cursor, info->last_step - 1);
    assert_int_equal(object("C").state, MT_UNMARKED);
    assert_int_equal(mt_step(cursor).phase, MT_PHASE_SWEEP);
}

TEST(a_counter_must_count_and_free)
{
    const char *scenario = "object A\nroot x -> A\nroot y\ny = x\nx = null\ny = null\n";
    start_from(&mt_refcount, scenario);
    wrong.store = NULL;
    assert_string_equal(fault_in(scenario), "wrong-count A slot 0 at 2 from 1");
    wrong.store = count_without_freeing;
    assert_string_equal(fault_in(scenario), "garbage-left A slot 0 at 4 from 3");
    wrong.store = never_store;
    assert_string_equal(fault_in(scenario), "stale-pointer - slot 2 at 2 from 1");
}

TEST(an_allocator_must_find_free_cells)
{
    const char *scenario = "object A size 2\nroot x -> A\nroot y\ny = new B size 2\n";
    start_from(&mt_mark_sweep, scenario);
    wrong.allocate = always_at_one;
    assert_string_equal(fault_in(scenario), "overlap A slot 0 at 1 from 1");
    wrong.allocate = past_the_end;
    assert_string_equal(fault_in(scenario), "out-of-space - slot 0 at 1 from 1");
}

TEST(a_read_barrier_is_judged_by_what_it_gives_the_program)
{
    const char *scenario = "object A\nroot x -> A\nroot y\ncollect\ny = x\n";
    wrong = mt_copying;
    wrong.collect = copy_lazily;
    wrong.load = load_forwarded;
    run_collector(scenario, &wrong);
    assert_int_equal(info->outcome, MT_COMPLETED);
    wrong.load = load_as_stored;
    assert_string_equal(fault_in(scenario), "stale-pointer A slot 1 at 3 from 1");
}

static int slip;

static void collect_with_a_slip(MtRun *run)
{
    static const MtList *const linked = &mt_stack;
    if (slip != 0)
        mt_begin_collection(run, MT_PART_OF_HEAP);
    switch (slip) {
    case 1: return;
    case 2: mt_state(run, MT_NOWHERE); break;
    case 3: mt_follow(run, 99); break;
    case 4: mt_space(run, 1); break;
    case 5: mt_set_state(run, 1, MT_FREED); break;
    case 6:
        mt_free_object(run, 4);
        mt_keep(run, 4);
        break;
    case 7:
        mt_append(run, linked, 1);
        mt_append(run, linked, 1);
        break;
    case 8: mt_unlink(run, linked, 1); break;
    case 9: mt_narrate(run, &visited, 5, 0, 0); break;
    case 10: mt_free_object(run, MT_NULL); break;
    default: break;
    }
    mt_end_collection(run, NULL);
}

TEST(a_misused_verb_is_a_fault_and_not_a_crash)
{
    static const char *const explanations[] = {
        "not begun", "not ended",      "as an object", "as a root",    "as a space",  "needs mt_keep",
        "has freed", "already linked", "not in it",    "as an object", "as an object"};
    wrong = mt_mark_sweep;
    wrong.collect = collect_with_a_slip;
    for (slip = 0; slip < (int)COUNT_OF(explanations); slip++) {
        assert_non_null(strstr(fault_in("option order depth-first\n" SHARED),
                               slip < 2 ? "unpaired-collection" : "bad-argument"));
        assert_non_null(strstr(mt_step(cursor).text, explanations[slip]));
    }
}

static bool has_step_with(MtAddress object_at, MtAddress stored)
{
    for (uint32_t step = 0; step <= info->last_step; step++) {
        mt_seek(cursor, step);
        if (object("C").address == object_at && mt_stored_address(cursor, 4) == stored)
            return true;
    }
    return false;
}

/* Slot 4 is B's field. C starts at 6. */
TEST(a_field_holds_an_address_of_its_own)
{
    const char *scenario = "object G size 2\nobject A -> C\nobject B -> C\nobject C\nroot x -> A\nroot y -> "
                           "B\n";
    run(scenario, "copying heap=40");
    assert_true(has_step_with(24, 6)); /* C is copied, and the scan has yet to reach B */
    assert_true(has_step_with(24, 24));
    run(scenario, "mark-compact");
    assert_true(has_step_with(6, 4)); /* the field is updated, and C has yet to slide */
    assert_true(has_step_with(4, 4));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copier_is_caught_where_it_goes_wrong),
        cmocka_unit_test(a_marker_is_caught_where_it_goes_wrong),
        cmocka_unit_test(a_compactor_must_update_what_it_slides),
        cmocka_unit_test(a_generational_collector_needs_its_barrier),
        cmocka_unit_test(an_incremental_collector_needs_its_barrier),
        cmocka_unit_test(a_counter_must_count_and_free),
        cmocka_unit_test(an_allocator_must_find_free_cells),
        cmocka_unit_test(a_read_barrier_is_judged_by_what_it_gives_the_program),
        cmocka_unit_test(a_misused_verb_is_a_fault_and_not_a_crash),
        cmocka_unit_test(a_field_holds_an_address_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
