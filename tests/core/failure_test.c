/* Running out of real memory, and being cancelled. */
#include "support.h"

typedef struct {
    long allowed, outstanding;
} Budget;

static void *failing_resize(void *context, void *block, size_t size)
{
    Budget *budget = context;
    if (size == 0) {
        budget->outstanding--;
        free(block);
        return NULL;
    }
    if (budget->allowed-- == 0)
        return NULL;
    budget->outstanding += !block;
    return realloc(block, size);
}

static MtStatus read_everything(MtCursor *reader)
{
    double costs[MT_COSTS];
    MtSample samples[MT_MAX_SAMPLES];
    MtBlock blocks[64];
    size_t count;
    MtStatus status = mt_costs(reader, costs);
    status = status ? status : mt_samples(reader, NULL, samples, &count);
    return status ? status : mt_blocks(reader, (MtRange){0, 99}, blocks, COUNT_OF(blocks), &count);
}

static MtStatus use_everything(const char *text, const MtSettings *settings, const MtAllocator *allocator,
                               const MtProgress *progress)
{
    const MtGesture gestures[] = {{MT_RENAME, "1", .other = "one"}, {.kind = MT_ADD_ROOT}};
    MtProgram *parsed = NULL;
    MtProgram *edited = NULL;
    MtTimeline *recorded = NULL;
    MtCursor *reader = NULL;
    MtMap *map = NULL;
    MtProblem problem;
    MtStatus status = mt_parse(text, strlen(text), allocator, progress, &parsed, &problem);
    status = status ? status : mt_run(parsed, settings, allocator, progress, &recorded, &problem);
    status = status ? status : mt_cursor_new(recorded, allocator, &reader);
    status = status ? status : read_everything(reader);
    status = status ? status : mt_map_new((const MtTimeline *const *)&recorded, 1, allocator, progress, &map);
    status = status ? status : mt_edit(parsed, gestures, COUNT_OF(gestures), allocator, &edited, &problem);
    mt_map_free(map);
    mt_cursor_free(reader);
    mt_timeline_free(recorded);
    mt_program_free(edited);
    mt_program_free(parsed);
    return status;
}

TEST(any_one_allocation_can_fail_without_a_leak)
{
    const char *text = "option heap 40\nrandom 4 seed 3\nobject A old -> next: 1\nroot x -> A\nroot y\n"
                       "repeat 6\nx.next = new size 5 -> y\nend\ncollect step\nfree x.next\ncollect\n";
    for (size_t i = 0; i < mt_collector_count(); i++) {
        const MtSettings settings = {.collector = mt_collector(i)};
        MtStatus status = MT_NO_MEMORY;
        for (long allowed = 0; status != MT_OK; allowed++) {
            Budget budget = {allowed, 0};
            const MtAllocator allocator = {failing_resize, &budget};
            status = use_everything(text, &settings, &allocator, NULL);
            assert_int_equal(status, budget.allowed < 0 ? MT_NO_MEMORY : MT_OK);
            assert_int_equal(budget.outstanding, 0);
        }
    }
}

static bool report_until_spent(void *context, double fraction)
{
    assert_true(fraction >= 0 && fraction <= 1);
    return --*(int *)context > 0;
}

TEST(cancelling_stops_the_work_without_a_leak)
{
    for (int patience = 1; patience < 12; patience++) {
        int left = patience;
        Budget budget = {-1, 0};
        const MtAllocator allocator = {failing_resize, &budget};
        const MtProgress progress = {report_until_spent, &left};
        assert_int_equal(use_everything("root x\nrepeat 50000\nx = new\nend\n", NULL, &allocator, &progress),
                         MT_CANCELLED);
        assert_int_equal(budget.outstanding, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_one_allocation_can_fail_without_a_leak),
        cmocka_unit_test(cancelling_stops_the_work_without_a_leak),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
