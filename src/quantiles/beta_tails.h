/* The tails of a beta distribution, in a bounded time for shapes of any size. A gamma is a beta
 * with one endless shape, and Student's t and the counts have a beta's tails too.
 *
 * Work is in the log odds, log(x / y) with y = 1 - x. There the density is D = x^a y^b / B(a, b),
 * both tails are log-concave, and a tail is D over the slope of its own logarithm. D comes from the
 * deviances of saddle_point.h, and the slope from a continued fraction or an expansion. */
#ifndef SDRAW_QUANTILES_BETA_TAILS_H
#define SDRAW_QUANTILES_BETA_TAILS_H

#include "../math/special.h"
#include "../samplers/saddle_point.h"

#define ENDLESS_SHAPE 0x1p128
#define LARGE_SHAPE 64.0
#define EXPANSION_ORDER 16
#define MOST_FRACTION_TERMS 96
#define FINE_TOLERANCE 0x1p-52

/* A beta's columns. At the mode, D is height * exp(level). */
enum { LAW_A, LAW_B, LAW_LEVEL, LAW_HEIGHT, LAW_COLUMNS };

/* log(a^a e^-a / Gamma(a + 1)) + log(peak_width(a)) / 2. It is small for every a, and so are its
 * errors. */
ALWAYS_OUTLINED vf64 peak_level(vf64 a) {
    vf64 level = a;
    if (any64(a >= 1.0)) {
        level = -stirling_rest(a);
    }
    if (any64(a < 1.0)) {
        const vf64 capped = min_f64(a, 1.0);
        const vf64 power = rounded_f64(capped * log_f64(capped)) - capped;
        level = pick_f64(a < 1.0, power - log_factorial(capped), level);
    }
    return level;
}

INLINE vf64 peak_width(vf64 a) {
    return pick_f64(a < 1.0, 1.0, a * (2 * PI_F64));
}

/* Completes the columns from the shapes. */
OUTLINED void measure_beta(const batch *b, columns law) {
    EACH (v, b) {
        const vf64 lesser = min_f64(law[LAW_A][v], law[LAW_B][v]);
        const vf64 greater = max_f64(law[LAW_A][v], law[LAW_B][v]);
        const vf64 r = lesser + greater;
        law[LAW_HEIGHT][v] = ((lesser * greater) / r) *
                             sqrt_f64(peak_width(r) / (peak_width(lesser) * peak_width(greater)));
        law[LAW_LEVEL][v] = peak_level(lesser);
        if (any64(greater != r)) {
            law[LAW_LEVEL][v] = law[LAW_LEVEL][v] + (peak_level(greater) - peak_level(r));
        }
    }
}

/* The lower tail's slope, for large shapes and x within 4 deviations below the mean: Temme's
 * uniform expansion, summed backward as Gil, Segura and Temme do for the gamma in "Efficient and
 * accurate algorithms for the computation and inversion of the incomplete gamma function ratios"
 * (2012). The table is from tools/fit_special.py. */
ALWAYS_OUTLINED vf64 slope_by_expansion(vf64 a, vf64 b, vf64 fall) {
    static const double terms[] = {-0x1.c0d9b6edf2b0bp-36,
                                   0x1.ac4688385f425p-36,
                                   -0x1.b4d365595061dp-39,
                                   0x1.b4d365595061dp-38,
                                   -0x1.82b5d0741d773p-33,
                                   0x1.2357e0bfc83acp-31,
                                   -0x1.25ea46967aa88p-31,
                                   0x1.c0d9b6edf2b0bp-33,
                                   -0x1.c0d9b6edf2b0bp-36,
                                   0x1.f6e66d24d5c8ap-32,
                                   0x1.d483f6b0f514bp-36,
                                   0x1.54697d2e2e387p-37,
                                   -0x1.0034f3058db89p-37,
                                   -0x1.2802dc941c0a9p-29,
                                   0x1.f33d653773de7p-28,
                                   -0x1.59be6b0952f9fp-28,
                                   0x1.f6e66d24d5c8ap-31,
                                   0x1.2d2197c7a2faap-28,
                                   0x1.7a39472756083p-35,
                                   -0x1.2dac5315bda2bp-35,
                                   0x1.0887b8591a6ccp-33,
                                   0x1.06032b8787454p-25,
                                   -0x1.074e1da5c9b09p-24,
                                   0x1.077d64ceae9b5p-25,
                                   -0x1.2d2197c7a2faap-28,
                                   -0x1.6097d55c37c1cp-28,
                                   -0x1.58e82f33e4f1ap-30,
                                   0,
                                   -0x1.77a6c7d53031fp-30,
                                   0x1.771c4d14806adp-25,
                                   -0x1.8caad007beb9fp-25,
                                   0x1.6097d55c37c1cp-27,
                                   0x1.ccf5ceb7f0d9fp-28,
                                   -0x1.afedb4429f17dp-28,
                                   0x1.1ce512d8f7e8ap-29,
                                   -0x1.15369746f7df7p-25,
                                   0x1.1e491f8ba16c1p-24,
                                   -0x1.59b85b09f4a37p-25,
                                   0x1.ccf5ceb7f0d9fp-28,
                                   -0x1.7b5f9a2d0465cp-24,
                                   -0x1.c7be03b14c6dfp-29,
                                   -0x1.c7be03b14c6dfp-29,
                                   -0x1.7440a21e3f341p-22,
                                   0x1.4bf3a6e763d91p-21,
                                   -0x1.7b5f9a2d0465cp-23,
                                   -0x1.bd6d21e4b4109p-21,
                                   -0x1.5ba542d6b7af8p-26,
                                   0x1.5ba542d6b7af8p-25,
                                   0x1.15088fec19d2ap-18,
                                   -0x1.1664352ef08a5p-18,
                                   0x1.bd6d21e4b4109p-21,
                                   0x1.f1b22f594c6b5p-21,
                                   0x1.579ae74b51005p-22,
                                   -0x1.342e901bf6d61p-22,
                                   0x1.370f5d97cfc31p-18,
                                   -0x1.f1b22f594c6b5p-20,
                                   -0x1.255370652afc1p-19,
                                   0x1.1d9ecf2e0e0fp-19,
                                   -0x1.b422d7fc3203ap-18,
                                   0x1.255370652afc1p-17,
                                   -0x1.255370652afc1p-19,
                                   0x1.48c5892f7cd83p-16,
                                   0,
                                   -0x1.ed284dc73b445p-15,
                                   0x1.48c5892f7cd83p-15,
                                   0x1.76e06fec7273bp-13,
                                   0x1.43a2730abee4dp-16,
                                   0x1.192853f155d6dp-11,
                                   -0x1.76e06fec7273bp-13,
                                   -0x1.71de3a556c734p-13,
                                   -0x1.71de3a556c734p-13,
                                   0x1.71de3a556c734p-12,
                                   0x1.2f684bda12f68p-10,
                                   -0x1.2f684bda12f68p-9,
                                   0x1.2f684bda12f68p-10,
                                   -0x1.e573ac901e574p-8,
                                   -0x1.e573ac901e574p-7,
                                   -0x1.5555555555555p-4,
                                   0x1.5555555555555p-4,
                                   -0x1.5555555555555p-2};
    const vf64 r = a + b;
    const vf64 share = (a / r) * (b / r);
    const vf64 tilt = (b - a) / r;
    const vf64 inverse = 1.0 / (share * r);
    const vf64 unit = sqrt_f64(inverse);
    const vf64 root = sqrt_f64(fall);
    const vf64 eta = (root * unit) * -ROOT_TWO;
    vf64 g = splat_f64(0.0);
    vf64 before = g;
    vf64 total = g;
    const double *term = terms;
    for (int n = EXPANSION_ORDER; n > 0; n--) {
        vf64 f = splat_f64(*term++);
        for (int j = 0; j < n / 2; j++) {
            f = rounded_f64(f * share) + *term++;
        }
        const vf64 next =
            multiply_add_f64(inverse * (double)(n + 1), before, n % 2 ? rounded_f64(f * tilt) : f);
        before = g;
        g = next;
        total = multiply_add_f64(total, eta, g);
    }
    const vf64 mills = erfcx(root) * 0x1.40d931ff62705p0;
    const vf64 leading = rounded_f64((rounded_f64(inverse * before) + 1.0) * mills);
    return 1.0 / (unit * (leading - rounded_f64(unit * total)));
}

/* The lower tail's slope, by the continued fraction of DiDonato and Morris, "Algorithm 708:
 * significant digit computation of the incomplete beta function ratios" (1992). It is summed by
 * Steed's method, which cannot overflow. Lanes that are not `wanted` cost no terms. */
INLINE vf64 slope_by_fraction(vf64 a, vf64 b, vf64 x, vf64 y, vf64 excess, vf64 tolerance,
                              m64 wanted) {
    vf64 inverse = 1.0 / (a + 1.0);
    vf64 total = rounded_f64((a * inverse) * (excess + 1.0));
    vf64 n = splat_f64(0.0);
    vf64 ratio = n;
    vf64 change = n;
    KEEP_ROLLED
    for (int done = 0; done < MOST_FRACTION_TERMS && any64(wanted); done++) {
        const vf64 rise = ((a + n) * inverse) * (((a + b) + n) * x);
        n = n + 1.0;
        const vf64 w = rounded_f64((n * ((b - n) * x)) * inverse);
        const vf64 numerator = rise * w;
        inverse = 1.0 / (a + ((n + n) + 1.0));
        const vf64 denominator =
            multiply_add_f64((a + n) * inverse, multiply_add_f64(n, 1.0 + y, excess + 1.0), n + w);
        const vf64 carried = rounded_f64(numerator * ratio);
        ratio = 1.0 / (denominator + carried);
        change = rounded_f64((done == 0 ? numerator : change * -carried) * ratio);
        change = pick_f64(wanted, change, 0.0);
        total = total + change;
        wanted = (m64)(abs_f64(change) > abs_f64(total) * tolerance);
    }
    return total;
}

typedef struct beta_point {
    vf64 x, y;
    vf64 excess; /* a y - b x, to its own precision */
    vf64 fall;   /* of log D from the mode. The caller gives any that x and y leave out */
    vf64 side;   /* 1 for the lower tail, and -1 for the upper */
    vf64 slope;
} beta_point;

/* Finds each point's side and slope, and the logarithm of its tail. */
OUTLINED void find_tails(const batch *b, columns law, const vf64 *tolerances, beta_point *points,
                         vf64 *log_tails) {
    EACH (v, b) {
        beta_point *at = &points[v];
        const vf64 r = law[LAW_A][v] + law[LAW_B][v];
        at->fall = (deviance(law[LAW_A][v], rounded_f64(r * at->x), at->excess) +
                    deviance(law[LAW_B][v], rounded_f64(r * at->y), -at->excess)) +
                   at->fall;
    }
    EACH (v, b) {
        beta_point *at = &points[v];
        const m64 is_large = (m64)(min_f64(law[LAW_A][v], law[LAW_B][v]) >= LARGE_SHAPE);
        const m64 is_lower = (m64)(at->excess >= pick_f64(is_large, 0.0, (at->x - at->y) * 2.0));
        const m64 is_central = is_large & (m64)(at->fall <= 8.0);
        const vf64 own = pick_f64(is_lower, law[LAW_A][v], law[LAW_B][v]);
        const vf64 other = pick_f64(is_lower, law[LAW_B][v], law[LAW_A][v]);
        at->side = pick_f64(is_lower, 1.0, -1.0);
        at->slope = slope_by_fraction(
            own, other, pick_f64(is_lower, at->x, at->y), pick_f64(is_lower, at->y, at->x),
            pick_f64(is_lower, at->excess, -at->excess), tolerances[v], not64(is_central));
        if (any64(is_central)) {
            at->slope = pick_f64(is_central, slope_by_expansion(own, other, at->fall), at->slope);
        }
        log_tails[v] = at->slope / law[LAW_HEIGHT][v];
    }
    log_normal_column(b, log_tails, log_tails);
    EACH (v, b) {
        log_tails[v] = (law[LAW_LEVEL][v] - points[v].fall) - log_tails[v];
    }
}

#endif
