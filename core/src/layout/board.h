/* A small drawing with straight links, which can say what a node would cost at any place.
 *
 * A lifted node is off the board, and so are its links. Costs count only what is on the board, so
 * putting nodes down one after another adds up to the cost of them all. */
#ifndef MIETTES_LAYOUT_BOARD_H
#define MIETTES_LAYOUT_BOARD_H

#include "network.h"

enum { BOARD_NODES = MT_MAX_ROUTED_NODES, BOARD_LINKS = 512 };

#define NO_NODE UINT32_MAX
#define SEVERAL_NODES (UINT32_MAX - 1)

/* Parallel arrays of floats let the compiler test four nodes or links at once. */
typedef struct {
    const Network *network;
    Box bounds;
    double tidiness; /* how much alignment and reading order count, from 0 to 1 */
    bool lifted[BOARD_NODES];
    float x[BOARD_NODES], y[BOARD_NODES], half_width[BOARD_NODES], half_height[BOARD_NODES];
    float from_x[BOARD_LINKS], from_y[BOARD_LINKS], to_x[BOARD_LINKS], to_y[BOARD_LINKS];
} Board;

/* Puts every node at its centre, and returns the cost of the drawing. */
double mt_board_fill(Board *board);
void mt_board_lift(Board *board, uint32_t node);
void mt_board_put(Board *board, uint32_t node, MtPoint place);

/* These three are about a lifted node. */
uint32_t mt_board_obstacle(const Board *board, uint32_t node, MtPoint place);
/* The part of the cost that is quick to find: where it is, and how its links lie. */
double mt_board_strain(const Board *board, uint32_t node, MtPoint place);
/* The whole cost, or some value above `limit`. */
double mt_board_cost(const Board *board, uint32_t node, MtPoint place, double limit);

#endif
