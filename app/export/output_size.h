// How large an output would be, from a sample of it, so that it can be refused before it is made.
#pragma once

#include "listing.h"
#include "pages.h"

constexpr double mostOutputBytes = 1 << 30;

/// `measure` gives the bytes of the cursor's step, were it to list these objects. Moves the reader.
double estimateBytes(Cursor &cursor, StepRange steps, Listing listing,
                     const std::function<qint64(const Objects &)> &measure);
/// `measure` gives the bytes of some of the pages. Pages too few to near any limit count for nothing.
double estimateBytes(const Pages &pages, const std::function<qint64(const Pages &)> &measure);
