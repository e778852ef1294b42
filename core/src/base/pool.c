#include "pool.h"

#include <stdlib.h>
#include <string.h>

/* Two pointers, which keeps what follows aligned for anything that the core stores. */
typedef struct PoolBlock {
    struct PoolBlock *previous, *next;
} PoolBlock;

static void *standard_resize(void *context, void *block, size_t size)
{
    (void)context;
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

void mt_job_init(Job *job, const MtAllocator *allocator, const MtProgress *progress, MtProblem *problem)
{
    const MtAllocator standard = {standard_resize, NULL};
    const Pool empty = {allocator ? *allocator : standard, NULL, job};
    job->scratch = job->result = empty;
    job->progress = progress;
    job->problem = problem ? problem : &job->unwanted_problem;
    job->status = MT_OK;
    memset(job->problem, 0, sizeof *job->problem);
}

MtStatus mt_job_run(Job *job, void (*work)(Job *job, void *context), void *context)
{
    if (setjmp(job->escape) == 0)
        work(job, context);
    else
        mt_release_all(&job->result);
    mt_release_all(&job->scratch);
    return job->status;
}

void mt_job_stop(Job *job, MtStatus status)
{
    job->status = status;
    longjmp(job->escape, 1);
}

Pool *mt_job_keep(Job *job)
{
    Pool *kept = mt_alloc(&job->result, 1, sizeof *kept);
    *kept = job->result;
    kept->job = NULL;
    job->result.blocks = NULL;
    return kept;
}

void mt_job_report(Job *job, double fraction)
{
    if (job->progress && !job->progress->report(job->progress->context, fraction))
        mt_job_stop(job, MT_CANCELLED);
}

static void attach(Pool *pool, PoolBlock *block)
{
    block->previous = NULL;
    block->next = pool->blocks;
    if (block->next)
        block->next->previous = block;
    pool->blocks = block;
}

static void detach(Pool *pool, const PoolBlock *block)
{
    if (block->previous)
        block->previous->next = block->next;
    else
        pool->blocks = block->next;
    if (block->next)
        block->next->previous = block->previous;
}

void *mt_resize(Pool *pool, void *block, size_t count, size_t size)
{
    if (size > 0 && count > (SIZE_MAX - sizeof(PoolBlock)) / size)
        mt_job_stop(pool->job, MT_NO_MEMORY);
    PoolBlock *old = block ? (PoolBlock *)block - 1 : NULL;
    PoolBlock *resized = pool->allocator.resize(pool->allocator.context, old, sizeof *old + count * size);
    if (!resized)
        mt_job_stop(pool->job, MT_NO_MEMORY);
    if (block)
        detach(pool, resized);
    attach(pool, resized);
    return resized + 1;
}

void *mt_alloc(Pool *pool, size_t count, size_t size)
{
    return mt_resize(pool, NULL, count, size);
}

void *mt_alloc_zeroed(Pool *pool, size_t count, size_t size)
{
    void *block = mt_alloc(pool, count, size);
    return memset(block, 0, count * size);
}

void mt_release(Pool *pool, void *block)
{
    if (!block)
        return;
    PoolBlock *header = (PoolBlock *)block - 1;
    detach(pool, header);
    pool->allocator.resize(pool->allocator.context, header, 0);
}

void mt_release_all(Pool *pool)
{
    Pool doomed = *pool;
    pool->blocks = NULL;
    while (doomed.blocks) {
        PoolBlock *block = doomed.blocks;
        doomed.blocks = block->next;
        doomed.allocator.resize(doomed.allocator.context, block, 0);
    }
}

void *mt_grow(Pool *pool, void *items, uint32_t *capacity, size_t size)
{
    /* Doubling a huge array would reserve far more than the limits promise. */
    const bool huge = *capacity * (uint64_t)size >= 64U << 20;
    const uint64_t wanted = MAX(16, (uint64_t)*capacity + (huge ? *capacity / 4 : *capacity));
    if (wanted > UINT32_MAX)
        mt_job_stop(pool->job, MT_NO_MEMORY);
    void *grown = mt_resize(pool, items, (size_t)wanted, size);
    *capacity = (uint32_t)wanted;
    return grown;
}
