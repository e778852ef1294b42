/* Runs the program with no collector, and follows whatever comes of the thing removed. */
#include "dependents.h"

#include "scenario/path.h"

#include <string.h>

typedef struct {
    const MtProgram *program;
    MtObject removed_object;
    MtSlot removed_slot;
    Dependents found;

    MtObject *target;
    bool *lost_object; /* it is removed, or only the removed led to it, or a dependent made it */
    bool *lost_slot;   /* a dependent was the last to store in it */
    bool *unshifted;   /* by selector: it picks a field that stays */
    bool depends;      /* the statement being run */
} Search;

static void mark_reached(const Search *s, MtObject *queue, bool *reached, bool after_removal)
{
    queue[0] = MT_NULL;
    reached[MT_NULL] = true;
    for (uint32_t next = 0, end = 1; next < end; next++) {
        for (EACH_SLOT(slot, s->program, queue[next])) {
            const MtObject target = s->program->target[slot];
            if (!reached[target] &&
                !(after_removal && (slot == s->removed_slot || target == s->removed_object)))
                reached[queue[end++] = target] = true;
        }
    }
}

static void find_orphans(Pool *pool, Search *s)
{
    const uint32_t count = s->program->info.declared + 1;
    MtObject *queue = mt_alloc(pool, count, sizeof *queue);
    bool *still_reached = mt_alloc_zeroed(pool, count, sizeof *still_reached);
    mark_reached(s, queue, s->lost_object, false);
    mark_reached(s, queue, still_reached, true);
    for (MtObject object = 0; object < count; object++)
        s->lost_object[object] &= !still_reached[object];
}

static void visit_field(void *context, MtObject holder, const Selector *selector, MtSlot slot)
{
    Search *s = context;
    const size_t index = (size_t)(selector - s->program->selectors.items);
    const bool shifts = !selector->label && s->program->first_slot[holder] <= s->removed_slot &&
                        s->removed_slot < slot;
    (shifts ? s->found.shifted : s->unshifted)[index] = true;
    s->depends |= s->lost_object[holder];
    /* In a loop, one index can serve objects of which only one loses a field. No number would be right. */
    s->depends |= s->found.shifted[index] && s->unshifted[index];
}

static void read_slot(void *context, MtSlot slot)
{
    Search *s = context;
    s->depends |= s->lost_slot[slot] || slot == s->removed_slot;
}

static Reference evaluate(Search *s, Value value, Use use)
{
    static const PathVisitor visitor = {read_slot, visit_field};
    const MtObject *target = s->target;
    const Reference at = mt_evaluate(s->program, &target, value, use, &visitor, s);
    s->depends |= use == AS_PLACE ? at.slot && at.slot == s->removed_slot : s->lost_object[at.object];
    return at;
}

static void execute(Search *s, const Statement *statement, MtObject *born)
{
    const MtProgram *program = s->program;
    bool *is_dependent = &s->found.statements[statement - program->statements.items];
    s->depends = *is_dependent;
    const MtSlot place = evaluate(s, statement->place, AS_PLACE).slot;
    MtObject value = evaluate(s, statement->value, AS_VALUE).object;
    if (statement->kind == STATEMENT_NEW) {
        value = ++*born;
        uint32_t field = shape_of(program, value)->first_field;
        for (EACH_SLOT(slot, program, value))
            s->target[slot] = evaluate(s, program->fields.items[field++].value, AS_VALUE).object;
        s->lost_object[value] = s->depends;
    }
    if (place) {
        s->target[place] = value;
        s->lost_slot[place] = s->depends;
    }
    s->found.count += s->depends && !*is_dependent;
    *is_dependent = s->depends;
}

Dependents mt_find_dependents(Pool *pool, const MtProgram *program, MtObject object, MtSlot slot)
{
    Search s = {program, object, .removed_slot = slot};
    s.found.statements = mt_alloc_zeroed(pool, program->statements.count, sizeof(bool));
    s.found.shifted = mt_alloc_zeroed(pool, program->selectors.count, sizeof(bool));
    s.unshifted = mt_alloc_zeroed(pool, program->selectors.count, sizeof(bool));
    s.target = mt_alloc(pool, (size_t)program->slots + 1, sizeof *s.target);
    s.lost_slot = mt_alloc(pool, (size_t)program->slots + 1, sizeof(bool));
    s.lost_object = mt_alloc_zeroed(pool, program->info.objects + 1, sizeof(bool));
    find_orphans(pool, &s);

    /* A statement that turns out to depend late in a loop goes from its earlier turns too. */
    for (uint32_t before = UINT32_MAX; s.found.count != before;) {
        before = s.found.count;
        memcpy(s.target, program->target, program->first_slot[program->info.declared + 1] * sizeof *s.target);
        memset(s.lost_slot, 0, (size_t)program->slots + 1);
        MtObject born = program->info.declared;
        Counter counter = {0};
        for (const Statement *statement; (statement = mt_next_statement(program, &counter));)
            execute(&s, statement, &born);
    }
    return s.found;
}
