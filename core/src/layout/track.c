#include "router.h"

enum { SEGMENTS_PER_CURVE = 8, SEGMENTS_OF_LONE_CURVE = 12, END_SPACING = 15, MERGED_SPACING = 10 };

#define CROWDED_END_CLUTTER 4.0
#define TWIN_CLUTTER 6.0
#define SHALLOW_CLUTTER 1.0

void mt_track_route(const Router *router, MtEdge edge, const MtRoute *route, Track *track)
{
    const MtNode *nodes = router->graph->nodes;
    /* Measured on circles, where arrows end closest together and the most of them shows. */
    MtNode from = nodes[edge.from], to = nodes[edge.to];
    from.round = to.round = true;
    const MtRoute visible = mt_trim_route(route, &from, &to);
    const uint32_t segments = visible.count == 4 ? SEGMENTS_OF_LONE_CURVE : SEGMENTS_PER_CURVE;
    track->count = 0;
    for (uint32_t first = 0; first + 3 < visible.count; first += 3)
        for (uint32_t i = 0; i < segments; i++)
            track->points[track->count++] = bezier_at(visible.points + first, (double)i / segments);
    if (visible.count == 2)
        track->points[track->count++] = visible.points[0];
    track->points[track->count++] = visible.points[visible.count - 1];
    track->bounds = empty_box();
    for (uint32_t i = 0; i < track->count; i++)
        track->bounds = united(track->bounds, box_around(track->points[i], 1, 1));
}

bool mt_track_is_clear(const Router *router, MtEdge edge, const Track *track, double clearance)
{
    for (uint32_t index = 0; index < router->graph->node_count; index++) {
        const MtNode *node = &router->graph->nodes[index];
        if (index == edge.from || index == edge.to || !boxes_meet(track->bounds, node_box(node, clearance)))
            continue;
        for (uint32_t i = 1; i < track->count; i++)
            if (segment_meets_node(track->points[i - 1], track->points[i], node, clearance))
                return false;
    }
    return true;
}

static double crossing_clutter(const Track *a, const Track *b)
{
    double clutter = 0;
    for (const MtPoint *p = a->points; p + 1 < a->points + a->count; p++) {
        if (!boxes_meet(segment_box(p[0], p[1]), b->bounds))
            continue;
        for (const MtPoint *q = b->points; q + 1 < b->points + b->count; q++)
            if (segments_cross(p[0], p[1], q[0], q[1]))
                clutter += 1 +
                           SHALLOW_CLUTTER * (fabs(cross(heading(p[0], p[1]), heading(q[0], q[1]))) < 0.4);
    }
    return clutter;
}

/* From 1 for equal points to 0 for those far enough apart. */
static double closeness(MtPoint a, MtPoint b)
{
    const double squared = dot(minus(a, b), minus(a, b));
    return squared < END_SPACING * END_SPACING ? 1 - sqrt(squared) / END_SPACING : 0;
}

static MtPoint head_of(const Track *track)
{
    return track->points[track->count - 1];
}

static MtPoint middle_of(const Track *track)
{
    return between(track->points[(track->count - 1) / 2], track->points[track->count / 2], 0.5);
}

static double crowding_clutter(const Track *a, const Track *b)
{
    const double ends = closeness(head_of(a), head_of(b)) + closeness(head_of(a), b->points[0]) +
                        closeness(a->points[0], head_of(b)) + closeness(a->points[0], b->points[0]) / 2;
    return CROWDED_END_CLUTTER * ends;
}

static bool are_twins(MtEdge a, MtEdge b)
{
    return (a.from == b.from && a.to == b.to) || (a.from == b.to && a.to == b.from);
}

double mt_track_clutter(const Router *router, uint32_t index, const Track *track, double most)
{
    const MtEdge *edges = router->graph->edges;
    const Box near = {track->bounds.left - END_SPACING, track->bounds.top - END_SPACING,
                      track->bounds.right + END_SPACING, track->bounds.bottom + END_SPACING};
    double clutter = 0;
    for (uint32_t i = 0; router->tracks && i < router->graph->edge_count && clutter <= most; i++) {
        const Track *other = &router->tracks[i];
        if (i == index || other->count == 0 || !boxes_meet(near, other->bounds))
            continue;
        clutter += crossing_clutter(track, other) + crowding_clutter(track, other);
        if (are_twins(edges[index], edges[i]))
            clutter += TWIN_CLUTTER * closeness(middle_of(track), middle_of(other));
    }
    return clutter;
}

bool mt_head_is_crowded(const Router *router, uint32_t index)
{
    const MtPoint head = head_of(&router->tracks[index]);
    for (uint32_t i = 0; i < router->graph->edge_count; i++) {
        const Track *other = &router->tracks[i];
        if (i != index && other->count > 0 && router->graph->edges[i].to == router->graph->edges[index].to &&
            distance(head, head_of(other)) < MERGED_SPACING)
            return true;
    }
    return false;
}
