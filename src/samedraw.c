/* All of the library but its kernels, as one unit so that its private functions stay static. To
 * embed samedraw, compile the C files in this folder, with no special flags. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* sched_getaffinity, getentropy */
#endif
#define _CRT_RAND_S

#include "lanes/strict.h"

/* This unit holds the exported copy of each inline function. */
#define SDRAW_INLINE SDRAW_API extern inline
#define SDRAW_INLINE_ON_HOST SDRAW_INLINE

#include "system/platform.h" /* first, so that the system's headers see none of our macros */

// NOLINTBEGIN(bugprone-suspicious-include)
#include "api/bit_source.c"
#include "api/catalog.c"
#include "api/chain_draws.c"
#include "api/chains.c"
#include "api/children.c"
#include "api/cholesky.c"
#include "api/distinct.c"
#include "api/elementary.c"
#include "api/endless.c"
#include "api/errors.c"
#include "api/global.c"
#include "api/names.c"
#include "api/pcg32.c"
#include "api/pieces.c"
#include "api/quantiles.c"
#include "api/read.c"
#include "api/read_box.c"
#include "api/rng.c"
#include "api/rounding.c"
#include "api/semidefinite.c"
#include "api/settings.c"
#include "api/shortcuts.c"
#include "api/shuffle.c"
#include "api/tables.c"
#include "api/text.c"
#include "api/threefry.c"
#include "api/tokens.c"
#include "api/unprepared.c"
// NOLINTEND(bugprone-suspicious-include)
