/* Each tree is cut into paths, and each path is a splay tree in order of depth. At the top of a splay tree,
 * `up` leads to the parent of the path's first node. */
#include "links.h"

#include <stdbool.h>

enum { ABOVE, BELOW };

static bool is_top(const LinkNode *nodes, uint32_t node)
{
    const LinkNode *up = &nodes[nodes[node].up];
    return up->side[ABOVE] != node && up->side[BELOW] != node;
}

static bool side_of(const LinkNode *nodes, uint32_t node)
{
    return nodes[nodes[node].up].side[BELOW] == node;
}

static void rotate(LinkNode *nodes, uint32_t node)
{
    const uint32_t parent = nodes[node].up;
    const bool side = side_of(nodes, node);
    const uint32_t inner = nodes[node].side[!side];
    if (!is_top(nodes, parent))
        nodes[nodes[parent].up].side[side_of(nodes, parent)] = node;
    nodes[node].up = nodes[parent].up;
    nodes[node].side[!side] = parent;
    nodes[parent].up = node;
    nodes[parent].side[side] = inner;
    if (inner)
        nodes[inner].up = parent;
}

static void splay(LinkNode *nodes, uint32_t node)
{
    while (!is_top(nodes, node)) {
        const uint32_t parent = nodes[node].up;
        if (!is_top(nodes, parent))
            rotate(nodes, side_of(nodes, node) == side_of(nodes, parent) ? parent : node);
        rotate(nodes, node);
    }
}

/* Makes one path of the node and its ancestors, with the node at the top of its splay tree. */
static void expose(LinkNode *nodes, uint32_t node)
{
    for (uint32_t at = node, below = 0; at; below = at, at = nodes[at].up) {
        splay(nodes, at);
        nodes[at].side[BELOW] = below;
    }
    splay(nodes, node);
}

void mt_link_node(LinkNode *nodes, uint32_t node, uint32_t parent)
{
    splay(nodes, node);
    nodes[node].up = parent;
}

void mt_cut_node(LinkNode *nodes, uint32_t node)
{
    expose(nodes, node);
    nodes[nodes[node].side[ABOVE]].up = 0;
    nodes[node].side[ABOVE] = 0;
}

uint32_t mt_root_of_node(LinkNode *nodes, uint32_t node)
{
    expose(nodes, node);
    while (nodes[node].side[ABOVE])
        node = nodes[node].side[ABOVE];
    splay(nodes, node);
    return node;
}
