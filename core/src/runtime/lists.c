/* The verbs on lists. A queue is a window on a log that only grows; any other list is doubly linked. */
#include "record/prefetch.h"
#include "run.h"

typedef struct {
    const Anchor *anchor;
    ListStore *store;
    const Word *next, *previous;
    Treap *index;
} List;

static inline List open_list(MtRun *run, const MtList *list)
{
    const uint32_t index = list_index(run->timeline, list);
    if (index == run->timeline->info.list_count)
        mt_refuse_undeclared(run, list ? list->name.id : "worklist");
    ListStore *store = &run->timeline->lists[index];
    return (List){&run->heap.anchors[index], store, run->heap.words + store->next,
                  run->heap.words + store->previous, &run->list_indices[index]};
}

static uint32_t a_member(MtRun *run, const MtList *list, uint32_t member)
{
    return list->holds_slots ? a_slot(run, member) : an_object(run, member);
}

static List open_links(MtRun *run, const MtList *list)
{
    const List open = open_list(run, list);
    if (list->is_queue)
        mt_misuse(run, IS_A_QUEUE, 0);
    return open;
}

static List open_to_add(MtRun *run, const MtList *list, uint32_t member)
{
    const List open = open_links(run, list);
    if (open.previous[a_member(run, list, member)])
        mt_misuse(run, IS_LISTED, 0);
    return open;
}

static List open_to_remove(MtRun *run, const MtList *list, uint32_t member)
{
    const List open = open_links(run, list);
    if (!open.previous[a_member(run, list, member)] || open.anchor->count == 0)
        mt_misuse(run, IS_NOT_LISTED, 0);
    return open;
}

const MtList *mt_worklist(MtRun *run)
{
    return run->timeline->info.worklist;
}

/* Makes two members neighbours. A null one stands for that end of the list. */
static void join(MtRun *run, const List *list, uint32_t before, uint32_t after)
{
    set(run, before ? &list->next[before] : &list->anchor->first, after);
    if (after)
        set(run, &list->previous[after], before ? before : after);
    else
        set(run, &list->anchor->last, before);
}

/* A slot's place among those of all the objects in memory. */
static uint64_t rank_of(MtRun *run, MtSlot slot)
{
    return (uint64_t)run->heap.address[mt_holder(run, slot)] << 32 | slot;
}

static void index_slot(MtRun *run, const List *list, MtSlot slot)
{
    mt_add_entry(run->scratch, list->index, (Entry){rank_of(run, slot), 1, slot});
}

static void insert(MtRun *run, const List *list, uint32_t before, uint32_t member, uint32_t after)
{
    join(run, list, before, member);
    join(run, list, member, after);
    set(run, &list->anchor->count, list->anchor->count + 1);
    if (list->index->root)
        index_slot(run, list, member);
}

static void close_gap(MtRun *run, const List *list, uint32_t member)
{
    const uint32_t before = list->previous[member];
    join(run, list, before == member ? 0 : before, list->next[member]);
    set(run, &list->anchor->count, list->anchor->count - 1);
    if (list->index->root)
        mt_remove_entry(list->index, rank_of(run, member));
}

uint32_t mt_first_in(MtRun *run, const MtList *list)
{
    const List open = open_list(run, list);
    if (!list->is_queue)
        return open.anchor->first;
    return open.anchor->first < open.anchor->last ? open.store->log.items[open.anchor->first] : 0;
}

uint32_t mt_take_first(MtRun *run, const MtList *list)
{
    const List open = open_list(run, list);
    const Anchor ends = *open.anchor;
    if (!list->is_queue) {
        if (ends.first)
            mt_unlink(run, list, ends.first);
        return ends.first;
    }
    if (ends.first == ends.last)
        return 0;
    const uint32_t *coming = &open.store->log.items[ends.first];
    if (!list->holds_slots)
        prefetch_targets(run->program, &run->heap, coming, ends.last - ends.first);
    set(run, &open.anchor->first, ends.first + 1);
    return *coming;
}

void mt_append(MtRun *run, const MtList *list, uint32_t member)
{
    const List open = open_list(run, list);
    if (list->is_queue) {
        PUSH(run->timeline->pool, open.store->log, a_member(run, list, member));
        set(run, &open.anchor->last, open.store->log.count);
    } else {
        open_to_add(run, list, member);
        insert(run, &open, open.anchor->last, member, 0);
    }
}

void mt_prepend(MtRun *run, const MtList *list, uint32_t member)
{
    const List open = open_to_add(run, list, member);
    insert(run, &open, 0, member, open.anchor->first);
}

void mt_insert_by_address(MtRun *run, const MtList *list, MtSlot slot)
{
    const List open = open_to_add(run, list, slot);
    /* Only now, because many a list is only ever appended to. */
    const bool is_indexed = open.index->root != 0;
    for (MtSlot known = open.anchor->first; known && !is_indexed; known = open.next[known])
        index_slot(run, &open, known);
    const MtSlot before = mt_last_entry_up_to(open.index, rank_of(run, slot)).value;
    insert(run, &open, before, slot, before ? open.next[before] : open.anchor->first);
}

void mt_unlink(MtRun *run, const MtList *list, uint32_t member)
{
    const List open = open_to_remove(run, list, member);
    close_gap(run, &open, member);
    set(run, &open.previous[member], 0);
}

uint32_t mt_next_in(MtRun *run, const MtList *list, uint32_t member)
{
    const List open = open_links(run, list);
    return member ? open.next[a_member(run, list, member)] : 0;
}

bool mt_is_linked(MtRun *run, const MtList *list, uint32_t member)
{
    const List open = open_links(run, list);
    return member && open.previous[a_member(run, list, member)] != 0;
}

void mt_relink(MtRun *run, const MtList *from, const MtList *to, uint32_t member)
{
    const List source = open_to_remove(run, from, member), target = open_links(run, to);
    close_gap(run, &source, member);
    insert(run, &target, target.anchor->last, member, 0);
}

static void set_anchor(MtRun *run, const Anchor *anchor, Anchor value)
{
    set(run, &anchor->first, value.first);
    set(run, &anchor->last, value.last);
    set(run, &anchor->count, value.count);
}

void mt_swap_lists(MtRun *run, const MtList *one, const MtList *other)
{
    const List a = open_links(run, one), b = open_links(run, other);
    const Anchor ends = *a.anchor;
    const Treap index = *a.index;
    set_anchor(run, a.anchor, *b.anchor);
    set_anchor(run, b.anchor, ends);
    *a.index = *b.index;
    *b.index = index;
}
