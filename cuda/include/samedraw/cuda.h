/* Draws read into GPU memory, with the CPU's bits. docs/gpu.md is the guide.
 *
 * A read launches one kernel on the caller's stream and returns. It neither waits nor allocates,
 * so it may be captured in a graph. This header is plain C, and needs no CUDA header. */
#ifndef SAMEDRAW_CUDA_H
#define SAMEDRAW_CUDA_H

#include <samedraw/samedraw.h>

#ifdef __cplusplus
extern "C" {
#endif

struct CUstream_st;

/* A copy of a prepared table, on the device that was current when it was made. */
typedef struct sdraw_cuda_table sdraw_cuda_table;

/* Both wait for the device. */
SDRAW_API sdraw_status sdraw_cuda_table_new(const sdraw_table *table, sdraw_cuda_table **out);
SDRAW_API void sdraw_cuda_table_free(sdraw_cuda_table *table);

/* For device.cuh: points a draw at the copy of its table. Only your kernels may read it then. */
SDRAW_API sdraw_status sdraw_cuda_table_bind(const sdraw_cuda_table *table, sdraw_draw *draw);

/* All zero, or a null pointer to it, means the default stream and our own launch shape. */
typedef struct sdraw_cuda_options {
    struct CUstream_st *stream; /* a cudaStream_t */

    /* Parameters in device arrays are checked by the kernel. Where one is invalid, a float output
     * is NaN, and this device word, which the caller zeroes, is raised to at least 1 + the
     * position. Integers have no NaN, so with device arrays they require the word. */
    uint64_t *invalid;

    const sdraw_cuda_table *table; /* for a draw that has a table: its copy */
    unsigned blocks, threads;      /* the launch shape, which changes no bit; threads <= 256 */
} sdraw_cuda_options;

/* `out` is on the current device, and aligned for the draw's type. */
SDRAW_API sdraw_status sdraw_cuda_read(const sdraw_draw *draw, uint64_t start, size_t count,
                                       void *out, const sdraw_cuda_options *options);
SDRAW_API sdraw_status sdraw_cuda_read_box(const sdraw_draw *draw, const sdraw_slice *box,
                                           void *out, const sdraw_cuda_options *options);

/* As sdraw_chains_read, for all the chains. `words` is a copy of their packed words on the device.
 * It is left to you to advance them. */
SDRAW_API sdraw_status sdraw_cuda_chains_read(const sdraw_draw *plan, const uint64_t *words,
                                              void *out, const sdraw_cuda_options *options);

/* As sdraw_stochastic_round_box, with `x` on the device too. */
SDRAW_API sdraw_status sdraw_cuda_stochastic_round_box(const sdraw_draw *bits,
                                                       const sdraw_slice *box, const float *x,
                                                       sdraw_type type, void *out,
                                                       const sdraw_cuda_options *options);

/* As sdraw_quantiles, with `u` on the device if it is an array. It is checked as a parameter is. */
SDRAW_API sdraw_status sdraw_cuda_quantiles(const sdraw_distribution *distribution,
                                            const sdraw_param *u, int rank, const uint64_t *shape,
                                            void *out, const sdraw_cuda_options *options);

/* Make a draw and read all of it. If that cannot be launched, the state does not advance. */
SDRAW_API sdraw_status sdraw_cuda_rng_fill(sdraw_rng *rng, const sdraw_distribution *distribution,
                                           sdraw_type type, int rank, const uint64_t *shape,
                                           void *out, const sdraw_cuda_options *options);

/* The same for the typed states. */
SDRAW_API sdraw_status sdraw_cuda_fill(sdraw_state *rng, const sdraw_distribution *distribution,
                                       sdraw_type type, int rank, const uint64_t *shape, void *out,
                                       const sdraw_cuda_options *options);
SDRAW_API sdraw_status sdraw_cuda_pcg32_fill(sdraw_pcg32 *rng,
                                             const sdraw_distribution *distribution,
                                             sdraw_type type, int rank, const uint64_t *shape,
                                             void *out, const sdraw_cuda_options *options);

#ifdef __cplusplus
}
#endif
#endif
