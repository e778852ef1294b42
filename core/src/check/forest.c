/* The invariant: each reached object hangs by one reference, `via`, in a tree whose root is the null object.
 * Only losing that reference can make garbage. The object then looks for another holder that still hangs
 * from the roots; failing that, so do its children, and whatever finds none is lost. */
#include "forest.h"

#include "base/bits.h"
#include "links.h"

struct Forest {
    Pool *pool;
    const MtTimeline *timeline;
    const MtProgram *program;
    const Heap *heap;
    uint32_t records;
    MtSlot newborn_slot; /* stands for the program's hold on an object that it has yet to store */

    /* By slot. A slot has an edge only while its holder is reached and allocated. */
    MtObject *edge;
    MtSlot *next_in, *previous_in; /* the edges to one object, the newest first */
    /* By object. */
    MtSlot *first_in, *via;
    LinkNode *links; /* 1 + the object, so that the null object has a node */
    uint64_t *reached, *allocated, *garbage;
    uint64_t *garbage_words; /* a bit for each word of `garbage` that is not 0 */
    uint32_t garbage_count;

    MtObject *loose, *pending;
    uint32_t loose_count, pending_count;
};

static MtObject holder_of(const Forest *f, MtSlot slot)
{
    return slot == f->newborn_slot ? MT_NULL : mt_slot_holder(f->program, slot);
}

static void judge(Forest *f, MtObject object)
{
    const bool is_garbage = has_bit(f->allocated, object) && !has_bit(f->reached, object);
    f->garbage_count += (uint32_t)(is_garbage - has_bit(f->garbage, object));
    put_bit(f->garbage, object, is_garbage);
    put_bit(f->garbage_words, object / 64, f->garbage[object / 64] != 0);
}

static void hang(Forest *f, MtObject object, MtObject holder, MtSlot slot)
{
    f->via[object] = slot;
    mt_link_node(f->links, 1 + object, 1 + holder);
}

static void loosen(Forest *f, MtObject object)
{
    f->via[object] = 0;
    mt_cut_node(f->links, 1 + object);
    f->loose[f->loose_count++] = object;
}

static void remove_edge(Forest *f, MtSlot slot)
{
    const MtObject target = f->edge[slot];
    *(f->previous_in[slot] ? &f->next_in[f->previous_in[slot]] : &f->first_in[target]) = f->next_in[slot];
    f->previous_in[f->next_in[slot]] = f->previous_in[slot];
    f->edge[slot] = MT_NULL;
    if (f->via[target] == slot)
        loosen(f, target);
}

static void add_edge(Forest *f, MtObject holder, MtSlot slot, MtObject target)
{
    f->edge[slot] = target;
    f->previous_in[slot] = 0;
    f->next_in[slot] = f->first_in[target];
    f->previous_in[f->first_in[target]] = slot;
    f->first_in[target] = slot;
    if (newly_set(f->reached, target)) {
        hang(f, target, holder, slot);
        judge(f, target);
        f->pending[f->pending_count++] = target;
    }
}

static void update_edge(Forest *f, MtObject holder, MtSlot slot)
{
    const bool counts = !holder || (has_bit(f->reached, holder) && is_allocated(f->heap, holder));
    const MtObject stored = slot == f->newborn_slot ? f->heap->reg->newborn : f->heap->target[slot];
    const MtObject target = counts ? stored : MT_NULL;
    if (target == f->edge[slot])
        return;
    if (f->edge[slot])
        remove_edge(f, slot);
    if (target)
        add_edge(f, holder, slot, target);
}

static void update_fields(Forest *f, MtObject holder)
{
    for (EACH_SLOT(slot, f->program, holder))
        update_edge(f, holder, slot);
}

static void update_state(Forest *f, MtObject object)
{
    if (has_bit(f->allocated, object) == is_allocated(f->heap, object))
        return;
    put_bit(f->allocated, object, is_allocated(f->heap, object));
    judge(f, object);
    update_fields(f, object);
}

static bool find_holder(Forest *f, MtObject object)
{
    for (MtSlot slot = f->first_in[object]; slot; slot = f->next_in[slot]) {
        const MtObject holder = holder_of(f, slot);
        if (mt_root_of_node(f->links, 1 + holder) == 1 + MT_NULL) {
            hang(f, object, holder, slot);
            return true;
        }
    }
    return false;
}

/* An object that found no holder may have one now, through an object that was hung since. */
static void rescue(Forest *f, uint32_t tried)
{
    for (uint32_t i = 0; i < tried; i++) {
        if (!f->via[f->loose[i]] && find_holder(f, f->loose[i]))
            f->pending[f->pending_count++] = f->loose[i];
        while (f->pending_count > 0) {
            const MtObject holder = f->pending[--f->pending_count];
            for (EACH_SLOT(slot, f->program, holder)) {
                if (f->edge[slot] && !f->via[f->edge[slot]]) {
                    hang(f, f->edge[slot], holder, slot);
                    f->pending[f->pending_count++] = f->edge[slot];
                }
            }
        }
    }
}

static void settle(Forest *f)
{
    while (f->pending_count > 0)
        update_fields(f, f->pending[--f->pending_count]);

    for (uint32_t tried = 1; tried <= f->loose_count; tried++) {
        const MtObject object = f->loose[tried - 1];
        if (!f->via[object] && !find_holder(f, object))
            for (EACH_SLOT(slot, f->program, object))
                if (f->via[f->edge[slot]] == slot)
                    loosen(f, f->edge[slot]);
        /* At doubling intervals too, or a long live list would be taken apart to its end. */
        if (tried == f->loose_count || (tried & (tried - 1)) == 0)
            rescue(f, tried);
    }

    for (; f->loose_count > 0; f->loose_count--) {
        const MtObject object = f->loose[f->loose_count - 1];
        if (!f->via[object]) {
            put_bit(f->reached, object, false);
            judge(f, object);
            update_fields(f, object);
        }
    }
}

void mt_forest_follow(Forest *f, const Heap *heap, uint32_t records)
{
    f->heap = heap;
    for (uint32_t at = MIN(records, f->records); at < MAX(records, f->records);) {
        const uint32_t word = take_record(f->timeline->records.items, &at).word;
        const MtSlot slot = word - (uint32_t)(heap->target - heap->words);
        const MtObject object = word - (uint32_t)(heap->state - heap->words);
        if (slot <= f->program->slots)
            update_edge(f, holder_of(f, slot), slot);
        else if (object <= f->program->info.objects)
            update_state(f, object);
    }
    update_edge(f, MT_NULL, f->newborn_slot);
    f->records = records;
    settle(f);
}

Forest *mt_plant_forest(Pool *pool, const MtTimeline *timeline, const Heap *heap, uint32_t records)
{
    Forest *f = mt_alloc_zeroed(pool, 1, sizeof *f);
    f->timeline = timeline;
    f->program = f->timeline->info.program;
    f->newborn_slot = f->program->slots + 1;
    const size_t slots = (size_t)f->newborn_slot + 1;
    const size_t objects = (size_t)f->program->info.objects + 1;
    f->edge = mt_alloc_zeroed(pool, slots, sizeof *f->edge);
    f->next_in = mt_alloc(pool, slots, sizeof *f->next_in);
    f->previous_in = mt_alloc(pool, slots, sizeof *f->previous_in);
    f->first_in = mt_alloc_zeroed(pool, objects, sizeof *f->first_in);
    f->via = mt_alloc_zeroed(pool, objects, sizeof *f->via);
    f->links = mt_alloc_zeroed(pool, objects + 1, sizeof *f->links);
    f->reached = mt_alloc_zeroed(pool, objects / 64 + 1, sizeof *f->reached);
    f->allocated = mt_alloc_zeroed(pool, objects / 64 + 1, sizeof *f->allocated);
    f->garbage = mt_alloc_zeroed(pool, objects / 64 + 1, sizeof *f->garbage);
    f->garbage_words = mt_alloc_zeroed(pool, objects / 4096 + 1, sizeof *f->garbage_words);
    f->loose = mt_alloc(pool, objects, sizeof *f->loose);
    f->pending = mt_alloc(pool, objects, sizeof *f->pending);
    f->heap = heap;
    f->records = records;
    put_bit(f->reached, MT_NULL, true);
    for (MtObject object = 1; object <= heap->reg->born; object++)
        update_state(f, object);
    update_fields(f, MT_NULL);
    mt_forest_follow(f, heap, records);
    return f;
}

typedef struct {
    const MtTimeline *timeline;
    const Heap *heap;
    uint32_t records;
    Forest *forest;
} Planting;

static void plant(Job *job, void *context)
{
    Planting *planting = context;
    Forest *f = mt_plant_forest(&job->result, planting->timeline, planting->heap, planting->records);
    f->pool = mt_job_keep(job);
    planting->forest = f;
}

Forest *mt_forest_new(const MtTimeline *timeline, const MtAllocator *allocator, const Heap *heap,
                      uint32_t records)
{
    Planting planting = {timeline, heap, records, NULL};
    Job job;
    mt_job_init(&job, allocator, NULL, NULL);
    mt_job_run(&job, plant, &planting);
    return planting.forest;
}

void mt_forest_free(Forest *forest)
{
    if (forest)
        mt_release_all(forest->pool);
}

uint32_t mt_forest_records(const Forest *forest)
{
    return forest->records;
}

const uint64_t *mt_forest_reached(const Forest *forest)
{
    return forest->reached;
}

uint32_t mt_forest_garbage_count(const Forest *forest)
{
    return forest->garbage_count;
}

MtObject mt_forest_next_garbage(const Forest *f, MtObject object)
{
    const uint32_t last_word = f->program->info.objects / 64;
    const uint64_t later = f->garbage[object / 64] >> (object % 64) >> 1;
    if (later)
        return object + 1 + lowest_bit(later);
    for (uint32_t word = object / 64 + 1; word <= last_word; word = (word | 63) + 1) {
        const uint64_t words = f->garbage_words[word / 64] >> (word % 64);
        if (words)
            return 64 * (word + lowest_bit(words)) + lowest_bit(f->garbage[word + lowest_bit(words)]);
    }
    return MT_NULL;
}
