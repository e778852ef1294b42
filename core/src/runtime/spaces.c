/* The verbs on spaces, gauges and grids. */
#include "run.h"

uint32_t mt_add_space(MtRun *run, MtRange cells, const MtRole *role)
{
    MtTimeline *timeline = run->timeline;
    const uint32_t word = mt_add_word(run);
    PUSH(timeline->pool, timeline->role_words, word);
    PUSH(timeline->pool, run->spaces, cells);
    timeline->info.spaces = run->spaces.items;
    mt_set_role(run, timeline->info.space_count, role);
    return timeline->info.space_count++;
}

MtRange mt_space(MtRun *run, uint32_t space)
{
    return run->spaces.items[below(run, space, run->spaces.count)];
}

void mt_set_role(MtRun *run, uint32_t space, const MtRole *role)
{
    set(run, &run->heap.words[run->timeline->role_words.items[below(run, space, run->spaces.count)]],
        mt_intern_constant(run, role));
}

MtAddress mt_end_of_starting_heap(MtRun *run)
{
    return run->program->info.declared_cells;
}

static const GaugeWords *words_of(MtRun *run, const MtGauge *gauge)
{
    const MtTimelineInfo *info = &run->timeline->info;
    for (uint32_t i = 0; i < info->gauge_count; i++)
        if (info->gauges[i] == gauge)
            return &run->heap.gauges[i];
    mt_refuse_undeclared(run, gauge->name.id);
}

MtReading mt_read_gauge(MtRun *run, const MtGauge *gauge)
{
    const GaugeWords *words = words_of(run, gauge);
    return (MtReading){gauge, words->value - 1, words->space};
}

void mt_set_gauge(MtRun *run, const MtGauge *gauge, uint32_t value)
{
    set(run, &words_of(run, gauge)->value, 1 + value);
}

void mt_point(MtRun *run, const MtGauge *gauge, uint32_t space, MtAddress address)
{
    set(run, &words_of(run, gauge)->space, below(run, space, run->spaces.count));
    mt_set_gauge(run, gauge, address);
}

void mt_hide_gauge(MtRun *run, const MtGauge *gauge)
{
    set(run, &words_of(run, gauge)->value, 0);
}

void mt_add_grid(MtRun *run, const MtGrid *grid, uint32_t space, uint32_t width)
{
    MtTimeline *timeline = run->timeline;
    PUSH(timeline->pool, run->grids,
         ((MtGridInfo){grid, below(run, space, run->spaces.count), MAX(width, 1)}));
    timeline->flags = mt_resize(timeline->pool, timeline->flags, run->grids.count, sizeof *timeline->flags);
    timeline->flags[timeline->info.grid_count++] = (Pairs){NULL, 0, 0};
    timeline->info.grids = run->grids.items;
}

static uint32_t grid_index(MtRun *run, const MtGrid *grid)
{
    for (uint32_t i = 0; i < run->grids.count; i++)
        if (run->grids.items[i].grid == grid)
            return i;
    mt_refuse_undeclared(run, grid->flag.id);
}

/* 0 for a flag that has never been set. */
static uint32_t word_of_flag(const MtRun *run, uint64_t key)
{
    const Entry found = mt_last_entry_up_to(&run->flag_words, key);
    return found.key == key ? found.value : 0;
}

bool mt_has_flag(MtRun *run, const MtGrid *grid, uint32_t index)
{
    const uint32_t word = word_of_flag(run, (uint64_t)grid_index(run, grid) << 32 | index);
    return word && run->heap.words[word];
}

void mt_set_flag(MtRun *run, const MtGrid *grid, uint32_t index, bool value)
{
    const uint32_t which = grid_index(run, grid);
    const uint64_t key = (uint64_t)which << 32 | index;
    uint32_t word = word_of_flag(run, key);
    if (!word && value) {
        word = mt_add_word(run);
        mt_add_entry(run->scratch, &run->flag_words, (Entry){key, 1, word});
        PUSH(run->timeline->pool, run->timeline->flags[which], ((Pair){index, word}));
    }
    if (word)
        set(run, &run->heap.words[word], value);
}
