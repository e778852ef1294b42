/* Moving along a timeline. */
#include "cursor.h"

#include <string.h>

static void restore(MtCursor *cursor, const Checkpoint *checkpoint)
{
    cursor->heap = mt_heap_over(cursor->own, cursor->heap.word_count, &cursor->timeline->columns);
    memcpy(cursor->own, checkpoint->words, checkpoint->word_count * sizeof(Word));
    memset(cursor->own + checkpoint->word_count, 0,
           (cursor->heap.word_count - checkpoint->word_count) * sizeof(Word));
    cursor->records = checkpoint->records;
    cursor->bands.count = 0;
}

typedef struct {
    const MtTimeline *timeline;
    MtCursor **result;
} Request;

static void create(Job *job, void *context)
{
    const Request *request = context;
    const MtTimeline *timeline = request->timeline;
    const size_t objects = timeline->info.program->info.objects + 1;
    Pool *pool = &job->result;
    MtCursor *cursor = mt_alloc_zeroed(pool, 1, sizeof *cursor);
    cursor->timeline = timeline;
    cursor->program = timeline->info.program;
    cursor->heap = last_heap(timeline);
    cursor->records = timeline->records.count;
    cursor->own = mt_alloc(pool, cursor->heap.word_count, sizeof(Word));
    cursor->reach.traced = mt_alloc(pool, objects / 64 + 1, sizeof *cursor->reach.traced);
    cursor->reach.visited = mt_alloc(pool, objects / 64 + 1, sizeof *cursor->reach.visited);
    cursor->reach.queue = mt_alloc(pool, objects + 1, sizeof *cursor->reach.queue);
    cursor->reach.via = mt_alloc(pool, objects, sizeof *cursor->reach.via);
    cursor->bands.tallies = mt_alloc(pool, MT_MAX_BANDS, sizeof *cursor->bands.tallies);
    cursor->listed = mt_alloc(pool, objects / 64 + 1, sizeof *cursor->listed);
    cursor->census.small_gone_at = mt_alloc(pool, objects / SMALL_BLOCK + 1, sizeof(uint32_t));
    cursor->census.large_gone_at = mt_alloc(pool, objects / LARGE_BLOCK + 1, sizeof(uint32_t));
    cursor->step = timeline->info.last_step;
    cursor->pool = mt_job_keep(job);
    *request->result = cursor;
}

MtStatus mt_cursor_new(const MtTimeline *timeline, const MtAllocator *allocator, MtCursor **cursor)
{
    Request request = {timeline, cursor};
    Job job;
    *cursor = NULL;
    mt_job_init(&job, allocator, NULL, NULL);
    return mt_job_run(&job, create, &request);
}

void mt_cursor_free(MtCursor *cursor)
{
    if (!cursor)
        return;
    mt_forest_free(cursor->reach.forest);
    mt_release_all(cursor->pool);
}

static void start_from_checkpoint_if_nearer(MtCursor *cursor, uint32_t records)
{
    /* Copying a word costs about a quarter of applying a record. */
    const uint32_t copying = cursor->heap.word_count / 4;
    uint32_t best = distance_between(cursor->records, records);
    const Checkpoint *nearest = NULL;
    for (uint32_t i = 0; i < cursor->timeline->checkpoints.count && best > copying; i++) {
        const Checkpoint *checkpoint = &cursor->timeline->checkpoints.items[i];
        if (copying + distance_between(checkpoint->records, records) < best) {
            best = copying + distance_between(checkpoint->records, records);
            nearest = checkpoint;
        }
    }
    if (nearest)
        restore(cursor, nearest);
}

static void apply_and_tally(MtCursor *cursor, Record record)
{
    const Heap *heap = &cursor->heap;
    const uint32_t by_state = record.word - (uint32_t)(heap->state - heap->words);
    const uint32_t by_address = record.word - (uint32_t)(heap->address - heap->words);
    const MtObject object = MIN(by_state, by_address);
    const bool is_tallied = object <= cursor->program->info.objects;
    if (is_tallied)
        mt_tally(cursor, object, -1);
    heap->words[record.word] ^= record.change;
    if (is_tallied)
        mt_tally(cursor, object, +1);
}

void mt_seek(MtCursor *cursor, uint32_t step)
{
    const MtTimeline *timeline = cursor->timeline;
    cursor->step = MIN(step, timeline->info.last_step);
    const uint32_t records = timeline->steps.items[cursor->step].records_end;
    start_from_checkpoint_if_nearer(cursor, records);
    if (cursor->heap.words != cursor->own && cursor->records != records)
        restore(cursor, &LAST(timeline->checkpoints));
    if (distance_between(cursor->records, records) > cursor->program->info.objects / 4)
        cursor->bands.count = 0; /* tallying afresh will be quicker */

    /* XOR commutes and is its own inverse, so both directions are the same loop. */
    const uint32_t end = MAX(cursor->records, records);
    const Unit *journal = timeline->records.items;
    Word *words = cursor->heap.words;
    uint32_t at = MIN(cursor->records, records);
    while (cursor->bands.count > 0 && at < end)
        apply_and_tally(cursor, take_record(journal, &at));
    while (at < end) {
        const Record record = take_record(journal, &at);
        words[record.word] ^= record.change;
    }
    cursor->records = records;
}
