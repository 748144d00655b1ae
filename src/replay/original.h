/* What each original supplies, apart from its reals. replay.c has checked all that they have in
 * common. */
#ifndef SDRAW_REPLAY_ORIGINAL_H
#define SDRAW_REPLAY_ORIGINAL_H

#include "../../include/samedraw/replay.h"
#include "../system/errors.h"
#include "reals.h"

typedef struct choice {
    int64_t *out;
    size_t count;
    uint64_t population;
    bool replace;
    const double *weights; /* or NULL. They are finite, and enough of them are above 0 */
} choice;

/* An integer from 0 to span - 1. */
typedef uint64_t below_function(sdraw_replay *r, uint64_t span);

typedef struct original_row {
    const char *name;
    size_t words;       /* of the state */
    size_t saved_count; /* of the integers that the original saves */
    /* These three are given a stream whose words are 0. */
    sdraw_status (*seed)(sdraw_replay *r, int64_t seed);
    sdraw_status (*seed_words)(sdraw_replay *r, const uint32_t *words, size_t count);
    sdraw_status (*load)(sdraw_replay *r, const int64_t *saved);
    sdraw_status (*check_state)(const sdraw_replay *r);
    sdraw_status (*check_reals)(const sdraw_replay *r, const reals *q);
    /* Those that the original lacks are NULL. */
    below_function *below;
    uint64_t widest_span;
    void (*permute)(sdraw_replay *r, int64_t *indices, size_t count); /* which begin in order */
    sdraw_status (*choose)(sdraw_replay *r, const choice *c);
} original_row;

#define REFUSE(status, r, format, ...)                                                             \
    FAIL(status, "replay of %s: " format, sdraw_replay_name((r)->original), __VA_ARGS__)
#define REFUSE_BECAUSE(status, r, cause) REFUSE(status, r, "%s", cause)

static sdraw_status check_seed(const sdraw_replay *r, int64_t seed, int64_t least, int64_t most) {
    if (seed < least || seed > most) {
        return REFUSE(SDRAW_ERROR_STATE, r, "the seed must be %s %" PRId64 ", not %" PRId64,
                      seed < least ? "at least" : "at most", seed < least ? least : most, seed);
    }
    return SDRAW_OK;
}

static sdraw_status check_saved(const sdraw_replay *r, const int64_t *saved, size_t count,
                                int64_t least, int64_t most) {
    for (size_t i = 0; i < count; i++) {
        if (saved[i] < least || saved[i] > most) {
            return REFUSE(SDRAW_ERROR_STATE, r,
                          "the saved state holds %" PRId64 ", which is outside %" PRId64
                          " to %" PRId64,
                          saved[i], least, most);
        }
    }
    return SDRAW_OK;
}

static sdraw_status load_words(sdraw_replay *r, const int64_t *saved, size_t count) {
    TRY(check_saved(r, saved, count, 0, UINT32_MAX));
    for (size_t i = 0; i < count; i++) {
        r->words[i] = (uint32_t)saved[i];
    }
    return SDRAW_OK;
}

static sdraw_status check_is_f64(const sdraw_replay *r, const reals *q) {
    return q->type == SDRAW_F64
               ? SDRAW_OK
               : REFUSE_BECAUSE(SDRAW_ERROR_TYPE, r, "this call is replayed only in f64");
}

static sdraw_status check_scale(const sdraw_replay *r, const reals *q) {
    if (q->law == NORMAL && q->second < 0) {
        return REFUSE(SDRAW_ERROR_PARAMETER, r, "scale must be at least 0, not %g", q->second);
    }
    return SDRAW_OK;
}

static sdraw_status check_scale_and_order(const sdraw_replay *r, const reals *q) {
    if (q->law == UNIFORM && q->first > q->second) {
        return REFUSE(SDRAW_ERROR_PARAMETER, r, "low must be at most high, but %g is above %g",
                      q->first, q->second);
    }
    return check_scale(r, q);
}

INLINE uint64_t read_u64(const uint32_t *words) {
    return joined(words[0], words[1]);
}

INLINE void write_u64(uint32_t *words, uint64_t value) {
    words[0] = (uint32_t)(value >> 32);
    words[1] = (uint32_t)value;
}

/* The words of an integer, without the zeros at its top. */
static size_t significant_words(const uint32_t *words, size_t count) {
    while (count > 1 && words[count - 1] == 0) {
        count--;
    }
    return count;
}

INLINE int bit_length(uint64_t x) {
#ifdef SDRAW_GNU_C
    return x ? 64 - __builtin_clzll(x) : 0;
#else
    int length = 0;
    for (; x; x >>= 1) {
        length++;
    }
    return length;
#endif
}

#endif
