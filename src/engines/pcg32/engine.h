/* PCG32's row. Its words are the state, the increment, and the bits of the spare normal. */
#ifndef SDRAW_ENGINES_PCG32_ENGINE_H
#define SDRAW_ENGINES_PCG32_ENGINE_H

#include "../../lanes/lanes.h"
#include "../../system/errors.h"
#include "../engine.h"
#include "../offers.h"
#include "../text.h"
#include "integers.h"
#include "jump.h"

#define NO_SPARE UINT64_MAX /* a NaN, which no spare is */

INLINE sdraw_pcg32 pcg32_of_words(const uint64_t *words) {
    const bool has_spare = words[2] != NO_SPARE;
    return (sdraw_pcg32){.state = words[0],
                         .inc = words[1],
                         .spare = has_spare ? f64_of_bits(words[2]) : 0,
                         .has_spare = has_spare};
}

/* A spare that happens to have those bits stays a NaN, which pcg32_check refuses. */
INLINE void store_pcg32(const sdraw_pcg32 *rng, uint64_t *words) {
    const uint64_t spare = bits_of_f64(rng->spare);
    words[0] = rng->state;
    words[1] = rng->inc;
    words[2] = rng->has_spare ? spare - (spare == NO_SPARE) : NO_SPARE;
}

static void pcg32_seed(const uint64_t *seeds, size_t count, uint64_t *words) {
    for (size_t i = 0; i < count; i++) {
        const sdraw_pcg32 rng = sdraw_pcg32_seed(seeds[i], SDRAW_PCG32_DEFAULT_SEQ);
        store_pcg32(&rng, words + 3 * i);
    }
}

static sdraw_status pcg32_seed_digits(const char *digits, uint64_t *words) {
    uint64_t seed;
    if (!read_decimal(trimmed(digits, strlen(digits)), &seed)) {
        return refuse_seed(digits, "0 to 2^64-1");
    }
    pcg32_seed(&seed, 1, words);
    return SDRAW_OK;
}

static sdraw_status pcg32_seed_from_entropy(uint64_t *words) {
    uint64_t seed;
    TRY(entropy_word(&seed));
    pcg32_seed(&seed, 1, words);
    return SDRAW_OK;
}

/* With an even `inc`, a zeroed struct for one, the outputs could all be 0 and a loop never end. */
static sdraw_status pcg32_check(const uint64_t *words) {
    if (words[1] % 2 == 0) {
        return FAIL(SDRAW_ERROR_STATE, "a PCG32 state's INC must be odd");
    }
    if (words[2] != NO_SPARE && (words[2] >> 52 & 0x7FF) == 0x7FF) {
        return FAIL(SDRAW_ERROR_STATE, "a PCG32 state's SPARE must be finite");
    }
    return SDRAW_OK;
}

static char *pcg32_print(const uint64_t *words, char *text) {
    text = print_field(print_field(text, words[0]), words[1]);
    if (words[2] != NO_SPARE) {
        return print_field(text, words[2]);
    }
    *text++ = ':';
    *text++ = '-';
    return text;
}

static sdraw_status pcg32_parse(cursor *c, uint64_t *words) {
    TRY(read_field(c, "STATE", &words[0]));
    TRY(read_field(c, "INC", &words[1]));
    if (c->end - c->at >= 2 && memcmp(c->at, ":-", 2) == 0) {
        c->at += 2;
        words[2] = NO_SPARE;
        return SDRAW_OK;
    }
    TRY(read_field(c, "SPARE", &words[2]));
    words[2] -= words[2] == NO_SPARE;
    return SDRAW_OK;
}

static void pcg32_advance(uint64_t *words, uint64_t outputs) {
    const pcg32_jump jump = pcg32_jump_by(outputs, words[1]);
    words[0] = words[0] * jump.multiplier + jump.increment;
}

/* Only an f64 normal is kept as a spare. */
static sdraw_kind pcg32_kind_for(sdraw_kind kind, sdraw_type type, bool endless) {
    (void)endless;
    if (kind != SDRAW_NORMAL && kind != SDRAW_NORMAL_BOX_MULLER) {
        return kind;
    }
    return type == SDRAW_F64 ? SDRAW_NORMAL : SDRAW_NORMAL_PAIRS;
}

static void pcg32_keys_for(const uint64_t *words, uint64_t calls, uint64_t *keys) {
    (void)calls;
    memcpy(keys, words, 3 * sizeof *words);
}

static void pcg32_swap_targets(uint64_t *keys, size_t row, size_t first, size_t count,
                               uint64_t *targets) {
    (void)row; /* there is only one */
    sdraw_pcg32 rng = {.state = keys[0], .inc = keys[1]};
    for (size_t k = count; k-- > 0;) {
        targets[k] = sdraw_pcg32_next_below(&rng, (uint32_t)(first + k + 1));
    }
    keys[0] = rng.state;
}

static void pcg32_move_past(uint64_t *words, sdraw_draw *draw) {
    sdraw_pcg32 rng = pcg32_of_words(words);
    uint64_t values = draw->length;
    if (draw->kind == SDRAW_NORMAL && rng.has_spare && values > 0) {
        draw->has_spare = true;
        draw->spare = sdraw_pcg32_next_normal(&rng);
        values--;
    }
    const bool leaves_spare = draw->kind == SDRAW_NORMAL && values % 2 == 1;
    if (is_paired_kind(draw->kind)) {
        values = leaves_spare ? values - 1 : values + values % 2;
    }
    rng.state = pcg32_at(draw, values).state;
    if (leaves_spare) {
        (void)sdraw_pcg32_next_normal(&rng);
    }
    store_pcg32(&rng, words);
}

static bool pcg32_is_in_order(sdraw_kind kind) {
    return kind == SDRAW_INTEGERS || kind == SDRAW_INTEGERS_ENDPOINT;
}

static void pcg32_read_in_order(uint64_t *words, const sdraw_draw *draw, uint64_t start,
                                size_t count, char *out) {
    sdraw_pcg32 rng = {.state = words[0], .inc = words[1]};
    read_pcg32_integers(&rng, draw, start, count, out);
    words[0] = rng.state;
}

static const engine_row pcg32_row = {
    .info = {.name = "pcg32", .prefix = "pcg32", .words = 3, .real_type = PCG32_REALS},
    .blocks_of = SDRAW_PCG32,
    .least_cost = 1,
    .seed = pcg32_seed,
    .seed_digits = pcg32_seed_digits,
    .seed_from_entropy = pcg32_seed_from_entropy,
    .check = pcg32_check,
    .print = pcg32_print,
    .parse = pcg32_parse,
    .advance = pcg32_advance,
    .kind_for = pcg32_kind_for,
    .keys_for = pcg32_keys_for,
    .swap_targets = pcg32_swap_targets,
    .move_past = pcg32_move_past,
    .is_in_order = pcg32_is_in_order,
    .read_in_order = pcg32_read_in_order,
};

#endif
