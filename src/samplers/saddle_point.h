/* The logarithm of a Poisson mass, without cancellation at any size. Binomial and hypergeometric
 * masses are products of two and of four such terms.
 *
 * This is the saddle-point form of Loader, "Fast and accurate computation of binomial
 * probabilities" (2000), expanded about y = k + 1/2 so that k = 0 is no special case:
 *
 *     log(sqrt(2 pi mean) P(k)) = -(y log(y / mean) + mean - y) - (log k! - S(y)),
 *     S(y) = y log y - y + log(2 pi) / 2.
 *
 * tests/samplers/test_discrete_hats.py checks the table, and holds the error below 10^-13. */
#ifndef SDRAW_SAMPLERS_SADDLE_POINT_H
#define SDRAW_SAMPLERS_SADDLE_POINT_H

#include "../lanes/batch.h"
#include "../lanes/common.h"
#include "../math/series.h"

#define LOG_TWO 0x1.62e42fefa39efp-1

/* log k! - S(k + 1/2) */
INLINE vf64 stirling_error(vf64 k) {
    static const double first_errors[16] = {
        -0x1.28682473d0de8p-4, -0x1.bc9973e8e1db4p-6, -0x1.0ea247396be10p-6, -0x1.84486c14b1396p-7,
        -0x1.2e8beb80f3703p-7, -0x1.ef89867b92493p-8, -0x1.a386dcd3c06cep-8, -0x1.6bb6a20de6c04p-8,
        -0x1.40ff247a7d346p-8, -0x1.1f40e2759fc33p-8, -0x1.03ed20f9b1149p-8, -0x1.dab0883cb1dc7p-9,
        -0x1.b4be6f256243bp-9, -0x1.9469f8a4d400fp-9, -0x1.788a11ec14ffbp-9, -0x1.604236c53b63bp-9};
    const double terms[] = {-1.0 / 24, 7.0 / 2880, -31.0 / 40320, 127.0 / 215040, -511.0 / 608256};
    const vf64 r = 1.0 / (k + 0.5);
    const vf64 series = rounded_f64(r * POLYNOMIAL(f64, r * r, terms));
    if (!any64((m64)(k < 16.0) & (m64)(k >= 0.0))) {
        return series;
    }
    const vu64 row = small_u64_of_f64(k) & 15;
    return pick_f64(k < 16.0, gather_f64(first_errors, row), series);
}

/* y log(y / mean) + mean - y, given gap = y - mean to full precision. The mean is doubled or halved
 * until it is near y; then log(y / nearby) = 2 atanh(t), with |t| <= 1/5, and the leading term of
 * that series cancels on paper. */
INLINE vf64 deviance(vf64 y, vf64 mean, vf64 gap) {
    const double terms[] = {2.0 / 3,  2.0 / 5,  2.0 / 7,  2.0 / 9,  2.0 / 11,
                            2.0 / 13, 2.0 / 15, 2.0 / 17, 2.0 / 19, 2.0 / 21};
    const vu64 exponent = (bits_of_f64(y) - bits_of_f64(mean) + UINT64_C(0x3FF8000000000000)) >> 52;
    const vf64 doublings = f64_of_small_u64(exponent) - 1023.0;
    const vf64 nearby = rounded_f64(mean * f64_of_bits(exponent << 52));
    const vf64 rest = pick_f64(doublings == 0.0, gap, y - nearby);
    const vf64 t = rest / (y + nearby);
    const vf64 t2 = t * t;
    const vf64 series = POLYNOMIAL(f64, t2, terms);
    const vf64 local = rounded_f64(t * (rest + rounded_f64((y * t2) * series)));
    return (rounded_f64(y * (doublings * LOG_TWO)) + (mean - nearby)) + local;
}

/* No try can accept a count this surprising. The cap keeps exp from underflowing, which is slow. */
#define IMPOSSIBLE 150.0

/* Minus log(sqrt(2 pi mean) P(k)), where k - mean is `surplus`. */
INLINE vf64 surprise(vf64 k, vf64 mean, vf64 surplus) {
    const vf64 uncapped = deviance(k + 0.5, mean, surplus + 0.5) + stirling_error(k);
    return pick_f64(k < 0.0, IMPOSSIBLE, min_f64(uncapped, IMPOSSIBLE));
}

/* Replaces each x by the logarithm of the mass at floor(mean) + x, but for a term that only the
 * parameters decide. Counts are held as such offsets because f64 lacks some above 2^53. */
typedef void log_mass(const batch *b, columns c, vf64 *x);

#endif
