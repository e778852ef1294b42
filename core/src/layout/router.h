/* What the stages of mt_route share. */
#ifndef MIETTES_LAYOUT_ROUTER_H
#define MIETTES_LAYOUT_ROUTER_H

#include "geometry.h"

enum { ARROW_CLEARANCE = 10, TRACK_POINTS = 49 };

/* The visible part of a route, as a polyline. */
typedef struct {
    uint32_t count;
    Box bounds;
    MtPoint points[TRACK_POINTS];
} Track;

typedef struct {
    Pool *pool;
    const MtGraph *graph;
    MtRoute *routes;
    bool avoids_nodes;
    Box picture;   /* around the nodes, with room for a loop */
    Track *tracks; /* by edge; null when there are too many for arrows to mind each other */
} Router;

void mt_track_route(const Router *router, MtEdge edge, const MtRoute *route, Track *track);
/* Whether a track keeps `clearance` from every node but its own two. */
bool mt_track_is_clear(const Router *router, MtEdge edge, const Track *track, double clearance);
/* How much a track for edge `index` would cross and crowd the others. A crossing counts 1. Counting stops
 * past `most`. */
double mt_track_clutter(const Router *router, uint32_t index, const Track *track, double most);
/* Whether the head of an arrow merges with another. */
bool mt_head_is_crowded(const Router *router, uint32_t index);

/* Replaces `route` with a smooth chain round the nodes, if there is room. Each `lane` swings wider. */
void mt_find_detour(const Router *router, MtEdge edge, uint32_t lane, MtRoute *route);
/* Routes the loops, once the other edges have their routes. */
void mt_route_loops(const Router *router);

static inline bool is_loop(MtEdge edge)
{
    return edge.from == edge.to;
}

#endif
