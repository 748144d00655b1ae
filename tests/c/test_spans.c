/* A long range takes quick steps and puts off its rare work. It must give what a list of the same
 * positions does, which takes neither way. */
#include "subjects.h"

/* Past the end of a span, with a ragged start and end. */
#define LENGTH 17501

static void check_long_range(const example *e, uint64_t start) {
    const sdraw_draw draw = draw_of(e);
    const size_t bytes = LENGTH * e->subject.size;
    uint64_t *positions = allocate(LENGTH * sizeof *positions);
    char *wanted = allocate(bytes);
    for (size_t i = 0; i < LENGTH; i++) {
        positions[i] = start + i;
    }
    OK(sdraw_set_isa(NULL));
    OK(sdraw_read_positions(&draw, positions, LENGTH, wanted));
    EACH_ISA (isa) {
        if (isa > 0) { /* the portable kernels have one way only */
            const guarded out = guarded_new(bytes, 8 * pick_below(8));
            OK(sdraw_read(&draw, start, LENGTH, out.data));
            HOLDS(out, wanted);
        }
    }
    free(wanted);
    free(positions);
}

static bool has_spans(const subject *s) {
    return !s->info->vector && s->engine != SDRAW_PCG32;
}

TEST(with_scalar_parameters) {
    EACH_SUBJECT (s) {
        for (int variant = 0; has_spans(&s) && variant < VARIANTS; variant++) {
            if (s.engine == SDRAW_ARS || s.is_default) {
                example *e = example_new(&s, LAYOUT(UINT64_C(1) << 42), 0, 1U << variant);
                const uint64_t carry = UINT64_C(1) << 41; /* into the byte that pages must share */
                check_long_range(e, variant % 2 ? carry - pick_below(LENGTH) : pick_below(5000));
                example_free(e);
            }
        }
    }
}

TEST(with_parameters_that_vary) {
    EACH_SUBJECT (s) {
        if (has_spans(&s) && s.is_default) {
            example *e = example_new(&s, LAYOUT(200, 101), 2, ALL_VARIANTS);
            check_long_range(e, pick_below(2000));
            example_free(e);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_scalar_parameters),
        cmocka_unit_test(with_parameters_that_vary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
