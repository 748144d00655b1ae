/* ARS as base R's own generator: see ?Random.user. The uniforms are the first sampling call of
 * sdraw_default_rng(seed), and the normals its second. */
#include <inttypes.h>
#include <stdio.h>

#include <R_ext/Random.h>

#include "binding.h"

#include <Rmath.h>

enum { UNIFORMS, NORMALS, STREAMS };

/* What R copies to and from .Random.seed, so later releases must keep it: the key's two words, and
 * then each stream's position. Each is two halves, the low one first. */
static Int32 seeds[2 * (2 + STREAMS)];

static uint64_t seed_word(size_t index) {
    return (uint64_t)seeds[2 * index + 1] << 32 | seeds[2 * index];
}

static void set_seed_word(size_t index, uint64_t word) {
    seeds[2 * index] = (Int32)word;
    seeds[2 * index + 1] = (Int32)(word >> 32);
}

/* Only a cache. R may put other seeds in place between any two values, and does not say so. */
static struct {
    sdraw_endless values;
    uint64_t position;
} streams[STREAMS];

static void open_stream(size_t which) {
    sdraw_rng rng = {.engine = SDRAW_ARS, .words = {seed_word(0), seed_word(1), which}};
    const sdraw_distribution law = {.kind = which == UNIFORMS ? SDRAW_RANDOM : SDRAW_NORMAL};
    check(sdraw_rng_endless(&rng, &law, SDRAW_F64, 0, &streams[which].values));
    sdraw_endless_seek(&streams[which].values, streams[which].position = seed_word(2 + which));
}

static inline double next_of(size_t which) {
    const sdraw_rng *origin = &streams[which].values.origin;
    if (origin->engine != SDRAW_ARS || origin->words[0] != seed_word(0) ||
        origin->words[1] != seed_word(1) || streams[which].position != seed_word(2 + which)) {
        open_stream(which);
    }
    set_seed_word(2 + which, ++streams[which].position);
    return sdraw_next_f64(&streams[which].values);
}

static double value;
static bool wants_a_normal;

double *user_unif_rand(void) {
    if (wants_a_normal) {
        wants_a_normal = false;
        value = next_of(NORMALS);
    } else {
        value = next_of(UNIFORMS);
        value = value > 0 ? value : 0x1p-54; /* R's samplers count on that */
    }
    return &value;
}

/* Code that picks another uniform generator, as parallel workers do, leaves this one for normals.
 * They must then follow that generator's seed. So it asks through R, and if the answer is not ours,
 * inverts 2^-27 times the sum of a whole number and a uniform, as R's default does. */
double *user_norm_rand(void) {
    wants_a_normal = true;
    value = unif_rand();
    if (wants_a_normal) {
        wants_a_normal = false;
        const double whole = floor(value * 0x1p27);
        value = Rf_qnorm5((whole + unif_rand()) * 0x1p-27, 0, 1, TRUE, FALSE);
    }
    return &value;
}

/* R has stepped the seed 50 times by x * 69069 + 1. Undoing that gives the one from set.seed(). */
void user_unif_init(Int32 seed) {
    const uint32_t inverse_of_69069 = 0xA5E2A705;
    for (int step = 0; step < 50; step++) {
        seed = (seed - 1) * inverse_of_69069;
    }
    char digits[16];
    sdraw_rng rng;
    (void)snprintf(digits, sizeof digits, "%" PRId32, (int32_t)seed);
    check(sdraw_rng_seed_digits(SDRAW_ARS, digits, &rng));
    memset(seeds, 0, sizeof seeds);
    set_seed_word(0, rng.words[0]);
    set_seed_word(1, rng.words[1]);
}

int *user_unif_nseed(void) {
    static int count = sizeof seeds / sizeof *seeds;
    return &count;
}

int *user_unif_seedloc(void) {
    return (int *)seeds;
}

/* The words of .Random.seed for a key that is four u32 of the state's bits, from one sampling call.
 */
SEXP call_base_r_seed(SEXP rng_state, SEXP finish) {
    generator from = open_one_generator(rng_state, "base R's generator");
    uint32_t words[sizeof seeds / sizeof *seeds] = {0};
    check(sdraw_rng_bits_u32(&from.rng, words, 4));
    SEXP seed = Rf_allocVector(INTSXP, *user_unif_nseed());
    memcpy(INTEGER(seed), words, sizeof words);
    return commit(&from, seed, finish);
}

static bool is_offered;

/* R finds this only among the registered routines. */
static void R_unload_samedraw(DllInfo *unused) {
    (void)unused;
    if (is_offered) {
        call_package("sdraw_unregister", 0);
    }
}

#define ENTRY(name)                                                                                \
    { #name, (DL_FUNC)(void (*)(void))(name), 0, NULL }

const R_CMethodDef base_r_entries[] = {ENTRY(user_unif_rand),    ENTRY(user_norm_rand),
                                       ENTRY(user_unif_init),    ENTRY(user_unif_nseed),
                                       ENTRY(user_unif_seedloc), ENTRY(R_unload_samedraw),
                                       {NULL, NULL, 0, NULL}};

DllInfo *this_library;

/* R takes these functions from the latest library that shows them. Ours stay hidden until asked
 * for, so that loading the package takes nothing from another. True if R would now find ours. */
SEXP call_offer_to_base_r(SEXP offered) {
    is_offered = Rf_asLogical(offered);
    R_forceSymbols(this_library, is_offered ? FALSE : TRUE);
    return Rf_ScalarLogical(R_FindSymbol("user_unif_rand", "", NULL) == base_r_entries[0].fun);
}
