/* Where the samplers' definitions differ by engine. Each difference has a name, and each engine a
 * row of those that it has, so that a body says why it branches. */
#ifndef SDRAW_ENGINES_HABITS_H
#define SDRAW_ENGINES_HABITS_H

#include "../base/qualifiers.h"

typedef enum habit {
    /* Standard normals and exponentials come from the ziggurats, and not by inversion. */
    USES_ZIGGURATS = 1 << 0,
    /* Reals are computed in f64 and rounded once, so a narrower draw is the f64 one rounded. */
    ROUNDS_FROM_F64 = 1 << 1,
    /* A value follows its first block the same way at every parameter, and no sampler changes its
     * method for a special shape. So two scenarios with one seed stay close. */
    COUPLES_PARAMETERS = 1 << 2,
    /* As in anvl, `uniform` takes half a step in place of a unit of 0. */
    LIFTS_ZERO = 1 << 3
} habit;

#define THREEFRY_HABITS LIFTS_ZERO
#define PCG32_HABITS 0
#define ARS_HABITS (USES_ZIGGURATS | ROUNDS_FROM_F64 | COUPLES_PARAMETERS)

INLINE bool has_habit(sdraw_engine engine, habit wanted) {
    const int habits = engine == SDRAW_ARS     ? ARS_HABITS
                       : engine == SDRAW_PCG32 ? PCG32_HABITS
                                               : THREEFRY_HABITS;
    return (habits & (int)wanted) != 0;
}

#endif
