/* For bench/r.R: a clock, and plain C fills of R vectors that are allocated as ours are. */
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>

#include <Rinternals.h>

#include <samedraw/samedraw.h>

SEXP thread_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return ScalarReal((double)now.tv_sec + 1e-9 * (double)now.tv_nsec);
}

static SEXP new_vector(uint64_t length) {
    SEXP out = allocVector(REALSXP, (R_xlen_t)length);
#ifdef MADV_HUGEPAGE
    madvise((char *)REAL(out) - (uintptr_t)REAL(out) % 4096, 8 * length, MADV_HUGEPAGE);
#endif
    return out;
}

static void check(sdraw_status status) {
    if (status != SDRAW_OK) {
        error("%s", sdraw_last_error());
    }
}

static sdraw_distribution named(SEXP sampler) {
    sdraw_distribution distribution = {0};
    check(sdraw_set_threads(1));
    check(sdraw_find(CHAR(asChar(sampler)), NULL, &distribution.kind));
    return distribution;
}

SEXP fill_f64(SEXP sampler, SEXP count) {
    const uint64_t length = (uint64_t)asReal(count);
    const sdraw_distribution distribution = named(sampler);
    SEXP out = new_vector(length);
    sdraw_state rng = sdraw_seed(1);
    check(sdraw_fill(&rng, &distribution, SDRAW_F64, 1, &length, REAL(out)));
    return out;
}

/* One value from each chain. The chains are made at the first call, and kept. */
SEXP fill_chains(SEXP sampler, SEXP count) {
    static sdraw_chains chains;
    const uint64_t length = (uint64_t)asReal(count);
    const sdraw_distribution distribution = named(sampler);
    if (!chains.words) {
        sdraw_rng rng = sdraw_rng_of_state(sdraw_seed(1));
        chains.count = length;
        chains.words = calloc(length, sizeof rng.words);
        check(sdraw_rng_split(&rng, &chains));
    }
    SEXP out = new_vector(length);
    check(sdraw_chains_fill(&chains, &distribution, SDRAW_F64, 1, &length, REAL(out)));
    return out;
}
