/* Ramasse-miettes: all that a collector is written with.
 *
 * A collector exports one constant MtDescriptor. Its hooks run once, straight through, on an MtRun. They act
 * through the verbs below, and close each step with mt_narrate. They never undo, draw or check for failure:
 * a verb that cannot go on ends the run, and does not return. So a hook must own nothing that needs freeing.
 *
 * There are two heaps. The *model* says which object each slot means, and only the program writes it. The
 * *machine* holds addresses, and only the collector writes it. These verbs read and write the machine.
 *
 * Unless stated, an object must have been allocated and a slot must be a root or a field of one, or the run
 * ends with a fault. An attribute, a gauge or a list must be one that the descriptor declares, or the run is
 * rejected. All that a descriptor or a message points at must outlive the timeline. */
#ifndef MIETTES_COLLECTOR_H
#define MIETTES_COLLECTOR_H

#include "miettes.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct MtRun MtRun;

/* These mark a string for Qt's lupdate. The core only hands such strings over, and the shell translates them.
 */
#ifndef TR
#define TR(context, text) text
#define TRN(context, text) text /* has plural forms */
#endif

/* ---- Steps ----------------------------------------------------------------------------------- */

enum {
    MT_PLURAL_BY_LIST = 1 << 0,
    MT_PLURAL_BY_A = 1 << 1,
    MT_STARTS_TRACE = 1 << 2,
    MT_VISITS = 1 << 3, /* the active object joins the order of the trace */
    /* What a student can be asked before the step. */
    MT_ASKS_FATE = 1 << 4,
    MT_ASKS_ADDRESS = 1 << 5 /* the answer is {a} */
};

/* What a collector cannot know. The independent check settles it when the step is shown. */
typedef enum {
    MT_NEVER,
    MT_ANY_GARBAGE,
    MT_ALL_GARBAGE_LEAKS,
    MT_SOME_GARBAGE_LEAKS,
    MT_ACTIVE_IS_GARBAGE,
    MT_LISTED_GARBAGE,
    MT_LISTED_TWICE,
    MT_ACTIVE_IS_DANGLING
} MtFact;

typedef struct {
    MtFact when;
    const char *text; /* it has no plural forms */
} MtVariant;

/* One kind of step. A run can use about a thousand. */
typedef struct {
    const char *kind; /* its ID */
    MtPhase phase;
    uint32_t flags;
    const char *cue; /* picks the line of pseudocode; may be null */
    MtArgument a, b;
    const char *text;          /* a whole sentence, with the placeholders of MtStep */
    MtVariant instead[3];      /* the first whose fact holds takes the place of `text` */
    const MtAttribute *alters; /* if not null, its question is asked, and the answer is {a} */
    const char *question;      /* one whose answer is the active object */
    const char *reason;        /* for the first of two questions; it must not answer the second */
    uint32_t gives_away;       /* a bit for each state that would answer `question` */
} MtMessage;

#define MT_STEP(its_kind, its_phase, its_cue) .kind = (its_kind), .phase = (its_phase), .cue = (its_cue)

/* Closes a step with all that has changed since the last. `active` may be null. */
void mt_narrate(MtRun *run, const MtMessage *message, MtObject active, uint32_t a, uint32_t b);
/* Adds an object to the {list} of the step being recorded. */
void mt_mention(MtRun *run, MtObject object);
/* `cost` is one of those that make up MT_COST_WORK. */
void mt_charge(MtRun *run, MtCost cost, uint32_t amount);
/* The step just closed is the last. */
void mt_stop(MtRun *run, MtOutcome outcome);

/* The usual words for the program's own acts. */
void mt_narrate_store(MtRun *run, MtSlot place, MtObject target);
void mt_narrate_allocation(MtRun *run, MtObject object);

/* ---- The descriptor -------------------------------------------------------------------------- */

/* A line of pseudocode. A null text ends a block. */
typedef struct {
    uint32_t depth;
    const char *cue;
    const char *text;
    MtWhen when;
} MtLine;

/* What a program must do for a rule to matter. */
typedef enum {
    MT_ALWAYS,
    MT_IF_IT_STORES,
    MT_IF_IT_ALLOCATES,
    MT_IF_IT_CAN_FILL, /* it allocates in a heap of a chosen size */
    MT_IF_IT_FREES,
    MT_IF_IT_COLLECTS,
    MT_IF_IT_QUALIFIES_COLLECT, /* with “full”, “start”, “step” or “finish” */
    MT_CONDITIONS
} MtCondition;

/* A sentence that a worksheet must state. A null text ends a block. */
typedef struct {
    MtCondition matters;
    bool orders_visits;
    const char *text;
    MtWhen when;
} MtStatedRule;

typedef enum {
    MT_NO_MORE_PROMISES,
    MT_KEEPS_THE_LIVE,    /* it never frees a reachable object */
    MT_FREES_ALL_GARBAGE, /* a whole collection frees all that was garbage when it began */
    /* Garbage that nothing points at outlasts no collection, or no statement if there are none. */
    MT_FREES_AT_ZERO,
    /* Between statements, `attribute` is the number of references: from anywhere, or from fields alone. */
    MT_COUNTS_REFERENCES,
    MT_COUNTS_FIELDS,
    /* Between statements, `list` holds just the fields of old objects that point at young ones. */
    MT_REMEMBERS_OLD_TO_YOUNG
} MtPromiseKind;

typedef struct {
    MtPromiseKind kind;
    MtWhen when;
    const MtAttribute *attribute;
    const MtList *list;
} MtPromise;

/* For the arrays of a descriptor, which end in a null: `.lists = MT_ALL(MtList, &one, &other)`. */
#define MT_ALL(Type, ...) ((const Type *const[]){__VA_ARGS__, NULL})
#define MT_PROMISES(...) ((const MtPromise[]){__VA_ARGS__, {.kind = MT_NO_MORE_PROMISES}})

/* Only the name and `allocate` are required. */
typedef struct {
    MtCollector about;
    const MtAttribute *const *attributes;
    const MtGauge *const *gauges;
    const MtList *const *lists;
    const MtLine *const *code;
    const MtStatedRule *const *rules;
    const MtFinalQuestion *const *questions;
    const MtPromise *promises;
    const MtMessage *no_collection; /* what “collect” says where there is no such hook */
    uint32_t overhead_words;
    uint32_t moves; /* MT_COPIES, MT_SLIDES or both. With 0, the machine's fields are the model's. */

    /* These three close no step. Without `divide`, the heap is one space in which any gap can be used. */
    void (*divide)(MtRun *run, uint32_t cells);
    void (*prepare)(MtRun *run); /* its bookkeeping for the starting heap, which must fit the first space */
    void (*freed)(MtRun *run, MtObject object);

    /* Finds cells for a new object, collecting if it sees fit. MT_NOWHERE is out of memory. */
    MtAddress (*allocate)(MtRun *run, uint32_t size);
    /* A read barrier: returns the address that the program gets from a slot. */
    MtAddress (*load)(MtRun *run, MtSlot place);
    void (*begin)(MtRun *run); /* before the first statement */

    /* Each of these closes at least one step. */
    void (*allocated)(MtRun *run, MtObject object);           /* it is in place, with its fields */
    void (*store)(MtRun *run, MtSlot place, MtObject target); /* a write barrier; it must call mt_write */
    void (*collect)(MtRun *run);
    void (*collect_full)(MtRun *run);
    void (*collect_start)(MtRun *run); /* these two go together */
    void (*collect_step)(MtRun *run, uint32_t count);
    void (*free)(MtRun *run, MtObject object); /* it may be null, or already freed */
} MtDescriptor;

/* List it among the attributes to keep generations: 1 is old. It starts as the scenario declares. */
extern const MtAttribute mt_generation;
extern const MtFinalQuestion mt_ask_visits, mt_ask_freed, mt_ask_freed_in_order, mt_ask_garbage;

/* ---- The run --------------------------------------------------------------------------------- */

uint32_t mt_chosen(MtRun *run, const MtOption *option);
/* Zeroed memory that nobody sees, the same for each call with this key, which is any constant's address. */
void *mt_workspace(MtRun *run, const void *key, size_t size);

/* A growing array, of objects or of slots. All zeros is empty. Keep it in a workspace: it is freed with the
 * run. */
typedef struct {
    uint32_t *items;
    uint32_t count, capacity;
} MtNumbers;

void mt_push(MtRun *run, MtNumbers *numbers, uint32_t number);

/* `for (MT_EACH(object, objects))` also meets those that are pushed meanwhile. */
#define MT_EACH(item, numbers)                                                                               \
    uint32_t item##_index = 0, item = 0; /* NOLINT(bugprone-macro-parentheses) */                            \
    item##_index < (numbers)->count && ((item) = (numbers)->items[item##_index], true);                      \
    item##_index++

typedef enum { MT_WHOLE_HEAP, MT_PART_OF_HEAP } MtExtent;

void mt_begin_collection(MtRun *run, MtExtent extent);
/* Closes with a step whose {a} is the number of objects freed, and {b} the number left. Null is the usual
 * one. */
void mt_end_collection(MtRun *run, const MtMessage *summary);

/* ---- Objects --------------------------------------------------------------------------------- */

/* The last that has been allocated, or null. */
MtObject mt_newest(MtRun *run);
/* Those not freed. The array stays as it is until this is asked again. */
const MtNumbers *mt_objects_by_address(MtRun *run);
void mt_sort_by_address(MtRun *run, MtNumbers *objects);
/* The one whose newest copy starts there. If none does, the run ends with a fault. */
MtObject mt_object_starting_at(MtRun *run, MtAddress address);

MtAddress mt_address(MtRun *run, MtObject object);
uint32_t mt_size(MtRun *run, MtObject object);
/* MT_ABSENT for null. */
MtState mt_state(MtRun *run, MtObject object);
/* For MT_KEPT, MT_FREED and MT_RETAINED, use the three verbs below. */
void mt_set_state(MtRun *run, MtObject object, MtState state);
/* It shows as kept until the next statement or collection, and is then unmarked. */
void mt_keep(MtRun *run, MtObject object);
void mt_free_object(MtRun *run, MtObject object);
/* For as long, unmarked objects with at least this value are retained. It costs nothing for each. */
void mt_retain(MtRun *run, const MtAttribute *attribute, uint32_t least);

/* 0 for null. */
uint32_t mt_get(MtRun *run, const MtAttribute *attribute, MtObject object);
void mt_set(MtRun *run, const MtAttribute *attribute, MtObject object, uint32_t value);

/* ---- Roots and fields ------------------------------------------------------------------------ */

/* The roots are the fields of null. */
MtSlot mt_first_field(MtRun *run, MtObject holder);
MtSlot mt_end_of_fields(MtRun *run, MtObject holder);
MtObject mt_holder(MtRun *run, MtSlot place);

#define MT_EACH_FIELD(field, run, holder)                                                                    \
    MtSlot field = mt_first_field(run, holder), field##_end = mt_end_of_fields(run, holder);                 \
    (field) < field##_end;                                                                                   \
    (field)++
#define MT_EACH_ROOT(root, run) MT_EACH_FIELD(root, run, MT_NULL)

/* The address in a slot; MT_NOWHERE for null. */
MtAddress mt_pointer(MtRun *run, MtSlot place);
/* The object at that address, be it an old copy or a planned place. If none is, the run ends with a fault. */
MtObject mt_follow(MtRun *run, MtSlot place);
/* Does the program's store, from the hook `store`. Returns what the place pointed at. */
MtObject mt_write(MtRun *run, MtSlot place, MtObject target);

/* ---- Moving, for a collector that declares it ------------------------------------------------ */

void mt_set_pointer(MtRun *run, MtSlot place, MtAddress address);
/* MT_NOWHERE if it has neither an old copy nor a planned place. */
MtAddress mt_forwarding_address(MtRun *run, MtObject object);
/* Under MT_COPIES. The copy has the same pointers, and the old one stays until it is dropped. */
void mt_copy(MtRun *run, MtObject object, MtAddress to);
void mt_drop_old_copy(MtRun *run, MtObject object);
/* Under MT_SLIDES. Moving forgets the plan, and may overlap the object's own cells. */
void mt_plan_move(MtRun *run, MtObject object, MtAddress to);
void mt_move(MtRun *run, MtObject object, MtAddress to);

/* ---- Spaces, gauges and grids ---------------------------------------------------------------- */

/* With neither `any_gap` nor a `top`, nothing can be allocated in the space. */
typedef struct {
    const char *label; /* text; may be null */
    bool any_gap;
    const MtGauge *top; /* the cells from this pointer on are free, while it is in the space */
} MtRole;

/* These two only from `divide`. Spaces are numbered from 0, and must come in order of address. */
uint32_t mt_add_space(MtRun *run, MtRange cells, const MtRole *role);
void mt_add_grid(MtRun *run, const MtGrid *grid, uint32_t space, uint32_t width);
MtRange mt_space(MtRun *run, uint32_t space);
void mt_set_role(MtRun *run, uint32_t space, const MtRole *role);
/* The first address above the starting heap. */
MtAddress mt_end_of_starting_heap(MtRun *run);

/* A gauge is hidden until it is set. */
MtReading mt_read_gauge(MtRun *run, const MtGauge *gauge);
void mt_set_gauge(MtRun *run, const MtGauge *gauge, uint32_t value); /* a pointer stays in its space */
void mt_point(MtRun *run, const MtGauge *gauge, uint32_t space, MtAddress address);
void mt_hide_gauge(MtRun *run, const MtGauge *gauge);

/* A flag costs nothing until it is first set. */
bool mt_has_flag(MtRun *run, const MtGrid *grid, uint32_t index);
void mt_set_flag(MtRun *run, const MtGrid *grid, uint32_t index, bool value);

/* ---- Lists. A member is an object or a slot, and 0 is none. ---------------------------------- */

/* The one of the descriptor's that is in use, or null. */
const MtList *mt_worklist(MtRun *run);
uint32_t mt_first_in(MtRun *run, const MtList *list);
uint32_t mt_take_first(MtRun *run, const MtList *list);
void mt_append(MtRun *run, const MtList *list, uint32_t member);

/* The rest are not for queues. A member is added only while it is in no list with the same links. */
void mt_prepend(MtRun *run, const MtList *list, uint32_t member);
/* Keeps a list of slots in order of their objects' addresses, which must not change, and then of field. */
void mt_insert_by_address(MtRun *run, const MtList *list, MtSlot slot);
void mt_unlink(MtRun *run, const MtList *list, uint32_t member);
uint32_t mt_next_in(MtRun *run, const MtList *list, uint32_t member);
/* Whether it is in this list, or in one with the same links. */
bool mt_is_linked(MtRun *run, const MtList *list, uint32_t member);
/* These are for two lists with the same links. */
void mt_relink(MtRun *run, const MtList *from, const MtList *to, uint32_t member);
void mt_swap_lists(MtRun *run, const MtList *one, const MtList *other);

#ifdef __cplusplus
}
#endif

#endif
