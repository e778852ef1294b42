/* Doubly linked lists in the recorded heap. */
#include "run.h"

static const Anchor *anchor_of(const Run *run, const List *list)
{
    return &run->heap.reg->lists[list->anchor];
}

/* Makes two members neighbours. A null one stands for that end of the list. */
static void join(Run *run, const List *list, uint32_t before, uint32_t after)
{
    const Anchor *anchor = anchor_of(run, list);
    const Links *links = links_of(&run->heap, list);
    set(run, before ? &links->next[before] : &anchor->first, after);
    if (after)
        set(run, &links->previous[after], before ? before : after);
    else
        set(run, &anchor->last, before);
}

static void insert(Run *run, const List *list, uint32_t before, uint32_t member, uint32_t after)
{
    join(run, list, before, member);
    join(run, list, member, after);
    set(run, &anchor_of(run, list)->count, anchor_of(run, list)->count + 1);
}

void mt_append(Run *run, const List *list, uint32_t member)
{
    insert(run, list, anchor_of(run, list)->last, member, 0);
}

void mt_prepend(Run *run, const List *list, uint32_t member)
{
    insert(run, list, 0, member, anchor_of(run, list)->first);
}

/* A slot's place among those of all the objects in memory. */
static uint64_t rank_of(const Run *run, MtSlot slot)
{
    return (uint64_t)run->heap.address[mt_slot_holder(run->program, slot)] << 32 | slot;
}

static void index_slot(Run *run, MtSlot slot)
{
    mt_add_hole(run->scratch, &run->slot_index, (Hole){rank_of(run, slot), 0, 1, slot});
}

void mt_insert_by_address(Run *run, const List *list, MtSlot slot)
{
    /* Only now, because many a list is only ever appended to. */
    const bool is_indexed = run->slot_index.root != 0;
    for (MtSlot known = first_in(run, list); known && !is_indexed; known = run->heap.slot_links.next[known])
        index_slot(run, known);
    const MtSlot before = mt_last_hole_up_to(&run->slot_index, rank_of(run, slot)).object;
    insert(run, list, before, slot, before ? run->heap.slot_links.next[before] : first_in(run, list));
    index_slot(run, slot);
}

void mt_unlink(Run *run, const List *list, uint32_t member)
{
    if (list->shown.holds_slots && run->slot_index.root)
        mt_remove_hole(&run->slot_index, rank_of(run, member));
    const Links *links = links_of(&run->heap, list);
    const uint32_t before = links->previous[member];
    join(run, list, before == member ? 0 : before, links->next[member]);
    set(run, &links->previous[member], 0);
    set(run, &anchor_of(run, list)->count, anchor_of(run, list)->count - 1);
}

static void set_anchor(Run *run, const Anchor *anchor, Anchor value)
{
    set(run, &anchor->first, value.first);
    set(run, &anchor->last, value.last);
    set(run, &anchor->count, value.count);
}

void mt_swap_lists(Run *run, const List *one, const List *other)
{
    const Anchor was = *anchor_of(run, one);
    set_anchor(run, anchor_of(run, one), *anchor_of(run, other));
    set_anchor(run, anchor_of(run, other), was);
}

void mt_sort_by_address(Run *run, const List *list)
{
    run->sorted.count = 0;
    for (MtObject object = first_in(run, list); object; object = run->heap.object_links.next[object])
        PUSH(run->scratch, run->sorted, ((Pair){run->heap.address[object], object}));
    mt_sort_pairs(run->scratch, run->sorted.items, run->sorted.count);
}
