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
