#include "marking.h"

#include "record/prefetch.h"

static const List queue = {{{"worklist", TR("core", "Worklist")}, false, false}, .is_queue = true};
static const List stack = {{{"worklist", TR("core", "Stack (top first)")}, false, false}, .is_queue = false};

static const Message roots_queued = {
    STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = STARTS_TRACE | PLURAL_BY_LIST,
    .text = TRN("core", "Tracing starts from the roots, so object(s) {list} join(s) the worklist."),
};
static const Message roots_pushed = {
    STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = STARTS_TRACE | PLURAL_BY_LIST,
    .text = TRN("core", "Tracing starts from the roots, so object(s) {list} go(es) on the stack."),
};
static const Message no_roots = {
    STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = STARTS_TRACE,
    .text = TR("core", "No root points at an object, so there is nothing to trace."),
};

#define WHICH_IS_MARKED TR("core", "Which object is marked next?")

static const Message marked_and_queued = {
    STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = VISITS | PLURAL_BY_LIST,
    .question = WHICH_IS_MARKED,
    .text = TRN("core", "Object {object} was first in the worklist, so it is marked, and its target(s) "
                        "{list} join(s) the worklist."),
};
static const Message marked_and_pushed = {
    STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = VISITS | PLURAL_BY_LIST,
    .question = WHICH_IS_MARKED,
    .text = TRN("core", "Object {object} was on top of the stack, so it is marked, and its target(s) {list} "
                        "go(es) on top."),
};
static const Message marked_alone = {
    STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = VISITS,
    .question = WHICH_IS_MARKED,
    .text = TR("core", "It is the turn of object {object}, so it is marked; it leads to nothing new to "
                       "visit."),
};
static const Message kept = {
    STEP("sweep", MT_PHASE_SWEEP, "keep"),
    .flags = ASKS_FATE,
    .text = TR("core", "Object {object} is marked, so the sweep keeps it and clears its mark."),
    .instead = {{ACTIVE_IS_GARBAGE, TR("core", "Object {object} is marked, so the sweep keeps it, although "
                                               "no root reaches it.")}},
};
static const Message freed = {
    STEP("sweep", MT_PHASE_SWEEP, "free"),
    .flags = ASKS_FATE,
    .text = TR("core", "Object {object} was never marked, so it is garbage and the sweep frees it."),
    .instead = {{ACTIVE_IS_DANGLING, TR("core", "Error: object {object} is still reachable, but it was never "
                                                "marked, so the sweep "
                                                "frees it. A live object is lost.")}},
};

static bool is_depth_first(const Run *run)
{
    return option(run, MT_OPTION_ORDER) == ORDER_DEPTH_FIRST;
}

const List *mt_worklist_for(const MtSettings *settings)
{
    return settings->value[MT_OPTION_ORDER] == ORDER_DEPTH_FIRST ? &stack : &queue;
}

void mt_enqueue(Run *run, MtObject object)
{
    set_state(run, object, MT_QUEUED);
    PUSH(run->timeline->pool, run->timeline->queued, object);
    set(run, &run->heap.reg->queue_tail, run->timeline->queued.count);
}

MtObject mt_take_next(Run *run)
{
    const Registers *reg = run->heap.reg;
    if (is_depth_first(run)) {
        const MtObject top = first_in(run, &stack);
        if (top)
            mt_unlink(run, &stack, top);
        return top;
    }
    if (reg->queue_head == reg->queue_tail)
        return MT_NULL;
    const MtObject *first = &run->timeline->queued.items[reg->queue_head];
    prefetch_targets(run->program, &run->heap, first, reg->queue_tail - reg->queue_head);
    set(run, &reg->queue_head, reg->queue_head + 1);
    return *first;
}

static bool is_eligible(const Run *run, MtObject object)
{
    return !run->heap.reg->retaining || !run->heap.old[object];
}

static uint32_t reach_breadth_first(Run *run, const MtObject *targets, uint32_t count)
{
    uint32_t reached = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (state_of(run, targets[i]) == MT_UNMARKED && is_eligible(run, targets[i])) {
            mt_enqueue(run, targets[i]);
            mention(run, targets[i]);
            reached++;
        }
    }
    return reached;
}

/* The order of the textbook's recursion, without recursing: the first target ends on top, and one that
 * was waiting lower down moves up, because the recursion would meet it here first. */
static uint32_t reach_depth_first(Run *run, const MtObject *targets, uint32_t count)
{
    for (uint32_t i = count; i-- > 0;) {
        const MtState state = state_of(run, targets[i]);
        if (state == MT_QUEUED)
            mt_unlink(run, &stack, targets[i]);
        else if (state != MT_UNMARKED || !is_eligible(run, targets[i]))
            continue;
        set_state(run, targets[i], MT_QUEUED);
        mt_prepend(run, &stack, targets[i]);
    }
    uint32_t reached = 0;
    MtObject pushed = first_in(run, &stack);
    for (uint32_t i = 0; i < count && pushed; i++) {
        if (targets[i] == pushed) {
            mention(run, pushed);
            pushed = run->heap.object_links.next[pushed];
            reached++;
        }
    }
    return reached;
}

uint32_t mt_reach(Run *run, const MtObject *targets, uint32_t count)
{
    return is_depth_first(run) ? reach_depth_first(run, targets, count)
                               : reach_breadth_first(run, targets, count);
}

uint32_t mt_reach_targets_of(Run *run, MtObject holder)
{
    const MtSlot *first = &run->program->first_slot[holder];
    return mt_reach(run, &run->heap.target[first[0]], first[1] - first[0]);
}

void mt_queue_roots(Run *run)
{
    const Message *reached = is_depth_first(run) ? &roots_pushed : &roots_queued;
    mt_narrate(run, mt_reach_targets_of(run, MT_NULL) ? reached : &no_roots, MT_NULL, 0, 0);
}

void mt_mark_all_queued(Run *run)
{
    const Message *reached = is_depth_first(run) ? &marked_and_pushed : &marked_and_queued;
    for (MtObject object; (object = mt_take_next(run));) {
        set_state(run, object, MT_MARKED);
        charge(run, MT_COST_TRACED, 1);
        mt_narrate(run, mt_reach_targets_of(run, object) ? reached : &marked_alone, object, 0, 0);
    }
}

void mt_sweep(Run *run, const Pairs *by_address)
{
    for (uint32_t i = 0; i < by_address->count; i++) {
        const MtObject object = by_address->items[i].value;
        const bool marked = state_of(run, object) == MT_MARKED;
        if (marked)
            mt_keep(run, object);
        else
            mt_free_object(run, object);
        charge(run, MT_COST_SWEPT, 1);
        mt_narrate(run, marked ? &kept : &freed, object, 0, 0);
    }
}

#define FIFO_ONLY .option = MT_OPTION_ORDER, .choices = BIT(ORDER_FIFO)
#define DEPTH_FIRST_ONLY .option = MT_OPTION_ORDER, .choices = BIT(ORDER_DEPTH_FIRST)

const CodeLine mt_roots_code[] = {
    {0, NULL, .text = TR("core", "collect:")},
    {1, "roots", TR("core", "queue the targets of the roots"), FIFO_ONLY},
    {1, "roots", TR("core", "push the targets of the roots"), DEPTH_FIRST_ONLY},
    {0},
};

const CodeLine mt_marking_code[] = {
    {1, NULL, TR("core", "while the worklist is not empty:"), FIFO_ONLY},
    {2, "mark", TR("core", "take its first object and mark it"), FIFO_ONLY},
    {2, "mark", TR("core", "queue the targets not yet seen"), FIFO_ONLY},
    {1, NULL, TR("core", "while the stack is not empty:"), DEPTH_FIRST_ONLY},
    {2, "mark", TR("core", "pop an object and mark it"), DEPTH_FIRST_ONLY},
    {2, "mark", TR("core", "push its unmarked targets"), DEPTH_FIRST_ONLY},
    {0},
};

const CodeLine mt_sweeping_code[] = {
    {1, NULL, .text = TR("core", "for each object, by address:")},
    {2, "keep", .text = TR("core", "if marked: clear its mark")},
    {2, "free", .text = TR("core", "otherwise: free it")},
    {1, "done", .text = TR("core", "resume the program")},
    {0},
};

const Rule mt_tracing_rules[] = {
    {ALWAYS,
     .text = TR("core", "Tracing is breadth first: the roots in order, then each object's fields in order."),
     .orders_visits = true, FIFO_ONLY},
    {ALWAYS,
     .text = TR("core", "Tracing is depth first: the roots in order, an object before its targets, and its "
                        "fields in order."),
     .orders_visits = true, DEPTH_FIRST_ONLY},
    {0},
};

const Rule mt_sweeping_rules[] = {
    {ALWAYS, .text = TR("core", "A collection frees the objects that it has not visited, in order of "
                                "address.")},
    {0},
};
