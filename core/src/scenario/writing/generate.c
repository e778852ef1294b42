/* The presets and the exercises, written as scenarios so that there is one path from input to timeline.
 * Seeds are handed out to students: what one gives must never change. */
#include "base/pool.h"
#include "base/random.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void write_more(char text[MT_GENERATED_BYTES], const char *format, ...)
{
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text + used, MT_GENERATED_BYTES - used, format, arguments);
    va_end(arguments);
}

uint32_t mt_preset_objects(const MtPreset *preset)
{
    return preset->random ? preset->count : 8;
}

void mt_write_preset(const MtPreset *preset, char text[MT_GENERATED_BYTES])
{
    text[0] = '\0';
    if (preset->random)
        write_more(text, "random %lu seed %lu\n", (unsigned long)preset->count, (unsigned long)preset->seed);
    else
        write_more(text, "object 0 old -> 1\nobject 1 -> 2\nobject 2 -> 1\n"
                         "object 3 old -> 4\nobject 4 -> 5\nobject 5 -> 4\n"
                         "object 6\nobject 7 old\n");
    write_more(text, preset->has_root ? "root R -> %lu\n" : "root R\n", (unsigned long)preset->root);
}

enum { MOST_OBJECTS = 11, MOST_FIELDS = 3 };

/* Objects are known by role until they are written: the live ones first, then those that the program
 * cuts off. Their letters are shuffled, so that a name gives nothing away. */
typedef struct {
    uint32_t random;
    uint32_t live, count;
    uint32_t letter[MOST_OBJECTS];
    uint32_t fields[MOST_OBJECTS][MOST_FIELDS];
    uint32_t field_count[MOST_OBJECTS];
} Exercise;

static uint32_t draw(Exercise *e, uint32_t low, uint32_t high)
{
    return low + random_below(&e->random, high - low + 1);
}

static bool points_at(const Exercise *e, uint32_t from, uint32_t to)
{
    for (uint32_t i = 0; i < e->field_count[from]; i++)
        if (e->fields[from][i] == to)
            return true;
    return false;
}

/* Points at `to` from a role between `low` and `high`, the least laden of those that do not yet. */
static uint32_t add_reference(Exercise *e, uint32_t low, uint32_t high, uint32_t to)
{
    uint32_t best = to;
    uint32_t best_load = UINT32_MAX;
    for (uint32_t from = low; from <= high; from++) {
        const uint32_t load = 2 * e->field_count[from] + draw(e, 0, 2);
        if (from != to && e->field_count[from] < MOST_FIELDS && !points_at(e, from, to) && load < best_load) {
            best = from;
            best_load = load;
        }
    }
    const uint32_t at = draw(e, 0, e->field_count[best]);
    e->fields[best][e->field_count[best]++] = e->fields[best][at];
    e->fields[best][at] = to;
    return best;
}

/* Returns the live object that holds the doomed part. */
static uint32_t design(Exercise *e)
{
    e->live = draw(e, 5, 6);
    e->count = e->live + draw(e, 3, 5);
    for (uint32_t role = 0; role < e->count; role++) {
        const uint32_t other = draw(e, 0, role);
        e->letter[role] = e->letter[other];
        e->letter[other] = role;
    }
    for (uint32_t role = 2; role < e->live; role++)
        add_reference(e, 0, role - 1, role);
    add_reference(e, 0, e->live - 1, draw(e, 2, e->live - 1)); /* sharing */

    for (uint32_t role = e->live + 1; role < e->count - 1; role++)
        add_reference(e, e->live, role - 1, role);
    add_reference(e, e->count - 2, e->count - 2, e->count - 1);
    add_reference(e, e->count - 1, e->count - 1, e->count - 2); /* a cycle, which counting leaks */
    add_reference(e, e->live, e->count - 1,
                  draw(e, 0, e->live - 1)); /* garbage that points at a live object */
    return add_reference(e, 0, e->live - 1, e->live);
}

static char name_of(const Exercise *e, uint32_t role)
{
    return (char)('A' + e->letter[role]);
}

static void write_object(Exercise *e, uint32_t role, char text[MT_GENERATED_BYTES])
{
    const uint32_t size = 1 + e->field_count[role] + draw(e, 0, 2);
    write_more(text, "object %c size %u%s", name_of(e, role), (unsigned)size,
               draw(e, 0, 3) == 0 ? " old" : "");
    for (uint32_t i = 0; i < e->field_count[role]; i++)
        write_more(text, "%s %c", i == 0 ? " ->" : ",", name_of(e, e->fields[role][i]));
    write_more(text, "\n");
}

void mt_write_exercise(uint32_t seed, char text[MT_GENERATED_BYTES])
{
    Exercise e = {.random = seed};
    const uint32_t holder = design(&e);
    text[0] = '\0';
    for (uint32_t letter = 0; letter < e.count; letter++)
        for (uint32_t role = 0; role < e.count; role++)
            if (e.letter[role] == letter)
                write_object(&e, role, text);
    uint32_t cut = 0;
    while (e.fields[holder][cut] != e.live)
        cut++;
    write_more(text, "root x -> %c\nroot y -> %c\n\n%c[%u] = null\ncollect\n", name_of(&e, 0), name_of(&e, 1),
               name_of(&e, holder), (unsigned)cut);
}
