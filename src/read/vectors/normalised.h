/* Vectors of independent terms, each divided by a total: normals by their length make a point on a
 * sphere, and gammas by their sum make a Dirichlet.
 *
 * A gamma is core * exp(boost). Only differences of boosts matter here, so the largest in a vector
 * is taken from all, and that term cannot underflow. Boosts are held in units of 2^100, which keeps
 * them finite for subnormal alphas. */
#ifndef SDRAW_READ_VECTORS_NORMALISED_H
#define SDRAW_READ_VECTORS_NORMALISED_H

#include "../../lanes/batch.h"
#include "../../lanes/common.h"
#include "../../math/elementary.h"
#include "../../samplers/gamma.h"
#include "../../samplers/variates.h"
#include "../operands.h"
#include "tiles.h"

#define BOOST_UNIT 0x1p100

/* Above this a sum could overflow, so a factor exp(64) moves from the core to the boost. */
#define HUGE_ALPHA 0x1p900
#define EXP_MINUS_64 0x1.969d47321e4ccp-93

/* False if every boost is 0. */
OUTLINED bool fill_boosts(const vector_reader *r, uint64_t first, size_t count, tile *alphas,
                          tile *boosts) {
    vu64 listed[BATCH / LANES64];
    bool boosted = false;
    load_components(r, first, count, alphas);
    for (size_t done = 0; done < count; done += BATCH) {
        const batch b = batch_from(r->draw, first + done, count - done, listed);
        vf64 *alpha = alphas->vectors + done / LANES64;
        vf64 *boost = boosts->vectors + done / LANES64;
        m64 unusual = {0};
        EACH (v, &b) {
            unusual |= (m64)(alpha[v] < 1.0) | (m64)(alpha[v] > HUGE_ALPHA);
            boost[v] = splat_f64(0.0);
        }
        if (any64(unusual)) {
            boosted = true;
            log_units(&b, GAMMA_BOOST_BLOCK, boost);
            EACH (v, &b) {
                const m64 huge = (m64)(alpha[v] > HUGE_ALPHA);
                boost[v] = pick_f64(alpha[v] < 1.0, boost[v] / (abs_f64(alpha[v]) * BOOST_UNIT),
                                    pick_f64(huge, 64 / BOOST_UNIT, 0.0));
                alpha[v] = pick_f64(huge, rounded_f64(alpha[v] * EXP_MINUS_64), alpha[v]);
            }
        }
    }
    return boosted;
}

INLINE double peak_of(double peak, const double *boosts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        peak = boosts[i] > peak ? boosts[i] : peak;
    }
    return peak;
}

INLINE void lower_by(double peak, double *boosts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        boosts[i] -= peak;
    }
}

/* Most Dirichlets have one alpha throughout, which need be prepared only once. */
INLINE bool is_constant(const tile *x, size_t count) {
    m64 differs = {0};
    for (size_t v = 0; v < PADDED(count) / LANES64 && x->values[count - 1] == x->values[0]; v++) {
        differs |= (m64)(x->vectors[v] != x->values[0]);
    }
    return x->values[count - 1] == x->values[0] && !any64(differs);
}

/* From alphas, and from lowered boosts in `terms` if there are any, to the terms. */
OUTLINED void fill_gammas(const vector_reader *r, uint64_t first, size_t count, bool boosted,
                          const tile *alphas, tile *terms) {
    vu64 listed[BATCH / LANES64];
    column prepared[GAMMA_COLUMNS];
    columns c = {prepared[0], prepared[1], prepared[2]};
    column cores;
    const bool constant = is_constant(alphas, count);
    for (size_t done = 0; done < count; done += BATCH) {
        batch b = batch_from(r->draw, first + done, count - done, listed);
        vf64 *x = terms->vectors + done / LANES64;
        if (done == 0 || !constant) {
            memcpy(c[0], alphas->values + done, PADDED(b.count) * 8);
            prepare_gamma_shape(&b, c);
        }
        if (constant) {
            b.shared = c[0];
            b.shared_end = c[GAMMA_COLUMNS - 1] + BATCH / LANES64;
        }
        gamma_core(&b, c, boosted ? cores : x);
        if (boosted) {
            EACH (v, &b) {
                x[v] = rounded_f64(x[v] * BOOST_UNIT);
            }
            exp_column(&b, x, x);
            EACH (v, &b) {
                x[v] = rounded_f64(cores[v] * x[v]);
            }
        }
    }
}

/* Makes the terms, and returns what each adds to its total. A `peak` serves the whole tile; without
 * one, the tile holds whole vectors. */
static const double *fill_terms(const vector_reader *r, uint64_t first, size_t count,
                                const double *peak, tile *terms, tile *spare) {
    if (r->draw->kind == SDRAW_SPHERE) {
        fill_normals(r->draw, first, count, terms->vectors);
        for (size_t v = 0; v < PADDED(count) / LANES64; v++) {
            spare->vectors[v] = rounded_f64(terms->vectors[v] * terms->vectors[v]);
        }
        return spare->values;
    }
    bool boosted = false;
    if (r->is_unboosted) {
        load_components(r, first, count, spare);
    } else {
        boosted = fill_boosts(r, first, count, spare, terms) || (peak && *peak != 0);
    }
    const size_t run = peak ? count : (size_t)r->width;
    for (size_t at = 0; boosted && at < count; at += run) {
        double *boosts = terms->values + at;
        lower_by(peak ? *peak : peak_of(-INFINITY, boosts, run), boosts, run);
    }
    fill_gammas(r, first, count, boosted, spare, terms);
    return terms->values;
}

INLINE double sum_onto(double sum, const double *addends, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sum += addends[i];
    }
    return sum;
}

/* No total is 0: a normal by inversion never is, and neither is a core. */
static void divide_and_deliver(const vector_reader *r, uint64_t first, size_t count, tile *terms,
                               const tile *totals) {
    const bool takes_root = r->draw->kind == SDRAW_SPHERE;
    for (size_t v = 0; v < PADDED(count) / LANES64; v++) {
        terms->vectors[v] /= takes_root ? sqrt_f64(totals->vectors[v]) : totals->vectors[v];
    }
    deliver(r, first, count, terms);
}

static void read_short_normalised(const vector_reader *r, tile *terms, tile *totals) {
    const size_t width = (size_t)r->width;
    const uint64_t end = (r->end + width - 1) / width * width;
    for (uint64_t first = r->start - r->start % width; first < end; first += TILE - TILE % width) {
        const size_t count = (size_t)smaller_of(end - first, TILE - TILE % width);
        const double *addends = fill_terms(r, first, count, NULL, terms, totals);
        for (size_t at = 0; at < count; at += width) {
            const double total = sum_onto(0, addends + at, width);
            for (size_t i = 0; i < width; i++) {
                totals->values[at + i] = total;
            }
        }
        pad_column(totals, count);
        divide_and_deliver(r, first, count, terms, totals);
    }
}

/* Alphas that need no boost in one vector need none in the next, if they are the same. */
static void find_peak(vector_reader *r, uint64_t base, tile *boosts, tile *alphas) {
    if (r->draw->kind != SDRAW_DIRICHLET || (r->is_unboosted && serves_every_vector(r->draw))) {
        return;
    }
    r->peak = -INFINITY;
    r->is_unboosted = true;
    for (uint64_t first = base; first < base + r->width; first += TILE) {
        const size_t count = (size_t)smaller_of(base + r->width - first, TILE);
        const bool boosted = fill_boosts(r, first, count, alphas, boosts);
        r->peak = peak_of(r->peak, boosts->values, boosted ? count : 1);
        r->is_unboosted &= !boosted;
    }
}

/* A long vector's terms are made once for their total. They wait in the output if that is f64, and
 * else are made again. */
static void total_long_vector(vector_reader *r, uint64_t base, tile *terms, tile *spare) {
    const uint64_t end = base + r->width;
    find_peak(r, base, terms, spare);
    r->totalled = base;
    r->total = 0;
    for (uint64_t first = base; first < end; first += TILE) {
        const size_t count = (size_t)smaller_of(end - first, TILE);
        r->total = sum_onto(r->total, fill_terms(r, first, count, &r->peak, terms, spare), count);
        if (r->draw->type == SDRAW_F64) {
            deliver(r, first, count, terms);
        }
    }
}

/* At any alignment. */
static void divide_by_total(const vector_reader *r, char *terms, size_t count) {
    const vf64 total = splat_f64(r->total);
    const vf64 divisor = r->draw->kind == SDRAW_SPHERE ? sqrt_f64(total) : total;
    for (size_t v = 0; v < count / LANES64; v++) {
        put_f64(terms, v, get_f64(terms, v) / divisor);
    }
    for (size_t i = count - count % LANES64; i < count; i++) {
        const vf64 share = f64_of_bits(splat_u64(load_bits(terms + i * 8, 8))) / divisor;
        memcpy(terms + i * 8, &share, 8);
    }
}

OUTLINED void read_normalised(vector_reader *r) {
    tile terms;
    tile spare;
    if (r->width <= TILE) {
        read_short_normalised(r, &terms, &spare);
        return;
    }
    for (uint64_t first = r->start; first < r->end;) {
        const uint64_t base = first - first % r->width;
        const bool is_new = r->totalled != base;
        size_t count = (size_t)(smaller_of(r->end, base + r->width) - first);
        if (is_new) {
            total_long_vector(r, base, &terms, &spare);
        }
        if (is_new && r->draw->type == SDRAW_F64) {
            divide_by_total(r, r->out + (first - r->start) * 8, count);
        } else {
            count = (size_t)smaller_of(count, TILE);
            (void)fill_terms(r, first, count, &r->peak, &terms, &spare);
            divide_by_total(r, (char *)&terms, count);
            deliver(r, first, count, &terms);
        }
        first += count;
    }
}

#endif
