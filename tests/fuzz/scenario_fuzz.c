/* Parses any bytes, then runs what is accepted under each collector, seeks, and checks what always holds. */
#include "invariants.h"
#include "miettes_layout.h"

#include <stdio.h>
#include <stdlib.h>

/* Larger scenarios take the same paths, only more slowly. */
enum { MOST_OBJECTS = 48, MOST_TURNS = 64 };

static bool give_up(void *context, double fraction)
{
    (void)context;
    (void)fraction;
    return false;
}

static void *small_resize(void *context, void *block, size_t size)
{
    (void)context;
    if (size > 0)
        return size < 1 << 20 ? realloc(block, size) : NULL;
    free(block);
    return NULL;
}

static void edit(const MtProgram *program, size_t choice)
{
    char name[MT_NAME_BYTES] = "x";
    const uint32_t objects = mt_program_info(program)->objects;
    if (objects > 0)
        mt_object_name(program, 1 + (uint32_t)choice % objects, name);
    const MtGesture gesture = {(MtGestureKind)(choice % (MT_REMOVE_FIELD_WITH_USES + 1)), name, "A",
                               .number = choice % 2};
    MtProgram *edited;
    MtProblem problem;
    mt_edit(program, &gesture, 1, NULL, &edited, &problem);
    mt_program_free(edited);
}

/* The default heap can pass its limit, under every collector alike. */
static bool runs(const MtProgram *program)
{
    MtTimeline *timeline;
    MtProblem problem;
    const MtStatus status = mt_run(program, NULL, NULL, NULL, &timeline, &problem);
    mt_timeline_free(timeline);
    if (status != MT_OK && !(status == MT_REJECTED && problem.number == INT32_MAX))
        abort();
    return status == MT_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const MtAllocator allocator = {small_resize, NULL};
    const MtProgress progress = {give_up, NULL};
    MtSpan spans[4];
    MtProgram *program;
    MtProblem problem;
    mt_highlight((const char *)data, size, spans, 4);
    const MtStatus status = mt_parse((const char *)data, size, &allocator, &progress, &program, &problem);
    if (status == MT_REJECTED && (!problem.text || !problem.line || !problem.column))
        abort();
    if (status != MT_OK)
        return 0;
    const MtProgramInfo *info = mt_program_info(program);
    if (info->objects <= MOST_OBJECTS && info->turns <= MOST_TURNS && runs(program)) {
        Coverage coverage = {0};
        const char *culprit = NULL;
        const char *fault = broken_invariant(program, (MtSettings){.collector = NULL}, &coverage, &culprit);
        if (fault) {
            (void)fprintf(stderr, "%s: %s\n", culprit, fault);
            abort();
        }
        edit(program, size);
    }
    mt_program_free(program);
    return 0;
}
