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
Objects listedObjects(const Reader &reader, Listing listing);
/// The objects listed at all of the steps, added up.
quint64 countRows(const Recording &recording, StepRange steps, Listing listing);
