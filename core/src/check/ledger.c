#include "ledger.h"

#include "base/bits.h"

static void suspect(const Ledger *ledger, Suspects *suspects, uint32_t member)
{
    if (member && newly_set(suspects->is_listed, member))
        PUSH(ledger->pool, suspects->listed, member);
}

void mt_clear_suspects(Suspects *suspects)
{
    for (; suspects->listed.count > 0; suspects->listed.count--)
        put_bit(suspects->is_listed, LAST(suspects->listed), false);
}

static void suspect_slot(Ledger *ledger, MtSlot slot)
{
    if (ledger->heap->pointer)
        suspect(ledger, &ledger->addresses, slot);
    if (ledger->remembered)
        suspect(ledger, &ledger->memberships, slot);
}

static void suspect_references_to(Ledger *ledger, MtObject object)
{
    for (EACH_REFERENCE(slot, ledger, object))
        suspect_slot(ledger, slot);
}

static void tally(Ledger *ledger, MtObject holder, MtObject target, int change)
{
    (holder ? ledger->from_fields : ledger->from_roots)[target] += (uint32_t)change;
    suspect(ledger, &ledger->tallies, target);
    suspect(ledger, &ledger->zeros, target);
}

static void enter_slot(Ledger *l, MtObject holder, MtSlot slot)
{
    const MtObject was = l->entered[slot];
    const MtObject target = !holder || is_allocated(l->heap, holder) ? l->heap->target[slot] : MT_NULL;
    suspect_slot(l, slot);
    if (target == was)
        return;
    if (was) {
        *(l->previous_in[slot] ? &l->next_in[l->previous_in[slot]] : &l->first_in[was]) = l->next_in[slot];
        l->previous_in[l->next_in[slot]] = l->previous_in[slot];
        tally(l, holder, was, -1);
    }
    if (target) {
        l->previous_in[slot] = 0;
        l->next_in[slot] = l->first_in[target];
        l->previous_in[l->first_in[target]] = slot;
        l->first_in[target] = slot;
        tally(l, holder, target, +1);
    }
    l->entered[slot] = target;
}

static void enter_object(Ledger *ledger, MtObject object)
{
    for (EACH_SLOT(slot, ledger->timeline->info.program, object))
        enter_slot(ledger, object, slot);
    suspect(ledger, &ledger->tallies, object);
    suspect(ledger, &ledger->zeros, object);
    suspect(ledger, &ledger->marks, object);
}

/* The object or the slot that a word belongs to, if it is in that column; otherwise 0. */
static uint32_t member_of(uint32_t column, uint32_t last, uint32_t word)
{
    return column && word - column <= last ? word - column : 0;
}

static void enter_change(Ledger *ledger, uint32_t word)
{
    const MtProgram *program = ledger->timeline->info.program;
    const Columns *columns = &ledger->timeline->columns;
    const MtSlot stored = member_of(columns->target, program->slots, word);
    const MtObject changed = member_of(columns->state, program->info.objects, word);
    const MtObject aged = member_of(columns->old, program->info.objects, word);
    if (stored)
        enter_slot(ledger, mt_slot_holder(program, stored), stored);
    if (changed || aged)
        enter_object(ledger, changed | aged);
    suspect_references_to(ledger, aged | member_of(columns->address, program->info.objects, word));
    suspect_slot(ledger, member_of(columns->pointer, program->slots, word) |
                             member_of(ledger->remembered, program->slots, word));
    suspect(ledger, &ledger->tallies, member_of(ledger->counts, program->info.objects, word));
}

void mt_update_ledger(Ledger *ledger)
{
    const MtTimeline *timeline = ledger->timeline;
    while (ledger->records < timeline->records.count)
        enter_change(ledger, take_record(timeline->records.items, &ledger->records).word);
    mt_forest_follow(ledger->forest, ledger->heap, ledger->records);
}

static uint32_t *numbers_up_to(Pool *pool, uint32_t last)
{
    return mt_alloc_zeroed(pool, (size_t)last + 1, sizeof(uint32_t));
}

static Suspects suspects_up_to(Pool *pool, uint32_t last)
{
    return (Suspects){.is_listed = mt_alloc_zeroed(pool, last / 64 + 1, sizeof(uint64_t))};
}

void mt_open_ledger(Ledger *ledger, Pool *pool, const MtTimeline *timeline, const Heap *heap)
{
    const uint32_t slots = timeline->info.program->slots, objects = timeline->info.program->info.objects;
    ledger->pool = pool;
    ledger->timeline = timeline;
    ledger->heap = heap;
    ledger->records = timeline->records.count;
    ledger->forest = mt_plant_forest(pool, timeline, heap, ledger->records);
    ledger->entered = numbers_up_to(pool, slots);
    ledger->next_in = numbers_up_to(pool, slots);
    ledger->previous_in = numbers_up_to(pool, slots);
    ledger->first_in = numbers_up_to(pool, objects);
    ledger->from_roots = numbers_up_to(pool, objects);
    ledger->from_fields = numbers_up_to(pool, objects);
    ledger->addresses = suspects_up_to(pool, slots);
    ledger->memberships = suspects_up_to(pool, slots);
    ledger->tallies = suspects_up_to(pool, objects);
    ledger->zeros = suspects_up_to(pool, objects);
    ledger->marks = suspects_up_to(pool, objects);
    for (MtObject object = MT_NULL; object <= heap->reg->born; object++)
        enter_object(ledger, object);
}
