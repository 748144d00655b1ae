/* ThreeFry's rows: the state, whose words are a key and a counter, and JAX's key on its own. */
#ifndef SDRAW_ENGINES_THREEFRY_ENGINE_H
#define SDRAW_ENGINES_THREEFRY_ENGINE_H

#include "../../base/numbers.h"
#include "../../base/stack.h"
#include "../../system/errors.h"
#include "../../system/isa.h"
#include "../../system/settings.h"
#include "../engine.h"
#include "../offers.h"
#include "../text.h"

#define DERIVE_DOMAIN UINT64_C(0x73616d6564726177) /* "samedraw" */

static void threefry_seed(const uint64_t *seeds, size_t count, uint64_t *words) {
    for (size_t i = 0; i < count; i++) {
        words[2 * i] = seeds[i];
        words[2 * i + 1] = 0;
    }
}

/* -2^31 .. -1 mean seed + 2^32, as in JAX. */
static sdraw_status threefry_seed_digits(const char *digits, uint64_t *words) {
    bool negative;
    uint64_t size;
    if (!read_decimal(digits_of(digits, &negative), &size) ||
        (negative && size > UINT64_C(1) << 31)) {
        return refuse_seed(digits, "-2^31 to 2^64-1");
    }
    words[0] = negative ? (uint32_t)(0 - size) : size;
    return SDRAW_OK;
}

static char *threefry_print(const uint64_t *words, char *text) {
    return print_field(print_field(text, words[0]), words[1]);
}

static sdraw_status threefry_parse(cursor *c, uint64_t *words) {
    TRY(read_field(c, "KEY", &words[0]));
    return read_field(c, "COUNTER", &words[1]);
}

static void threefry_advance(uint64_t *words, uint64_t calls) {
    words[1] += calls;
}

/* Box-Muller's values depend on the draw's length. */
static sdraw_kind threefry_kind_for(sdraw_kind kind, sdraw_type type, bool endless) {
    (void)type;
    if (kind == SDRAW_NORMAL_BOX_MULLER) {
        return SDRAW_NORMAL;
    }
    return kind == SDRAW_NORMAL && endless ? SDRAW_NORMAL_INVERSION : kind;
}

INLINE void threefry_keys_for(const uint64_t *words, uint64_t calls, uint64_t *keys) {
    keys[0] = sdraw_block(words[0], words[1]);
    keys[1] = calls == 2 ? sdraw_block(words[0], words[1] + 1) : 0;
    keys[2] = 0;
}

static void threefry_swap_targets(uint64_t *keys, size_t row, size_t first, size_t count,
                                  uint64_t *targets) {
    cpu_kernels()->swap_targets(SDRAW_THREEFRY, keys, row, first, count, targets);
}

static bool threefry_fill_few(sdraw_kind kind, sdraw_type type, const sdraw_number *params,
                              const uint64_t *keys, size_t count, void *out) {
    if ((kind != SDRAW_RANDOM && kind != SDRAW_UNIFORM && kind != SDRAW_NORMAL) ||
        is_half_type(type)) {
        return false;
    }
    few_values few = {.kind = kind, .type = type, .count = count};
    if (kind != SDRAW_RANDOM) {
        few.params[0] = real_of(params[0]);
        few.params[1] = real_of(params[1]);
    }
    (kind == SDRAW_NORMAL ? cpu_kernels() : light_kernels())->read_few(&few, keys[0], keys[1], out);
    return true;
}

/* ---- Children ---- */

/* keys[i] becomes block(keys[i], positions[i * step]). */
static void step_keys(uint64_t *keys, size_t count, const uint64_t *positions, size_t step) {
    if (count <= 2) {
        for (size_t i = 0; i < count; i++) {
            keys[i] = sdraw_block(keys[i], positions[i * step]);
        }
        return;
    }
    LARGE_ARRAY(uint64_t, listed, BLOCKS_AT_ONCE);
    for (size_t i = 0; step != 1 && i < count; i++) {
        listed[i] = positions[i * step];
    }
    light_kernels()->threefry_blocks(keys, step == 1 ? positions : listed, count, keys);
}

/* Loads each distinct parent's key, and returns their number. */
static size_t load_parent_keys(const brood *b, uint64_t domain, uint64_t *keys) {
    const size_t count = b->parent_step == 0 ? 1 : b->count;
    for (size_t i = 0; i < count; i++) {
        keys[i] = b->parents[i * b->parent_step] ^ domain;
    }
    return count;
}

static void repeat_first_key(uint64_t *keys, size_t from, size_t count) {
    for (size_t i = from; i < count; i++) {
        keys[i] = keys[0];
    }
}

static void store_children(const brood *b, const uint64_t *keys) {
    uint64_t *children = b->children;
    for (size_t i = 0, count = b->count; i < count; i++) {
        children[2 * i] = keys[i];
        children[2 * i + 1] = 0;
    }
}

static void threefry_fork(const brood *b) {
    uint64_t keys[BLOCKS_AT_ONCE];
    step_keys(keys, load_parent_keys(b, 0, keys), b->parents + 1, b->parent_step);
    store_children(b, keys);
}

static void threefry_split(const brood *b) {
    uint64_t fresh[SDRAW_MAX_WORDS];
    uint64_t keys[BLOCKS_AT_ONCE];
    threefry_keys_for(b->parents, 1, fresh);
    light_kernels()->blocks(SDRAW_THREEFRY, fresh, b->first, b->count, keys);
    store_children(b, keys);
}

/* A step by the ids, after a first one that tells ids (0) from names (1). */
static void derive_for(const brood *b, uint64_t purpose) {
    uint64_t keys[BLOCKS_AT_ONCE];
    const size_t parents = load_parent_keys(b, DERIVE_DOMAIN, keys);
    step_keys(keys, parents, &purpose, 0);
    repeat_first_key(keys, parents, b->count);
    step_keys(keys, b->count, b->ids, b->id_step);
    store_children(b, keys);
}

static void threefry_derive(const brood *b) {
    derive_for(b, 0);
}

static void threefry_start_name(const brood *b) {
    derive_for(b, 1);
}

static void threefry_add_to_name(const brood *b) {
    uint64_t keys[BLOCKS_AT_ONCE];
    repeat_first_key(keys, load_parent_keys(b, 0, keys), b->count);
    step_keys(keys, b->count, b->ids, b->id_step);
    store_children(b, keys);
}

static void threefry_derive_name(const brood *b) {
    uint64_t keys[BLOCKS_AT_ONCE];
    const size_t parents = load_parent_keys(b, DERIVE_DOMAIN, keys);
    step_keys(keys, parents, (const uint64_t[]){1}, 0);
    step_keys(keys, parents, (const uint64_t[]){b->name_length}, 0);
    for (size_t at = 0; at < b->name_length; at += 8) {
        step_keys(keys, parents, (const uint64_t[]){word_of_name(b->name, b->name_length, at)}, 0);
    }
    repeat_first_key(keys, parents, b->count);
    store_children(b, keys);
}

#define THREEFRY_BLOCKS                                                                            \
    .blocks_of = SDRAW_THREEFRY, .least_cost = 4, .unit_mask = UINT64_MAX << 12,                   \
    .seed = threefry_seed, .seed_digits = threefry_seed_digits, .seed_from_entropy = entropy_word, \
    .swap_targets = threefry_swap_targets

static const engine_row threefry_row = {
    .info = {.name = "threefry",
             .prefix = "threefry2x32",
             .words = 2,
             .counts_calls = true,
             .real_type = THREEFRY_REALS},
    THREEFRY_BLOCKS,
    .print = threefry_print,
    .parse = threefry_parse,
    .advance = threefry_advance,
    .kind_for = threefry_kind_for,
    .keys_for = threefry_keys_for,
    .fill_few = threefry_fill_few,
    .fork = threefry_fork,
    .split = threefry_split,
    .derive = threefry_derive,
    .derive_name = threefry_derive_name,
    .start_name = threefry_start_name,
    .add_to_name = threefry_add_to_name,
    .name_words = 1,
};

/* ---- A key ---- */

static char *key_print(const uint64_t *words, char *text) {
    return print_field(text, words[0]);
}

static sdraw_status key_parse(cursor *c, uint64_t *words) {
    return read_field(c, "KEY", &words[0]);
}

/* JAX's normals are by inversion. */
static sdraw_kind key_kind_for(sdraw_kind kind, sdraw_type type, bool endless) {
    (void)endless;
    return threefry_kind_for(kind, type, true);
}

static void key_keys_for(const uint64_t *words, uint64_t calls, uint64_t *keys) {
    (void)calls;
    keys[0] = words[0];
    keys[1] = keys[2] = 0;
}

static const engine_row threefry_key_row = {
    .info = {.name = "key", .prefix = "threefry2x32-key", .words = 1, .real_type = THREEFRY_REALS},
    THREEFRY_BLOCKS,
    .print = key_print,
    .parse = key_parse,
    .kind_for = key_kind_for,
    .keys_for = key_keys_for,
};

#endif
