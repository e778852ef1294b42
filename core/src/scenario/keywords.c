#include "keywords.h"

#include "lexer.h"

const KeywordEntry mt_keywords[NO_KEYWORD + 1] = {
    [KEYWORD_TITLE] = {"title", .takes_text = true},
    [KEYWORD_COLLECTOR] = {.word = "collector"},
    [KEYWORD_OPTION] = {.word = "option"},
    [KEYWORD_OBJECT] = {"object", {"size", "at", "old", "young"}, .takes_name = true},
    [KEYWORD_RANDOM] = {"random", .qualifiers = {"seed"}},
    [KEYWORD_ROOT] = {"root", .takes_name = true},
    [KEYWORD_POSITION] = {"position", .takes_name = true},
    [KEYWORD_COLLECT] = {"collect", .qualifiers = {"full", "start", "step", "finish"}},
    [KEYWORD_FREE] = {.word = "free"},
    [KEYWORD_REPEAT] = {.word = "repeat"},
    [KEYWORD_END] = {.word = "end"},
    [KEYWORD_NOTE] = {"note", .takes_text = true},
    [NO_KEYWORD] = {.qualifiers = {"new", "size"}},
};

Keyword mt_keyword_of(MtString word)
{
    int keyword = 0;
    while (keyword < NO_KEYWORD && !mt_is_keyword(word, mt_keywords[keyword].word))
        keyword++;
    return (Keyword)keyword;
}
