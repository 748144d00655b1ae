/* What the library asks of an engine. A state is its `words`; where calls are counted, the last of
 * them is the counter. `keys` are what a draw keeps to make its blocks. */
#ifndef SDRAW_ENGINES_ENGINE_H
#define SDRAW_ENGINES_ENGINE_H

#include "../system/errors.h"
#include "../system/isa.h"
#include "../system/platform.h"
#include "text.h"

/* Up to BLOCKS_AT_ONCE children to make. A step of 0 gives each child the same parent, or id. */
typedef struct brood {
    size_t count;
    const uint64_t *parents;
    size_t parent_step; /* in words */
    const uint64_t *ids;
    size_t id_step;
    const char *name;
    size_t name_length;
    uint64_t first;     /* of a split's children */
    uint64_t *children; /* may be `parents` */
} brood;

typedef void make_children(const brood *b);

typedef struct engine_row {
    sdraw_engine_info info;
    sdraw_engine blocks_of; /* the engine that its draws name */
    int least_cost;         /* of a value, in the units of sdraw_kind_info */

    /* Packed states from up to BLOCKS_AT_ONCE seeds. */
    void (*seed)(const uint64_t *seeds, size_t count, uint64_t *words);
    sdraw_status (*seed_digits)(const char *digits, uint64_t *words);
    void (*seed_name)(const char *name, size_t length, uint64_t *words); /* or NULL */
    sdraw_status (*seed_from_entropy)(uint64_t *words);
    sdraw_status (*check)(const uint64_t *words); /* NULL where any words are a state */
    /* The text after the prefix. `print` returns its end. */
    char *(*print)(const uint64_t *words, char *text);
    sdraw_status (*parse)(cursor *c, uint64_t *words);
    void (*advance)(uint64_t *words, uint64_t steps);

    /* The kind that the engine draws when asked for this one. */
    sdraw_kind (*kind_for)(sdraw_kind kind, sdraw_type type, bool endless);
    /* For a draw that takes `calls` calls from these words. */
    void (*keys_for)(const uint64_t *words, uint64_t calls, uint64_t *keys);
    /* For each of the positions from `first`, one from the start of its row up to it. */
    void (*swap_targets)(uint64_t *keys, size_t row, size_t first, size_t count, uint64_t *targets);
    /* Optional, where blocks are slow: makes up to MOST_FEW values of a call in one vector, from
     * valid scalars. False if it lacks the kind or the type. */
    bool (*fill_few)(sdraw_kind kind, sdraw_type type, const sdraw_number *params,
                     const uint64_t *keys, size_t count, void *out);

    /* Of an engine that makes blocks by position: the bits of one that an f64 `random` uses. */
    uint64_t unit_mask;

    /* Of an engine that counts its calls. None of these moves a parent. */
    make_children *fork, *split, *derive, *derive_name;
    /* derive_name in steps, for a name each. The first takes the lengths as its ids, and each later
     * one the next `name_words` words of the names. Only a state's first two words carry over. */
    make_children *start_name, *add_to_name;
    size_t name_words;

    /* Of a sequential engine, whose keys are its words, and move with its outputs. */
    void (*move_past)(uint64_t *words, sdraw_draw *draw);
    bool (*is_in_order)(sdraw_kind kind); /* such a kind uses an unknown number of outputs */
    void (*read_in_order)(uint64_t *words, const sdraw_draw *draw, uint64_t start, size_t count,
                          char *out);
} engine_row;

static sdraw_status entropy_word(uint64_t *out) {
    const int error = read_entropy(out);
    return error == 0 ? SDRAW_OK
                      : FAIL(SDRAW_ERROR_SYSTEM, "the system gave no entropy for a seed: %s",
                             strerror(error));
}

#endif
