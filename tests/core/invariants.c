#include "invariants.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 3000 };

typedef struct {
    const MtProgram *program;
    const MtTimeline *timeline;
    const MtTimelineInfo *info;
    MtCursor *cursor;
    uint32_t objects;
    bool *reached;
    bool *was_freed;
} Judge;

static void *zeroed(size_t count, size_t size)
{
    void *block = calloc(count + 1, size);
    if (!block)
        abort();
    return block;
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * 1099511628211U + (hash >> 29);
}

uint64_t step_hash(MtCursor *cursor, const MtTimeline *timeline)
{
    const MtTimelineInfo *info = mt_timeline_info(timeline);
    const MtStep step = mt_step(cursor);
    uint64_t hash = mix(mix(mix(step.index, step.active), mix(step.a, step.b)),
                        mix(step.objects, strlen(step.text)));
    for (MtObject object = 1; object <= step.objects; object++) {
        const MtObjectInfo o = mt_object(cursor, object);
        hash = mix(mix(hash, o.state), mix(o.address, o.old));
        for (uint32_t i = 0, value = 0; i < info->attribute_count; i++)
            hash = mix(hash, mt_attribute(cursor, object, i, &value) ? 1 + value : 0);
        hash = mix(mix(hash, mix(o.forward_from, o.forward_to)), mt_is_garbage(cursor, object));
    }
    for (MtSlot slot = 1;
         slot < mt_first_slot(info->program, step.objects) + mt_slot_count(info->program, step.objects);
         slot++)
        hash = mix(mix(hash, mt_target(cursor, slot)),
                   mix(mt_stored_address(cursor, slot), mt_is_singled_out(cursor, slot)));
    for (uint32_t list = 0; list < info->list_count; list++) {
        uint32_t items[64];
        const size_t count = mt_list_items(cursor, info->lists[list], items, 64);
        for (size_t i = 0; i < count && i < 64; i++)
            hash = mix(hash, items[i]);
        hash = mix(hash, count);
    }
    MtReading readings[8];
    for (size_t i = mt_readings(cursor, readings, 8); i-- > 0;)
        hash = mix(hash, i < 8 ? readings[i].value : 0);
    return hash;
}

static bool is_freed(const Judge *j, MtObject object)
{
    return object && mt_object(j->cursor, object).state == MT_FREED;
}

#define EACH_FIELD(slot, j, holder)                                                                          \
    MtSlot slot = mt_first_slot((j)->program, holder);                                                       \
    (slot) < mt_first_slot((j)->program, holder) + mt_slot_count((j)->program, holder);                      \
    (slot)++

static void reach_from(Judge *j, MtObject holder)
{
    j->reached[holder] = true;
    for (EACH_FIELD(slot, j, holder))
        if (!is_freed(j, holder) && !j->reached[mt_target(j->cursor, slot)])
            reach_from(j, mt_target(j->cursor, slot));
}

static uint64_t reachable_graph_hash(const Judge *j)
{
    uint64_t hash = 1;
    for (MtObject object = 0; object <= j->objects; object++)
        for (EACH_FIELD(slot, j, object))
            if (j->reached[object])
                hash = mix(mix(hash, slot), mt_target(j->cursor, slot));
    return hash;
}

static const char *check_memory(const Judge *j)
{
    const size_t capacity = 4 * (size_t)j->objects + 8;
    MtBlock *blocks = zeroed(capacity, sizeof *blocks);
    size_t count = 0;
    uint64_t end = 0;
    uint64_t cells = 0;
    const char *fault = mt_blocks(j->cursor, (MtRange){0, UINT32_MAX}, blocks, capacity, &count) ? "no blocks"
                                                                                                 : NULL;
    for (size_t i = 0; i < count && !fault; i++) {
        fault = blocks[i].cells.start < end ? "blocks overlap" : NULL;
        end = (uint64_t)blocks[i].cells.start + blocks[i].cells.size;
        cells += blocks[i].cells.size;
    }
    free(blocks);
    const bool fits = mt_phase_at(j->timeline, 1) != MT_PHASE_DONE;
    for (uint32_t space = 0; space < j->info->space_count; space++)
        cells -= j->info->spaces[space].size;
    if (!fault && fits && cells != 0)
        return "the blocks do not tile the heap";
    return fault;
}

static const char *check_step(Judge *j)
{
    const MtStep step = mt_step(j->cursor);
    j->objects = step.objects;
    memset(j->reached, 0, j->objects + 1);
    reach_from(j, MT_NULL);
    for (MtObject object = 1; object <= j->objects; object++) {
        const bool freed = is_freed(j, object);
        if (j->was_freed[object] && !freed)
            return "a freed object came back";
        j->was_freed[object] = freed;
        if (freed && j->reached[object] && !j->info->may_dangle)
            return "a reachable object is freed";
        if (j->reached[object] && mt_is_garbage(j->cursor, object))
            return "a reachable object is called garbage";
        for (EACH_FIELD(slot, j, object)) {
            const MtObject target = mt_target(j->cursor, slot);
            const bool old_to_young = !freed && mt_object(j->cursor, object).old && target &&
                                      !mt_object(j->cursor, target).old;
            if (mt_is_singled_out(j->cursor, slot) != (j->info->keeps_generations && old_to_young))
                return "the remembered references are not exact";
        }
    }
    size_t freed = 0;
    for (MtObject object = 1; object <= j->objects; object++)
        freed += j->was_freed[object];
    if (freed != mt_set_items(j->cursor, MT_FREED_SET, NULL, 0))
        return "the list of freed objects disagrees with their states";
    return check_memory(j);
}

static const char *check_end_of_turn(const Judge *j)
{
    for (MtObject object = 1; object <= j->objects; object++) {
        const bool freed = is_freed(j, object);
        if (mt_is_garbage(j->cursor, object) != (!freed && !j->reached[object]) ||
            mt_is_dangling(j->cursor, object) != (freed && j->reached[object]))
            return "garbage or a dangling reference is misjudged";
    }
    return NULL;
}

/* `graphs` holds, by turn, the reachable graph that earlier collectors agreed on; or 0. */
static const char *check_forwards(Judge *j, uint64_t *hashes, uint32_t steps, uint64_t *graphs)
{
    for (uint32_t step = 0; step < steps; step++) {
        mt_seek(j->cursor, step);
        hashes[step] = step_hash(j->cursor, j->timeline);
        const char *fault = check_step(j);
        const uint32_t turn = mt_turn_at(j->timeline, step);
        const bool stopped = step == j->info->last_step && j->info->outcome != MT_COMPLETED;
        if (!fault && step == mt_turn_last_step(j->timeline, turn) && !stopped) {
            fault = check_end_of_turn(j);
            if (!j->info->may_dangle && graphs[turn] && graphs[turn] != reachable_graph_hash(j))
                fault = "the reachable graph differs from another collector's";
            if (!j->info->may_dangle)
                graphs[turn] = reachable_graph_hash(j);
        }
        if (fault)
            return fault;
    }
    return NULL;
}

static const char *check_backwards_and_jumps(const Judge *j, const uint64_t *hashes, uint32_t steps)
{
    for (uint32_t i = 0; steps > 0 && i < steps + 20; i++) {
        const uint32_t step = i < steps ? steps - 1 - i : (i * 2654435761U >> 7) % steps;
        mt_seek(j->cursor, step);
        if (step_hash(j->cursor, j->timeline) != hashes[step])
            return "a step depends on how it is reached";
    }
    return NULL;
}

static void note_hard_cases(const Judge *j, uint32_t steps, Coverage *coverage)
{
    bool filled = false, freed_after = false;
    uint32_t collected_in = 0;
    for (uint32_t step = 0; step < steps; step++) {
        mt_seek(j->cursor, step);
        const char *kind = mt_step(j->cursor).kind;
        if (strcmp(kind, "done") == 0)
            collected_in = mt_turn_at(j->timeline, step);
        filled |= strcmp(kind, "full") == 0;
        freed_after |= strcmp(kind, "free") == 0 && collected_in &&
                       collected_in == mt_turn_at(j->timeline, step);
    }
    double costs[MT_COSTS] = {0};
    mt_costs(j->cursor, costs);
    coverage->runs++;
    coverage->collecting += costs[MT_COST_COLLECTIONS] > 0;
    coverage->filled += filled;
    coverage->freed_after_collecting += freed_after;
    coverage->out_of_memory += j->info->outcome == MT_OUT_OF_MEMORY;
}

static const char *check_run(const MtProgram *program, const MtSettings *settings, uint64_t *graphs,
                             Coverage *coverage)
{
    MtTimeline *timeline;
    MtProblem problem;
    if (mt_run(program, settings, NULL, NULL, &timeline, &problem) != MT_OK)
        return problem.text ? problem.text : "the run failed with no reason";
    const uint32_t objects = mt_program_info(program)->objects;
    Judge j = {program, timeline, mt_timeline_info(timeline), .reached = zeroed(objects, sizeof(bool)),
               .was_freed = zeroed(objects, sizeof(bool))};
    const uint32_t steps = j.info->last_step < MOST_STEPS ? j.info->last_step + 1 : MOST_STEPS;
    uint64_t *hashes = zeroed(steps, sizeof *hashes);
    const char *fault = mt_cursor_new(timeline, NULL, &j.cursor) == MT_OK
                            ? check_forwards(&j, hashes, steps, graphs)
                            : "no cursor";
    if (!fault)
        fault = j.info->fault.kind;
    if (!fault)
        fault = check_backwards_and_jumps(&j, hashes, steps);
    if (!fault)
        note_hard_cases(&j, steps, coverage);
    free(hashes);
    free(j.was_freed);
    free(j.reached);
    mt_cursor_free(j.cursor);
    mt_timeline_free(timeline);
    return fault;
}

/* So that each space of a collector that has several is as large as another's whole heap. */
static uint32_t count_spaces(const MtCollector *collector)
{
    const MtSettings settings = {.collector = collector};
    MtProgram *empty = NULL;
    MtTimeline *timeline = NULL;
    if (mt_parse("", 0, NULL, NULL, &empty, NULL) != MT_OK ||
        mt_run(empty, &settings, NULL, NULL, &timeline, NULL) != MT_OK)
        abort();
    const uint32_t count = mt_timeline_info(timeline)->space_count;
    mt_timeline_free(timeline);
    mt_program_free(empty);
    return count;
}

const char *broken_invariant(const MtProgram *program, MtSettings options, Coverage *coverage,
                             const char **culprit)
{
    const uint32_t space = mt_option_value(&options, &mt_heap_option);
    options.checked = true;
    uint64_t *graphs = zeroed(MOST_STEPS, sizeof *graphs);
    const char *fault = NULL;
    for (size_t i = 0; i < mt_collector_count() && !fault; i++) {
        options.collector = mt_collector(i);
        *culprit = options.collector->name.id;
        if (mt_is_chosen(&options, &mt_heap_option))
            mt_set_option(&options, &mt_heap_option, space * count_spaces(options.collector));
        fault = check_run(program, &options, graphs, coverage);
    }
    free(graphs);
    return fault;
}
