/* Stochastic rounding: known answers, the lack of bias, boxes, and bad input. */
#include "support.h"

enum { MOST_KNOWN = 128, LONG = (1 << 20) + 3 };

static const sdraw_type halves[] = {SDRAW_F16, SDRAW_BF16};

static double half_as_double(sdraw_type type, uint16_t bits) {
    const int digits = type == SDRAW_F16 ? 10 : 7;
    const int exponent = (bits & 0x7FFF) >> digits;
    const int whole = (bits & ((1 << digits) - 1)) | (exponent > 0) << digits;
    return ldexp(whole, (exponent > 0 ? exponent : 1) - (type == SDRAW_F16 ? 15 : 127) - digits);
}

TEST(known_answers_at_every_length) {
    FILE *file = fopen(KNOWN_ROUNDINGS_PATH, "r");
    assert_non_null(file);
    char line[256];
    float x[MOST_KNOWN];
    uint16_t wanted[2][MOST_KNOWN];
    int checked = 0;
    while (fgets(line, sizeof line, file)) {
        if (line[0] == '#') {
            continue;
        }
        char *at = strchr(line, '\t');
        sdraw_rng source;
        OK(sdraw_rng_from_text(line, (size_t)(at - line), &source));
        const size_t last = strtoul(at, &at, 10);
        assert_in_range(last, 0, MOST_KNOWN - 1);
        memcpy(&x[last], (uint32_t[]){(uint32_t)strtoul(at, &at, 16)}, 4);
        for (int t = 0; t < 2; t++) {
            wanted[t][last] = (uint16_t)strtoul(at, &at, 16);
            EACH_ISA (isa) {
                describe("%s, in %s on instruction set %d", line, sdraw_type_name(halves[t]), isa);
                sdraw_rng rng = source;
                const guarded out = guarded_new(2 * (last + 1), 1);
                OK(sdraw_rng_stochastic_round(&rng, x, last + 1, halves[t], out.data));
                HOLDS(out, wanted[t]);
            }
        }
        checked++;
    }
    assert_int_equal(fclose(file), 0);
    assert_true(checked > 100);
}

TEST(the_mean_is_the_value) {
    float *x = allocate(LONG * sizeof *x);
    uint16_t *out = allocate(LONG * sizeof *out);
    sdraw_rng rng = sdraw_default_rng(1);
    const float values[] = {1.0001F, 0.3F, 60001.0F, 3e-6F, 1e-8F, 1e-11F, 1e-39F};
    for (size_t k = 0; k < 2 * COUNT(values); k++) {
        for (size_t i = 0; i < LONG; i++) {
            x[i] = values[k / 2];
        }
        OK(sdraw_rng_stochastic_round(&rng, x, LONG, halves[k % 2], out));
        uint16_t below = 0;
        while (half_as_double(halves[k % 2], below + 1) <= x[0]) {
            below++;
        }
        double ups = 0;
        for (size_t i = 0; i < LONG; i++) {
            assert_true(out[i] == below || out[i] == below + 1);
            ups += out[i] != below;
        }
        const double low = half_as_double(halves[k % 2], below);
        const double p = (x[0] - low) / (half_as_double(halves[k % 2], below + 1) - low);
        assert_true(fabs(ups - p * LONG) <= 5 * sqrt(p * (1 - p) * LONG));
    }
    free(x);
    free(out);
}

TEST(a_box_is_its_part_of_the_whole) {
    enum { ROWS = 70, COLUMNS = 130 };
    static float x[ROWS][COLUMNS];
    static float part[ROWS * COLUMNS];
    static uint16_t whole[ROWS][COLUMNS];
    static uint16_t wanted[ROWS * COLUMNS];
    const sdraw_slice boxes[][2] = {{{3, 60, 1}, {0, COLUMNS, 1}},
                                    {{0, ROWS, 1}, {65, 65, 1}},
                                    {{69, 30, -2}, {1, 7, 3}},
                                    {{5, 1, 1}, {5, 1, 1}},
                                    {{5, 0, 1}, {5, 9, 1}}};
    sdraw_rng rng = sdraw_default_rng(2);
    OK(sdraw_rng_normal_f32(&rng, *x, COUNT(part), 0, 1));
    sdraw_rng twin = rng;
    sdraw_draw bits;
    OK(sdraw_rng_stochastic_round(&rng, *x, COUNT(part), SDRAW_BF16, whole));
    OK(sdraw_rng_draw(&twin, &(sdraw_distribution){.kind = SDRAW_BITS}, SDRAW_U32,
                      SHAPE(ROWS, COLUMNS), &bits));
    SAME_BYTES(rng.words, twin.words, sizeof rng.words);
    for (size_t k = 0; k < COUNT(boxes); k++) {
        const sdraw_slice *box = boxes[k];
        const size_t count = box[0].count * box[1].count;
        for (size_t i = 0; i < count; i++) {
            const uint64_t row = box[0].start + i / box[1].count * (uint64_t)box[0].step;
            const uint64_t column = box[1].start + i % box[1].count * (uint64_t)box[1].step;
            part[i] = x[row][column];
            wanted[i] = whole[row][column];
        }
        const guarded out = guarded_new(2 * count, 0);
        OK(sdraw_stochastic_round_box(&bits, box, part, SDRAW_BF16, out.data));
        HOLDS(out, wanted);
    }
}

TEST(bad_input_moves_nothing) {
    float x[4] = {0};
    uint16_t out[4];
    sdraw_rng rng = sdraw_default_rng(3);
    REFUSED(sdraw_rng_stochastic_round(&rng, x, 4, SDRAW_F32, out), TYPE, "f16 or bf16");
    REFUSED(sdraw_rng_stochastic_round(&rng, NULL, 4, SDRAW_F16, out), ARGUMENT, "x is a null");
    REFUSED(sdraw_rng_stochastic_round(&rng, x, 4, SDRAW_F16, x + 2), ARGUMENT, "overlap");
    assert_int_equal(rng.words[2], 0);
    sdraw_draw draw;
    OK(sdraw_rng_draw(&rng, &(sdraw_distribution){.kind = SDRAW_BITS}, SDRAW_U64, 0, NULL, &draw));
    REFUSED(sdraw_stochastic_round_box(&draw, NULL, x, SDRAW_F16, out), ARGUMENT, "u32 bits");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_answers_at_every_length),
        cmocka_unit_test(the_mean_is_the_value),
        cmocka_unit_test(a_box_is_its_part_of_the_whole),
        cmocka_unit_test(bad_input_moves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
