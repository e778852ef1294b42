/* Taking tokens, and refusing the wrong ones. */
#include "parser.h"

void mt_refuse(const Parser *parser, Span at, const char *text)
{
    MtProblem *problem = parser->job->problem;
    problem->text = text;
    if (!problem->name[0])
        mt_copy_name(problem->name, substring(parser->program->text, at));
    mt_reject_at(parser->job, parser->program->text, at);
}

void mt_refuse_limit(const Parser *parser, Span at, const char *text, uint64_t limit)
{
    parser->job->problem->number = limit;
    mt_refuse(parser, at, text);
}

void mt_expected(const Parser *parser, const char *text)
{
    Span at = parser->token.span;
    if (parser->token.kind == TOKEN_END)
        at = span_between(parser->taken_to, parser->taken_to);
    /* A wrong encoding is the cause of whatever else is wrong on the line, so it comes first. */
    for (Token token = parser->token; token.kind != TOKEN_END;
         token = mt_token_at(parser->program->text, span_end(token.span))) {
        if (token.kind == TOKEN_UNREADABLE)
            mt_refuse(parser, token.span,
                      TR("core", "This character cannot be read. Save the file as UTF-8."));
    }
    const uint64_t first_byte = at.length > 0 ? (unsigned char)parser->program->text.bytes[at.start] : ' ';
    if (first_byte < ' ')
        mt_refuse_limit(parser, at,
                        TR("core", "There is an invisible control character here (code {number}). Delete "
                                   "it."),
                        first_byte);
    mt_refuse_if_misspelt(parser, at.start);
    if (parser->token.kind == TOKEN_OTHER_ARROW)
        text = TR("core", "“{name}” is not an arrow of this language. Write “->”.");
    mt_refuse(parser, at, text);
}

Span mt_take(Parser *parser)
{
    const Span taken = parser->token.span;
    parser->taken_to = span_end(taken);
    parser->token = mt_token_at(parser->program->text, parser->taken_to);
    if (parser->token.kind == TOKEN_UNREADABLE)
        mt_expected(parser, NULL);
    return taken;
}

bool mt_take_if(Parser *parser, TokenKind kind)
{
    if (parser->token.kind != kind)
        return false;
    mt_take(parser);
    return true;
}

static MtString next_text(const Parser *parser)
{
    return substring(parser->program->text, parser->token.span);
}

bool mt_at_keyword(const Parser *parser, const char *keyword)
{
    return mt_is_keyword(next_text(parser), keyword);
}

bool mt_take_keyword(Parser *parser, const char *keyword)
{
    return mt_at_keyword(parser, keyword) && mt_take_if(parser, TOKEN_WORD);
}

Token mt_second_token(const Parser *parser)
{
    return mt_token_at(parser->program->text, span_end(parser->token.span));
}

Name mt_take_name(Parser *parser)
{
    if (parser->token.kind != TOKEN_WORD)
        mt_expected(parser, TR("core", "A name is expected here. Names are made of letters, digits and _."));
    if (mt_at_keyword(parser, "null") || mt_at_keyword(parser, "new"))
        mt_expected(parser, TR("core", "“{name}” is a reserved word, so it cannot be a name."));
    if (parser->token.span.length > MT_MAX_NAME_CHARACTERS &&
        mt_count_characters(next_text(parser)) > MT_MAX_NAME_CHARACTERS)
        mt_refuse_limit(parser, parser->token.span,
                        TR("core", "This name passes the limit of {number} characters."),
                        MT_MAX_NAME_CHARACTERS);
    return mt_intern(parser->program, mt_take(parser));
}

uint32_t mt_take_number(Parser *parser, uint64_t limit, const char *past_limit)
{
    uint64_t number;
    if (!mt_read_number(next_text(parser), &number))
        mt_expected(parser, TR("core", "A whole number is expected here, in digits only."));
    if (number > limit)
        mt_refuse_limit(parser, parser->token.span, past_limit, limit);
    mt_take(parser);
    return (uint32_t)number;
}

Span mt_take_id(Parser *parser)
{
    if (parser->token.kind == TOKEN_END)
        mt_expected(parser, TR("core", "This line is incomplete: a word is missing here."));
    const uint32_t start = mt_take(parser).start;
    while (parser->token.kind != TOKEN_END && parser->token.span.start == parser->taken_to)
        mt_take(parser);
    return span_between(start, parser->taken_to);
}

Span mt_take_free_text(Parser *parser)
{
    parser->token = mt_free_text_at(parser->program->text, parser->taken_to);
    if (parser->token.kind == TOKEN_UNREADABLE)
        mt_expected(parser, NULL);
    return mt_take(parser);
}

Span mt_line_so_far(const Parser *parser)
{
    return span_between(parser->line_start, parser->taken_to);
}
