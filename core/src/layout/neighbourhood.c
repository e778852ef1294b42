/* The part of a large heap that is worth drawing. It changes at every step, so it is set in plain
 * columns, which cost nothing to lay out. */
#include "map.h"

enum { REACH = 2, COLUMN_HEIGHT = (MT_NEIGHBOURHOOD - 1) / (2 * REACH), COLUMN_GAP = 90, ROW_PITCH = 96 };

typedef struct {
    const MtMap *map;
    const MtCursor *cursor;
    MtNeighbour *items;
    size_t count, column_start;
} Neighbours;

static bool has_room(const Neighbours *n)
{
    return n->count < n->column_start + COLUMN_HEIGHT;
}

static void add(Neighbours *n, MtObject object, MtSlot root)
{
    for (size_t i = 0; i < n->count; i++)
        if (n->items[i].object == object && n->items[i].root == root)
            return;
    if (object && mt_has_vanished(n->cursor, object))
        return;
    const MtNode node = object ? mt_object_node(n->map->program, object)
                               : mt_root_node(n->map->program, root);
    /* Within a column, the roots come first and in their order. */
    size_t at = n->count++;
    for (; root && at > n->column_start && (!n->items[at - 1].root || n->items[at - 1].root > root); at--)
        n->items[at] = n->items[at - 1];
    n->items[at] = (MtNeighbour){object, root, node};
}

static void add_targets(Neighbours *n, MtObject object)
{
    for (EACH_SLOT(field, n->map->program, object))
        if (has_room(n) && n->cursor->heap.target[field])
            add(n, n->cursor->heap.target[field], 0);
}

static void add_sources(Neighbours *n, MtObject object)
{
    const Pairs *incoming = &n->map->incoming;
    size_t i = mt_search_pairs(incoming->items, incoming->count, object);
    for (; i < incoming->count && incoming->items[i].key == object && has_room(n); i++) {
        const MtSlot slot = incoming->items[i].value;
        if (n->cursor->heap.target[slot] != object)
            continue;
        const MtObject holder = mt_slot_holder(n->map->program, slot);
        add(n, holder, holder ? 0 : slot);
    }
}

/* Sets the items from `first` on beside `edge`, and returns their far edge. */
static double set_column(Neighbours *n, size_t first, double edge, double side)
{
    double half_width = 0;
    for (size_t i = first; i < n->count; i++)
        half_width = MAX(half_width, n->items[i].node.half_width);
    for (size_t i = first; i < n->count; i++) {
        const double row = (double)(i - first) - (double)(n->count - first - 1) / 2;
        n->items[i].node.centre = (MtPoint){edge + side * (COLUMN_GAP + half_width), row * ROW_PITCH};
    }
    return edge + side * (COLUMN_GAP + 2 * half_width);
}

static void add_side(Neighbours *n, void (*add_next_to)(Neighbours *, MtObject), double side)
{
    size_t first = 0;
    size_t end = 1;
    double edge = side * n->items[0].node.half_width;
    for (unsigned column = 0; column < REACH; column++) {
        const size_t start = n->count;
        n->column_start = start;
        for (size_t i = first; i < end; i++)
            if (n->items[i].object)
                add_next_to(n, n->items[i].object);
        edge = set_column(n, start, edge, side);
        first = start;
        end = n->count;
    }
}

size_t mt_neighbourhood(const MtMap *map, const MtCursor *cursor, MtObject centre,
                        MtNeighbour items[MT_NEIGHBOURHOOD])
{
    if (centre > cursor->heap.reg->born)
        return 0;
    Neighbours n = {map, cursor, items, .count = centre != MT_NULL};
    if (!centre) {
        for (MtSlot root = 1; root <= MIN(map->program->info.roots, COLUMN_HEIGHT); root++)
            add(&n, MT_NULL, root);
        set_column(&n, 0, 0, -1);
        return n.count;
    }
    items[0] = (MtNeighbour){centre, 0, mt_object_node(map->program, centre)};
    items[0].node.centre = (MtPoint){0, 0};
    add_side(&n, add_targets, +1);
    add_side(&n, add_sources, -1);
    return n.count;
}
