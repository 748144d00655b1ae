/* numpy.random.default_rng. */
#ifndef SDRAW_REPLAY_NUMPY_H
#define SDRAW_REPLAY_NUMPY_H

#include "numpy_layers.h"
#include "numpy_shared.h"

static sdraw_status numpy_seed(sdraw_replay *r, int64_t seed) {
    TRY(check_seed(r, seed, 0, INT64_MAX));
    const uint32_t words[] = {(uint32_t)seed, (uint32_t)(seed >> 32)};
    return seed_pcg(r, words, 2);
}

static sdraw_status numpy_load(sdraw_replay *r, const int64_t *saved) {
    TRY(load_words(r, saved, PCG_WORDS));
    r->words[HALF] = r->words[HAS_HALF] ? r->words[HALF] : 0; /* NumPy leaves a used one there */
    return SDRAW_OK;
}

static sdraw_status numpy_check_state(const sdraw_replay *r) {
    if (r->words[PCG_INCREMENT + 3] % 2 == 0) {
        return REFUSE_BECAUSE(SDRAW_ERROR_STATE, r, "the increment must be odd");
    }
    return r->words[HAS_HALF] <= 1
               ? SDRAW_OK
               : REFUSE_BECAUSE(SDRAW_ERROR_STATE, r, "has_uint32 must be 0 or 1");
}

static sdraw_status numpy_check_reals(const sdraw_replay *r, const reals *q) {
    TRY(check_scale_and_order(r, q));
    return q->law == RANDOM ? SDRAW_OK : check_is_f64(r, q);
}

/* Normals are by the ziggurat of Marsaglia and Tsang (2000). From its lowest bit, an output holds
 * the layer in 8 bits, the sign in 1, and the distance across the layer in 52. */
INLINE uint64_t distance_of(uint64_t output) {
    return output << 3 >> 12;
}

INLINE double point_of(uint64_t output) {
    const double x = times((double)(int64_t)distance_of(output), numpy_layers[output & 255].step);
    return f64_of_bits(bits_of_f64(x) | output >> 8 << 63);
}

INLINE bool is_inside(uint64_t output) {
    return distance_of(output) < numpy_layers[output & 255].inside;
}

static double next_unit(pcg_lanes *lanes) {
    return fraction_of_53_bits(next_output(lanes) >> 11);
}

static double numpy_tail(pcg_lanes *lanes, uint64_t output) {
    const double edge = times(numpy_layers[255].step, 0x1p52);
    for (;;) {
        const double x =
            times(-0.27366123732975827 /* 1 / edge */, log_of_complement(next_unit(lanes)));
        if (-2 * log_of_complement(next_unit(lanes)) > x * x) {
            return distance_of(output) >> 8 & 1 ? -(edge + x) : edge + x;
        }
    }
}

OUTLINED double numpy_normal(pcg_lanes *lanes) {
    for (;;) {
        const uint64_t output = next_output(lanes);
        const size_t layer = output & 255;
        const double x = point_of(output);
        if (is_inside(output)) {
            return x;
        }
        if (layer == 0) {
            return numpy_tail(lanes, output);
        }
        const double bottom = numpy_layers[layer].height;
        const double y = times(numpy_layers[layer - 1].height - bottom, next_unit(lanes)) + bottom;
        if (precise_log(y) < -0.5 * x * x) {
            return x;
        }
    }
}

/* Makes at least one of the values that are wanted, and counts them. */
INLINE size_t numpy_run(pcg_lanes *lanes, real_law law, double *restrict out, size_t wanted) {
    const size_t count = fewer(wanted, ready_outputs(lanes));
    const uint64_t *outputs = lanes->outputs + lanes->used;
    if (law != NORMAL) {
        for (size_t i = 0; i < count; i++) {
            out[i] = fraction_of_53_bits(outputs[i] >> 11);
        }
        lanes->used += count;
        return count;
    }
    size_t made = 0;
    for (; made < count && is_inside(outputs[made]); made++) {
        out[made] = point_of(outputs[made]);
    }
    lanes->used += made;
    if (made < count) {
        out[made++] = numpy_normal(lanes);
    }
    return made;
}

/* Each takes half of an output. */
INLINE void numpy_units_f32(sdraw_replay *r, const workspace *w, pcg_lanes *lanes,
                            float *restrict out, size_t count) {
    size_t done = 0;
    if (r->words[HAS_HALF]) {
        out[done++] = (float)(pcg_word(r) >> 8) * 0x1p-24F;
    }
    if (count - done >= 2) {
        open_lanes(lanes, r, w, count / 2);
        while (count - done >= 2) {
            const size_t run = fewer((count - done) / 2, ready_outputs(lanes));
            const uint64_t *outputs = lanes->outputs + lanes->used;
            for (size_t i = 0; i < run; i++) {
                out[done + 2 * i] = (float)(int32_t)((uint32_t)outputs[i] >> 8) * 0x1p-24F;
                out[done + 2 * i + 1] = (float)(int32_t)(outputs[i] >> 40) * 0x1p-24F;
            }
            lanes->used += run;
            done += 2 * run;
        }
        close_lanes(lanes, r);
    }
    if (done < count) {
        out[done] = (float)(pcg_word(r) >> 8) * 0x1p-24F;
    }
}

/* Without vector products, two states that stay in registers are quicker than the lanes. */
OUTLINED void numpy_units_by_twos(sdraw_replay *r, double *restrict out, size_t count) {
    const u128 step = read_u128(r->words + PCG_INCREMENT);
    const u128 multiplier = affine(PCG_MULTIPLIER, PCG_MULTIPLIER, (u128){0, 0});
    const u128 increment = affine(step, PCG_MULTIPLIER, step);
    u128 last = read_u128(r->words + PCG_STATE);
    u128 next = affine(last, PCG_MULTIPLIER, step);
    for (size_t i = 0; i + 1 < count; i += 2) {
        last = affine(last, multiplier, increment);
        out[i] = (double)(int64_t)(pcg_output(next) >> 11) * 0x1p-53;
        out[i + 1] = (double)(int64_t)(pcg_output(last) >> 11) * 0x1p-53;
        next = affine(next, multiplier, increment);
    }
    write_u128(r->words + PCG_STATE, last);
    if (count % 2) {
        out[count - 1] = numpy_unit(r);
    }
}

INLINE void numpy_reals(sdraw_replay *r, const reals *q, const workspace *w) {
    pcg_lanes lanes;
    if (q->type == SDRAW_F32) {
        numpy_units_f32(r, w, &lanes, q->out, q->count);
        return;
    }
    const size_t stretch = 4 * BLOCK; /* which is rescaled while it is in the cache */
    double *out = q->out;
    if (q->law != NORMAL && !w->has_vector_products) {
        for (size_t start = 0; start < q->count; start += stretch) {
            numpy_units_by_twos(r, out + start, fewer(stretch, q->count - start));
            rescale(q, out + start, fewer(stretch, q->count - start));
        }
        return;
    }
    open_lanes(&lanes, r, w, q->count);
    for (size_t start = 0; start < q->count; start += stretch) {
        const size_t count = fewer(stretch, q->count - start);
        for (size_t done = 0; done < count;) {
            done += numpy_run(&lanes, q->law, out + start + done, count - done);
        }
        rescale(q, out + start, count);
    }
    close_lanes(&lanes, r);
}

/* Lemire (2019), on 32 bits where they are enough. */
static uint64_t numpy_below(sdraw_replay *r, uint64_t span) {
    if (span <= 1) {
        return 0;
    }
    const bool wide = span - 1 > UINT32_MAX;
    const uint64_t all = wide ? UINT64_MAX : UINT32_MAX;
    for (;;) {
        const uint64_t bits = numpy_bits(r, wide);
        const uint64_t fraction = bits * span & all;
        if (fraction >= span || fraction >= (all - span + 1) % span) {
            return wide ? high_product(bits, span) : bits * span >> 32;
        }
    }
}

static sdraw_status choose_end_of_shuffle(sdraw_replay *r, const choice *c) {
    int64_t *pool = new_pool(c);
    if (!pool) {
        return no_memory(r, c->population);
    }
    const size_t first = (size_t)c->population - c->count;
    shuffle_down(r, numpy_below, pool, (size_t)c->population, first);
    memcpy(c->out, pool + first, c->count * sizeof *pool);
    free(pool);
    return SDRAW_OK;
}

/* Floyd's sample (Bentley, 1987), which is then shuffled. */
static sdraw_status choose_as_floyd(sdraw_replay *r, const choice *c) {
    const index_set chosen = new_set(c->count);
    if (!chosen.slots) {
        return no_memory(r, c->count);
    }
    for (size_t i = 0; i < c->count; i++) {
        const uint64_t top = c->population - c->count + i;
        uint64_t index = numpy_below(r, top + 1);
        if (!add_index(chosen, index)) {
            index = top;
            (void)add_index(chosen, top);
        }
        c->out[i] = (int64_t)index;
    }
    free(chosen.slots);
    shuffle_down(r, numpy_below, c->out, c->count, 1);
    return SDRAW_OK;
}

static sdraw_status numpy_choose(sdraw_replay *r, const choice *c) {
    if (c->weights) {
        return numpy_choose_by_weight(r, c);
    }
    if (c->replace) {
        return choose_independently(r, numpy_below, c);
    }
    const bool is_dense = c->population > 10000 && c->count > c->population / 50;
    return is_dense ? choose_end_of_shuffle(r, c) : choose_as_floyd(r, c);
}

static const original_row numpy_row = {
    .name = "numpy",
    .words = PCG_WORDS,
    .saved_count = PCG_WORDS,
    .seed = numpy_seed,
    .seed_words = seed_pcg,
    .load = numpy_load,
    .check_state = numpy_check_state,
    .check_reals = numpy_check_reals,
    .below = numpy_below,
    .widest_span = UINT64_MAX,
    .permute = numpy_permute,
    .choose = numpy_choose,
};

#endif
