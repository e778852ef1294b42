/* Keeps the program's meaning when a gesture removes a root, an object or a field. */
#include "dependents.h"
#include "gestures.h"

#include <stdio.h>
#include <string.h>

static Dependents dependents_of(Pool *pool, const MtProgram *program, const MtGesture *gesture)
{
    const char *name = gesture->name ? gesture->name : "";
    const NameEntry *entry = &program->names.items[mt_find_name(program, mt_string(name))];
    const MtObject object = mt_find_object(program, name);
    if (deletes(gesture))
        return mt_find_dependents(pool, program, object, entry->meaning == NAMES_ROOT ? entry->index : 0);
    const bool has_field = removes_field(gesture) && object &&
                           gesture->number < mt_slot_count(program, object);
    return mt_find_dependents(pool, program, MT_NULL,
                              has_field ? program->first_slot[object] + gesture->number : 0);
}

MT_NORETURN static void refuse_removal(Job *job, const MtProgram *program, const Dependents *dependents)
{
    enum { MOST_NAMED = 12 };
    char *lines = job->problem->hint;
    for (uint32_t i = 0, named = 0; i < program->statements.count && named <= MOST_NAMED; i++) {
        const size_t used = strlen(lines);
        if (dependents->statements[i])
            (void)snprintf(lines + used, MT_NAME_BYTES - used,
                           named++ == MOST_NAMED ? "…"
                           : used                ? ", %lu"
                                                 : "%lu",
                           (unsigned long)program->statements.items[i].line);
    }
    mt_reject(job, TR("core", "The program uses this, so it cannot go alone. Lines: {hint}."),
              dependents->count);
}

void mt_write_removal(Job *job, const MtProgram *program, const MtGesture *gesture, Pen *pen)
{
    const Dependents dependents = dependents_of(&job->scratch, program, gesture);
    if (dependents.count > 0 && (gesture->kind == MT_DELETE || gesture->kind == MT_REMOVE_FIELD))
        refuse_removal(job, program, &dependents);
    for (uint32_t i = 0; i < program->statements.count; i++)
        if (dependents.statements[i])
            mt_remove_line(pen, program->statements.items[i].source);
    for (uint32_t i = 0; i < program->selectors.count; i++) {
        if (dependents.shifted[i]) {
            mt_replace(pen, program->selectors.items[i].source);
            mt_write_number(pen, program->selectors.items[i].index - 1);
        }
    }
}

typedef struct {
    const MtProgram *program;
    const MtGesture *gesture;
    uint32_t *items;
    size_t capacity, count;
} Request;

static void list_dependents(Job *job, void *context)
{
    Request *request = context;
    const Dependents dependents = dependents_of(&job->scratch, request->program, request->gesture);
    for (uint32_t i = 0; i < request->program->statements.count; i++)
        if (dependents.statements[i] && request->count++ < request->capacity)
            request->items[request->count - 1] = i;
}

MtStatus mt_dependents(const MtProgram *program, const MtGesture *gesture, const MtAllocator *allocator,
                       uint32_t *items, size_t capacity, size_t *count)
{
    Request request = {program, gesture, .capacity = capacity};
    request.items = items;
    Job job;
    mt_job_init(&job, allocator, NULL, NULL);
    mt_job_run(&job, list_dependents, &request);
    *count = request.count;
    return job.status;
}
