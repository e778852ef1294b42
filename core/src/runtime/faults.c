#include "run.h"

void mt_fault(MtRun *run, const Fault *fault, MtObject active, uint32_t a, uint32_t b, uint32_t cause)
{
    MtTimelineInfo *info = &run->timeline->info;
    if (run->timeline->steps.count == 0) {
        mt_copy_name(run->job->problem->name, mt_string(fault->kind));
        mt_reject(run->job, TR("core", "The collector makes the fault “{name}” before the first step."), 0);
    }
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

void mt_misuse(MtRun *run, Misuse misuse, uint32_t number)
{
    static const Fault faults[] = {
        [NOT_AN_OBJECT] = {"bad-argument",
                           {FAULT_STEP, .a = MT_A_NUMBER,
                            .text = TR("core", "Fault: the collector gives {a} as an object, but no object "
                                               "has that number. It may be an address, or null.")}},
        [NOT_A_SLOT] = {"bad-argument",
                        {FAULT_STEP, .a = MT_A_NUMBER,
                         .text = TR("core", "Fault: the collector gives {a} as a root or a field, but none "
                                            "has that number.")}},
        [OUT_OF_RANGE] = {"bad-argument",
                          {FAULT_STEP, .a = MT_A_NUMBER,
                           .text = TR("core", "Fault: the collector gives {a} as a space, a state or a cost, "
                                              "but none has that number.")}},
        [IS_FREED] = {"bad-argument",
                      {FAULT_STEP, .text = TR("core", "Fault: the collector marks, keeps or moves object "
                                                      "{object}, which it has freed.")}},
        [NEEDS_ITS_VERB] = {"bad-argument",
                            {FAULT_STEP, .text = TR("core", "Fault: the collector gives object {object} a "
                                                            "state that needs mt_keep, mt_free_object or "
                                                            "mt_retain.")}},
        [IS_LISTED] = {"bad-argument",
                       {FAULT_STEP, .text = TR("core", "Fault: the collector adds to a list something that "
                                                       "is already linked.")}},
        [IS_NOT_LISTED] = {"bad-argument",
                           {FAULT_STEP, .text = TR("core", "Fault: the collector takes out of a list "
                                                           "something that is not in it.")}},
        [IS_A_QUEUE] = {"bad-argument",
                        {FAULT_STEP, .text = TR("core", "Fault: the collector uses a queue as a linked "
                                                        "list.")}},
    };
    const bool names_object = misuse == IS_FREED || misuse == NEEDS_ITS_VERB;
    mt_fault(run, &faults[misuse], names_object ? number : MT_NULL, number, 0, run->timeline->steps.count);
}
