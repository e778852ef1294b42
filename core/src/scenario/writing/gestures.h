#ifndef MIETTES_GESTURES_H
#define MIETTES_GESTURES_H

#include "splices.h"

/* Objects that `random` declares have no line to edit until it is spelt out. */
bool mt_needs_spelling_out(const MtProgram *program, const MtGesture *gesture);
void mt_spell_out_random(const MtProgram *program, Pen *pen);
static inline bool deletes(const MtGesture *gesture)
{
    return gesture->kind == MT_DELETE || gesture->kind == MT_DELETE_WITH_USES;
}

static inline bool removes_field(const MtGesture *gesture)
{
    return gesture->kind == MT_REMOVE_FIELD || gesture->kind == MT_REMOVE_FIELD_WITH_USES;
}

/* The changes to the statements that keep their meaning when something is removed. */
void mt_write_removal(Job *job, const MtProgram *program, const MtGesture *gesture, Pen *pen);
void mt_write_gesture(Job *job, const MtProgram *program, const MtGesture *gesture, Pen *pen);

#endif
