/* The limits of a scenario, and the filling in of an MtProblem. */
#ifndef MIETTES_PROBLEM_H
#define MIETTES_PROBLEM_H

#include "base/pool.h"
#include "lexer.h"
#include "miettes_collector.h"

enum {
    MAX_FIELDS = 4096,
    MAX_OBJECTS = 4000000,
    MAX_TURNS = 20000000,
    MAX_TRACED_FOR_NAMES = 200000000,
    MAX_NESTING = 16,
    MAX_CELLS = 2147483647,
    MAX_COORDINATE = 100000
};

#define MAX_TIMELINE_BYTES ((uint64_t)2 << 30)
#define TIMELINE_LIMIT                                                                                       \
    TR("core", "Recording this run would pass the limit of 2 GiB for a timeline. Use fewer objects, "        \
               "statements or collections.")
#define CELL_LIMIT TR("core", "An address, a size or a heap cannot pass the limit of {number} cells.")

/* Copies at most one name's worth of characters. */
void mt_copy_name(char name[MT_NAME_BYTES], MtString text);
/* Stops the job with the problem as it stands, placed at a span of the scenario. */
MT_NORETURN void mt_reject_at(Job *job, MtString source, Span at);
MT_NORETURN void mt_reject(Job *job, const char *text, uint64_t number);

/* Finds the candidate most like a misspelt word. Start with `found` all zeros. */
typedef struct {
    MtString word, found;
    unsigned edits;
} Nearest;

void mt_consider(Nearest *nearest, MtString candidate);

#endif
