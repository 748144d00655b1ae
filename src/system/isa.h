/* The kernels that each instruction set supplies: all that the rest of the library knows of them.
 * They trust their arguments, run on one thread, and expect the default float environment. */
#ifndef SDRAW_SYSTEM_ISA_H
#define SDRAW_SYSTEM_ISA_H

#include "../base/qualifiers.h"
#include "../base/table_layout.h"

#if defined(SDRAW_GNU_C) && defined(__x86_64__)
#define SDRAW_HAS_X86_KERNELS
#elif defined(SDRAW_GNU_C) && defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)
#define SDRAW_HAS_NEON_KERNELS
#endif

#if defined(SDRAW_GNU_C) && !defined(_WIN32)
#define SDRAW_HIDDEN __attribute__((visibility("hidden")))
#else
#define SDRAW_HIDDEN
#endif

typedef struct extremes {
    double least, most;
    bool flawed; /* by a NaN, or by a fraction where whole numbers belong */
} extremes;

#define MOST_FEW 8
#define BLOCKS_AT_ONCE 256

/* A whole fill of `random`, `uniform` or `normal`, in f32 or f64, with scalar parameters. */
typedef struct few_values {
    sdraw_kind kind;
    sdraw_type type;
    size_t count; /* 1 .. MOST_FEW */
    double params[2];
} few_values;

typedef enum elementary_function {
    ELEMENTARY_EXP,
    ELEMENTARY_EXPM1,
    ELEMENTARY_LOG,
    ELEMENTARY_LOG1P,
    ELEMENTARY_SIN,
    ELEMENTARY_COS,
    ELEMENTARY_LGAMMA
} elementary_function;

/* Item i begins at words[i * step]. */
typedef struct stepped_words {
    const uint64_t *words;
    size_t step;
} stepped_words;

struct half_range;

/* `engine` and `keys` name one sampling call, as they do in a draw. */
/* PANEL components' part in one column of a covariance's factor. */
typedef struct factor_strip {
    const double *entries, *sums, *scales;
    double *unexplained, *in_block;
    sdraw_scalar *in_table;
} factor_strip;

typedef struct isa_kernels {
    const char *isa;
    void (*read_range)(const sdraw_draw *draw, uint64_t start, size_t count, char *out);
    void (*read_positions)(const sdraw_draw *draw, const uint64_t *positions, size_t count,
                           char *out);
    /* Box-Muller on ThreeFry: makes pairs start .. end-1, and keeps what `halves` ask for. */
    void (*read_pairs)(const sdraw_draw *draw, uint64_t start, uint64_t end,
                       const struct half_range *halves);
    /* Rows first .. first+count-1 of a draw whose row c takes its keys from packed state c. */
    void (*read_chains)(const sdraw_draw *draw, const uint64_t *states, size_t first, size_t count,
                        char *out);
    /* Adds `calls` to the last word of each packed state. */
    void (*advance_counters)(uint64_t *states, size_t words, size_t count, uint64_t calls);
    /* Block 0 at each position from `first`. */
    void (*blocks)(sdraw_engine engine, const uint64_t *keys, uint64_t first, size_t count,
                   void *out);
    /* ThreeFry's block(keys[i], positions[i]), for up to BLOCKS_AT_ONCE. `out` may be either. */
    void (*threefry_blocks)(const uint64_t *keys, const uint64_t *positions, size_t count,
                            uint64_t *out);
    /* ARS states, packed in `out`, whose keys are ars(key, (low, high)). Each may overwrite its own
     * inputs. */
    void (*ars_children)(stepped_words keys, stepped_words lows, stepped_words highs, size_t count,
                         uint64_t *out);
    /* integers(0, i + 1) at each position i from `first`. */
    void (*swap_targets)(sdraw_engine engine, const uint64_t *keys, uint64_t row, uint64_t first,
                         size_t count, uint64_t *out);
    /* Uses `outputs` outputs, writes low + below(span) for those accepted, and counts them. */
    size_t (*pcg32_below)(sdraw_pcg32 *rng, size_t outputs, uint64_t low, uint64_t span,
                          size_t size, char *out);
    /* The next pair of f64 standard normals: cosine, then sine. */
    void (*pcg32_normal_pair)(sdraw_pcg32 *rng, double pair[2]);
    /* Widens `found` by evenly spaced elements of an array. */
    void (*survey)(const sdraw_operand *operand, int64_t offset, int64_t stride, size_t count,
                   bool must_be_whole, extremes *found);
    /* Evenly spaced elements of an array, as f64. */
    void (*load_reals)(const sdraw_operand *operand, int64_t offset, int64_t stride, size_t count,
                       void *out);
    /* In place: weight / most, or exp(logit - most), with one `most` for each row. */
    void (*relative_weights)(sdraw_scalar *values, size_t rows, size_t width, const double *most,
                             bool are_logits);
    /* In place: from the weights of positions from `first`, to u64s in the order of arrival. */
    void (*arrival_times)(sdraw_engine engine, const uint64_t *keys, uint64_t first, size_t count,
                          sdraw_scalar *values);
    /* Adds the first `depth` columns of a factor's panel, times z, to the panel's sums. */
    void (*panel_products)(const sdraw_scalar *panel, size_t depth, const double *z,
                           double sums[PANEL]);
    /* For t from 0 in order, adds left(i, t) * right(j, t) of two panels to a tile's entry (i, j).
     */
    void (*tile_products)(const double *left, const double *right, size_t depth,
                          double tile[PANEL * PANEL]);
    /* Divides a tile's entries by their scales, unless it is asymmetric or one would pass `most`.
     */
    bool (*scale_usual_tile)(double *entries, const double *mirrored, const double *row_scales,
                             const double *column_scales, double most);
    /* Gives a panel its part of a factor's column, unless a residual passes `bound`. */
    bool (*add_usual_strip)(const factor_strip *strip, double root, double bound,
                            double largest_left[PANEL], bool *has_entries);
    void (*read_few)(const few_values *few, uint64_t key, uint64_t second_key, char *out);
    /* `out` may be `x`. */
    void (*elementary)(elementary_function function, const double *x, size_t count, double *out);
    /* A step is 1, or 0 for one number that serves all. `out` may be `x` or `y`. */
    void (*powers)(const double *x, size_t x_step, const double *y, size_t y_step, size_t count,
                   double *out);
    void (*read_quantiles)(const sdraw_quantile_plan *plan, uint64_t start, size_t count,
                           char *out);
    const struct token_kernels *tokens;
    /* Stochastic rounding to f16 or bf16, with a random word for each value. */
    void (*round_floats)(sdraw_type type, const float *x, const uint32_t *words, size_t count,
                         char *out);
} isa_kernels;

extern SDRAW_HIDDEN const isa_kernels sdraw_kernels_portable;
extern SDRAW_HIDDEN const isa_kernels sdraw_kernels_avx2;
extern SDRAW_HIDDEN const isa_kernels sdraw_kernels_avx512;
extern SDRAW_HIDDEN const isa_kernels sdraw_kernels_neon;

#endif
