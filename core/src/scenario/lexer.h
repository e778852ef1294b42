/* Cuts a scenario into tokens, a line at a time. It never fails: what is wrong is a token too. */
#ifndef MIETTES_LEXER_H
#define MIETTES_LEXER_H

#include "miettes.h"

/* Bytes of the scenario's text. */
typedef struct {
    uint32_t start, length;
} Span;

typedef enum {
    TOKEN_END, /* of the line, with any closing `;`. Its span is the comment, if there is one. */
    TOKEN_WORD,
    TOKEN_ARROW,
    TOKEN_EQUALS,
    TOKEN_DOT,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COLON,
    TOKEN_SEPARATOR,
    TOKEN_HYPHEN,
    TOKEN_OTHER_ARROW,  /* such as => or ⇒ */
    TOKEN_OTHER_EQUALS, /* such as := or <- */
    TOKEN_STRAY,
    TOKEN_UNREADABLE /* not UTF-8 */
} TokenKind;

typedef struct {
    TokenKind kind;
    Span span;
} Token;

static inline uint32_t span_end(Span span)
{
    return span.start + span.length;
}

static inline Span span_between(uint32_t start, uint32_t end)
{
    const Span span = {start, end - start};
    return span;
}

static inline MtString substring(MtString text, Span span)
{
    const MtString part = {text.bytes + span.start, span.length};
    return part;
}

/* The first token at or after `offset`. */
Token mt_token_at(MtString text, uint32_t offset);
/* The rest of the line as free text, trimmed: a WORD, or else its first UNREADABLE character. */
Token mt_free_text_at(MtString text, uint32_t offset);
/* Where the line ends, before its terminator, and where the next one starts. */
uint32_t mt_line_end(MtString text, uint32_t offset);
uint32_t mt_next_line(MtString text, uint32_t offset);

bool mt_starts_assignment(TokenKind second);
/* `keyword` is in lower case; the word's case is ignored. */
bool mt_is_keyword(MtString word, const char *keyword);
/* Reads decimal digits. A huge number saturates above every limit. */
bool mt_read_number(MtString word, uint64_t *number);
uint32_t mt_count_characters(MtString text);
MtString mt_string(const char *terminated);

#endif
