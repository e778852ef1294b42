/* Turns the declarations into objects with addresses and references. */
#include "base/random.h"
#include "parser.h"

void mt_describe_object(MtProgram *program, MtObject object, uint32_t shape, uint32_t fields)
{
    const uint32_t size = program->shapes.items[shape].size;
    program->shape_of[object] = shape;
    program->size[object] = size ? size : 1 + fields;
    program->first_slot[object + 1] = program->first_slot[object] + fields;
}

static void declare(Parser *parser, MtObject object, uint32_t shape_index, uint32_t fields)
{
    MtProgram *program = parser->program;
    const Shape *shape = &program->shapes.items[shape_index];
    mt_describe_object(program, object, shape_index, fields);
    const uint32_t address = shape->has_address ? shape->address
                                                : program->address[object - 1] + program->size[object - 1];
    if (address > MAX_CELLS)
        mt_refuse_limit(parser, shape->source, CELL_LIMIT, MAX_CELLS);
    program->address[object] = address;
    program->info.declared_cells = MAX(program->info.declared_cells, address + program->size[object]);
    program->old[object] = shape->old;
    program->info.has_old_objects |= shape->old;
}

static void declare_random(Parser *parser, uint32_t shape)
{
    MtProgram *program = parser->program;
    const MtObject first = program->first_random;
    const uint32_t count = program->random_count;
    uint32_t state = program->random_seed;
    uint64_t address = (uint64_t)program->address[first - 1] + program->size[first - 1];
    MtSlot slot = program->first_slot[first];
    for (uint32_t number = 0; number < count; number++) {
        if (address > MAX_CELLS)
            mt_refuse_limit(parser, program->shapes.items[shape].source, CELL_LIMIT, MAX_CELLS);
        const MtObject one = program->target[slot] = first + random_below(&state, count);
        const MtObject other = program->target[slot + 1] = first + random_below(&state, count);
        const uint32_t fields = one == other ? 1 : 2;
        program->shape_of[first + number] = shape;
        program->size[first + number] = 1 + fields;
        program->address[first + number] = (uint32_t)address;
        program->old[first + number] = number % 3 == 0;
        program->first_slot[first + number + 1] = slot += fields;
        address += 1 + fields;
    }
    program->info.declared_cells = MAX(program->info.declared_cells, (uint32_t)address);
    program->info.has_old_objects = true;
}

static void declare_objects(Parser *parser)
{
    MtProgram *program = parser->program;
    MtObject object = 1;
    for (uint32_t index = 0; object <= program->info.declared; index++) {
        const Shape *shape = &program->shapes.items[index];
        if (shape->random) {
            declare_random(parser, index);
            object += program->random_count;
            continue;
        }
        for (uint32_t i = 0; i < shape->field_count; i++) {
            const Name name = program->fields.items[shape->first_field + i].value.name;
            program->target[program->first_slot[object] + i] = program->names.items[name].index;
            program->info.has_null |= !name;
        }
        declare(parser, object++, index, shape->field_count);
    }
}

MT_NORETURN static void refuse_overlap(const Parser *parser, Pair lower, Pair upper)
{
    MtProblem *problem = parser->job->problem;
    const MtObject later = MAX(lower.value, upper.value);
    mt_object_name(parser->program, later, problem->name);
    mt_object_name(parser->program, MIN(lower.value, upper.value), problem->hint);
    problem->number = upper.key;
    mt_refuse(parser, shape_of(parser->program, later)->source,
              TR("core", "Object {name} overlaps object {hint}: both take cell {number}."));
}

static void refuse_overlaps(const Parser *parser)
{
    const MtProgram *program = parser->program;
    const uint32_t count = program->info.declared;
    Pair *placed = mt_alloc(&parser->job->scratch, count, sizeof *placed);
    for (MtObject object = 1; object <= count; object++)
        placed[object - 1] = (Pair){program->address[object], object};
    mt_sort_pairs(&parser->job->scratch, placed, count);
    for (uint32_t i = 1; i < count; i++)
        if (placed[i - 1].key + program->size[placed[i - 1].value] > placed[i].key)
            refuse_overlap(parser, placed[i - 1], placed[i]);
    mt_release(&parser->job->scratch, placed);
}

static void allocate_tables(MtProgram *program)
{
    const MtProgramInfo *info = &program->info;
    const size_t most_slots = 1 + (size_t)info->roots + program->fields.count +
                              2 * (size_t)program->random_count;
    program->shape_of = mt_alloc(program->pool, info->objects + 1, sizeof *program->shape_of);
    program->size = mt_alloc(program->pool, info->objects + 1, sizeof *program->size);
    program->first_slot = mt_alloc(program->pool, info->objects + 2, sizeof *program->first_slot);
    program->address = mt_alloc(program->pool, info->declared + 1, sizeof *program->address);
    program->old = mt_alloc(program->pool, info->declared + 1, sizeof *program->old);
    program->target = mt_alloc(program->pool, most_slots, sizeof *program->target);
    program->shape_of[MT_NULL] = program->size[MT_NULL] = program->address[MT_NULL] = program->target[0] = 0;
    program->first_slot[MT_NULL] = 1;
    program->first_slot[1] = 1 + info->roots;
}

void mt_build_starting_heap(Parser *parser)
{
    MtProgram *program = parser->program;
    allocate_tables(program);
    for (uint32_t i = 0; i < program->roots.count; i++) {
        program->target[1 + i] = program->names.items[program->roots.items[i].value.name].index;
        program->info.has_null |= !program->target[1 + i];
    }
    declare_objects(parser);
    if (program->info.has_layout)
        refuse_overlaps(parser);
    program->default_cells = 2 * (program->info.declared_cells + parser->allocated_cells);
    program->slots = program->first_slot[program->info.declared + 1] - 1;
}
