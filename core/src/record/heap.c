#include "heap.h"

#include "timeline.h"

static const Word *column(Heap *heap, bool used, uint32_t last_index)
{
    if (!used)
        return NULL;
    const Word *start = heap->words ? heap->words + heap->word_count : NULL;
    heap->word_count += last_index + 1;
    return start;
}

static Links links(Heap *heap, const MtTimelineInfo *info, bool of_slots, uint32_t last_index)
{
    bool used = false;
    for (uint32_t i = 0; i < info->list_count; i++)
        used |= !list_of(info->lists[i])->is_queue && info->lists[i]->holds_slots == of_slots;
    Links made;
    made.next = column(heap, used, last_index);
    made.previous = column(heap, used, last_index);
    return made;
}

Heap mt_heap_over(Word *words, const MtTimeline *timeline)
{
    const MtProgram *program = timeline->info.program;
    const uint32_t traits = timeline->collector->about.traits;
    const uint32_t objects = program->info.objects;
    Heap heap = {.word_count = sizeof(Registers) / sizeof(Word), .reg = (const Registers *)words};
    heap.words = words;
    heap.target = column(&heap, true, program->slots);
    heap.state = column(&heap, true, objects);
    heap.address = column(&heap, true, objects);
    heap.old = column(&heap, traits & MT_GENERATIONS, objects);
    heap.count = column(&heap, traits & MT_COUNTS, objects);
    heap.trial_count = column(&heap, traits & MT_TRIAL_COUNTS, objects);
    heap.colour = column(&heap, traits & MT_COLOURS, objects);
    heap.forward = column(&heap, traits & MT_MOVES, objects);
    heap.object_links = links(&heap, &timeline->info, false, objects);
    heap.slot_links = links(&heap, &timeline->info, true, program->slots);
    return heap;
}
