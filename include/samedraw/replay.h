/* The numbers that NumPy, Python, R and PyTorch give for a seed.
 *
 *     sdraw_replay r;
 *     double x[3];
 *     sdraw_replay_seed(&r, SDRAW_REPLAY_R, 42);          // set.seed(42)
 *     sdraw_replay_normal(&r, SDRAW_F64, x, 3, 0, 1);     // rnorm(3)
 *
 * A call gives what the original's call gives, and leaves the stream where that does. What we
 * cannot match is an error. docs/replay.md has the table of calls, and says how close normals are.
 *
 * samedraw.h leaves this header out. To embed it, also compile src/replay/replay.c. */
#ifndef SAMEDRAW_REPLAY_H
#define SAMEDRAW_REPLAY_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The library, and the way of seeding it, whose numbers a stream gives. */
typedef enum sdraw_original {
    SDRAW_REPLAY_NUMPY = 1,    /* numpy.random.default_rng */
    SDRAW_REPLAY_NUMPY_LEGACY, /* numpy.random.seed and RandomState */
    SDRAW_REPLAY_PYTHON,       /* random.seed */
    SDRAW_REPLAY_R,            /* set.seed, from R 3.6 on */
    SDRAW_REPLAY_R_ROUNDING,   /* the same before R 3.6, or with sample.kind = "Rounding" */
    SDRAW_REPLAY_TORCH,        /* torch.manual_seed, for tensors on a CPU */
    SDRAW_REPLAY_TORCH_CUDA    /* the same, for tensors on an NVIDIA GPU */
} sdraw_original;

/* Returns a name such as "numpy_legacy" or "torch_cuda", or NULL for an unknown original. */
SDRAW_API const char *sdraw_replay_name(sdraw_original original);

/* One original's stream. It is a plain value to copy and never free. Threads that share one must
 * lock it. */
typedef struct sdraw_replay {
    sdraw_original original; /* Whose numbers it gives. */
    uint32_t words[628];     /* The state. Words that the original does not use are 0. */
} sdraw_replay;

/* Starts the stream that the original has after it is given this seed. */
SDRAW_API sdraw_status sdraw_replay_seed(sdraw_replay *replay, sdraw_original original,
                                         int64_t seed);

/* Does the same for a seed of any size, given as `count` words with the lowest first. For both
 * of NumPy's generators, this is also the seed that is a list of those words. */
SDRAW_API sdraw_status sdraw_replay_seed_words(sdraw_replay *replay, sdraw_original original,
                                               const uint32_t *words, size_t count);

/* Goes on from a state that the original saved, given as its integers in order:
 *
 *     numpy          10  bit_generator.state: `state` and `inc`, each as four words of 32 bits
 *                        with the highest first, then `has_uint32` and `uinteger`
 *     numpy_legacy  625  get_state(): the key, then the position
 *     python        625  getstate()[1]
 *     r             626  .Random.seed, which itself says whether this is r or r_rounding
 *     torch        5056  the bytes of torch.get_rng_state()
 *     torch_cuda     16  the bytes of torch.cuda.get_rng_state()
 *
 * `spare` is NULL, or the normal that numpy_legacy or python has kept for its next call. */
SDRAW_API sdraw_status sdraw_replay_load(sdraw_replay *replay, sdraw_original original,
                                         const int64_t *saved, size_t count, const double *spare);

/* Says which GPU a torch_cuda stream stands for, since PyTorch's draws of over 1,024 values
 * depend on it. The second number is the most threads on one multiprocessor. Pass 0 if you do
 * not know it, and a draw may then have at most 1,024 values for each multiprocessor. */
SDRAW_API sdraw_status sdraw_replay_set_card(sdraw_replay *replay, int64_t multiprocessors,
                                             int64_t threads_per_multiprocessor);

/* The bytes that hold any stream as text, with its terminator. */
#define SDRAW_REPLAY_TEXT_SIZE 5120

/* Writes the stream as one line of ASCII that every language reads. It ends in a checksum. */
SDRAW_API sdraw_status sdraw_replay_to_text(const sdraw_replay *replay,
                                            char text[SDRAW_REPLAY_TEXT_SIZE]);

/* Restores a stream from such a text, of `length` bytes. */
SDRAW_API sdraw_status sdraw_replay_from_text(sdraw_replay *replay, const char *text,
                                              size_t length);

/* Returns the original's default type of reals: SDRAW_F32 for PyTorch, and SDRAW_F64 for the
 * rest. The next three calls take either type, and as in the original, the type changes the
 * numbers. */
SDRAW_API sdraw_type sdraw_replay_real_type(sdraw_original original);

/* Draws `count` values from the uniform distribution between 0 and 1. */
SDRAW_API sdraw_status sdraw_replay_random(sdraw_replay *replay, sdraw_type type, void *out,
                                           size_t count);

/* Draws `count` values from the uniform distribution between `low` and `high`. */
SDRAW_API sdraw_status sdraw_replay_uniform(sdraw_replay *replay, sdraw_type type, void *out,
                                            size_t count, double low, double high);

/* Draws `count` normals with the mean `loc` and the standard deviation `scale`. */
SDRAW_API sdraw_status sdraw_replay_normal(sdraw_replay *replay, sdraw_type type, void *out,
                                           size_t count, double loc, double scale);

/* Draws `count` integers from `low` to `high - 1`. */
SDRAW_API sdraw_status sdraw_replay_integers(sdraw_replay *replay, int64_t *out, size_t count,
                                             int64_t low, int64_t high);

/* Writes the indices from 0 to count - 1, in the order in which a shuffle would leave them. */
SDRAW_API sdraw_status sdraw_replay_permutation(sdraw_replay *replay, int64_t *out, size_t count);

/* Puts `count` items, of `item_size` bytes each, in a random order. */
SDRAW_API sdraw_status sdraw_replay_shuffle(sdraw_replay *replay, void *items, size_t count,
                                            size_t item_size);

/* Chooses `count` indices below `population`, which may repeat only if `replace` is true.
 * `weights` is NULL for equal odds, or has one weight for each index. */
SDRAW_API sdraw_status sdraw_replay_choice(sdraw_replay *replay, int64_t *out, size_t count,
                                           int64_t population, bool replace, const double *weights);

#ifdef __cplusplus
}
#endif
#endif
