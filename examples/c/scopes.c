/* The global state, and scopes that send its samplers elsewhere. */
#include "check.h"

static void print_uniform(void) {
    double x;
    check(sdraw_rng_random_f64(NULL, &x, 1));
    printf("%.4f\n", x);
}

int main(void) {
    const sdraw_rng start = sdraw_default_rng(42);
    check(sdraw_set_global(&start));
    print_uniform(); /* the first call of seed 42 */

    sdraw_rng mine = sdraw_default_rng(1);
    sdraw_scope scope;
    check(sdraw_rng_open_seed_scope(&scope, &mine));
    print_uniform(); /* the first call of seed 1, from a copy of `mine` */
    check(sdraw_close_scope(&scope));

    check(sdraw_rng_open_state_scope(&scope, &mine));
    print_uniform(); /* the same, and `mine` has advanced */
    check(sdraw_close_scope(&scope));

    print_uniform(); /* the second call of seed 42 */

    char text[SDRAW_TEXT_SIZE];
    check(sdraw_rng_to_text(&mine, text));
    puts(text);
}

/* Prints:
0.8343
0.2654
0.2654
0.0813
ars7:9e69cb8e77a3b6273701dcfb39e9ce74:0000000000000001
*/
