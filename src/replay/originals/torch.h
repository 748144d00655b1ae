/* torch.manual_seed, for tensors on a CPU. */
#ifndef SDRAW_REPLAY_TORCH_H
#define SDRAW_REPLAY_TORCH_H

#include "../choosing.h"
#include "../twister.h"
#include "torch_shared.h"

static sdraw_status torch_seed(sdraw_replay *r, int64_t seed) {
    seed_twister(r, (uint32_t)seed);
    return SDRAW_OK;
}

static sdraw_status torch_seed_words(sdraw_replay *r, const uint32_t *words, size_t count) {
    uint64_t seed = 0;
    TRY(torch_seed_of(r, words, count, &seed));
    return torch_seed(r, (uint32_t)seed);
}

/* Where get_rng_state keeps things, in bytes. Each word of the twister takes eight. */
enum { LEFT_AT = 8, SEEDED_AT = 12, NEXT_AT = 16, WORDS_AT = 24 };
enum { SPARE_AT = 5024, HAS_SPARE_AT = 5040, TORCH_BYTES = 5056 };

static sdraw_status torch_load(sdraw_replay *r, const int64_t *saved) {
    TRY(check_saved(r, saved, TORCH_BYTES, 0, UINT8_MAX));
    const uint64_t left = little_endian(saved + LEFT_AT, 4); /* 1 more than the unused words */
    const uint64_t next = little_endian(saved + NEXT_AT, 8);
    if (little_endian(saved + SEEDED_AT, 4) != 1 || left == 0 || left > TWISTER_SIZE ||
        (left != 1 && next + left != TWISTER_SIZE + 1)) {
        return REFUSE_BECAUSE(SDRAW_ERROR_STATE, r, "the saved state's position is damaged");
    }
    r->words[POSITION] = (uint32_t)(TWISTER_SIZE + 1 - left);
    for (size_t i = 0; i < TWISTER_SIZE; i++) {
        r->words[i] = (uint32_t)little_endian(saved + WORDS_AT + 8 * i, 4);
    }
    if (little_endian(saved + HAS_SPARE_AT, 4) != 0) {
        keep_spare(r, f64_of_bits(little_endian(saved + SPARE_AT, 8)));
    }
    return SDRAW_OK;
}

/* PyTorch's uniforms keep the low bits. */
INLINE double torch_unit_of(uint64_t bits) {
    return fraction_of_53_bits(bits << 11 >> 11);
}

INLINE double torch_unit_at(const workspace *w, size_t i) {
    return torch_unit_of(read_u64(w->words + 2 * i));
}

INLINE float torch_unit_at_f32(const workspace *w, size_t i) {
    return times_f32((float)(int32_t)(w->words[i] & 0xFFFFFF), 0x1p-24F);
}

/* From this many on, normals come in groups, in which value i is paired with value i + 8. */
#define GROUP ((size_t)16)
#define HALF_GROUP (GROUP / 2)

INLINE void grouped_normals(workspace *w, double *restrict out, size_t count) {
    for (size_t at = 0; at < count / 2; at += HALF_GROUP) {
        for (size_t i = 0; i < HALF_GROUP; i++) {
            w->x[at + i] = 1 - torch_unit_at(w, 2 * at + i);
            w->y[at + i] = torch_unit_at(w, 2 * at + HALF_GROUP + i);
        }
    }
    box_muller(w, count / 2);
    for (size_t at = 0; at < count / 2; at += HALF_GROUP) {
        memcpy(out + 2 * at, w->x + at, HALF_GROUP * sizeof *out);
        memcpy(out + 2 * at + HALF_GROUP, w->y + at, HALF_GROUP * sizeof *out);
    }
}

INLINE void grouped_normals_f32(workspace *w, float *restrict out, size_t count) {
    for (size_t at = 0; at < count / 2; at += HALF_GROUP) {
        for (size_t i = 0; i < HALF_GROUP; i++) {
            w->x_f32[at + i] = 1 - torch_unit_at_f32(w, 2 * at + i);
            w->y_f32[at + i] = (float)TWO_PI * torch_unit_at_f32(w, 2 * at + HALF_GROUP + i);
        }
    }
    box_muller_f32(w, count / 2);
    for (size_t at = 0; at < count / 2; at += HALF_GROUP) {
        memcpy(out + 2 * at, w->x_f32 + at, HALF_GROUP * sizeof *out);
        memcpy(out + 2 * at + HALF_GROUP, w->y_f32 + at, HALF_GROUP * sizeof *out);
    }
}

/* Fewer normals are made in f64 whatever their type, a pair at a time, with a spare. */
OUTLINED void few_normals(sdraw_replay *r, const reals *q) {
    for (size_t i = 0; i < q->count; i++) {
        double z;
        if (!take_spare(r, &z)) {
            const direction d = direction_of(times(TWO_PI, torch_unit_of(twister_u64(r))));
            const double radius = sqrt(-2 * log_of_complement(torch_unit_of(twister_u64(r))));
            keep_spare(r, radius * d.sin);
            z = times(radius, d.cos);
        }
        torch_rescale(q, &z, 1);
        if (q->type == SDRAW_F32) {
            ((float *)q->out)[i] = (float)z;
        } else {
            ((double *)q->out)[i] = z;
        }
    }
}

/* Up to 2 * BLOCK. Normals past the last whole group use their words, and are left unwritten. */
INLINE void torch_block(sdraw_replay *r, const reals *q, workspace *w, size_t start, size_t count) {
    twister_words(r, w->words, q->type == SDRAW_F32 ? count : 2 * count);
    count -= q->law == NORMAL ? count % GROUP : 0;
    if (q->type == SDRAW_F32) {
        float *out = (float *)q->out + start;
        if (q->law == NORMAL) {
            grouped_normals_f32(w, out, count);
        } else {
            for (size_t i = 0; i < count; i++) {
                out[i] = torch_unit_at_f32(w, i);
            }
        }
        torch_rescale_f32(q, out, count);
    } else {
        double *out = (double *)q->out + start;
        if (q->law == NORMAL) {
            grouped_normals(w, out, count);
        } else {
            for (size_t i = 0; i < count; i++) {
                out[i] = torch_unit_at(w, i);
            }
        }
        torch_rescale(q, out, count);
    }
}

INLINE void torch_reals(sdraw_replay *r, const reals *q, workspace *w) {
    if (q->law == NORMAL && q->count < GROUP) {
        few_normals(r, q);
        return;
    }
    for (size_t done = 0; done < q->count; done += 2 * BLOCK) {
        torch_block(r, q, w, done, fewer(2 * BLOCK, q->count - done));
    }
    if (q->law == NORMAL && q->count % GROUP != 0) { /* one more group replaces the last values */
        torch_block(r, q, w, q->count - GROUP, GROUP);
    }
}

static uint64_t torch_below(sdraw_replay *r, uint64_t span) {
    return span >> 28 ? twister_u64(r) % span : twister_word(r) % (uint32_t)span;
}

static void torch_permute(sdraw_replay *r, int64_t *indices, size_t count) {
    if (count < UINT32_MAX / 20) {
        for (size_t i = 0; i + 1 < count; i++) {
            swap_indices(indices, i, i + twister_word(r) % (uint32_t)(count - i));
        }
    } else {
        for (size_t i = 0; i < count; i++) {
            swap_indices(indices, i, twister_u64(r) % (i + 1));
        }
    }
}

static const original_row torch_row = {
    .name = "torch",
    .words = TWISTER_WORDS,
    .saved_count = TORCH_BYTES,
    .seed = torch_seed,
    .seed_words = torch_seed_words,
    .load = torch_load,
    .check_state = check_twister,
    .check_reals = torch_check_reals,
    .below = torch_below,
    .widest_span = UINT64_MAX,
    .permute = torch_permute,
};

#endif
