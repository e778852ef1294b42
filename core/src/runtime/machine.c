/* The verbs on the machine: addresses in roots and fields, and objects that move.
 *
 * There is no array of cells. To follow an address, try the object that the model means first: the address
 * is nearly always that of its newest copy or its old one. */
#include "record/prefetch.h"
#include "run.h"

static const Fault dangling_pointer = {"bad-address",
                                       {FAULT_STEP, .a = MT_AN_ADDRESS, .b = MT_A_PLACE,
                                        .text = TR("core", "Fault: the collector follows {place} to address "
                                                           "{a}, where no object starts.")}};
static const Fault no_object_there = {"bad-address",
                                      {FAULT_STEP, .a = MT_AN_ADDRESS,
                                       .text = TR("core", "Fault: the collector looks for an object at "
                                                          "address {a}, where none starts.")}};
static const Fault copied_twice = {"copied-twice",
                                   {FAULT_STEP, .a = MT_AN_ADDRESS,
                                    .text = TR("core", "Fault: object {object} is copied again, although its "
                                                       "old copy forwards to address {a}.")}};

MtSlot mt_first_field(MtRun *run, MtObject holder)
{
    return run->program->first_slot[object_or_null(run, holder)];
}

MtSlot mt_end_of_fields(MtRun *run, MtObject holder)
{
    return run->program->first_slot[object_or_null(run, holder) + 1];
}

MtObject mt_holder(MtRun *run, MtSlot place)
{
    return mt_slot_holder(run->program, a_slot(run, place));
}

MtAddress mt_pointer(MtRun *run, MtSlot place)
{
    return stored_address(&run->heap, a_slot(run, place));
}

static inline bool answers_to(const Heap *heap, MtObject object, MtAddress address)
{
    return heap->address[object] == address || (heap->old_copy && heap->old_copy[object] == 1 + address) ||
           (heap->plan && heap->plan[object] == 1 + address);
}

/* Only a collector that has gone wrong needs this. */
static MtObject search_for(MtRun *run, MtSlot place, MtAddress address, MtObject meant)
{
    const Heap *heap = &run->heap;
    for (MtObject object = 1; object <= heap->reg->born; object++)
        if (is_allocated(heap, object) && answers_to(heap, object, address))
            return object;
    mt_fault(run, &dangling_pointer, meant, address, place,
             MAX(mt_last_change(run, &heap->address[meant]), mt_last_change(run, &heap->pointer[place])));
}

MtObject mt_follow(MtRun *run, MtSlot place)
{
    const Heap *heap = &run->heap;
    a_slot(run, place);
    if (!heap->pointer)
        return heap->target[place];
    const MtAddress address = heap->pointer[place] - 1;
    if (address == MT_NOWHERE)
        return MT_NULL;
    if (heap->target[place] && answers_to(heap, heap->target[place], address))
        return heap->target[place];
    if (place == run->store.place && run->store.old && answers_to(heap, run->store.old, address))
        return run->store.old;
    return search_for(run, place, address, heap->target[place]);
}

MtObject mt_object_starting_at(MtRun *run, MtAddress address)
{
    const Heap *heap = &run->heap;
    const uint32_t unscanned = run->copied.count - run->scanned;
    if (unscanned > 0 && heap->address[run->copied.items[run->scanned]] == address) {
        prefetch_originals(run->program, heap, &run->copied.items[run->scanned], unscanned);
        return run->copied.items[run->scanned++];
    }
    for (MtObject object = heap->reg->born; object > 0; object--)
        if (heap->address[object] == address && is_allocated(heap, object))
            return object;
    mt_fault(run, &no_object_there, MT_NULL, address, 0, run->timeline->steps.count);
}

void mt_store_in_model(MtRun *run)
{
    set(run, &run->heap.target[run->store.place], run->store.target);
    set(run, &run->heap.reg->newborn, MT_NULL);
    change_graph(run);
}

static void require(MtRun *run, const Word *column)
{
    if (!column)
        mt_refuse_undeclared(run, "moves");
}

void mt_set_pointer(MtRun *run, MtSlot place, MtAddress address)
{
    require(run, run->heap.pointer);
    a_slot(run, place);
    if (run->heap.plan)
        prefetch_plans(run->program, &run->heap, place);
    set(run, &run->heap.pointer[place], 1 + address);
}

MtObject mt_write(MtRun *run, MtSlot place, MtObject target)
{
    const MtObject old = mt_follow(run, place);
    object_or_null(run, target);
    /* Where the two heaps share their fields, the program's own store is the only one that can be made. */
    if (!run->heap.pointer && place == run->store.place && target == run->store.target)
        mt_store_in_model(run);
    else
        mt_set_pointer(run, place, target ? run->heap.address[target] : MT_NOWHERE);
    return old;
}

MtAddress mt_forwarding_address(MtRun *run, MtObject object)
{
    const Heap *heap = &run->heap;
    object_or_null(run, object);
    if (heap->old_copy && heap->old_copy[object])
        return heap->address[object];
    return heap->plan ? heap->plan[object] - 1 : MT_NOWHERE;
}

static void place_at(MtRun *run, MtObject object, MtAddress address)
{
    if (run->watcher)
        run->watcher->placing(run, object, address);
    set(run, &run->heap.address[object], address);
}

void mt_copy(MtRun *run, MtObject object, MtAddress to)
{
    const Heap *heap = &run->heap;
    require(run, heap->old_copy);
    const MtAddress from = heap->address[unfreed(run, object)];
    if (heap->old_copy[object])
        mt_fault(run, &copied_twice, object, from, 0, mt_last_change(run, &heap->old_copy[object]));
    place_at(run, object, to);
    set(run, &heap->old_copy[object], 1 + from);
    PUSH(run->scratch, run->copied, object);
}

void mt_drop_old_copy(MtRun *run, MtObject object)
{
    require(run, run->heap.old_copy);
    set(run, &run->heap.old_copy[an_object(run, object)], 0);
}

void mt_plan_move(MtRun *run, MtObject object, MtAddress to)
{
    require(run, run->heap.plan);
    set(run, &run->heap.plan[unfreed(run, object)], 1 + to);
}

void mt_move(MtRun *run, MtObject object, MtAddress to)
{
    require(run, run->heap.plan);
    place_at(run, unfreed(run, object), to);
    set(run, &run->heap.plan[object], 0);
}
