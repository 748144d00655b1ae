/* What PyTorch does alike on a CPU and on a GPU. */
#ifndef SDRAW_REPLAY_TORCH_SHARED_H
#define SDRAW_REPLAY_TORCH_SHARED_H

#include <float.h>

#include "../original.h"

static sdraw_status torch_seed_of(const sdraw_replay *r, const uint32_t *words, size_t count,
                                  uint64_t *seed) {
    if (significant_words(words, count) > 2) {
        return REFUSE_BECAUSE(SDRAW_ERROR_STATE, r, "the seed must be below 2^64");
    }
    *seed = joined(count > 1 ? words[1] : 0, words[0]);
    return SDRAW_OK;
}

static uint64_t little_endian(const int64_t *bytes, size_t count) {
    uint64_t value = 0;
    while (count-- > 0) {
        value = value << 8 | (uint64_t)bytes[count];
    }
    return value;
}

static sdraw_status torch_check_reals(const sdraw_replay *r, const reals *q) {
    TRY(check_scale_and_order(r, q));
    /* In f64, these are the sizes within which `fused` is exact. */
    const double most = q->type == SDRAW_F32 ? FLT_MAX : 1e250;
    const double factor = factor_of(q);
    if (fabs(q->first) > most || fabs(q->second) > most || factor > most) {
        return REFUSE(SDRAW_ERROR_PARAMETER, r, "the parameters and their range must be within %g",
                      most);
    }
    if (q->type == SDRAW_F64 && factor != 0 && factor < 1e-250) {
        return REFUSE(SDRAW_ERROR_PARAMETER, r,
                      "the range or scale must be 0 or at least 1e-250, not %g", factor);
    }
    return SDRAW_OK;
}

/* PyTorch's compilers fuse the product and the sum. A uniform that rounds to high becomes low. */
INLINE void torch_rescale(const reals *q, double *x, size_t count) {
    const double offset = q->first;
    const double factor = factor_of(q);
    const double excluded = q->law == NORMAL ? NAN : q->second;
    if (!is_standard(q)) {
        for (size_t i = 0; i < count; i++) {
            const double value = fused(x[i], factor, offset);
            x[i] = value == excluded ? offset : value;
        }
    }
}

INLINE void torch_rescale_f32(const reals *q, float *x, size_t count) {
    const float offset = (float)q->first;
    const float factor = q->law == NORMAL ? (float)q->second : (float)q->second - offset;
    const float excluded = q->law == NORMAL ? NAN : (float)q->second;
    if (!is_standard(q)) {
        for (size_t i = 0; i < count; i++) {
            const float value = fused_f32(x[i], factor, offset);
            x[i] = value == excluded ? offset : value;
        }
    }
}

#endif
