#include "fits.h"

#include "runtime/run.h"

static const MtMessage full = {
    MT_STEP("full", MT_PHASE_PROGRAM, NULL),
    .a = MT_A_NUMBER,
    .text = TR("core", "There is no room for an object of size {a}, so a collection must run."),
};
static const MtMessage still_full = {
    MT_STEP("full", MT_PHASE_PROGRAM, NULL),
    .a = MT_A_NUMBER,
    .text = TR("core", "There is still no room for an object of size {a}, so a whole collection must run."),
};

const MtGauge mt_free_pointer = {{"free", TR("core", "free")}, .is_pointer = true};

/* Free blocks. They catch up with what has been freed only when one is needed, so a run that never
 * allocates pays nothing for them. */
typedef struct {
    Treap blocks;
    uint32_t freed; /* how many of the freed objects are among them */
    bool knows_gaps;
} FreeBlocks;

static MtObject next_freed(MtRun *run, FreeBlocks *known)
{
    const Numbers *freed = &run->timeline->freed;
    return known->freed < freed->count ? freed->items[known->freed++] : MT_NULL;
}

static void add_gap(MtRun *run, Treap *gaps, MtAddress start, MtAddress end)
{
    if (start < end)
        mt_add_entry(run->scratch, gaps, (Entry){start, end - start, start});
}

static void find_gaps(MtRun *run, FreeBlocks *known)
{
    const MtNumbers *objects = mt_objects_by_address(run);
    MtAddress end = 0;
    for (MT_EACH(object, objects)) {
        add_gap(run, &known->blocks, end, mt_address(run, object));
        end = mt_address(run, object) + mt_size(run, object);
    }
    add_gap(run, &known->blocks, end, mt_space(run, 0).size);
    known->freed = run->timeline->freed.count;
    known->knows_gaps = true;
}

static void merge_with_neighbours(MtRun *run, Treap *gaps, MtAddress start, MtAddress end)
{
    Entry neighbour = mt_last_entry_up_to(gaps, end);
    if (neighbour.size > 0 && neighbour.value == end) {
        mt_remove_entry(gaps, neighbour.key);
        end += neighbour.size;
        neighbour = mt_last_entry_up_to(gaps, start);
    }
    if (neighbour.size > 0 && neighbour.value + neighbour.size == start) {
        mt_remove_entry(gaps, neighbour.key);
        start = neighbour.value;
    }
    add_gap(run, gaps, start, end);
}

MtAddress mt_first_fit(MtRun *run, uint32_t size)
{
    FreeBlocks *known = mt_workspace(run, mt_first_fit_rules, sizeof *known);
    if (!known->knows_gaps)
        find_gaps(run, known);
    for (MtObject freed; (freed = next_freed(run, known));)
        merge_with_neighbours(run, &known->blocks, mt_address(run, freed),
                              mt_address(run, freed) + mt_size(run, freed));
    const Entry gap = mt_first_entry_of_size(&known->blocks, size);
    if (gap.size == 0)
        return MT_NOWHERE;
    mt_remove_entry(&known->blocks, gap.key);
    add_gap(run, &known->blocks, gap.value + size, gap.value + gap.size);
    return gap.value;
}

MtObject mt_take_freed_block(MtRun *run, uint32_t size)
{
    static const char key = 0;
    FreeBlocks *known = mt_workspace(run, &key, sizeof *known);
    /* In order of size, then of address, so the first that is large enough is the only candidate. */
    for (MtObject freed; (freed = next_freed(run, known));)
        mt_add_entry(run->scratch, &known->blocks,
                     (Entry){(uint64_t)mt_size(run, freed) << 32 | mt_address(run, freed),
                             mt_size(run, freed), freed});
    const Entry block = mt_first_entry_of_size(&known->blocks, size);
    if (block.size != size)
        return MT_NULL;
    mt_remove_entry(&known->blocks, block.key);
    return block.value;
}

MtAddress mt_bump(MtRun *run, uint32_t size)
{
    const MtReading top = mt_read_gauge(run, &mt_free_pointer);
    const MtRange space = mt_space(run, top.space);
    if (size > space.start + space.size - top.value)
        return MT_NOWHERE;
    mt_set_gauge(run, &mt_free_pointer, top.value + size);
    return top.value;
}

void mt_one_bump_space(MtRun *run, uint32_t cells)
{
    static const MtRole role = {.top = &mt_free_pointer};
    mt_point(run, &mt_free_pointer, mt_add_space(run, (MtRange){0, cells}, &role),
             mt_end_of_starting_heap(run));
}

MtAddress mt_fit_or_collect(MtRun *run, uint32_t size, MtFit *fit, void (*collect)(MtRun *run))
{
    const MtAddress address = fit(run, size);
    if (address != MT_NOWHERE)
        return address;
    mt_narrate(run, &full, MT_NULL, size, 0);
    collect(run);
    return fit(run, size);
}

MtAddress mt_collect_all_and_fit(MtRun *run, uint32_t size, MtFit *fit, void (*collect_all)(MtRun *run))
{
    mt_narrate(run, &still_full, MT_NULL, size, 0);
    collect_all(run);
    return fit(run, size);
}

const MtStatedRule mt_first_fit_rules[] = {
    {MT_IF_IT_ALLOCATES, .text = TR("core", "A new object takes the start of the lowest free block that is "
                                            "large enough. Free blocks that touch merge.")},
    {0},
};

const MtStatedRule mt_bump_rules[] = {
    {MT_IF_IT_ALLOCATES, .text = TR("core", "A new object goes at the free pointer, just after the object at "
                                            "the highest address.")},
    {0},
};
