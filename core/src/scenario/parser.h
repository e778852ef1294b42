/* What the stages of mt_parse share: read the lines, link the names, then rehearse the program. */
#ifndef MIETTES_PARSER_H
#define MIETTES_PARSER_H

#include "keywords.h"
#include "program.h"

typedef struct {
    Job *job;
    MtProgram *program;
    Token token;       /* the next one, not yet taken */
    uint32_t taken_to; /* the end of the one before */
    uint32_t line;
    uint32_t line_start; /* its first token */

    uint32_t depth;
    uint32_t open_loops[MAX_NESTING];
    uint64_t repeats[MAX_NESTING + 1]; /* how often a statement at each depth runs */

    /* Totals so far, so that a scenario past a limit is refused without running it. */
    uint64_t executed, loop_turns, slots, allocated_cells;
    uint32_t named_allocations;
    bool does_something;
} Parser;

/* ---- tokens.c */

/* The problem's {name} is the text at `at`, unless it has been set. */
MT_NORETURN void mt_refuse(const Parser *parser, Span at, const char *text);
MT_NORETURN void mt_refuse_limit(const Parser *parser, Span at, const char *text, uint64_t limit);
/* Refuses the next token. */
MT_NORETURN void mt_expected(const Parser *parser, const char *text);
Span mt_take(Parser *parser);
bool mt_take_if(Parser *parser, TokenKind kind);
bool mt_at_keyword(const Parser *parser, const char *keyword);
bool mt_take_keyword(Parser *parser, const char *keyword);
Token mt_second_token(const Parser *parser);
Name mt_take_name(Parser *parser);
uint32_t mt_take_number(Parser *parser, uint64_t limit, const char *past_limit);
/* Words joined by hyphens, such as mark-sweep. */
Span mt_take_id(Parser *parser);
Span mt_take_free_text(Parser *parser);
/* The line so far, without its indentation. */
Span mt_line_so_far(const Parser *parser);

static inline Span span_of_name(const MtProgram *program, Name name, uint32_t at)
{
    const Span span = {at, program->names.items[name].spelling.length};
    return span;
}

/* ---- respell.c */

/* Refuses the line that holds `offset` with its right spelling, if it has a usual mistake. */
void mt_refuse_if_misspelt(const Parser *parser, uint32_t offset);

/* ---- values.c */

void mt_define(Parser *parser, Name name, uint32_t at, Meaning meaning, uint32_t index);
Value mt_take_value(Parser *parser);
uint32_t mt_take_size(Parser *parser);
/* Takes an arrow and its fields, if they come next. */
void mt_take_fields(Parser *parser, Shape *shape);
/* Records a shape that makes `count` objects. Returns its index. */
uint32_t mt_add_shape(Parser *parser, Shape shape, uint64_t count);

#define NUMBER_LIMIT TR("core", "This number passes the limit of {number}.")
#define OBJECT_LIMIT TR("core", "The scenario passes the limit of {number} objects.")
#define REPEATED_NAME                                                                                        \
    TR("core", "The name “{name}” is already taken. Each root and each object needs its own.")

/* ---- declarations.c and statements.c */

void mt_parse_declaration(Parser *parser, Keyword keyword);
void mt_parse_statement(Parser *parser, Keyword keyword);
void mt_parse_assignment(Parser *parser);
void mt_close_program(Parser *parser);

/* ---- link.c, starting_heap.c and rehearse.c */

void mt_link_names(Parser *parser);
void mt_build_starting_heap(Parser *parser);
/* Enters the next object in the program's tables. */
void mt_describe_object(MtProgram *program, MtObject object, uint32_t shape, uint32_t fields);
void mt_rehearse(Parser *parser);

#endif
