/* What the originals' fills of reals share. Each works a block at a time, in plain loops over the
 * arrays of a workspace, and all of it is inlined into one function for each instruction set. */
#ifndef SDRAW_REPLAY_REALS_H
#define SDRAW_REPLAY_REALS_H

#include "functions.h"

#define BLOCK ((size_t)128)

typedef enum real_law { RANDOM, UNIFORM, NORMAL } real_law;

typedef struct reals {
    real_law law;
    sdraw_type type;
    double first, second; /* low and high, or loc and scale */
    void *out;
    size_t count;
} reals;

typedef struct workspace {
    uint32_t words[4 * BLOCK];
    double units[2 * BLOCK];
    double x[BLOCK], y[BLOCK]; /* a block of pairs */
    float x_f32[BLOCK], y_f32[BLOCK];
    bool has_vector_products; /* of 64 bits */
} workspace;

INLINE double factor_of(const reals *q) {
    return q->law == NORMAL ? q->second : q->second - q->first;
}

INLINE bool is_standard(const reals *q) {
    return q->first == 0 && q->second == 1;
}

/* From standard values to those that were asked for, in place. */
INLINE void rescale(const reals *q, double *x, size_t count) {
    const double offset = q->first;
    const double factor = factor_of(q);
    if (q->law == NORMAL || !is_standard(q)) { /* adding 0 changes a normal of -0 */
        for (size_t i = 0; i < count; i++) {
            x[i] = offset + times(factor, x[i]);
        }
    }
}

/* The radii of Box and Muller (1958), in place, from uniforms in (0, 1]. */
INLINE void take_radii(double *x, size_t count) {
    for (size_t i = 0; i < count; i++) {
        x[i] = -2 * precise_log(x[i]);
    }
    take_roots(x, count);
}

/* From a uniform in x and a fraction of a turn in y, to the cosine's normal and the sine's. */
INLINE void box_muller(workspace *w, size_t pairs) {
    take_radii(w->x, pairs);
    for (size_t i = 0; i < pairs; i++) {
        const direction d = direction_of(times(TWO_PI, w->y[i]));
        w->y[i] = w->x[i] * d.sin;
        w->x[i] = w->x[i] * d.cos;
    }
}

/* The same, but y is in radians. */
INLINE void box_muller_f32(workspace *w, size_t pairs) {
    for (size_t i = 0; i < pairs; i++) {
        w->x_f32[i] = -2 * log_f32(w->x_f32[i]);
    }
    take_roots_f32(w->x_f32, pairs);
    for (size_t i = 0; i < pairs; i++) {
        const direction_f32 d = direction_of_f32(w->y_f32[i]);
        w->y_f32[i] = w->x_f32[i] * d.sin;
        w->x_f32[i] = w->x_f32[i] * d.cos;
    }
}

#endif
