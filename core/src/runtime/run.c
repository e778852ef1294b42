/* Sets a run up, and turns it into a timeline when it ends. */
#include "parts/marking.h"

#include <string.h>

static const Message start = {
    STEP("start", MT_PHASE_START, NULL),
    .flags = PLURAL_BY_A,
    .text = TRN("core", "The heap holds %n object(s), and nothing has run yet."),
};
static const Message does_not_fit = {
    STEP("out-of-memory", MT_PHASE_DONE, NULL),
    .text = TR("core", "Out of memory: the starting heap needs {a} cells, and there is room for {b}."),
};

#define FINISHED                                                                                             \
    STEP("done", MT_PHASE_DONE, NULL), .text = TR("core", "The program is over, and no garbage is left.")
#define AWAITED                                                                                              \
    TR("core", "The program is over. Nothing leaks, but this garbage awaits a collection: {garbage}.")

/* By what the collector reclaims. */
static const Message endings[] = {
    [ALL_GARBAGE] = {FINISHED, .instead = {{ANY_GARBAGE, AWAITED}}},
    [ACYCLIC_GARBAGE] = {FINISHED,
                         .instead = {{ALL_GARBAGE_LEAKS, TR("core", "The program is over. No root reaches "
                                                                    "these objects, but a cycle keeps their "
                                                                    "counts above 0, so they leak: "
                                                                    "{garbage}.")},
                                     {SOME_GARBAGE_LEAKS, TR("core", "The program is over. This garbage "
                                                                     "awaits a collection: {awaiting}. This "
                                                                     "garbage leaks, because a cycle keeps "
                                                                     "its counts above 0: {leaked}.")},
                                     {ANY_GARBAGE, AWAITED}}},
    [NO_GARBAGE] = {FINISHED, .instead = {{ANY_GARBAGE, TR("core", "The program is over. It never freed "
                                                                   "these objects, and no root reaches them, "
                                                                   "so they leak: {garbage}.")}}},
};

static uint32_t total_work(const uint64_t *costs)
{
    /* It may wrap: only the difference over one statement is used, and that fits. */
    return (uint32_t)(costs[MT_COST_TRACED] + costs[MT_COST_SWEPT] + costs[MT_COST_MOVED] +
                      costs[MT_COST_COUNT_UPDATES] + costs[MT_COST_BARRIER_HITS]);
}

static void end_turn(Run *run)
{
    MtTimeline *timeline = run->timeline;
    uint64_t *costs = timeline->costs;
    const uint32_t work = total_work(costs) - (uint32_t)costs[MT_COST_WORK];
    LAST(timeline->turns).work = work;
    LAST(timeline->turns).used_cells = run->used_cells;
    costs[MT_COST_WORK] += work;
    if (timeline->turns.count > 1 && work > costs[MT_COST_LONGEST_PAUSE]) {
        costs[MT_COST_LONGEST_PAUSE] = work;
        timeline->info.longest_turn = timeline->turns.count - 1;
    }
}

void mt_begin_turn(Run *run)
{
    MtTimeline *timeline = run->timeline;
    if (timeline->turns.count > 0)
        end_turn(run);
    if (!run->keeps_history)
        mt_forget_history(run);
    PUSH(timeline->pool, timeline->turns, ((Turn){.first_step = timeline->steps.count}));
}

void mt_end_run(Run *run, MtOutcome outcome)
{
    MtTimeline *timeline = run->timeline;
    mt_refuse_if_too_long(run);
    end_turn(run);
    PUSH(timeline->pool, timeline->checkpoints, ((Checkpoint){timeline->records.count, run->heap.words}));
    timeline->info.outcome = outcome;
    timeline->info.last_step = timeline->steps.count - 1;
    timeline->info.turns = timeline->turns.count - 1;
    timeline->pool = mt_job_keep(run->job);
    *run->result = timeline;
    mt_job_stop(run->job, MT_OK);
}

static MtSettings settle(Job *job, const MtProgram *program, const MtSettings *overrides)
{
    const MtSettings *own = &program->info.settings;
    MtSettings settings = {.collector = overrides && overrides->collector ? overrides->collector
                                                                          : own->collector};
    for (unsigned key = 0; key < MT_OPTIONS; key++) {
        const MtSettings *source = overrides && overrides->chosen[key] ? overrides : own;
        settings.chosen[key] = source->chosen[key] && (settings.collector->options & BIT(key));
        settings.value[key] = settings.chosen[key] ? source->value[key] : 0;
    }
    if (!settings.chosen[MT_OPTION_HEAP]) {
        if (program->default_cells > MAX_CELLS)
            mt_reject(job,
                      TR("core", "The default heap, twice what the scenario allocates, would pass the limit "
                                 "of {number} cells. Set a smaller one with “option heap N”."),
                      MAX_CELLS);
        settings.value[MT_OPTION_HEAP] = (uint32_t)program->default_cells;
    }
    return settings;
}

static void divide_memory(MtTimelineInfo *info)
{
    uint32_t *values = info->settings.value;
    const bool two_spaces = info->settings.collector->traits & MT_TWO_SPACES;
    const uint32_t size = two_spaces ? values[MT_OPTION_HEAP] / 2 : values[MT_OPTION_HEAP];
    info->spaces[info->space_count++] = (MtRange){0, size};
    if (two_spaces) {
        values[MT_OPTION_TO_BASE] = MAX(size, values[MT_OPTION_TO_BASE]);
        info->spaces[info->space_count++] = (MtRange){values[MT_OPTION_TO_BASE], size};
    }
}

static MtTimeline *empty_timeline(Job *job, const MtProgram *program, const MtSettings *overrides)
{
    MtTimeline *timeline = mt_alloc_zeroed(&job->result, 1, sizeof *timeline);
    MtTimelineInfo *info = &timeline->info;
    timeline->pool = &job->result;
    info->program = program;
    info->settings = settle(job, program, overrides);
    timeline->collector = collector_of(info->settings.collector);
    divide_memory(info);
    if (info->settings.collector->traits & MT_TRACES)
        info->lists[info->list_count++] = &mt_worklist_for(&info->settings)->shown;
    for (size_t i = 0; i < COUNT_OF(timeline->collector->lists) && timeline->collector->lists[i]; i++)
        info->lists[info->list_count++] = &timeline->collector->lists[i]->shown;
    return timeline;
}

static void copy_column(Run *run, const Word *column, const Word *from, uint32_t count)
{
    memcpy(run->heap.words + (column - run->heap.words), from, count * sizeof *from);
}

static void load_starting_heap(Run *run)
{
    const MtProgram *program = run->program;
    const Heap *heap = &run->heap;
    const uint32_t declared = program->info.declared;
    copy_column(run, heap->target, program->target, program->first_slot[declared + 1]);
    copy_column(run, heap->address, program->address, declared + 1);
    Word *state = heap->words + (heap->state - heap->words);
    uint32_t cells = 0;
    for (MtObject object = 1; object <= declared; object++) {
        state[object] = MT_UNMARKED;
        cells += program->size[object];
    }
    run->used_cells = cells;
    for (MtObject object = 1; heap->old && object <= declared; object++)
        set(run, &heap->old[object], program->old[object]);
    set(run, &heap->reg->born, program->info.declared);
    set(run, &heap->reg->free, program->info.declared_cells);
    run->timeline->costs[MT_COST_PEAK_CELLS] = run->used_cells;
}

/* About what one collection of the starting heap takes. */
static void reserve_room(Run *run)
{
    MtTimeline *timeline = run->timeline;
    const uint32_t declared = run->program->info.declared;
    RESERVE(timeline->pool, timeline->records, 6 * declared);
    RESERVE(timeline->pool, timeline->steps, 2 * declared);
    RESERVE(timeline->pool, timeline->queued, declared);
    RESERVE(run->scratch, run->residents, declared);
    RESERVE(run->scratch, run->kept, declared);
}

typedef struct {
    const MtProgram *program;
    const MtSettings *overrides;
    bool keeps_history;
    MtTimeline **result;
} Request;

static void record_run(Job *job, void *context)
{
    const Request *request = context;
    const MtProgram *program = request->program;
    MtTimeline *timeline = empty_timeline(job, program, request->overrides);
    Run run = {job,
               &job->scratch,
               program,
               timeline,
               mt_heap_over(NULL, timeline),
               .keeps_history = request->keeps_history,
               .result = request->result};
    mt_refuse_if_too_long(&run);
    run.heap = mt_heap_over(mt_alloc_zeroed(timeline->pool, run.heap.word_count, sizeof(Word)), timeline);
    timeline->freed_at = mt_alloc_zeroed(timeline->pool, program->info.objects + 1, sizeof(uint32_t));

    reserve_room(&run);
    mt_begin_turn(&run);
    load_starting_heap(&run);
    if (timeline->collector->prepare)
        timeline->collector->prepare(&run);
    mt_narrate(&run, &start, MT_NULL, program->info.declared, 0);
    if (program->info.declared_cells > timeline->info.spaces[0].size) {
        mt_narrate(&run, &does_not_fit, MT_NULL, program->info.declared_cells, timeline->info.spaces[0].size);
        mt_end_run(&run, MT_OUT_OF_MEMORY);
    }

    if (timeline->collector->begin)
        timeline->collector->begin(&run);
    mt_execute(&run);
    if (message_at(timeline, timeline->steps.count - 1)->phase != MT_PHASE_DONE)
        mt_narrate(&run, &endings[timeline->collector->reclaims], MT_NULL, 0, 0);
    mt_end_run(&run, MT_COMPLETED);
}

MtStatus mt_run(const MtProgram *program, const MtSettings *overrides, const MtAllocator *allocator,
                const MtProgress *progress, MtTimeline **timeline, MtProblem *problem)
{
    return mt_record(program, overrides, true, allocator, progress, timeline, problem);
}

MtStatus mt_record(const MtProgram *program, const MtSettings *overrides, bool keeps_history,
                   const MtAllocator *allocator, const MtProgress *progress, MtTimeline **timeline,
                   MtProblem *problem)
{
    Request request = {program, overrides, keeps_history, timeline};
    Job job;
    *timeline = NULL;
    mt_job_init(&job, allocator, progress, problem);
    return mt_job_run(&job, record_run, &request);
}
