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

/* Copies a table to the current device, and waits until the copy is done. */
SDRAW_API sdraw_status sdraw_cuda_table_new(const sdraw_table *table, sdraw_cuda_table **out);

/* Waits for the device, and frees such a copy. */
SDRAW_API void sdraw_cuda_table_free(sdraw_cuda_table *table);

/* Points a draw at the device's copy of its table, for device.cuh. After that, only your own
 * kernels may read the draw. */
SDRAW_API sdraw_status sdraw_cuda_table_bind(const sdraw_cuda_table *table, sdraw_draw *draw);

/* How to launch a read. Options that are all zero, or a null pointer to them, mean the default
 * stream and the library's own launch shape. */
typedef struct sdraw_cuda_options {
    /* The cudaStream_t to launch on. */
    struct CUstream_st *stream;

    /* A word on the device that reports bad parameters, which you set to 0 first. The kernel
     * checks parameters that are in device arrays. Where one is invalid, it raises this word to
     * at least 1 + the value's position, and a float output is NaN. Integers have no NaN, so
     * with device arrays they require the word. */
    uint64_t *invalid;

    /* The device's copy of the table, if the draw has one. */
    const sdraw_cuda_table *table;
    /* The launch shape, with at most 256 threads in a block. It changes no bit of the result. */
    unsigned blocks, threads;
} sdraw_cuda_options;

/* These are sdraw_read and sdraw_read_box on the GPU. Here and below, `out` is on the current
 * device, and is aligned for the type of its values. */
SDRAW_API sdraw_status sdraw_cuda_read(const sdraw_draw *draw, uint64_t start, size_t count,
                                       void *out, const sdraw_cuda_options *options);
SDRAW_API sdraw_status sdraw_cuda_read_box(const sdraw_draw *draw, const sdraw_slice *box,
                                           void *out, const sdraw_cuda_options *options);

/* This is sdraw_chains_read for all the chains. `words` is a copy of their packed words on the
 * device. No chain moves, so advance them yourself. */
SDRAW_API sdraw_status sdraw_cuda_chains_read(const sdraw_draw *plan, const uint64_t *words,
                                              void *out, const sdraw_cuda_options *options);

/* This is sdraw_stochastic_round_box, with `x` on the device too. */
SDRAW_API sdraw_status sdraw_cuda_stochastic_round_box(const sdraw_draw *bits,
                                                       const sdraw_slice *box, const float *x,
                                                       sdraw_type type, void *out,
                                                       const sdraw_cuda_options *options);

/* This is sdraw_quantiles. If `u` is an array, it is on the device, and the kernel checks it as
 * it does a parameter. */
SDRAW_API sdraw_status sdraw_cuda_quantiles(const sdraw_distribution *distribution,
                                            const sdraw_param *u, int rank, const uint64_t *shape,
                                            void *out, const sdraw_cuda_options *options);

/* This is sdraw_rng_fill: it makes a draw and reads all of it. If the kernel cannot be launched,
 * the generator does not advance. */
SDRAW_API sdraw_status sdraw_cuda_rng_fill(sdraw_rng *rng, const sdraw_distribution *distribution,
                                           sdraw_type type, int rank, const uint64_t *shape,
                                           void *out, const sdraw_cuda_options *options);

/* These do the same for the typed states of ThreeFry and PCG32. */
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
