/* ARS where one call serves addresses that count up. A group is the values of one vector of
 * outputs, or for UNIT_F64, of one from each of its two runs of words. */
#ifndef SDRAW_ENGINES_ARS_RUNS_H
#define SDRAW_ENGINES_ARS_RUNS_H

#include "instructions.h"
#include "one_lane.h"

INLINE size_t in_an_output(form f) {
    return f == BITS_U64 ? 2 : 4;
}

INLINE uint64_t place_of(uint64_t address, form f) {
    return f == BITS_U64 ? address >> 1 : ARS_WORD_PLACES + (address >> 2);
}

INLINE size_t in_a_group(form f) {
    return f == BITS_U64 ? LANES64 : LANES32;
}

/* UNIT_F64 has its high words from one run, and its low words from the next. */
INLINE int runs_of(form f) {
    return f == UNIT_F64 ? 2 : 1;
}

INLINE uint64_t place_in_run(uint64_t place, int run) {
    return place + (address_step((uint32_t)run) >> 2);
}

typedef void zipper(vu32 evens, vu32 odds, vu32 pair[2]);

/* The units of each high word over its low one, in the order that `zip` gives. */
INLINE void units_of_words(zipper *zip, vu32 high, vu32 low, vf64 units[2]) {
    vu32 upper[2];
#ifdef CONVERTS_I64
    zip(low, high, upper);
    units[0] = ars_unit_of((vu64)upper[0]);
    units[1] = ars_unit_of((vu64)upper[1]);
#else /* as in ars_unit_of, but zipping puts on the exponents */
    vu32 lower[2];
    zip(high, splat_u32(0x41300000U), upper);
    zip(low >> 11, splat_u32(0x3FE00000U), lower);
    units[0] = ((vf64)upper[0] - (0x1p20 + 0.5)) + (vf64)lower[0];
    units[1] = ((vf64)upper[1] - (0x1p20 + 0.5)) + (vf64)lower[1];
#endif
}

INLINE void put_group(const vu64 *x, form f, char *out) {
    if (f == UNIT_F64) {
        vf64 units[2];
        units_of_words(interleave_u32, (vu32)x[0], (vu32)x[1], units);
        put_f64(out, 0, units[0]);
        put_f64(out, 1, units[1]);
    } else if (f == UNIT_F32) {
        put_f32(out, 0, ars_unit_f32((vu32)x[0]));
    } else {
        put_u64(out, 0, x[0]);
    }
}

/* Each pair's number, as its place. */
INLINE vu64 pair_numbers(void) {
    static const uint64_t numbers[8] = {0, 0, 1, 0, 2, 0, 3, 0};
    return get_u64(numbers, 0);
}

INLINE vu64 inputs_from(const uint64_t *state, uint64_t place) {
    return splat_pair(place, state[2]) + pair_numbers();
}

/* The run of low words, from that of the high ones. */
INLINE vu64 in_run(vu64 inputs, int run) {
    return inputs + splat_pair(place_in_run(0, run), 0);
}

/* Groups done .. end-1 from a place, `together` at a time. Returns the first that is left. */
INLINE size_t make_groups(aes_kind aes, const uint64_t *state, uint64_t place, form f, size_t done,
                          size_t end, int together, char *out) {
    const int runs = runs_of(f);
    const vu64 key = splat_pair(state[0], state[1]);
    vu64 input = inputs_from(state, place + done * PAIRS);
    for (; done + (size_t)together <= end; done += (size_t)together) {
        vu64 x[MOST_VECTORS];
        UNROLL_INLINED
        for (int k = 0; k < together; k++) {
            x[k * runs] = input;
            if (runs == 2) {
                x[k * runs + 1] = in_run(input, 1);
            }
            input += splat_pair(PAIRS, 0);
        }
        encrypt_vectors(aes, &key, false, x, together * runs);
        UNROLL_INLINED
        for (int k = 0; k < together; k++) {
            put_group(x + k * runs, f, out + (done + (size_t)k) * (size_t)runs * VECTOR_BYTES);
        }
    }
    return done;
}

#ifdef SLICES_AES
#include "sliced.h"

#define FEWEST_SLICED 32 /* outputs that repay making all of their SLICED_PLACES */

INLINE void groups_by_slices(const uint64_t *state, uint64_t place, form f, size_t count,
                             char *out) {
    const size_t runs = (size_t)runs_of(f);
    for (size_t done = 0, made; done < count; done += made) {
        const size_t skipped = (size_t)(place + done) % SLICED_PLACES;
        made = SLICED_PLACES - skipped < count - done ? SLICED_PLACES - skipped : count - done;
        if (made < FEWEST_SLICED) {
            make_groups(AES_BY_TABLES, state, place, f, done, done + made, 1, out);
            continue;
        }
        if (made == SLICED_PLACES && (f == BITS_U64 || f == BITS_U32)) {
            ars_by_slices(state, place + done, out + done * VECTOR_BYTES);
            continue;
        }
        vu32 outputs[2][SLICED_PLACES];
        for (int run = 0; run < runs_of(f); run++) {
            ars_by_slices(state, place_in_run(place + done - skipped, run), outputs[run]);
        }
        for (size_t i = 0; i < made; i++) {
            const vu64 x[2] = {(vu64)outputs[0][skipped + i], (vu64)outputs[runs - 1][skipped + i]};
            put_group(x, f, out + (done + i) * runs * VECTOR_BYTES);
        }
    }
}
#endif

INLINE void groups_of_form(aes_kind aes, const uint64_t *state, uint64_t place, form f,
                           size_t count, char *out) {
#ifdef SLICES_AES
    if (aes == AES_BY_TABLES) {
        groups_by_slices(state, place, f, count, out);
        return;
    }
#endif
    const size_t done =
        aes == AES_BY_TABLES ? 0 : make_groups(aes, state, place, f, 0, count, 4, out);
    make_groups(aes, state, place, f, done, count, 1, out);
}

INLINE void ars_groups_by(aes_kind aes, const uint64_t *state, uint64_t place, form f, size_t count,
                          char *out) {
    if (f == UNIT_F64) {
        groups_of_form(aes, state, place, UNIT_F64, count, out);
    } else if (f == UNIT_F32) {
        groups_of_form(aes, state, place, UNIT_F32, count, out);
    } else {
        groups_of_form(aes, state, place, BITS_U64, count, out);
    }
}

FOR_EACH_AES(ars_groups, (const uint64_t *state, uint64_t place, form f, size_t count, char *out),
             state, place, f, count, out)

/* Any number of values from any address, at any alignment. */
OUTLINED void ars_run(const uint64_t *state, uint64_t address, size_t count, form f, char *out) {
    const size_t size = is_wide(f) ? 8 : 4;
    while (count > 0) {
        const size_t skipped = (size_t)address & (in_an_output(f) - 1);
        size_t made = count & ~(in_a_group(f) - 1);
        if (skipped == 0 && made > 0) {
            ars_groups(state, place_of(address, f), f,
                       f == BITS_U64 ? made / LANES64 : made / LANES32, out);
        } else {
            vu64 group[2];
            made = in_a_group(f) - skipped < count ? in_a_group(f) - skipped : count;
            ars_groups(state, place_of(address, f), f, 1, (char *)group);
            memcpy(out, (char *)group + skipped * size, made * size);
        }
        address += made;
        count -= made;
        out += made * size;
    }
}

#endif
