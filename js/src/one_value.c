/* One value, with no struct for TypeScript to fill in. A state comes as eight words of 32 bits.
 * Each call returns NaN if it fails, or if a double cannot hold the value. */
#include <math.h>
#include <string.h>

#include <samedraw/samedraw.h>

#define EXPORTED(name) __attribute__((export_name(#name))) name
#define WORDS                                                                                      \
    uint32_t w0, uint32_t w1, uint32_t w2, uint32_t w3, uint32_t w4, uint32_t w5, uint32_t w6,     \
        uint32_t w7
#define JOINED(low, high) ((uint64_t)(high) << 32 | (low))
/* In whole words, since a load from two recent stores is slow. */
#define SET_STATE()                                                                                \
    memcpy(&state, (uint64_t[]){JOINED(w0, w1), JOINED(w2, w3), JOINED(w4, w5), JOINED(w6, w7)},   \
           sizeof state)

static sdraw_rng state;
static double odds[256]; /* as in one_value.ts */

_Static_assert(sizeof state == 32, "a state is eight words");

const sdraw_rng *EXPORTED(state_after_one)(void) {
    return &state;
}

double *EXPORTED(odds_of_one)(void) {
    return odds;
}

double EXPORTED(one_value)(WORDS, sdraw_kind kind, sdraw_type type, double a, double b, double c,
                           double d) {
    SET_STATE();
    const sdraw_number params[] = {
        {SDRAW_F64, {a}}, {SDRAW_F64, {b}}, {SDRAW_F64, {c}}, {SDRAW_F64, {d}}};
    union {
        uint64_t u64; /* a narrower unsigned type fills its low bytes */
        int64_t i64;
        int32_t i32;
        int16_t i16;
        int8_t i8;
        double f64;
        float f32;
    } out = {0};
    if (sdraw_rng_value(&state, kind, type, params, &out) != SDRAW_OK) {
        return NAN;
    }
    const int64_t most = (INT64_C(1) << 53) - 1;
    switch (type) {
    case SDRAW_F64:
        return out.f64;
    case SDRAW_F32:
        return out.f32;
    case SDRAW_F16:
    case SDRAW_BF16:
        return NAN;
    case SDRAW_I8:
        return out.i8;
    case SDRAW_I16:
        return out.i16;
    case SDRAW_I32:
        return out.i32;
    case SDRAW_I64:
        return out.i64 >= -most && out.i64 <= most ? (double)out.i64 : NAN;
    default:
        return out.u64 <= (uint64_t)most ? (double)out.u64 : NAN;
    }
}

/* By the first `count` of the odds, which are weights or logits as `kind` says. */
double EXPORTED(one_index)(WORDS, sdraw_kind kind, size_t count) {
    SET_STATE();
    int64_t index;
    sdraw_status status;
    if (kind == SDRAW_WEIGHTED_CHOICE) {
        status = sdraw_rng_weighted_index(&state, odds, count, &index);
    } else {
        const uint64_t length = count;
        const sdraw_param values = sdraw_array(SDRAW_F64, odds, 1, &length);
        status = sdraw_rng_fill_unprepared(&state, &(sdraw_distribution){.kind = kind}, &values,
                                           SDRAW_I64, 0, NULL, &index);
    }
    return status == SDRAW_OK ? (double)index : NAN;
}

#define RUN_LENGTH 256 /* as in look_ahead.ts */

/* The value that an ARS state would give at every `step`-th of its next calls, or NULL. The
 * parameters are the defaults, but for a shape other than 0. As chains, they share the vectors. */
const double *EXPORTED(look_ahead)(WORDS, sdraw_kind kind, double shape, uint32_t step) {
    static double values[RUN_LENGTH];
    static uint64_t words[RUN_LENGTH][3];
    SET_STATE();
    if (state.engine != SDRAW_ARS) {
        return NULL;
    }
    for (size_t i = 0; i < RUN_LENGTH; i++, state.words[2] += step) {
        memcpy(words[i], state.words, sizeof words[i]);
    }
    const sdraw_chains calls = {.engine = SDRAW_ARS, .count = RUN_LENGTH, .words = words[0]};
    const sdraw_distribution standard = {kind, {shape != 0 ? sdraw_real(shape) : (sdraw_param){0}}};
    const uint64_t length = RUN_LENGTH;
    return sdraw_chains_fill(&calls, &standard, SDRAW_F64, 1, &length, values) ? NULL : values;
}
