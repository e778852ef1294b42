/* What a worksheet states and asks: the collector's own rules and questions, and those that any run needs. */
#include "record/timeline.h"

typedef struct {
    const MtTimeline *timeline;
    bool holds[MT_CONDITIONS];
    MtRule *items;
    size_t capacity, count;
} Rules;

static void find_conditions(Rules *rules)
{
    const MtProgram *program = rules->timeline->info.program;
    bool *holds = rules->holds;
    holds[MT_ALWAYS] = true;
    holds[MT_IF_IT_STORES] = program->info.mutates;
    holds[MT_IF_IT_ALLOCATES] = program->info.objects > program->info.declared;
    holds[MT_IF_IT_CAN_FILL] = holds[MT_IF_IT_ALLOCATES] &&
                               mt_is_chosen(&rules->timeline->info.settings, &mt_heap_option);
    for (uint32_t i = 0; i < program->statements.count; i++) {
        const Statement *statement = &program->statements.items[i];
        const bool collects = statement->kind >= STATEMENT_COLLECT &&
                              statement->kind <= STATEMENT_COLLECT_STEP;
        holds[MT_IF_IT_FREES] |= statement->kind == STATEMENT_FREE;
        holds[MT_IF_IT_COLLECTS] |= collects;
        holds[MT_IF_IT_QUALIFIES_COLLECT] |= collects && statement->source.length > sizeof "collect" - 1;
    }
}

static void state(Rules *rules, MtStatedRule rule)
{
    if (applies(rules->timeline, rule.when) && rules->holds[rule.matters] && rules->count++ < rules->capacity)
        rules->items[rules->count - 1] = (MtRule){rule.text, rule.orders_visits};
}

static void state_if(Rules *rules, MtCondition when, const char *text)
{
    state(rules, (MtStatedRule){when, .text = text});
}

static void state_language(Rules *rules)
{
    const MtDescriptor *collector = rules->timeline->collector;
    if (!collector->collect)
        state_if(rules, MT_IF_IT_COLLECTS, TR("core", "“collect” does nothing."));
    else if (!collector->collect_start)
        state_if(rules, MT_IF_IT_QUALIFIES_COLLECT,
                 TR("core", "“collect start” and “collect step” do nothing. Any other “collect” runs one "
                            "collection."));
    if (!collector->free)
        state_if(rules, MT_IF_IT_FREES, TR("core", "“free” does nothing."));
    if (rules->timeline->info.program->selectors.count > 0)
        state_if(rules, MT_ALWAYS, TR("core", "Fields count from 0."));
    state_if(rules, MT_IF_IT_ALLOCATES,
             TR("core", "A “new” works out its place and its fields, allocates, and then stores. With no "
                        "size it takes one cell, plus one for each field. Objects with no name are called "
                        "@1, @2 and so on."));
    state_if(rules, MT_IF_IT_CAN_FILL,
             collector->collect ? TR("core", "When a new object does not fit, a collection runs and it is "
                                             "tried again. If it can find no room, the run ends.")
                                : TR("core", "When a new object does not fit, the run ends."));
    if (rules->timeline->info.may_dangle)
        state_if(rules, MT_IF_IT_STORES, TR("core", "Nothing is reachable through a freed object."));
}

size_t mt_rules(const MtTimeline *timeline, MtRule *items, size_t capacity)
{
    Rules rules = {timeline, .items = items, .capacity = capacity};
    find_conditions(&rules);
    for (const MtStatedRule *const *block = timeline->collector->rules; block && *block; block++)
        for (const MtStatedRule *rule = *block; rule->text; rule++)
            state(&rules, *rule);
    state_language(&rules);
    return rules.count;
}

static const MtFinalQuestion how_it_ends = {TR("core", "Does the program run to its end? If not, say why, "
                                                       "and answer the rest for the moment when it stops."),
                                            .kind = MT_FINAL_OUTCOME};
static const MtFinalQuestion dangling = {TR("core", "Which freed objects, if any, does a root still reach at "
                                                    "the end?"),
                                         MT_FINAL_SET, .set = MT_DANGLING};
static const MtFinalQuestion addresses = {TR("core", "Give each object's address at the end, or a dash if it "
                                                     "is not in the heap."),
                                          .kind = MT_FINAL_ADDRESSES};

typedef struct {
    const MtFinalQuestion **items;
    size_t capacity, count;
} Questions;

static void ask_if(Questions *questions, bool matters, const MtFinalQuestion *question)
{
    if (matters && questions->count++ < questions->capacity)
        questions->items[questions->count - 1] = question;
}

size_t mt_final_questions(const MtTimeline *timeline, const MtFinalQuestion **items, size_t capacity)
{
    const MtTimelineInfo *run = &timeline->info;
    Questions questions = {items, capacity, 0};
    /* Asked wherever it could stop, so that the question does not say that it does. */
    ask_if(&questions,
           run->may_dangle || mt_is_chosen(&run->settings, &mt_heap_option) || run->outcome != MT_COMPLETED,
           &how_it_ends);
    for (const MtFinalQuestion *const *own = timeline->collector->questions; own && *own; own++)
        ask_if(&questions, true, *own);
    ask_if(&questions, run->may_dangle, &dangling);
    ask_if(&questions, run->moves || run->program->info.objects > run->program->info.declared, &addresses);
    return questions.count;
}
