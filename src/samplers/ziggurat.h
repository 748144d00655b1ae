/* ARS's standard normals and exponentials: Marsaglia and Tsang, "The ziggurat method for generating
 * random variables" (2000).
 *
 * A block picks one of 1,024 layers of equal area, and a point along it. Over 99% of points lie
 * under the layer above, and need no test. Unlike the paper's, the layer and the point come from
 * different bits, and the base layer includes a hat over the tail, so one loop serves every try. */
#ifndef SDRAW_SAMPLERS_ZIGGURAT_H
#define SDRAW_SAMPLERS_ZIGGURAT_H

#include "../engines/blocks.h"
#include "../math/elementary.h"
#include "ziggurat_edges.h"

#define ZIGGURAT_TRIES 16  /* of three blocks each; one fails less than 0.32% of the time */
#define ZIGGURAT_SPARE 512 /* from one of those blocks to the next: above any sampler's own j */

typedef enum ziggurat_law { NORMAL_LAW, EXPONENTIAL_LAW } ziggurat_law;

/* The block's layer reaches out to the first of these, and the one above it to the second. */
INLINE const double *edges_for(ziggurat_law law, uint64_t block) {
    const double *edges = law == NORMAL_LAW ? normal_edges() : exponential_edges();
    return (const double *)(const void *)((const char *)edges +
                                          (block & (2 * ZIGGURAT_LAYERS - 2)) * 4);
}

/* A try's point, and the edges of its layer. */
typedef struct layer_point {
    vf64 x, outer, inner;
} layer_point;

INLINE layer_point point_between(ziggurat_law law, vu64 block, vf64 outer, vf64 inner) {
    const vf64 u = law == NORMAL_LAW ? signed_unit_of(block) : open_unit_of(block);
    const layer_point point = {rounded_f64(u * outer), outer, inner};
    return point;
}

INLINE vf64 size_of_point(ziggurat_law law, layer_point point) {
    return law == NORMAL_LAW ? abs_f64(point.x) : point.x;
}

/* Under the layer above, so that it needs no test. */
INLINE m64 is_clear(ziggurat_law law, layer_point point) {
    return (m64)(size_of_point(law, point) < point.inner);
}

/* How far the log density falls from x out to the edge. */
INLINE vf64 fall_to_edge(ziggurat_law law, vf64 edge, vf64 x) {
    return law == NORMAL_LAW ? rounded_f64(((edge - x) * (edge + x)) * 0.5) : edge - x;
}

/* ---- One lane's work. Every lane of these vectors holds the same number. ---- */

INLINE layer_point point_of_block(ziggurat_law law, uint64_t block) {
    const double *edges = edges_for(law, block);
    return point_between(law, splat_u64(block), splat_f64(edges[0]), splat_f64(edges[1]));
}

INLINE bool is_in_the_base(ziggurat_law law, uint64_t block) {
    return edges_for(law, block) == edges_for(law, 0);
}

typedef void column_function(const batch *b, const vf64 *in, vf64 *out);

INLINE vf64 of_one_vector(column_function *function, vf64 x) {
    batch one; /* of which such a function reads only the count */
    vf64 values[2] = {x, x};
    one.count = 1;
    function(&one, values, values);
    return values[0];
}

typedef struct wedge_verdict {
    m64 under, over;
} wedge_verdict;

/* A point is under the density if u expm1(full) < expm1(part). The ratio of those two lies from
 * (1 - full / 2) to 1 times that of their arguments, which decides about 99% of cases. The margins
 * are far above any rounding. */
INLINE wedge_verdict bound_wedge(vf64 u, vf64 full, vf64 part) {
    const vf64 level = u * full;
    const wedge_verdict verdict = {(m64)(level < part * ((1 - 0x1p-20) - rounded_f64(full * 0.5))),
                                   (m64)(level > part * (1 + 0x1p-20))};
    return verdict;
}

INLINE bool is_under_wedge(vf64 u, vf64 full, vf64 part) {
    const wedge_verdict verdict = bound_wedge(u, full, part);
    if (any64(verdict.under | verdict.over)) {
        return any64(verdict.under);
    }
    return any64(u * of_one_vector(expm1_column, full) < of_one_vector(expm1_column, part));
}

INLINE vf64 log_unit_at(const uint64_t *state, uint64_t address) {
    return of_one_vector(log_normal_column,
                         fine_open_unit_of(splat_u64(ars_block_at(state, address))));
}

/* Every try of the variate at an address, from its first block. */
RARE vf64 ziggurat_tries(ziggurat_law law, const uint64_t *state, uint64_t address,
                         uint64_t block) {
    const uint64_t spare = address_step(ZIGGURAT_SPARE);
    for (int tries = 1;; tries++) {
        const layer_point point = point_of_block(law, block);
        const vf64 outer = point.outer;
        const vf64 inner = point.inner;
        vf64 x = point.x;
        bool accepted = any64(is_clear(law, point));
        if (!accepted && !is_in_the_base(law, block)) {
            const vf64 u = open_unit_of(splat_u64(ars_block_at(state, address + spare)));
            accepted = is_under_wedge(u, fall_to_edge(law, outer, inner),
                                      fall_to_edge(law, outer, abs_f64(x)));
        } else if (!accepted && law == EXPONENTIAL_LAW) {
            return inner - log_unit_at(state, address + spare);
        } else if (!accepted) {
            const vf64 step = -log_unit_at(state, address + spare) / inner;
            accepted = any64(step * step <= log_unit_at(state, address + 2 * spare) * -2.0);
            x = with_sign_of(x, inner + step);
        }
        if (accepted || tries == ZIGGURAT_TRIES) {
            return x;
        }
        address += 3 * spare;
        block = ars_block_at(state, address);
    }
}

INLINE vf64 ziggurat_at(ziggurat_law law, const uint64_t *state, uint64_t address, uint64_t block) {
    const layer_point point = point_of_block(law, block);
    return USUALLY(any64(is_clear(law, point))) ? point.x
                                                : ziggurat_tries(law, state, address, block);
}

#endif
