/* A set of changes to a scenario's text, made all at once. */
#ifndef MIETTES_SPLICES_H
#define MIETTES_SPLICES_H

#include "scenario/program.h"

typedef struct {
    Span removed; /* of the scenario */
    Span added;   /* of the pen's own bytes */
} Splice;

typedef struct {
    Pool *pool;
    MtString text;
    VECTOR(Splice) splices;
    VECTOR(char) bytes;
    bool closed_last_line;
} Pen;

/* Starts replacing a span with whatever is written next. Of two that overlap, the first wins. */
void mt_replace(Pen *pen, Span span);
void mt_write_string(Pen *pen, MtString string);
void mt_write_text(Pen *pen, const char *text);
void mt_write_number(Pen *pen, long long number);
/* Starts writing whole lines at the start of a line, or at the end of the text. */
void mt_insert_at(Pen *pen, uint32_t offset);
/* Removes a declaration, and its line unless there is a comment to keep. */
void mt_remove_line(Pen *pen, Span declaration);
MtString mt_spliced_text(Pen *pen);

#endif
