#include "treap.h"

#include "random.h"

/* The recursion here is as deep as the tree: logarithmic in the number of entries. */

static uint32_t refreshed(TreapNode *nodes, uint32_t at)
{
    TreapNode *node = &nodes[at];
    node->largest = MAX(node->entry.size, MAX(nodes[node->left].largest, nodes[node->right].largest));
    return at;
}

static uint32_t join(TreapNode *nodes, uint32_t lower, uint32_t upper)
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

static void split(TreapNode *nodes, uint32_t tree, uint64_t key, uint32_t *below, uint32_t *rest)
{
    if (!tree) {
        *below = *rest = 0;
    } else if (nodes[tree].entry.key < key) {
        split(nodes, nodes[tree].right, key, &nodes[tree].right, rest);
        *below = refreshed(nodes, tree);
    } else {
        split(nodes, nodes[tree].left, key, below, &nodes[tree].left);
        *rest = refreshed(nodes, tree);
    }
}

static uint32_t with(TreapNode *nodes, uint32_t tree, uint32_t added)
{
    if (!tree || nodes[added].priority > nodes[tree].priority) {
        split(nodes, tree, nodes[added].entry.key, &nodes[added].left, &nodes[added].right);
        return refreshed(nodes, added);
    }
    uint32_t *side = nodes[added].entry.key < nodes[tree].entry.key ? &nodes[tree].left : &nodes[tree].right;
    *side = with(nodes, *side, added);
    return refreshed(nodes, tree);
}

static uint32_t without(Treap *treap, uint32_t tree, uint64_t key)
{
    TreapNode *node = &treap->nodes.items[tree];
    if (node->entry.key == key) {
        const uint32_t rest = join(treap->nodes.items, node->left, node->right);
        node->left = treap->spare;
        treap->spare = tree;
        return rest;
    }
    uint32_t *side = key < node->entry.key ? &node->left : &node->right;
    *side = without(treap, *side, key);
    return refreshed(treap->nodes.items, tree);
}

void mt_add_entry(Pool *pool, Treap *treap, Entry entry)
{
    const TreapNode none = {.left = 0};
    while (!treap->spare) {
        treap->spare = treap->nodes.count;
        PUSH(pool, treap->nodes, none);
    }
    const uint32_t added = treap->spare;
    treap->spare = treap->nodes.items[added].left;
    treap->nodes.items[added] = (TreapNode){.entry = entry, .priority = random_next(&treap->random)};
    treap->root = with(treap->nodes.items, treap->root, added);
}

void mt_remove_entry(Treap *treap, uint64_t key)
{
    treap->root = without(treap, treap->root, key);
}

Entry mt_first_entry_of_size(const Treap *treap, uint32_t least)
{
    const TreapNode *nodes = treap->nodes.items;
    for (uint32_t at = treap->root; at && nodes[at].largest >= least;) {
        if (nodes[nodes[at].left].largest >= least)
            at = nodes[at].left;
        else if (nodes[at].entry.size >= least)
            return nodes[at].entry;
        else
            at = nodes[at].right;
    }
    return (Entry){.size = 0};
}

Entry mt_last_entry_up_to(const Treap *treap, uint64_t key)
{
    Entry found = {.size = 0};
    for (uint32_t at = treap->root; at;) {
        const TreapNode *node = &treap->nodes.items[at];
        if (node->entry.key <= key)
            found = node->entry;
        at = node->entry.key <= key ? node->right : node->left;
    }
    return found;
}
