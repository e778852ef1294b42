/* From what a collector declares to the words that hold it. */
#include "timeline.h"

const MtAttribute mt_generation = {.name = {"generation", TR("core", "generation")}};

const MtPromise *mt_promise(const MtTimeline *timeline, MtPromiseKind kind)
{
    for (const MtPromise *promise = timeline->collector->promises; promise && promise->kind; promise++)
        if (promise->kind == kind && applies(timeline, promise->when))
            return promise;
    return NULL;
}

static void take_declarations(MtTimeline *timeline)
{
    const MtDescriptor *collector = timeline->collector;
    MtTimelineInfo *info = &timeline->info;
    VECTOR(const MtAttribute *) attributes = {NULL, 0, 0};
    for (const MtAttribute *const *attribute = collector->attributes; attribute && *attribute; attribute++) {
        info->keeps_generations |= *attribute == &mt_generation;
        if (*attribute != &mt_generation)
            PUSH(timeline->pool, attributes, *attribute); /* NOLINT(bugprone-sizeof-expression) */
    }
    VECTOR(const MtList *) lists = {NULL, 0, 0};
    for (const MtList *const *list = collector->lists; list && *list; list++) {
        if (applies(timeline, (*list)->when)) {
            PUSH(timeline->pool, lists, *list); /* NOLINT(bugprone-sizeof-expression) */
            info->worklist = (*list)->is_worklist ? *list : info->worklist;
        }
    }
    info->attributes = attributes.items;
    info->attribute_count = attributes.count;
    info->lists = lists.items;
    info->list_count = lists.count;
    info->gauges = collector->gauges;
    while (info->gauges && info->gauges[info->gauge_count])
        info->gauge_count++;
    info->moves = collector->moves;
    info->may_dangle = !mt_promise(timeline, MT_KEEPS_THE_LIVE);
}

static uint32_t add_column(Columns *columns, bool is_used, uint64_t words)
{
    const uint32_t start = columns->tail;
    /* A heap of so many words is refused before it is made. */
    columns->tail = (uint32_t)MIN(start + (is_used ? words : 0), UINT32_MAX);
    return is_used ? start : 0;
}

void mt_plan_columns(MtTimeline *timeline)
{
    take_declarations(timeline);
    const MtTimelineInfo *info = &timeline->info;
    const uint64_t objects = info->program->info.objects + 1, slots = info->program->slots + 1;
    Columns *columns = &timeline->columns;
    columns->tail = sizeof(Registers) / sizeof(Word);
    columns->anchors = add_column(columns, true, info->list_count * (sizeof(Anchor) / sizeof(Word)));
    columns->gauges = add_column(columns, true, info->gauge_count * (sizeof(GaugeWords) / sizeof(Word)));
    columns->target = add_column(columns, true, slots);
    columns->pointer = add_column(columns, info->moves, slots);
    columns->state = add_column(columns, true, objects);
    columns->address = add_column(columns, true, objects);
    columns->old = add_column(columns, info->keeps_generations, objects);
    columns->old_copy = add_column(columns, info->moves & MT_COPIES, objects);
    columns->plan = add_column(columns, info->moves & MT_SLIDES, objects);
    columns->attributes = add_column(columns, true, info->attribute_count * objects);

    timeline->lists = mt_alloc_zeroed(timeline->pool, info->list_count, sizeof *timeline->lists);
    for (uint32_t i = 0; i < info->list_count; i++) {
        const MtList *list = info->lists[i];
        const uint32_t partner = list_index(timeline, list->shares_links_with);
        const uint64_t members = list->holds_slots ? slots : objects;
        ListStore *store = &timeline->lists[i];
        store->next = partner < i ? timeline->lists[partner].next
                                  : add_column(columns, !list->is_queue, members);
        store->previous = partner < i ? timeline->lists[partner].previous
                                      : add_column(columns, !list->is_queue, members);
    }
}
