#pragma once

#include <miettes.h>

/// The allocator that the shell gives to the core.
const MtAllocator *coreAllocator();
