/* Incremental tri-colour marking: white is unmarked, grey is queued and black is marked.
 *
 * The program runs between the steps of a cycle, and could hide a white object behind a black one, which
 * is never looked at again. Dijkstra's barrier lets no such reference be made. Yuasa's lets no path that
 * existed at the start of the cycle be lost. */
#include "parts/marking.h"

static const Message started = {
    STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = STARTS_TRACE | PLURAL_BY_LIST,
    .text = TRN("core", "A cycle starts from the roots, so object(s) {list} turn(s) grey."),
};
static const Message started_empty = {
    STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = STARTS_TRACE,
    .text = TR("core", "A cycle starts, but no root points at an object, so nothing turns grey."),
};
static const Message already_started = {
    STEP("skip", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "A cycle is already running, so nothing happens."),
};
static const Message nothing_blackened = {
    STEP("skip", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "No object turns black, and the cycle waits to be finished."),
};

#define WHICH_TURNS_BLACK TR("core", "Which object turns black next?")

static const Message blackened_and_shaded = {
    STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = VISITS | PLURAL_BY_LIST,
    .question = WHICH_TURNS_BLACK,
    .text = TRN("core", "Object {object} was the first grey one, so it turns black, and its white target(s) "
                        "{list} turn(s) grey."),
};
static const Message blackened = {
    STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = VISITS,
    .question = WHICH_TURNS_BLACK,
    .text = TR("core", "Object {object} was the first grey one, so it turns black; it has no white target."),
};
static const Message born_black = {
    STEP("allocate", MT_PHASE_PROGRAM, "allocate"),
    .flags = ASKS_ADDRESS,
    .text = TR("core", "Object {object} is allocated at address {a} during a cycle, so it is black from the "
                       "start."),
};
static const Message shaded_new = {
    STEP("barrier", MT_PHASE_PROGRAM, "barrier"),
    .text = TR("core", "{place} now points at white object {object}, so the insertion barrier turns it "
                       "grey."),
};
static const Message shaded_old = {
    STEP("barrier", MT_PHASE_PROGRAM, "barrier"),
    .text = TR("core", "{place} no longer points at white object {object}, so the deletion barrier turns it "
                       "grey."),
};
static const Message hidden = {
    STEP("store", MT_PHASE_PROGRAM, "store"),
    .text = TR("core", "{place} now points at white object {other}, and no barrier tells the collector, "
                       "which will not look there again."),
};
static const Message collected = {
    STEP("done", MT_PHASE_DONE, "done"),
    .flags = PLURAL_BY_A,
    .text = TRN("core", "The cycle is over: it freed %n object(s) and left {b} in the heap."),
    .instead = {{ANY_GARBAGE, TR("core", "The cycle is over (objects freed: {a}). What died while it ran is "
                                         "floating "
                                         "garbage, left for the next cycle: {garbage}.")}},
};

static bool barrier_is(const Run *run, uint32_t barrier)
{
    return run->in_cycle && option(run, MT_OPTION_BARRIER) == barrier;
}

static bool is_white(const Run *run, MtObject object)
{
    return state_of(run, object) == MT_UNMARKED;
}

static void shade(Run *run, MtObject object, const Message *why, MtSlot place)
{
    mt_enqueue(run, object);
    charge(run, MT_COST_BARRIER_HITS, 1);
    mt_narrate(run, why, object, 0, place);
}

static void store_with_barrier(Run *run, MtSlot place, MtObject target)
{
    const MtObject holder = mt_slot_holder(run->program, place);
    const MtObject old = mt_write(run, place, target);
    if (barrier_is(run, BARRIER_INSERTION) && is_white(run, target))
        shade(run, target, &shaded_new, place);
    else if (barrier_is(run, BARRIER_DELETION) && holder && is_white(run, old))
        shade(run, old, &shaded_old, place);
    else if (barrier_is(run, BARRIER_NONE) && is_white(run, target) &&
             (!holder || state_of(run, holder) == MT_MARKED))
        mt_narrate(run, &hidden, MT_NULL, target, place);
    else
        mt_narrate_store(run, place);
}

static void allocate_black(Run *run, MtObject object)
{
    if (!run->in_cycle) {
        mt_narrate_allocation(run, object);
        return;
    }
    set_state(run, object, MT_MARKED);
    mt_narrate(run, &born_black, object, run->heap.address[object], 0);
    for (EACH_FIELD(field, run, object))
        if (barrier_is(run, BARRIER_INSERTION) && is_white(run, run->heap.target[field]))
            shade(run, run->heap.target[field], &shaded_new, field);
}

static void start_cycle(Run *run)
{
    if (run->in_cycle) {
        mt_narrate(run, &already_started, MT_NULL, 0, 0);
        return;
    }
    run->in_cycle = true;
    mt_begin_collection(run);
    mt_narrate(run, mt_reach_targets_of(run, MT_NULL) ? &started : &started_empty, MT_NULL, 0, 0);
}

/* Returns whether it did anything. */
static bool blacken(Run *run, uint32_t count)
{
    bool advanced = !run->in_cycle;
    if (!run->in_cycle)
        start_cycle(run);
    for (MtObject object; count > 0 && (object = mt_take_next(run)); count--) {
        set_state(run, object, MT_MARKED);
        charge(run, MT_COST_TRACED, 1);
        mt_narrate(run, mt_reach_targets_of(run, object) ? &blackened_and_shaded : &blackened, object, 0, 0);
        advanced = true;
    }
    return advanced;
}

static void step_cycle(Run *run, uint32_t count)
{
    if (!blacken(run, count))
        mt_narrate(run, &nothing_blackened, MT_NULL, 0, 0);
}

static void finish_cycle(Run *run)
{
    blacken(run, UINT32_MAX);
    mt_sweep(run, mt_objects_by_address(run));
    run->in_cycle = false;
    mt_end_collection(run, &collected);
}

static bool is_in_cycle(const Run *run)
{
    return run->in_cycle;
}

static void prepare(Run *run)
{
    run->timeline->info.may_dangle = option(run, MT_OPTION_BARRIER) == BARRIER_NONE;
}

static const CodeLine code[] = {
    {0, NULL, .text = TR("core", "during a cycle:")},
    {1, "barrier", TR("core", "a store turns its new target grey"), MT_OPTION_BARRIER,
     BIT(BARRIER_INSERTION)},
    {1, "barrier", TR("core", "a store turns the old target grey"), MT_OPTION_BARRIER, BIT(BARRIER_DELETION)},
    {1, "store", TR("core", "a store tells the collector nothing"), MT_OPTION_BARRIER, BIT(BARRIER_NONE)},
    {1, "allocate", .text = TR("core", "a new object is black")},
    {0, "roots", .text = TR("core", "start: turn the roots' targets grey")},
    {0, NULL, .text = TR("core", "step:")},
    {1, "mark", .text = TR("core", "turn the first grey object black")},
    {1, "mark", .text = TR("core", "turn its white targets grey")},
    {0, NULL, .text = TR("core", "finish:")},
    {1, NULL, .text = TR("core", "step until no object is grey")},
    {0},
};

static const Rule rules[] = {
    {IF_IT_QUALIFIES_COLLECT,
     .text = TR("core", "“collect start” starts a cycle, unless one is running, and turns the roots' targets "
                        "grey. “collect step N” starts one if need be, and visits the N oldest grey objects "
                        "(one without N): each turns black, and its white targets grey.")},
    {IF_IT_QUALIFIES_COLLECT, .text = TR("core", "Any other “collect” finishes the running cycle without "
                                                 "looking at the roots again, or else runs a whole one. Only "
                                                 "then is anything freed. An object made during a cycle is "
                                                 "black, and survives it unvisited.")},
    {IF_IT_QUALIFIES_COLLECT,
     .text = TR("core", "During a cycle, a store turns its new target grey if it is white: in a root, in a "
                        "field, and in the fields of a new object."),
     .option = MT_OPTION_BARRIER, .choices = BIT(BARRIER_INSERTION)},
    {IF_IT_QUALIFIES_COLLECT,
     .text = TR("core", "During a cycle, a store in a field turns the old target grey if it is white."),
     .option = MT_OPTION_BARRIER, .choices = BIT(BARRIER_DELETION)},
    {IF_IT_QUALIFIES_COLLECT,
     .text = TR("core", "During a cycle, a store changes no colour. Tracing passes over freed objects, and "
                        "touching a field of one ends the run."),
     .option = MT_OPTION_BARRIER, .choices = BIT(BARRIER_NONE)},
    {IF_IT_CAN_FILL, .text = TR("core", "If finishing the running cycle leaves no room for a new object, a "
                                        "whole cycle follows.")},
    {0},
};

const Collector mt_incremental = {
    .about =
        {
            .name = {"incremental", TR("core", "Incremental (tri-colour)")},
            .traits = MT_TRACES | MT_TRICOLOUR,
            .options = BIT(MT_OPTION_HEAP) | BIT(MT_OPTION_BARRIER),
            .states = TRACING_STATES,
            .idea = TR("core", "Mark a few objects at a time, between the program's statements. White "
                               "objects are not reached yet, grey ones are reached but not scanned, and "
                               "black ones are done. A write barrier stops the program from hiding a white "
                               "object behind a black one: the insertion barrier turns the new target of a "
                               "store grey, and the deletion barrier the old one."),
            .cost = TR("core", "The work of mark-sweep, spread over many short pauses, plus the barrier on "
                               "every store during a cycle. In this model the sweep is still one pause."),
            .strengths = TR("core", "The longest pause is shorter, which matters to interactive programs."),
            .weaknesses = TR("core", "Objects that die during a cycle may survive it as floating garbage. "
                                     "With no barrier, a live object can be freed."),
        },
    .placement = FIRST_FIT,
    .state_labels = {[MT_UNMARKED] = TR("core", "white"),
                     [MT_QUEUED] = TR("core", "grey"),
                     [MT_MARKED] = TR("core", "black")},
    .code = {code, mt_sweeping_code},
    .rules = {mt_tracing_rules, mt_sweeping_rules, rules},
    .prepare = prepare,
    .allocated = allocate_black,
    .store = store_with_barrier,
    .collect = finish_cycle,
    .is_partial = is_in_cycle,
    .collect_full = finish_cycle,
    .collect_start = start_cycle,
    .collect_step = step_cycle,
};
