/* Which samplers each engine has, and its type of reals. These are constant expressions, so that
 * the catalog is a constant too, and the GPU compiles only the kernels that exist. */
#ifndef SDRAW_ENGINES_OFFERS_H
#define SDRAW_ENGINES_OFFERS_H

#include "../base/qualifiers.h"

#define THREEFRY_HAS(kind) ((kind) != SDRAW_NORMAL_PAIRS && (kind) != SDRAW_NORMAL_ZIGGURAT)
#define THREEFRY_REALS SDRAW_F32

#define KEY_HAS(kind) (THREEFRY_HAS(kind) && (kind) != SDRAW_NORMAL_BOX_MULLER)

#define PCG32_HAS(kind)                                                                            \
    ((kind) == SDRAW_BITS || (kind) == SDRAW_RANDOM || (kind) == SDRAW_UNIFORM ||                  \
     (kind) == SDRAW_NORMAL || (kind) == SDRAW_NORMAL_PAIRS || (kind) == SDRAW_INTEGERS ||         \
     (kind) == SDRAW_INTEGERS_ENDPOINT || (kind) == SDRAW_BERNOULLI ||                             \
     (kind) == SDRAW_EXPONENTIAL || (kind) == SDRAW_CATEGORICAL ||                                 \
     (kind) == SDRAW_NORMAL_BOX_MULLER)
#define PCG32_REALS SDRAW_F64

#define ARS_HAS(kind) ((kind) != SDRAW_NORMAL_PAIRS && (kind) != SDRAW_NORMAL_BOX_MULLER)
#define ARS_REALS SDRAW_F64

/* X(engine, name, has, type of reals, argument) for each engine. */
#define EACH_ENGINE(X, argument)                                                                   \
    X(SDRAW_THREEFRY, "threefry", THREEFRY_HAS, THREEFRY_REALS, argument)                          \
    X(SDRAW_PCG32, "pcg32", PCG32_HAS, PCG32_REALS, argument)                                      \
    X(SDRAW_THREEFRY_KEY, "key", KEY_HAS, THREEFRY_REALS, argument)                                \
    X(SDRAW_ARS, "ars", ARS_HAS, ARS_REALS, argument)

/* Either engine's Box-Muller, which makes its values two at a time. */
BODY bool is_paired_kind(sdraw_kind kind) {
    return kind == SDRAW_NORMAL || kind == SDRAW_NORMAL_PAIRS;
}

/* Box-Muller takes one call for its radii, and one for its angles. */
BODY uint64_t calls_of(sdraw_kind kind) {
    return kind == SDRAW_NORMAL || kind == SDRAW_NORMAL_BOX_MULLER ? 2 : 1;
}

#endif
