/* The portable kernels, with a block function that returns whatever a test wants. */
#include "../../src/lanes/strict.h"

#include "../../src/base/public.h"

uint64_t rigged_blocks[2];

#define sdraw_block(key, position) rigged_blocks[(position) >> 48 & 1]
#include "../../src/portable.c" // NOLINT(bugprone-suspicious-include)
