/* What a collector's file exports: one constant that describes it, and a few functions. */
#ifndef MIETTES_COLLECTOR_H
#define MIETTES_COLLECTOR_H

#include "base/texts.h"
#include "miettes.h"

#define BIT(n) (1U << (n))

typedef struct Run Run;

enum {
    PLURAL_BY_LIST = BIT(0),
    PLURAL_BY_A = BIT(1),
    STARTS_TRACE = BIT(2),
    VISITS = BIT(3), /* the active object joins the order of the trace */
    /* What a student can be asked before the step. A number is the argument {a}. */
    ASKS_FATE = BIT(4),
    ASKS_COUNT = BIT(5),
    ASKS_ADDRESS = BIT(6)
};

/* Facts that a collector cannot know. The independent check settles them when the step is shown. */
typedef enum {
    NEVER,
    ANY_GARBAGE,
    ALL_GARBAGE_LEAKS,
    SOME_GARBAGE_LEAKS,
    ACTIVE_IS_GARBAGE,
    LISTED_GARBAGE,
    LISTED_TWICE,
    ACTIVE_IS_DANGLING
} Fact;

typedef struct {
    Fact when;
    const char *text; /* it has no plural forms */
} Variant;

/* One kind of step. Its first argument is {a}, or {other} when it is an object. Its second is {b}, or
 * {place} when it is a slot. */
typedef struct {
    const char *kind;
    MtPhase phase;
    unsigned flags;
    const char *cue; /* picks the line of pseudocode */
    const char *text;
    const char *question; /* one whose answer is the active object */
    const char *reason;   /* for the first of two questions; it must not answer the second */
    Variant instead[3];   /* the first whose fact holds takes the place of `text` */
} Message;

#define STEP(its_kind, its_phase, its_cue) .kind = (its_kind), .phase = (its_phase), .cue = (its_cue)

typedef struct {
    uint32_t depth;
    const char *cue;
    const char *text; /* null ends a block */
    /* A line that depends on an option has a bit for each choice that shows it. */
    MtOptionKey option;
    unsigned choices;
} CodeLine;

typedef struct {
    MtList shown;
    unsigned anchor; /* its own among a collector's lists; 0 is the worklist's */
    bool is_queue;   /* only ever added to at one end and taken from at the other, so it needs no links */
} List;

/* What a program must do for a rule to matter. */
typedef enum {
    ALWAYS,
    IF_IT_STORES,
    IF_IT_ALLOCATES,
    IF_IT_CAN_FILL, /* it allocates in a heap of a chosen size */
    IF_IT_FREES,
    IF_IT_COLLECTS,
    IF_IT_QUALIFIES_COLLECT, /* with “full”, “start”, “step” or “finish” */
    CONDITIONS
} Condition;

/* A sentence for a worksheet. */
typedef struct {
    Condition when;
    bool orders_visits;
    const char *text; /* null ends a block */
    /* As for a line of pseudocode. */
    MtOptionKey option;
    unsigned choices;
} Rule;

typedef enum { FIRST_FIT, BUMP, BY_SIZE } Placement;

/* The garbage that a collector frees, sooner or later. */
typedef enum { ALL_GARBAGE, ACYCLIC_GARBAGE, NO_GARBAGE } Reclaims;

enum { MAX_CODE_BLOCKS = 4 };

typedef struct {
    MtCollector about;
    Placement placement;
    Reclaims reclaims;
    uint32_t overhead_words;
    const char *state_labels[MT_STATES]; /* where it has its own words */
    const List *lists[MT_MAX_LISTS - 1]; /* beside the worklist */
    const CodeLine *code[MAX_CODE_BLOCKS];
    const Rule *rules[MAX_CODE_BLOCKS];
    const Message *no_collection; /* what `collect` says, if it has no such hook */

    /* Any of these may be null. All but `prepare` and `freed` narrate what they do. */
    void (*prepare)(Run *run); /* its bookkeeping at step 0 */
    void (*begin)(Run *run);   /* before the first statement */
    void (*allocated)(Run *run, MtObject object);
    void (*store)(Run *run, MtSlot place, MtObject target);
    void (*freed)(Run *run, MtObject object);
    void (*collect)(Run *run);
    /* Whether `collect` would now do less than `collect_full`. */
    bool (*is_partial)(const Run *run);
    void (*collect_full)(Run *run);
    void (*collect_start)(Run *run);
    void (*collect_step)(Run *run, uint32_t count);
    void (*free)(Run *run, MtObject object);
} Collector;

static inline const Collector *collector_of(const MtCollector *about)
{
    return (const Collector *)about;
}

static inline const List *list_of(const MtList *shown)
{
    return (const List *)shown;
}

#endif
