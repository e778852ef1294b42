/* Pieces drop, tallest first, to the highest place where they fit. Several widths are tried. */
#include "placement.h"

#include "base/sort.h"

#include <string.h>

enum { WIDTHS_TRIED = 24 };

typedef struct {
    const Piece *pieces;
    uint32_t count;
    const Lattice *lattice;
    Pair *order;
    uint32_t *depths; /* how far down each half cell of the width is filled */
    MtPoint *corners; /* by piece */
} Packing;

static uint32_t resting_depth(const uint32_t *depths, uint32_t width)
{
    uint32_t depth = 0;
    for (uint32_t x = 0; x < width; x++)
        depth = MAX(depth, depths[x]);
    return depth;
}

/* Whole cells only, so that the columns of different pieces line up. */
static uint32_t best_column(const uint32_t *depths, uint32_t width, const Piece *piece)
{
    uint32_t best = 0, best_depth = UINT32_MAX;
    for (uint32_t x = 0; !piece->rooted && x + piece->width <= width; x += 2) {
        const uint32_t depth = resting_depth(depths + x, piece->width);
        if (depth < best_depth) {
            best = x;
            best_depth = depth;
        }
    }
    return best;
}

/* Returns how badly the result suits the view. */
static double pack_within(const Packing *packing, uint32_t width)
{
    const MtPoint step = scaled(packing->lattice->cell, 0.5);
    MtPoint size = {0, 0};
    memset(packing->depths, 0, width * sizeof *packing->depths);
    for (uint32_t i = 0; i < packing->count; i++) {
        const Piece *piece = &packing->pieces[packing->order[i].value];
        const uint32_t left = best_column(packing->depths, width, piece);
        const uint32_t top = resting_depth(packing->depths + left, piece->width);
        for (uint32_t x = left; x < left + piece->width; x++)
            packing->depths[x] = top + piece->height;
        packing->corners[packing->order[i].value] = point(left * step.x, top * step.y);
        size.x = MAX(size.x, (left + piece->width) * step.x + packing->lattice->root_column_width);
        size.y = MAX(size.y, (top + piece->height) * step.y);
    }
    /* The area settles near ties in favour of full rows. */
    return shrinkage(size.x, size.y) + 0.25 * sqrt(size.x * size.y / (VIEW_WIDTH * VIEW_HEIGHT));
}

static uint32_t best_width(const Packing *packing, uint32_t narrowest, uint32_t widest)
{
    const uint32_t stride = 1 + (widest - narrowest) / WIDTHS_TRIED;
    uint32_t best = narrowest;
    double best_misfit = HUGE_VAL;
    for (uint32_t width = narrowest; width <= widest; width += stride) {
        const double misfit = pack_within(packing, width);
        if (misfit < best_misfit) {
            best = width;
            best_misfit = misfit;
        }
    }
    return best;
}

static Pair *packing_order(Pool *pool, const Piece *pieces, uint32_t count)
{
    Pair *order = mt_alloc(pool, count, sizeof *order);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t bulk = MIN(pieces[i].height, 0xFFFU) << 16 | MIN(pieces[i].width, 0xFFFFU);
        order[i] = (Pair){pieces[i].rooted ? 0 : UINT32_MAX - bulk, i};
    }
    mt_sort_pairs(pool, order, count);
    return order;
}

void mt_pack(Pool *pool, Network *network, const Piece *pieces, uint32_t count)
{
    uint32_t narrowest = 0;
    double area = 0;
    for (uint32_t i = 0; i < count; i++) {
        narrowest = MAX(narrowest, pieces[i].width);
        area += (double)pieces[i].width * pieces[i].height;
    }
    const uint32_t widest = narrowest + (uint32_t)(2 * sqrt(area));
    Packing packing = {pieces, count, &network->lattice, packing_order(pool, pieces, count), NULL, NULL};
    packing.depths = mt_alloc(pool, widest, sizeof *packing.depths);
    packing.corners = mt_alloc(pool, count, sizeof *packing.corners);
    pack_within(&packing, best_width(&packing, narrowest, widest));
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t member = 0; member < pieces[i].count; member++) {
            MtNode *node = &network->nodes[pieces[i].members[member]];
            node->centre = plus(node->centre, packing.corners[i]);
        }
    }
}
