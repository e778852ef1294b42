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

static bool is_letter(uint32_t code)
{
    if (code < 0x80)
        return ((code | 0x20) >= 'a' && (code | 0x20) <= 'z') || (code >= '0' && code <= '9') || code == '_';
    return code != RIGHT_ARROW && code != REPLACEMENT && !is_space(code) && !ends_line(code);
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
    case '=': return TOKEN_EQUALS;
    case '.': return TOKEN_DOT;
    case '[': return TOKEN_OPEN;
    case ']': return TOKEN_CLOSE;
    case ':': return TOKEN_COLON;
    case ',':
    case ';': return TOKEN_SEPARATOR;
    case '-': return TOKEN_HYPHEN;
    case REPLACEMENT: return TOKEN_UNREADABLE;
    default: return TOKEN_STRAY;
    }
}

static Token token(TokenKind kind, uint32_t start, uint32_t end)
{
    const Token made = {kind, {start, end - start}};
    return made;
}

Token mt_token_at(MtString text, uint32_t offset)
{
    const uint32_t start = skip_while(text, offset, is_space);
    const Character first = character_at(text, start);
    if (is_letter(first.code))
        return token(TOKEN_WORD, start, skip_while(text, start, is_letter));
    if (first.code == '#' || ends_line(first.code))
        return token(TOKEN_END, start, mt_line_end(text, start));
    if (first.code == '-' && character_at(text, start + 1).code == '>')
        return token(TOKEN_ARROW, start, start + 2);
    return token(punctuation(first.code), start, start + first.bytes);
}

Token mt_free_text_at(MtString text, uint32_t offset)
{
    const uint32_t start = skip_while(text, offset, is_space);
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
