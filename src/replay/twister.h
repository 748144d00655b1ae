/* MT19937, the Mersenne Twister of Matsumoto and Nishimura (1998), with their seeding of 2002. Its
 * state is followed by the place of the next word, and by a normal kept for the next call. */
#ifndef SDRAW_REPLAY_TWISTER_H
#define SDRAW_REPLAY_TWISTER_H

#include "original.h"

enum { TWISTER_SIZE = 624, TWISTER_SHIFT = 397 };
enum { POSITION = TWISTER_SIZE, HAS_SPARE, SPARE, TWISTER_WORDS = SPARE + 2 };

static void seed_twister(sdraw_replay *r, uint32_t seed) {
    for (uint32_t i = 0; i < TWISTER_SIZE; i++) {
        r->words[i] = seed;
        seed = 1812433253U * (seed ^ seed >> 30) + i + 1;
    }
    r->words[POSITION] = TWISTER_SIZE;
}

static sdraw_status seed_twister_by_key(sdraw_replay *r, const uint32_t *key, size_t count) {
    seed_twister(r, 19650218);
    const size_t keyed_steps = count > TWISTER_SIZE ? count : TWISTER_SIZE;
    uint32_t last = r->words[0];
    for (size_t step = 0; step < keyed_steps + TWISTER_SIZE - 1; step++) {
        const size_t at = 1 + step % (TWISTER_SIZE - 1);
        const uint32_t spread = last ^ last >> 30;
        if (step < keyed_steps) {
            const size_t j = step % count;
            last = (r->words[at] ^ spread * 1664525U) + key[j] + (uint32_t)j;
        } else {
            last = (r->words[at] ^ spread * 1566083941U) - (uint32_t)at;
        }
        r->words[at] = last;
    }
    r->words[0] = 0x80000000U;
    return SDRAW_OK;
}

static sdraw_status load_twister(sdraw_replay *r, const int64_t *saved) {
    return load_words(r, saved, TWISTER_SIZE + 1);
}

static sdraw_status check_twister(const sdraw_replay *r) {
    if (r->words[POSITION] > TWISTER_SIZE) {
        return REFUSE(SDRAW_ERROR_STATE, r, "the position must be at most 624, not %" PRIu32,
                      r->words[POSITION]);
    }
    if (r->words[HAS_SPARE] > 1 || !is_finite(f64_of_bits(read_u64(r->words + SPARE)))) {
        return REFUSE_BECAUSE(SDRAW_ERROR_STATE, r, "the spare normal is not a finite number");
    }
    for (size_t i = 1; i < TWISTER_SIZE; i++) {
        if (r->words[i] != 0) {
            return SDRAW_OK;
        }
    }
    return r->words[0] >> 31 ? SDRAW_OK
                             : REFUSE_BECAUSE(SDRAW_ERROR_STATE, r, "the state is all zeros");
}

INLINE uint32_t twisted(uint32_t word, uint32_t next, uint32_t far) {
    const uint32_t both = (word & 0x80000000U) | (next & 0x7FFFFFFFU);
    return far ^ both >> 1 ^ ((0 - (next & 1)) & 0x9908B0DFU);
}

INLINE void twist(uint32_t *words) {
    const size_t back = TWISTER_SIZE - TWISTER_SHIFT;
    for (size_t i = 0; i < back; i++) {
        words[i] = twisted(words[i], words[i + 1], words[i + TWISTER_SHIFT]);
    }
    for (size_t i = back; i < TWISTER_SIZE - 1; i++) {
        words[i] = twisted(words[i], words[i + 1], words[i - back]);
    }
    words[TWISTER_SIZE - 1] = twisted(words[TWISTER_SIZE - 1], words[0], words[TWISTER_SHIFT - 1]);
    words[POSITION] = 0;
}

INLINE uint32_t tempered(uint32_t word) {
    word ^= word >> 11;
    word ^= word << 7 & 0x9D2C5680U;
    word ^= word << 15 & 0xEFC60000U;
    return word ^ word >> 18;
}

INLINE void twister_words(sdraw_replay *r, uint32_t *restrict out, size_t count) {
    while (count > 0) {
        if (r->words[POSITION] == TWISTER_SIZE) {
            twist(r->words);
        }
        const uint32_t *next = r->words + r->words[POSITION];
        const size_t run = fewer(count, TWISTER_SIZE - r->words[POSITION]);
        for (size_t i = 0; i < run; i++) {
            out[i] = tempered(next[i]);
        }
        r->words[POSITION] += (uint32_t)run;
        out += run;
        count -= run;
    }
}

OUTLINED uint32_t twister_word(sdraw_replay *r) {
    if (r->words[POSITION] == TWISTER_SIZE) {
        twist(r->words);
    }
    return tempered(r->words[r->words[POSITION]++]);
}

static uint64_t twister_u64(sdraw_replay *r) {
    const uint32_t high = twister_word(r);
    return joined(high, twister_word(r));
}

/* The authors' uniform of 53 bits, which Python and NumPy use. */
INLINE double unit_of_words(uint32_t first, uint32_t second) {
    return times((int32_t)(first >> 5), 0x1p-27) + times((int32_t)(second >> 6), 0x1p-53);
}

static double twister_unit(sdraw_replay *r) {
    const uint32_t first = twister_word(r);
    return unit_of_words(first, twister_word(r));
}

/* Up to 2 * BLOCK. */
INLINE void twister_units(sdraw_replay *r, workspace *w, double *out, size_t count) {
    twister_words(r, w->words, 2 * count);
    for (size_t i = 0; i < count; i++) {
        out[i] = unit_of_words(w->words[2 * i], w->words[2 * i + 1]);
    }
}

INLINE void keep_spare(sdraw_replay *r, double normal) {
    r->words[HAS_SPARE] = 1;
    write_u64(r->words + SPARE, bits_of_f64(normal));
}

/* Says whether there was one. */
INLINE bool take_spare(sdraw_replay *r, double *out) {
    if (!r->words[HAS_SPARE]) {
        return false;
    }
    *out = f64_of_bits(read_u64(r->words + SPARE));
    r->words[HAS_SPARE] = 0;
    write_u64(r->words + SPARE, 0);
    return true;
}

/* Gives out the workspace's pairs, x before y. An odd count leaves the last y as the spare. */
INLINE void deal_pairs(sdraw_replay *r, const workspace *w, double *restrict out, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        out[2 * i] = w->x[i];
        out[2 * i + 1] = w->y[i];
    }
    if (count % 2) {
        out[count - 1] = w->x[count / 2];
        keep_spare(r, w->y[count / 2]);
    }
}

#endif
