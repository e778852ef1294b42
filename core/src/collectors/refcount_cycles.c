/* Counting with trial deletion (Bacon and Rajan 2001).
 *
 * A cycle can only become garbage when a count falls and stays above zero, so such objects are kept as
 * candidates. Subtract the references among all that they reach: a count still above zero can then only
 * come from outside, and whatever no such object reaches is garbage. */
#include "parts/counting.h"

static const List candidates = {{{"candidates", TR("core", "Candidates")}, false, false}, .anchor = 1};

static const Message suspected = {
    STEP("decrement", MT_PHASE_COUNT, "suspect"),
    .flags = ASKS_COUNT,
    .text = TR("core", "Object {object} loses the reference from {place}, yet its count is still {a}: it may "
                       "be in a dead cycle, so it is a candidate."),
};
static const Message acquitted = {
    STEP("increment", MT_PHASE_PROGRAM, "acquit"),
    .flags = ASKS_COUNT,
    .text = TR("core", "{place} now points at object {object}, so its count rises to {a}. It is in use, so "
                       "it is no longer a candidate."),
};
static const Message trial_opened = {
    STEP("roots", MT_PHASE_SUBTRACT, "open"),
    .flags = PLURAL_BY_LIST,
    .text = TRN("core", "Candidate(s) {list} go(es) on trial, with a trial count that starts as the real "
                        "one."),
};
static const Message no_candidates = {
    STEP("roots", MT_PHASE_SUBTRACT, "open"),
    .text = TR("core", "There is no candidate, so no cycle can have died."),
};
static const Message subtracted = {
    STEP("subtract", MT_PHASE_SUBTRACT, "subtract"),
    .flags = PLURAL_BY_LIST,
    .text = TRN("core", "Object {object} is deleted on trial, so the trial count(s) of {list} fall(s) by 1."),
    .instead = {{LISTED_TWICE, TR("core", "Object {object} is deleted on trial, so trial counts fall, by 1 "
                                          "for each reference that it holds: {tallied}.")}},
};
static const Message nothing_subtracted = {
    STEP("subtract", MT_PHASE_SUBTRACT, "subtract"),
    .text = TR("core", "Object {object} is deleted on trial; it holds no reference to subtract."),
};
static const Message held_from_outside = {
    STEP("restore", MT_PHASE_RESTORE, "restore"),
    .flags = ASKS_FATE,
    .text = TR("core", "Object {object} still has a trial count of {a}, from outside the trial, so it is "
                       "kept and its references count again."),
};
static const Message held_by_restored = {
    STEP("restore", MT_PHASE_RESTORE, "restore"),
    .flags = ASKS_FATE,
    .text = TR("core", "{place} belongs to a kept object and points at object {object}, so that one is kept "
                       "too and its references count again."),
};
static const Message condemned = {
    STEP("condemn", MT_PHASE_RECLAIM, "condemn"),
    .flags = PLURAL_BY_LIST,
    .text = TRN("core", "Nothing brought the trial count(s) of {list} back above 0: only garbage points "
                        "there."),
};
static const Message freed = {
    STEP("free", MT_PHASE_RECLAIM, "reclaim"),
    .flags = ASKS_FATE,
    .text = TR("core", "Object {object} was kept alive only by a dead cycle, so it is freed."),
};

static const Message collected = {
    STEP("done", MT_PHASE_DONE, "done"),
    .flags = PLURAL_BY_A,
    .text = TRN("core", "The trial is over: it freed %n object(s) that counting had missed, and left {b} in "
                        "the heap."),
};

static void suspect(Run *run, MtObject object)
{
    set_state(run, object, MT_CANDIDATE);
    if (!is_linked(run, &candidates, object))
        mt_append(run, &candidates, object);
}

static void leave_buffer(Run *run, MtObject object)
{
    if (is_linked(run, &candidates, object))
        mt_unlink(run, &candidates, object);
}

/* The program has just used the object, so it is alive. If it dies later, another count will fall. */
static void increment_and_acquit(Run *run, MtSlot place)
{
    const MtObject object = run->heap.target[place];
    if (is_linked(run, &candidates, object)) {
        mt_unlink(run, &candidates, object);
        set_state(run, object, MT_UNMARKED);
        mt_increment_saying(run, place, &acquitted);
    } else {
        mt_increment(run, place);
    }
}

static void free_or_suspect(Run *run, MtObject object, MtSlot place)
{
    if (run->heap.count[object] == 0) {
        mt_free_at_zero(run, object, place);
    } else {
        suspect(run, object);
        mt_narrate(run, &suspected, object, run->heap.count[object], place);
    }
}

static void count_starting_heap(Run *run)
{
    mt_count_references(run, 1);
    for (MtObject object = 1; object <= run->heap.reg->born; object++)
        suspect(run, object);
}

static void free_uncounted(Run *run)
{
    mt_free_uncounted(run, free_or_suspect);
}

static void count_new_fields(Run *run, MtObject object)
{
    mt_count_new_fields(run, object, increment_and_acquit);
}

static void store(Run *run, MtSlot place, MtObject target)
{
    mt_counted_store(run, place, target, increment_and_acquit, free_or_suspect);
}

/* `run->list` holds all the objects on trial. */
static void put_on_trial(Run *run, MtObject object)
{
    set_state(run, object, MT_ON_TRIAL);
    set(run, &run->heap.trial_count[object], run->heap.count[object]);
    PUSH(run->scratch, run->list, object);
}

static void open_trial(Run *run)
{
    run->list.count = 0;
    for (MtObject candidate; (candidate = first_in(run, &candidates));) {
        mt_unlink(run, &candidates, candidate);
        put_on_trial(run, candidate);
        mention(run, candidate);
    }
    mt_narrate(run, run->list.count > 0 ? &trial_opened : &no_candidates, MT_NULL, 0, 0);
}

static void subtract_internal_references(Run *run)
{
    for (uint32_t i = 0; i < run->list.count; i++) {
        const MtObject object = run->list.items[i];
        const Message *message = &nothing_subtracted;
        for (EACH_FIELD(field, run, object)) {
            const MtObject target = run->heap.target[field];
            if (!target)
                continue;
            if (state_of(run, target) != MT_ON_TRIAL)
                put_on_trial(run, target);
            set(run, &run->heap.trial_count[target], run->heap.trial_count[target] - 1);
            charge(run, MT_COST_COUNT_UPDATES, 1);
            mention(run, target);
            message = &subtracted;
        }
        charge(run, MT_COST_TRACED, 1);
        mt_narrate(run, message, object, 0, 0);
    }
}

static void restore(Run *run, MtObject object, const Message *why, MtSlot through)
{
    const uint32_t trial_count = run->heap.trial_count[object];
    mt_keep(run, object);
    for (EACH_FIELD(field, run, object)) {
        const MtObject target = run->heap.target[field];
        if (target) {
            set(run, &run->heap.trial_count[target], run->heap.trial_count[target] + 1);
            charge(run, MT_COST_COUNT_UPDATES, 1);
            PUSH(run->scratch, run->stack, field);
        }
    }
    charge(run, MT_COST_TRACED, 1);
    mt_narrate(run, why, object, trial_count, through);
}

static void restore_what_is_held(Run *run)
{
    for (uint32_t i = 0; i < run->list.count; i++) {
        const MtObject object = run->list.items[i];
        if (state_of(run, object) == MT_ON_TRIAL && run->heap.trial_count[object] > 0)
            restore(run, object, &held_from_outside, 0);
        while (run->stack.count > 0) {
            const MtSlot field = POP(run->stack);
            const MtObject target = run->heap.target[field];
            if (state_of(run, target) == MT_ON_TRIAL)
                restore(run, target, &held_by_restored, field);
        }
    }
}

static void free_the_rest(Run *run)
{
    Pairs *garbage = &run->sorted;
    garbage->count = 0;
    for (uint32_t i = 0; i < run->list.count; i++)
        if (state_of(run, run->list.items[i]) == MT_ON_TRIAL)
            PUSH(run->scratch, *garbage, ((Pair){run->heap.address[run->list.items[i]], run->list.items[i]}));
    if (garbage->count == 0)
        return;
    mt_sort_pairs(run->scratch, garbage->items, garbage->count);
    for (uint32_t i = 0; i < garbage->count; i++) {
        set_state(run, garbage->items[i].value, MT_CONDEMNED);
        mention(run, garbage->items[i].value);
    }
    mt_narrate(run, &condemned, MT_NULL, 0, 0);

    for (uint32_t i = 0; i < garbage->count; i++) {
        const MtObject object = garbage->items[i].value;
        /* Its trial subtractions become real. They have been paid for. */
        for (EACH_FIELD(field, run, object))
            if (run->heap.target[field])
                set(run, &run->heap.count[run->heap.target[field]],
                    run->heap.count[run->heap.target[field]] - 1);
        mt_free_object(run, object);
        mt_narrate(run, &freed, object, 0, 0);
    }
}

static void collect(Run *run)
{
    mt_begin_collection(run);
    open_trial(run);
    subtract_internal_references(run);
    restore_what_is_held(run);
    free_the_rest(run);
    mt_end_collection(run, &collected);
}

static const CodeLine store_code[] = {
    {0, "store", .text = TR("core", "on a store:")},
    {1, "increment", .text = TR("core", "add 1 to the new target's count")},
    {1, "acquit", .text = TR("core", "if it is a candidate: drop it as one")},
    {1, NULL, .text = TR("core", "release the old target")},
    {0},
};

static const CodeLine trial_code[] = {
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

static const Rule rules[] = {
    {ALWAYS, .text = TR("core", "A collection frees all the garbage that counting has left, in order of "
                                "address. Its references then no longer count.")},
    {0},
};

const Collector mt_refcount_cycles = {
    .about =
        {
            .name = {"refcount-cycles", TR("core", "Counting with trial deletion")},
            .traits = MT_COUNTS | MT_TRIAL_COUNTS,
            .options = BIT(MT_OPTION_HEAP),
            .states = COUNTING_STATES | BIT(MT_CANDIDATE) | BIT(MT_ON_TRIAL) | BIT(MT_CONDEMNED) |
                      BIT(MT_KEPT),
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
    .placement = FIRST_FIT,
    .overhead_words = 1,
    .state_labels = {[MT_UNMARKED] = ALLOCATED, [MT_KEPT] = TR("core", "restored")},
    .lists = {&candidates},
    .code = {store_code, mt_release_code, trial_code},
    .rules = {mt_counting_rules, rules},
    .prepare = count_starting_heap,
    .begin = free_uncounted,
    .allocated = count_new_fields,
    .store = store,
    .freed = leave_buffer,
    .collect = collect,
};
