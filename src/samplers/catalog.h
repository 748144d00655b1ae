/* The rows' descriptions, by kind. */
#ifndef SDRAW_SAMPLERS_CATALOG_H
#define SDRAW_SAMPLERS_CATALOG_H

#include "../base/types.h"
#include "../lanes/common.h"
#include "discrete_limits.h"
#include "vocabulary.h"

/* The public structs have a fixed room for these: see docs/abi.md. */
_Static_assert(SDRAW_ENGINE_COUNT <= SDRAW_MAX_ENGINES, "sdraw_kind_info is full of engines");
_Static_assert(SDRAW_TYPE_COUNT <= 32, "sdraw_kind_info is full of types");

static const sdraw_kind_info catalog[SDRAW_KIND_COUNT] = {
#define ROW(kind, rule, traits, ...) [kind] = {.engines = ENGINES_WITH(kind), __VA_ARGS__},
#include "rows.inc"
};

/* A value costs so little that the steps of a call matter, so more of them are inlined. */
INLINE bool is_cheap(sdraw_kind kind) {
    return catalog[kind].cost <= 4;
}

#endif
