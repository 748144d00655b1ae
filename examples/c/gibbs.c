/* One value at a time, with parameters that depend on the last value: a Gibbs sampler. */
#include "check.h"

#include <math.h>

int main(void) {
    sdraw_rng rng = sdraw_default_rng(42);
    double x = 0;
    double y = 0;
    for (int step = 0; step < 1000; step++) {
        check(sdraw_rng_gamma_f64(&rng, &x, 1, 3, 1 / (y * y + 4)));
        check(sdraw_rng_normal_f64(&rng, &y, 1, 1 / (x + 1), 1 / sqrt(2 * x + 2)));
    }

    const double rates[] = {2, x, fabs(y)};
    int64_t reaction;
    check(sdraw_rng_weighted_index(&rng, rates, 3, &reaction));
    printf("%.4f %.4f, and then reaction %d\n", x, y, (int)reaction);
}

/* Prints:
1.1844 0.6953, and then reaction 1
*/
