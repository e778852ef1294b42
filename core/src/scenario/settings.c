#include "settings.h"

#include "problem.h"

#include <stdio.h>
#include <string.h>

const MtOption mt_heap_option = {.name = {"heap", TR("core", "Heap size")}};

static bool is_same(const MtOption *one, const MtOption *other)
{
    return one == other || strcmp(one->name.id, other->name.id) == 0;
}

bool mt_takes_option(const MtCollector *collector, const MtOption *option)
{
    for (const MtOption *const *own = collector->options; own && *own; own++)
        if (is_same(*own, option))
            return true;
    return is_same(option, &mt_heap_option);
}

/* The heap's size, and then each of their options once. Null past the end. */
static const MtOption *option_among(Catalogue collectors, size_t index)
{
    if (index == 0)
        return &mt_heap_option;
    for (Catalogue collector = collectors; *collector; collector++) {
        for (const MtOption *const *option = (*collector)->options; option && *option; option++) {
            Catalogue first = collectors;
            while (!mt_takes_option(*first, *option))
                first++;
            if (first == collector && --index == 0)
                return *option;
        }
    }
    return NULL;
}

size_t mt_choice_index(const MtSettings *settings, const MtOption *option)
{
    size_t index = 0;
    while (settings->choices[index].option && !is_same(settings->choices[index].option, option))
        index++;
    return index;
}

void mt_set_option(MtSettings *settings, const MtOption *option, uint32_t value)
{
    const size_t index = mt_choice_index(settings, option);
    if (index < MT_MAX_CHOICES)
        settings->choices[index] = (MtChoice){option, value};
}

void mt_unset_option(MtSettings *settings, const MtOption *option)
{
    for (size_t i = mt_choice_index(settings, option); settings->choices[i].option; i++)
        settings->choices[i] = settings->choices[i + 1];
}

bool mt_is_chosen(const MtSettings *settings, const MtOption *option)
{
    return settings->choices[mt_choice_index(settings, option)].option != NULL;
}

uint32_t mt_option_value(const MtSettings *settings, const MtOption *option)
{
    const MtChoice choice = settings->choices[mt_choice_index(settings, option)];
    return choice.option ? choice.value : option->usual;
}

typedef const char *IdAt(const void *list, size_t index);

static const char *collector_id(const void *list, size_t index)
{
    return ((Catalogue)list)[index]->name.id;
}

static const char *option_id(const void *list, size_t index)
{
    return option_among((Catalogue)list, index)->name.id;
}

static const char *choice_id(const void *list, size_t index)
{
    return ((const MtName *)list)[index].id;
}

/* Returns `count` when the word is none of the IDs. The hint is then the nearest, or all of them. */
static size_t find_id(MtString word, IdAt *id_at, const void *list, size_t count, MtProblem *problem)
{
    Nearest nearest = {word, {NULL, 0}, 0};
    for (size_t i = 0; i < count; i++) {
        if (mt_is_keyword(word, id_at(list, i)))
            return i;
        mt_consider(&nearest, mt_string(id_at(list, i)));
    }
    mt_copy_name(problem->name, word);
    mt_copy_name(problem->hint, nearest.found);
    for (size_t i = 0; i < count && !nearest.found.bytes; i++) {
        const size_t used = strlen(problem->hint);
        (void)snprintf(problem->hint + used, sizeof problem->hint - used, i ? ", %s" : "%s", id_at(list, i));
    }
    return count;
}

bool mt_read_collector(Catalogue collectors, MtString id, MtSettings *settings, MtProblem *problem)
{
    size_t count = 0;
    while (collectors[count])
        count++;
    const size_t index = find_id(id, collector_id, (const void *)collectors, count, problem);
    if (index == count)
        problem->text = TR("core", "There is no collector called “{name}”. Try: {hint}.");
    else
        settings->collector = collectors[index];
    return index < count;
}

const MtOption *mt_read_option(Catalogue collectors, MtString id, MtProblem *problem)
{
    size_t count = 0;
    while (option_among(collectors, count))
        count++;
    const size_t index = find_id(id, option_id, (const void *)collectors, count, problem);
    if (index == count)
        problem->text = TR("core", "There is no option called “{name}”. Try: {hint}.");
    return option_among(collectors, index);
}

bool mt_read_option_value(const MtOption *option, MtString value, MtSettings *settings, MtProblem *problem)
{
    uint64_t number = 0;
    if (option->choices) {
        number = find_id(value, choice_id, option->choices, option->choice_count, problem);
        if (number == option->choice_count)
            problem->text = TR("core", "This option cannot be “{name}”. Try: {hint}.");
    } else if (!mt_read_number(value, &number)) {
        mt_copy_name(problem->name, value);
        problem->text = TR("core", "This option takes a whole number of cells, not “{name}”.");
    } else if (number > MAX_CELLS) {
        problem->number = MAX_CELLS;
        problem->text = CELL_LIMIT;
    }
    if (problem->text)
        return false;
    mt_set_option(settings, option, (uint32_t)number);
    return true;
}
