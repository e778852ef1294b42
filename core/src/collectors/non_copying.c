/* Non-copying implicit collection (Baker 1992): copying's idea, with lists in place of spaces.
 *
 * The invariant: every block is in exactly one doubly linked list, and an object's colour tells whether
 * that is the from-set or the to-set. So it changes sets in constant time, and never changes address. */
#include "parts/marking.h"

static const List from_set = {{{"from_set", TR("core", "From-set")}, false, true}, .anchor = 1};
static const List to_set = {{{"to_set", TR("core", "To-set")}, false, true}, .anchor = 2};
static const List free_list = {{{"free_list", TR("core", "Free list")}, false, true}, .anchor = 3};

#define WHICH_IS_RELINKED TR("core", "Which object joins the to-set next?")

static const Message relinked_and_queued = {
    STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = VISITS | PLURAL_BY_LIST,
    .question = WHICH_IS_RELINKED,
    .text = TRN("core", "Object {object} is reached, so it changes colour and moves to the to-set; its "
                        "target(s) {list} join(s) the worklist."),
};
static const Message relinked = {
    STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = VISITS,
    .question = WHICH_IS_RELINKED,
    .text = TR("core", "Object {object} is reached, so it changes colour and moves to the to-set; it leads "
                       "to nothing new."),
};
static const Message spliced = {
    STEP("reclaim", MT_PHASE_RECLAIM, "reclaim"),
    .flags = PLURAL_BY_LIST,
    .text = TRN("core", "Only garbage is left in the from-set, so object(s) {list} join(s) the free list at "
                        "once, with no sweep."),
};
static const Message nothing_spliced = {
    STEP("reclaim", MT_PHASE_RECLAIM, "reclaim"),
    .text = TR("core", "The from-set is empty, so nothing joins the free list."),
};
static const Message swapped = {
    STEP("flip", MT_PHASE_RECLAIM, "flip"),
    .text = TR("core", "The sets and the colours swap roles, so the survivors are ready for the next "
                       "collection."),
};
static const Message reused = {
    STEP("allocate", MT_PHASE_PROGRAM, "allocate"),
    .flags = ASKS_ADDRESS,
    .text = TR("core", "Object {object} takes the block at address {a} from the free list: it has the same "
                       "size, {b}."),
};

static void link_starting_heap(Run *run)
{
    const Pairs *objects = mt_objects_by_address(run);
    for (uint32_t i = 0; i < objects->count; i++)
        mt_append(run, &from_set, objects->items[i].value);
}

static void link_new_object(Run *run, MtObject object)
{
    set(run, &run->heap.colour[object], run->heap.reg->colour);
    mt_append(run, &from_set, object);
    if (run->reused) {
        mt_unlink(run, &free_list, run->reused);
        mt_narrate(run, &reused, object, run->heap.address[object], run->program->size[object]);
    } else {
        mt_narrate_allocation(run, object);
    }
}

static void relink_all_reached(Run *run)
{
    for (MtObject object; (object = mt_take_next(run));) {
        mt_unlink(run, &from_set, object);
        set(run, &run->heap.colour[object], 1 - run->heap.reg->colour);
        mt_append(run, &to_set, object);
        set_state(run, object, MT_MARKED);
        charge(run, MT_COST_TRACED, 1);
        mt_narrate(run, mt_reach_targets_of(run, object) ? &relinked_and_queued : &relinked, object, 0, 0);
    }
}

/* A real collector splices the two lists in constant time. The model goes through the objects only to
 * show that they are freed, and charges nothing for it. */
static void free_from_set(Run *run)
{
    mt_sort_by_address(run, &from_set);
    for (uint32_t i = 0; i < run->sorted.count; i++) {
        const MtObject object = run->sorted.items[i].value;
        mt_unlink(run, &from_set, object);
        mt_append(run, &free_list, object);
        mt_free_object(run, object);
        mention(run, object);
    }
    mt_narrate(run, run->sorted.count > 0 ? &spliced : &nothing_spliced, MT_NULL, 0, 0);
}

static void swap_roles(Run *run)
{
    mt_swap_lists(run, &from_set, &to_set);
    set(run, &run->heap.reg->colour, 1 - run->heap.reg->colour);
    for (MtObject object = first_in(run, &from_set); object; object = run->heap.object_links.next[object])
        mt_keep(run, object);
    mt_narrate(run, &swapped, MT_NULL, 0, 0);
}

static void collect(Run *run)
{
    mt_begin_collection(run);
    mt_queue_roots(run);
    relink_all_reached(run);
    free_from_set(run);
    swap_roles(run);
    mt_end_collection(run, &mt_collected);
}

static const CodeLine relinking_code[] = {
    {1, NULL, .text = TR("core", "while the worklist is not empty:")},
    {2, "mark", .text = TR("core", "unlink its first object from the from-set")},
    {2, "mark", .text = TR("core", "recolour it and link it into the to-set")},
    {2, "mark", .text = TR("core", "queue the targets not yet seen")},
    {1, "reclaim", .text = TR("core", "add the from-set to the free list")},
    {1, "flip", .text = TR("core", "swap the sets and the colours")},
    {1, "done", .text = TR("core", "resume the program")},
    {0},
};

const Collector mt_non_copying = {
    .about =
        {
            .name = {"non-copying", TR("core", "Non-copying (Baker)")},
            .traits = MT_TRACES | MT_COLOURS | MT_SHOWS_MEMORY,
            .options = BIT(MT_OPTION_HEAP),
            .states = TRACING_STATES,
            .idea = TR("core", "Keep the objects in doubly linked lists instead of spaces. Each object "
                               "reached is unlinked from the from-set, recoloured and linked into the "
                               "to-set. What remains is garbage and joins the free list in one step."),
            .cost = TR("core", "The work follows the number of live objects, whatever their sizes, and there "
                               "is no sweep. Each object carries two links and a colour."),
            .strengths = TR("core", "Garbage costs nothing, as in copying, yet no object moves and no half "
                                    "of the heap lies idle."),
            .weaknesses = TR("core", "The links take room in every object. Nothing is compacted, and a freed "
                                     "block serves only an object of its own size."),
        },
    .placement = BY_SIZE,
    .overhead_words = 2,
    .state_labels = {[MT_UNMARKED] = TR("core", "not reached"), [MT_MARKED] = TR("core", "in the to-set")},
    .lists = {&from_set, &to_set, &free_list},
    .code = {mt_roots_code, relinking_code},
    .rules = {mt_tracing_rules, mt_sweeping_rules},
    .prepare = link_starting_heap,
    .allocated = link_new_object,
    .collect = collect,
};
