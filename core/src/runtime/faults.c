#include "run.h"

void mt_fault(MtRun *run, const Fault *fault, MtObject active, uint32_t a, uint32_t b, uint32_t cause)
{
    MtTimelineInfo *info = &run->timeline->info;
    info->fault = (MtFault){fault->kind, cause};
    /* Whatever it promised, the picture must now be able to show a live object as freed. */
    info->may_dangle = true;
    change_graph(run);
    mt_narrate(run, &fault->message, active, a, b);
    mt_end_run(run, MT_COLLECTOR_FAULT);
}

void mt_refuse_undeclared(MtRun *run, const char *id)
{
    mt_copy_name(run->job->problem->name, mt_string(id));
    mt_reject(run->job, TR("core", "The collector uses “{name}”, which its descriptor does not declare."), 0);
}
