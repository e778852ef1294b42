/* Reads a wrong line as someone used to C, Pascal or OCaml meant it, and offers its right spelling. */
#include "parser.h"

#include <string.h>

enum { MOST_TOKENS = 128 };

typedef struct {
    MtString text;
    Token tokens[MOST_TOKENS];
    uint32_t count;
    Span first_mistake;
} Line;

static MtString text_of(const Line *line, uint32_t index)
{
    return substring(line->text, line->tokens[index].span);
}

static bool is_word(const Line *line, uint32_t index, const char *keyword)
{
    return index < line->count && mt_is_keyword(text_of(line, index), keyword);
}

static bool is_kind(const Line *line, uint32_t index, TokenKind kind)
{
    return index < line->count && line->tokens[index].kind == kind;
}

/* TOKEN_END leaves the token out. */
static void correct(Line *line, uint32_t index, TokenKind kind)
{
    if (line->tokens[index].kind != kind && line->first_mistake.length == 0)
        line->first_mistake = line->tokens[index].span;
    line->tokens[index].kind = kind;
}

static bool points(TokenKind kind)
{
    return kind == TOKEN_ARROW || kind == TOKEN_OTHER_ARROW;
}

static bool assigns(TokenKind kind)
{
    return kind == TOKEN_EQUALS || kind == TOKEN_OTHER_EQUALS;
}

/* An arrow in a path is a dot, and the first one after `object`, `root` or `new` leads to the fields. */
static void correct_operators(Line *line, bool is_declaration)
{
    bool awaits_fields = is_declaration;
    for (uint32_t i = 1; i < line->count; i++) {
        const TokenKind kind = line->tokens[i].kind;
        if (awaits_fields && (points(kind) || (is_declaration && assigns(kind))))
            correct(line, i, TOKEN_ARROW);
        else if (!is_declaration && points(kind))
            correct(line, i, TOKEN_DOT);
        else if (!is_declaration && assigns(kind))
            correct(line, i, TOKEN_EQUALS);
        else if (is_word(line, i, "(") || is_word(line, i, ")"))
            correct(line, i, TOKEN_END);
        awaits_fields = is_word(line, i, "new") || (awaits_fields && !is_kind(line, i, TOKEN_ARROW));
    }
}

static uint32_t attribute_length(const Line *line, uint32_t index)
{
    uint64_t number;
    if (is_word(line, index, "size") || is_word(line, index, "at"))
        return index + 1 < line->count && mt_read_number(text_of(line, index + 1), &number) ? 2 : 0;
    const bool is_label = is_kind(line, index + 1, TOKEN_COLON);
    return (is_word(line, index, "old") || is_word(line, index, "young")) && !is_label;
}

static void move_attributes_before_fields(Line *line, const MtProgram *program)
{
    uint32_t arrow = 0;
    while (arrow < line->count && !is_kind(line, arrow, TOKEN_ARROW))
        arrow++;
    for (uint32_t i = arrow + 2; i < line->count; i++) {
        const bool is_name = program->names.items[mt_find_name(program, text_of(line, i))].meaning !=
                             UNDEFINED;
        for (uint32_t left = is_name || is_kind(line, i - 1, TOKEN_DOT) ? 0 : attribute_length(line, i);
             left > 0; left--, i += left > 0) {
            const Token moved = line->tokens[i];
            if (line->first_mistake.length == 0)
                line->first_mistake = moved.span;
            memmove(&line->tokens[arrow + 1], &line->tokens[arrow], (i - arrow) * sizeof moved);
            line->tokens[arrow++] = moved;
        }
    }
    while (is_kind(line, line->count - 1, TOKEN_SEPARATOR))
        line->count--;
}

/* Returns false if it does not fit. */
static bool spell(const Line *line, char spelling[MT_NAME_BYTES])
{
    size_t length = 0;
    TokenKind before = TOKEN_DOT;
    for (uint32_t i = 0; i < line->count; i++) {
        const TokenKind kind = line->tokens[i].kind;
        if (kind == TOKEN_END)
            continue;
        const MtString part = kind == TOKEN_ARROW    ? mt_string("->")
                              : kind == TOKEN_EQUALS ? mt_string("=")
                              : kind == TOKEN_DOT    ? mt_string(".")
                                                     : text_of(line, i);
        const bool is_spaced = (kind == TOKEN_WORD || kind == TOKEN_ARROW || kind == TOKEN_EQUALS) &&
                               before != TOKEN_DOT && before != TOKEN_OPEN && before != TOKEN_HYPHEN;
        if (kind == TOKEN_STRAY || kind == TOKEN_OTHER_ARROW || kind == TOKEN_OTHER_EQUALS ||
            kind == TOKEN_UNREADABLE || length + 1 + part.length >= MT_NAME_BYTES)
            return false;
        spelling[length] = ' ';
        length += is_spaced;
        memcpy(spelling + length, part.bytes, part.length);
        length += part.length;
        before = kind;
    }
    spelling[length] = '\0';
    return true;
}

static bool has_assignment(const Line *line)
{
    for (uint32_t i = 0; i < line->count; i++)
        if (assigns(line->tokens[i].kind))
            return true;
    return false;
}

static void correct_line(Line *line, const MtProgram *program)
{
    const bool is_name = program->names.items[mt_find_name(program, text_of(line, 0))].meaning != UNDEFINED;
    if (!is_name && (is_word(line, 0, "collector") || is_word(line, 0, "option"))) {
        for (uint32_t i = 1; i < line->count; i++)
            if (assigns(line->tokens[i].kind) || is_kind(line, i, TOKEN_COLON))
                correct(line, i, TOKEN_END);
        return;
    }
    const bool is_declaration = (is_word(line, 0, "object") || is_word(line, 0, "root")) &&
                                is_kind(line, 1, TOKEN_WORD);
    if (is_declaration || has_assignment(line) || is_word(line, 0, "free") || is_word(line, 0, "collect"))
        correct_operators(line, is_declaration);
    if (is_declaration || has_assignment(line))
        move_attributes_before_fields(line, program);
}

void mt_refuse_if_misspelt(const Parser *parser, uint32_t offset)
{
    Line line = {.text = parser->program->text};
    uint32_t start = 0;
    while (mt_line_end(line.text, start) < offset)
        start = mt_next_line(line.text, start);
    for (Token token = mt_token_at(line.text, start); token.kind != TOKEN_END && line.count < MOST_TOKENS;
         token = mt_token_at(line.text, span_end(token.span)))
        line.tokens[line.count++] = token;
    if (line.count == 0 || line.count == MOST_TOKENS)
        return;

    correct_line(&line, parser->program);
    char spelling[MT_NAME_BYTES];
    if (line.first_mistake.length == 0 || !spell(&line, spelling))
        return;
    memcpy(parser->job->problem->hint, spelling, strlen(spelling) + 1);
    parser->job->problem->name[0] = '\0';
    mt_refuse(parser, line.first_mistake,
              TR("core", "“{name}” does not belong here. Write this line as “{hint}”."));
}
