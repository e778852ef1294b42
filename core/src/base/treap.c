#include "treap.h"

#include "random.h"

/* The recursion here is as deep as the tree: logarithmic in the number of holes. */

static uint32_t refreshed(HoleNode *nodes, uint32_t at)
{
    HoleNode *node = &nodes[at];
    node->largest = MAX(node->hole.size, MAX(nodes[node->left].largest, nodes[node->right].largest));
    return at;
}

static uint32_t join(HoleNode *nodes, uint32_t lower, uint32_t upper)
{
    if (!lower || !upper)
        return lower ? lower : upper;
    if (nodes[lower].priority > nodes[upper].priority) {
        nodes[lower].right = join(nodes, nodes[lower].right, upper);
        return refreshed(nodes, lower);
    }
    nodes[upper].left = join(nodes, lower, nodes[upper].left);
    return refreshed(nodes, upper);
}

static void split(HoleNode *nodes, uint32_t tree, uint64_t key, uint32_t *below, uint32_t *rest)
{
    if (!tree) {
        *below = *rest = 0;
    } else if (nodes[tree].hole.key < key) {
        split(nodes, nodes[tree].right, key, &nodes[tree].right, rest);
        *below = refreshed(nodes, tree);
    } else {
        split(nodes, nodes[tree].left, key, below, &nodes[tree].left);
        *rest = refreshed(nodes, tree);
    }
}

static uint32_t with(HoleNode *nodes, uint32_t tree, uint32_t added)
{
    if (!tree || nodes[added].priority > nodes[tree].priority) {
        split(nodes, tree, nodes[added].hole.key, &nodes[added].left, &nodes[added].right);
        return refreshed(nodes, added);
    }
    uint32_t *side = nodes[added].hole.key < nodes[tree].hole.key ? &nodes[tree].left : &nodes[tree].right;
    *side = with(nodes, *side, added);
    return refreshed(nodes, tree);
}

static uint32_t without(Holes *holes, uint32_t tree, uint64_t key)
{
    HoleNode *node = &holes->nodes.items[tree];
    if (node->hole.key == key) {
        const uint32_t rest = join(holes->nodes.items, node->left, node->right);
        node->left = holes->spare;
        holes->spare = tree;
        return rest;
    }
    uint32_t *side = key < node->hole.key ? &node->left : &node->right;
    *side = without(holes, *side, key);
    return refreshed(holes->nodes.items, tree);
}

void mt_add_hole(Pool *pool, Holes *holes, Hole hole)
{
    const HoleNode none = {.left = 0};
    while (!holes->spare) {
        holes->spare = holes->nodes.count;
        PUSH(pool, holes->nodes, none);
    }
    const uint32_t added = holes->spare;
    holes->spare = holes->nodes.items[added].left;
    holes->nodes.items[added] = (HoleNode){.hole = hole, .priority = random_next(&holes->random)};
    holes->root = with(holes->nodes.items, holes->root, added);
}

void mt_remove_hole(Holes *holes, uint64_t key)
{
    holes->root = without(holes, holes->root, key);
}

Hole mt_first_hole_that_fits(const Holes *holes, uint32_t size)
{
    const HoleNode *nodes = holes->nodes.items;
    for (uint32_t at = holes->root; at && nodes[at].largest >= size;) {
        if (nodes[nodes[at].left].largest >= size)
            at = nodes[at].left;
        else if (nodes[at].hole.size >= size)
            return nodes[at].hole;
        else
            at = nodes[at].right;
    }
    return (Hole){.size = 0};
}

Hole mt_last_hole_up_to(const Holes *holes, uint64_t key)
{
    Hole found = {.size = 0};
    for (uint32_t at = holes->root; at;) {
        const HoleNode *node = &holes->nodes.items[at];
        if (node->hole.key <= key)
            found = node->hole;
        at = node->hole.key <= key ? node->right : node->left;
    }
    return found;
}
