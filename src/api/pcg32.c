/* PCG32's own seeds and streams, and its typed calls on the generator of any engine. */
#include "../base/stack.h"
#include "../engines/pcg32/engine.h"
#include "../engines/pcg32/jump.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/isa.h"

sdraw_pcg32 sdraw_pcg32_seed(uint64_t seed, uint64_t seq) {
    sdraw_pcg32 rng = {.inc = 2 * seq + 1};
    (void)sdraw_pcg32_next(&rng);
    rng.state += seed;
    (void)sdraw_pcg32_next(&rng);
    return rng;
}

/* SplitMix64's increment and finalizer (Steele, Lea and Flood, 2014). */
uint64_t sdraw_pcg32_child_seed(uint64_t seed, uint64_t purpose) {
    uint64_t z = seed + purpose * UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return z ^ z >> 31;
}

sdraw_pcg32 sdraw_pcg32_stream(uint64_t seed, uint64_t purpose) {
    return sdraw_pcg32_seed(sdraw_pcg32_child_seed(seed, purpose), purpose);
}

sdraw_status sdraw_pcg32_find_purpose(const char *name, uint64_t *out) {
    static const char *const names[] = {"init", "dropout", "shuffle", "sample", "mutation"};
    REQUIRE(name);
    REQUIRE(out);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(name, names[i]) == 0) {
            *out = SDRAW_PURPOSE_INIT + i;
            return SDRAW_OK;
        }
    }
    return FAIL(
        SDRAW_ERROR_ARGUMENT,
        "the purpose must be init, dropout, shuffle, sample, mutation or a number, not \"%.40s\"",
        name);
}

void sdraw_pcg32_advance(sdraw_pcg32 *rng, uint64_t outputs) {
    const pcg32_jump jump = pcg32_jump_by(outputs, rng->inc);
    rng->state = rng->state * jump.multiplier + jump.increment;
}

/* The one call that cannot report a bad SAMEDRAW_ISA uses the kernels that every CPU has. */
double sdraw_pcg32_next_normal(sdraw_pcg32 *rng) {
    double pair[2] = {rng->spare, 0};
    if (!rng->has_spare) {
        const float_env caller = enter_float_env();
        touch_stack(KERNEL_STACK / 2);
        sdraw_kernels_portable.pcg32_normal_pair(rng, pair);
        leave_float_env(caller);
    }
    rng->has_spare = !rng->has_spare;
    rng->spare = pair[1];
    return pair[0];
}

sdraw_rng sdraw_rng_of_pcg32(const sdraw_pcg32 *rng) {
    sdraw_rng tagged = {.engine = SDRAW_PCG32};
    store_pcg32(rng, tagged.words);
    return tagged;
}

sdraw_status sdraw_pcg32_of_rng(const sdraw_rng *rng, sdraw_pcg32 *out) {
    REQUIRE(rng);
    REQUIRE(out);
    if (rng->engine != SDRAW_PCG32) {
        return FAIL(SDRAW_ERROR_STATE, "the generator is not a PCG32");
    }
    *out = pcg32_of_words(rng->words);
    return SDRAW_OK;
}

/* Makes `call` on `tagged`, a copy of the generator. */
#define RETURN_ON_PCG32(rng, call)                                                                 \
    do {                                                                                           \
        REQUIRE(rng);                                                                              \
        sdraw_rng tagged = sdraw_rng_of_pcg32(rng);                                                \
        TRY(call);                                                                                 \
        *(rng) = pcg32_of_words(tagged.words);                                                     \
        return SDRAW_OK;                                                                           \
    } while (0)

sdraw_status sdraw_pcg32_fill(sdraw_pcg32 *rng, const sdraw_distribution *distribution,
                              sdraw_type type, int rank, const uint64_t *shape, void *out) {
    RETURN_ON_PCG32(rng, sdraw_rng_fill(&tagged, distribution, type, rank, shape, out));
}

sdraw_status sdraw_draw_from_pcg32(sdraw_pcg32 *rng, const sdraw_distribution *distribution,
                                   sdraw_type type, int rank, const uint64_t *shape,
                                   sdraw_draw *out) {
    RETURN_ON_PCG32(rng, sdraw_rng_draw(&tagged, distribution, type, rank, shape, out));
}

sdraw_status sdraw_pcg32_shuffle(sdraw_pcg32 *rng, void *items, size_t count, size_t item_size) {
    RETURN_ON_PCG32(rng, sdraw_rng_shuffle(&tagged, items, count, item_size));
}

sdraw_status sdraw_pcg32_permutation(sdraw_pcg32 *rng, sdraw_type type, void *out, size_t count) {
    RETURN_ON_PCG32(rng, sdraw_rng_permutation(&tagged, type, out, count));
}

static sdraw_status pcg32_fill_with(sdraw_pcg32 *rng, sdraw_kind kind, sdraw_type type, void *out,
                                    uint64_t count, sdraw_param first, sdraw_param second) {
    const sdraw_distribution distribution = {.kind = kind, .params = {first, second}};
    return sdraw_pcg32_fill(rng, &distribution, type, 1, &count, out);
}

sdraw_status sdraw_pcg32_bits_u32(sdraw_pcg32 *rng, uint32_t *out, size_t count) {
    return pcg32_fill_with(rng, SDRAW_BITS, SDRAW_U32, out, count, sdraw_real(0), sdraw_real(0));
}

sdraw_status sdraw_pcg32_bits_u64(sdraw_pcg32 *rng, uint64_t *out, size_t count) {
    return pcg32_fill_with(rng, SDRAW_BITS, SDRAW_U64, out, count, sdraw_real(0), sdraw_real(0));
}

sdraw_status sdraw_pcg32_random_f32(sdraw_pcg32 *rng, float *out, size_t count) {
    return pcg32_fill_with(rng, SDRAW_RANDOM, SDRAW_F32, out, count, sdraw_real(0), sdraw_real(0));
}

sdraw_status sdraw_pcg32_random_f64(sdraw_pcg32 *rng, double *out, size_t count) {
    return pcg32_fill_with(rng, SDRAW_RANDOM, SDRAW_F64, out, count, sdraw_real(0), sdraw_real(0));
}

sdraw_status sdraw_pcg32_uniform_f32(sdraw_pcg32 *rng, float *out, size_t count, double low,
                                     double high) {
    return pcg32_fill_with(rng, SDRAW_UNIFORM, SDRAW_F32, out, count, sdraw_real(low),
                           sdraw_real(high));
}

sdraw_status sdraw_pcg32_uniform_f64(sdraw_pcg32 *rng, double *out, size_t count, double low,
                                     double high) {
    return pcg32_fill_with(rng, SDRAW_UNIFORM, SDRAW_F64, out, count, sdraw_real(low),
                           sdraw_real(high));
}

sdraw_status sdraw_pcg32_normal_f32(sdraw_pcg32 *rng, float *out, size_t count, double loc,
                                    double scale) {
    return pcg32_fill_with(rng, SDRAW_NORMAL, SDRAW_F32, out, count, sdraw_real(loc),
                           sdraw_real(scale));
}

sdraw_status sdraw_pcg32_normal_f64(sdraw_pcg32 *rng, double *out, size_t count, double loc,
                                    double scale) {
    return pcg32_fill_with(rng, SDRAW_NORMAL, SDRAW_F64, out, count, sdraw_real(loc),
                           sdraw_real(scale));
}

sdraw_status sdraw_pcg32_below(sdraw_pcg32 *rng, uint32_t *out, size_t count, uint64_t bound) {
    if (bound == 0 || bound > UINT64_C(1) << 32) {
        return FAIL(SDRAW_ERROR_PARAMETER, "below: the bound must be from 1 to 2^32, not %" PRIu64,
                    bound);
    }
    return pcg32_fill_with(rng, SDRAW_INTEGERS, SDRAW_U32, out, count, sdraw_unsigned(0),
                           sdraw_unsigned(bound));
}
