#include "program.h"

void mt_program_free(MtProgram *program)
{
    if (program)
        mt_release_all(program->pool);
}

const MtProgramInfo *mt_program_info(const MtProgram *program)
{
    return &program->info;
}

MtString mt_program_text(const MtProgram *program)
{
    return program->text;
}

MtStatementInfo mt_program_statement(const MtProgram *program, uint32_t index)
{
    const Statement *statement = &program->statements.items[index];
    MtStatementInfo info = {.line = statement->line, .depth = statement->depth};
    info.source = statement->line ? substring(program->text, statement->source) : mt_string("collect");
    if (statement->kind == STATEMENT_NOTE)
        info.note = substring(program->text, statement->note);
    return info;
}

MtSlot mt_first_slot(const MtProgram *program, MtObject holder)
{
    return program->first_slot[holder];
}

uint32_t mt_slot_count(const MtProgram *program, MtObject holder)
{
    return program->first_slot[holder + 1] - program->first_slot[holder];
}

MtObject mt_slot_holder(const MtProgram *program, MtSlot slot)
{
    MtObject low = MT_NULL;
    MtObject high = program->info.objects;
    while (low < high) {
        const MtObject middle = high - (high - low) / 2;
        if (program->first_slot[middle] <= slot)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

MtString mt_slot_label(const MtProgram *program, MtSlot slot)
{
    const MtObject holder = mt_slot_holder(program, slot);
    const uint32_t index = slot - program->first_slot[holder];
    if (!holder)
        return spelling_of(program, program->roots.items[index].name);
    const Shape *shape = shape_of(program, holder);
    return spelling_of(program, shape->random ? 0 : program->fields.items[shape->first_field + index].label);
}

MtSlot mt_select(const MtProgram *program, MtObject object, const Selector *selector)
{
    if (!selector->label)
        return selector->index < mt_slot_count(program, object)
                   ? program->first_slot[object] + selector->index
                   : 0;
    const Shape *shape = shape_of(program, object);
    if (shape->label_count == 0)
        return 0;
    const Pair *labels = program->labels.items + shape->first_label;
    const size_t at = mt_search_pairs(labels, shape->label_count, selector->label);
    const bool found = at < shape->label_count && labels[at].key == selector->label;
    return found ? program->first_slot[object] + labels[at].value : 0;
}

const Statement *mt_next_statement(const MtProgram *program, Counter *counter)
{
    while (counter->next < program->statements.count) {
        const Statement *statement = &program->statements.items[counter->next++];
        if (statement->kind == STATEMENT_REPEAT) {
            counter->turns_left[statement->depth] = statement->operand;
            if (statement->operand == 0)
                counter->next = statement->partner + 1;
        } else if (statement->kind == STATEMENT_END) {
            if (--counter->turns_left[statement->depth] > 0)
                counter->next = statement->partner + 1;
        } else {
            return statement;
        }
    }
    return NULL;
}
