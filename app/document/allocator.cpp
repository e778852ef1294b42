#include "allocator.h"

#include <cstdint>
#include <cstdlib>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace
{

void *resize(void *, void *block, size_t size)
{
    if (size == 0) {
        std::free(block);
        return nullptr;
    }
#ifdef MADV_HUGEPAGE
    // A large run spends most of its time on page faults and address translation. Huge pages spare both.
    constexpr size_t hugePage = size_t(2) << 20;
    if (size >= hugePage) {
        size = (size + hugePage - 1) / hugePage * hugePage;
        block = block ? std::realloc(block, size) : std::aligned_alloc(hugePage, size);
        const size_t intoPage = reinterpret_cast<uintptr_t>(block) % size_t(sysconf(_SC_PAGESIZE));
        if (block)
            madvise(static_cast<char *>(block) - intoPage, size + intoPage, MADV_HUGEPAGE);
        return block;
    }
#endif
    return std::realloc(block, size);
}

} // namespace

const MtAllocator *coreAllocator()
{
    static const MtAllocator allocator = {resize, nullptr};
    return &allocator;
}
