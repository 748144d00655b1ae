/* The rows' descriptions, by kind. */
#ifndef SDRAW_SAMPLERS_CATALOG_H
#define SDRAW_SAMPLERS_CATALOG_H

#include "../base/types.h"
#include "../lanes/common.h"
#include "discrete_limits.h"
#include "vocabulary.h"

static const sdraw_kind_info catalog[SDRAW_KIND_COUNT] = {
#define ROW(kind, rule, traits, ...) [kind] = {.engines = ENGINES_WITH(kind), __VA_ARGS__},
#include "rows.inc"
};

#endif
