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

void mt_unlink(Run *run, const List *list, uint32_t member)
{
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
