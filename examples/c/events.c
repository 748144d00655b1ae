/* Counts the events of a Poisson process, one wait at a time, and then resumes it. */
#include "check.h"

int main(void) {
    sdraw_rng rng = sdraw_default_rng(42);
    const sdraw_distribution exponential = {.kind = SDRAW_EXPONENTIAL};
    sdraw_endless waits;
    check(sdraw_rng_endless(&rng, &exponential, SDRAW_F64, 0, &waits));
    double time = 0;
    while (time < 1000) {
        time += sdraw_next_f64(&waits);
    }

    sdraw_rng origin = waits.origin; /* save these two */
    const uint64_t position = sdraw_endless_position(&waits);

    sdraw_endless resumed;
    check(sdraw_rng_endless(&origin, &exponential, SDRAW_F64, 0, &resumed));
    sdraw_endless_seek(&resumed, position);

    printf("%d events, and then a wait of %.4f\n", (int)position, sdraw_next_f64(&waits));
    printf("resumed: %.4f\n", sdraw_next_f64(&resumed));
}

/* Prints:
1042 events, and then a wait of 0.1323
resumed: 0.1323
*/
