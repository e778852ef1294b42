#include "geometry.h"

enum { PROBES_PER_CURVE = 8, BISECTIONS = 26 };

static bool is_inside(const MtNode *node, MtPoint place)
{
    const double radius = node->round ? MIN(node->half_width, node->half_height) : 0;
    const double x = fabs(place.x - node->centre.x) - (node->half_width - radius);
    const double y = fabs(place.y - node->centre.y) - (node->half_height - radius);
    const MtPoint outside = point(MAX(x, 0), MAX(y, 0));
    return dot(outside, outside) <= radius * radius;
}

static uint32_t curve_count(const MtRoute *route)
{
    return route->count == 2 ? 1 : route->count / 3;
}

/* A position along a route runs from 0 to its number of curves. */
static uint32_t curve_at(const MtRoute *route, double position)
{
    return MIN((uint32_t)position, curve_count(route) - 1);
}

static MtPoint route_at(const MtRoute *route, double position)
{
    if (route->count == 2)
        return between(route->points[0], route->points[1], position);
    const uint32_t curve = curve_at(route, position);
    return bezier_at(route->points + 3 * curve, position - curve);
}

/* Where the route first leaves the node on its way from `start` to `end`; `end` if it never does. */
static double find_exit(const MtRoute *route, const MtNode *node, double start, double end)
{
    const uint32_t probes = PROBES_PER_CURVE * curve_count(route);
    double inside = start, outside = start;
    for (uint32_t probe = 1; is_inside(node, route_at(route, outside)); probe++) {
        if (probe > probes)
            return end;
        inside = outside;
        outside = start + (end - start) * probe / probes;
    }
    for (uint32_t i = 0; i < BISECTIONS; i++) {
        const double middle = (inside + outside) / 2;
        *(is_inside(node, route_at(route, middle)) ? &inside : &outside) = middle;
    }
    return outside;
}

/* De Casteljau's construction, with its own parameter at each level. */
static MtPoint blossom(const MtPoint control[4], double a, double b, double c)
{
    const MtPoint first = between(control[0], control[1], a), second = between(control[1], control[2], a);
    const MtPoint third = between(control[2], control[3], a);
    return between(between(first, second, b), between(second, third, b), c);
}

static MtRoute section(const MtRoute *route, double start, double end)
{
    MtRoute part = {1, {route_at(route, start)}};
    if (route->count == 2) {
        part.points[part.count++] = route_at(route, end);
        return part;
    }
    for (uint32_t curve = curve_at(route, start); curve < end; curve++) {
        const MtPoint *control = route->points + 3 * curve;
        const double low = MAX(start - curve, 0), high = MIN(end - curve, 1);
        part.points[part.count++] = blossom(control, low, low, high);
        part.points[part.count++] = blossom(control, low, high, high);
        part.points[part.count++] = blossom(control, high, high, high);
    }
    return part;
}

MtRoute mt_trim_route(const MtRoute *route, const MtNode *from, const MtNode *to)
{
    if (route->count >= 2) {
        const double last = curve_count(route);
        const double start = find_exit(route, from, 0, last), end = find_exit(route, to, last, 0);
        if (start < end)
            return section(route, start, end);
    }
    /* Nothing shows between nodes that overlap, but an arrowhead still needs a direction. */
    const MtPoint middle = between(from->centre, to->centre, 0.5);
    const MtRoute stub = {2, {middle, plus(middle, heading(from->centre, to->centre))}};
    return stub;
}
