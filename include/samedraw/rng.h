/* A generator of any engine: seed it, save it, make children of it, and draw from it.
 *
 *     sdraw_rng rng = sdraw_default_rng(42);
 *     const sdraw_distribution gamma = {.kind = SDRAW_GAMMA, .params = {sdraw_real(5)}};
 *     double x[3];
 *     sdraw_rng_fill(&rng, &gamma, SDRAW_F64, 1, (uint64_t[]){3}, x);
 *
 * A call happens whole or not at all. Wherever one moves `rng`, a null `rng` means the current
 * generator of global.h. chains.h has many states at once, and endless.h one value at a time. */
#ifndef SAMEDRAW_RNG_H
#define SAMEDRAW_RNG_H

#include "draw.h"
#include "endless.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Seeds and text. These leave `real_type` at the engine's own. ---- */

/* The generator to use unless you need another engine's numbers: ARS, from this seed. */
SDRAW_API sdraw_rng sdraw_default_rng(uint64_t seed);

/* PCG32 takes SDRAW_PCG32_DEFAULT_SEQ; pcg32.h has its other streams. */
SDRAW_API sdraw_status sdraw_rng_seed(sdraw_engine engine, uint64_t seed, sdraw_rng *out);
/* A seed in decimal digits, with or without a minus sign. Each engine has its own range. */
SDRAW_API sdraw_status sdraw_rng_seed_digits(sdraw_engine engine, const char *digits,
                                             sdraw_rng *out);
/* A text as the seed, in UTF-8 of `length` bytes. Only ARS takes one. */
SDRAW_API sdraw_status sdraw_rng_seed_name(sdraw_engine engine, const char *text, size_t length,
                                           sdraw_rng *out);
SDRAW_API sdraw_status sdraw_rng_seed_from_entropy(sdraw_engine engine, sdraw_rng *out);

SDRAW_API sdraw_status sdraw_rng_to_text(const sdraw_rng *rng, char text[SDRAW_TEXT_SIZE]);
/* The text names the engine. */
SDRAW_API sdraw_status sdraw_rng_from_text(const char *text, size_t length, sdraw_rng *out);

/* Skips sampling calls; or on PCG32, outputs. Both wrap at 2^64. */
SDRAW_API sdraw_status sdraw_rng_advance(sdraw_rng *rng, uint64_t steps);

/* ---- Children, of engines that count their calls. They keep the parent's `real_type`. ---- */

/* One sampling call. chains.h has sdraw_rng_split, for many children. */
SDRAW_API sdraw_status sdraw_rng_fork(sdraw_rng *rng, sdraw_rng *child);

/* A child by address: the same whatever `parent` has drawn. A name is UTF-8 of `length` bytes. */
SDRAW_API sdraw_status sdraw_rng_derive(const sdraw_rng *parent, uint64_t id, sdraw_rng *child);
SDRAW_API sdraw_status sdraw_rng_derive_name(const sdraw_rng *parent, const char *name,
                                             size_t length, sdraw_rng *child);

/* ---- Values ---- */

/* What SDRAW_DEFAULT_TYPE stands for in the calls below. */
SDRAW_API sdraw_type sdraw_rng_default_type(const sdraw_rng *rng, sdraw_kind kind);

/* Makes a draw and reads all of it, contiguous and row-major, at any alignment. */
SDRAW_API sdraw_status sdraw_rng_fill(sdraw_rng *rng, const sdraw_distribution *distribution,
                                      sdraw_type type, int rank, const uint64_t *shape, void *out);

/* One value, as a fill with no axes gives it, and the quickest call for a binding. `params` has all
 * of the kind's parameters, in order. The kind may have no table, and may not give vectors. */
SDRAW_API sdraw_status sdraw_rng_value(sdraw_rng *rng, sdraw_kind kind, sdraw_type type,
                                       const sdraw_number *params, void *out);

/* One value of SDRAW_WEIGHTED_CHOICE, for weights that change from call to call. Up to 256 of them
 * need no table and no allocation. */
SDRAW_API sdraw_status sdraw_rng_weighted_index(sdraw_rng *rng, const double *weights, size_t count,
                                                int64_t *out);

/* The values of a fill, for the readers of draw.h; `rng` moves past them at once. Not for PCG32's
 * `integers`, which can only be read in order: fill them, or use pieces.h. */
SDRAW_API sdraw_status sdraw_rng_draw(sdraw_rng *rng, const sdraw_distribution *distribution,
                                      sdraw_type type, int rank, const uint64_t *shape,
                                      sdraw_draw *out);

/* One sampling call, whose values sdraw_next_f64 and its like then give one at a time. `components`
 * is the length of a vector sampler's vectors, and 0 for the others. PCG32 has no such draw. */
SDRAW_API sdraw_status sdraw_rng_endless(sdraw_rng *rng, const sdraw_distribution *distribution,
                                         sdraw_type type, uint64_t components, sdraw_endless *out);

/* ---- Shuffling, and choosing without replacement ---- */

/* Moves the items' bytes, so in C++ use samedraw.hpp's shuffle. PCG32 takes at most 2^32 items. */
SDRAW_API sdraw_status sdraw_rng_shuffle(sdraw_rng *rng, void *items, size_t count,
                                         size_t item_size);

/* Shuffles each of `rows` runs of `count` items on its own, in one call. PCG32 takes one row. */
SDRAW_API sdraw_status sdraw_rng_shuffle_rows(sdraw_rng *rng, void *items, size_t rows,
                                              size_t count, size_t item_size);

/* 0 .. count-1 in the order of a shuffle, in any integer type that holds them. */
SDRAW_API sdraw_status sdraw_rng_permutation(sdraw_rng *rng, sdraw_type type, void *out,
                                             size_t count);

/* `count` distinct indices below `population`, in the order chosen. `weights` is NULL, or an array
 * of `population` weights. PCG32 has no such choice. */
SDRAW_API sdraw_status sdraw_rng_choose_distinct(sdraw_rng *rng, int64_t *out, size_t count,
                                                 uint64_t population, const sdraw_param *weights);

/* ---- For bindings whose own work after a call may fail ---- */

/* Puts `rng` back to `before` and returns true, if it still equals `after`. */
SDRAW_API bool sdraw_rng_undo(sdraw_rng *rng, const sdraw_rng *before, const sdraw_rng *after);

#ifdef __cplusplus
}
#endif
#endif
