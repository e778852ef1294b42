/* Ramasse-miettes: garbage collectors on a simulated heap, recorded step by step.
 *
 *     text --mt_parse--> program --mt_run--> timeline --mt_cursor_new--> any step
 *
 * Programs and timelines never change once made, so threads may share them. A cursor belongs to one
 * thread at a time. Each of these borrows the one that it was made from, which must outlive it.
 *
 * The core prints nothing and formats no sentence. A field marked "text" is an English source string
 * to translate in the context "core"; its {placeholders} are described beside it.
 *
 * An `allocator`, a `progress` and a `problem` may be null, and so may whatever is freed. No other pointer
 * may, unless that is stated. An object, a slot, a statement or an index must be one that the program or the
 * timeline has, and a list or a grid one of that timeline's. Steps and turns past the end mean the last.
 *
 * A function that takes `items` and `capacity` writes at most `capacity` items and returns how many
 * there are in all. `items` may be null if `capacity` is 0.
 *
 * miettes_collector.h is for writing a collector, and miettes_layout.h for pictures and gestures.
 */
#ifndef MIETTES_H
#define MIETTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Failure, memory and progress ------------------------------------------------------------ */

typedef enum {
    MT_OK,
    MT_REJECTED, /* wrong input, or input past a limit: see the MtProblem */
    MT_NO_MEMORY,
    MT_CANCELLED
} MtStatus;

/* `resize` behaves as realloc, and frees at size 0. A null allocator is the C library's. */
typedef struct {
    void *(*resize)(void *context, void *block, size_t size);
    void *context;
} MtAllocator;

/* Called now and then with the fraction done. Returning false cancels. May be null. */
typedef struct {
    bool (*report)(void *context, double fraction);
    void *context;
} MtProgress;

enum {
    MT_MAX_FILE_BYTES = 64 * 1024 * 1024,
    MT_MAX_NAME_CHARACTERS = 64,
    MT_NAME_BYTES = 4 * MT_MAX_NAME_CHARACTERS + 1
};

typedef struct {
    const char *text; /* with {name}, {hint} and {number} */
    uint32_t line;    /* from 1; 0 when the problem has no position */
    uint32_t column;  /* in characters, from 1 */
    uint32_t length;  /* in characters */
    char name[MT_NAME_BYTES];
    char hint[MT_NAME_BYTES];
    uint64_t number;
} MtProblem;

/* ---- Collectors and their options ------------------------------------------------------------ */

#define MT_BIT(n) (1U << (n))

typedef struct {
    const char *id;
    const char *label; /* text */
} MtName;

/* Options with one ID are one option, so they must have the same choices. */
typedef struct {
    MtName name;
    const MtName *choices; /* null when the option is a number */
    uint32_t choice_count;
    uint32_t usual; /* its value when none is chosen */
} MtOption;

/* Holds when the option has one of these choices, a bit for each. All zeros always holds. */
typedef struct {
    const MtOption *option;
    uint32_t choices;
} MtWhen;

typedef enum {
    MT_ABSENT, /* not allocated yet */
    MT_UNMARKED,
    MT_QUEUED,
    MT_MARKED,
    MT_KEPT,
    MT_RETAINED,
    MT_FREED,
    MT_CANDIDATE,
    MT_ON_TRIAL,
    MT_CONDEMNED,
    MT_STATES
} MtState;

typedef enum { MT_USUAL_SHADE, MT_WHITE, MT_GREY, MT_BLACK } MtShade;

/* A state in one collector's own terms. All zeros keeps the usual ones. */
typedef struct {
    const char *label; /* text */
    MtShade shade;
} MtStateStyle;

typedef struct {
    MtName name;
    const MtOption *const *options; /* beside the heap's size; ends in null, or is null */
    uint32_t states;                /* a bit per MtState that its objects go through */
    MtStateStyle styles[MT_STATES];
    /* Texts for its help page. */
    const char *idea, *cost, *strengths, *weaknesses;
} MtCollector;

/* The collectors that a scenario can name. An index past the end gives null. */
size_t mt_collector_count(void);
const MtCollector *mt_collector(size_t index);
extern const MtOption mt_heap_option; /* every collector takes it */
bool mt_takes_option(const MtCollector *collector, const MtOption *option);
/* The ID is the same under every collector. The label is in this collector's own terms. */
MtName mt_state_name(const MtCollector *collector, MtState state);

typedef struct {
    const MtOption *option;
    uint32_t value; /* a number, or the index of a choice */
} MtChoice;

enum { MT_MAX_CHOICES = 32 };

/* What a scenario chooses, or what overrides it. All zeros chooses nothing. */
typedef struct {
    const MtCollector *collector;
    /* Holds the collector to its promises. One that mt_collector does not give is always checked. */
    bool checked;
    MtChoice choices[MT_MAX_CHOICES + 1]; /* up to the first with a null option */
} MtSettings;

MtStatus mt_choose_collector(MtSettings *settings, const char *id, MtProblem *problem);
/* `id` is an option of the settings' collector, or of one that a scenario can name. */
MtStatus mt_choose_option(MtSettings *settings, const char *id, const char *value, MtProblem *problem);
/* The value must be one that the option can have. Nothing is added past MT_MAX_CHOICES. */
void mt_set_option(MtSettings *settings, const MtOption *option, uint32_t value);
void mt_unset_option(MtSettings *settings, const MtOption *option);
bool mt_is_chosen(const MtSettings *settings, const MtOption *option);
uint32_t mt_option_value(const MtSettings *settings, const MtOption *option);

/* ---- What a collector shows. Each ID is its key in the JSON. -------------------------------- */

typedef enum {
    MT_BADGE_NUMBER,
    MT_BADGE_PROVISIONAL, /* a number that only stands for a while */
    MT_BADGE_FLAG         /* 0 or 1 */
} MtBadge;

/* A number in each object: a column, a badge and a legend entry. It starts at 0. */
typedef struct {
    MtName name;
    const char *heading; /* text, short enough for a column */
    MtBadge badge;
    uint32_t states;      /* a bit for each state in which it is shown; 0 for any */
    const char *summary;  /* text: what to call its values at the end of a run; null leaves them out */
    const char *question; /* text, with {object}: asks what it is about to become */
} MtAttribute;

/* A number of the whole run: a pointer under a bar, or else a figure. */
typedef struct {
    MtName name;
    bool is_pointer;
} MtGauge;

/* A flag for each stretch of a space: a strip under its bar. */
typedef struct {
    const char *label; /* text */
    MtName flag;
} MtGrid;

/* Objects or slots in an order: a row of chips. */
typedef struct MtList {
    MtName name;
    MtWhen when;
    bool holds_slots;
    bool is_worklist;       /* what a trace has yet to visit */
    bool is_queue;          /* only appended to and taken from the front, which costs less */
    bool linked;            /* the algorithm itself threads it through the objects */
    bool holds_free_blocks; /* its members are freed objects, whose cells can be used again */
    /* A list declared before it, of which no member is ever in both, and so whose links it can use. */
    const struct MtList *shares_links_with;
    const char *arrow; /* text: if not null, the references in it are drawn apart, under this name */
} MtList;

/* ---- Programs: checked scenarios ------------------------------------------------------------- */

/* Objects are numbered from 1 in order of creation, alike under every collector. */
typedef uint32_t MtObject;
enum { MT_NULL = 0 };

/* The number of a cell. */
typedef uint32_t MtAddress;
#define MT_NOWHERE UINT32_MAX

/* A slot holds one reference. Slots are numbered from 1: the roots, then each object's fields. */
typedef uint32_t MtSlot;

/* UTF-8 that belongs to the program. It is not null-terminated. */
typedef struct {
    const char *bytes;
    size_t length;
} MtString;

typedef struct MtProgram MtProgram;

typedef struct {
    MtString title;
    MtSettings settings;     /* its collector is never null */
    uint32_t roots;          /* the slots 1 to `roots` */
    uint32_t declared;       /* the objects of the starting heap */
    uint32_t declared_cells; /* the first address above them all */
    uint32_t objects;        /* those, and all that the program allocates */
    uint32_t statements;     /* as written; a closing `collect` that was not written counts too */
    uint32_t turns;          /* statements as executed */
    bool mutates;            /* it stores, allocates or frees */
    bool has_program;        /* a statement is written */
    bool has_old_objects;
    bool has_null;   /* some root or field is null at some point */
    bool has_layout; /* it chooses a size, an address or the size of the heap */
} MtProgramInfo;

typedef struct {
    MtString source;
    MtString note; /* the remark of a `note`; otherwise its bytes are null */
    uint32_t line; /* 0 for the `collect` that was not written */
    uint32_t depth;
} MtStatementInfo;

/* `text` is UTF-8 in normalisation form C, and is copied. */
MtStatus mt_parse(const char *text, size_t length, const MtAllocator *allocator, const MtProgress *progress,
                  MtProgram **program, MtProblem *problem);
void mt_program_free(MtProgram *program);

const MtProgramInfo *mt_program_info(const MtProgram *program);
MtStatementInfo mt_program_statement(const MtProgram *program, uint32_t index);
/* Writes a null-terminated name and returns its length. */
size_t mt_object_name(const MtProgram *program, MtObject object, char name[MT_NAME_BYTES]);
MtObject mt_find_object(const MtProgram *program, const char *name);
/* An object's fields are consecutive slots. The roots are the fields of MT_NULL. */
MtSlot mt_first_slot(const MtProgram *program, MtObject holder);
uint32_t mt_slot_count(const MtProgram *program, MtObject holder);
MtObject mt_slot_holder(const MtProgram *program, MtSlot slot);
/* The name of a root or the label of a field; empty for a field without one. */
MtString mt_slot_label(const MtProgram *program, MtSlot slot);

/* ---- Timelines: recorded runs ---------------------------------------------------------------- */

typedef enum {
    MT_COMPLETED,
    MT_OUT_OF_MEMORY,
    MT_USE_AFTER_FREE,
    MT_DOUBLE_FREE,
    MT_COLLECTOR_FAULT
} MtOutcome;

typedef enum {
    MT_PHASE_START,
    MT_PHASE_PROGRAM,
    MT_PHASE_COUNT,
    MT_PHASE_ROOTS,
    MT_PHASE_MARK,
    MT_PHASE_SWEEP,
    MT_PHASE_PROMOTE,
    MT_PHASE_FORWARD,
    MT_PHASE_UPDATE,
    MT_PHASE_SLIDE,
    MT_PHASE_COPY,
    MT_PHASE_SUBTRACT,
    MT_PHASE_RESTORE,
    MT_PHASE_RECLAIM,
    MT_PHASE_DONE,
    MT_PHASES
} MtPhase;

typedef struct {
    uint32_t start, size;
} MtRange;

typedef struct MtTimeline MtTimeline;

typedef struct {
    const MtGrid *grid;
    uint32_t space, width; /* the cells under each flag */
} MtGridInfo;

/* How a collector moves objects. */
enum {
    MT_COPIES = 1 << 0, /* the old copy stays, with the forwarding address */
    MT_SLIDES = 1 << 1  /* the forwarding address is planned before the move */
};

typedef struct {
    const char *kind; /* its ID; null if there is none */
    uint32_t cause;   /* the step that led to it. The last step explains it. */
} MtFault;

typedef struct {
    const MtProgram *program;
    MtSettings settings; /* with only the options that the collector takes */
    uint32_t heap_cells;
    MtOutcome outcome;
    MtFault fault;
    uint32_t last_step;
    uint32_t turns;        /* the statements that were started */
    uint32_t longest_turn; /* the one with the most work */

    const MtRange *spaces; /* in order of address; at least one */
    const MtAttribute *const *attributes;
    const MtGauge *const *gauges;
    const MtList *const *lists;
    const MtGridInfo *grids;
    uint32_t space_count, attribute_count, gauge_count, list_count, grid_count;

    const MtList *worklist; /* among the lists; null if the collector does not trace */
    uint32_t moves;         /* if not 0, fields hold addresses of their own: see mt_stored_address */
    bool keeps_generations;
    bool may_dangle;    /* a reachable object can be freed in this run */
    bool skips_garbage; /* a collection took part of the heap for alive, or the run ended early */
} MtTimelineInfo;

typedef struct {
    const char *text;
    uint32_t depth;
    const char *cue; /* it is the current line on steps with this cue; may be null */
} MtCodeLine;

/* `overrides` may be null. A collector in them must be the `about` of an MtDescriptor. An outcome other than
 * MT_COMPLETED is still MT_OK. */
MtStatus mt_run(const MtProgram *program, const MtSettings *overrides, const MtAllocator *allocator,
                const MtProgress *progress, MtTimeline **timeline, MtProblem *problem);
void mt_timeline_free(MtTimeline *timeline);

const MtTimelineInfo *mt_timeline_info(const MtTimeline *timeline);
size_t mt_pseudocode(const MtTimeline *timeline, MtCodeLine *items, size_t capacity);
MtName mt_outcome_name(MtOutcome outcome);
MtName mt_phase_name(MtPhase phase);
MtPhase mt_phase_at(const MtTimeline *timeline, uint32_t step);
/* The first step of the next phase; or, backwards, of this one, or else of the one before. */
uint32_t mt_phase_boundary(const MtTimeline *timeline, uint32_t step, bool forwards);

/* The objects so far at each of the steps `first` to `last`, added up; or only those of MT_PRESENT. */
uint64_t mt_count_rows(const MtTimeline *timeline, uint32_t first, uint32_t last, bool present_only);

/* A turn is one execution of a statement, from 1. Turn 0 is whatever precedes the program. Turns mean
 * the same under every collector; one that a run never reached begins and ends at its last step. */
uint32_t mt_turn_at(const MtTimeline *timeline, uint32_t step);
uint32_t mt_turn_first_step(const MtTimeline *timeline, uint32_t turn);
uint32_t mt_turn_last_step(const MtTimeline *timeline, uint32_t turn);

/* Two runs of one program on one axis: in each turn, the quicker waits for the slower. */
uint32_t mt_aligned_start(const MtTimeline *const pair[2], uint32_t turn); /* past the end: the length */
void mt_aligned_steps(const MtTimeline *const pair[2], uint32_t position, uint32_t steps[2]);

/* ---- Cursors: the heap at one step ----------------------------------------------------------- */

typedef struct MtCursor MtCursor;

typedef enum {
    MT_NO_ARGUMENT,
    MT_A_NUMBER, /* written as in a scenario */
    MT_A_TOTAL,  /* grouped as the language does */
    MT_AN_ADDRESS,
    MT_AN_OBJECT, /* only the first, as {other} */
    MT_A_PLACE    /* only the second, as {place} */
} MtArgument;

typedef struct {
    uint32_t index;
    const char *kind;
    MtPhase phase;
    const char *cue;
    /* The narration. {object} is `active`; {other}, {place}, {a} and {b} are the fields below; {list}
     * is the set MT_MENTIONED, {forwarded} the same with their forwarding addresses, and {tallied} the same
     * with mt_times_mentioned. {garbage}, {leaked} and {awaiting} are those sets, and {note} is the
     * statement's remark. */
    const char *text;
    int plural; /* picks the text's plural form, and stands for its %n; -1 when it has none */
    MtObject active, other;
    MtSlot place;
    uint32_t a, b;
    MtArgument a_is, b_is;
    int32_t statement; /* the one being executed; -1 before the first */
    uint32_t objects;  /* how many exist so far, freed ones too */
} MtStep;

typedef struct {
    MtState state;
    MtAddress address; /* of its newest copy */
    uint32_t size;
    bool old;
    uint32_t forwarding; /* MT_COPIES or MT_SLIDES while it has a forwarding address */
    MtAddress forward_from, forward_to;
} MtObjectInfo;

typedef enum {
    MT_LIVE,      /* not freed */
    MT_FREED_SET, /* in the order freed */
    MT_GARBAGE,   /* not freed, and no root reaches them */
    MT_DANGLING,  /* freed, and a root or a reachable object points at them */
    MT_VISITED,   /* in the order of the latest trace */
    MT_MENTIONED, /* by this step's narration, each once */
    MT_PRESENT,   /* not freed before this step */
    MT_LEAKED,    /* the garbage that this collector can never free */
    MT_AWAITING   /* the rest of it, which awaits a collection */
} MtSet;

/* A new cursor is at the last step. */
MtStatus mt_cursor_new(const MtTimeline *timeline, const MtAllocator *allocator, MtCursor **cursor);
void mt_cursor_free(MtCursor *cursor);
/* A step past the last is the last. */
void mt_seek(MtCursor *cursor, uint32_t step);

MtStep mt_step(MtCursor *cursor);
MtObjectInfo mt_object(const MtCursor *cursor, MtObject object);
/* Returns false if the object does not show that one of the timeline's attributes now. */
bool mt_attribute(const MtCursor *cursor, MtObject object, uint32_t index, uint32_t *value);
/* The object that the program means by a slot, and the address that the slot really holds, or MT_NOWHERE.
 * While objects move, that need not be the object's. */
MtObject mt_target(const MtCursor *cursor, MtSlot slot);
MtAddress mt_stored_address(const MtCursor *cursor, MtSlot slot);
size_t mt_set_items(MtCursor *cursor, MtSet set, MtObject *items, size_t capacity);
uint32_t mt_times_mentioned(const MtCursor *cursor, MtObject object);
size_t mt_list_items(const MtCursor *cursor, const MtList *list, uint32_t *items, size_t capacity);
/* Whether a list with an `arrow` holds it. */
bool mt_is_singled_out(const MtCursor *cursor, MtSlot slot);

enum { MT_MAX_LASTING_OBJECTS = 64 }; /* a program that makes more is crowded */

/* Whether a crowded picture leaves the object out: it was freed before the current statement. */
bool mt_has_vanished(const MtCursor *cursor, MtObject object);

/* These cost a trace of the heap, once for each change to the graph. */
bool mt_is_garbage(MtCursor *cursor, MtObject object);
bool mt_is_dangling(MtCursor *cursor, MtObject object);
/* A shortest path to a reachable object, as slots from the last to the root. Otherwise 0. */
size_t mt_path_to(MtCursor *cursor, MtObject object, MtSlot *items, size_t capacity);

/* ---- Memory ---------------------------------------------------------------------------------- */

typedef enum {
    MT_BLOCK_OBJECT,
    MT_BLOCK_FREE,      /* could be allocated now */
    MT_BLOCK_IDLE,      /* holds no object, but the allocator cannot use it now */
    MT_BLOCK_FORWARDING /* the old copy of an object */
} MtBlockKind;

typedef struct {
    MtBlockKind kind;
    MtRange cells;
    MtObject object;
} MtBlock;

typedef struct {
    const MtGauge *gauge;
    uint32_t value;
    uint32_t space; /* of a pointer, which can stand just past its end */
} MtReading;

/* The blocks that meet `range`, by address. If more than `capacity` do, `*count` is above it and the
 * items mean nothing. */
MtStatus mt_blocks(MtCursor *cursor, MtRange range, MtBlock *items, size_t capacity, size_t *count);
/* The gauges that are showing, after the place of a sweep if one is under way. */
size_t mt_readings(const MtCursor *cursor, MtReading *items, size_t capacity);
/* The numbers of the flags that are set, in order. */
size_t mt_grid_items(const MtCursor *cursor, const MtGrid *grid, uint32_t *items, size_t capacity);
/* A text for the role that a space has now, or null. */
const char *mt_space_label(const MtCursor *cursor, uint32_t space);

typedef struct {
    uint32_t cells[MT_STATES];
} MtBand;

enum { MT_MAX_BANDS = 4096 };

/* Tallies by state the cells of `count` bands as wide as `first`, for heaps too large to draw block by
 * block. Asking again after a short move costs only that move. The cursor owns the bands. Null for more
 * than MT_MAX_BANDS, or for bands of no width. */
const MtBand *mt_bands(MtCursor *cursor, MtRange first, uint32_t count);
MtObject mt_object_at(const MtCursor *cursor, uint32_t address);

/* ---- Costs ----------------------------------------------------------------------------------- */

typedef enum {
    MT_COST_COLLECTIONS,
    MT_COST_TRACED,
    MT_COST_SWEPT,
    MT_COST_MOVED,
    MT_COST_COUNT_UPDATES,
    MT_COST_BARRIER_HITS,
    MT_COST_WORK,
    MT_COST_LONGEST_PAUSE,
    MT_COST_PEAK_CELLS,
    MT_COST_FREE_CELLS,
    MT_COST_LARGEST_FREE_BLOCK,
    MT_COST_GARBAGE_CELLS,
    MT_COST_OVERHEAD_WORDS,
    MT_COST_LOCALITY,
    MT_COSTS
} MtCost;

typedef struct {
    uint32_t turn, step; /* the end of a statement */
    uint32_t used_cells, reachable_cells;
    uint32_t least_used, most_used; /* at the end of any turn since the sample before */
    double fragmentation;           /* 1 - largest free block / free cells */
    uint32_t pause, pause_turn;     /* the longest since the sample before */
} MtSample;

enum { MT_MAX_SAMPLES = 200, MT_HEAP_SIZES = 6 };

MtName mt_cost_name(MtCost cost);
const char *mt_cost_meaning(MtCost cost); /* text */
/* The costs of the whole run. Leaves the cursor at the last step. */
MtStatus mt_costs(MtCursor *cursor, double costs[MT_COSTS]);
/* The same for a run that nobody will step through, in little more memory than its heap. The limit
 * on a timeline still holds. */
MtStatus mt_measure(const MtProgram *program, const MtSettings *overrides, const MtAllocator *allocator,
                    const MtProgress *progress, MtOutcome *outcome, double costs[MT_COSTS],
                    MtProblem *problem);
/* The course of the run, at the same turns under every collector. Moves the cursor. */
MtStatus mt_samples(MtCursor *cursor, const MtProgress *progress, MtSample samples[MT_MAX_SAMPLES],
                    size_t *count);
/* Heap sizes worth comparing, from tight to roomy, for a run with these samples. */
void mt_heap_sizes(const MtProgram *program, const MtSample *samples, size_t count,
                   uint32_t sizes[MT_HEAP_SIZES]);

/* ---- Practice -------------------------------------------------------------------------------- */

typedef enum { MT_ANSWER_OBJECT, MT_ANSWER_FATE, MT_ANSWER_NUMBER } MtAnswerKind;

typedef struct {
    uint32_t step;    /* the step to predict; show the one before */
    uint32_t ordinal; /* a step can ask more than one question */
    const char *text; /* {object} is `subject`, and {a} its size */
    MtObject subject;
    MtAnswerKind kind;
    uint32_t answer;         /* an object, MT_KEPT or MT_FREED, or a number */
    uint32_t telling_states; /* a bit for each state that would give the answer away */
    /* Why, in the step's own placeholders, when its narration would also answer the next question. */
    const char *reason;
} MtQuestion;

/* Replaces a question with the next, or returns false. Start from all zeros. Moves the cursor. */
bool mt_next_question(MtCursor *cursor, MtQuestion *question);

typedef struct {
    const char *text;
    bool orders_visits; /* it settles which object is visited next */
} MtRule;

/* All that someone needs to predict this run, beside its scenario and its spaces. */
size_t mt_rules(const MtTimeline *timeline, MtRule *items, size_t capacity);

typedef enum { MT_FINAL_OUTCOME, MT_FINAL_SET, MT_FINAL_ADDRESSES, MT_FINAL_ATTRIBUTE } MtFinalKind;

/* A question on the heap at the last step. */
typedef struct {
    const char *text;
    MtFinalKind kind;
    MtSet set;
    const MtAttribute *attribute;
} MtFinalQuestion;

/* What a worksheet asks. That a question is there does not tell its answer. */
size_t mt_final_questions(const MtTimeline *timeline, const MtFinalQuestion **items, size_t capacity);

/* ---- Writing scenarios ----------------------------------------------------------------------- */

enum { MT_PRESET_MIN_OBJECTS = 8, MT_PRESET_MAX_OBJECTS = 32, MT_GENERATED_BYTES = 1024 };

typedef struct {
    bool random; /* otherwise the two cycles, which use neither count nor seed */
    uint32_t count, seed;
    bool has_root;
    uint32_t root;
} MtPreset;

/* A random preset's count must be within those bounds, and a root less than its number of objects. */
uint32_t mt_preset_objects(const MtPreset *preset);
/* These write a null-terminated scenario, the same in every release. */
void mt_write_preset(const MtPreset *preset, char text[MT_GENERATED_BYTES]);
void mt_write_exercise(uint32_t seed, char text[MT_GENERATED_BYTES]);

MtString mt_program_text(const MtProgram *program);

typedef enum { MT_SPAN_KEYWORD, MT_SPAN_NUMBER, MT_SPAN_SYMBOL, MT_SPAN_TEXT, MT_SPAN_COMMENT } MtSpanKind;

typedef struct {
    MtSpanKind kind;
    uint32_t start, length; /* in bytes */
} MtSpan;

/* What to colour in one line, right or wrong. */
size_t mt_highlight(const char *line, size_t length, MtSpan *items, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
