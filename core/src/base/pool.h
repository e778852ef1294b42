/* A pool owns blocks of memory and frees them all at once. A job is one call into the core: whatever
 * stops it (no memory, wrong input, Cancel) jumps straight back to its start, where its pools are
 * released. So no algorithm checks for failure, and none can leak. */
#ifndef MIETTES_POOL_H
#define MIETTES_POOL_H

#include "miettes.h"

#include <setjmp.h>

#if defined(__GNUC__)
#define MT_NORETURN __attribute__((noreturn))
#elif defined(_MSC_VER)
#define MT_NORETURN __declspec(noreturn)
#else
#define MT_NORETURN
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

typedef struct Job Job;

typedef struct {
    MtAllocator allocator;
    struct PoolBlock *blocks;
    Job *job; /* the one to stop when memory runs out */
} Pool;

struct Job {
    Pool scratch; /* released when the job ends */
    Pool result;  /* released if it fails; otherwise its caller keeps it */
    const MtProgress *progress;
    MtProblem *problem;
    MtProblem unwanted_problem; /* for a caller who gave none */
    MtStatus status;
    jmp_buf escape;
};

/* Prepares a job. `allocator`, `progress` and `problem` may be null. */
void mt_job_init(Job *job, const MtAllocator *allocator, const MtProgress *progress, MtProblem *problem);
MtStatus mt_job_run(Job *job, void (*work)(Job *job, void *context), void *context);
/* Ends the job from any depth. With MT_OK, that is an early success. */
MT_NORETURN void mt_job_stop(Job *job, MtStatus status);
/* Hands the result pool over, as the job's last act. The pool then lives in one of its own blocks. */
Pool *mt_job_keep(Job *job);
/* Stops the job if the user has cancelled it. */
void mt_job_report(Job *job, double fraction);

void *mt_alloc(Pool *pool, size_t count, size_t size); /* not cleared */
void *mt_alloc_zeroed(Pool *pool, size_t count, size_t size);
void *mt_resize(Pool *pool, void *block, size_t count, size_t size);
void mt_release(Pool *pool, void *block);
/* `pool` may itself live in one of its blocks. */
void mt_release_all(Pool *pool);

/* A growing array. All zeros is empty. */
#define VECTOR(Type)                                                                                         \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        uint32_t count, capacity;                                                                            \
    }

#define PUSH(pool, vector, item)                                                                             \
    ((vector).count == (vector).capacity                                                                     \
         ? (void)((vector).items = mt_grow(pool, (vector).items, &(vector).capacity,                         \
                                           sizeof *(vector).items))                                          \
         : (void)0,                                                                                          \
     (vector).items[(vector).count] = (item), (void)(vector).count++)

/* Room that is never written costs nothing, and saves moving a large array as it grows. */
#define RESERVE(pool, vector, wanted)                                                                        \
    ((vector).capacity < (wanted)                                                                            \
         ? (void)((vector).items = mt_resize(pool, (vector).items, wanted, sizeof *(vector).items),          \
                  (vector).capacity = (wanted))                                                              \
         : (void)0)

#define POP(vector) ((vector).items[--(vector).count])
#define LAST(vector) ((vector).items[(vector).count - 1])

void *mt_grow(Pool *pool, void *items, uint32_t *capacity, size_t size);

typedef VECTOR(uint32_t) Numbers;

#endif
