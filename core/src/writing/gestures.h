#ifndef MIETTES_GESTURES_H
#define MIETTES_GESTURES_H

#include "splices.h"

/* Objects that `random` declares have no line to edit until it is spelt out. */
bool mt_needs_spelling_out(const MtProgram *program, const MtGesture *gesture);
void mt_spell_out_random(const MtProgram *program, Pen *pen);
void mt_write_gesture(Job *job, const MtProgram *program, const MtGesture *gesture, Pen *pen);

#endif
