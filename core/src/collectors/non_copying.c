/* Non-copying implicit collection (Baker 1992): copying's idea, with lists in place of spaces.
 *
 * A space is only a way to say which set an object is in. A list says that too, and an object can change
 * lists without changing address, so no pointer needs updating.
 *
 * The invariant: every block is in exactly one doubly linked list, and an object's colour tells whether
 * that is the from-set or the to-set. */
#include "parts/fits.h"
#include "parts/marking.h"
#include "parts/sweeping.h"

static const MtAttribute colour = {
    {"colour", TR("core", "colour")}, TR("core", "Colour"), .badge = MT_BADGE_FLAG};

static const MtList from_set = {{"from_set", TR("core", "From-set")}, .linked = true};
static const MtList to_set = {
    {"to_set", TR("core", "To-set")}, .linked = true, .shares_links_with = &from_set};
static const MtList free_list = {{"free_list", TR("core", "Free list")},
                                 .linked = true,
                                 .holds_free_blocks = true,
                                 .shares_links_with = &from_set};

#define WHICH_IS_RELINKED TR("core", "Which object joins the to-set next?")

static const MtMessage relinked_and_queued = {
    MT_STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = MT_VISITS | MT_PLURAL_BY_LIST,
    .question = WHICH_IS_RELINKED,
    .gives_away = MT_BIT(MT_QUEUED),
    .text = TRN("core", "Object {object} is reached, so it changes colour and moves to the to-set; its "
                        "target(s) {list} join(s) the worklist."),
};
static const MtMessage relinked = {
    MT_STEP("mark", MT_PHASE_MARK, "mark"),
    .flags = MT_VISITS,
    .question = WHICH_IS_RELINKED,
    .gives_away = MT_BIT(MT_QUEUED),
    .text = TR("core", "Object {object} is reached, so it changes colour and moves to the to-set; it leads "
                       "to nothing new."),
};
static const MtMessage spliced = {
    MT_STEP("reclaim", MT_PHASE_RECLAIM, "reclaim"),
    .flags = MT_PLURAL_BY_LIST,
    .text = TRN("core", "Only garbage is left in the from-set, so object(s) {list} join(s) the free list at "
                        "once, with no sweep."),
};
static const MtMessage nothing_spliced = {
    MT_STEP("reclaim", MT_PHASE_RECLAIM, "reclaim"),
    .text = TR("core", "The from-set is empty, so nothing joins the free list."),
};
static const MtMessage swapped = {
    MT_STEP("flip", MT_PHASE_RECLAIM, "flip"),
    .text = TR("core", "The sets and the colours swap roles, so the survivors are ready for the next "
                       "collection."),
};
static const MtMessage reused = {
    MT_STEP("allocate", MT_PHASE_PROGRAM, "allocate"),
    .flags = MT_ASKS_ADDRESS,
    .a = MT_AN_ADDRESS,
    .b = MT_A_NUMBER,
    .text = TR("core", "Object {object} takes the block at address {a} from the free list: it has the same "
                       "size, {b}."),
};

typedef struct {
    uint32_t from_colour;
    bool reused_a_block; /* the latest allocation did */
    MtNumbers garbage;
} Workspace;

static Workspace *workspace(MtRun *run)
{
    return mt_workspace(run, &from_set, sizeof(Workspace));
}

static void link_starting_heap(MtRun *run)
{
    const MtNumbers *objects = mt_objects_by_address(run);
    for (MT_EACH(object, objects))
        mt_append(run, &from_set, object);
}

/* ---- Collecting */

/* Two links make this take constant time, wherever in the from-set the object is. */
static void relink_all_reached(MtRun *run)
{
    const uint32_t to_colour = 1 - workspace(run)->from_colour;
    for (MtObject object; (object = mt_mark_next(run));) {
        mt_relink(run, &from_set, &to_set, object);
        mt_set(run, &colour, object, to_colour);
        mt_narrate(run, mt_reach_fields(run, object) ? &relinked_and_queued : &relinked, object, 0, 0);
    }
}

/* A real collector splices the two lists in constant time. The model goes through the objects only to
 * show that they are freed, and charges nothing for it. */
static void free_from_set(MtRun *run)
{
    MtNumbers *garbage = &workspace(run)->garbage;
    garbage->count = 0;
    for (MtObject object = mt_first_in(run, &from_set); object; object = mt_next_in(run, &from_set, object))
        mt_push(run, garbage, object);
    mt_sort_by_address(run, garbage);
    for (MT_EACH(object, garbage)) {
        mt_relink(run, &from_set, &free_list, object);
        mt_free_object(run, object);
        mt_mention(run, object);
    }
    mt_narrate(run, garbage->count > 0 ? &spliced : &nothing_spliced, MT_NULL, 0, 0);
}

/* Swapping what the colours mean unmarks every survivor at once, with no sweep. */
static void swap_roles(MtRun *run)
{
    mt_swap_lists(run, &from_set, &to_set);
    workspace(run)->from_colour ^= 1;
    const MtNumbers *survivors = mt_objects_by_address(run);
    for (MT_EACH(object, survivors))
        mt_keep(run, object);
    mt_narrate(run, &swapped, MT_NULL, 0, 0);
}

static void collect(MtRun *run)
{
    mt_begin_collection(run, MT_WHOLE_HEAP);
    mt_queue_roots(run);
    relink_all_reached(run);
    free_from_set(run);
    swap_roles(run);
    mt_end_collection(run, NULL);
}

/* ---- Allocating */

/* With no sweep, nothing ever finds that two free blocks touch. So a block keeps its size for good. */
static MtAddress fit(MtRun *run, uint32_t size)
{
    const MtObject block = mt_take_freed_block(run, size);
    workspace(run)->reused_a_block = block != MT_NULL;
    if (!block)
        return mt_bump(run, size);
    mt_unlink(run, &free_list, block);
    return mt_address(run, block);
}

static MtAddress allocate(MtRun *run, uint32_t size)
{
    return mt_fit_or_collect(run, size, fit, collect);
}

/* It has yet to prove that it is alive, like every other object between collections. */
static void link_new_object(MtRun *run, MtObject object)
{
    mt_set(run, &colour, object, workspace(run)->from_colour);
    mt_append(run, &from_set, object);
    if (workspace(run)->reused_a_block)
        mt_narrate(run, &reused, object, mt_address(run, object), mt_size(run, object));
    else
        mt_narrate_allocation(run, object);
}

static const MtLine relinking_code[] = {
    {1, NULL, .text = TR("core", "while the worklist is not empty:")},
    {2, "mark", .text = TR("core", "unlink its first object from the from-set")},
    {2, "mark", .text = TR("core", "recolour it and link it into the to-set")},
    {2, "mark", .text = TR("core", "queue the targets not yet seen")},
    {1, "reclaim", .text = TR("core", "add the from-set to the free list")},
    {1, "flip", .text = TR("core", "swap the sets and the colours")},
    {1, "done", .text = TR("core", "resume the program")},
    {0},
};

static const MtStatedRule rules[] = {
    {MT_IF_IT_ALLOCATES, .text = TR("core", "A new object takes the lowest freed block of exactly its size, "
                                            "or else goes at the free pointer, after all the blocks so "
                                            "far.")},
    {0},
};

const MtDescriptor mt_non_copying = {
    .about =
        {
            .name = {"non-copying", TR("core", "Non-copying (Baker)")},
            .states = MT_TRACING_STATES,
            .styles = {[MT_UNMARKED] = {.label = TR("core", "not reached")},
                       [MT_MARKED] = {.label = TR("core", "in the to-set")}},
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
    .attributes = MT_ALL(MtAttribute, &colour),
    .gauges = MT_ALL(MtGauge, &mt_free_pointer),
    .lists = MT_ALL(MtList, &mt_queue, &from_set, &to_set, &free_list),
    .code = MT_ALL(MtLine, mt_roots_code, relinking_code),
    .rules = MT_ALL(MtStatedRule, mt_marking_rules, mt_sweeping_rules, rules),
    .questions = MT_ALL(MtFinalQuestion, &mt_ask_visits, &mt_ask_freed),
    .promises = MT_PROMISES({.kind = MT_KEEPS_THE_LIVE}, {.kind = MT_FREES_ALL_GARBAGE}),
    .overhead_words = 2,
    .divide = mt_one_bump_space,
    .prepare = link_starting_heap,
    .allocate = allocate,
    .allocated = link_new_object,
    .collect = collect,
};
