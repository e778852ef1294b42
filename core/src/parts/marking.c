#include "marking.h"

enum { BY_QUEUE, BY_STACK };

static const MtName orders[] = {
    [BY_QUEUE] = {"fifo", TR("core", "Breadth first (FIFO)")},
    [BY_STACK] = {"depth-first", TR("core", "Depth first")},
};
const MtOption mt_order_option = {{"order", TR("core", "Marking order")}, orders, .choice_count = 2};

/* clang-format off */
#define FIFO {&mt_order_option, MT_BIT(BY_QUEUE)}
#define DEPTH_FIRST {&mt_order_option, MT_BIT(BY_STACK)}
/* clang-format on */

const MtList mt_queue = {{"worklist", TR("core", "Worklist")}, FIFO, .is_worklist = true, .is_queue = true};
const MtList mt_stack = {{"worklist", TR("core", "Stack (top first)")}, DEPTH_FIRST, .is_worklist = true};

static const MtMessage roots_queued = {
    MT_STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = MT_STARTS_TRACE | MT_PLURAL_BY_LIST,
    .text = TRN("core", "Tracing starts from the roots, so object(s) {list} join(s) the worklist."),
};
static const MtMessage roots_pushed = {
    MT_STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = MT_STARTS_TRACE | MT_PLURAL_BY_LIST,
    .text = TRN("core", "Tracing starts from the roots, so object(s) {list} go(es) on the stack."),
};
static const MtMessage no_roots = {
    MT_STEP("roots", MT_PHASE_ROOTS, "roots"),
    .flags = MT_STARTS_TRACE,
    .text = TR("core", "No root points at an object, so there is nothing to trace."),
};

#define WHICH_IS_MARKED TR("core", "Which object is marked next?")

static const MtMessage marked_and_queued = {
    MT_STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = MT_VISITS | MT_PLURAL_BY_LIST,
    .question = WHICH_IS_MARKED,
    .gives_away = MT_BIT(MT_QUEUED),
    .text = TRN("core", "Object {object} was first in the worklist, so it is marked, and its target(s) "
                        "{list} join(s) the worklist."),
};
static const MtMessage marked_and_pushed = {
    MT_STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = MT_VISITS | MT_PLURAL_BY_LIST,
    .question = WHICH_IS_MARKED,
    .gives_away = MT_BIT(MT_QUEUED),
    .text = TRN("core", "Object {object} was on top of the stack, so it is marked, and its target(s) {list} "
                        "go(es) on top."),
};
static const MtMessage marked_alone = {
    MT_STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = MT_VISITS,
    .question = WHICH_IS_MARKED,
    .gives_away = MT_BIT(MT_QUEUED),
    .text = TR("core", "It is the turn of object {object}, so it is marked; it leads to nothing new to "
                       "visit."),
};

static bool is_depth_first(MtRun *run)
{
    return mt_worklist(run) == &mt_stack;
}

void mt_enqueue(MtRun *run, MtObject object)
{
    mt_set_state(run, object, MT_QUEUED);
    mt_append(run, &mt_queue, object);
}

MtObject mt_mark_next(MtRun *run)
{
    const MtObject object = mt_take_first(run, mt_worklist(run));
    if (object) {
        mt_set_state(run, object, MT_MARKED);
        mt_charge(run, MT_COST_TRACED, 1);
    }
    return object;
}

/* Consecutive slots, or else listed ones. */
typedef struct {
    MtSlot first;
    uint32_t count;
    const MtSlot *listed;
} Places;

static MtObject target_of(MtRun *run, Places places, uint32_t index)
{
    return mt_follow(run, places.listed ? places.listed[index] : places.first + index);
}

/* Only an unmarked object is queued, so none is queued twice, and a cycle ends. */
static bool reach_breadth_first(MtRun *run, Places places)
{
    bool reached = false;
    for (uint32_t i = 0; i < places.count; i++) {
        const MtObject target = target_of(run, places, i);
        if (mt_state(run, target) == MT_UNMARKED) {
            mt_enqueue(run, target);
            mt_mention(run, target);
            reached = true;
        }
    }
    return reached;
}

/* The order of the textbook's recursion, without recursing: the first target ends on top, and one that
 * was waiting lower down moves up, because the recursion would meet it here first. */
static bool reach_depth_first(MtRun *run, Places places)
{
    for (uint32_t i = places.count; i-- > 0;) {
        const MtObject target = target_of(run, places, i);
        if (mt_state(run, target) == MT_QUEUED)
            mt_unlink(run, &mt_stack, target);
        else if (mt_state(run, target) != MT_UNMARKED)
            continue;
        mt_set_state(run, target, MT_QUEUED);
        mt_prepend(run, &mt_stack, target);
    }
    const MtObject top = mt_first_in(run, &mt_stack);
    MtObject pushed = top;
    for (uint32_t i = 0; i < places.count && pushed; i++) {
        if (target_of(run, places, i) == pushed) {
            mt_mention(run, pushed);
            pushed = mt_next_in(run, &mt_stack, pushed);
        }
    }
    return pushed != top;
}

static bool reach(MtRun *run, Places places)
{
    return is_depth_first(run) ? reach_depth_first(run, places) : reach_breadth_first(run, places);
}

bool mt_reach_fields(MtRun *run, MtObject holder)
{
    const MtSlot first = mt_first_field(run, holder);
    return reach(run, (Places){first, mt_end_of_fields(run, holder) - first, NULL});
}

bool mt_reach_places(MtRun *run, const MtNumbers *places)
{
    return reach(run, (Places){0, places->count, places->items});
}

void mt_queue_roots(MtRun *run)
{
    const MtMessage *reached = is_depth_first(run) ? &roots_pushed : &roots_queued;
    mt_narrate(run, mt_reach_fields(run, MT_NULL) ? reached : &no_roots, MT_NULL, 0, 0);
}

void mt_mark_all_queued(MtRun *run)
{
    const MtMessage *reached = is_depth_first(run) ? &marked_and_pushed : &marked_and_queued;
    for (MtObject object; (object = mt_mark_next(run));)
        mt_narrate(run, mt_reach_fields(run, object) ? reached : &marked_alone, object, 0, 0);
}

const MtLine mt_roots_code[] = {
    {0, NULL, .text = TR("core", "collect:")},
    {1, "roots", TR("core", "queue the targets of the roots"), .when = FIFO},
    {1, "roots", TR("core", "push the targets of the roots"), .when = DEPTH_FIRST},
    {0},
};

const MtLine mt_marking_code[] = {
    {1, NULL, TR("core", "while the worklist is not empty:"), .when = FIFO},
    {2, "mark", TR("core", "take its first object and mark it"), .when = FIFO},
    {2, "mark", TR("core", "queue the targets not yet seen"), .when = FIFO},
    {1, NULL, TR("core", "while the stack is not empty:"), .when = DEPTH_FIRST},
    {2, "mark", TR("core", "pop an object and mark it"), .when = DEPTH_FIRST},
    {2, "mark", TR("core", "push its unmarked targets"), .when = DEPTH_FIRST},
    {0},
};

const MtStatedRule mt_marking_rules[] = {
    {MT_ALWAYS,
     .text = TR("core", "Tracing is breadth first: the roots in order, then each object's fields in order."),
     .orders_visits = true, .when = FIFO},
    {MT_ALWAYS,
     .text = TR("core", "Tracing is depth first: the roots in order, an object before its targets, and its "
                        "fields in order."),
     .orders_visits = true, .when = DEPTH_FIRST},
    {0},
};
