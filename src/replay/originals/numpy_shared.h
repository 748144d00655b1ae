/* What NumPy's two generators do alike. */
#ifndef SDRAW_REPLAY_NUMPY_SHARED_H
#define SDRAW_REPLAY_NUMPY_SHARED_H

#include "../choosing.h"
#include "../pcg64.h"
#include "../twister.h"

INLINE uint64_t numpy_bits(sdraw_replay *r, bool wide) {
    if (r->original == SDRAW_REPLAY_NUMPY) {
        return wide ? pcg_u64(r) : pcg_word(r);
    }
    return wide ? twister_u64(r) : twister_word(r);
}

static double numpy_unit(sdraw_replay *r) {
    return r->original == SDRAW_REPLAY_NUMPY ? fraction_of_53_bits(pcg_u64(r) >> 11)
                                             : twister_unit(r);
}

/* Keeps the low bits, and tries again while they are too large. */
static uint64_t masked_below(sdraw_replay *r, uint64_t span) {
    if (span <= 1) {
        return 0;
    }
    const uint64_t mask = UINT64_MAX >> (64 - bit_length(span - 1));
    uint64_t value;
    do {
        value = numpy_bits(r, mask > UINT32_MAX) & mask;
    } while (value >= span);
    return value;
}

static void numpy_permute(sdraw_replay *r, int64_t *indices, size_t count) {
    shuffle_down(r, masked_below, indices, count, 1);
}

static sdraw_status check_probabilities(const sdraw_replay *r, const choice *c) {
    precise total = {0, 0};
    for (size_t i = 0; i < c->population; i++) {
        total = exact_sum(total.high, c->weights[i] + total.low);
    }
    /* NumPy allows weights that came as f32 this much, the root of that type's epsilon. */
    if (!(fabs(total.high - 1) <= 0x1.6a09e6p-12)) {
        return REFUSE(SDRAW_ERROR_PARAMETER, r, "the weights must sum to 1, not %g", total.high);
    }
    return SDRAW_OK;
}

/* By inversion. Without replacement, a round draws as many as are missing and keeps the new ones,
 * whose weights are 0 in the next round. */
static sdraw_status choose_in_rounds(sdraw_replay *r, const choice *c, double *left, double *sums) {
    const size_t size = (size_t)c->population;
    memcpy(left, c->weights, size * sizeof *left);
    uint64_t steps = 0;
    for (size_t found = 0; found < c->count;) {
        TRY(check_host(&steps, size));
        const double total = accumulate(left, size, sums);
        for (size_t i = 0; i < size; i++) {
            sums[i] /= total;
        }
        for (size_t missing = c->count - found; missing > 0; missing--) {
            const size_t index = first_above(sums, size, numpy_unit(r));
            c->out[found] = (int64_t)index;
            found += c->replace || left[index] > 0;
            left[index] = 0;
        }
    }
    return SDRAW_OK;
}

static sdraw_status numpy_choose_by_weight(sdraw_replay *r, const choice *c) {
    TRY(check_probabilities(r, c));
    double *memory = allocate(c->population, 2 * sizeof *memory);
    if (!memory) {
        return no_memory(r, c->population);
    }
    const sdraw_status status = choose_in_rounds(r, c, memory, memory + c->population);
    free(memory);
    return status;
}

#endif
