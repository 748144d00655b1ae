/* ThreeFry's typed state. In f32 these are the values that anvl's documentation prints. */
#include <samedraw/samedraw.h>
#include <stdio.h>

int main(void) {
    sdraw_state rng = sdraw_seed(42);
    float x[3];
    if (sdraw_uniform_f32(&rng, x, 3, 0, 1) != SDRAW_OK) {
        (void)fprintf(stderr, "%s\n", sdraw_last_error());
        return 1;
    }
    printf("%.4f %.4f %.4f\n", x[0], x[1], x[2]);
}

/* Prints:
0.5303 0.3134 0.9015
*/
