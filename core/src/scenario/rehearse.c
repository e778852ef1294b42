/* Runs the program once with no collector, to find the errors that depend on the heap.
 *
 * A named object must be reachable. A tree of paths from the roots answers that at once, and is traced
 * again only when an object is named after a store has cut it. */
#include "parser.h"
#include "path.h"

#include <string.h>

typedef struct {
    uint32_t tree; /* the number of the last tree that held the object */
    MtSlot parent;
} TreeNode;

typedef struct {
    Parser *parser;
    MtProgram *program;
    MtObject *target; /* by slot */
    MtObject born;
    TreeNode *nodes;
    MtObject *queue;
    uint32_t tree;
    bool tree_is_whole;
    uint64_t traced;
    uint32_t turn;
} Rehearsal;

static void report_progress(const Rehearsal *r)
{
    mt_job_report(r->parser->job, 0.5 + 0.5 * r->turn / r->program->info.turns);
}

static void trace_tree(Rehearsal *r, Span needed_at)
{
    const uint32_t tree = ++r->tree;
    uint32_t end = 1;
    r->queue[0] = MT_NULL;
    r->nodes[MT_NULL].tree = tree;
    for (uint32_t next = 0; next < end; next++) {
        for (EACH_SLOT(slot, r->program, r->queue[next])) {
            const MtObject target = r->target[slot];
            if (r->nodes[target].tree != tree) {
                r->nodes[target] = (TreeNode){tree, slot};
                r->queue[end++] = target;
            }
        }
    }
    r->tree_is_whole = true;
    r->traced += end - 1;
    if (r->traced > MAX_TRACED_FOR_NAMES)
        mt_refuse_limit(r->parser, needed_at,
                        TR("core", "Checking that named objects are reachable passes the limit of {number} "
                                   "traced objects. Reach “{name}” through a root instead of by its name."),
                        MAX_TRACED_FOR_NAMES);
    if (end > 1024)
        report_progress(r);
}

static void require_reachable(Rehearsal *r, Value value)
{
    const MtObject object = r->program->names.items[value.name].index;
    const Span at = span_of_name(r->program, value.name, value.at);
    if (object > r->born)
        mt_refuse(r->parser, at, TR("core", "“{name}” does not exist yet: a “new” makes it later."));
    if (!r->tree_is_whole)
        trace_tree(r, at);
    if (r->nodes[object].tree != r->tree)
        mt_refuse(r->parser, at,
                  TR("core", "No root reaches object {name} at this point, so a program could not use it. "
                             "Keep it in a root first."));
}

MT_NORETURN static void refuse_missing_field(const Rehearsal *r, MtObject object, const Selector *selector)
{
    MtProblem *problem = r->parser->job->problem;
    mt_object_name(r->program, object, problem->hint);
    problem->number = mt_slot_count(r->program, object);
    if (!selector->label)
        mt_refuse(r->parser, selector->source,
                  TR("core", "Object {hint} has no field {name}. Fields count from 0, and it has {number}."));
    Nearest nearest = {.word = spelling_of(r->program, selector->label)};
    const Shape *shape = shape_of(r->program, object);
    for (uint32_t i = 0; i < shape->label_count; i++)
        mt_consider(&nearest, spelling_of(r->program, r->program->labels.items[shape->first_label + i].key));
    if (nearest.found.length == 0)
        mt_refuse(r->parser, selector->source, TR("core", "Object {hint} has no field called “{name}”."));
    mt_copy_name(problem->hint, nearest.found);
    mt_refuse(r->parser, selector->source,
              TR("core", "This object has no field called “{name}”. Did you mean “{hint}”?"));
}

static void require_field(void *context, MtObject holder, const Selector *selector, MtSlot slot)
{
    const Rehearsal *r = context;
    if (!holder)
        mt_refuse(r->parser, selector->source,
                  TR("core", "The value before this field is null at this point, so it has no field "
                             "{name}."));
    if (!slot)
        refuse_missing_field(r, holder, selector);
}

static Reference evaluate(Rehearsal *r, Value value)
{
    if (r->program->names.items[value.name].meaning == NAMES_OBJECT)
        require_reachable(r, value);
    static const PathVisitor visitor = {NULL, require_field};
    const MtObject *target = r->target;
    return mt_evaluate(r->program, &target, value, AS_VALUE, &visitor, r);
}

static MtObject allocate(Rehearsal *r, uint32_t shape_index, MtSlot place)
{
    MtProgram *program = r->program;
    const Shape *shape = &program->shapes.items[shape_index];
    for (uint32_t i = 0; i < shape->field_count; i++) {
        r->target[program->slots + 1] = evaluate(r, program->fields.items[shape->first_field + i].value)
                                            .object;
        program->info.has_null |= !r->target[++program->slots];
    }
    mt_describe_object(program, ++r->born, shape_index, shape->field_count);
    r->nodes[r->born] = (TreeNode){r->tree, place};
    return r->born;
}

static void execute(Rehearsal *r, const Statement *statement)
{
    const Reference before = evaluate(r, statement->place);
    const MtSlot place = before.slot;
    const MtObject old = before.object;
    const MtObject value = statement->kind == STATEMENT_NEW ? allocate(r, statement->operand, place)
                                                            : evaluate(r, statement->value).object;
    if (!place)
        return;
    if (old && old != value && r->nodes[old].parent == place)
        r->tree_is_whole = false;
    r->target[place] = value;
    r->program->info.has_null |= !value;
}

void mt_rehearse(Parser *parser)
{
    MtProgram *program = parser->program;
    if (!program->info.mutates)
        return;
    Pool *scratch = &parser->job->scratch;
    Rehearsal r = {.parser = parser, .program = program, .born = program->info.declared};
    r.target = mt_alloc(scratch, (size_t)parser->slots + 1, sizeof *r.target);
    r.nodes = mt_alloc_zeroed(scratch, program->info.objects + 1, sizeof *r.nodes);
    r.queue = mt_alloc(scratch, program->info.objects + 1, sizeof *r.queue);
    memcpy(r.target, program->target, (program->slots + 1) * sizeof *r.target);

    Counter counter = {0};
    for (const Statement *statement; (statement = mt_next_statement(program, &counter));) {
        execute(&r, statement);
        if (++r.turn % 16384 == 0)
            report_progress(&r);
    }
}
