/* The kernels of sample_logits. */
#ifndef SDRAW_READ_TOKENS_H
#define SDRAW_READ_TOKENS_H

#include "../base/logit_row.h"
#include "tokens/inversion.h"
#include "tokens/lane_sums.h"
#include "tokens/race.h"
#include "tokens/spans.h"

static const token_kernels kernels_for_tokens = {
    .find_peaks = find_peaks,
    .find_logit = find_logit,
    .collect = collect_logits,
    .weigh_in_order = weigh_in_order,
    .shares = shares_of,
    .invert = invert,
    .weigh_in_lanes = weigh_in_lanes,
    .is_in_nucleus = is_in_nucleus,
    .race = race,
};

#endif
