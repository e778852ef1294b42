#include "settings.h"

#include "problem.h"

#include <stdio.h>
#include <string.h>

static const MtName orders[] = {
    [ORDER_FIFO] = {"fifo", TR("core", "Breadth first (FIFO)")},
    [ORDER_DEPTH_FIRST] = {"depth-first", TR("core", "Depth first")},
};

static const MtName barriers[] = {
    [BARRIER_INSERTION] = {"insertion", TR("core", "Insertion (Dijkstra)")},
    [BARRIER_DELETION] = {"deletion", TR("core", "Deletion (Yuasa)")},
    [BARRIER_NONE] = {"none", TR("core", "No barrier")},
};

static const MtOption options[MT_OPTIONS] = {
    [MT_OPTION_HEAP] = {{"heap", TR("core", "Heap size")}, NULL, 0},
    [MT_OPTION_ORDER] = {{"order", TR("core", "Marking order")}, orders, COUNT_OF(orders)},
    [MT_OPTION_TO_BASE] = {{"to-base", TR("core", "To-space address")}, NULL, 0},
    [MT_OPTION_BARRIER] = {{"barrier", TR("core", "Write barrier")}, barriers, COUNT_OF(barriers)},
};

const MtOption *mt_option(MtOptionKey key)
{
    return &options[key];
}

typedef const char *IdAt(const void *list, size_t index);

static const char *collector_id(const void *list, size_t index)
{
    (void)list;
    return mt_collector(index)->name.id;
}

static const char *option_id(const void *list, size_t index)
{
    return ((const MtOption *)list)[index].name.id;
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

bool mt_read_collector(MtString id, MtSettings *settings, MtProblem *problem)
{
    const size_t index = find_id(id, collector_id, NULL, mt_collector_count(), problem);
    if (index == mt_collector_count())
        problem->text = TR("core", "There is no collector called “{name}”. Try: {hint}.");
    else
        settings->collector = mt_collector(index);
    return !problem->text;
}

bool mt_read_option_key(MtString id, MtOptionKey *key, MtProblem *problem)
{
    *key = (MtOptionKey)find_id(id, option_id, options, MT_OPTIONS, problem);
    if (*key == MT_OPTIONS)
        problem->text = TR("core", "There is no option called “{name}”. Try: {hint}.");
    return *key != MT_OPTIONS;
}

bool mt_read_option_value(MtOptionKey key, MtString value, MtSettings *settings, MtProblem *problem)
{
    const MtOption *option = &options[key];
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
    settings->chosen[key] = true;
    settings->value[key] = (uint32_t)number;
    return true;
}

MtStatus mt_choose_collector(MtSettings *settings, const char *id, MtProblem *problem)
{
    MtProblem unwanted;
    problem = memset(problem ? problem : &unwanted, 0, sizeof *problem);
    return mt_read_collector(mt_string(id), settings, problem) ? MT_OK : MT_REJECTED;
}

MtStatus mt_choose_option(MtSettings *settings, const char *id, const char *value, MtProblem *problem)
{
    MtOptionKey key;
    MtProblem unwanted;
    problem = memset(problem ? problem : &unwanted, 0, sizeof *problem);
    const bool chosen = mt_read_option_key(mt_string(id), &key, problem) &&
                        mt_read_option_value(key, mt_string(value), settings, problem);
    return chosen ? MT_OK : MT_REJECTED;
}
