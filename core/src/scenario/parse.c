#include "parser.h"

#include <string.h>

/* `note . . . and so on` is a remark, unless something is called note. */
static bool at_assignment(const Parser *parser, Keyword keyword)
{
    const MtProgram *program = parser->program;
    if (!mt_starts_assignment(mt_second_token(parser).kind))
        return false;
    if (!mt_keywords[keyword].takes_text)
        return true;
    const Name name = mt_find_name(program, substring(program->text, parser->token.span));
    return program->names.items[name].meaning != UNDEFINED;
}

MT_NORETURN static void refuse_unknown_line(const Parser *parser)
{
    if (parser->token.kind == TOKEN_STRAY || parser->token.kind == TOKEN_HYPHEN)
        mt_expected(parser, TR("core", "A line cannot start with “{name}”. A comment starts with # or //."));
    Nearest nearest = {.word = substring(parser->program->text, parser->token.span)};
    for (size_t i = 0; i < NO_KEYWORD; i++)
        mt_consider(&nearest, mt_string(mt_keywords[i].word));
    mt_copy_name(parser->job->problem->hint, nearest.found);
    if (nearest.found.bytes)
        mt_expected(parser, TR("core", "A line cannot start with “{name}”. Did you mean “{hint}”?"));
    mt_expected(parser,
                TR("core", "A line cannot start with “{name}”. Write a declaration such as “object A -> B” "
                           "or “root x -> A”, or a statement such as “x = null” or “collect”."));
}

static void parse_line(Parser *parser)
{
    const Keyword keyword = mt_keyword_of(substring(parser->program->text, parser->token.span));
    if (parser->token.kind == TOKEN_WORD && at_assignment(parser, keyword))
        mt_parse_assignment(parser);
    else if (keyword < FIRST_STATEMENT_KEYWORD)
        mt_parse_declaration(parser, keyword);
    else if (keyword != NO_KEYWORD)
        mt_parse_statement(parser, keyword);
    else
        refuse_unknown_line(parser);
    if (mt_is_keyword(substring(parser->program->text, parser->token.span), ";"))
        mt_expected(parser, TR("core", "Each statement takes a line of its own. Start a new line here."));
    if (parser->token.kind != TOKEN_END)
        mt_expected(parser, TR("core", "“{name}” is not expected here: the line should have ended. A comment "
                                       "starts with #."));
}

static void parse_lines(Parser *parser)
{
    const MtString text = parser->program->text;
    for (uint32_t offset = 0; offset < text.length;
         offset = mt_next_line(text, span_end(parser->token.span))) {
        if (++parser->line % 16384 == 0)
            mt_job_report(parser->job, 0.5 * offset / (double)text.length);
        parser->token = mt_token_at(text, offset);
        parser->line_start = parser->taken_to = parser->token.span.start;
        if (parser->token.kind != TOKEN_END)
            parse_line(parser);
    }
    mt_close_program(parser);
}

typedef struct {
    Catalogue collectors;
    MtString text;
    MtProgram *program;
} Parsing;

static MtProgram *empty_program(Job *job, Catalogue collectors, MtString text)
{
    MtProgram *program = mt_alloc_zeroed(&job->result, 1, sizeof *program);
    program->pool = &job->result;
    char *copy = mt_alloc(&job->result, text.length, 1);
    if (text.length > 0)
        memcpy(copy, text.bytes, text.length);
    program->text.bytes = copy;
    program->text.length = text.length;
    program->collectors = collectors;
    program->info.settings.collector = collectors[0];
    const NameEntry none = {.meaning = UNDEFINED};
    PUSH(&job->result, program->names, none);
    return program;
}

static void parse(Job *job, void *context)
{
    Parsing *parsing = context;
    if (parsing->text.length > MT_MAX_FILE_BYTES)
        mt_reject(job, TR("core", "The scenario passes the limit of 64 MiB for a file."), 0);
    Parser parser = {
        .job = job, .program = empty_program(job, parsing->collectors, parsing->text), .repeats = {1}};
    parse_lines(&parser);
    mt_link_names(&parser);
    mt_build_starting_heap(&parser);
    mt_rehearse(&parser);
    parser.program->pool = mt_job_keep(job);
    parsing->program = parser.program;
}

MtStatus mt_parse_among(Catalogue collectors, MtString text, const MtAllocator *allocator,
                        const MtProgress *progress, MtProgram **program, MtProblem *problem)
{
    Parsing parsing = {collectors, text, NULL};
    Job job;
    mt_job_init(&job, allocator, progress, problem);
    mt_job_run(&job, parse, &parsing);
    *program = parsing.program;
    return job.status;
}
