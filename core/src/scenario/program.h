/* A checked scenario. No statement branches, so the objects that a program makes, and their order,
 * are known before any collector runs. */
#ifndef MIETTES_PROGRAM_H
#define MIETTES_PROGRAM_H

#include "base/sort.h"
#include "miettes_layout.h"
#include "problem.h"
#include "settings.h"

/* An index in the program's names, of which 0 is "none". Labels are names too. */
typedef uint32_t Name;

typedef enum { UNDEFINED, NAMES_ROOT, NAMES_OBJECT } Meaning;

typedef struct {
    Span spelling;
    Meaning meaning;
    uint32_t index;    /* its slot, or its object */
    uint32_t position; /* 1 + an index in the positions; 0 without one */
    uint32_t labels;   /* 1 + the last shape that used it as a label */
} NameEntry;

/* `.label`, or `[index]` when there is no label. */
typedef struct {
    Name label;
    uint32_t index;
    Span source;
} Selector;

/* `null` has no name. */
typedef struct {
    Name name;
    uint32_t at; /* where the name is written */
    uint32_t first_selector, selector_count;
} Value;

typedef struct {
    Name label;
    Value value;
} Field;

/* What one `object`, `random` or `new` says about the objects that it makes. */
typedef struct {
    Name name;
    uint32_t name_at;
    Span source;
    uint32_t size; /* 0 for the default */
    uint32_t address;
    bool has_address, old, random;
    uint32_t first_field, field_count;
    uint32_t first_label, label_count;
    uint32_t named_before; /* allocations with a name that come before it */
} Shape;

typedef struct {
    Name name;
    uint32_t name_at;
    Value value;
    Span source;
} Root;

typedef struct {
    Value of;
    MtPoint point;
    Span source;
} Position;

typedef enum {
    STATEMENT_STORE,
    STATEMENT_NEW,
    STATEMENT_COLLECT,
    STATEMENT_COLLECT_FULL,
    STATEMENT_COLLECT_START,
    STATEMENT_COLLECT_STEP,
    STATEMENT_FREE,
    STATEMENT_NOTE,
    STATEMENT_REPEAT,
    STATEMENT_END
} StatementKind;

typedef struct {
    StatementKind kind;
    Value place, value;
    uint32_t operand; /* a shape, or a number of turns or steps */
    uint32_t partner; /* the other end of a loop */
    Span source, note;
    uint32_t line, depth;
} Statement;

struct MtProgram {
    Pool *pool;
    MtProgramInfo info;
    MtString text;

    VECTOR(NameEntry) names;
    Pair *name_table; /* open addressing: a hash and a name */
    uint32_t name_table_size;

    VECTOR(Shape) shapes;
    VECTOR(Field) fields;
    Pairs labels; /* for each shape, its labels in order, with their field */
    VECTOR(Selector) selectors;
    VECTOR(Root) roots;
    VECTOR(Position) positions;
    VECTOR(Statement) statements;

    Catalogue collectors;
    Span collector_at,
        chosen_at[MT_MAX_CHOICES + 1]; /* where its ID and the value of each choice are written */
    MtObject first_random;
    uint32_t random_count, random_seed;
    uint32_t slots;         /* the last slot */
    uint64_t default_cells; /* the heap when no option sets it */

    /* By object. */
    uint32_t *shape_of, *size;
    MtSlot *first_slot; /* with one more entry at the end */
    /* The starting heap. */
    uint32_t *address;
    bool *old;
    MtObject *target; /* by slot */
};

MtStatus mt_parse_among(Catalogue collectors, MtString text, const MtAllocator *allocator,
                        const MtProgress *progress, MtProgram **program, MtProblem *problem);

Name mt_intern(MtProgram *program, Span spelling);
Name mt_find_name(const MtProgram *program, MtString spelling);
/* The object that `random` declares under this name, if any. */
MtObject mt_random_object(const MtProgram *program, MtString spelling);

static inline MtString spelling_of(const MtProgram *program, Name name)
{
    return substring(program->text, program->names.items[name].spelling);
}

static inline const Shape *shape_of(const MtProgram *program, MtObject object)
{
    return &program->shapes.items[program->shape_of[object]];
}

/* The slot that a selector picks in an object; 0 if it has none such. */
MtSlot mt_select(const MtProgram *program, MtObject object, const Selector *selector);

/* A position in the execution. Start from all zeros. */
typedef struct {
    uint32_t next;
    uint32_t turns_left[MAX_NESTING];
} Counter;

/* The next statement that does something, going round the loops; null at the end. */
const Statement *mt_next_statement(const MtProgram *program, Counter *counter);

#define EACH_SLOT(slot, program, holder)                                                                     \
    MtSlot slot = (program)->first_slot[holder], slot##_end = (program)->first_slot[(holder) + 1];           \
    (slot) < slot##_end;                                                                                     \
    (slot)++

#endif
