/* The words that can start a line. The parser, its suggestions and the colouring all read this one table. */
#ifndef MIETTES_KEYWORDS_H
#define MIETTES_KEYWORDS_H

#include "miettes.h"

typedef enum {
    KEYWORD_TITLE,
    KEYWORD_COLLECTOR,
    KEYWORD_OPTION,
    KEYWORD_OBJECT,
    KEYWORD_RANDOM,
    KEYWORD_ROOT,
    KEYWORD_POSITION,
    KEYWORD_COLLECT,
    KEYWORD_FREE,
    KEYWORD_REPEAT,
    KEYWORD_END,
    KEYWORD_NOTE,
    NO_KEYWORD,
    FIRST_STATEMENT_KEYWORD = KEYWORD_COLLECT
} Keyword;

enum { MOST_QUALIFIERS = 4 };

typedef struct {
    const char *word;
    const char *qualifiers[MOST_QUALIFIERS]; /* the words that may follow it before any arrow */
    bool takes_name, takes_text;
} KeywordEntry;

/* The entry for NO_KEYWORD describes an assignment. */
extern const KeywordEntry mt_keywords[NO_KEYWORD + 1];

Keyword mt_keyword_of(MtString word);

#endif
