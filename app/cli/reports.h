#pragma once

#include "document/comparison.h"
#include "export/listing.h"
#include "output.h"

/// What each command prints, for people and for scripts.
namespace Text
{
void summary(Output &out, Cursor &cursor, const Texts &texts);
void step(Output &out, const Cursor &cursor, const Texts &texts);
void comparison(Output &out, const std::vector<CostRow> &results, const Texts &texts);
void catalogue(Output &out, const Texts &texts);
} // namespace Text

namespace Json
{
void summary(Output &out, Cursor &cursor);
/// The part of a summary or of a step that can be vast.
void objectsAndRoots(Output &out, const Cursor &cursor, const Objects &objects);
void step(Output &out, const Cursor &cursor, const Objects &objects, const Texts &texts);
void comparison(Output &out, const std::vector<CostRow> &rows, const Texts &texts);
void catalogue(Output &out, const Texts &texts);
} // namespace Json
