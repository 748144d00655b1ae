/* The portable kernels, with block functions that return whatever a test wants. */
#include "rigged_ars.h"

#define sdraw_block(key, position) rigged_blocks[(position) >> 48 & 1]
#include "../../src/portable.c" // NOLINT(bugprone-suspicious-include)
