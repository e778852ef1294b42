#include "lexer.h"

#include <string.h>

enum { REPLACEMENT = 0xFFFD, RIGHT_ARROW = 0x2192, END_OF_TEXT = 0x110000 };

typedef struct {
    uint32_t code, bytes;
} Character;

static Character decode_sequence(const unsigned char *at, size_t available)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const Character unreadable = {REPLACEMENT, 1};
    Character character = {0, at[0] >= 0xF0 ? 4U : at[0] >= 0xE0 ? 3U : 2U};
    if (at[0] < 0xC0 || at[0] > 0xF4 || character.bytes > available)
        return unreadable;
    character.code = at[0] & (0x7FU >> character.bytes);
    for (uint32_t i = 1; i < character.bytes; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return unreadable;
        character.code = character.code << 6 | (at[i] & 0x3FU);
    }
    const bool surrogate = character.code >= 0xD800 && character.code <= 0xDFFF;
    const bool in_range = character.code >= smallest[character.bytes] && character.code < END_OF_TEXT;
    return in_range && !surrogate ? character : unreadable;
}

static inline Character character_at(MtString text, uint32_t offset)
{
    Character character = {END_OF_TEXT, 0};
    if (offset >= text.length)
        return character;
    const unsigned char *at = (const unsigned char *)text.bytes + offset;
    if (*at >= 0x80)
        return decode_sequence(at, text.length - offset);
    character.code = *at ? *at : REPLACEMENT; /* NUL is what UTF-16 without its mark looks like */
    character.bytes = 1;
    return character;
}

static bool ends_line(uint32_t code)
{
    return code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029 ||
           code == END_OF_TEXT;
}

static bool is_space(uint32_t code)
{
    if (code < 0x80)
        return code == ' ' || code == '\t' || code == '\v' || code == '\f';
    return code == 0xA0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F ||
           code == 0x205F || code == 0x3000 || code == 0xFEFF;
}

/* Unicode's blocks of arrows, and the ones that word processors take from Wingdings. */
static bool is_arrow(uint32_t code)
{
    static const uint32_t blocks[][2] = {{0x2190, 0x21FF}, {0x2794, 0x2794}, {0x2798, 0x27AF},
                                         {0x27B1, 0x27BE}, {0x27F0, 0x27FF}, {0x2900, 0x297F},
                                         {0x2B00, 0x2B11}, {0x2B30, 0x2B4C}, {0x2B60, 0x2BB9},
                                         {0xF0DF, 0xF0F6}, {0xFFE9, 0xFFEC}, {0x1F800, 0x1F8FF}};
    for (size_t i = 0; i < sizeof blocks / sizeof blocks[0] && code >= blocks[i][0]; i++)
        if (code <= blocks[i][1])
            return true;
    return false;
}

static bool is_dash(uint32_t code)
{
    return code == '-' || (code >= 0x2010 && code <= 0x2015) || code == 0x2212;
}

static bool is_letter(uint32_t code)
{
    if (code < 0x80)
        return ((code | 0x20) >= 'a' && (code | 0x20) <= 'z') || (code >= '0' && code <= '9') || code == '_';
    return !is_arrow(code) && code != REPLACEMENT && !is_space(code) && !ends_line(code);
}

static bool is_in_line(uint32_t code)
{
    return !ends_line(code);
}

static inline uint32_t skip_while(MtString text, uint32_t offset, bool (*matches)(uint32_t))
{
    for (Character c = character_at(text, offset); matches(c.code); c = character_at(text, offset))
        offset += c.bytes;
    return offset;
}

static TokenKind punctuation(uint32_t code)
{
    switch (code) {
    case RIGHT_ARROW: return TOKEN_ARROW;
    case 0x2190: /* ← */
    case 0x21D0:
    case 0x27F5: return TOKEN_OTHER_EQUALS;
    case '=': return TOKEN_EQUALS;
    case '.': return TOKEN_DOT;
    case '[': return TOKEN_OPEN;
    case ']': return TOKEN_CLOSE;
    case ':': return TOKEN_COLON;
    case ',':
    case ';': return TOKEN_SEPARATOR;
    case '-': return TOKEN_HYPHEN;
    case REPLACEMENT: return TOKEN_UNREADABLE;
    default: return is_arrow(code) ? TOKEN_OTHER_ARROW : TOKEN_STRAY;
    }
}

static Token token(TokenKind kind, uint32_t start, uint32_t end)
{
    const Token made = {kind, {start, end - start}};
    return made;
}

static bool is_at(MtString text, uint32_t offset, const char pair[3])
{
    return offset + 1 < text.length && text.bytes[offset] == pair[0] && text.bytes[offset + 1] == pair[1];
}

static bool is_over(MtString text, uint32_t offset)
{
    const uint32_t code = character_at(text, offset).code;
    return code == '#' || ends_line(code) || is_at(text, offset, "//");
}

/* A long dash is a letter, unless a word processor has made it of the shaft of an arrow. */
static uint32_t word_end(MtString text, uint32_t start)
{
    const uint32_t end = skip_while(text, start, is_letter);
    const bool has_shaft = end >= start + 3 && end < text.length && text.bytes[end] == '>' &&
                           is_dash(character_at(text, end - 3).code);
    return has_shaft ? end - 3 : end;
}

static bool is_shaft(uint32_t code)
{
    return is_dash(code) || code == '=' || code == '~';
}

Token mt_token_at(MtString text, uint32_t offset)
{
    uint32_t start = skip_while(text, offset, is_space);
    const Character first = character_at(text, start);
    const uint32_t end = word_end(text, start);
    if (end > start)
        return token(TOKEN_WORD, start, end);
    if (first.code == ';' && is_over(text, skip_while(text, start + 1, is_space)))
        start = skip_while(text, start + 1, is_space);
    if (is_over(text, start))
        return token(TOKEN_END, start, mt_line_end(text, start));
    if (is_at(text, start, "->"))
        return token(TOKEN_ARROW, start, start + 2);
    if (is_at(text, start, ":=") || is_at(text, start, "<-"))
        return token(TOKEN_OTHER_EQUALS, start, start + 2);
    uint32_t head = start;
    for (unsigned i = 0; i < 3 && is_shaft(character_at(text, head).code); i++)
        head += character_at(text, head).bytes;
    if (head > start && character_at(text, head).code == '>')
        return token(TOKEN_OTHER_ARROW, start, head + 1);
    return token(punctuation(first.code), start, start + first.bytes);
}

Token mt_free_text_at(MtString text, uint32_t offset)
{
    uint32_t start = skip_while(text, offset, is_space);
    /* A colon after the keyword is punctuation. French puts a space on both sides of it. */
    if (character_at(text, start).code == ':' &&
        (start == offset || is_space(character_at(text, start + 1).code)))
        start = skip_while(text, start + 1, is_space);
    uint32_t end = start;
    offset = start;
    for (Character c = character_at(text, offset); !ends_line(c.code); c = character_at(text, offset)) {
        if (c.code == REPLACEMENT)
            return token(TOKEN_UNREADABLE, offset, offset + c.bytes);
        offset += c.bytes;
        if (!is_space(c.code))
            end = offset;
    }
    return token(TOKEN_WORD, start, end);
}

uint32_t mt_line_end(MtString text, uint32_t offset)
{
    return skip_while(text, offset, is_in_line);
}

uint32_t mt_next_line(MtString text, uint32_t offset)
{
    const uint32_t end = mt_line_end(text, offset);
    const Character terminator = character_at(text, end);
    const bool crlf = terminator.code == '\r' && character_at(text, end + 1).code == '\n';
    return end + (crlf ? 2 : terminator.bytes);
}

bool mt_starts_assignment(TokenKind second)
{
    return second == TOKEN_EQUALS || second == TOKEN_DOT || second == TOKEN_OPEN;
}

bool mt_is_keyword(MtString word, const char *keyword)
{
    for (size_t i = 0; i < word.length; i++) {
        const int c = (unsigned char)word.bytes[i];
        if (!keyword[i] || (c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c) != keyword[i])
            return false;
    }
    return !keyword[word.length];
}

bool mt_read_number(MtString word, uint64_t *number)
{
    *number = 0;
    for (size_t i = 0; i < word.length; i++) {
        if (word.bytes[i] < '0' || word.bytes[i] > '9')
            return false;
        if (*number <= UINT32_MAX)
            *number = *number * 10 + (uint64_t)(word.bytes[i] - '0');
    }
    return word.length > 0;
}

uint32_t mt_count_characters(MtString text)
{
    uint32_t count = 0;
    for (uint32_t offset = 0; offset < text.length; offset += character_at(text, offset).bytes)
        count++;
    return count;
}

MtString mt_string(const char *terminated)
{
    const MtString string = {terminated, strlen(terminated)};
    return string;
}
