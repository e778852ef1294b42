#ifndef MIETTES_MAP_H
#define MIETTES_MAP_H

#include "cursor/cursor.h"

struct MtMap {
    Pool *pool;
    const MtProgram *program;
    bool is_whole;
    MtGraph graph;
    MtRoute *routes;
    Pairs occupants; /* in a whole map: a node and an object, in order of both */
    Pairs incoming;  /* otherwise: an object and a slot that ever points at it, in order */
};

#endif
