#pragma once

#include "document/cursor.h"
#include "document/step_range.h"

using Objects = std::vector<MtObject>;

/// Which objects an output lists at each step.
enum class Listing {
    None,
    All,
    Live // all but those freed before the step
};

/// In order of creation.
Objects listedObjects(const Cursor &cursor, Listing listing);
/// The objects listed at all of the steps, added up.
quint64 countRows(const Timeline &timeline, StepRange steps, Listing listing);
