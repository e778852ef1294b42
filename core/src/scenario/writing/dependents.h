/* What the program would lose with a root, an object or a field of the starting heap. */
#ifndef MIETTES_DEPENDENTS_H
#define MIETTES_DEPENDENTS_H

#include "scenario/program.h"

typedef struct {
    bool *statements; /* by index: it uses what is removed, or what such a statement made or stored */
    uint32_t count;
    bool *shifted; /* by selector: it picks a field that moves up by one */
} Dependents;

/* Either the object or the slot is null. */
Dependents mt_find_dependents(Pool *pool, const MtProgram *program, MtObject object, MtSlot slot);

#endif
