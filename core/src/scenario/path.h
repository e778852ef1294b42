/* Works out a value such as `x.next[1]`, for whoever runs the program. */
#ifndef MIETTES_PATH_H
#define MIETTES_PATH_H

#include "program.h"

typedef struct {
    MtObject holder; /* null for a root */
    MtSlot slot;     /* 0 for an object's own name, or for null */
    MtObject object;
} Reference;

/* Called before each field is read. `slot` is 0 if the holder is null or has no such field, and it must
 * not return then. */
typedef void FieldVisitor(void *context, MtObject holder, const Selector *selector, MtSlot slot);

/* `target` is the heap's references, by slot. */
static inline Reference mt_evaluate(const MtProgram *program, const MtObject *target, Value value,
                                    FieldVisitor *visit, void *context)
{
    const NameEntry *name = &program->names.items[value.name];
    Reference at = {MT_NULL, 0, name->index};
    if (name->meaning == NAMES_ROOT)
        at = (Reference){MT_NULL, name->index, target[name->index]};
    for (uint32_t i = 0; i < value.selector_count; i++) {
        const Selector *selector = &program->selectors.items[value.first_selector + i];
        const MtSlot slot = at.object ? mt_select(program, at.object, selector) : 0;
        visit(context, at.object, selector, slot);
        at = (Reference){at.object, slot, target[slot]};
    }
    return at;
}

#endif
