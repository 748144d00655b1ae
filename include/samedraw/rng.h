/* A generator of any engine: seed it, save it, make children of it, and draw from it.
 *
 *     sdraw_rng rng = sdraw_default_rng(42);
 *     const sdraw_distribution gamma = {.kind = SDRAW_GAMMA, .params = {sdraw_real(5)}};
 *     double x[3];
 *     sdraw_rng_fill(&rng, &gamma, SDRAW_F64, 1, (uint64_t[]){3}, x);
 *
 * A "sampling call" is one use of a generator. On ARS and ThreeFry it adds 1 to a counter (for
 * ThreeFry's Box-Muller normals, 2), however many values it makes. So two calls for 10 values are
 * not one call for 20. A call that fails leaves the generator as it was. In any call that moves
 * `rng`, a null pointer means the current generator of global.h.
 *
 * samplers.h has a short call for each sampler, chains.h has many states at once, and endless.h
 * gives one value at a time. */
#ifndef SAMEDRAW_RNG_H
#define SAMEDRAW_RNG_H

#include "draw.h"
#include "endless.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Seeds and text. These set `real_type` to 0. ---- */

/* Returns an ARS generator with this seed. Use it unless you need another engine's numbers. */
SDRAW_API sdraw_rng sdraw_default_rng(uint64_t seed);

/* Seeds a generator of any engine. PCG32 gets the sequence SDRAW_PCG32_DEFAULT_SEQ, and pcg32.h
 * has its other streams. */
SDRAW_API sdraw_status sdraw_rng_seed(sdraw_engine engine, uint64_t seed, sdraw_rng *out);

/* Seeds a generator from decimal digits, with or without a minus sign. ARS takes a seed of
 * either sign below 2^128 in size, ThreeFry one from -2^31 to 2^64-1, and PCG32 one from 0 to
 * 2^64-1. */
SDRAW_API sdraw_status sdraw_rng_seed_digits(sdraw_engine engine, const char *digits,
                                             sdraw_rng *out);

/* Seeds a generator from any UTF-8 text of `length` bytes. Only ARS takes such a seed, and the
 * text "42" is not the seed 42. */
SDRAW_API sdraw_status sdraw_rng_seed_name(sdraw_engine engine, const char *text, size_t length,
                                           sdraw_rng *out);

/* Seeds a generator from the operating system. Save its text if you may want to repeat the run. */
SDRAW_API sdraw_status sdraw_rng_seed_from_entropy(sdraw_engine engine, sdraw_rng *out);

/* Writes the generator's state as one line of text, which every language and every later release
 * can read. */
SDRAW_API sdraw_status sdraw_rng_to_text(const sdraw_rng *rng, char text[SDRAW_TEXT_SIZE]);

/* Restores a generator from such a text, of `length` bytes. The text says which engine it has. */
SDRAW_API sdraw_status sdraw_rng_from_text(const char *text, size_t length, sdraw_rng *out);

/* Skips `steps` sampling calls, or on PCG32 that many outputs, without making them. The count
 * wraps at 2^64, so (uint64_t)-1 goes one step back. */
SDRAW_API sdraw_status sdraw_rng_advance(sdraw_rng *rng, uint64_t steps);

/* ---- Children, on ARS and ThreeFry. They keep the parent's `real_type`. ---- */

/* Makes a new generator whose numbers are independent of the parent's. This is one sampling call
 * of `rng`, so each fork gives another child. For many at once, chains.h has sdraw_rng_split. */
SDRAW_API sdraw_status sdraw_rng_fork(sdraw_rng *rng, sdraw_rng *child);

/* Makes the child that has this `id`. The parent does not move, and the child is the same
 * whatever the parent has drawn. Use it to give each agent, row or task numbers of its own. */
SDRAW_API sdraw_status sdraw_rng_derive(const sdraw_rng *parent, uint64_t id, sdraw_rng *child);

/* Does the same with a name in place of the id. The name is UTF-8 of `length` bytes. */
SDRAW_API sdraw_status sdraw_rng_derive_name(const sdraw_rng *parent, const char *name,
                                             size_t length, sdraw_rng *child);

/* ---- Values ---- */

/* Returns the type that SDRAW_DEFAULT_TYPE stands for, with this generator and this kind. Unless
 * its `real_type` is set, reals are f64 on ARS and PCG32, but f32 on ThreeFry and JAX's key. */
SDRAW_API sdraw_type sdraw_rng_default_type(const sdraw_rng *rng, sdraw_kind kind);

/* Fills `out` with values of any distribution, in one sampling call. The array has `rank` axes,
 * whose lengths are in `shape`, and a rank of 0 means one value. It is contiguous and row-major,
 * and needs no alignment. For a kind that gives vectors, the last axis holds the components. */
SDRAW_API sdraw_status sdraw_rng_fill(sdraw_rng *rng, const sdraw_distribution *distribution,
                                      sdraw_type type, int rank, const uint64_t *shape, void *out);

/* Draws the one value that a fill with no axes would give. This is the quickest call for a
 * binding. `params` has all of the kind's parameters, in order. The kind must not need a table
 * or give vectors. */
SDRAW_API sdraw_status sdraw_rng_value(sdraw_rng *rng, sdraw_kind kind, sdraw_type type,
                                       const sdraw_number *params, void *out);

/* Draws an index below `count`, with odds in proportion to `weights`, as SDRAW_WEIGHTED_CHOICE
 * does. It is for weights that change from call to call: up to 256 of them need no table and no
 * allocation. PCG32 does not have it. */
SDRAW_API sdraw_status sdraw_rng_weighted_index(sdraw_rng *rng, const double *weights, size_t count,
                                                int64_t *out);

/* Makes the call that sdraw_rng_fill would, but computes no values yet. `rng` advances at once,
 * and the readers of draw.h then compute any part of the draw. PCG32's `integers` can only be
 * read in order, so it is refused: use a fill or pieces.h. */
SDRAW_API sdraw_status sdraw_rng_draw(sdraw_rng *rng, const sdraw_distribution *distribution,
                                      sdraw_type type, int rank, const uint64_t *shape,
                                      sdraw_draw *out);

/* Starts a draw with no end, in one sampling call. The calls of endless.h then give its values
 * one at a time. `components` is the length of the vectors, for a kind that gives them, and
 * otherwise 0. PCG32 has no such draw. */
SDRAW_API sdraw_status sdraw_rng_endless(sdraw_rng *rng, const sdraw_distribution *distribution,
                                         sdraw_type type, uint64_t components, sdraw_endless *out);

/* ---- Shuffling, and choosing without replacement ---- */

/* Puts `count` items, of `item_size` bytes each, in a random order. It moves their bytes, so for
 * C++ objects use the shuffle of samedraw.hpp. PCG32 takes at most 2^32 items. */
SDRAW_API sdraw_status sdraw_rng_shuffle(sdraw_rng *rng, void *items, size_t count,
                                         size_t item_size);

/* Shuffles each of `rows` consecutive rows of `count` items, each in an order of its own, in one
 * sampling call. PCG32 takes only one row. */
SDRAW_API sdraw_status sdraw_rng_shuffle_rows(sdraw_rng *rng, void *items, size_t rows,
                                              size_t count, size_t item_size);

/* Writes the indices from 0 to count - 1, in the order in which a shuffle would leave them.
 * `type` is any integer type that holds them. */
SDRAW_API sdraw_status sdraw_rng_permutation(sdraw_rng *rng, sdraw_type type, void *out,
                                             size_t count);

/* Chooses `count` distinct indices below `population`, and writes them in the order chosen.
 * `weights` is NULL for equal odds, or an array of `population` weights. PCG32 has no such
 * choice. */
SDRAW_API sdraw_status sdraw_rng_choose_distinct(sdraw_rng *rng, int64_t *out, size_t count,
                                                 uint64_t population, const sdraw_param *weights);

/* ---- For bindings whose own work after a call may fail ---- */

/* Takes back a call that moved `rng` from `before` to `after`, and returns true. If `rng` has
 * moved again since then, this leaves it alone and returns false. */
SDRAW_API bool sdraw_rng_undo(sdraw_rng *rng, const sdraw_rng *before, const sdraw_rng *after);

#ifdef __cplusplus
}
#endif
#endif
