/* Applies gestures, parsing the text again after each, so that what comes out is always a scenario. */
#include "gestures.h"

typedef struct {
    const MtProgram *original;
    const MtGesture *gestures;
    size_t count;
    MtProgram *latest;
} Editing;

static void parse_result(Job *job, Editing *editing, Pen *pen)
{
    const MtString text = mt_spliced_text(pen);
    MtProgram *next;
    const MtStatus status = mt_parse(text.bytes, text.length, &job->result.allocator, NULL, &next,
                                     job->problem);
    if (status != MT_OK)
        mt_job_stop(job, status);
    mt_program_free(editing->latest);
    editing->latest = next;
    mt_release_all(&job->scratch);
}

static void edit(Job *job, void *context)
{
    Editing *editing = context;
    const MtGesture *gesture = editing->gestures;
    size_t left = editing->count;
    do {
        const MtProgram *program = editing->latest ? editing->latest : editing->original;
        Pen pen = {&job->scratch, .text = program->text};
        if (left > 0 && mt_needs_spelling_out(program, gesture)) {
            mt_spell_out_random(program, &pen);
        } else {
            /* Moves leave each other alone, so a run of them needs only one parse. */
            for (bool more = left > 0; more; gesture++, left--) {
                mt_write_gesture(job, program, gesture, &pen);
                more = left > 1 && gesture[0].kind == MT_MOVE && gesture[1].kind == MT_MOVE;
            }
        }
        parse_result(job, editing, &pen);
    } while (left > 0);
}

MtStatus mt_edit(const MtProgram *program, const MtGesture *gestures, size_t count,
                 const MtAllocator *allocator, MtProgram **edited, MtProblem *problem)
{
    Editing editing = {program, gestures, count, NULL};
    Job job;
    mt_job_init(&job, allocator, NULL, problem);
    if (mt_job_run(&job, edit, &editing) != MT_OK)
        mt_program_free(editing.latest);
    *edited = job.status == MT_OK ? editing.latest : NULL;
    return job.status;
}
