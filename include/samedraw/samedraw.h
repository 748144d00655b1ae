/* samedraw: random numbers that are the same bits everywhere.
 *
 *     sdraw_rng rng = sdraw_default_rng(42);
 *     double x[3];
 *     sdraw_rng_normal_f64(&rng, x, 3, 0, 1);
 *
 * This includes every header but replay.h. Read rng.h first, and then samplers.h. docs/c.md is the
 * guide, docs/spec.md defines the numbers, and docs/abi.md says what later releases keep. */
#ifndef SAMEDRAW_SAMEDRAW_H
#define SAMEDRAW_SAMEDRAW_H

#include "base.h"
#include "bit_source.h"
#include "catalog.h"
#include "chains.h"
#include "distribution.h"
#include "draw.h"
#include "elementary.h"
#include "endless.h"
#include "global.h"
#include "host.h"
#include "pcg32.h"
#include "pieces.h"
#include "quantiles.h"
#include "rng.h"
#include "rounding.h"
#include "samplers.h"
#include "settings.h"
#include "threefry.h"
#include "threefry_samplers.h"
#include "tokens.h"
#include "unprepared.h"

#endif
