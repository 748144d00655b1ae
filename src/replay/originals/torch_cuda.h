/* torch.manual_seed, for tensors on an NVIDIA GPU, computed on the CPU.
 *
 * A call starts one thread for each value, up to as many as the card holds at once. In each round,
 * a thread makes one output of Philox4x32-10 (Salmon and others, 2011) from the round's counter and
 * its own number. That gives four f32 or two f64, which lie a whole row of threads apart. */
#ifndef SDRAW_REPLAY_TORCH_CUDA_H
#define SDRAW_REPLAY_TORCH_CUDA_H

#include "torch_shared.h"

/* PyTorch's offset counts words, so it is 4 times the counter. */
enum { CUDA_SEED = 0, CUDA_OFFSET = 2, MULTIPROCESSORS = 4, THREADS_EACH, CUDA_WORDS };
enum { THREADS_IN_A_BLOCK = 256, FEWEST_THREADS_EACH = 1024, MOST_OF_EITHER = 65536 };

static sdraw_status cuda_seed(sdraw_replay *r, int64_t seed) {
    write_u64(r->words + CUDA_SEED, (uint64_t)seed);
    return SDRAW_OK;
}

static sdraw_status cuda_seed_words(sdraw_replay *r, const uint32_t *words, size_t count) {
    uint64_t seed = 0;
    TRY(torch_seed_of(r, words, count, &seed));
    return cuda_seed(r, (int64_t)seed);
}

static sdraw_status cuda_load(sdraw_replay *r, const int64_t *saved) {
    TRY(check_saved(r, saved, 16, 0, UINT8_MAX));
    write_u64(r->words + CUDA_SEED, little_endian(saved, 8));
    write_u64(r->words + CUDA_OFFSET, little_endian(saved + 8, 8));
    return SDRAW_OK;
}

static sdraw_status check_card(const sdraw_replay *r, int64_t multiprocessors, int64_t threads) {
    if (multiprocessors < (threads != 0) || multiprocessors > MOST_OF_EITHER) {
        return REFUSE(SDRAW_ERROR_PARAMETER, r,
                      "multiprocessors must be from 1 to 65536, not %" PRId64, multiprocessors);
    }
    if (threads != 0 && (threads < FEWEST_THREADS_EACH || threads > MOST_OF_EITHER)) {
        return REFUSE(SDRAW_ERROR_PARAMETER, r,
                      "the threads per multiprocessor must be from 1024 to 65536, not %" PRId64,
                      threads);
    }
    return SDRAW_OK;
}

static sdraw_status cuda_check_state(const sdraw_replay *r) {
    if (read_u64(r->words + CUDA_OFFSET) % 4 != 0) {
        return REFUSE_BECAUSE(SDRAW_ERROR_STATE, r, "the offset must be a multiple of 4");
    }
    return check_card(r, r->words[MULTIPROCESSORS], r->words[THREADS_EACH]);
}

/* As many as the card holds; or, if that is not known, as many as it must hold. */
static uint64_t card_threads(const sdraw_replay *r) {
    const uint64_t each = r->words[THREADS_EACH] ? r->words[THREADS_EACH] : FEWEST_THREADS_EACH;
    const uint64_t multiprocessors = r->words[MULTIPROCESSORS] ? r->words[MULTIPROCESSORS] : 1;
    return multiprocessors * (each - each % THREADS_IN_A_BLOCK);
}

static sdraw_status cuda_check_reals(const sdraw_replay *r, const reals *q) {
    if (q->count > (UINT64_C(1) << 31) / sdraw_type_size(q->type)) {
        return REFUSE_BECAUSE(SDRAW_ERROR_SIZE, r,
                              "PyTorch splits a draw of over 2 GiB, and that is not replayed");
    }
    if (r->words[THREADS_EACH] == 0 && q->count > card_threads(r)) {
        return REFUSE(SDRAW_ERROR_SIZE, r,
                      "a draw of over %" PRIu64 " values depends on the card, so give its %s",
                      card_threads(r),
                      r->words[MULTIPROCESSORS]
                          ? "threads per multiprocessor too"
                          : "multiprocessors and its threads per multiprocessor");
    }
    return torch_check_reals(r, q);
}

/* Word j of the output of thread first + i goes to words[j * BLOCK + i]. */
INLINE void philox(uint64_t key, uint64_t counter, uint32_t first, size_t count, workspace *w) {
    for (size_t i = 0; i < count; i++) {
        uint32_t a = (uint32_t)counter;
        uint32_t b = (uint32_t)(counter >> 32);
        uint32_t c = first + (uint32_t)i;
        uint32_t d = 0;
        UNROLLED
        for (uint32_t round = 0; round < 10; round++) {
            const uint64_t from_a = (uint64_t)a * 0xD2511F53U;
            const uint64_t from_c = (uint64_t)c * 0xCD9E8D57U;
            a = (uint32_t)(from_c >> 32) ^ b ^ ((uint32_t)key + round * 0x9E3779B9U);
            c = (uint32_t)(from_a >> 32) ^ d ^ ((uint32_t)(key >> 32) + round * 0xBB67AE85U);
            b = (uint32_t)from_c;
            d = (uint32_t)from_a;
        }
        w->words[i] = a;
        w->words[BLOCK + i] = b;
        w->words[2 * BLOCK + i] = c;
        w->words[3 * BLOCK + i] = d;
    }
}

/* cuRAND's uniforms are in (0, 1]. */
INLINE float curand_unit_f32(uint32_t word) {
    return times_f32((float)word, 0x1p-32F) + 0x1p-33F;
}

INLINE double curand_unit(uint32_t first, uint32_t second) {
    return fraction_of_53_bits(first ^ (uint64_t)second << 21) + 0x1p-54;
}

/* Makes each thread's values `half` * 2 and the next, in x and y. The sine comes first. */
INLINE void cuda_pairs_f32(workspace *w, real_law law, size_t half, size_t count) {
    const uint32_t *first = w->words + 2 * half * BLOCK;
    for (size_t i = 0; i < count; i++) {
        w->x_f32[i] = curand_unit_f32(first[i]);
        w->y_f32[i] = curand_unit_f32(first[BLOCK + i]);
    }
    if (law == NORMAL) {
        const float step = (float)TWO_PI * 0x1p-32F;
        for (size_t i = 0; i < count; i++) {
            w->y_f32[i] = fused_f32((float)first[BLOCK + i], step, step / 2);
        }
        box_muller_f32(w, count);
    }
}

INLINE void cuda_pairs(workspace *w, real_law law, size_t count) {
    for (size_t i = 0; i < count; i++) {
        w->x[i] = curand_unit(w->words[i], w->words[BLOCK + i]);
        w->y[i] = curand_unit(w->words[2 * BLOCK + i], w->words[3 * BLOCK + i]);
    }
    if (law == NORMAL) {
        take_radii(w->x, count);
        for (size_t i = 0; i < count; i++) {
            const direction d = direction_of_turns(w->y[i]);
            w->y[i] = w->x[i] * d.sin;
            w->x[i] = w->x[i] * d.cos;
        }
    }
}

/* Stores one value of each of a block of threads, from place `at` on. Of a pair of normals, y comes
 * first. A standard uniform of 1 becomes 0. */
INLINE void cuda_store(const reals *q, const workspace *w, size_t value, size_t at) {
    const size_t count = fewer(BLOCK, q->count - at);
    const bool is_y = (value % 2 == 0) == (q->law == NORMAL);
    const float excluded = q->law != NORMAL && is_standard(q) ? 1 : NAN;
    if (q->type == SDRAW_F32) {
        const float *from = is_y ? w->y_f32 : w->x_f32;
        float *out = (float *)q->out + at;
        for (size_t i = 0; i < count; i++) {
            out[i] = from[i] == excluded ? 0 : from[i];
        }
        torch_rescale_f32(q, out, count);
    } else {
        const double *from = is_y ? w->y : w->x;
        double *out = (double *)q->out + at;
        for (size_t i = 0; i < count; i++) {
            out[i] = from[i] == excluded ? 0 : from[i];
        }
        torch_rescale(q, out, count);
    }
}

INLINE void cuda_reals(sdraw_replay *r, const reals *q, workspace *w) {
    const size_t threads = card_threads(r) < q->count ? (size_t)card_threads(r) : q->count;
    const size_t values_each = q->type == SDRAW_F32 ? 4 : 2;
    uint64_t offset = read_u64(r->words + CUDA_OFFSET);
    for (size_t start = 0; start < q->count; start += values_each * threads, offset += 4) {
        for (size_t first = 0; first < threads && start + first < q->count; first += BLOCK) {
            const size_t count = fewer(BLOCK, threads - first);
            philox(read_u64(r->words + CUDA_SEED), offset / 4, (uint32_t)first, count, w);
            size_t at = start + first;
            for (size_t value = 0; value < values_each && at < q->count; value++, at += threads) {
                if (value % 2 == 0 && q->type == SDRAW_F32) {
                    cuda_pairs_f32(w, q->law, value / 2, count);
                } else if (value == 0) {
                    cuda_pairs(w, q->law, count);
                }
                cuda_store(q, w, value, at);
            }
        }
    }
    write_u64(r->words + CUDA_OFFSET, offset);
}

static const original_row cuda_row = {
    .name = "torch_cuda",
    .words = CUDA_WORDS,
    .saved_count = 16,
    .seed = cuda_seed,
    .seed_words = cuda_seed_words,
    .load = cuda_load,
    .check_state = cuda_check_state,
    .check_reals = cuda_check_reals,
};

#endif
