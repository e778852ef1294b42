#include "listing.h"

#include <numeric>

Objects listedObjects(const Cursor &cursor, Listing listing)
{
    if (listing == Listing::Live)
        return cursor.members(MT_PRESENT).first;
    Objects objects(listing == Listing::All ? cursor.step().objects : 0);
    std::iota(objects.begin(), objects.end(), 1);
    return objects;
}

quint64 countRows(const Timeline &timeline, StepRange steps, Listing listing)
{
    return listing == Listing::None
               ? 0
               : mt_count_rows(timeline.handle(), steps.first, steps.last, listing == Listing::Live);
}
