/* Holds a collector to its promises, and the machine to the model. It knows no collector by name. */
#include "checker.h"

#include "base/bits.h"
#include "ledger.h"

static const Fault lost = {"lost-object",
                           {FAULT_STEP, .b = MT_A_PLACE,
                            .text = TR("core", "Fault: the collector frees object {object}, but the program "
                                               "can still reach it through {place}.")}};
static const Fault newborn_lost = {"lost-object",
                                   {FAULT_STEP, .text = TR("core", "Fault: the collector frees object "
                                                                   "{object}, which the program has just "
                                                                   "allocated and is about to store.")}};
static const Fault stale = {"stale-pointer",
                            {FAULT_STEP, .a = MT_AN_ADDRESS, .b = MT_A_PLACE,
                             .text = TR("core", "Fault: {place} holds address {a}, but object {object}, "
                                                "which it should point at, is not there.")}};
static const Fault wrongly_null = {"stale-pointer",
                                   {FAULT_STEP, .b = MT_A_PLACE,
                                    .text = TR("core", "Fault: {place} is null, but it should point at "
                                                       "object {object}.")}};
static const Fault not_null = {"stale-pointer",
                               {FAULT_STEP, .a = MT_AN_ADDRESS, .b = MT_A_PLACE,
                                .text = TR("core", "Fault: {place} holds address {a}, but it should be "
                                                   "null.")}};
static const Fault overlap = {"overlap",
                              {FAULT_STEP, .a = MT_A_NUMBER, .b = MT_AN_ADDRESS,
                               .text = TR("core", "Fault: the collector puts an object of size {a} at "
                                                  "address {b}, over the cells of object {object}.")}};
static const Fault outside = {"out-of-space",
                              {FAULT_STEP, .a = MT_A_NUMBER, .b = MT_AN_ADDRESS,
                               .text = TR("core", "Fault: the collector puts an object of size {a} at "
                                                  "address {b}, where no space holds all of it.")}};
static const Fault mark_left = {"mark-left",
                                {FAULT_STEP, .text = TR("core", "Fault: the collection is over, but object "
                                                                "{object} still has its mark, which would "
                                                                "mislead the next one.")}};
static const Fault garbage_left = {"garbage-left",
                                   {FAULT_STEP, .text = TR("core", "Fault: object {object} was garbage when "
                                                                   "this whole collection began, and it has "
                                                                   "not been freed.")}};
static const Fault zero_left = {"garbage-left",
                                {FAULT_STEP, .text = TR("core", "Fault: nothing points at object {object}, "
                                                                "and it has not been freed.")}};
static const Fault wrong_count = {"wrong-count",
                                  {FAULT_STEP, .a = MT_A_NUMBER, .b = MT_A_NUMBER,
                                   .text = TR("core", "Fault: the count of object {object} is {a}, but it "
                                                      "should be {b}.")}};
static const Fault not_remembered = {"not-remembered",
                                     {FAULT_STEP, .b = MT_A_PLACE,
                                      .text = TR("core", "Fault: {place} points from an old object at the "
                                                         "young object {object}, but it is not "
                                                         "remembered.")}};
static const Fault wrongly_remembered = {"wrongly-remembered",
                                         {FAULT_STEP, .b = MT_A_PLACE,
                                          .text = TR("core", "Fault: {place} is remembered, but it does not "
                                                             "point from an old object at a young one.")}};
static const Fault never_begun = {"unpaired-collection",
                                  {FAULT_STEP, .text = TR("core", "Fault: the collector ends a collection "
                                                                  "that it has not begun with "
                                                                  "mt_begin_collection.")}};
static const Fault never_ended = {"unpaired-collection",
                                  {FAULT_STEP, .text = TR("core", "Fault: the collector has not ended its "
                                                                  "collection with mt_end_collection.")}};

typedef struct {
    Ledger ledger;
    Treap cells;    /* the newest copy of each object that is not freed, by address */
    Numbers doomed; /* the garbage that the collection under way must free */
    uint32_t began; /* the first step of that collection; 0 between two */
} Checker;

static Checker *checker_of(MtRun *run)
{
    return mt_workspace(run, &mt_checker, sizeof(Checker));
}

static Ledger *ledger_of(MtRun *run)
{
    Ledger *ledger = &checker_of(run)->ledger;
    mt_update_ledger(ledger);
    return ledger;
}

static uint32_t this_step(const MtRun *run)
{
    return run->timeline->steps.count;
}

static bool is_in_reach(const Ledger *ledger, MtSlot slot)
{
    const MtObject holder = mt_slot_holder(ledger->timeline->info.program, slot);
    return !holder ||
           (is_allocated(ledger->heap, holder) && has_bit(mt_forest_reached(ledger->forest), holder));
}

/* ---- Cells */

static void occupy(MtRun *run, MtObject object, MtAddress address)
{
    mt_add_entry(run->scratch, &checker_of(run)->cells, (Entry){address, run->program->size[object], object});
}

static bool is_in_a_space(const MtRun *run, MtAddress address, uint32_t size)
{
    for (uint32_t i = 0; i < run->spaces.count; i++) {
        const MtRange space = run->spaces.items[i];
        if (address >= space.start && (uint64_t)address - space.start + size <= space.size)
            return true;
    }
    return false;
}

static void check_placing(MtRun *run, MtObject object, MtAddress address)
{
    Treap *cells = &checker_of(run)->cells;
    const uint32_t size = run->program->size[object];
    const bool moves = is_allocated(&run->heap, object);
    if (!is_in_a_space(run, address, size))
        mt_fault(run, &outside, moves ? object : MT_NULL, size, address, this_step(run));
    if (moves)
        mt_remove_entry(cells, mt_address(run, object));
    const Entry below = mt_last_entry_up_to(cells, (uint64_t)address + size - 1);
    if (below.key + below.size > address)
        mt_fault(run, &overlap, below.value, size, address, this_step(run));
    if (run->heap.state[object] != MT_FREED)
        occupy(run, object, address);
}

static void check_freeing(MtRun *run, MtObject object)
{
    mt_remove_entry(&checker_of(run)->cells, mt_address(run, object));
    if (!mt_promise(run->timeline, MT_KEEPS_THE_LIVE))
        return;
    const Ledger *ledger = ledger_of(run);
    if (object == run->heap.reg->newborn)
        mt_fault(run, &newborn_lost, object, 0, 0, this_step(run));
    /* A reference made since the work began is one that a barrier missed. An older one, the work itself did.
     */
    const uint32_t began = checker_of(run)->began ? checker_of(run)->began
                                                  : LAST(run->timeline->turns).first_step;
    for (EACH_REFERENCE(slot, ledger, object))
        if (is_in_reach(ledger, slot))
            mt_fault(run, &lost, object, 0, slot, MAX(began, mt_last_change(run, &run->heap.target[slot])));
}

/* ---- The machine against the model */

static void check_address(MtRun *run, MtSlot place, MtAddress address)
{
    const Heap *heap = &run->heap;
    const MtObject meant = heap->target[place];
    if (address == (meant ? heap->address[meant] : MT_NOWHERE) || heap->state[meant] == MT_FREED)
        return;
    const uint32_t moved = mt_last_change(run, &heap->address[meant]),
                   stored = mt_last_change(run, &heap->target[place]);
    const uint32_t rewritten = heap->pointer ? mt_last_change(run, &heap->pointer[place]) : 0;
    mt_fault(run,
             !meant                  ? &not_null
             : address == MT_NOWHERE ? &wrongly_null
                                     : &stale,
             meant, address, place, MAX(MAX(moved, stored), rewritten));
}

static void check_addresses(MtRun *run, Ledger *ledger)
{
    /* Behind a read barrier, a slot may be out of date for as long as the program does not see it. */
    if (!run->timeline->collector->load)
        for (MT_EACH(slot, &ledger->addresses.listed))
            if (is_in_reach(ledger, slot))
                check_address(run, slot, mt_pointer(run, slot));
    mt_clear_suspects(&ledger->addresses);
}

/* ---- Promises */

static void check_counts(MtRun *run, Ledger *ledger)
{
    const bool counts_roots = mt_promise(run->timeline, MT_COUNTS_REFERENCES) != NULL;
    const Word *counts = run->heap.words + ledger->counts;
    for (MT_EACH(object, &ledger->tallies.listed)) {
        const uint32_t right = ledger->from_fields[object] + (counts_roots ? ledger->from_roots[object] : 0);
        if (ledger->counts && is_allocated(&run->heap, object) && counts[object] != right)
            mt_fault(run, &wrong_count, object, counts[object], right, LAST(run->timeline->turns).first_step);
    }
    mt_clear_suspects(&ledger->tallies);
}

static void check_zeros(MtRun *run, Ledger *ledger)
{
    for (MT_EACH(object, &ledger->zeros.listed))
        if (is_allocated(&run->heap, object) && !ledger->first_in[object] && object != run->heap.reg->newborn)
            mt_fault(run, &zero_left, object, 0, 0, LAST(run->timeline->turns).first_step);
    mt_clear_suspects(&ledger->zeros);
}

static void check_remembered(MtRun *run, Ledger *ledger)
{
    const Heap *heap = &run->heap;
    for (MT_EACH(slot, &ledger->memberships.listed)) {
        const MtObject holder = mt_holder(run, slot), target = ledger->entered[slot];
        const bool belongs = holder && target && heap->old[holder] && !heap->old[target];
        if (belongs != (heap->words[ledger->remembered + slot] != 0))
            mt_fault(run, belongs ? &not_remembered : &wrongly_remembered, target, 0, slot,
                     mt_last_change(run, &heap->target[slot]));
    }
    mt_clear_suspects(&ledger->memberships);
}

static void check_marks(MtRun *run, Ledger *ledger)
{
    const uint32_t marks = MT_BIT(MT_QUEUED) | MT_BIT(MT_MARKED) | MT_BIT(MT_ON_TRIAL) | MT_BIT(MT_CONDEMNED);
    for (MT_EACH(object, &ledger->marks.listed))
        if (marks & MT_BIT(run->heap.state[object]))
            mt_fault(run, &mark_left, object, 0, 0, mt_last_change(run, &run->heap.state[object]));
    mt_clear_suspects(&ledger->marks);
}

static void note_garbage(MtRun *run, MtExtent extent)
{
    Checker *checker = checker_of(run);
    const Forest *forest = ledger_of(run)->forest;
    if (checker->began)
        mt_fault(run, &never_ended, MT_NULL, 0, 0, checker->began);
    checker->doomed.count = 0;
    checker->began = this_step(run);
    /* Where the live can be freed, the program can bring garbage back through a dangling reference. */
    if (extent == MT_WHOLE_HEAP && mt_promise(run->timeline, MT_FREES_ALL_GARBAGE) &&
        !run->timeline->info.may_dangle)
        for (MtObject object = MT_NULL; (object = mt_forest_next_garbage(forest, object));)
            PUSH(run->scratch, checker->doomed, object);
}

static void check_collection(MtRun *run)
{
    Checker *checker = checker_of(run);
    Ledger *ledger = ledger_of(run);
    if (!checker->began)
        mt_fault(run, &never_begun, MT_NULL, 0, 0, LAST(run->timeline->turns).first_step);
    if (!run->store.place)
        check_addresses(run, ledger);
    check_marks(run, ledger);
    for (MT_EACH(object, &checker->doomed))
        if (is_allocated(&run->heap, object))
            mt_fault(run, &garbage_left, object, 0, 0, checker->began);
    if (mt_promise(run->timeline, MT_FREES_AT_ZERO))
        check_zeros(run, ledger);
    checker->began = 0;
}

static void check_turn(MtRun *run)
{
    const uint32_t began = checker_of(run)->began;
    if (began && !run->timeline->collector->collect_step)
        mt_fault(run, &never_ended, MT_NULL, 0, 0, began);
    Ledger *ledger = ledger_of(run);
    check_addresses(run, ledger);
    check_counts(run, ledger);
    check_remembered(run, ledger);
    if (mt_promise(run->timeline, MT_FREES_AT_ZERO) && !run->timeline->collector->collect)
        check_zeros(run, ledger);
}

static uint32_t column_of_links(MtRun *run, const MtList *list)
{
    const MtTimeline *timeline = run->timeline;
    const uint32_t index = list_index(timeline, list);
    if (index == timeline->info.list_count || list->is_queue || !list->holds_slots)
        mt_refuse_undeclared(run, list->name.id);
    mt_attribute_column(run, &mt_generation);
    return timeline->lists[index].previous;
}

static void start(MtRun *run)
{
    const MtTimeline *timeline = run->timeline;
    const MtPromise *all = mt_promise(timeline, MT_COUNTS_REFERENCES);
    const MtPromise *counts = all ? all : mt_promise(timeline, MT_COUNTS_FIELDS);
    const MtPromise *remembers = mt_promise(timeline, MT_REMEMBERS_OLD_TO_YOUNG);
    Ledger *ledger = &checker_of(run)->ledger;
    ledger->counts = counts ? mt_attribute_column(run, counts->attribute) : 0;
    ledger->remembered = remembers ? column_of_links(run, remembers->list) : 0;
    mt_open_ledger(ledger, run->scratch, timeline, &run->heap);
    for (MtObject object = 1; object <= mt_newest(run); object++)
        if (is_allocated(&run->heap, object))
            occupy(run, object, mt_address(run, object));
}

const Watcher mt_checker = {
    .starts = start,
    .placing = check_placing,
    .freeing = check_freeing,
    .loaded = check_address,
    .collection_begins = note_garbage,
    .collection_ends = check_collection,
    .turn_ends = check_turn,
};
