/* Everything that is compiled once for each instruction set, whose file has defined the lanes. */
#ifndef SDRAW_READ_KERNELS_H
#define SDRAW_READ_KERNELS_H

#include "../engines/ars/children.h"
#include "../math/arrays.h"
#include "../math/factor_steps.h"
#include "../math/tile_products.h"
#include "../system/isa.h"
#include "chains.h"
#include "few.h"
#include "normals.h"
#include "operands.h"
#include "quantiles.h"
#include "rounding.h"
#include "sequences.h"
#include "tokens.h"
#include "values.h"
#include "vectors/correlated.h"
#include "weights.h"

#ifndef KERNELS
#define KERNELS sdraw_kernels_portable
#define ISA_NAME "portable"
#endif

const isa_kernels KERNELS = {
    .isa = ISA_NAME,
    .read_range = read_range,
    .read_positions = read_positions,
    .read_pairs = read_pairs,
    .read_chains = read_chains,
    .advance_counters = advance_counters,
    .read_few = read_few,
    .blocks = read_blocks,
    .survey = survey_run,
    .threefry_blocks = threefry_blocks,
    .ars_children = ars_children,
    .swap_targets = swap_targets,
    .pcg32_below = pcg32_below,
    .pcg32_normal_pair = pcg32_normal_pair,
    .load_reals = load_reals,
    .relative_weights = relative_weights,
    .arrival_times = arrival_times,
    .panel_products = panel_products,
    .tile_products = tile_products,
    .scale_usual_tile = scale_usual_tile,
    .add_usual_strip = add_usual_strip,
    .elementary = apply_elementary,
    .powers = raise_to_powers,
    .read_quantiles = read_quantiles,
    .round_floats = round_floats,
    .tokens = &kernels_for_tokens,
};

#endif
