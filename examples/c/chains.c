/* 1,000 random walks in step. Each gets the numbers that it would get alone. */
#include "check.h"

enum { CHAINS = 1000, STEPS = 100 };

int main(void) {
    sdraw_rng rng = sdraw_default_rng(42);
    static uint64_t words[CHAINS * SDRAW_MAX_WORDS];
    sdraw_chains chains = {.count = CHAINS, .words = words};
    check(sdraw_rng_split(&rng, &chains));
    sdraw_rng alone;
    check(sdraw_chains_get(&chains, 17, &alone));

    const sdraw_distribution normal = {.kind = SDRAW_NORMAL};
    double places[CHAINS] = {0};
    for (int step = 0; step < STEPS; step++) {
        double moves[CHAINS];
        check(sdraw_chains_fill(&chains, &normal, SDRAW_F64, 1, (uint64_t[]){CHAINS}, moves));
        for (int chain = 0; chain < CHAINS; chain++) {
            places[chain] += moves[chain];
        }
    }

    double place = 0;
    for (int step = 0; step < STEPS; step++) {
        double move;
        check(sdraw_rng_normal_f64(&alone, &move, 1, 0, 1));
        place += move;
    }
    printf("among the others: %.17g\nalone:            %.17g\n", places[17], place);
}

/* Prints:
among the others: 6.8800666047143482
alone:            6.8800666047143482
*/
