#include "parser.h"

#define TURN_LIMIT TR("core", "The program passes the limit of {number} loop turns.")

static uint64_t repeats_here(const Parser *parser)
{
    return parser->repeats[parser->depth];
}

static void count_executions(Parser *parser)
{
    parser->executed += repeats_here(parser);
    if (parser->executed > MAX_TURNS)
        mt_refuse_limit(parser, mt_line_so_far(parser),
                        TR("core", "The program passes the limit of {number} executed statements."),
                        MAX_TURNS);
}

static void append(Parser *parser, Statement statement)
{
    statement.source = mt_line_so_far(parser);
    statement.line = parser->line;
    statement.depth = parser->depth;
    PUSH(parser->program->pool, parser->program->statements, statement);
}

static void append_action(Parser *parser, Statement statement)
{
    MtProgramInfo *info = &parser->program->info;
    count_executions(parser);
    info->turns += (uint32_t)repeats_here(parser);
    if (repeats_here(parser) > 0 && statement.kind != STATEMENT_NOTE) {
        parser->does_something = true;
        info->mutates |= statement.kind == STATEMENT_STORE || statement.kind == STATEMENT_NEW ||
                         statement.kind == STATEMENT_FREE;
    }
    append(parser, statement);
}

/* In `new size 3` the word is the attribute. In `new size` and `new size size 3` it is a name. */
static bool at_size_attribute(const Parser *parser)
{
    if (!mt_at_keyword(parser, "size"))
        return false;
    const Token second = mt_second_token(parser);
    return second.kind != TOKEN_END && second.kind != TOKEN_ARROW &&
           !mt_is_keyword(substring(parser->program->text, second.span), "size");
}

static uint32_t parse_allocation(Parser *parser)
{
    Shape shape = {.name_at = parser->token.span.start, .named_before = parser->named_allocations};
    if (parser->token.kind == TOKEN_WORD && !at_size_attribute(parser)) {
        if (parser->depth > 0)
            mt_expected(parser, TR("core", "A “new” inside “repeat” makes many objects, so it takes no name. "
                                           "Remove “{name}”."));
        shape.name = mt_take_name(parser);
        parser->named_allocations++;
    }
    if (mt_take_keyword(parser, "size"))
        shape.size = mt_take_size(parser);
    mt_take_fields(parser, &shape);
    const uint32_t index = mt_add_shape(parser, shape, repeats_here(parser));
    parser->allocated_cells += repeats_here(parser) * (shape.size ? shape.size : 1 + shape.field_count);
    return index;
}

void mt_parse_assignment(Parser *parser)
{
    Statement statement = {.kind = STATEMENT_STORE, .place = mt_take_value(parser)};
    if (!statement.place.name)
        mt_refuse(parser, mt_line_so_far(parser), TR("core", "Nothing can be stored in “null”."));
    if (!mt_take_if(parser, TOKEN_EQUALS))
        mt_expected(parser, TR("core", "“=” and a value are expected here."));
    if (mt_take_keyword(parser, "new")) {
        statement.kind = STATEMENT_NEW;
        statement.operand = parse_allocation(parser);
    } else {
        statement.value = mt_take_value(parser);
    }
    append_action(parser, statement);
}

static void parse_collect(Parser *parser)
{
    Statement statement = {.kind = STATEMENT_COLLECT, .operand = 1};
    if (mt_take_keyword(parser, "full")) {
        statement.kind = STATEMENT_COLLECT_FULL;
    } else if (mt_take_keyword(parser, "start")) {
        statement.kind = STATEMENT_COLLECT_START;
    } else if (mt_take_keyword(parser, "step")) {
        statement.kind = STATEMENT_COLLECT_STEP;
        if (parser->token.kind != TOKEN_END)
            statement.operand = mt_take_number(parser, UINT32_MAX, NUMBER_LIMIT);
    } else if (!mt_take_keyword(parser, "finish") && parser->token.kind != TOKEN_END) {
        mt_expected(parser, TR("core", "“{name}” is not expected here. “collect” stands alone, or takes "
                                       "“full”, “start”, “step” or “finish”."));
    }
    append_action(parser, statement);
}

static void parse_free(Parser *parser)
{
    const Statement statement = {.kind = STATEMENT_FREE, .value = mt_take_value(parser)};
    append_action(parser, statement);
}

static void parse_note(Parser *parser)
{
    const Statement statement = {.kind = STATEMENT_NOTE, .note = mt_take_free_text(parser)};
    append_action(parser, statement);
}

static void parse_repeat(Parser *parser)
{
    const Statement statement = {.kind = STATEMENT_REPEAT,
                                 .operand = mt_take_number(parser, MAX_TURNS, TURN_LIMIT)};
    if (parser->depth == MAX_NESTING)
        mt_refuse_limit(parser, mt_line_so_far(parser),
                        TR("core", "This loop passes the limit of {number} nested loops."), MAX_NESTING);
    const uint64_t turns = repeats_here(parser) * statement.operand;
    parser->loop_turns += turns;
    if (parser->loop_turns > MAX_TURNS)
        mt_refuse_limit(parser, mt_line_so_far(parser), TURN_LIMIT, MAX_TURNS);
    if (statement.operand == 0)
        count_executions(parser); /* it makes no turn, yet takes time to pass */
    parser->open_loops[parser->depth] = parser->program->statements.count;
    append(parser, statement);
    parser->repeats[++parser->depth] = turns;
}

static void parse_end(Parser *parser)
{
    MtProgram *program = parser->program;
    if (parser->depth == 0)
        mt_refuse(parser, mt_line_so_far(parser), TR("core", "This “end” has no “repeat” above it."));
    const Statement statement = {.kind = STATEMENT_END, .partner = parser->open_loops[--parser->depth]};
    program->statements.items[statement.partner].partner = program->statements.count;
    append(parser, statement);
}

void mt_parse_statement(Parser *parser, Keyword keyword)
{
    static void (*const parse[NO_KEYWORD])(Parser * parser) = {
        [KEYWORD_COLLECT] = parse_collect, [KEYWORD_FREE] = parse_free, [KEYWORD_NOTE] = parse_note,
        [KEYWORD_REPEAT] = parse_repeat,   [KEYWORD_END] = parse_end,
    };
    mt_take(parser);
    parse[keyword](parser);
}

void mt_close_program(Parser *parser)
{
    MtProgram *program = parser->program;
    if (parser->depth > 0)
        mt_refuse(parser, program->statements.items[parser->open_loops[parser->depth - 1]].source,
                  TR("core", "This “repeat” is never closed. Add “end” after its last statement."));
    program->info.has_program = program->statements.count > 0;
    if (!parser->does_something) {
        const Statement collect = {.kind = STATEMENT_COLLECT};
        PUSH(program->pool, program->statements, collect);
        program->info.turns++;
    }
    program->info.statements = program->statements.count;
}
