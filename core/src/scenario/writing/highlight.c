/* Colours a line from its tokens alone, so that it works while the scenario is still wrong. */
#include "base/pool.h"
#include "scenario/keywords.h"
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

static bool is_among(MtString word, const char *const keywords[MOST_QUALIFIERS])
{
    for (size_t i = 0; keywords && i < MOST_QUALIFIERS && keywords[i]; i++)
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
    Token next = mt_token_at(text, span_end(first.span));
    const KeywordEntry *keyword = &mt_keywords[mt_starts_assignment(next.kind)
                                                   ? NO_KEYWORD
                                                   : mt_keyword_of(substring(text, first.span))];
    if (keyword->word)
        add(&spans, MT_SPAN_KEYWORD, first.span);
    if (keyword->takes_name && next.kind == TOKEN_WORD)
        next = mt_token_at(text, span_end(next.span));
    if (keyword->takes_text)
        add(&spans, MT_SPAN_TEXT, mt_free_text_at(text, span_end(first.span)).span);
    else
        add_tokens(&spans, text, keyword->word ? next : first, keyword->qualifiers);
    return spans.count;
}
