/* The GPU's reader of quantiles: the CPU's bodies, with a thread for each value. */
#ifndef SAMEDRAW_QUANTILES_CUH
#define SAMEDRAW_QUANTILES_CUH

#include "kernels.cuh"

namespace samedraw::detail {

#include "../src/quantiles/bodies.h"
#include "../src/quantiles/domains.h"

struct quantile_job {
    sdraw_quantile_plan plan;
    uint64_t *out;
    unsigned long long *invalid;
};

INLINE number element_at(const sdraw_draw &draw, const sdraw_operand &operand, uint64_t position) {
    return operand_at(&operand, operand.varies ? offset_of(&draw, &operand, position) : 0);
}

/* Leaves the parameters in `held`. False if an argument is outside its domain. */
template <sdraw_kind Kind>
INLINE bool load_arguments(const sdraw_quantile_plan &plan, uint64_t position, vf64 *u,
                           vf64 *held) {
    number params[SDRAW_MAX_PARAMS] = {};
    bool valid = true;
#pragma unroll
    for (int k = 0; k < SDRAW_MAX_PARAMS; k++) {
        const sdraw_operand &operand = plan.draw.operands[k];
        if (k < plan.draw.operand_count) {
            params[k] = element_at(plan.draw, operand, position);
            valid &= !operand.on_device ||
                     in_domain(real_of(params[k]), operand.min, operand.max, operand.whole);
        }
        put_u64(&held[k], 0, column_bits(Kind, params[k]));
    }
    *u = real_of(element_at(plan.draw, plan.u, position));
    return valid && !broken_rule(Kind, SDRAW_F64, SDRAW_ARS, params, false) &&
           !broken_condition(Kind, *u, held, false);
}

template <sdraw_kind Kind> struct inverse_of;

#define QUANTILE(kind, preparer, body, ...)                                                        \
    template <> struct inverse_of<kind> {                                                          \
        static MEMBER void apply(const batch *b, columns c, vf64 *x) {                             \
            preparer(b, c);                                                                        \
            body(b, c, x);                                                                         \
        }                                                                                          \
    };
#include "../src/quantiles/rows.inc"

template <sdraw_kind Kind>
__global__ void __launch_bounds__(most_threads, 1)
    read_quantiles(const __grid_constant__ quantile_job work) {
    for (uint64_t at = first_chunk(); at < work.plan.draw.length; at += chunk_stride()) {
        vf64 held[MAX_COLUMNS] = {};
        vf64 *c[MAX_COLUMNS];
#pragma unroll
        for (int k = 0; k < MAX_COLUMNS; k++) {
            c[k] = &held[k];
        }
        batch b = {};
        b.count = 1;
        vf64 x;
        if (load_arguments<Kind>(work.plan, at, &x, held)) {
            inverse_of<Kind>::apply(&b, c, &x);
        } else {
            put_u64(&x, 0, marker_of(work.plan.draw.type));
            if (work.invalid) {
                atomicMax(work.invalid, at + 1);
            }
        }
        work.out[at] = get_u64(&x, 0);
    }
}

using quantile_kernel = void (*)(quantile_job);

inline quantile_kernel kernel_for_quantiles(sdraw_kind kind) {
    switch (kind) {
#define QUANTILE(row, ...)                                                                         \
    case row:                                                                                      \
        return read_quantiles<row>;
#include "../src/quantiles/rows.inc"
    default:
        return nullptr;
    }
}

} // namespace samedraw::detail

#endif
