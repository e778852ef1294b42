/* The costs that are read from the heap, beside those that the run counted. */
#include "cursor.h"
#include "record/prefetch.h"

#include <stdlib.h>

typedef struct {
    uint32_t used, reachable, free, largest_free;
} Usage;

static void add_block(void *context, MtBlock block)
{
    Usage *usage = context;
    if (block.kind == MT_BLOCK_FREE) {
        usage->free += block.cells.size;
        usage->largest_free = MAX(usage->largest_free, block.cells.size);
    }
}

static Usage usage_of(MtCursor *cursor, Job *job)
{
    Usage usage = {0};
    mt_trace(cursor, false);
    for (MtObject object = 1; object <= cursor->heap.reg->born; object++) {
        const uint32_t cells = cursor->program->size[object] * (cursor->heap.state[object] != MT_FREED);
        usage.used += cells;
        usage.reachable += cells * is_reached(cursor, object);
    }
    mt_visit_free_blocks(cursor, &job->scratch, add_block, &usage);
    return usage;
}

static double locality(const MtCursor *cursor)
{
    const Heap *heap = &cursor->heap;
    uint64_t distance = 0;
    uint64_t references = 0;
    for (MtObject object = 1; object <= heap->reg->born; object++) {
        /* Weighed and not skipped: a branch on it would be a toss of a coin. */
        const bool is_live = is_reached(cursor, object) & (heap->state[object] != MT_FREED);
        for (EACH_SLOT(field, cursor->program, object)) {
            PREFETCH(&heap->address[heap->target[MIN(field + 4 * LOOKAHEAD, cursor->program->slots)]]);
            const bool counts = is_live & (heap->target[field] != MT_NULL);
            distance += counts * (uint64_t)llabs((long long)heap->address[object] -
                                                 heap->address[heap->target[field]]);
            references += counts;
        }
    }
    return references > 0 ? (double)distance / (double)references : 0;
}

typedef struct {
    MtCursor *cursor;
    double *costs;
    MtSample *samples;
    size_t count;
} Request;

static void find_costs(Job *job, void *context)
{
    const Request *request = context;
    MtCursor *cursor = request->cursor;
    mt_seek(cursor, UINT32_MAX);
    const Usage usage = usage_of(cursor, job);
    for (size_t cost = 0; cost < MT_COSTS; cost++)
        request->costs[cost] = (double)cursor->timeline->costs[cost];
    request->costs[MT_COST_FREE_CELLS] = usage.free;
    request->costs[MT_COST_LARGEST_FREE_BLOCK] = usage.largest_free;
    request->costs[MT_COST_GARBAGE_CELLS] = usage.used - usage.reachable;
    request->costs[MT_COST_OVERHEAD_WORDS] = cursor->timeline->collector->overhead_words;
    request->costs[MT_COST_LOCALITY] = locality(cursor);
}

MtStatus mt_costs(MtCursor *cursor, double costs[MT_COSTS])
{
    Request request = {.cursor = cursor};
    request.costs = costs;
    Job job;
    mt_job_init(&job, &cursor->pool->allocator, NULL, NULL);
    return mt_job_run(&job, find_costs, &request);
}

static MtSample sample_at(MtCursor *cursor, Job *job, uint32_t turn_before, uint32_t turn)
{
    MtSample sample = {turn, mt_turn_last_step(cursor->timeline, turn), .pause_turn = turn};
    mt_seek(cursor, sample.step);
    const Usage usage = usage_of(cursor, job);
    sample.used_cells = usage.used;
    sample.reachable_cells = usage.reachable;
    sample.fragmentation = usage.free > 0 ? 1 - (double)usage.largest_free / usage.free : 0;
    sample.least_used = sample.most_used = usage.used;
    for (uint32_t between = turn_before + 1; between <= turn; between++) {
        const Turn passed = cursor->timeline->turns.items[between];
        sample.least_used = MIN(sample.least_used, passed.used_cells);
        sample.most_used = MAX(sample.most_used, passed.used_cells);
        if (passed.work > sample.pause) {
            sample.pause = passed.work;
            sample.pause_turn = between;
        }
    }
    return sample;
}

static void take_samples(Job *job, void *context)
{
    Request *request = context;
    const uint32_t written = request->cursor->program->info.turns;
    const uint32_t reached = request->cursor->timeline->info.turns;
    const uint32_t intervals = MIN(written, MT_MAX_SAMPLES - 1);
    uint32_t turn = 0;
    request->samples[request->count++] = sample_at(request->cursor, job, 0, 0);
    while (turn < reached) {
        const uint32_t before = turn;
        turn = MIN(reached, (uint32_t)((uint64_t)written * request->count / intervals));
        request->samples[request->count++] = sample_at(request->cursor, job, before, turn);
        mt_job_report(job, (double)turn / reached);
    }
}

MtStatus mt_samples(MtCursor *cursor, const MtProgress *progress, MtSample samples[MT_MAX_SAMPLES],
                    size_t *count)
{
    Request request = {.cursor = cursor, .samples = samples};
    Job job;
    mt_job_init(&job, &cursor->pool->allocator, progress, NULL);
    mt_job_run(&job, take_samples, &request);
    *count = request.count;
    return job.status;
}

void mt_heap_sizes(const MtProgram *program, const MtSample *samples, size_t count,
                   uint32_t sizes[MT_HEAP_SIZES])
{
    /* Above twice what must fit, so that two spaces do too. */
    static const double factors[MT_HEAP_SIZES] = {2.5, 3.5, 5, 7, 10, 14};
    uint32_t needed = MAX(4, program->info.declared_cells);
    for (size_t i = 0; i < count; i++)
        needed = MAX(needed, samples[i].reachable_cells);
    for (size_t i = 0; i < MT_HEAP_SIZES; i++)
        sizes[i] = (uint32_t)MIN(factors[i] * needed, (double)MAX_CELLS);
}
