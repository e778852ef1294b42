/* Runs scenarios for the core's tests, and spells the results as short strings. */
#ifndef MIETTES_SUPPORT_H
#define MIETTES_SUPPORT_H

#include "miettes_layout.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#ifndef COUNT_OF
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#endif

/* These are replaced by each run, so that no test has anything to free. */
extern MtProgram *program;
extern MtTimeline *timeline;
extern MtCursor *cursor;
extern const MtTimelineInfo *info;

/* `choices` is words such as "copying heap=12", or "" for the scenario's own. The cursor is at the end. */
void run(const char *scenario, const char *choices);
void run_with(const char *scenario, MtSettings settings);
MtSettings settings_from(const char *choices);
/* The problem of a scenario that must be rejected, when parsed or when run. */
MtProblem rejection(const char *scenario);
int forget_run(void **state);

/* These strings last until the next call. */
const char *names(MtSet set);
const char *listed(const char *list_id);
const char *addresses(void); /* of the objects not freed: "A=0 B=4" */
const char *counts(void);
const char *kinds(void);                                  /* of all the steps */
const char *resource(const char *folder, const char *id); /* the text of a lesson or a workload */

MtObjectInfo object(const char *name);
uint32_t attribute(MtObject id, const char *attribute_id);
double cost(MtCost key);

/* A text that grows. Start from all zeros, and free `bytes`. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

void add(Text *text, const char *format, ...);

#endif
