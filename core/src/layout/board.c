#include "board.h"

/* Per squared cell of a link. The view is wide, so width is the cheaper. */
#define ACROSS_COST 0.35
#define DOWN_COST 0.65

#define GRAZE_COST 14.0

#define CROSSING_COST 9.0
#define SHALLOW_CROSSING_COST 6.0

#define NARROW_ANGLE_COST 5.0
#define OUT_OF_BOUNDS_COST 150.0 /* per cell */
#define SLANT_COST 1.0
#define BACKWARD_COST 1.6
#define VERTICAL_COST 0.7
#define ROOT_LINK_WEIGHT 4.0
#define ROOT_DISORDER_COST 40.0

#define NARROW_COSINE_SQUARED 0.85 /* 23 degrees */
#define SHALLOW_SINE_SQUARED 0.25F /* 30 degrees */
#define CLEARANCE 11.0F
#define OFF_BOARD 1e9F

/* The arrays are padded with things off the board, so that loops need no remainder. */
static uint32_t padded(uint32_t count)
{
    return (count + 3) / 4 * 4;
}

static MtPoint place_of(const Board *board, uint32_t node)
{
    return point(board->x[node], board->y[node]);
}

static void set_link(Board *board, uint32_t link, MtPoint from, MtPoint to)
{
    board->from_x[link] = (float)from.x;
    board->from_y[link] = (float)from.y;
    board->to_x[link] = (float)to.x;
    board->to_y[link] = (float)to.y;
}

void mt_board_lift(Board *board, uint32_t node)
{
    const Neighbour *end = end_of_neighbours(board->network, node);
    board->lifted[node] = true;
    board->x[node] = board->y[node] = OFF_BOARD;
    for (const Neighbour *next = first_neighbour(board->network, node); next < end; next++)
        set_link(board, next->link, point(OFF_BOARD, OFF_BOARD), point(OFF_BOARD, OFF_BOARD));
}

void mt_board_put(Board *board, uint32_t node, MtPoint place)
{
    const Neighbour *end = end_of_neighbours(board->network, node);
    board->lifted[node] = false;
    board->x[node] = (float)place.x;
    board->y[node] = (float)place.y;
    for (const Neighbour *next = first_neighbour(board->network, node); next < end; next++)
        if (!board->lifted[next->node])
            set_link(board, next->link, place, place_of(board, next->node));
}

double mt_board_fill(Board *board)
{
    const Network *network = board->network;
    for (uint32_t link = 0; link < padded(network->link_count); link++)
        set_link(board, link, point(OFF_BOARD, OFF_BOARD), point(OFF_BOARD, OFF_BOARD));
    for (uint32_t node = 0; node < padded(network->node_count); node++) {
        board->lifted[node] = true;
        board->x[node] = board->y[node] = OFF_BOARD;
        board->half_width[node] = board->half_height[node] = 0;
    }
    double cost = 0;
    for (uint32_t node = 0; node < network->node_count; node++) {
        board->half_width[node] = (float)network->nodes[node].half_width;
        board->half_height[node] = (float)network->nodes[node].half_height;
        cost += mt_board_cost(board, node, network->nodes[node].centre, HUGE_VAL);
        mt_board_put(board, node, network->nodes[node].centre);
    }
    return cost;
}

uint32_t mt_board_obstacle(const Board *board, uint32_t node, MtPoint place)
{
    const float x = (float)place.x, y = (float)place.y;
    const float reach_x = board->half_width[node] + NODE_GAP, reach_y = board->half_height[node] + NODE_GAP;
    const uint32_t end = padded(board->network->node_count);
    uint32_t count = 0, sum = 0;
    for (uint32_t i = 0; i < end; i++) {
        const uint32_t meets = (uint32_t)((fabsf(board->x[i] - x) < reach_x + board->half_width[i]) &
                                          (fabsf(board->y[i] - y) < reach_y + board->half_height[i]));
        count += meets;
        sum += i & (0 - meets);
    }
    if (count == 0)
        return NO_NODE;
    return count == 1 ? sum : SEVERAL_NODES;
}

static double bounds_cost(const Board *board, const MtNode *node, MtPoint place)
{
    const Box box = box_around(place, node->half_width, node->half_height), bounds = board->bounds;
    const double across = node->root ? 0 : MAX(0, bounds.left - box.left) + MAX(0, box.right - bounds.right);
    const double down = MAX(0, bounds.top - box.top) + MAX(0, box.bottom - bounds.bottom);
    return OUT_OF_BOUNDS_COST * (across + down) / board->network->lattice.cell.y;
}

static double untidiness(const Neighbour *next, MtPoint along)
{
    const double forwards = along.x * (next->outgoing - next->incoming);
    return SLANT_COST * ((along.x != 0) & (along.y != 0)) + VERTICAL_COST * (along.x == 0) +
           BACKWARD_COST * (forwards < 0);
}

/* How many roots would be on the wrong side of this one. */
static int count_roots_out_of_order(const Board *board, uint32_t root, MtPoint place)
{
    int count = 0;
    for (uint32_t other = 0; other < board->network->node_count; other++)
        count += board->network->nodes[other].root && !board->lifted[other] &&
                 (other < root ? board->y[other] > place.y : board->y[other] < place.y);
    return count;
}

double mt_board_strain(const Board *board, uint32_t node, MtPoint place)
{
    const Network *network = board->network;
    const MtPoint per_cell = point(1 / network->lattice.cell.x, 1 / network->lattice.cell.y);
    double cost = bounds_cost(board, &network->nodes[node], place);
    if (network->nodes[node].root && network->root_count > 1)
        cost += ROOT_DISORDER_COST * count_roots_out_of_order(board, node, place);
    for (const Neighbour *next = first_neighbour(network, node); next < end_of_neighbours(network, node);
         next++) {
        if (board->lifted[next->node])
            continue;
        const MtPoint along = minus(place_of(board, next->node), place);
        const MtPoint cells = point(along.x * per_cell.x, along.y * per_cell.y);
        if (network->nodes[node].root || network->nodes[next->node].root)
            cost += ROOT_LINK_WEIGHT * (dot(cells, cells) / 2 + SLANT_COST * (along.y != 0));
        else
            cost += ACROSS_COST * cells.x * cells.x + DOWN_COST * cells.y * cells.y +
                    board->tidiness * untidiness(next, along);
    }
    return cost;
}

/* Whether a box, at (x, y) from the start of a link, is in its way. The link's own ends are not. */
static inline int grazes(float along_x, float along_y, float x, float y, float half_width, float half_height)
{
    const float progress = along_x * x + along_y * y;
    const float reach = (half_width + CLEARANCE) * fabsf(along_y) +
                        (half_height + CLEARANCE) * fabsf(along_x);
    return (fabsf(along_x * y - along_y * x) < reach) & (progress > 0) &
           (progress < along_x * along_x + along_y * along_y);
}

static int count_links_over(const Board *board, uint32_t node, float x, float y)
{
    const uint32_t end = padded(board->network->link_count);
    int count = 0;
    for (uint32_t i = 0; i < end; i++)
        count += grazes(board->to_x[i] - board->from_x[i], board->to_y[i] - board->from_y[i],
                        x - board->from_x[i], y - board->from_y[i], board->half_width[node],
                        board->half_height[node]);
    return count;
}

static int count_nodes_under(const Board *board, float x, float y, float along_x, float along_y)
{
    const uint32_t end = padded(board->network->node_count);
    int count = 0;
    for (uint32_t i = 0; i < end; i++)
        count += grazes(along_x, along_y, board->x[i] - x, board->y[i] - y, board->half_width[i],
                        board->half_height[i]);
    return count;
}

static double crossings_cost(const Board *board, float x, float y, float along_x, float along_y)
{
    const uint32_t end = padded(board->network->link_count);
    const float shallow_bound = SHALLOW_SINE_SQUARED * (along_x * along_x + along_y * along_y);
    int count = 0, shallow = 0;
    for (uint32_t i = 0; i < end; i++) {
        const float from_x = board->from_x[i] - x, from_y = board->from_y[i] - y;
        const float link_x = board->to_x[i] - board->from_x[i], link_y = board->to_y[i] - board->from_y[i];
        const float turn = along_x * link_y - along_y * link_x;
        const float link_side = along_x * from_y - along_y * from_x,
                    own_side = link_x * from_y - link_y * from_x;
        const int crosses = (link_side * (link_side + turn) < 0) & (own_side * (own_side + turn) < 0);
        count += crosses;
        shallow += crosses & (turn * turn < shallow_bound * (link_x * link_x + link_y * link_y));
    }
    return CROSSING_COST * count + SHALLOW_CROSSING_COST * shallow;
}

/* How many of the links from `first` to `end`, which leave `apex`, run close to `along`. */
static int count_narrow_angles(const Board *board, MtPoint apex, MtPoint along, const Neighbour *first,
                               const Neighbour *end)
{
    const double bound = NARROW_COSINE_SQUARED * dot(along, along);
    int count = 0;
    for (const Neighbour *next = first; next < end; next++) {
        const MtPoint other = minus(place_of(board, next->node), apex);
        const double agreement = dot(along, other);
        count += !board->lifted[next->node] & (agreement * fabs(agreement) > bound * dot(other, other));
    }
    return count;
}

static double tangle_cost(const Board *board, MtPoint place, uint32_t far_end)
{
    const float x = (float)place.x, y = (float)place.y;
    const float along_x = board->x[far_end] - x, along_y = board->y[far_end] - y;
    return crossings_cost(board, x, y, along_x, along_y) +
           GRAZE_COST * count_nodes_under(board, x, y, along_x, along_y);
}

static double angle_cost(const Board *board, uint32_t node, MtPoint place, const Neighbour *next)
{
    const Network *network = board->network;
    const MtPoint far_end = place_of(board, next->node), along = minus(far_end, place);
    const int here = count_narrow_angles(board, place, along, first_neighbour(network, node), next);
    const int there = count_narrow_angles(board, far_end, scaled(along, -1),
                                          first_neighbour(network, next->node),
                                          end_of_neighbours(network, next->node));
    return NARROW_ANGLE_COST * (here + there);
}

double mt_board_cost(const Board *board, uint32_t node, MtPoint place, double limit)
{
    double cost = mt_board_strain(board, node, place);
    if (cost > limit)
        return cost;
    cost += GRAZE_COST * count_links_over(board, node, (float)place.x, (float)place.y);
    const Neighbour *first = first_neighbour(board->network, node),
                    *end = end_of_neighbours(board->network, node);
    for (const Neighbour *next = first; next < end && cost <= limit; next++)
        if (!board->lifted[next->node])
            cost += tangle_cost(board, place, next->node);
    for (const Neighbour *next = first; next < end && cost <= limit; next++)
        if (!board->lifted[next->node])
            cost += angle_cost(board, node, place, next);
    return cost;
}
