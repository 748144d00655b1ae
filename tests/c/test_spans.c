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

static double any_real(void) {
    static const double usual[] = {-INFINITY, -50,  -40, -2, -0.5, 0,  0.1,
                                   0.6,       0.97, 1,   3,  20,   45, 900};
    return usual[pick_below(COUNT(usual))];
}

/* The two ways above share the vector ziggurats, and the subjects have few sets of parameters. */
TEST(any_parameters_give_what_the_portable_kernels_do) {
    static uint64_t wanted[2000];
    static uint64_t got[COUNT(wanted)];
    EACH_SUBJECT (s) {
        for (int round = 0; has_spans(&s) && s.is_default && !s.info->table && round < 100;
             round++) {
            const sdraw_distribution from = {
                .kind = s.kind, .params = {sdraw_real(any_real()), sdraw_real(any_real())}};
            sdraw_rng rng = rng_of(&s);
            sdraw_draw draw;
            const uint64_t length = s.engine == SDRAW_ARS && round % 2 ? COUNT(wanted) : 300;
            if ((s.info->param_count < 2 && round >= 20) ||
                sdraw_rng_draw(&rng, &from, s.type, 1, &length, &draw) != SDRAW_OK) {
                continue;
            }
            describe("%s(%g, %g)", s.info->name, from.params[0].scalar.f64,
                     from.params[1].scalar.f64);
            EACH_ISA (isa) {
                OK(sdraw_read(&draw, 0, (size_t)length, isa == 0 ? wanted : got));
                SAME_BYTES(isa == 0 ? wanted : got, wanted, (size_t)length * s.size);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_scalar_parameters),
        cmocka_unit_test(with_parameters_that_vary),
        cmocka_unit_test(any_parameters_give_what_the_portable_kernels_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
