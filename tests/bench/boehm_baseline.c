/* Builds the graph of `random COUNT seed SEED` in Boehm's heap, and collects it once from object 0. */
#include "base/random.h"

#include <gc.h>
#include <stdlib.h>

typedef struct Node {
    struct Node *fields[2];
} Node;

static Node *volatile root;

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    const uint32_t count = (uint32_t)strtoul(argv[1], NULL, 10);
    uint32_t seed = (uint32_t)strtoul(argv[2], NULL, 10);
    GC_INIT();
    GC_disable();                                     /* so that it does no more than the one collection */
    Node **nodes = calloc(count + 1, sizeof(Node *)); /* not scanned, so it holds nothing alive */
    if (!nodes)
        return 1;
    for (uint32_t i = 0; i < count; i++)
        nodes[i] = GC_NEW(Node);
    for (uint32_t i = 0; i < count; i++) {
        Node *first = nodes[random_below(&seed, count)];
        Node *second = nodes[random_below(&seed, count)];
        nodes[i]->fields[0] = first;
        nodes[i]->fields[1] = second == first ? NULL : second;
    }
    root = nodes[0];
    free(nodes);
    GC_enable();
    GC_gcollect();
    return root ? 0 : 1;
}
