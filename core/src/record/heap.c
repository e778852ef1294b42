#include "heap.h"

static const Word *column(const Word *words, uint32_t start)
{
    return start ? words + start : NULL;
}

Heap mt_heap_over(Word *words, uint32_t word_count, const Columns *columns)
{
    Heap heap = {.word_count = word_count, .reg = (const Registers *)words};
    heap.words = words;
    heap.anchors = (const Anchor *)(words + columns->anchors);
    heap.gauges = (const GaugeWords *)(words + columns->gauges);
    heap.target = words + columns->target;
    heap.state = words + columns->state;
    heap.address = words + columns->address;
    heap.pointer = column(words, columns->pointer);
    heap.old = column(words, columns->old);
    heap.old_copy = column(words, columns->old_copy);
    heap.plan = column(words, columns->plan);
    return heap;
}
