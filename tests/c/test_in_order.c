/* Endless draws, pieces and bit sources give a fill's values, in order, and can be resumed. */
#include "subjects.h"

enum { ROWS = 700, WIDTH = 2, LENGTH = ROWS * WIDTH };

static void take_next(sdraw_endless *values, char *out) {
    if (values->type == SDRAW_F32) {
        memcpy(out, (float[]){sdraw_next_f32(values)}, 4);
    } else if (values->type == SDRAW_F64) {
        memcpy(out, (double[]){sdraw_next_f64(values)}, 8);
    } else {
        memcpy(out, (uint64_t[]){sdraw_next_u64(values)}, 8);
    }
}

static void check_endless(const subject *s) {
    subject as_filled = *s;
    if (s->kind == SDRAW_NORMAL && s->engine == SDRAW_THREEFRY) {
        as_filled.kind = SDRAW_NORMAL_INVERSION;
    }
    example *e = example_new(&as_filled, LAYOUT(ROWS, WIDTH), 0, ALL_VARIANTS);
    char *wanted = values_of(e);
    e->distribution.kind = s->kind;
    sdraw_rng rng = rng_of(s);
    sdraw_rng after = rng;
    sdraw_endless values;
    OK(sdraw_set_isa(NULL));
    OK(sdraw_rng_endless(&rng, &e->distribution, s->type, s->info->vector ? WIDTH : 0, &values));
    OK(sdraw_rng_advance(&after, 1));
    SAME_RNG(rng, after);

    char got[LENGTH * 8];
    const bool has_next = s->type == SDRAW_F32 || s->size == 8;
    for (size_t at = 0; at < LENGTH;) {
        size_t part = 1 + pick_below(LENGTH - at < 90 ? LENGTH - at : 90);
        if (has_next && pick_below(3) > 0) {
            for (; part > 0; part--) {
                take_next(&values, got + at++ * s->size);
            }
        } else {
            OK(sdraw_next_many(&values, part, got + at * s->size));
            at += part;
        }
        assert_int_equal(sdraw_endless_position(&values), at);
    }
    SAME_BYTES(got, wanted, LENGTH * s->size);

    sdraw_endless copy = values;
    sdraw_endless_seek(&copy, 33);
    OK(sdraw_next_many(&copy, 5, got));
    SAME_BYTES(got, wanted + 33 * s->size, 5 * s->size);
    free(wanted);
    example_free(e);
}

TEST(an_endless_draw_gives_the_values_of_a_fill) {
    EACH_SUBJECT (s) {
        if (s.engine != SDRAW_PCG32) {
            check_endless(&s);
        }
    }
}

TEST(after_2_to_the_48_values_comes_the_draw_of_a_child) {
    const sdraw_distribution bits = {.kind = SDRAW_BITS};
    sdraw_rng rng = sdraw_default_rng(5);
    sdraw_rng child = rng;
    sdraw_endless values;
    OK(sdraw_rng_endless(&rng, &bits, SDRAW_U64, 0, &values));
    sdraw_endless_seek(&values, 2 * SDRAW_MAX_LENGTH - 1);
    (void)sdraw_next_u64(&values);
    uint64_t wanted;
    OK(sdraw_rng_fork(&child, &child));
    OK(sdraw_rng_derive(&child, 2, &child));
    OK(sdraw_rng_bits_u64(&child, &wanted, 1));
    assert_int_equal(sdraw_next_u64(&values), wanted);
}

TEST(a_value_of_another_type_is_converted) {
    const sdraw_distribution constant = {.kind = SDRAW_NORMAL,
                                         .params = {sdraw_real(-2.75), sdraw_real(0)}};
    const sdraw_distribution small = {.kind = SDRAW_INTEGERS,
                                      .params = {sdraw_signed(-3), sdraw_signed(-2)}};
    sdraw_rng rng = sdraw_default_rng(5);
    sdraw_endless values;
    OK(sdraw_rng_endless(&rng, &constant, SDRAW_F32, 0, &values));
    assert_true(sdraw_next_f64(&values) == -2.75);
    assert_int_equal(sdraw_next_i64(&values), -2);
    assert_int_equal(sdraw_next_u64(&values), 0);
    OK(sdraw_rng_endless(&rng, &small, SDRAW_I8, 0, &values));
    assert_int_equal(sdraw_next_i64(&values), -3);
    assert_true(sdraw_next_f32(&values) == -3);
}

static void check_pieces(const example *e, uint64_t start, uint64_t count, bool any_order) {
    const subject *s = &e->subject;
    sdraw_rng after = rng_of(s);
    char wanted[LENGTH * 8];
    OK(sdraw_rng_fill(&after, &e->distribution, s->type, e->draw.rank, e->draw.shape, wanted));

    sdraw_pieces pieces;
    OK(sdraw_pieces_open((sdraw_rng[]){rng_of(s)}, &e->distribution, s->type, e->draw.rank,
                         e->draw.shape, &pieces));
    OK(sdraw_pieces_select(&pieces, start, count, any_order));
    const guarded got = guarded_new((size_t)count * s->size, 0);
    char buffer[300 * 8];
    for (sdraw_piece piece; sdraw_pieces_take(&pieces, 2 + pick_below(299), buffer, &piece);) {
        OK(sdraw_pieces_read(&pieces, &piece, buffer));
        const char *from = buffer;
        for (int run = 0; run < 2 && piece.runs[run].count > 0; run++) {
            const size_t size = piece.runs[run].count * s->size;
            memcpy(got.data + (piece.runs[run].start - start) * s->size, from, size);
            from += size;
        }
    }
    HOLDS(got, wanted + start * s->size);
    sdraw_rng end;
    OK(sdraw_pieces_end_state(&pieces, &end));
    SAME_RNG(end, after);
}

static void check_pieces_of(const subject *s) {
    example *e = example_new(s, LAYOUT(465, 3), 0, ALL_VARIANTS);
    check_pieces(e, 0, 465 * 3, true);
    check_pieces(e, pick_below(500), pick_below(800), false);
    example_free(e);
}

TEST(pieces_make_the_fill) {
    EACH_SUBJECT (s) {
        check_pieces_of(&s);
    }
    check_pieces_of(&(subject){.kind = SDRAW_INTEGERS,
                               .type = SDRAW_I32,
                               .engine = SDRAW_PCG32,
                               .info = sdraw_describe(SDRAW_INTEGERS),
                               .size = 4});
}

TEST(a_bit_source_resumes_at_any_position) {
    sdraw_rng rng = sdraw_default_rng(5);
    sdraw_rng twin = rng;
    uint64_t wanted[200];
    sdraw_bit_source source;
    OK(sdraw_rng_bits_u64(&twin, wanted, COUNT(wanted)));
    OK(sdraw_rng_bit_source(&rng, &source));
    for (uint64_t i = 0; i < COUNT(wanted); i++) {
        sdraw_bit_source resumed;
        OK(sdraw_bit_source_resume(source.engine, source.key, sdraw_bit_source_position(&source),
                                   &resumed));
        assert_int_equal(sdraw_bit_source_u64(&resumed), wanted[i]);
        assert_int_equal(sdraw_bit_source_u64(&source), wanted[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_endless_draw_gives_the_values_of_a_fill),
        cmocka_unit_test(after_2_to_the_48_values_comes_the_draw_of_a_child),
        cmocka_unit_test(a_value_of_another_type_is_converted),
        cmocka_unit_test(pieces_make_the_fill),
        cmocka_unit_test(a_bit_source_resumes_at_any_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
