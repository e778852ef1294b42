/* Counting with trial deletion (Bacon and Rajan 2001).
 *
 * A cycle can only become garbage when a count falls and stays above zero, so such objects are kept as
 * candidates. Subtract the references among all that they reach: a count still above zero can then only
 * come from outside, and whatever no such object reaches is garbage. The roots are never looked at. */
#include "parts/counting.h"
#include "parts/fits.h"

/* The paper subtracts from the real counts and adds back. A second number lets a reader see both. */
static const MtAttribute trial_count = {{"trial_count", TR("core", "trial count")},
                                        TR("core", "Trial"),
                                        MT_BADGE_PROVISIONAL,
                                        .states = MT_BIT(MT_ON_TRIAL) | MT_BIT(MT_CONDEMNED)};
static const MtList candidates = {.name = {"candidates", TR("core", "Candidates")}};

static const MtMessage suspected = {
    MT_STEP("decrement", MT_PHASE_COUNT, "suspect"),
    .alters = &mt_count,
    .a = MT_A_NUMBER,
    .b = MT_A_PLACE,
    .text = TR("core", "Object {object} loses the reference from {place}, yet its count is still {a}: it may "
                       "be in a dead cycle, so it is a candidate."),
};
static const MtMessage acquitted = {
    MT_STEP("increment", MT_PHASE_PROGRAM, "acquit"),
    .alters = &mt_count,
    .a = MT_A_NUMBER,
    .b = MT_A_PLACE,
    .text = TR("core", "{place} now points at object {object}, so its count rises to {a}. It is in use, so "
                       "it is no longer a candidate."),
};
static const MtMessage trial_opened = {
    MT_STEP("roots", MT_PHASE_SUBTRACT, "open"),
    .flags = MT_PLURAL_BY_LIST,
    .text = TRN("core", "Candidate(s) {list} go(es) on trial, with a trial count that starts as the real "
                        "one."),
};
static const MtMessage no_candidates = {
    MT_STEP("roots", MT_PHASE_SUBTRACT, "open"),
    .text = TR("core", "There is no candidate, so no cycle can have died."),
};
static const MtMessage subtracted = {
    MT_STEP("subtract", MT_PHASE_SUBTRACT, "subtract"),
    .flags = MT_PLURAL_BY_LIST,
    .text = TRN("core", "Object {object} is deleted on trial, so the trial count(s) of {list} fall(s) by 1."),
    .instead = {{MT_LISTED_TWICE, TR("core", "Object {object} is deleted on trial, so trial counts fall, by "
                                             "1 "
                                             "for each reference that it holds: {tallied}.")}},
};
static const MtMessage nothing_subtracted = {
    MT_STEP("subtract", MT_PHASE_SUBTRACT, "subtract"),
    .text = TR("core", "Object {object} is deleted on trial; it holds no reference to subtract."),
};
static const MtMessage held_from_outside = {
    MT_STEP("restore", MT_PHASE_RESTORE, "restore"),
    .flags = MT_ASKS_FATE,
    .a = MT_A_NUMBER,
    .text = TR("core", "Object {object} still has a trial count of {a}, from outside the trial, so it is "
                       "kept and its references count again."),
};
static const MtMessage held_by_restored = {
    MT_STEP("restore", MT_PHASE_RESTORE, "restore"),
    .flags = MT_ASKS_FATE,
    .b = MT_A_PLACE,
    .text = TR("core", "{place} belongs to a kept object and points at object {object}, so that one is kept "
                       "too and its references count again."),
};
static const MtMessage condemned = {
    MT_STEP("condemn", MT_PHASE_RECLAIM, "condemn"),
    .flags = MT_PLURAL_BY_LIST,
    .text = TRN("core", "Nothing brought the trial count(s) of {list} back above 0: only garbage points "
                        "there."),
};
static const MtMessage freed = {
    MT_STEP("free", MT_PHASE_RECLAIM, "reclaim"),
    .flags = MT_ASKS_FATE,
    .text = TR("core", "Object {object} was kept alive only by a dead cycle, so it is freed."),
};
static const MtMessage collected = {
    MT_STEP("done", MT_PHASE_DONE, "done"),
    .flags = MT_PLURAL_BY_A,
    .a = MT_A_TOTAL,
    .b = MT_A_TOTAL,
    .text = TRN("core", "The trial is over: it freed %n object(s) that counting had missed, and left {b} in "
                        "the heap."),
};

/* ---- Counting, with an eye on cycles */

static void suspect(MtRun *run, MtObject object)
{
    mt_set_state(run, object, MT_CANDIDATE);
    if (!mt_is_linked(run, &candidates, object))
        mt_append(run, &candidates, object);
}

static void leave_buffer(MtRun *run, MtObject object)
{
    if (mt_is_linked(run, &candidates, object))
        mt_unlink(run, &candidates, object);
}

/* The program has just used the object, so it is alive. If it dies later, another count will fall. */
static void acquire(MtRun *run, MtObject object, MtSlot place)
{
    const bool was_candidate = mt_is_linked(run, &candidates, object);
    if (was_candidate) {
        mt_unlink(run, &candidates, object);
        mt_set_state(run, object, MT_UNMARKED);
    }
    mt_narrate(run, was_candidate ? &acquitted : &mt_count_rose, object, mt_increment(run, object), place);
}

/* The references that are left may all come from the object's own cycle. Finding out can wait. */
static void release(MtRun *run, MtObject object, MtSlot place)
{
    const uint32_t count = mt_decrement(run, object);
    if (count > 0)
        suspect(run, object);
    mt_narrate(run, count > 0 ? &suspected : &mt_count_fell, object, count, place);
    if (count == 0)
        mt_free_and_release(run, object, &mt_count_is_zero, release);
}

/* Nobody saw the starting heap being built, so any of it may be a dead cycle. */
static void count_starting_heap(MtRun *run)
{
    mt_count_roots_and_fields(run);
    for (MtObject object = 1; object <= mt_newest(run); object++)
        suspect(run, object);
}

static void free_uncounted(MtRun *run)
{
    mt_free_uncounted(run, release);
}

static void count_new_fields(MtRun *run, MtObject object)
{
    mt_narrate_allocation(run, object);
    mt_acquire_targets(run, object, acquire);
}

static void store(MtRun *run, MtSlot place, MtObject target)
{
    mt_counted_store(run, place, target, acquire, release);
}

/* ---- The trial */

typedef struct {
    MtNumbers objects;  /* all that are on trial */
    MtNumbers restored; /* fields whose targets have yet to be restored */
} Trial;

static void put_on_trial(MtRun *run, Trial *trial, MtObject object)
{
    mt_set_state(run, object, MT_ON_TRIAL);
    mt_set(run, &trial_count, object, mt_get(run, &mt_count, object));
    mt_push(run, &trial->objects, object);
}

static void add_to_trial_count(MtRun *run, MtObject object, int change)
{
    mt_set(run, &trial_count, object, mt_get(run, &trial_count, object) + (uint32_t)change);
    mt_charge(run, MT_COST_COUNT_UPDATES, 1);
}

static void open_trial(MtRun *run, Trial *trial)
{
    trial->objects.count = 0;
    for (MtObject candidate; (candidate = mt_take_first(run, &candidates));) {
        put_on_trial(run, trial, candidate);
        mt_mention(run, candidate);
    }
    mt_narrate(run, trial->objects.count > 0 ? &trial_opened : &no_candidates, MT_NULL, 0, 0);
}

/* As if each object on trial were freed. Its targets join the trial, which grows until it is closed. */
static void subtract_internal_references(MtRun *run, Trial *trial)
{
    for (MT_EACH(object, &trial->objects)) {
        const MtMessage *message = &nothing_subtracted;
        for (MT_EACH_FIELD(field, run, object)) {
            const MtObject target = mt_follow(run, field);
            if (!target)
                continue;
            if (mt_state(run, target) != MT_ON_TRIAL)
                put_on_trial(run, trial, target);
            add_to_trial_count(run, target, -1);
            mt_mention(run, target);
            message = &subtracted;
        }
        mt_charge(run, MT_COST_TRACED, 1);
        mt_narrate(run, message, object, 0, 0);
    }
}

/* The object stays, so its references count after all. */
static void restore(MtRun *run, Trial *trial, MtObject object, const MtMessage *why, MtSlot through)
{
    const uint32_t left = mt_get(run, &trial_count, object);
    mt_keep(run, object);
    for (MT_EACH_FIELD(field, run, object)) {
        if (mt_follow(run, field)) {
            add_to_trial_count(run, mt_follow(run, field), +1);
            mt_push(run, &trial->restored, field);
        }
    }
    mt_charge(run, MT_COST_TRACED, 1);
    mt_narrate(run, why, object, left, through);
}

/* A trial count of zero does not condemn an object yet: one that is held from outside may lead to it. */
static void restore_what_is_held(MtRun *run, Trial *trial)
{
    for (MT_EACH(object, &trial->objects)) {
        if (mt_state(run, object) == MT_ON_TRIAL && mt_get(run, &trial_count, object) > 0)
            restore(run, trial, object, &held_from_outside, 0);
        while (trial->restored.count > 0) {
            const MtSlot field = trial->restored.items[--trial->restored.count];
            if (mt_state(run, mt_follow(run, field)) == MT_ON_TRIAL)
                restore(run, trial, mt_follow(run, field), &held_by_restored, field);
        }
    }
}

/* Leaves only the condemned in the trial, by address. */
static void condemn_the_rest(MtRun *run, Trial *trial)
{
    uint32_t count = 0;
    for (MT_EACH(object, &trial->objects))
        if (mt_state(run, object) == MT_ON_TRIAL)
            trial->objects.items[count++] = object;
    trial->objects.count = count;
    mt_sort_by_address(run, &trial->objects);
    for (MT_EACH(object, &trial->objects)) {
        mt_set_state(run, object, MT_CONDEMNED);
        mt_mention(run, object);
    }
    if (count > 0)
        mt_narrate(run, &condemned, MT_NULL, 0, 0);
}

/* No cascade is needed: the trial has already found all that dies with them. */
static void free_the_condemned(MtRun *run, const Trial *trial)
{
    for (MT_EACH(object, &trial->objects)) {
        /* Its trial subtractions become real. They have been paid for. */
        for (MT_EACH_FIELD(field, run, object)) {
            const MtObject target = mt_follow(run, field);
            if (target)
                mt_set(run, &mt_count, target, mt_get(run, &mt_count, target) - 1);
        }
        mt_free_object(run, object);
        mt_narrate(run, &freed, object, 0, 0);
    }
}

static void collect(MtRun *run)
{
    Trial *trial = mt_workspace(run, &candidates, sizeof *trial);
    mt_begin_collection(run, MT_WHOLE_HEAP);
    open_trial(run, trial);
    subtract_internal_references(run, trial);
    restore_what_is_held(run, trial);
    condemn_the_rest(run, trial);
    free_the_condemned(run, trial);
    mt_end_collection(run, &collected);
}

static MtAddress allocate(MtRun *run, uint32_t size)
{
    return mt_fit_or_collect(run, size, mt_first_fit, collect);
}

static const MtLine store_code[] = {
    {0, "store", .text = TR("core", "on a store:")},
    {1, "increment", .text = TR("core", "add 1 to the new target's count")},
    {1, "acquit", .text = TR("core", "if it is a candidate: drop it as one")},
    {1, NULL, .text = TR("core", "release the old target")},
    {0},
};

static const MtLine trial_code[] = {
    {1, "suspect", .text = TR("core", "otherwise: make it a candidate")},
    {0, NULL, .text = TR("core", "collect:")},
    {1, "open", .text = TR("core", "put the candidates on trial")},
    {1, "subtract", .text = TR("core", "subtract the references that they reach")},
    {1, "restore", .text = TR("core", "restore all that a count above 0 reaches")},
    {1, "condemn", .text = TR("core", "condemn the rest")},
    {1, "reclaim", .text = TR("core", "free the condemned, by address")},
    {1, "done", .text = TR("core", "resume the program")},
    {0},
};

static const MtStatedRule rules[] = {
    {MT_ALWAYS, .text = TR("core", "A collection frees all the garbage that counting has left, in order of "
                                   "address. Its references then no longer count.")},
    {0},
};

const MtDescriptor mt_refcount_cycles = {
    .about =
        {
            .name = {"refcount-cycles", TR("core", "Counting with trial deletion")},
            .states = MT_COUNTING_STATES | MT_BIT(MT_CANDIDATE) | MT_BIT(MT_ON_TRIAL) | MT_BIT(MT_CONDEMNED) |
                      MT_BIT(MT_KEPT),
            .styles =
                {[MT_UNMARKED] = {.label = MT_ALLOCATED}, [MT_KEPT] = {.label = TR("core", "restored")}},
            .idea = TR("core", "Count references, and keep as a candidate each object whose count falls "
                               "without reaching 0. A collection subtracts, on trial, the references among "
                               "the objects that the candidates reach. A count still above 0 comes from "
                               "outside, so that object and all that it reaches are restored. The rest is "
                               "freed."),
            .cost = TR("core", "The cost of counting, plus up to two visits to each object that a candidate "
                               "reaches."),
            .strengths = TR("core", "It frees cycles without looking at the roots, and other garbage still "
                                    "goes at once."),
            .weaknesses = TR("core", "A candidate inside a large live structure has all of it traced twice, "
                                     "for nothing."),
        },
    .attributes = MT_ALL(MtAttribute, &mt_count, &trial_count),
    .lists = MT_ALL(MtList, &candidates),
    .code = MT_ALL(MtLine, store_code, mt_release_code, trial_code),
    .rules = MT_ALL(MtStatedRule, mt_counting_rules, rules, mt_first_fit_rules),
    .questions = MT_ALL(MtFinalQuestion, &mt_ask_freed_in_order, &mt_ask_garbage, &mt_ask_counts),
    .promises = MT_PROMISES({.kind = MT_KEEPS_THE_LIVE}, {.kind = MT_FREES_ALL_GARBAGE},
                            {MT_COUNTS_REFERENCES, .attribute = &mt_count}),
    .overhead_words = 1,
    .prepare = count_starting_heap,
    .freed = leave_buffer,
    .allocate = allocate,
    .begin = free_uncounted,
    .allocated = count_new_fields,
    .store = store,
    .collect = collect,
};
