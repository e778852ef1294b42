#pragma once

#include "flow.h"

/// The roots, the objects and the program, whole: these are what a worksheet gives.
void addStartingHeap(Flow &flow, const Cursor &cursor, const Texts &texts);
/// The same heap as a picture, `room` high if it stays legible so. A heap too large for any page has none.
std::optional<Flow::Block> pictureOfHeap(const Cursor &cursor, const Stage &stage, const Texts &texts,
                                         QSizeF page, double room);
