/* From spellings to names and objects, and back. */
#include "program.h"

#include <string.h>

static uint32_t hash_of(MtString text)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (unsigned char)text.bytes[i]) * 16777619U;
    return hash ^ hash >> 15;
}

static bool is_spelt(const MtProgram *program, Name name, MtString spelling)
{
    const MtString known = spelling_of(program, name);
    return known.length == spelling.length && memcmp(known.bytes, spelling.bytes, known.length) == 0;
}

/* The entry that holds this spelling, or the empty one where it belongs. */
static Pair *table_entry(const MtProgram *program, MtString spelling, uint32_t hash)
{
    for (uint32_t probe = hash;; probe++) {
        Pair *entry = &program->name_table[probe & (program->name_table_size - 1)];
        if (!entry->value || (entry->key == hash && is_spelt(program, entry->value, spelling)))
            return entry;
    }
}

static void grow_table(MtProgram *program)
{
    Pair *old = program->name_table;
    const uint32_t old_size = program->name_table_size;
    program->name_table_size = MAX(64, 2 * old_size);
    program->name_table = mt_alloc_zeroed(program->pool, program->name_table_size, sizeof *old);
    for (uint32_t i = 0; i < old_size; i++)
        if (old[i].value)
            *table_entry(program, spelling_of(program, old[i].value), old[i].key) = old[i];
    mt_release(program->pool, old);
}

Name mt_intern(MtProgram *program, Span spelling)
{
    if (program->names.count >= program->name_table_size / 2)
        grow_table(program);
    const MtString text = substring(program->text, spelling);
    const uint32_t hash = hash_of(text);
    Pair *entry = table_entry(program, text, hash);
    if (!entry->value) {
        const NameEntry fresh = {.spelling = spelling};
        entry->key = hash;
        entry->value = program->names.count;
        PUSH(program->pool, program->names, fresh);
    }
    return entry->value;
}

Name mt_find_name(const MtProgram *program, MtString spelling)
{
    return program->name_table ? table_entry(program, spelling, hash_of(spelling))->value : 0;
}

MtObject mt_random_object(const MtProgram *program, MtString spelling)
{
    uint64_t number;
    if (!mt_read_number(spelling, &number) || number >= program->random_count)
        return MT_NULL;
    const bool padded = spelling.length > 1 && spelling.bytes[0] == '0';
    return padded ? MT_NULL : program->first_random + (uint32_t)number;
}

static size_t write_number(char *text, uint32_t number)
{
    size_t length = 1;
    for (uint32_t rest = number; rest >= 10; rest /= 10)
        length++;
    text[length] = '\0';
    for (size_t i = length; i-- > 0; number /= 10)
        text[i] = (char)('0' + number % 10);
    return length;
}

/* The N of an allocated object that is called @N. It never decreases from one object to the next. */
static uint32_t ordinal_of(const MtProgram *program, MtObject object)
{
    return object - program->info.declared - shape_of(program, object)->named_before;
}

size_t mt_object_name(const MtProgram *program, MtObject object, char name[MT_NAME_BYTES])
{
    const Shape *shape = shape_of(program, object);
    if (shape->random)
        return write_number(name, object - program->first_random);
    if (!shape->name) {
        name[0] = '@';
        return 1 + write_number(name + 1, ordinal_of(program, object));
    }
    const MtString spelling = spelling_of(program, shape->name);
    memcpy(name, spelling.bytes, spelling.length);
    name[spelling.length] = '\0';
    return spelling.length;
}

static MtObject find_unnamed(const MtProgram *program, uint64_t ordinal)
{
    for (uint64_t object = program->info.declared + ordinal; object <= program->info.objects; object++)
        if (!shape_of(program, (MtObject)object)->name && ordinal_of(program, (MtObject)object) == ordinal)
            return (MtObject)object;
    return MT_NULL;
}

MtObject mt_find_object(const MtProgram *program, const char *name)
{
    uint64_t ordinal;
    if (name[0] == '@')
        return mt_read_number(mt_string(name + 1), &ordinal) && ordinal > 0 ? find_unnamed(program, ordinal)
                                                                            : MT_NULL;
    const NameEntry *entry = &program->names.items[mt_find_name(program, mt_string(name))];
    return entry->meaning == NAMES_OBJECT ? entry->index : mt_random_object(program, mt_string(name));
}
