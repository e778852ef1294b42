#include "splices.h"

#include <stdio.h>
#include <string.h>

void mt_replace(Pen *pen, Span span)
{
    const Splice splice = {span, {pen->bytes.count, 0}};
    PUSH(pen->pool, pen->splices, splice);
}

void mt_write_string(Pen *pen, MtString string)
{
    for (size_t i = 0; i < string.length; i++)
        PUSH(pen->pool, pen->bytes, string.bytes[i]);
    LAST(pen->splices).added.length += (uint32_t)string.length;
}

void mt_write_text(Pen *pen, const char *text)
{
    mt_write_string(pen, mt_string(text));
}

void mt_write_number(Pen *pen, long long number)
{
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%lld", number);
    mt_write_text(pen, digits);
}

void mt_insert_at(Pen *pen, uint32_t offset)
{
    mt_replace(pen, (Span){offset, 0});
    const bool in_last_line = offset == pen->text.length && offset > 0 && pen->text.bytes[offset - 1] != '\n';
    if (in_last_line && !pen->closed_last_line)
        mt_write_text(pen, "\n");
    pen->closed_last_line |= in_last_line;
}

void mt_remove_line(Pen *pen, Span declaration)
{
    const Span comment = mt_token_at(pen->text, span_end(declaration)).span;
    if (comment.length > 0) {
        mt_replace(pen, span_between(declaration.start, comment.start));
        return;
    }
    uint32_t start = declaration.start;
    while (start > 0 && (pen->text.bytes[start - 1] == ' ' || pen->text.bytes[start - 1] == '\t'))
        start--;
    mt_replace(pen, span_between(start, mt_next_line(pen->text, comment.start)));
}

static size_t append(char *to, size_t length, const char *from, Span span)
{
    if (span.length > 0)
        memcpy(to + length, from + span.start, span.length);
    return length + span.length;
}

MtString mt_spliced_text(Pen *pen)
{
    Pair *order = mt_alloc(pen->pool, pen->splices.count, sizeof *order);
    for (uint32_t i = 0; i < pen->splices.count; i++)
        order[i] = (Pair){pen->splices.items[i].removed.start, i};
    mt_sort_pairs(pen->pool, order, pen->splices.count);

    char *bytes = mt_alloc(pen->pool, pen->text.length + pen->bytes.count, 1);
    size_t length = 0;
    uint32_t copied_to = 0;
    for (uint32_t i = 0; i < pen->splices.count; i++) {
        const Splice splice = pen->splices.items[order[i].value];
        if (splice.removed.start < copied_to)
            continue;
        length = append(bytes, length, pen->text.bytes, span_between(copied_to, splice.removed.start));
        length = append(bytes, length, pen->bytes.items, splice.added);
        copied_to = span_end(splice.removed);
    }
    length = append(bytes, length, pen->text.bytes, span_between(copied_to, (uint32_t)pen->text.length));
    return (MtString){bytes, length};
}
