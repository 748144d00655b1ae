/* C's leg of the relay: relay STATE_TEXT N */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <samedraw/samedraw.h>

static sdraw_status run_leg(const char *before, size_t n, double *values, char *after) {
    sdraw_rng rng;
    sdraw_status status = sdraw_rng_from_text(before, strlen(before), &rng);
    status = status ? status : sdraw_rng_normal_f64(&rng, values, n, 0, 1);
    status = status ? status : sdraw_rng_random_f64(&rng, values + n, n);
    return status ? status : sdraw_rng_to_text(&rng, after);
}

int main(int argc, char **argv) {
    const size_t n = argc == 3 ? strtoul(argv[2], NULL, 10) : 0;
    double *values = n > 0 ? calloc(n, 2 * sizeof *values) : NULL;
    char after[SDRAW_TEXT_SIZE];
    if (!values || run_leg(argv[1], n, values, after) != SDRAW_OK) {
        (void)fprintf(stderr, "%s\n", values ? sdraw_last_error() : "usage: relay STATE_TEXT N");
        free(values);
        return 1;
    }
    for (size_t i = 0; i < 2 * n; i++) {
        uint64_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        printf("%016" PRIx64 "\n", bits);
    }
    puts(after);
    free(values);
    return 0;
}
