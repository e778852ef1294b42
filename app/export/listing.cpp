#include "listing.h"

#include <numeric>

Objects listedObjects(const Reader &reader, Listing listing)
{
    if (listing == Listing::Live)
        return reader.members(MT_PRESENT).first;
    Objects objects(listing == Listing::All ? reader.step().objects : 0);
    std::iota(objects.begin(), objects.end(), 1);
    return objects;
}

quint64 countRows(const Recording &recording, StepRange steps, Listing listing)
{
    return listing == Listing::None
               ? 0
               : mt_count_rows(recording.timeline(), steps.first, steps.last, listing == Listing::Live);
}
