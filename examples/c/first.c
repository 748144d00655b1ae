#include <samedraw/samedraw.h>
#include <stdio.h>

int main(void) {
    sdraw_rng rng = sdraw_default_rng(42);
    double x[3];
    if (sdraw_rng_normal_f64(&rng, x, 3, 0, 1) != SDRAW_OK) {
        (void)fprintf(stderr, "%s\n", sdraw_last_error());
        return 1;
    }
    printf("%.4f %.4f %.4f\n", x[0], x[1], x[2]);
}

/* Prints:
-1.3008 0.6750 1.1469
*/
