/* One normal or exponential from an ARS state, for which even `fill` is mostly overhead. Inlined in
 * a one-call sampler, whose kind and type are constants, little remains of these checks. */
#ifndef SDRAW_API_ONE_VALUE_H
#define SDRAW_API_ONE_VALUE_H

#include "../lanes/common.h"
#include "../system/float_env.h"
#include "../system/settings.h"

/* `params` are real scalars. False leaves the call, and any error, to sdraw_rng_fill. */
INLINE bool made_one_value(sdraw_rng *rng, sdraw_kind kind, sdraw_type type,
                           const sdraw_param *params, void *out) {
    if ((kind != SDRAW_NORMAL && kind != SDRAW_EXPONENTIAL) || !rng || rng->engine != SDRAW_ARS ||
        (rng->real_type != SDRAW_DEFAULT_TYPE && rng->real_type != type) || !out ||
        !cpu_kernels()) {
        return false;
    }
    const double loc = kind == SDRAW_NORMAL ? params[0].scalar.f64 : 0;
    const double scale = params[kind == SDRAW_NORMAL].scalar.f64;
    const float_env caller = enter_float_env();
    const bool is_plain = scale > 0 && scale + fabs(loc) < 0x1p120;
    if (is_plain) {
        const double x = rounded_f64(cpu_kernels()->ars_variate(rng->words, kind) * scale) + loc;
        if (type == SDRAW_F64) {
            memcpy(out, &x, sizeof x);
        } else {
            store_f64_as_f32(out, x);
        }
        rng->words[2]++;
    }
    leave_float_env(caller);
    return is_plain;
}

/* The engines' own short way has normals, but not these. */
INLINE bool is_one_exponential(const sdraw_distribution *distribution, sdraw_type type, int rank,
                               const uint64_t *shape) {
    return distribution && distribution->kind == SDRAW_EXPONENTIAL &&
           (rank == 0 || (rank == 1 && shape && shape[0] == 1)) &&
           (type == SDRAW_F64 || type == SDRAW_F32) && distribution->params[0].type == SDRAW_F64 &&
           distribution->params[0].rank == 0 && !distribution->params[0].data;
}

#endif
