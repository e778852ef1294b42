/* Turns a gesture of the mouse into a change of the lines that it concerns. */
#include "gestures.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    Job *job;
    const MtProgram *program;
    const MtGesture *gesture;
    Pen *pen;
    Name name;
    const Shape *shape; /* of the object concerned, or else */
    const Root *root;
} Edit;

static uint32_t declared_shapes(const MtProgram *program)
{
    return program->info.declared ? program->shape_of[program->info.declared] + 1 : 0;
}

/* New lines go in the usual order: objects, roots, positions. `rank` is the place in that order. */
static void start_declaration(const Edit *e, unsigned rank, const char *keyword, MtString name)
{
    const MtProgram *program = e->program;
    const uint32_t shapes = declared_shapes(program);
    const Span *last = shapes > 0 ? &program->shapes.items[shapes - 1].source : NULL;
    if (program->roots.count > 0 && (rank >= 1 || !last))
        last = &LAST(program->roots).source;
    if (program->positions.count > 0 && (rank >= 2 || !last))
        last = &LAST(program->positions).source;
    const uint32_t before_program = program->info.has_program ? program->statements.items[0].source.start
                                                              : (uint32_t)program->text.length;
    mt_insert_at(e->pen, last ? mt_next_line(program->text, last->start) : before_program);
    mt_write_text(e->pen, keyword);
    mt_write_string(e->pen, name);
}

static void write_coordinate(const Edit *e, double coordinate)
{
    mt_write_text(e->pen, " ");
    mt_write_number(e->pen, (long long)floor(fmax(-MAX_COORDINATE, fmin(coordinate, MAX_COORDINATE)) + 0.5));
}

static void write_position(const Edit *e, MtString name)
{
    const uint32_t position = e->program->names.items[mt_find_name(e->program, name)].position;
    if (position) {
        mt_replace(e->pen, e->program->positions.items[position - 1].source);
        mt_write_text(e->pen, "position ");
        mt_write_string(e->pen, name);
    } else {
        start_declaration(e, 2, "position ", name);
    }
    write_coordinate(e, e->gesture->position.x);
    write_coordinate(e, e->gesture->position.y);
    mt_write_text(e->pen, position ? "" : "\n");
}

static void add(const Edit *e, bool root)
{
    const MtProgram *program = e->program;
    const MtString letters = mt_string(root ? "xyz" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    char name[24];
    size_t tried = 0;
    do {
        const unsigned round = (unsigned)(tried / letters.length);
        (void)snprintf(name, sizeof name, "%c%.0u", letters.bytes[tried++ % letters.length], round);
    } while (program->names.items[mt_find_name(program, mt_string(name))].meaning != UNDEFINED);

    start_declaration(e, root, root ? "root " : "object ", mt_string(name));
    /* The objects of an exercise are usually all of one size, so it need only be set once. */
    const uint32_t size = root || !program->info.declared ? 0
                                                          : shape_of(program, program->info.declared)->size;
    if (size) {
        mt_write_text(e->pen, " size ");
        mt_write_number(e->pen, size);
    }
    mt_write_text(e->pen, "\n");
    write_position(e, mt_string(name));
}

static void replace_name(const Edit *e, Name name, uint32_t at, const char *with)
{
    if (name == e->name) {
        mt_replace(e->pen, mt_token_at(e->program->text, at).span);
        mt_write_text(e->pen, with);
    }
}

static void replace_in_shape(const Edit *e, const Shape *shape, const char *with)
{
    for (uint32_t i = 0; i < shape->field_count; i++) {
        const Value value = e->program->fields.items[shape->first_field + i].value;
        replace_name(e, value.name, value.at, with);
    }
}

static void replace_in_declarations(const Edit *e, const char *with)
{
    const MtProgram *program = e->program;
    for (uint32_t i = 0; i < declared_shapes(program); i++)
        replace_in_shape(e, &program->shapes.items[i], with);
    for (uint32_t i = 0; i < program->roots.count; i++)
        replace_name(e, program->roots.items[i].value.name, program->roots.items[i].value.at, with);
}

/* NOLINTBEGIN(clang-analyzer-core.NullDereference): these edits run only on a declared root or object. */
static void rename_everywhere(const Edit *e, const char *with)
{
    const MtProgram *program = e->program;
    replace_name(e, e->name, e->root ? e->root->name_at : e->shape->name_at, with);
    replace_in_declarations(e, with);
    for (uint32_t i = 0; i < program->positions.count; i++)
        replace_name(e, program->positions.items[i].of.name, program->positions.items[i].of.at, with);
    for (uint32_t i = 0; i < program->statements.count; i++) {
        const Statement *statement = &program->statements.items[i];
        replace_name(e, statement->place.name, statement->place.at, with);
        replace_name(e, statement->value.name, statement->value.at, with);
        if (statement->kind == STATEMENT_NEW)
            replace_in_shape(e, &program->shapes.items[statement->operand], with);
    }
}

static void delete_declaration(const Edit *e)
{
    mt_remove_line(e->pen, e->root ? e->root->source : e->shape->source);
    replace_in_declarations(e, "null");
    for (uint32_t i = 0; i < e->program->positions.count; i++)
        if (e->program->positions.items[i].of.name == e->name)
            mt_remove_line(e->pen, e->program->positions.items[i].source);
}

static void rewrite_root(const Edit *e)
{
    mt_replace(e->pen, e->root->source);
    mt_write_text(e->pen, "root ");
    mt_write_string(e->pen, spelling_of(e->program, e->name));
    if (e->gesture->other) {
        mt_write_text(e->pen, " -> ");
        mt_write_text(e->pen, e->gesture->other);
    }
}
/* NOLINTEND(clang-analyzer-core.NullDereference) */

static void write_fields(const Edit *e)
{
    const MtGesture *gesture = e->gesture;
    const char *separator = " -> ";
    const bool points = gesture->kind == MT_POINT;
    const uint32_t count = e->shape->field_count + (points && gesture->number >= e->shape->field_count);
    for (uint32_t i = 0; i < count; i++) {
        if (removes_field(gesture) && i == gesture->number)
            continue;
        const bool added = i == e->shape->field_count;
        const Field field = added ? (Field){.label = 0} : e->program->fields.items[e->shape->first_field + i];
        MtString target = spelling_of(e->program, field.value.name);
        if (points && (added || i == gesture->number))
            target = mt_string(gesture->other ? gesture->other : "");
        mt_write_text(e->pen, separator);
        mt_write_string(e->pen, spelling_of(e->program, field.label));
        mt_write_text(e->pen, field.label ? ": " : "");
        mt_write_string(e->pen, target.length ? target : mt_string("null"));
        separator = ", ";
    }
}

static void rewrite_object(const Edit *e)
{
    const MtGesture *gesture = e->gesture;
    const uint32_t size = gesture->kind == MT_SET_SIZE ? gesture->number : e->shape->size;
    mt_replace(e->pen, e->shape->source);
    mt_write_text(e->pen, "object ");
    mt_write_string(e->pen, spelling_of(e->program, e->name));
    if (size) {
        mt_write_text(e->pen, " size ");
        mt_write_number(e->pen, size);
    }
    if (e->shape->has_address) {
        mt_write_text(e->pen, " at ");
        mt_write_number(e->pen, e->shape->address);
    }
    mt_write_text(e->pen, (gesture->kind == MT_SET_OLD ? gesture->number : e->shape->old) ? " old" : "");
    write_fields(e);
}

/* Before the collection that ends the program, which is added if the program lacks one. */
static void write_cut(const Edit *e)
{
    const MtProgram *program = e->program;
    const Statement *last = &LAST(program->statements);
    const bool collects = last->line && last->kind == STATEMENT_COLLECT;
    mt_insert_at(e->pen, collects ? last->source.start : (uint32_t)program->text.length);
    mt_write_string(e->pen, spelling_of(program, e->name));
    if (e->shape) {
        mt_write_text(e->pen, "[");
        mt_write_number(e->pen, e->gesture->number);
        mt_write_text(e->pen, "]");
    }
    mt_write_text(e->pen, collects ? " = null\n" : " = null\ncollect\n");
}

static void write_choice(const Edit *e)
{
    const MtString name = mt_string(e->gesture->name ? e->gesture->name : "");
    const MtString value = mt_string(e->gesture->other ? e->gesture->other : "");
    MtProblem *problem = e->job->problem;
    const MtProgram *program = e->program;
    MtSettings checked = {0};
    const bool is_option = !mt_is_keyword(name, "collector");
    const MtOption *option = is_option ? mt_read_option(program->collectors, name, problem) : NULL;
    if (is_option ? !option || !mt_read_option_value(option, value, &checked, problem)
                  : !mt_read_collector(program->collectors, value, &checked, problem))
        mt_job_stop(e->job, MT_REJECTED);

    const Span collector = program->collector_at;
    const Span written = option ? program->chosen_at[mt_choice_index(&program->info.settings, option)]
                                : collector;
    if (written.length > 0) {
        mt_replace(e->pen, written);
    } else {
        mt_insert_at(e->pen, collector.length > 0 ? mt_next_line(e->program->text, collector.start) : 0);
        mt_write_text(e->pen, is_option ? "option " : "");
        mt_write_string(e->pen, name);
        mt_write_text(e->pen, " ");
    }
    mt_write_string(e->pen, value);
    mt_write_text(e->pen, written.length > 0 ? "" : "\n");
}

static void require_one_word(Job *job, const char *name)
{
    const MtString text = mt_string(name ? name : "");
    const Token token = mt_token_at(text, 0);
    if (token.kind != TOKEN_WORD || token.span.length != text.length)
        mt_reject(job, TR("core", "Names are made of letters, digits and _."), 0);
}

static void find_declaration(Edit *e)
{
    const MtProgram *program = e->program;
    e->name = mt_find_name(program, mt_string(e->gesture->name));
    const NameEntry *entry = &program->names.items[e->name];
    if (entry->meaning == NAMES_ROOT) {
        e->root = &program->roots.items[entry->index - 1];
    } else if (entry->meaning == NAMES_OBJECT && entry->index <= program->info.declared) {
        e->shape = shape_of(program, entry->index);
    } else {
        mt_copy_name(e->job->problem->name, mt_string(e->gesture->name));
        mt_reject(e->job, TR("core", "The starting heap has nothing called “{name}”."), 0);
    }
}

void mt_write_gesture(Job *job, const MtProgram *program, const MtGesture *gesture, Pen *pen)
{
    Edit e = {job, program, gesture, .pen = pen};
    if (gesture->kind == MT_ADD_OBJECT || gesture->kind == MT_ADD_ROOT) {
        add(&e, gesture->kind == MT_ADD_ROOT);
        return;
    }
    if (gesture->kind == MT_CHOOSE) {
        write_choice(&e);
        return;
    }
    require_one_word(job, gesture->name);
    if (gesture->other || gesture->kind == MT_RENAME)
        require_one_word(job, gesture->other);
    if (gesture->kind == MT_MOVE) {
        write_position(&e, mt_string(gesture->name));
        return;
    }
    find_declaration(&e);
    if (removes_field(gesture) || deletes(gesture))
        mt_write_removal(job, program, gesture, pen);
    if (gesture->kind == MT_RENAME)
        rename_everywhere(&e, gesture->other);
    else if (deletes(gesture))
        delete_declaration(&e);
    else if (gesture->kind == MT_CUT)
        write_cut(&e);
    else if (e.shape)
        rewrite_object(&e);
    else if (gesture->kind == MT_POINT)
        rewrite_root(&e);
}

bool mt_needs_spelling_out(const MtProgram *program, const MtGesture *gesture)
{
    return gesture->kind != MT_MOVE && gesture->name && mt_random_object(program, mt_string(gesture->name));
}

void mt_spell_out_random(const MtProgram *program, Pen *pen)
{
    mt_replace(pen, shape_of(program, program->first_random)->source);
    for (uint32_t number = 0; number < program->random_count; number++) {
        const MtObject object = program->first_random + number;
        mt_write_text(pen, number ? "\nobject " : "object ");
        mt_write_number(pen, number);
        mt_write_text(pen, program->old[object] ? " old" : "");
        for (EACH_SLOT(field, program, object)) {
            mt_write_text(pen, field == program->first_slot[object] ? " -> " : ", ");
            mt_write_number(pen, program->target[field] - program->first_random);
        }
    }
}
