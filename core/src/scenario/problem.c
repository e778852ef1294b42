#include "problem.h"

#include <string.h>

static MtString without_first_character(MtString text)
{
    if (text.length == 0)
        return text;
    do {
        text.bytes++;
        text.length--;
    } while (text.length > 0 && (*text.bytes & 0xC0) == 0x80);
    return text;
}

void mt_copy_name(char name[MT_NAME_BYTES], MtString text)
{
    MtString rest = text;
    for (unsigned i = 0; i < MT_MAX_NAME_CHARACTERS; i++)
        rest = without_first_character(rest);
    const size_t length = MIN(text.length - rest.length, MT_NAME_BYTES - 1);
    if (length > 0)
        memcpy(name, text.bytes, length);
    name[length] = '\0';
}

void mt_reject_at(Job *job, MtString source, Span at)
{
    MtProblem *problem = job->problem;
    uint32_t line_start = source.length >= 3 && memcmp(source.bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (problem->line = 1; mt_line_end(source, line_start) < at.start; problem->line++)
        line_start = mt_next_line(source, line_start);
    problem->column = 1 + mt_count_characters(substring(source, span_between(line_start, at.start)));
    problem->length = mt_count_characters(substring(source, at));
    mt_job_stop(job, MT_REJECTED);
}

void mt_reject(Job *job, const char *text, uint64_t number)
{
    job->problem->text = text;
    job->problem->number = number;
    mt_job_stop(job, MT_REJECTED);
}

static bool start_alike(MtString a, MtString b)
{
    if (a.length == 0 || b.length == 0)
        return false;
    const size_t bytes = a.length - without_first_character(a).length;
    if (bytes == 1)
        return (*a.bytes | 0x20) == (*b.bytes | 0x20);
    return bytes <= b.length && memcmp(a.bytes, b.bytes, bytes) == 0;
}

/* An edit drops, adds or replaces a character, or swaps two. Letter case is free. */
static bool within_edits(MtString a, MtString b, unsigned edits)
{
    while (start_alike(a, b)) {
        a = without_first_character(a);
        b = without_first_character(b);
    }
    if (a.length + b.length == 0 || edits == 0)
        return a.length + b.length == 0;
    const MtString a1 = without_first_character(a);
    const MtString b1 = without_first_character(b);
    return within_edits(a1, b1, edits - 1) || within_edits(a1, b, edits - 1) ||
           within_edits(a, b1, edits - 1) ||
           (start_alike(a1, b) && start_alike(a, b1) &&
            within_edits(without_first_character(a1), without_first_character(b1), edits - 1));
}

void mt_consider(Nearest *nearest, MtString candidate)
{
    /* Every one-letter name is one edit from every other, which is no help. */
    const size_t length = nearest->word.length;
    const unsigned tolerated = length < 2 ? 0 : length < 5 ? 1 : 2;
    const unsigned to_beat = nearest->found.bytes ? nearest->edits : tolerated + 1;
    for (unsigned edits = 0; edits < to_beat; edits++) {
        if (within_edits(nearest->word, candidate, edits)) {
            nearest->found = candidate;
            nearest->edits = edits;
            return;
        }
    }
}
