/* A value for each name of a column that is laid out as Arrow's utf8 is. */
#include "check.h"

int main(void) {
    sdraw_rng rng = sdraw_default_rng(42);

    const int32_t offsets[] = {0, 3, 8, 14}; /* an ArrowArray's buffers[1], from its offset on */
    const sdraw_name text = {"AdaGraceEdsger", 14}; /* its buffers[2], up to the last offset */
    const sdraw_names names = {.layout = SDRAW_NAMES_OFFSETS_32,
                               .count = 3,
                               .entries = offsets,
                               .buffers = &text,
                               .buffer_count = 1};

    const sdraw_chains parent = sdraw_chains_of(&rng);
    uint64_t words[3 * SDRAW_MAX_WORDS];
    sdraw_chains rows = {.count = 3, .words = words};
    check(sdraw_chains_derive_names(&parent, &names, &rows));

    const sdraw_distribution normal = {.kind = SDRAW_NORMAL};
    double x[3];
    check(sdraw_chains_fill(&rows, &normal, SDRAW_F64, 1, (uint64_t[]){3}, x));

    sdraw_rng grace;
    double alone;
    check(sdraw_rng_derive_name(&rng, "Grace", 5, &grace));
    check(sdraw_rng_normal_f64(&grace, &alone, 1, 0, 1));
    printf("in the column: %.4f\nalone:         %.4f\n", x[1], alone);
}

/* Prints:
in the column: -0.5078
alone:         -0.5078
*/
