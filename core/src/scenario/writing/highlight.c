/* Colours a line from its tokens alone, so that it works while the scenario is still wrong. */
#include "base/pool.h"
#include "scenario/lexer.h"

typedef struct {
    MtSpan *items;
    size_t capacity, count;
} Spans;

static void add(Spans *spans, MtSpanKind kind, Span span)
{
    if (span.length > 0 && spans->count++ < spans->capacity)
        spans->items[spans->count - 1] = (MtSpan){kind, span.start, span.length};
}

/* Each line's keyword, and those that may follow it before any arrow. */
static const char *const grammar[][5] = {
    {"object", "size", "at", "old", "young"},
    {"collect", "full", "start", "step", "finish"},
    {"random", "seed"},
    {"title"},
    {"note"},
    {"collector"},
    {"option"},
    {"root"},
    {"position"},
    {"free"},
    {"repeat"},
    {"end"},
};
static const char *const in_assignment[5] = {"new", "size"};

static bool is_among(MtString word, const char *const keywords[5])
{
    for (size_t i = 0; keywords && i < 5 && keywords[i]; i++)
        if (mt_is_keyword(word, keywords[i]))
            return true;
    return false;
}

static void add_tokens(Spans *spans, MtString line, Token token, const char *const *keywords)
{
    for (; token.kind != TOKEN_END; token = mt_token_at(line, span_end(token.span))) {
        const MtString word = substring(line, token.span);
        uint64_t number;
        if (token.kind == TOKEN_ARROW || token.kind == TOKEN_EQUALS)
            add(spans, MT_SPAN_SYMBOL, token.span);
        else if (mt_is_keyword(word, "null") || is_among(word, keywords))
            add(spans, MT_SPAN_KEYWORD, token.span);
        else if (keywords && mt_read_number(word, &number))
            add(spans, MT_SPAN_NUMBER, token.span);
        if (token.kind == TOKEN_ARROW)
            keywords = NULL;
    }
    add(spans, MT_SPAN_COMMENT, token.span);
}

size_t mt_highlight(const char *line, size_t length, MtSpan *items, size_t capacity)
{
    const MtString text = {line, length};
    Spans spans = {items, capacity, 0};
    const Token first = mt_token_at(text, 0);
    const MtString word = substring(text, first.span);
    Token next = mt_token_at(text, span_end(first.span));
    for (size_t i = 0; i < COUNT_OF(grammar) && !mt_starts_assignment(next.kind); i++) {
        if (!mt_is_keyword(word, grammar[i][0]))
            continue;
        add(&spans, MT_SPAN_KEYWORD, first.span);
        if (mt_is_keyword(word, "title") || mt_is_keyword(word, "note")) {
            add(&spans, MT_SPAN_TEXT, mt_free_text_at(text, span_end(first.span)).span);
            return spans.count;
        }
        const bool takes_name = mt_is_keyword(word, "object") || mt_is_keyword(word, "root") ||
                                mt_is_keyword(word, "position");
        if (takes_name && next.kind == TOKEN_WORD)
            next = mt_token_at(text, span_end(next.span));
        add_tokens(&spans, text, next, grammar[i]);
        return spans.count;
    }
    add_tokens(&spans, text, first, in_assignment);
    return spans.count;
}
