/* A run in progress: what a collector may read, and the few verbs by which it acts.
 *
 * A collector changes the heap with set(), and closes each step with mt_narrate(). It never undoes,
 * draws or checks for failure. */
#ifndef MIETTES_RUN_H
#define MIETTES_RUN_H

#include "base/treap.h"
#include "record/timeline.h"
#include "scenario/settings.h"

struct Run {
    Job *job;
    Pool *scratch;
    const MtProgram *program;
    MtTimeline *timeline;
    Heap heap;

    Holes holes;
    bool knows_holes; /* first fit looks for them at the first allocation */
    MtObject reused;  /* the freed object whose block the latest allocation took, under BY_SIZE */
    Holes slot_index; /* the members of the list of slots, in its order */
    Pairs residents;  /* see mt_objects_by_address */
    MtObject last_listed;
    uint32_t used_cells;

    Numbers kept;          /* shown so until the next statement or collection */
    uint32_t freed_before; /* the number freed when this collection began */
    uint32_t next_checkpoint;
    bool keeps_history;
    uint64_t forgotten_bytes; /* they still count towards the limit, which also bounds the time */
    MtTimeline **result;

    /* For the collector's own use. */
    Numbers list, stack;
    Pairs sorted;
    MtObject first_young;
    bool in_cycle;
};

/* ---- journal.c */

void mt_grow_journal(Run *run);
void mt_narrate(Run *run, const Message *message, MtObject active, uint32_t a, uint32_t b);
void mt_refuse_if_too_long(const Run *run);
void mt_forget_history(Run *run);

static inline void record(Run *run, uint32_t word, uint32_t change)
{
    MtTimeline *timeline = run->timeline;
    if (timeline->records.count == timeline->records.capacity)
        mt_grow_journal(run);
    timeline->records.items[timeline->records.count++] = (Record){word, change};
}

/* The one way to change what a person sees. Before step 0 there is nothing to undo. */
static inline void set(Run *run, const Word *word, Word value)
{
    const uint32_t index = (uint32_t)(word - run->heap.words);
    if (*word != value && run->timeline->steps.count > 0)
        record(run, index, *word ^ value);
    run->heap.words[index] = value;
}

static inline void change_graph(Run *run)
{
    set(run, &run->heap.reg->graph_version, run->heap.reg->graph_version + 1);
}

/* Adds an object to the {list} of the step being recorded. */
static inline void mention(Run *run, MtObject object)
{
    record(run, 0, object);
}

static inline void charge(Run *run, MtCost cost, uint32_t amount)
{
    run->timeline->costs[cost] += amount;
}

static inline MtState state_of(const Run *run, MtObject object)
{
    return (MtState)run->heap.state[object];
}

static inline void set_state(Run *run, MtObject object, MtState state)
{
    set(run, &run->heap.state[object], state);
}

static inline uint32_t option(const Run *run, MtOptionKey key)
{
    return run->timeline->info.settings.value[key];
}

#define EACH_ROOT(slot, run) EACH_SLOT(slot, (run)->program, MT_NULL)
#define EACH_FIELD(slot, run, object) EACH_SLOT(slot, (run)->program, object)

/* ---- lists.c. A list holds objects or slots. */

void mt_append(Run *run, const List *list, uint32_t member);
void mt_prepend(Run *run, const List *list, uint32_t member);
/* Keeps a list of slots in order of their objects' addresses, and then of field. */
void mt_insert_by_address(Run *run, const List *list, MtSlot slot);
void mt_unlink(Run *run, const List *list, uint32_t member);
void mt_swap_lists(Run *run, const List *one, const List *other);
/* Its objects in `run->sorted`, each with its address as the key. */
void mt_sort_by_address(Run *run, const List *list);

static inline const Links *links_of(const Heap *heap, const List *list)
{
    return list->shown.holds_slots ? &heap->slot_links : &heap->object_links;
}

static inline uint32_t first_in(const Run *run, const List *list)
{
    return run->heap.reg->lists[list->anchor].first;
}

static inline bool is_linked(const Run *run, const List *list, uint32_t member)
{
    return links_of(&run->heap, list)->previous[member] != 0;
}

/* ---- memory.c */

/* Takes cells by the collector's rule of placement. */
bool mt_take_cells(Run *run, uint32_t size, uint32_t *address);
void mt_free_object(Run *run, MtObject object);
/* The objects not freed, each with its address as the key. */
const Pairs *mt_objects_by_address(Run *run);

/* ---- mutator.c */

/* Writes a reference and nothing else. Returns what the place held. */
MtObject mt_write(Run *run, MtSlot place, MtObject target);
void mt_narrate_store(Run *run, MtSlot place);
void mt_narrate_allocation(Run *run, MtObject object);
void mt_begin_collection(Run *run);
void mt_keep(Run *run, MtObject object);
/* Closes with a step whose {a} is the number of objects freed, and {b} the number left. */
void mt_end_collection(Run *run, const Message *summary);
void mt_execute(Run *run);

extern const Message mt_collected;

/* ---- run.c */

void mt_begin_turn(Run *run);
/* The step just narrated is the last. */
MT_NORETURN void mt_end_run(Run *run, MtOutcome outcome);

#endif
