/* What a kind asks of its parameters together, beyond each one's own domain. Width 1 only.
 *
 * A rule returns NULL, or what is wrong, with the parameters' names in braces. It must hold
 * throughout any box of parameters at whose corners it holds, because arrays are checked by their
 * extremes first. */
#ifndef SDRAW_SAMPLERS_RULES_H
#define SDRAW_SAMPLERS_RULES_H

#include "../base/numbers.h"
#include "../base/types.h"
#include "../lanes/common.h"
#include "bounds.h"
#include "discrete_limits.h"
#include "traits.h"

BODY bool in_domain(double x, double min, double max, bool must_be_whole) {
    return x >= min && x <= max && (!must_be_whole || x == floor(x));
}

BODY bool whole_is_below(whole a, whole b) {
    return USUALLY(a.top == b.top) ? a.bits < b.bits : a.top < b.top;
}

/* One element's parameters, each already inside its domain. */
typedef struct ruled {
    sdraw_kind kind;
    sdraw_type type;
    sdraw_engine engine;
    const number *exact;
    vf64 p[SDRAW_MAX_PARAMS];
    bool is_corner; /* so the rule may be stricter: a failure only has each element checked */
} ruled;

BODY const char *no_rule(const ruled *r) {
    (void)r;
    return NULL;
}

BODY const char *range_rule(const ruled *r, whole low, whole last) {
    const sdraw_type type = r->type;
    const uint64_t ones =
        type == SDRAW_BOOL ? 1 : UINT64_MAX >> ((64 - 8 * size_of_type(type)) & 63);
    const whole least = {is_signed_type(type) ? -1 : 0, is_signed_type(type) ? ~(ones >> 1) : 0};
    const whole most = {0, is_signed_type(type) ? ones >> 1 : ones};
    if (whole_is_below(low, least) || whole_is_below(most, last)) {
        return "the range from {low} to {high} overflows the type";
    }
    if (r->engine == SDRAW_PCG32 && last.bits - low.bits > UINT32_MAX) {
        return "PCG32 takes a range of at most 2^32 values from {low} to {high}";
    }
    return NULL;
}

BODY const char *half_open_rule(const ruled *r) {
    const whole low = whole_of(r->exact[0]);
    whole last = whole_of(r->exact[1]);
    last.top -= last.bits == 0;
    last.bits--;
    return whole_is_below(last, low) ? "{low} must be below {high}" : range_rule(r, low, last);
}

BODY const char *endpoint_rule(const ruled *r) {
    const whole low = whole_of(r->exact[0]);
    const whole last = whole_of(r->exact[1]);
    return whole_is_below(last, low) ? "{low} must not be above {high}" : range_rule(r, low, last);
}

/* The domain is checked in f64, where integers just above 2^63 round to it. */
BODY const char *choice_rule(const ruled *r) {
    return whole_of(r->exact[0]).bits > SIGN64 ? "{a} must be at most 2^63" : NULL;
}

/* The parameter as the samplers that compute in the draw's type see it. */
BODY vf64 as_computed(vf64 x, sdraw_type type) {
    return type == SDRAW_F64 ? x : f64_of_f32(f32_of_f64(x));
}

/* True if rounding to the type would give an infinity. */
BODY bool overflows(vf64 x, sdraw_type type) {
    if (is_half_type(type)) {
        return !(abs_f64(x) < (type == SDRAW_F16 ? 0x1.ffep15 : 0x1.ffp127));
    }
    return !(abs_f64(as_computed(x, type)) <= LARGEST_F64);
}

/* A value beyond the type becomes its largest. These two find draws of which most would. */
BODY bool is_centred_beyond(vf64 centre, vf64 scale, sdraw_type type) {
    return abs_f64(centre) - scale > largest_of_type(type);
}

BODY bool lies_mostly_beyond(vf64 lower, vf64 upper, sdraw_type type) {
    const double largest = largest_of_type(type);
    return (min_f64(upper, largest) - max_f64(lower, -largest)) * 2.0 < upper - lower;
}

BODY const char *location_rule(const ruled *r) {
    return is_centred_beyond(r->p[0], r->p[1], r->type) ? "{loc} overflows the type" : NULL;
}

BODY const char *normal_rule(const ruled *r) {
    const bool fits = !overflows(r->p[0], r->type) && !overflows(r->p[1], r->type);
    return fits ? NULL : "{loc} or {scale} overflows the type";
}

BODY const char *bounds_rule(const ruled *r) {
    if (r->type == SDRAW_F64) {
        return NULL;
    }
    vf64 lower = r->p[0];
    vf64 upper = r->p[upper_param_of(r->kind)];
    tighten_bounds(r->kind, r->type, &lower, &upper);
    return lower <= upper ? NULL : "the type has no value between the bounds";
}

/* The most that rounding to f32 may move a uniform's bound, as a share of the width. */
#define BOUND_SLACK 0x1p-12

/* True where no rounding could move either bound that far. */
BODY bool is_wide_for_f32(vf64 low, vf64 high) {
    const vf64 size = max_f64(abs_f64(low), abs_f64(high));
    return size * 0x1p-24 <= (high - low) * BOUND_SLACK;
}

/* Equal bounds ask for a constant, and subnormal ones may move to their nearest f32. */
BODY bool keeps_bounds_in_f32(vf64 low, vf64 high) {
    const vf64 moved = max_f64(abs_f64(as_computed(low, SDRAW_F32) - low),
                               abs_f64(as_computed(high, SDRAW_F32) - high));
    return low == high || moved <= max_f64((high - low) * BOUND_SLACK, 0x1p-150);
}

BODY const char *uniform_rule(const ruled *r) {
    const vf64 low = r->p[0];
    const vf64 high = r->p[1];
    if (low > high) {
        return "{low} must not be above {high}";
    }
    const sdraw_type computed = r->type == SDRAW_F64 ? SDRAW_F64 : SDRAW_F32;
    if (overflows(as_computed(high, computed) - as_computed(low, computed), computed) ||
        (is_half_type(r->type) && lies_mostly_beyond(low, high, r->type))) {
        return "the range from {low} to {high} overflows the type";
    }
    if (r->type != SDRAW_F32) {
        return bounds_rule(r);
    }
    if (high - low >= 0x1p-126 && is_wide_for_f32(low, high)) {
        return NULL; /* it would pass the slower tests below */
    }
    if (r->engine == SDRAW_ARS && bounds_rule(r)) {
        return bounds_rule(r);
    }
    /* An f32 uniform rounds its bounds, as anvl and JAX do. */
    const bool fits = r->is_corner ? is_wide_for_f32(low, high) : keeps_bounds_in_f32(low, high);
    return fits ? NULL
                : "{low} and {high} are too close together for their size, so rounding would move "
                  "them: draw in f64";
}

BODY const char *gamma_rule(const ruled *r) {
    return r->p[0] == 0.0 && r->p[1] > LARGEST_F64 ? "a {shape} of 0 needs a finite {scale}" : NULL;
}

BODY const char *weibull_rule(const ruled *r) {
    return r->p[0] == 0.0 && r->p[1] > LARGEST_F64 ? "an {a} of 0 needs a finite {scale}" : NULL;
}

BODY const char *beta_rule(const ruled *r) {
    if (max_f64(r->p[0], r->p[1]) == 0.0) {
        return "{a} and {b} must not both be 0";
    }
    return min_f64(r->p[0], r->p[1]) > LARGEST_F64 ? "{a} and {b} must not both be infinite" : NULL;
}

BODY const char *wald_rule(const ruled *r) {
    return min_f64(r->p[0], r->p[1]) > LARGEST_F64 ? "{mean} and {scale} must not both be infinite"
                                                   : NULL;
}

BODY const char *truncated_normal_rule(const ruled *r) {
    if (r->p[0] > r->p[1]) {
        return "{lower} must not be above {upper}";
    }
    ruled moved = *r;
    const vf64 lower = moved.p[0] = scaled_and_shifted(r->p[0], r->p[2], r->p[3]);
    const vf64 upper = moved.p[1] = scaled_and_shifted(r->p[1], r->p[2], r->p[3]);
    if (r->type == SDRAW_F64) {
        return NULL;
    }
    const vf64 mode = max_f64(lower, min_f64(upper, r->p[2]));
    const bool is_wide = r->p[3] * 0.5 > largest_of_type(r->type);
    if (is_centred_beyond(mode, r->p[3], r->type) ||
        (is_wide && (r->is_corner || lies_mostly_beyond(lower, upper, r->type)))) {
        return "the range that the bounds, {loc} and {scale} give overflows the type";
    }
    /* Between two corners an interval slides, so it must be wider than the gaps of any type. */
    const vf64 widest_gap = max_f64(max_f64(-lower, upper) * 0x1p-6, 0x1p-23);
    if (r->is_corner && upper - lower < widest_gap) {
        return "the bounds are close together";
    }
    return bounds_rule(&moved);
}

BODY const char *triangular_rule(const ruled *r) {
    if (r->p[0] > r->p[1]) {
        return "{left} must not be above {mode}";
    }
    return r->p[1] > r->p[2] ? "{mode} must not be above {right}" : bounds_rule(r);
}

BODY const char *negative_binomial_rule(const ruled *r) {
    /* A gamma of shape n passes n + sqrt(2 n t) + t with odds below exp(-t); t is 50. */
    const vf64 largest_gamma = (r->p[0] + rounded_f64(sqrt_f64(r->p[0]) * 10.0)) + 50.0;
    return largest_gamma * ((1.0 - r->p[1]) / r->p[1]) > LARGEST_RATE
               ? "{n} is too large or {p} too small: a result could overflow 64 bits"
               : NULL;
}

BODY const char *hypergeometric_rule(const ruled *r) {
    if (r->p[0] + r->p[1] > LARGEST_COUNT) {
        return "{ngood} + {nbad} must be below 2^53";
    }
    return r->p[2] > r->p[0] + r->p[1] ? "{nsample} must not be above {ngood} + {nbad}" : NULL;
}

BODY const char *broken_rule(sdraw_kind kind, sdraw_type type, sdraw_engine engine,
                             const number params[SDRAW_MAX_PARAMS], bool is_corner) {
    const ruled r = {
        kind,
        type,
        engine,
        params,
        {real_of(params[0]), real_of(params[1]), real_of(params[2]), real_of(params[3])},
        is_corner};
    switch (kind) {
        // NOLINTBEGIN(bugprone-branch-clone)
#define ROW(row, rule, ...)                                                                        \
    case row:                                                                                      \
        return rule(&r);
#include "rows.inc"
        // NOLINTEND(bugprone-branch-clone)
    default:
        return NULL;
    }
}

#endif
