/* Arrays of parameters, prepared tables, and what an error says. */
#include "check.h"

int main(void) {
    sdraw_rng rng = sdraw_default_rng(42);

    /* One mean for each column of a 2 x 3 draw. The scale is left at its default. */
    float means[3] = {0, 10, 100};
    const sdraw_distribution normal = {
        .kind = SDRAW_NORMAL, .params = {sdraw_array(SDRAW_F32, means, 1, (uint64_t[]){3})}};
    double x[2][3];
    check(sdraw_rng_fill(&rng, &normal, SDRAW_F64, 2, (uint64_t[]){2, 3}, x));
    printf("%.4f %.4f %.4f\n", x[1][0], x[1][1], x[1][2]);

    const double weights[4] = {1, 0, 2, 5};
    const sdraw_param p = sdraw_array(SDRAW_F64, weights, 1, (uint64_t[]){4});
    sdraw_table *table;
    check(sdraw_table_new(SDRAW_WEIGHTED_CHOICE, &p, &table));
    const sdraw_distribution choice = {.kind = SDRAW_WEIGHTED_CHOICE, .table = table};
    int64_t items[5];
    check(sdraw_rng_fill(&rng, &choice, SDRAW_I64, 1, (uint64_t[]){5}, items));
    sdraw_table_free(table);
    for (int i = 0; i < 5; i++) {
        printf("%d%c", (int)items[i], i < 4 ? ' ' : '\n');
    }

    if (sdraw_rng_normal_f64(&rng, x[0], 3, 0, -1) == SDRAW_ERROR_PARAMETER) {
        puts(sdraw_last_error());
    }
}

/* Prints:
-0.1036 10.4341 99.6978
3 3 2 2 2
normal: scale must be finite and at least 0, not -1
*/
