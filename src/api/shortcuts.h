/* What the generated calls of shortcuts.c are made of. */
#ifndef SDRAW_API_SHORTCUTS_H
#define SDRAW_API_SHORTCUTS_H

#include "one_value.h"

// clang-format off
#define AS_F64(x) {SDRAW_F64, {.f64 = (x)}}
#define AS_I64(x) {SDRAW_I64, {.i64 = (x)}}
#define AS_U64(x) {SDRAW_U64, {.u64 = (x)}}
// clang-format on

#define RETURN_VALUES(kind, type, ...)                                                             \
    return draw_scalars(rng, kind, type, (const number[]){__VA_ARGS__}, count, out)

/* One value of a cheap kind takes so little that its entry is inlined here. */
#ifdef HAS_AES_AT_ONE_LANE
#define RETURN_CHEAP_VALUES(kind, type, ...)                                                       \
    if (USUALLY(count == 1 && can_enter(SDRAW_ARS, rng, out) &&                                    \
                drew(SDRAW_ARS, rng, ars_kind_for(kind, type, false), type,                        \
                     (const number[]){__VA_ARGS__}, 1, out))) {                                    \
        return SDRAW_OK;                                                                           \
    }                                                                                              \
    RETURN_VALUES(kind, type, __VA_ARGS__)
#else
#define RETURN_CHEAP_VALUES RETURN_VALUES
#endif

OUTLINED sdraw_status draw_on_state(sdraw_state *rng, sdraw_kind kind, sdraw_type type,
                                    const number *params, size_t count, void *out) {
    if (count <= MOST_FEW) {
        RETURN_ON_STATE(rng, draw_scalars(tagged, kind, type, params, count, out));
    }
    generator g;
    TRY(find_typed(rng, &g));
    RETURN_IN_FLOAT_ENV(fill_from_scalars(&g, kind, type, params, NULL, count, out));
}

#define RETURN_VALUES_OF_STATE(kind, type, ...)                                                    \
    return draw_on_state(rng, kind, type, (const number[]){__VA_ARGS__}, count, out)

#endif
