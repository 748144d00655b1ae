/* For the units that have one lane: block functions that return whatever a test wants. */
#include "rigged_ars.h"

#define sdraw_block(key, position) ((void)(key), rigged_blocks[(position) >> 48 & 1])
