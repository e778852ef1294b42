#include "parser.h"

static void parse_title(Parser *parser)
{
    parser->program->info.title = substring(parser->program->text, mt_take_free_text(parser));
}

MT_NORETURN static void refuse_choice(const Parser *parser, Span at)
{
    mt_refuse_if_misspelt(parser, at.start);
    mt_reject_at(parser->job, parser->program->text, at);
}

static void parse_collector(Parser *parser)
{
    MtProgram *program = parser->program;
    const Span id = mt_take_id(parser);
    if (!mt_read_collector(program->collectors, substring(program->text, id), &program->info.settings,
                           parser->job->problem))
        refuse_choice(parser, id);
    program->collector_at = id;
}

static void parse_option(Parser *parser)
{
    MtProgram *program = parser->program;
    MtProblem *problem = parser->job->problem;
    const Span id = mt_take_id(parser);
    const MtOption *option = mt_read_option(program->collectors, substring(program->text, id), problem);
    if (!option)
        refuse_choice(parser, id);
    const Span value = mt_take_id(parser);
    if (!mt_read_option_value(option, substring(program->text, value), &program->info.settings, problem))
        refuse_choice(parser, value);
    program->chosen_at[mt_choice_index(&program->info.settings, option)] = value;
    program->info.has_layout |= option == &mt_heap_option;
}

static void parse_object(Parser *parser)
{
    Shape shape = {.name_at = parser->token.span.start};
    shape.name = mt_take_name(parser);
    bool has_generation = false;
    while (parser->token.kind != TOKEN_ARROW && parser->token.kind != TOKEN_END) {
        if (!shape.size && mt_take_keyword(parser, "size")) {
            shape.size = mt_take_size(parser);
        } else if (!shape.has_address && mt_take_keyword(parser, "at")) {
            shape.address = mt_take_number(parser, MAX_CELLS, CELL_LIMIT);
            shape.has_address = parser->program->info.has_layout = true;
        } else if (!has_generation && (mt_at_keyword(parser, "old") || mt_at_keyword(parser, "young"))) {
            shape.old = mt_at_keyword(parser, "old");
            has_generation = true;
            mt_take(parser);
        } else {
            mt_expected(parser,
                        TR("core", "“{name}” is not expected here. An object takes “size N”, “at ADDRESS” "
                                   "and “young” or “old”, once each, then “->” and its fields."));
        }
    }
    mt_take_fields(parser, &shape);
    mt_add_shape(parser, shape, 1);
}

static void refuse_names_taken_by_random(Parser *parser, Span at)
{
    const MtProgram *program = parser->program;
    for (Name name = 1; name < program->names.count; name++) {
        const MtString spelling = spelling_of(program, name);
        if (program->names.items[name].meaning != UNDEFINED && mt_random_object(program, spelling)) {
            mt_copy_name(parser->job->problem->name, spelling);
            mt_refuse(parser, at, REPEATED_NAME);
        }
    }
}

static void parse_random(Parser *parser)
{
    MtProgram *program = parser->program;
    const Span at = parser->token.span;
    const uint32_t count = mt_take_number(parser, MAX_OBJECTS, OBJECT_LIMIT);
    if (!mt_take_keyword(parser, "seed"))
        mt_expected(parser, TR("core", "The seed is expected here, as in “random 16 seed 1”."));
    const uint32_t seed = mt_take_number(parser, UINT32_MAX, NUMBER_LIMIT);
    if (count == 0)
        return;
    if (program->random_count > 0) {
        mt_copy_name(parser->job->problem->name, mt_string("0"));
        mt_refuse(parser, at, REPEATED_NAME);
    }
    program->first_random = program->info.objects + 1;
    program->random_count = count;
    program->random_seed = seed;
    refuse_names_taken_by_random(parser, at);
    const Shape shape = {.random = true};
    mt_add_shape(parser, shape, count);
    parser->slots += 2 * (uint64_t)count; /* at most */
}

static void parse_root(Parser *parser)
{
    MtProgram *program = parser->program;
    Root root = {.name_at = parser->token.span.start};
    root.name = mt_take_name(parser);
    mt_define(parser, root.name, root.name_at, NAMES_ROOT, ++program->info.roots);
    if (mt_take_if(parser, TOKEN_ARROW))
        root.value = mt_take_value(parser);
    else if (parser->token.kind != TOKEN_END)
        mt_expected(parser, TR("core", "“{name}” is not expected here. A root is declared as “root x” or "
                                       "“root x -> A”."));
    root.source = mt_line_so_far(parser);
    PUSH(program->pool, program->roots, root);
    parser->slots++;
}

static double take_coordinate(Parser *parser)
{
    const double sign = mt_take_if(parser, TOKEN_HYPHEN) ? -1 : 1;
    return sign * mt_take_number(parser, MAX_COORDINATE, NUMBER_LIMIT);
}

static void parse_position(Parser *parser)
{
    MtProgram *program = parser->program;
    Position position = {.of.at = parser->token.span.start};
    position.of.name = mt_take_name(parser);
    position.point.x = take_coordinate(parser);
    mt_take_if(parser, TOKEN_SEPARATOR);
    position.point.y = take_coordinate(parser);
    position.source = mt_line_so_far(parser);
    PUSH(program->pool, program->positions, position);
    program->names.items[position.of.name].position = program->positions.count;
}

void mt_parse_declaration(Parser *parser, Keyword keyword)
{
    static void (*const parse[FIRST_STATEMENT_KEYWORD])(Parser * parser) = {
        [KEYWORD_TITLE] = parse_title,       [KEYWORD_COLLECTOR] = parse_collector,
        [KEYWORD_OPTION] = parse_option,     [KEYWORD_OBJECT] = parse_object,
        [KEYWORD_RANDOM] = parse_random,     [KEYWORD_ROOT] = parse_root,
        [KEYWORD_POSITION] = parse_position,
    };
    if (parser->program->statements.count > 0)
        mt_refuse(parser, parser->token.span,
                  TR("core", "“{name}” is a declaration. Move it above the first statement."));
    mt_take(parser);
    parse[keyword](parser);
    parser->program->info.declared = parser->program->info.objects;
}
