/* Only arithmetic and square roots, which every platform rounds alike. */
#ifndef MIETTES_LAYOUT_GEOMETRY_H
#define MIETTES_LAYOUT_GEOMETRY_H

#include "base/pool.h"
#include "miettes_layout.h"

#include <math.h>

typedef struct {
    double left, top, right, bottom;
} Box;

static inline MtPoint point(double x, double y)
{
    const MtPoint result = {x, y};
    return result;
}

static inline MtPoint plus(MtPoint a, MtPoint b)
{
    return point(a.x + b.x, a.y + b.y);
}

static inline MtPoint minus(MtPoint a, MtPoint b)
{
    return point(a.x - b.x, a.y - b.y);
}

static inline MtPoint scaled(MtPoint a, double factor)
{
    return point(a.x * factor, a.y * factor);
}

static inline MtPoint moved(MtPoint a, MtPoint direction, double amount)
{
    return plus(a, scaled(direction, amount));
}

static inline MtPoint between(MtPoint a, MtPoint b, double fraction)
{
    return moved(a, minus(b, a), fraction);
}

static inline double dot(MtPoint a, MtPoint b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double cross(MtPoint a, MtPoint b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double distance(MtPoint a, MtPoint b)
{
    return sqrt(dot(minus(a, b), minus(a, b)));
}

/* A unit vector, even between equal points. */
static inline MtPoint heading(MtPoint from, MtPoint to)
{
    const double length = distance(from, to);
    return length > 1e-9 ? scaled(minus(to, from), 1 / length) : point(1, 0);
}

static inline MtPoint left_of(MtPoint direction)
{
    return point(direction.y, -direction.x);
}

static inline double clamped(double value, double low, double high)
{
    return MAX(low, MIN(value, high));
}

static inline double rounded(double value)
{
    return floor(value + 0.5);
}

static inline double rounded_up(double value)
{
    return -floor(-value);
}

static inline MtPoint bezier_at(const MtPoint control[4], double t)
{
    const double s = 1 - t;
    const MtPoint ends = moved(scaled(control[0], s * s * s), control[3], t * t * t);
    return moved(moved(ends, control[1], 3 * s * s * t), control[2], 3 * s * t * t);
}

static inline Box empty_box(void)
{
    const Box box = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    return box;
}

static inline Box box_around(MtPoint centre, double half_width, double half_height)
{
    const Box box = {centre.x - half_width, centre.y - half_height, centre.x + half_width,
                     centre.y + half_height};
    return box;
}

static inline Box node_box(const MtNode *node, double margin)
{
    return box_around(node->centre, node->half_width + margin, node->half_height + margin);
}

static inline Box united(Box a, Box b)
{
    const Box box = {MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right), MAX(a.bottom, b.bottom)};
    return box;
}

static inline Box segment_box(MtPoint a, MtPoint b)
{
    return united(box_around(a, 0, 0), box_around(b, 0, 0));
}

static inline bool boxes_meet(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bool box_contains(Box outer, Box inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

static inline bool segment_meets_node(MtPoint a, MtPoint b, const MtNode *node, double margin)
{
    const MtPoint along = minus(b, a);
    const double reach = (node->half_width + margin) * fabs(along.y) +
                         (node->half_height + margin) * fabs(along.x);
    return fabs(cross(along, minus(node->centre, a))) <= reach &&
           boxes_meet(segment_box(a, b), node_box(node, margin));
}

static inline bool segments_cross(MtPoint a, MtPoint b, MtPoint c, MtPoint d)
{
    const MtPoint ab = minus(b, a), cd = minus(d, c);
    return (cross(ab, minus(c, a)) > 0) != (cross(ab, minus(d, a)) > 0) &&
           (cross(cd, minus(a, c)) > 0) != (cross(cd, minus(b, c)) > 0);
}

#endif
