/* ARS's row. Its words are the two halves of the key, and the counter; they also name a call. */
#ifndef SDRAW_ENGINES_ARS_ENGINE_H
#define SDRAW_ENGINES_ARS_ENGINE_H

#include "../../system/settings.h"
#include "../engine.h"
#include "../offers.h"
#include "../text.h"
#include "cipher.h"

/* Each way to a new key has its own place, from ARS_KEY_PLACES. */
enum {
    FOR_FORK,
    FOR_SPLIT,
    FOR_CHILD,
    FOR_ID,
    FOR_NAME,
    FOR_SEED,
    FOR_NEGATIVE_SEED,
    FOR_SEED_NAME
};

/* Seeds and single children cannot fail, so a bad setting waits for the first draw. */
INLINE const isa_kernels *kernels_for_keys(void) {
    return check_settings() == SDRAW_OK ? light_kernels() : &sdraw_kernels_portable;
}

/* Gives each child the key ars(its parent's key, (place, its id)). */
static void step_children(const brood *b, uint64_t place) {
    kernels_for_keys()->ars_children((stepped_words){b->parents, b->parent_step},
                                     (stepped_words){&place, 0},
                                     (stepped_words){b->ids, b->id_step}, b->count, b->children);
}

/* The same, with one input for all. */
static void step_by(brood b, uint64_t low, uint64_t high) {
    b.ids = &high;
    b.id_step = 0;
    step_children(&b, low);
}

/* The children as parents of the next step. */
static brood next_step(brood b) {
    b.parents = b.children;
    b.parent_step = 3;
    return b;
}

static void digest_name(brood b, unsigned purpose) {
    step_by(b, ARS_KEY_PLACES + purpose, b.name_length);
    for (size_t at = 0; at < b.name_length; at += 16) {
        step_by(next_step(b), word_of_name(b.name, b.name_length, at),
                word_of_name(b.name, b.name_length, at + 8));
    }
}

/* ---- Seeds ---- */

/* A seed is a child of the key 0. */
static brood brood_of_seed(uint64_t *words) {
    static const uint64_t no_key[2] = {0, 0};
    return (brood){.count = 1, .parents = no_key, .children = words};
}

/* The seeds' sizes have the low halves `lows`, and share a high half. */
static void seed_from_sizes(const uint64_t *lows, uint64_t high, size_t count, unsigned purpose,
                            uint64_t *words) {
    uint64_t of_purpose[3];
    step_by(brood_of_seed(of_purpose), ARS_KEY_PLACES + purpose, 16);
    kernels_for_keys()->ars_children((stepped_words){of_purpose, 0}, (stepped_words){lows, 1},
                                     (stepped_words){&high, 0}, count, words);
}

static void ars_seed(const uint64_t *seeds, size_t count, uint64_t *words) {
    seed_from_sizes(seeds, 0, count, FOR_SEED, words);
}

static bool read_wide_decimal(cursor c, ars_pair *out) {
    *out = (ars_pair){0};
    for (const char *at = c.at; at < c.end; at++) {
        const uint64_t digit = (uint64_t)(*at - '0');
        const uint64_t lowest = (out->low & UINT32_MAX) * 10 + digit;
        const uint64_t carry = ((out->low >> 32) * 10 + (lowest >> 32)) >> 32;
        if (digit > 9 || out->high > (UINT64_MAX - carry) / 10) {
            return false;
        }
        *out = (ars_pair){.low = out->low * 10 + digit, .high = out->high * 10 + carry};
    }
    return c.at < c.end;
}

static sdraw_status ars_seed_digits(const char *digits, uint64_t *words) {
    bool negative;
    ars_pair size;
    if (!read_wide_decimal(digits_of(digits, &negative), &size)) {
        return refuse_seed(digits, "-(2^128-1) to 2^128-1");
    }
    negative &= (size.low | size.high) != 0;
    seed_from_sizes(&size.low, size.high, 1, negative ? FOR_NEGATIVE_SEED : FOR_SEED, words);
    return SDRAW_OK;
}

static void ars_seed_name(const char *name, size_t length, uint64_t *words) {
    brood b = brood_of_seed(words);
    b.name = name;
    b.name_length = length;
    digest_name(b, FOR_SEED_NAME);
}

static sdraw_status ars_seed_from_entropy(uint64_t *words) {
    TRY(entropy_word(&words[0]));
    return entropy_word(&words[1]);
}

/* ---- Text, and calls ---- */

static char *ars_print(const uint64_t *words, char *text) {
    return print_field(print_digits(print_field(text, words[0]), words[1]), words[2]);
}

static sdraw_status ars_parse(cursor *c, uint64_t *words) {
    TRY(read_wide_field(c, "KEY", 2, words));
    return read_field(c, "COUNTER", &words[2]);
}

static void ars_advance(uint64_t *words, uint64_t calls) {
    words[2] += calls;
}

static sdraw_kind ars_kind_for(sdraw_kind kind, sdraw_type type, bool endless) {
    (void)type;
    (void)endless;
    return kind == SDRAW_NORMAL ? SDRAW_NORMAL_ZIGGURAT : kind;
}

static void ars_keys_for(const uint64_t *words, uint64_t calls, uint64_t *keys) {
    (void)calls;
    memcpy(keys, words, 3 * sizeof *keys);
}

static void ars_swap_targets(uint64_t *keys, size_t row, size_t first, size_t count,
                             uint64_t *targets) {
    cpu_kernels()->swap_targets(SDRAW_ARS, keys, row, first, count, targets);
}

/* ---- Children ---- */

static void ars_fork(const brood *b) {
    brood by_counter = *b;
    by_counter.ids = b->parents + 2;
    by_counter.id_step = b->parent_step;
    step_children(&by_counter, ARS_KEY_PLACES + FOR_FORK);
}

static void ars_split(const brood *b) {
    uint64_t of_call[3];
    uint64_t numbers[BLOCKS_AT_ONCE];
    step_by((brood){.count = 1, .parents = b->parents, .children = of_call},
            ARS_KEY_PLACES + FOR_SPLIT, b->parents[2]);
    for (size_t i = 0; i < b->count; i++) {
        numbers[i] = b->first + i;
    }
    const brood all = {.count = b->count,
                       .parents = of_call,
                       .ids = numbers,
                       .id_step = 1,
                       .children = b->children};
    step_children(&all, ARS_KEY_PLACES + FOR_CHILD);
}

static void ars_derive(const brood *b) {
    step_children(b, ARS_KEY_PLACES + FOR_ID);
}

static void ars_derive_name(const brood *b) {
    digest_name(*b, FOR_NAME);
}

static void ars_start_name(const brood *b) {
    step_children(b, ARS_KEY_PLACES + FOR_NAME);
}

static void ars_add_to_name(const brood *b) {
    kernels_for_keys()->ars_children(
        (stepped_words){b->parents, b->parent_step}, (stepped_words){b->ids, b->id_step},
        (stepped_words){b->ids + 1, b->id_step}, b->count, b->children);
}

static const engine_row ars_row = {
    .info =
        {.name = "ars", .prefix = "ars7", .words = 3, .counts_calls = true, .real_type = ARS_REALS},
    .blocks_of = SDRAW_ARS,
    .least_cost = 1,
    .unit_mask = UINT64_MAX << 11,
    .seed = ars_seed,
    .seed_digits = ars_seed_digits,
    .seed_name = ars_seed_name,
    .seed_from_entropy = ars_seed_from_entropy,
    .print = ars_print,
    .parse = ars_parse,
    .advance = ars_advance,
    .kind_for = ars_kind_for,
    .keys_for = ars_keys_for,
    .swap_targets = ars_swap_targets,
    .fork = ars_fork,
    .split = ars_split,
    .derive = ars_derive,
    .derive_name = ars_derive_name,
    .start_name = ars_start_name,
    .add_to_name = ars_add_to_name,
    .name_words = 2,
};

#endif
