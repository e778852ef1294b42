#include "allocator.h"

#include <cstdint>
#include <cstdlib>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace
{

/// A large run spends most of its time in page faults, and huge pages take one for every 512.
void askForHugePages([[maybe_unused]] void *block, [[maybe_unused]] size_t size)
{
#ifdef MADV_HUGEPAGE
    if (!block || size < size_t(2) << 20)
        return;
    const size_t intoPage = reinterpret_cast<uintptr_t>(block) % size_t(sysconf(_SC_PAGESIZE));
    madvise(static_cast<char *>(block) - intoPage, size + intoPage, MADV_HUGEPAGE);
#endif
}

void *resize(void *, void *block, size_t size)
{
    if (size == 0) {
        std::free(block);
        return nullptr;
    }
    void *resized = std::realloc(block, size);
    askForHugePages(resized, size);
    return resized;
}

} // namespace

const MtAllocator *coreAllocator()
{
    static const MtAllocator allocator = {resize, nullptr};
    return &allocator;
}
