/* The syntax that declarations and statements share: values, fields and shapes. */
#include "parser.h"

void mt_define(Parser *parser, Name name, uint32_t at, Meaning meaning, uint32_t index)
{
    MtProgram *program = parser->program;
    NameEntry *entry = &program->names.items[name];
    if (entry->meaning != UNDEFINED || mt_random_object(program, spelling_of(program, name)))
        mt_refuse(parser, span_of_name(program, name, at), REPEATED_NAME);
    entry->meaning = meaning;
    entry->index = index;
}

static bool take_selector(Parser *parser)
{
    Selector selector = {.source = parser->token.span};
    if (mt_take_if(parser, TOKEN_DOT)) {
        selector.source = parser->token.span;
        selector.label = mt_take_name(parser);
    } else if (mt_take_if(parser, TOKEN_OPEN)) {
        selector.source = parser->token.span;
        selector.index = mt_take_number(parser, UINT32_MAX, NUMBER_LIMIT);
        if (!mt_take_if(parser, TOKEN_CLOSE))
            mt_expected(parser, TR("core", "A closing “]” is expected here."));
    } else {
        return false;
    }
    PUSH(parser->program->pool, parser->program->selectors, selector);
    return true;
}

Value mt_take_value(Parser *parser)
{
    Value value = {.at = parser->token.span.start, .first_selector = parser->program->selectors.count};
    if (parser->token.kind != TOKEN_WORD)
        mt_expected(parser, TR("core", "A name or “null” is expected here."));
    if (!mt_take_keyword(parser, "null"))
        value.name = mt_take_name(parser);
    while (take_selector(parser))
        value.selector_count++;
    if (!value.name && value.selector_count > 0)
        mt_refuse(parser, LAST(parser->program->selectors).source, TR("core", "“null” has no fields."));
    return value;
}

uint32_t mt_take_size(Parser *parser)
{
    const Span at = parser->token.span;
    const uint32_t size = mt_take_number(parser, MAX_CELLS, CELL_LIMIT);
    if (size == 0)
        mt_refuse(parser, at, TR("core", "An object takes at least one cell."));
    parser->program->info.has_layout = true;
    return size;
}

static Name take_label(Parser *parser, Shape *shape)
{
    MtProgram *program = parser->program;
    const Span at = parser->token.span;
    const Pair label = {mt_take_name(parser), shape->field_count};
    NameEntry *entry = &program->names.items[label.key];
    if (entry->labels == program->shapes.count + 1)
        mt_refuse(parser, at, TR("core", "This object already has a field called “{name}”."));
    entry->labels = program->shapes.count + 1;
    PUSH(program->pool, program->labels, label);
    shape->label_count++;
    mt_take(parser); /* the colon */
    return label.key;
}

void mt_take_fields(Parser *parser, Shape *shape)
{
    MtProgram *program = parser->program;
    shape->first_field = program->fields.count;
    shape->first_label = program->labels.count;
    if (!mt_take_if(parser, TOKEN_ARROW))
        return;
    for (; parser->token.kind != TOKEN_END; shape->field_count++) {
        if (shape->field_count == MAX_FIELDS)
            mt_refuse_limit(parser, parser->token.span,
                            TR("core", "This object passes the limit of {number} fields."), MAX_FIELDS);
        Field field;
        field.label = mt_second_token(parser).kind == TOKEN_COLON ? take_label(parser, shape) : 0;
        field.value = mt_take_value(parser);
        PUSH(program->pool, program->fields, field);
        mt_take_if(parser, TOKEN_SEPARATOR);
    }
    if (shape->label_count > 0)
        mt_sort_pairs(&parser->job->scratch, program->labels.items + shape->first_label, shape->label_count);
}

uint32_t mt_add_shape(Parser *parser, Shape shape, uint64_t count)
{
    MtProgram *program = parser->program;
    shape.source = mt_line_so_far(parser);
    if (program->info.objects + count > MAX_OBJECTS)
        mt_refuse_limit(parser, shape.source, OBJECT_LIMIT, MAX_OBJECTS);
    parser->slots += count * shape.field_count;
    if (parser->slots * sizeof(MtObject) >= MAX_TIMELINE_BYTES)
        mt_refuse(parser, shape.source, TIMELINE_LIMIT);
    if (shape.name)
        mt_define(parser, shape.name, shape.name_at, NAMES_OBJECT, program->info.objects + 1);
    program->info.objects += (uint32_t)count;
    PUSH(program->pool, program->shapes, shape);
    return program->shapes.count - 1;
}
