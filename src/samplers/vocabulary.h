/* The words in which rows.inc fills in an sdraw_kind_info. */
#ifndef SDRAW_SAMPLERS_VOCABULARY_H
#define SDRAW_SAMPLERS_VOCABULARY_H

#include "../engines/offers.h"

#define NAMED(its_name, its_summary)                                                               \
    .name = (its_name), .summary = (its_summary), .default_method = true
#define METHOD(its_name, its_method, its_summary)                                                  \
    .name = (its_name), .method = (its_method), .summary = (its_summary)
#define DEFAULT_METHOD(...) METHOD(__VA_ARGS__), .default_method = true

/* ---- Types ---- */

#define TYPE(name) (UINT32_C(1) << SDRAW_##name)
#define SIGNED_INTEGERS (TYPE(I8) | TYPE(I16) | TYPE(I32) | TYPE(I64))
#define INTEGERS (SIGNED_INTEGERS | TYPE(U8) | TYPE(U16) | TYPE(U32) | TYPE(U64))
#define FLOATS (TYPE(F32) | TYPE(F64) | TYPE(F16) | TYPE(BF16))

#define DEFAULT_ON(engine, name, has, reals, usual)                                                \
    [engine] = (usual) != SDRAW_DEFAULT_TYPE ? (usual) : (reals),
#define GIVES(all, usual) .types = (all), .default_type = {EACH_ENGINE(DEFAULT_ON, usual)}
#define REALS GIVES(TYPE(F32) | TYPE(F64), SDRAW_DEFAULT_TYPE)
#define REALS_AND_HALVES GIVES(FLOATS, SDRAW_DEFAULT_TYPE)
#define COUNTS GIVES(TYPE(I64), SDRAW_I64)

/* ---- Parameters: {name, default, domain} ---- */

#define PARAMS(...)                                                                                \
    .params = {__VA_ARGS__},                                                                       \
    .param_count = sizeof((sdraw_param_info[]){__VA_ARGS__}) / sizeof(sdraw_param_info)

#define REQUIRED NAN

#define REAL_FROM(least, most, words) .min = (least), .max = (most), .domain = (words)
#define WHOLE_FROM(least, most, words) REAL_FROM(least, most, words), .whole = true
#define FINITE REAL_FROM(-LARGEST_F64, LARGEST_F64, "finite")
#define NOT_NEGATIVE REAL_FROM(0, LARGEST_F64, "finite and at least 0")
#define POSITIVE REAL_FROM(0x1p-1074, LARGEST_F64, "finite and above 0")
#define PROBABILITY REAL_FROM(0, 1, "from 0 to 1")
#define A_COUNT WHOLE_FROM(0, LARGEST_COUNT, "a whole number from 0 to 2^53-1")
#define ANY_INTEGER WHOLE_FROM(-0x1p63, 0x1p64, "a whole number from -2^63 to 2^64")
/* These two take infinity too, for a law that has a limit there. */
#define AT_LEAST_ZERO REAL_FROM(0, INFINITY, "at least 0")
#define ABOVE_ZERO REAL_FROM(0x1p-1074, INFINITY, "above 0")

#define LOC                                                                                        \
    { "loc", 0, FINITE, .slope = SDRAW_SLOPE_ONE }
#define SCALE                                                                                      \
    { "scale", 1, NOT_NEGATIVE, .slope = SDRAW_SLOPE_STANDARD }
#define SCALE_OF_A_WAIT                                                                            \
    { "scale", 1, AT_LEAST_ZERO, .slope = SDRAW_SLOPE_STANDARD }

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define BIT_IF_IT_HAS(engine, name, has, reals, kind) | (uint32_t)has(kind) << (engine)
#define ENGINES_WITH(kind) (0 EACH_ENGINE(BIT_IF_IT_HAS, kind))

#endif
