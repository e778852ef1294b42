#include "support.h"

MtProgram *program;
MtTimeline *timeline;
MtCursor *cursor;
const MtTimelineInfo *info;

static Text answer;

void add(Text *text, const char *format, ...)
{
    enum { LONGEST_ADDITION = 2048 };
    if (text->length + LONGEST_ADDITION > text->capacity) {
        text->capacity = 2 * text->capacity + LONGEST_ADDITION;
        char *grown = realloc(text->bytes, text->capacity);
        if (!grown)
            abort();
        text->bytes = grown;
    }
    va_list arguments;
    va_start(arguments, format);
    const int added = vsnprintf(text->bytes + text->length, LONGEST_ADDITION, format, arguments);
    va_end(arguments);
    assert_in_range(added, 0, LONGEST_ADDITION - 1);
    text->length += (size_t)added;
}

int forget_run(void **state)
{
    (void)state;
    mt_cursor_free(cursor);
    mt_timeline_free(timeline);
    mt_program_free(program);
    cursor = NULL;
    timeline = NULL;
    program = NULL;
    return 0;
}

MtSettings settings_from(const char *choices)
{
    MtSettings settings = {.collector = NULL};
    MtProblem problem;
    char word[64];
    for (int used = 0; sscanf(choices, "%63s%n", word, &used) == 1; choices += used) {
        char *value = strchr(word, '=');
        if (value)
            *value++ = '\0';
        assert_int_equal(value ? mt_choose_option(&settings, word, value, &problem)
                               : mt_choose_collector(&settings, word, &problem),
                         MT_OK);
    }
    return settings;
}

static MtStatus try_run(const char *scenario, MtSettings settings, MtProblem *problem)
{
    forget_run(NULL);
    const MtStatus status = mt_parse(scenario, strlen(scenario), NULL, NULL, &program, problem);
    return status == MT_OK ? mt_run(program, &settings, NULL, NULL, &timeline, problem) : status;
}

void run(const char *scenario, const char *choices)
{
    run_with(scenario, settings_from(choices));
}

void run_with(const char *scenario, MtSettings settings)
{
    MtProblem problem;
    if (try_run(scenario, settings, &problem) != MT_OK)
        fail_msg("%u:%u: %s [%s]\n%.400s", (unsigned)problem.line, (unsigned)problem.column, problem.text,
                 problem.name, scenario);
    assert_int_equal(mt_cursor_new(timeline, NULL, &cursor), MT_OK);
    info = mt_timeline_info(timeline);
}

MtProblem rejection(const char *scenario)
{
    MtProblem problem;
    if (try_run(scenario, settings_from(""), &problem) != MT_REJECTED)
        fail_msg("accepted:\n%.400s", scenario);
    return problem;
}

static void clear_answer(void)
{
    answer.length = 0;
    add(&answer, "");
}

static void add_name(MtObject id)
{
    char name[MT_NAME_BYTES];
    mt_object_name(program, id, name);
    add(&answer, answer.length ? " %s" : "%s", name);
}

const char *names(MtSet set)
{
    MtObject items[256];
    const size_t count = mt_set_items(cursor, set, items, COUNT_OF(items));
    assert_in_range(count, 0, COUNT_OF(items));
    clear_answer();
    for (size_t i = 0; i < count; i++)
        add_name(items[i]);
    return answer.bytes;
}

const char *listed(const char *list_id)
{
    clear_answer();
    for (uint32_t list = 0; list < info->list_count; list++) {
        if (strcmp(info->lists[list]->name.id, list_id) != 0)
            continue;
        uint32_t items[256];
        const size_t count = mt_list_items(cursor, info->lists[list], items, COUNT_OF(items));
        for (size_t i = 0; i < count; i++) {
            if (info->lists[list]->holds_slots)
                add_name(mt_slot_holder(program, items[i]));
            add_name(info->lists[list]->holds_slots ? mt_target(cursor, items[i]) : items[i]);
        }
    }
    return answer.bytes;
}

uint32_t attribute(MtObject id, const char *attribute_id)
{
    uint32_t value = 0;
    for (uint32_t i = 0; i < info->attribute_count; i++)
        if (strcmp(info->attributes[i]->name.id, attribute_id) == 0 && mt_attribute(cursor, id, i, &value))
            return value;
    fail_msg("object %u has no %s", (unsigned)id, attribute_id);
    return value;
}

static const char *numbers(bool of_counts)
{
    clear_answer();
    for (MtObject id = 1; id <= mt_step(cursor).objects; id++) {
        const MtObjectInfo found = mt_object(cursor, id);
        if (found.state != MT_FREED) {
            add_name(id);
            add(&answer, "=%u", (unsigned)(of_counts ? attribute(id, "count") : found.address));
        }
    }
    return answer.bytes;
}

const char *addresses(void)
{
    return numbers(false);
}

const char *counts(void)
{
    return numbers(true);
}

const char *kinds(void)
{
    clear_answer();
    for (uint32_t step = 0; step <= info->last_step; step++) {
        mt_seek(cursor, step);
        add(&answer, step ? " %s" : "%s", mt_step(cursor).kind);
    }
    return answer.bytes;
}

const char *resource(const char *folder, const char *id)
{
    static char text[4096];
    (void)snprintf(text, sizeof text, "%s/%s/%s.heap", RESOURCES, folder, id);
    FILE *file = fopen(text, "rb");
    if (!file)
        abort();
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    (void)fclose(file);
    return text;
}

MtObjectInfo object(const char *name)
{
    const MtObject id = mt_find_object(program, name);
    assert_int_not_equal(id, MT_NULL);
    return mt_object(cursor, id);
}

double cost(MtCost key)
{
    double costs[MT_COSTS];
    assert_int_equal(mt_costs(cursor, costs), MT_OK);
    return costs[key];
}
