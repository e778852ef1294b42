/* Incremental tri-colour marking: white is unmarked, grey is queued and black is marked.
 *
 * The program runs between the steps of a cycle. It loses a white object if it does two things: stores a
 * reference to it in a black object, which is never looked at again, and cuts every path to it from a grey
 * one. Dijkstra's barrier prevents the first, and Yuasa's the second. Either is enough. */
#include "parts/fits.h"
#include "parts/marking.h"
#include "parts/sweeping.h"

enum { INSERTION, DELETION, NO_BARRIER };

static const MtName barriers[] = {
    [INSERTION] = {"insertion", TR("core", "Insertion (Dijkstra)")},
    [DELETION] = {"deletion", TR("core", "Deletion (Yuasa)")},
    [NO_BARRIER] = {"none", TR("core", "No barrier")},
};
static const MtOption barrier = {{"barrier", TR("core", "Write barrier")}, barriers, .choice_count = 3};

static const MtMessage started = {
    MT_STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = MT_STARTS_TRACE | MT_PLURAL_BY_LIST,
    .text = TRN("core", "A cycle starts from the roots, so object(s) {list} turn(s) grey."),
};
static const MtMessage started_empty = {
    MT_STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = MT_STARTS_TRACE,
    .text = TR("core", "A cycle starts, but no root points at an object, so nothing turns grey."),
};
static const MtMessage already_started = {
    MT_STEP("skip", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "A cycle is already running, so nothing happens."),
};
static const MtMessage nothing_blackened = {
    MT_STEP("skip", MT_PHASE_PROGRAM, NULL),
    .text = TR("core", "No object turns black, and the cycle waits to be finished."),
};

#define WHICH_TURNS_BLACK TR("core", "Which object turns black next?")

static const MtMessage blackened_and_shaded = {
    MT_STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = MT_VISITS | MT_PLURAL_BY_LIST,
    .question = WHICH_TURNS_BLACK,
    .gives_away = MT_BIT(MT_QUEUED),
    .text = TRN("core", "Object {object} was the first grey one, so it turns black, and its white target(s) "
                        "{list} turn(s) grey."),
};
static const MtMessage blackened = {
    MT_STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = MT_VISITS,
    .question = WHICH_TURNS_BLACK,
    .gives_away = MT_BIT(MT_QUEUED),
    .text = TR("core", "Object {object} was the first grey one, so it turns black; it has no white target."),
};
static const MtMessage born_black = {
    MT_STEP("allocate", MT_PHASE_PROGRAM, "allocate"),
    .flags = MT_ASKS_ADDRESS,
    .a = MT_AN_ADDRESS,
    .text = TR("core", "Object {object} is allocated at address {a} during a cycle, so it is black from the "
                       "start."),
};
static const MtMessage shaded_new = {
    MT_STEP("barrier", MT_PHASE_PROGRAM, "barrier"),
    .b = MT_A_PLACE,
    .text = TR("core", "{place} now points at white object {object}, so the insertion barrier turns it "
                       "grey."),
};
static const MtMessage shaded_old = {
    MT_STEP("barrier", MT_PHASE_PROGRAM, "barrier"),
    .b = MT_A_PLACE,
    .text = TR("core", "{place} no longer points at white object {object}, so the deletion barrier turns it "
                       "grey."),
};
static const MtMessage hidden = {
    MT_STEP("store", MT_PHASE_PROGRAM, "store"),
    .a = MT_AN_OBJECT,
    .b = MT_A_PLACE,
    .text = TR("core", "{place} now points at white object {other}, and no barrier tells the collector, "
                       "which will not look there again."),
};
static const MtMessage collected = {
    MT_STEP("done", MT_PHASE_DONE, "done"),
    .flags = MT_PLURAL_BY_A,
    .a = MT_A_TOTAL,
    .b = MT_A_TOTAL,
    .text = TRN("core", "The cycle is over: it freed %n object(s) and left {b} in the heap."),
    .instead = {{MT_ANY_GARBAGE, TR("core", "The cycle is over (objects freed: {a}). What died while it ran "
                                            "is "
                                            "floating "
                                            "garbage, left for the next cycle: {garbage}.")}},
};

static bool *in_cycle(MtRun *run)
{
    return mt_workspace(run, &barrier, sizeof(bool));
}

/* ---- While the program runs */

/* Between cycles every object is white, and there is nothing to protect. */
static bool barrier_is(MtRun *run, uint32_t kind)
{
    return *in_cycle(run) && mt_chosen(run, &barrier) == kind;
}

static bool is_white(MtRun *run, MtObject object)
{
    return mt_state(run, object) == MT_UNMARKED;
}

/* Grey and not black, so that a store costs little: the collector will look at its fields later. */
static void shade(MtRun *run, MtObject object, const MtMessage *why, MtSlot place)
{
    mt_enqueue(run, object);
    mt_charge(run, MT_COST_BARRIER_HITS, 1);
    mt_narrate(run, why, object, 0, place);
}

static void store_with_barrier(MtRun *run, MtSlot place, MtObject target)
{
    const MtObject holder = mt_holder(run, place);
    const MtObject old = mt_write(run, place, target);
    /* The roots are scanned only once, so they count as black. That is why Dijkstra's barrier watches them,
     * and why Yuasa's need not: what they held at the start is grey already. */
    const bool is_black = !holder || mt_state(run, holder) == MT_MARKED;
    if (barrier_is(run, INSERTION) && is_white(run, target))
        shade(run, target, &shaded_new, place);
    else if (barrier_is(run, DELETION) && holder && is_white(run, old))
        shade(run, old, &shaded_old, place);
    else if (barrier_is(run, NO_BARRIER) && is_white(run, target) && is_black)
        mt_narrate(run, &hidden, MT_NULL, target, place);
    else
        mt_narrate_store(run, place, target);
}

/* If new objects had to be traced, a program that allocates fast could keep a cycle from ever ending. */
static void allocate_black(MtRun *run, MtObject object)
{
    if (!*in_cycle(run)) {
        mt_narrate_allocation(run, object);
        return;
    }
    mt_set_state(run, object, MT_MARKED);
    mt_narrate(run, &born_black, object, mt_address(run, object), 0);
    /* Filling its fields is storing in a black object. */
    for (MT_EACH_FIELD(field, run, object))
        if (barrier_is(run, INSERTION) && is_white(run, mt_follow(run, field)))
            shade(run, mt_follow(run, field), &shaded_new, field);
}

/* ---- A cycle */

static void start_cycle(MtRun *run)
{
    if (*in_cycle(run)) {
        mt_narrate(run, &already_started, MT_NULL, 0, 0);
        return;
    }
    *in_cycle(run) = true;
    mt_begin_collection(run, MT_WHOLE_HEAP);
    mt_narrate(run, mt_reach_fields(run, MT_NULL) ? &started : &started_empty, MT_NULL, 0, 0);
}

/* The worklist is all that a cycle needs to remember, so it can stop after any object. Returns whether it
 * did anything. */
static bool blacken(MtRun *run, uint32_t count)
{
    bool advanced = !*in_cycle(run);
    if (!*in_cycle(run))
        start_cycle(run);
    for (MtObject object; count > 0 && (object = mt_mark_next(run)); count--) {
        mt_narrate(run, mt_reach_fields(run, object) ? &blackened_and_shaded : &blackened, object, 0, 0);
        advanced = true;
    }
    return advanced;
}

static void step_cycle(MtRun *run, uint32_t count)
{
    if (!blacken(run, count))
        mt_narrate(run, &nothing_blackened, MT_NULL, 0, 0);
}

/* White means garbage only once nothing is grey. */
static void finish_cycle(MtRun *run)
{
    blacken(run, UINT32_MAX);
    mt_sweep(run, mt_objects_by_address(run));
    *in_cycle(run) = false;
    mt_end_collection(run, &collected);
}

/* A cycle that was already running keeps what has died since it began, so a fresh one may yet find room. */
static MtAddress allocate(MtRun *run, uint32_t size)
{
    const bool was_in_cycle = *in_cycle(run);
    const MtAddress address = mt_fit_or_collect(run, size, mt_first_fit, finish_cycle);
    if (address != MT_NOWHERE || !was_in_cycle)
        return address;
    return mt_collect_all_and_fit(run, size, mt_first_fit, finish_cycle);
}

static const MtLine code[] = {
    {0, NULL, .text = TR("core", "during a cycle:")},
    {1, "barrier", TR("core", "a store turns its new target grey"), {&barrier, MT_BIT(INSERTION)}},
    {1, "barrier", TR("core", "a store turns the old target grey"), {&barrier, MT_BIT(DELETION)}},
    {1, "store", TR("core", "a store tells the collector nothing"), {&barrier, MT_BIT(NO_BARRIER)}},
    {1, "allocate", .text = TR("core", "a new object is black")},
    {0, "roots", .text = TR("core", "start: turn the roots' targets grey")},
    {0, NULL, .text = TR("core", "step:")},
    {1, "mark", .text = TR("core", "turn the first grey object black")},
    {1, "mark", .text = TR("core", "turn its white targets grey")},
    {0, NULL, .text = TR("core", "finish:")},
    {1, NULL, .text = TR("core", "step until no object is grey")},
    {0},
};

static const MtStatedRule rules[] = {
    {MT_IF_IT_QUALIFIES_COLLECT,
     .text = TR("core", "“collect start” starts a cycle, unless one is running, and turns the roots' targets "
                        "grey. “collect step N” starts one if need be, and visits the N oldest grey objects "
                        "(one without N): each turns black, and its white targets grey.")},
    {MT_IF_IT_QUALIFIES_COLLECT,
     .text = TR("core", "Any other “collect” finishes the running cycle without "
                        "looking at the roots again, or else runs a whole one. Only "
                        "then is anything freed. An object made during a cycle is "
                        "black, and survives it unvisited.")},
    {MT_IF_IT_QUALIFIES_COLLECT,
     .text = TR("core", "During a cycle, a store turns its new target grey if it is white: in a root, in a "
                        "field, and in the fields of a new object."),
     .when = {&barrier, MT_BIT(INSERTION)}},
    {MT_IF_IT_QUALIFIES_COLLECT,
     .text = TR("core", "During a cycle, a store in a field turns the old target grey if it is white."),
     .when = {&barrier, MT_BIT(DELETION)}},
    {MT_IF_IT_QUALIFIES_COLLECT,
     .text = TR("core", "During a cycle, a store changes no colour. Tracing passes over freed objects, and "
                        "touching a field of one ends the run."),
     .when = {&barrier, MT_BIT(NO_BARRIER)}},
    {MT_IF_IT_CAN_FILL, .text = TR("core", "If finishing the running cycle leaves no room for a new object, "
                                           "a "
                                           "whole cycle follows.")},
    {0},
};

const MtDescriptor mt_incremental = {
    .about =
        {
            .name = {"incremental", TR("core", "Incremental (tri-colour)")},
            .options = MT_ALL(MtOption, &barrier),
            .states = MT_TRACING_STATES,
            .styles = {[MT_UNMARKED] = {TR("core", "white"), MT_WHITE},
                       [MT_QUEUED] = {TR("core", "grey"), MT_GREY},
                       [MT_MARKED] = {TR("core", "black"), MT_BLACK}},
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
    .lists = MT_ALL(MtList, &mt_queue),
    .code = MT_ALL(MtLine, code, mt_sweeping_code),
    .rules = MT_ALL(MtStatedRule, mt_marking_rules, mt_sweeping_rules, rules, mt_first_fit_rules),
    .questions = MT_ALL(MtFinalQuestion, &mt_ask_visits, &mt_ask_freed, &mt_ask_garbage),
    .promises = MT_PROMISES({MT_KEEPS_THE_LIVE, .when = {&barrier, MT_BIT(INSERTION) | MT_BIT(DELETION)}},
                            {.kind = MT_FREES_ALL_GARBAGE}),
    .allocate = allocate,
    .allocated = allocate_black,
    .store = store_with_barrier,
    .collect = finish_cycle,
    .collect_start = start_cycle,
    .collect_step = step_cycle,
};
