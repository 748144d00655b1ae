/* R's runif and rnorm. */
#ifndef SDRAW_REPLAY_R_REALS_H
#define SDRAW_REPLAY_R_REALS_H

#include "../twister.h"

/* word / 2^32, except that 0 becomes half of 1 / (2^32 - 1), as R rounds that. */
INLINE double r_unit_of(uint32_t word) {
    const double unit = f64_of_bits(bits_of_f64(1) | (uint64_t)word << 20) - 1;
    const uint64_t if_zero = 0 - (((uint64_t)word - 1) >> 63);
    return f64_of_bits(bits_of_f64(unit) | (if_zero & bits_of_f64(2.328306437080797e-10 / 2)));
}

static double r_unit(sdraw_replay *r) {
    return r_unit_of(twister_word(r));
}

INLINE void r_units(sdraw_replay *r, workspace *w, double *out, size_t count) {
    twister_words(r, w->words, count);
    for (size_t i = 0; i < count; i++) {
        out[i] = r_unit_of(w->words[i]);
    }
}

/* The normal quantile of Wichura's algorithm AS 241 (1988): a ratio of polynomials in each of three
 * ranges. */
typedef struct ratio {
    double above[8], below[8];
} ratio;

static const ratio central_quantile = {
    {3.3871328727963666080e0, 1.3314166789178437745e+2, 1.9715909503065514427e+3,
     1.3731693765509461125e+4, 4.5921953931549871457e+4, 6.7265770927008700853e+4,
     3.3430575583588128105e+4, 2.5090809287301226727e+3},
    {1, 4.2313330701600911252e+1, 6.8718700749205790830e+2, 5.3941960214247511077e+3,
     2.1213794301586595867e+4, 3.9307895800092710610e+4, 2.8729085735721942674e+4,
     5.2264952788528545610e+3}};
static const ratio near_quantile = {
    {1.42343711074968357734e0, 4.63033784615654529590e0, 5.76949722146069140550e0,
     3.64784832476320460504e0, 1.27045825245236838258e0, 2.41780725177450611770e-1,
     2.27238449892691845833e-2, 7.74545014278341407640e-4},
    {1, 2.05319162663775882187e0, 1.67638483018380384940e0, 6.89767334985100004550e-1,
     1.48103976427480074590e-1, 1.51986665636164571966e-2, 5.47593808499534494600e-4,
     1.05075007164441684324e-9}};
static const ratio far_quantile = {
    {6.65790464350110377720e0, 5.46378491116411436990e0, 1.78482653991729133580e0,
     2.96560571828504891230e-1, 2.65321895265761230930e-2, 1.24266094738807843860e-3,
     2.71155556874348757815e-5, 2.01033439929228813265e-7},
    {1, 5.99832206555887937690e-1, 1.36929880922735805310e-1, 1.48753612908506148525e-2,
     7.86869131145613259100e-4, 1.84631831751005468180e-5, 1.42151175831644588870e-7,
     2.04426310338993978564e-15}};

INLINE double scaled_ratio(double factor, const ratio *terms, double x) {
    return factor * polynomial(x, terms->above, 8) / polynomial(x, terms->below, 8);
}

/* Up to BLOCK. Each inverts a uniform whose first 27 bits are from one word, and the rest from the
 * next. All are taken as central, and then those in the tails are made again. */
INLINE void r_normals(sdraw_replay *r, workspace *w, double *restrict out, size_t count) {
    twister_words(r, w->words, 2 * count);
    double *p = w->units;
    for (size_t i = 0; i < count; i++) {
        p[i] = times((int32_t)(w->words[2 * i] >> 5) + r_unit_of(w->words[2 * i + 1]), 0x1p-27);
        const double q = p[i] - 0.5;
        out[i] = scaled_ratio(q, &central_quantile, 0.180625 - times(q, q));
    }
    uint32_t *places = w->words;
    size_t tails = 0;
    for (size_t i = 0; i < count; i++) {
        places[tails] = (uint32_t)i;
        tails += fabs(p[i] - 0.5) > 0.425;
    }
    for (size_t t = 0; t < tails; t++) {
        w->y[t] = p[places[t]];
    }
    for (size_t t = 0; t < tails; t++) {
        const double other = 1 - w->y[t];
        w->x[t] = -precise_log(other < w->y[t] ? other : w->y[t]);
    }
    take_roots(w->x, tails);
    for (size_t t = 0; t < tails; t++) {
        double size = scaled_ratio(1, &near_quantile, w->x[t] - 1.6);
        if (w->x[t] > 5) {
            size = w->y[t] == 1 ? INFINITY : scaled_ratio(1, &far_quantile, w->x[t] - 5);
        }
        out[places[t]] = copysign(size, w->y[t] - 0.5);
    }
}

INLINE void r_reals(sdraw_replay *r, const reals *q, workspace *w) {
    double *out = q->out;
    if (factor_of(q) == 0) { /* R draws nothing for a constant */
        for (size_t i = 0; i < q->count; i++) {
            out[i] = q->first;
        }
        return;
    }
    for (size_t done = 0; done < q->count; done += BLOCK) {
        const size_t count = fewer(BLOCK, q->count - done);
        if (q->law == NORMAL) {
            r_normals(r, w, out + done, count);
        } else {
            r_units(r, w, out + done, count);
        }
        rescale(q, out + done, count);
    }
}

#endif
