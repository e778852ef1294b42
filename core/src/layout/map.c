/* Gives each object a place for its whole life, and lays the places out. */
#include "map.h"

enum { NEVER_GONE = 0x7FFFFFFF, MOST_EDGES_PER_NODE = 4, MOST_COPIES = 3 };

static MtNode node_for(const MtProgram *program, Name name, MtNode node)
{
    const uint32_t position = program->names.items[name].position;
    node.pinned = position > 0;
    if (node.pinned)
        node.centre = program->positions.items[position - 1].point;
    return node;
}

/* Widths come from the number of characters, not from a font, so that a figure is the same everywhere. */
MtNode mt_object_node(const MtProgram *program, MtObject object)
{
    char name[MT_NAME_BYTES];
    const MtString spelling = {name, mt_object_name(program, object, name)};
    const double half_width = MAX(24, 9 + 4.8 * mt_count_characters(spelling));
    const MtNode node = {.half_width = half_width, .half_height = 24, .round = true};
    return node_for(program, program->positions.count ? mt_find_name(program, spelling) : 0, node);
}

MtNode mt_root_node(const MtProgram *program, MtSlot root)
{
    const Name name = program->roots.items[root - 1].name;
    const double half_width = MAX(18, 9 + 4.4 * mt_count_characters(spelling_of(program, name)));
    const MtNode node = {.half_width = half_width, .half_height = 15, .root = true};
    return node_for(program, name, node);
}

typedef struct {
    const MtTimeline *const *timelines;
    size_t count;
    MtMap **result;

    Job *job;
    MtMap *map;
    MtObject born;
    uint32_t *born_in; /* by object: a turn */
    Pairs references;  /* a target and a slot, each time that one was stored */
    uint32_t *node_of;
} Mapping;

/* Stores are the same under every collector, so the run that went furthest has them all. */
static const MtTimeline *furthest(const Mapping *m)
{
    const MtTimeline *best = m->timelines[0];
    for (size_t i = 1; i < m->count; i++) {
        const MtTimelineInfo *info = &m->timelines[i]->info;
        if (info->turns > best->info.turns ||
            (info->turns == best->info.turns && info->outcome == MT_COMPLETED))
            best = m->timelines[i];
    }
    return best;
}

static void replay_births_and_stores(Mapping *m)
{
    const MtProgram *program = m->map->program;
    const MtTimeline *timeline = furthest(m);
    Pool *scratch = &m->job->scratch;
    const Heap last = last_heap(timeline);
    MtObject *target = mt_alloc_zeroed(scratch, (size_t)program->slots + 1, sizeof *target);
    for (MtSlot slot = 1; slot < program->first_slot[program->info.declared + 1]; slot++)
        if ((target[slot] = program->target[slot]))
            PUSH(m->map->pool, m->references, ((Pair){target[slot], slot}));

    m->born = program->info.declared;
    m->born_in = mt_alloc_zeroed(scratch, program->info.objects + 1, sizeof *m->born_in);
    for (uint32_t turn = 1, at = 0; program->info.mutates && turn <= timeline->info.turns; turn++) {
        while (at < timeline->steps.items[mt_turn_last_step(timeline, turn)].records_end) {
            const Record record = take_record(timeline->records.items, &at);
            const MtSlot slot = record.word - (uint32_t)(last.target - last.words);
            if (last.words + record.word == &last.reg->born)
                m->born_in[++m->born] = turn;
            else if (slot <= program->slots && (target[slot] ^= record.change))
                PUSH(m->map->pool, m->references, ((Pair){target[slot], slot}));
        }
        if (turn % 65536 == 0)
            mt_job_report(m->job, (double)turn / timeline->info.turns);
    }
    mt_release(scratch, target);
}

/* The first turn at which no run shows the object. */
static uint32_t gone_in(const Mapping *m, MtObject object)
{
    uint32_t turn = 0;
    for (size_t i = 0; i < m->count; i++) {
        const MtTimeline *timeline = m->timelines[i];
        if (!timeline->freed_at[object] || m->map->program->info.objects <= MT_MAX_LASTING_OBJECTS)
            return NEVER_GONE;
        const uint32_t after = mt_turn_at(timeline, timeline->freed_at[object]) + 1;
        turn = MAX(turn, after);
    }
    return turn;
}

/* Returns false when there would be too many places. */
static bool assign_places(Mapping *m)
{
    const MtProgram *program = m->map->program;
    MtGraph *graph = &m->map->graph;
    Pool *scratch = &m->job->scratch;
    if (program->info.roots + program->info.declared > MT_MAX_MAPPED_NODES)
        return false;
    Pairs departures = {NULL, 0, 0};
    for (MtObject object = 1; object <= m->born; object++)
        PUSH(scratch, departures, ((Pair){gone_in(m, object), object}));
    mt_sort_pairs(scratch, departures.items, departures.count);

    graph->nodes = mt_alloc(m->map->pool, MT_MAX_MAPPED_NODES, sizeof *graph->nodes);
    for (MtSlot root = 1; root <= program->info.roots; root++)
        graph->nodes[graph->node_count++] = mt_root_node(program, root);
    m->node_of = mt_alloc(scratch, m->born + 1, sizeof *m->node_of);
    for (MtObject object = 1, departed = 0; object <= m->born; object++) {
        const MtNode own = mt_object_node(program, object);
        if (!own.pinned && departures.items[departed].key <= m->born_in[object]) {
            m->node_of[object] = m->node_of[departures.items[departed++].value];
            MtNode *node = &graph->nodes[m->node_of[object]];
            node->half_width = MAX(node->half_width, own.half_width);
        } else if (graph->node_count < MT_MAX_MAPPED_NODES) {
            m->node_of[object] = graph->node_count;
            graph->nodes[graph->node_count++] = own;
        } else {
            return false;
        }
        PUSH(m->map->pool, m->map->occupants, ((Pair){m->node_of[object], object}));
    }
    mt_sort_pairs(scratch, m->map->occupants.items, m->map->occupants.count);
    return true;
}

/* Reused places end up joined to nearly all the others, which says nothing about where they belong.
 * So a large graph takes only the earliest references. In a small one, fields with the same target each
 * get an edge, because students count arrows. */
static void join_places(Mapping *m)
{
    const MtProgram *program = m->map->program;
    MtGraph *graph = &m->map->graph;
    Pool *scratch = &m->job->scratch;
    const size_t nodes = graph->node_count;
    const size_t most = MIN(m->references.count, MAX(256, MOST_EDGES_PER_NODE * nodes));
    const unsigned most_copies = program->info.objects <= MT_MAX_LASTING_OBJECTS ? MOST_COPIES : 1;
    /* For each two nodes, a chain of the slots that have an edge between them. */
    uint16_t *latest = mt_alloc_zeroed(scratch, nodes * nodes, sizeof *latest);
    Pair *chain = mt_alloc(scratch, most + 1, sizeof *chain);
    graph->edges = mt_alloc(m->map->pool, most, sizeof *graph->edges);
    for (uint32_t i = 0; i < m->references.count && graph->edge_count < most; i++) {
        const MtSlot slot = m->references.items[i].value;
        const MtObject holder = mt_slot_holder(program, slot);
        const MtEdge edge = {holder ? m->node_of[holder] : slot - 1, m->node_of[m->references.items[i].key]};
        uint16_t *head = &latest[edge.from * nodes + edge.to];
        unsigned copies = 0;
        for (uint32_t link = *head; link; link = chain[link].value)
            copies += chain[link].key == slot ? MOST_COPIES : 1;
        if (copies < most_copies) {
            graph->edges[graph->edge_count++] = edge;
            chain[graph->edge_count] = (Pair){slot, *head};
            *head = (uint16_t)graph->edge_count;
        }
    }
}

static void lay_out(Job *job, MtMap *map)
{
    map->routes = mt_alloc(map->pool, map->graph.edge_count, sizeof *map->routes);
    MtStatus status = mt_layout(&map->graph, &job->result.allocator, job->progress);
    if (status == MT_OK)
        status = mt_route(&map->graph, &job->result.allocator, map->routes);
    if (status != MT_OK)
        mt_job_stop(job, status);
}

static void create(Job *job, void *context)
{
    Mapping *m = context;
    MtMap *map = mt_alloc_zeroed(&job->result, 1, sizeof *map);
    m->job = job;
    m->map = map;
    map->pool = &job->result;
    map->program = m->timelines[0]->info.program;
    replay_births_and_stores(m);
    map->is_whole = assign_places(m);
    if (map->is_whole) {
        join_places(m);
        mt_release(map->pool, m->references.items);
        lay_out(job, map);
    } else {
        map->incoming = m->references;
        mt_sort_pairs(&job->scratch, map->incoming.items, map->incoming.count);
    }
    map->pool = mt_job_keep(job);
    *m->result = map;
}

MtStatus mt_map_new(const MtTimeline *const *timelines, size_t count, const MtAllocator *allocator,
                    const MtProgress *progress, MtMap **map)
{
    Mapping mapping = {timelines, count, .result = map};
    Job job;
    *map = NULL;
    mt_job_init(&job, allocator, progress, NULL);
    return mt_job_run(&job, create, &mapping);
}

void mt_map_free(MtMap *map)
{
    if (map)
        mt_release_all(map->pool);
}

const MtGraph *mt_map_graph(const MtMap *map)
{
    return map->is_whole ? &map->graph : NULL;
}

const MtRoute *mt_map_routes(const MtMap *map)
{
    return map->routes;
}

MtObject mt_map_occupant(const MtMap *map, const MtCursor *cursor, uint32_t node)
{
    const Pair *all = map->occupants.items;
    const size_t first = mt_search_pairs(all, map->occupants.count, node);
    size_t born = first;
    for (size_t end = map->occupants.count; born < end;) {
        const size_t middle = born + (end - born) / 2;
        if (all[middle].key == node && all[middle].value <= cursor->heap.reg->born)
            born = middle + 1;
        else
            end = middle;
    }
    return born == first || mt_has_vanished(cursor, all[born - 1].value) ? MT_NULL : all[born - 1].value;
}
