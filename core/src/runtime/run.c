/* Sets a run up, and turns it into a timeline when it ends. */
#include "run.h"

#include <string.h>

static const MtMessage start = {
    MT_STEP("start", MT_PHASE_START, NULL),
    .flags = MT_PLURAL_BY_A,
    .a = MT_A_TOTAL,
    .text = TRN("core", "The heap holds %n object(s), and nothing has run yet."),
};
static const MtMessage does_not_fit = {
    MT_STEP("out-of-memory", MT_PHASE_DONE, NULL),
    .a = MT_A_NUMBER,
    .b = MT_A_NUMBER,
    .text = TR("core", "Out of memory: the starting heap needs {a} cells, and there is room for {b}."),
};

#define FINISHED                                                                                             \
    MT_STEP("done", MT_PHASE_DONE, NULL), .text = TR("core", "The program is over, and no garbage is left.")
#define AWAITED                                                                                              \
    TR("core", "The program is over. Nothing leaks, but this garbage awaits a collection: {garbage}.")

static const MtMessage ending = {FINISHED, .instead = {{MT_ANY_GARBAGE, AWAITED}}};
static const MtMessage ending_with_cycles = {
    FINISHED,
    .instead = {{MT_ALL_GARBAGE_LEAKS, TR("core", "The program is over. No root reaches these objects, but a "
                                                  "cycle keeps their counts above 0, so they leak: "
                                                  "{garbage}.")},
                {MT_SOME_GARBAGE_LEAKS, TR("core", "The program is over. This garbage awaits a collection: "
                                                   "{awaiting}. This garbage leaks, because a cycle keeps "
                                                   "its counts above 0: {leaked}.")},
                {MT_ANY_GARBAGE, AWAITED}}};
static const MtMessage ending_with_leaks = {
    FINISHED,
    .instead = {{MT_ANY_GARBAGE, TR("core", "The program is over. It never freed these objects, and no root "
                                            "reaches them, so they leak: {garbage}.")}}};

static uint32_t total_work(const uint64_t *costs)
{
    /* It may wrap: only the difference over one statement is used, and that fits. */
    return (uint32_t)(costs[MT_COST_TRACED] + costs[MT_COST_SWEPT] + costs[MT_COST_MOVED] +
                      costs[MT_COST_COUNT_UPDATES] + costs[MT_COST_BARRIER_HITS]);
}

static void end_turn(MtRun *run)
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

void mt_begin_turn(MtRun *run)
{
    MtTimeline *timeline = run->timeline;
    if (timeline->turns.count > 0)
        end_turn(run);
    if (!run->keeps_history)
        mt_forget_history(run);
    PUSH(timeline->pool, timeline->turns, ((Turn){.first_step = timeline->steps.count}));
}

void mt_end_run(MtRun *run, MtOutcome outcome)
{
    MtTimeline *timeline = run->timeline;
    mt_refuse_if_too_long(run);
    end_turn(run);
    const Checkpoint end = {timeline->records.count, run->heap.word_count, run->heap.words};
    PUSH(timeline->pool, timeline->checkpoints, end);
    for (uint32_t grid = 0; grid < timeline->info.grid_count; grid++)
        mt_sort_pairs(run->scratch, timeline->flags[grid].items, timeline->flags[grid].count);
    timeline->info.outcome = outcome;
    timeline->info.skips_garbage |= outcome != MT_COMPLETED;
    timeline->info.last_step = timeline->steps.count - 1;
    timeline->info.turns = timeline->turns.count - 1;
    timeline->pool = mt_job_keep(run->job);
    *run->result = timeline;
    mt_job_stop(run->job, MT_OK);
}

void mt_stop(MtRun *run, MtOutcome outcome)
{
    mt_end_run(run, outcome);
}

static void take_choices(MtSettings *settings, const MtSettings *from)
{
    for (const MtChoice *choice = from->choices; choice->option; choice++)
        if (mt_takes_option(settings->collector, choice->option))
            mt_set_option(settings, choice->option, choice->value);
}

static MtTimeline *empty_timeline(Job *job, const RunRequest *request)
{
    const MtProgram *program = request->program;
    const MtSettings *own = &program->info.settings,
                     *overrides = request->overrides ? request->overrides : own;
    MtTimeline *timeline = mt_alloc_zeroed(&job->result, 1, sizeof *timeline);
    MtTimelineInfo *info = &timeline->info;
    timeline->pool = &job->result;
    info->program = program;
    info->settings.collector = overrides->collector ? overrides->collector : own->collector;
    info->settings.checked = request->watcher != NULL;
    take_choices(&info->settings, own);
    take_choices(&info->settings, overrides);
    const bool has_heap = mt_is_chosen(&info->settings, &mt_heap_option);
    if (!has_heap && program->default_cells > MAX_CELLS)
        mt_reject(job,
                  TR("core", "The default heap, twice what the scenario allocates, would pass the limit "
                             "of {number} cells. Set a smaller one with “option heap N”."),
                  MAX_CELLS);
    info->heap_cells = has_heap ? mt_option_value(&info->settings, &mt_heap_option)
                                : (uint32_t)program->default_cells;
    timeline->collector = (const MtDescriptor *)info->settings.collector;
    mt_plan_columns(timeline);
    return timeline;
}

static void make_heap(MtRun *run)
{
    enum { SPARE_WORDS = 16 }; /* so that a few spaces need not move it */
    MtTimeline *timeline = run->timeline;
    run->heap.word_count = timeline->columns.tail;
    mt_refuse_if_too_long(run);
    run->word_capacity = timeline->columns.tail + SPARE_WORDS;
    run->heap = mt_heap_over(mt_alloc_zeroed(timeline->pool, run->word_capacity, sizeof(Word)),
                             timeline->columns.tail, &timeline->columns);
    timeline->freed_at = mt_alloc_zeroed(timeline->pool, run->program->info.objects + 1, sizeof(uint32_t));
    run->list_indices = mt_alloc_zeroed(run->scratch, timeline->info.list_count, sizeof *run->list_indices);
}

static void load_starting_heap(MtRun *run)
{
    const MtProgram *program = run->program;
    const Columns *columns = &run->timeline->columns;
    Word *words = run->heap.words;
    const uint32_t declared = program->info.declared;
    const MtSlot end = program->first_slot[declared + 1];
    memcpy(words + columns->target, program->target, end * sizeof(Word));
    memcpy(words + columns->address, program->address, (declared + 1) * sizeof(Word));
    for (MtSlot slot = 1; columns->pointer && slot < end; slot++)
        words[columns->pointer + slot] = program->target[slot] ? 1 + program->address[program->target[slot]]
                                                               : 0;
    Word *state = words + columns->state;
    uint32_t cells = 0;
    for (MtObject object = 1; object <= declared; object++) {
        state[object] = MT_UNMARKED;
        cells += program->size[object];
    }
    for (MtObject object = 1; columns->old && object <= declared; object++)
        words[columns->old + object] = program->old[object];
    set(run, &run->heap.reg->born, declared);
    run->timeline->costs[MT_COST_PEAK_CELLS] = run->used_cells = cells;
}

/* About what one collection of the starting heap takes. */
static void reserve_room(MtRun *run)
{
    MtTimeline *timeline = run->timeline;
    const uint32_t declared = run->program->info.declared;
    RESERVE(timeline->pool, timeline->records, 24 * declared);
    RESERVE(timeline->pool, timeline->steps, 4 * declared);
    for (uint32_t list = 0; list < timeline->info.list_count; list++)
        RESERVE(timeline->pool, timeline->lists[list].log,
                timeline->info.lists[list]->is_queue ? declared : 0);
    RESERVE(run->scratch, run->residents, declared);
    RESERVE(run->scratch, run->kept, declared);
}

static void show_starting_heap(MtRun *run)
{
    static const MtRole whole_heap = {.any_gap = true};
    const MtDescriptor *collector = run->timeline->collector;
    const MtTimelineInfo *info = &run->timeline->info;
    const MtProgramInfo *program = &run->program->info;
    if (collector->divide)
        collector->divide(run, info->heap_cells);
    if (info->space_count == 0)
        mt_add_space(run, (MtRange){0, info->heap_cells}, &whole_heap);
    if (collector->prepare)
        collector->prepare(run);
    mt_narrate(run, &start, MT_NULL, program->declared, 0);
    if (program->declared_cells > info->spaces[0].size) {
        mt_narrate(run, &does_not_fit, MT_NULL, program->declared_cells, info->spaces[0].size);
        mt_end_run(run, MT_OUT_OF_MEMORY);
    }
}

static void record_run(Job *job, void *context)
{
    const RunRequest *request = context;
    MtTimeline *timeline = empty_timeline(job, request);
    MtRun run = {job,
                 &job->scratch,
                 request->program,
                 timeline,
                 .keeps_history = request->keeps_history,
                 .result = request->result};
    if (!timeline->collector->allocate)
        mt_refuse_undeclared(&run, "allocate");
    make_heap(&run);
    reserve_room(&run);
    mt_begin_turn(&run);
    load_starting_heap(&run);
    show_starting_heap(&run);
    run.watcher = request->watcher;
    if (run.watcher)
        run.watcher->starts(&run);
    mt_execute(&run);
    if (message_at(timeline, timeline->steps.count - 1)->phase != MT_PHASE_DONE)
        mt_narrate(&run,
                   mt_promise(timeline, MT_FREES_ALL_GARBAGE) ? &ending
                   : mt_promise(timeline, MT_FREES_AT_ZERO)   ? &ending_with_cycles
                                                              : &ending_with_leaks,
                   MT_NULL, 0, 0);
    mt_end_run(&run, MT_COMPLETED);
}

MtStatus mt_record(RunRequest request, const MtAllocator *allocator, const MtProgress *progress,
                   MtProblem *problem)
{
    Job job;
    *request.result = NULL;
    mt_job_init(&job, allocator, progress, problem);
    return mt_job_run(&job, record_run, &request);
}
