/* The rules that a worksheet states: the collector's own, then those of the language that this program needs.
 */
#include "record/timeline.h"

static const char *const placements[] = {
    [FIRST_FIT] = TR("core", "A new object takes the start of the lowest free block that is large enough. "
                             "Free blocks that touch merge."),
    [BUMP] = TR("core", "A new object goes at the free pointer, just after the object at the highest "
                        "address."),
    [BY_SIZE] = TR("core", "A new object takes the lowest freed block of exactly its size, or else goes at "
                           "the free pointer, after all the blocks so far."),
};

typedef struct {
    const MtTimeline *timeline;
    bool holds[CONDITIONS];
    MtRule *items;
    size_t capacity, count;
} Rules;

static void find_conditions(Rules *rules)
{
    const MtProgram *program = rules->timeline->info.program;
    bool *holds = rules->holds;
    holds[ALWAYS] = true;
    holds[IF_IT_STORES] = program->info.mutates;
    holds[IF_IT_ALLOCATES] = program->info.objects > program->info.declared;
    holds[IF_IT_CAN_FILL] = holds[IF_IT_ALLOCATES] && rules->timeline->info.settings.chosen[MT_OPTION_HEAP];
    for (uint32_t i = 0; i < program->statements.count; i++) {
        const Statement *statement = &program->statements.items[i];
        const bool collects = statement->kind >= STATEMENT_COLLECT &&
                              statement->kind <= STATEMENT_COLLECT_STEP;
        holds[IF_IT_FREES] |= statement->kind == STATEMENT_FREE;
        holds[IF_IT_COLLECTS] |= collects;
        holds[IF_IT_QUALIFIES_COLLECT] |= collects && statement->source.length > sizeof "collect" - 1;
    }
}

static void state(Rules *rules, Rule rule)
{
    const bool is_chosen = !rule.choices ||
                           (rule.choices & BIT(rules->timeline->info.settings.value[rule.option]));
    if (rule.text && is_chosen && rules->holds[rule.when] && rules->count++ < rules->capacity)
        rules->items[rules->count - 1] = (MtRule){rule.text, rule.orders_visits};
}

static void state_if(Rules *rules, Condition when, const char *text)
{
    state(rules, (Rule){when, .text = text});
}

static void state_language(Rules *rules)
{
    const Collector *collector = rules->timeline->collector;
    if (!collector->collect)
        state_if(rules, IF_IT_COLLECTS, TR("core", "“collect” does nothing."));
    else if (!collector->collect_start)
        state_if(rules, IF_IT_QUALIFIES_COLLECT,
                 TR("core", "“collect start” and “collect step” do nothing. Any other “collect” runs one "
                            "collection."));
    if (!collector->free)
        state_if(rules, IF_IT_FREES, TR("core", "“free” does nothing."));
    if (rules->timeline->info.program->selectors.count > 0)
        state_if(rules, ALWAYS, TR("core", "Fields count from 0."));
    state_if(rules, IF_IT_ALLOCATES,
             TR("core", "A “new” works out its place and its fields, allocates, and then stores. With no "
                        "size it takes one cell, plus one for each field. Objects with no name are called "
                        "@1, @2 and so on."));
    state_if(rules, IF_IT_ALLOCATES, placements[collector->placement]);
    state_if(rules, IF_IT_CAN_FILL,
             collector->collect ? TR("core", "When a new object does not fit, a collection runs and it is "
                                             "tried again. If it can find no room, the run ends.")
                                : TR("core", "When a new object does not fit, the run ends."));
    if (rules->timeline->info.may_dangle)
        state_if(rules, IF_IT_STORES, TR("core", "Nothing is reachable through a freed object."));
}

size_t mt_rules(const MtTimeline *timeline, MtRule *items, size_t capacity)
{
    Rules rules = {timeline, .items = items, .capacity = capacity};
    find_conditions(&rules);
    for (size_t block = 0; block < MAX_CODE_BLOCKS; block++)
        for (const Rule *rule = timeline->collector->rules[block]; rule && rule->text; rule++)
            state(&rules, *rule);
    state_language(&rules);
    return rules.count;
}
