/* A run in progress: what lies behind the verbs of miettes_collector.h. */
#ifndef MIETTES_RUN_H
#define MIETTES_RUN_H

#include "base/treap.h"
#include "record/timeline.h"

/* Someone who looks on, and may end the run with a fault. */
typedef struct {
    void (*starts)(MtRun *run); /* after step 0, and before any of the others */
    void (*placing)(MtRun *run, MtObject object, MtAddress address); /* a new object, a copy or a move */
    void (*freeing)(MtRun *run, MtObject object);
    void (*loaded)(MtRun *run, MtSlot place, MtAddress address);
    void (*collection_begins)(MtRun *run, MtExtent extent);
    void (*collection_ends)(MtRun *run);
    void (*turn_ends)(MtRun *run);
} Watcher;

typedef struct {
    const void *key;
    void *memory;
} Workspace;

/* The program's store that a write barrier is handling. */
typedef struct {
    MtSlot place;
    MtObject old, target;
} Store;

struct MtRun {
    Job *job;
    Pool *scratch;
    const MtProgram *program;
    MtTimeline *timeline;
    const Watcher *watcher; /* may be null */
    Heap heap;
    uint32_t word_capacity;

    Store store;
    MtNumbers residents; /* see mt_objects_by_address */
    MtObject last_listed;
    uint32_t used_cells;
    Numbers copied; /* in this collection, in order; a scan meets them so */
    uint32_t scanned;
    Numbers kept;
    uint32_t freed_before; /* the number freed when this collection began */

    VECTOR(MtRange) spaces;
    VECTOR(MtGridInfo) grids;
    Treap flag_words;
    Treap *list_indices; /* by list: see mt_insert_by_address */
    VECTOR(Workspace) workspaces;

    uint32_t next_checkpoint;
    bool keeps_history;
    uint64_t forgotten_bytes; /* they still count towards the limit, which also bounds the time */
    MtTimeline **result;
};

/* ---- journal.c */

void mt_grow_journal(MtRun *run);
void mt_refuse_if_too_long(const MtRun *run);
void mt_forget_history(MtRun *run);
/* A number that a word can hold in place of a pointer. */
uint32_t mt_intern_constant(MtRun *run, const void *constant);
/* A new word of the tail, which has been 0 until now. This moves the heap. */
uint32_t mt_add_word(MtRun *run);
/* The latest step that changed a word, or 0. */
uint32_t mt_last_change(const MtRun *run, const Word *word);

static inline void record(MtRun *run, uint32_t word, uint32_t change)
{
    MtTimeline *timeline = run->timeline;
    if (timeline->records.count + MOST_UNITS > timeline->records.capacity)
        mt_grow_journal(run);
    timeline->records.count += put_record(timeline->records.items + timeline->records.count,
                                          (Record){word, change});
}

/* The one way to change what a person sees. Before step 0 there is nothing to undo. */
static inline void set(MtRun *run, const Word *word, Word value)
{
    const uint32_t index = (uint32_t)(word - run->heap.words);
    if (*word != value && run->timeline->steps.count > 0)
        record(run, index, *word ^ value);
    run->heap.words[index] = value;
}

static inline void change_graph(MtRun *run)
{
    set(run, &run->heap.reg->graph_version, run->heap.reg->graph_version + 1);
}

/* ---- faults.c */

/* A mistake of the collector's, and the step that explains it. */
typedef struct {
    const char *kind;
    MtMessage message;
} Fault;

#define FAULT_STEP MT_STEP("collector-fault", MT_PHASE_DONE, NULL)

/* Ends the run. `cause` is a step; the current one is the number of steps so far. */
MT_NORETURN void mt_fault(MtRun *run, const Fault *fault, MtObject active, uint32_t a, uint32_t b,
                          uint32_t cause);
MT_NORETURN void mt_refuse_undeclared(MtRun *run, const char *id);

/* A verb's argument is a plain number, so the compiler cannot tell an object from an address. The verbs do.
 */
typedef enum {
    NOT_AN_OBJECT,
    NOT_A_SLOT,
    OUT_OF_RANGE,
    IS_FREED,
    NEEDS_ITS_VERB,
    IS_LISTED,
    IS_NOT_LISTED,
    IS_A_QUEUE
} Misuse;

MT_NORETURN void mt_misuse(MtRun *run, Misuse misuse, uint32_t number);

static inline uint32_t below(MtRun *run, uint32_t number, uint32_t end)
{
    if (number >= end)
        mt_misuse(run, OUT_OF_RANGE, number);
    return number;
}

static inline MtObject object_or_null(MtRun *run, MtObject object)
{
    if (object > run->heap.reg->born)
        mt_misuse(run, NOT_AN_OBJECT, object);
    return object;
}

static inline MtObject an_object(MtRun *run, MtObject object)
{
    if (object - 1 >= run->heap.reg->born)
        mt_misuse(run, NOT_AN_OBJECT, object);
    return object;
}

static inline MtObject unfreed(MtRun *run, MtObject object)
{
    if (run->heap.state[an_object(run, object)] == MT_FREED)
        mt_misuse(run, IS_FREED, object);
    return object;
}

static inline MtSlot a_slot(MtRun *run, MtSlot slot)
{
    if (slot - 1 >= run->program->first_slot[run->heap.reg->born + 1] - 1)
        mt_misuse(run, NOT_A_SLOT, slot);
    return slot;
}

/* ---- objects.c, machine.c and mutator.c */

/* Refuses one that the collector does not declare. */
uint32_t mt_attribute_column(MtRun *run, const MtAttribute *attribute);
/* Ends what mt_keep and mt_retain began. */
void mt_clear_verdicts(MtRun *run);
/* Changes the model, which is the program's alone. */
void mt_store_in_model(MtRun *run);
void mt_execute(MtRun *run);

/* ---- run.c */

typedef struct {
    const MtProgram *program;
    const MtSettings *overrides; /* may be null */
    const Watcher *watcher;
    bool keeps_history; /* without it, only the last step and the costs mean anything */
    MtTimeline **result;
} RunRequest;

MtStatus mt_record(RunRequest request, const MtAllocator *allocator, const MtProgress *progress,
                   MtProblem *problem);
void mt_begin_turn(MtRun *run);
/* The step just narrated is the last. */
MT_NORETURN void mt_end_run(MtRun *run, MtOutcome outcome);

#endif
