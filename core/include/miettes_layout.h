/* Ramasse-miettes: where things stand in a picture, and gestures on it as changes to a scenario.
 *
 * The conventions of miettes.h hold here too. */
#ifndef MIETTES_LAYOUT_H
#define MIETTES_LAYOUT_H

#include "miettes.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    double x, y;
} MtPoint;

/* ---- Geometry -------------------------------------------------------------------------------- */

/* Lengths are pixels at 100% zoom, and y grows downwards. */
typedef struct {
    MtPoint centre;
    double half_width, half_height;
    bool round;  /* a circle, or a capsule when wider than high; otherwise a rectangle */
    bool root;   /* belongs at the left side */
    bool pinned; /* its centre is given */
} MtNode;

typedef struct {
    uint32_t from, to; /* indices of nodes. Loops and repeats are allowed. */
} MtEdge;

typedef struct {
    MtNode *nodes;
    uint32_t node_count;
    MtEdge *edges;
    uint32_t edge_count;
} MtGraph;

enum { MT_ROUTE_POINTS = 19, MT_MAX_ROUTED_NODES = 96 };

/* A chain of cubic Bézier curves: 1 + 3n points. Two points are a straight line. */
typedef struct {
    uint32_t count;
    MtPoint points[MT_ROUTE_POINTS];
} MtRoute;

/* Edges must name nodes of the graph, and all lengths must be finite.
 *
 * Places the nodes that are not pinned. Equal graphs get equal layouts. */
MtStatus mt_layout(MtGraph *graph, const MtAllocator *allocator, const MtProgress *progress);
/* `routes` has room for one route per edge, from inside one node to inside the other, valid whether they are
 * round or not. Up to MT_MAX_ROUTED_NODES nodes, routes go round the other nodes. */
MtStatus mt_route(const MtGraph *graph, const MtAllocator *allocator, MtRoute *routes);
/* The part of a route between the outlines of its two nodes. */
MtRoute mt_trim_route(const MtRoute *route, const MtNode *from, const MtNode *to);

/* ---- Maps: which node of the picture each object takes --------------------------------------- */

enum { MT_MAX_MAPPED_NODES = 2048, MT_NEIGHBOURHOOD = 24 };

typedef struct MtMap MtMap;

typedef struct {
    MtObject object;
    MtSlot root; /* when it is not an object */
    MtNode node;
} MtNeighbour;

/* Lays out one picture for one or more runs, which must be of the same program: an object has one place, in
 * all of them and for its whole life. The map borrows the program only. */
MtStatus mt_map_new(const MtTimeline *const *timelines, size_t count, const MtAllocator *allocator,
                    const MtProgress *progress, MtMap **map);
void mt_map_free(MtMap *map);
/* The roots, then the places of objects, with every reference that ever joins them. It is null when
 * there would be more than MT_MAX_MAPPED_NODES places: show a neighbourhood then. */
const MtGraph *mt_map_graph(const MtMap *map);
/* What mt_route gives for that graph, or null with it. */
const MtRoute *mt_map_routes(const MtMap *map);
/* Who is at a node of that graph at the cursor's step, if anyone. Here and below, the cursor must be on
 * one of the map's timelines. */
MtObject mt_map_occupant(const MtMap *map, const MtCursor *cursor, uint32_t node);
/* `centre`, then what is near it: in columns, what points at it on the left and its targets on the right.
 * For a null `centre`, the first roots. */
size_t mt_neighbourhood(const MtMap *map, const MtCursor *cursor, MtObject centre,
                        MtNeighbour items[MT_NEIGHBOURHOOD]);
/* A node of the right size for an object or a root of this program, at the position that the scenario gives,
 * if any. */
MtNode mt_object_node(const MtProgram *program, MtObject object);
MtNode mt_root_node(const MtProgram *program, MtSlot root);

/* ---- Gestures -------------------------------------------------------------------------------- */

typedef enum {
    MT_ADD_OBJECT, /* at `position`, under a fresh name */
    MT_ADD_ROOT,
    MT_RENAME,
    MT_DELETE,
    MT_POINT, /* a root, or field `number` of an object, at `other`; one past the last field adds one */
    MT_REMOVE_FIELD,
    MT_SET_SIZE,
    MT_SET_OLD,
    MT_CUT,    /* adds a statement that stores null in a root, or in field `number` */
    MT_CHOOSE, /* `name` is "collector" or an option, and `other` its value */
    MT_MOVE,
    /* These two also remove the statements that mt_dependents gives, without which the others are rejected.
     */
    MT_DELETE_WITH_USES,
    MT_REMOVE_FIELD_WITH_USES
} MtGestureKind;

typedef struct {
    MtGestureKind kind;
    const char *name;  /* the object or root concerned */
    const char *other; /* a new name, or a target; null for none */
    uint32_t number;
    MtPoint position;
} MtGesture;

/* Makes the program whose text is this one's with the gestures applied, changing only the lines
 * concerned. Gestures that would leave a wrong scenario are rejected, with that scenario's problem. */
MtStatus mt_edit(const MtProgram *program, const MtGesture *gestures, size_t count,
                 const MtAllocator *allocator, MtProgram **edited, MtProblem *problem);
/* The statements, by index, that use what a gesture removes, or what such a statement made or stored. */
MtStatus mt_dependents(const MtProgram *program, const MtGesture *gesture, const MtAllocator *allocator,
                       uint32_t *items, size_t capacity, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
