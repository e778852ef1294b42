/* Gives every name its meaning, once all of them have been read. */
#include "parser.h"

typedef enum { AS_VALUE, AS_PLACE, AS_DECLARED_TARGET } Use;

MT_NORETURN static void refuse_unknown(const Parser *parser, Value value, Use use)
{
    const MtProgram *program = parser->program;
    mt_refuse_if_misspelt(parser, value.at);
    const bool needs_root = use == AS_PLACE && value.selector_count == 0;
    const Meaning unfit = needs_root ? NAMES_OBJECT : use == AS_DECLARED_TARGET ? NAMES_ROOT : UNDEFINED;
    Nearest nearest = {.word = spelling_of(program, value.name)};
    for (Name name = 1; name < program->names.count; name++) {
        const Meaning meaning = program->names.items[name].meaning;
        if (meaning != UNDEFINED && meaning != unfit)
            mt_consider(&nearest, spelling_of(program, name));
    }
    mt_copy_name(parser->job->problem->hint, nearest.found);
    const Span at = span_of_name(program, value.name, value.at);
    if (nearest.found.bytes && needs_root)
        mt_refuse(parser, at,
                  TR("core", "Nothing is called “{name}”. Did you mean “{hint}”? Otherwise add “root {name}” "
                             "to the declarations."));
    if (nearest.found.bytes)
        mt_refuse(parser, at, TR("core", "Nothing is called “{name}”. Did you mean “{hint}”?"));
    if (needs_root)
        mt_refuse(parser, at,
                  TR("core", "Nothing is called “{name}”. Add “root {name}” to the declarations."));
    mt_refuse(parser, at, TR("core", "Nothing is called “{name}”. Add “object {name}” to the declarations."));
}

static void link_value(Parser *parser, Value value, Use use)
{
    MtProgram *program = parser->program;
    if (!value.name)
        return;
    NameEntry *entry = &program->names.items[value.name];
    if (entry->meaning == UNDEFINED) {
        entry->index = mt_random_object(program, spelling_of(program, value.name));
        if (!entry->index)
            refuse_unknown(parser, value, use);
        entry->meaning = NAMES_OBJECT;
    }
    const Span at = span_of_name(program, value.name, value.at);
    if (use == AS_PLACE && value.selector_count == 0 && entry->meaning == NAMES_OBJECT)
        mt_refuse(parser, at,
                  TR("core", "“{name}” is an object. Store in a root, or in a field such as “{name}[0]”."));
    if (use != AS_DECLARED_TARGET)
        return;
    if (entry->meaning == NAMES_ROOT)
        mt_refuse(parser, at,
                  TR("core", "“{name}” is a root. A declaration points at an object, or at “null”."));
    if (entry->index > program->info.declared)
        mt_refuse(parser, at, TR("core", "“{name}” does not exist yet: a “new” makes it later."));
    if (value.selector_count > 0)
        mt_refuse(parser, program->selectors.items[value.first_selector].source,
                  TR("core", "A declaration cannot follow a field. Name the object itself."));
}

static void link_fields(Parser *parser, const Shape *shape, Use use)
{
    for (uint32_t i = 0; i < shape->field_count; i++)
        link_value(parser, parser->program->fields.items[shape->first_field + i].value, use);
}

static bool is_declaration(const MtProgram *program, const Shape *shape)
{
    return !program->info.has_program || shape->source.start < program->statements.items[0].source.start;
}

void mt_link_names(Parser *parser)
{
    const MtProgram *program = parser->program;
    for (uint32_t i = 0; i < program->shapes.count && is_declaration(program, &program->shapes.items[i]); i++)
        link_fields(parser, &program->shapes.items[i], AS_DECLARED_TARGET);
    for (uint32_t i = 0; i < program->roots.count; i++)
        link_value(parser, program->roots.items[i].value, AS_DECLARED_TARGET);
    for (uint32_t i = 0; i < program->positions.count; i++)
        link_value(parser, program->positions.items[i].of, AS_VALUE);
    for (uint32_t i = 0; i < program->statements.count; i++) {
        const Statement *statement = &program->statements.items[i];
        link_value(parser, statement->place, AS_PLACE);
        link_value(parser, statement->value, AS_VALUE);
        if (statement->kind == STATEMENT_NEW)
            link_fields(parser, &program->shapes.items[statement->operand], AS_VALUE);
    }
}
