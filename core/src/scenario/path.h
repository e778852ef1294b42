/* Works out a value such as `x.next[1]`, for whoever runs the program. */
#ifndef MIETTES_PATH_H
#define MIETTES_PATH_H

#include "program.h"

typedef struct {
    MtObject holder; /* null for a root */
    MtSlot slot;     /* 0 for an object's own name, or for null */
    MtObject object;
} Reference;

/* The slot that a place ends in is not read. */
typedef enum { AS_VALUE, AS_PLACE } Use;

typedef struct {
    void (*read)(void *context, MtSlot slot); /* before each slot is; may be null */
    /* `slot` is 0 if the holder is null or has no such field, and it must not return then. */
    void (*select)(void *context, MtObject holder, const Selector *selector, MtSlot slot);
} PathVisitor;

/* `*target` is the model's references, by slot. */
static inline Reference mt_evaluate(const MtProgram *program, const MtObject *const *target, Value value,
                                    Use use, const PathVisitor *visitor, void *context)
{
    const NameEntry *name = &program->names.items[value.name];
    Reference at = {MT_NULL, name->meaning == NAMES_ROOT ? name->index : 0, name->index};
    for (uint32_t i = 0;; i++) {
        if (at.slot && visitor->read && (i < value.selector_count || use == AS_VALUE))
            visitor->read(context, at.slot);
        at.object = at.slot ? (*target)[at.slot] : at.object;
        if (i == value.selector_count)
            return at;
        const Selector *selector = &program->selectors.items[value.first_selector + i];
        at = (Reference){at.object, at.object ? mt_select(program, at.object, selector) : 0, MT_NULL};
        visitor->select(context, at.holder, selector, at.slot);
    }
}

#endif
