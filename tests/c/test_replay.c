/* Replays: the known answers, and the same bits with every instruction set. */
#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <samedraw/replay.h>

#include "support.h"

enum { MOST = 50000, MOST_NUMBERS = 300 };

static union {
    double f64[MOST];
    float f32[MOST];
    int64_t i64[MOST];
} out;

/* Skips any word that is not a number. */
static size_t read_numbers(const char *text, double *numbers) {
    size_t count = 0;
    while (*text) {
        char *end;
        numbers[count] = strtod(text, &end);
        count += end != text;
        text += strcspn(text, " ");
        text += *text == ' ';
    }
    return count;
}

static sdraw_original original_in(const char *text) {
    sdraw_original original = SDRAW_REPLAY_TORCH_CUDA; /* a longer name comes after its prefix */
    while (strncmp(text, sdraw_replay_name(original), strlen(sdraw_replay_name(original))) != 0) {
        original--;
    }
    return original;
}

static sdraw_status make_call(sdraw_replay *r, const char *call, const char *arguments,
                              sdraw_type type) {
    double x[MOST_NUMBERS] = {0};
    const size_t given = read_numbers(arguments, x);
    const size_t count = (size_t)x[0];
    if (strcmp(call, "seed") == 0) {
        return sdraw_replay_seed(r, original_in(arguments), (int64_t)x[0]);
    }
    if (strcmp(call, "card") == 0) {
        return sdraw_replay_set_card(r, (int64_t)x[0], (int64_t)x[1]);
    }
    if (strcmp(call, "random") == 0) {
        return sdraw_replay_random(r, type, &out, count);
    }
    if (strcmp(call, "integers") == 0) {
        return sdraw_replay_integers(r, out.i64, count, (int64_t)x[1], (int64_t)x[2]);
    }
    if (strcmp(call, "permutation") == 0) {
        return sdraw_replay_permutation(r, out.i64, count);
    }
    if (strcmp(call, "choice") == 0) {
        return sdraw_replay_choice(r, out.i64, count, (int64_t)x[1], x[2] != 0,
                                   given > 3 ? x + 3 : NULL);
    }
    return (strcmp(call, "normal") == 0 ? sdraw_replay_normal
                                        : sdraw_replay_uniform)(r, type, &out, count, x[1], x[2]);
}

static void check_line(sdraw_replay *r, char *line) {
    const char *call = strtok(line, "\t");
    const char *arguments = strtok(NULL, "\t");
    const double allowed = strtod(strtok(NULL, "\t"), NULL);
    const char *values = strtok(NULL, "\r\n");
    if (strcmp(call, "text") == 0) {
        static char text[SDRAW_REPLAY_TEXT_SIZE];
        sdraw_replay parsed;
        assert_int_equal(sdraw_replay_to_text(r, text), SDRAW_OK);
        assert_string_equal(strrchr(text, ':') + 1, values);
        assert_int_equal(sdraw_replay_from_text(&parsed, text, strlen(text)), SDRAW_OK);
        assert_memory_equal(&parsed, r, sizeof parsed);
        return;
    }
    const sdraw_type type = strstr(arguments, "f32")   ? SDRAW_F32
                            : strstr(arguments, "f64") ? SDRAW_F64
                                                       : SDRAW_I64;
    assert_int_equal(make_call(r, call, arguments, type), SDRAW_OK);
    double expected[5];
    const size_t last = read_numbers(values, expected);
    for (size_t i = 0; i < last; i++) {
        const size_t at = strtoul(arguments, NULL, 10) - last + i;
        const double value = type == SDRAW_F32   ? out.f32[at]
                             : type == SDRAW_F64 ? out.f64[at]
                                                 : (double)out.i64[at];
        if (!(fabs(value - expected[i]) <= allowed)) {
            fail_msg("%s %.60s: %.17g, not %.17g", call, arguments, value, expected[i]);
        }
    }
}

static void check_known_answers(void) {
    static char line[4096];
    sdraw_replay r;
    FILE *file = fopen(KNOWN_REPLAYS_PATH, "r");
    assert_non_null(file);
    int checked = 0;
    while (fgets(line, sizeof line, file)) {
        if (line[0] != '#') {
            check_line(&r, line);
            checked++;
        }
    }
    (void)fclose(file);
    assert_true(checked > 200);
}

static uint64_t hash_of_normals(void) {
    uint64_t hash = 0;
    for (sdraw_original original = SDRAW_REPLAY_NUMPY; sdraw_replay_name(original); original++) {
        sdraw_replay r;
        assert_int_equal(sdraw_replay_seed(&r, original, 7), SDRAW_OK);
        if (original == SDRAW_REPLAY_TORCH_CUDA) {
            assert_int_equal(sdraw_replay_set_card(&r, 2, 2048), SDRAW_OK);
        }
        for (size_t count = 0; count < 60; count++) {
            const sdraw_type type = count % 2 ? sdraw_replay_real_type(original) : SDRAW_F64;
            const size_t length = count < 56 ? count : MOST - count;
            assert_int_equal(sdraw_replay_normal(&r, type, &out, length, 0, 1.5), SDRAW_OK);
            for (size_t i = 0; i < length; i++) {
                const double value = type == SDRAW_F32 ? out.f32[i] : out.f64[i];
                uint64_t bits;
                memcpy(&bits, &value, sizeof bits);
                hash = (hash ^ hash >> 31 ^ bits) * UINT64_C(0x9E3779B97F4A7C15);
            }
        }
    }
    return hash;
}

/* The originals say what the normals must be near. The hash holds our own last bits still. */
static void every_instruction_set_gives_the_known_answers_and_the_same_normals(void **state) {
    (void)state;
    const char *const names[] = {"portable", "avx2", "avx512", "neon"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (sdraw_set_isa(names[i]) == SDRAW_OK) {
            check_known_answers();
            assert_int_equal(hash_of_normals(), UINT64_C(0x3A10DA29A590AF41));
        }
    }
}

static void the_rounding_mode_changes_nothing(void **state) {
    (void)state;
    const uint64_t usual = hash_of_normals();
    assert_int_equal(fesetround(FE_UPWARD), 0);
    const uint64_t upward = hash_of_normals();
    assert_int_equal(fesetround(FE_TONEAREST), 0);
    assert_int_equal(upward, usual);
}

static void a_shuffle_moves_items_as_the_permutation_says(void **state) {
    (void)state;
    sdraw_replay r;
    char items[] = "aabbccddee";
    assert_int_equal(sdraw_replay_seed(&r, SDRAW_REPLAY_TORCH, 1), SDRAW_OK);
    assert_int_equal(sdraw_replay_shuffle(&r, items, 5, 2), SDRAW_OK);
    assert_string_equal(items, "aaeeccddbb"); /* torch.randperm(5) is 0, 4, 2, 3, 1 */
}

static void a_stream_that_was_never_seeded_or_is_damaged_is_refused(void **state) {
    (void)state;
    sdraw_replay r = {0};
    assert_int_equal(sdraw_replay_random(&r, SDRAW_F64, &out, 1), SDRAW_ERROR_ARGUMENT);
    assert_int_equal(sdraw_replay_random(NULL, SDRAW_F64, &out, 1), SDRAW_ERROR_ARGUMENT);
    assert_int_equal(sdraw_replay_seed(&r, SDRAW_REPLAY_PYTHON, 1), SDRAW_OK);
    assert_int_equal(sdraw_replay_random(&r, SDRAW_F64, NULL, 1), SDRAW_ERROR_ARGUMENT);
    assert_int_equal(sdraw_replay_choice(&r, out.i64, 1, -1, true, NULL), SDRAW_ERROR_PARAMETER);
    r.words[624] = 625;
    assert_int_equal(sdraw_replay_integers(&r, out.i64, 1, 0, 5), SDRAW_ERROR_STATE);
}

/* The values are Python's after random.seed(2**40 + 5), and NumPy's second of default_rng(7). */
static void a_long_seed_and_a_saved_state_give_the_originals_values(void **state) {
    (void)state;
    sdraw_replay r;
    OK(sdraw_replay_seed_words(&r, SDRAW_REPLAY_PYTHON, (uint32_t[]){5, 256}, 2));
    OK(sdraw_replay_random(&r, SDRAW_F64, &out, 1));
    assert_true(out.f64[0] == 0x1.023e2261153dcp-1);
    const int64_t saved[] = {2557800371, 2643210765, 3777383771, 2619103345, 3296008342,
                             3465203391, 1720221530, 3228621145, 0,          0};
    OK(sdraw_replay_load(&r, SDRAW_REPLAY_NUMPY, saved, COUNT(saved), NULL));
    OK(sdraw_replay_random(&r, SDRAW_F64, &out, 1));
    assert_true(out.f64[0] == 0x1.cb5f9b795e4cdp-1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_set_gives_the_known_answers_and_the_same_normals),
        cmocka_unit_test(the_rounding_mode_changes_nothing),
        cmocka_unit_test(a_shuffle_moves_items_as_the_permutation_says),
        cmocka_unit_test(a_stream_that_was_never_seeded_or_is_damaged_is_refused),
        cmocka_unit_test(a_long_seed_and_a_saved_state_give_the_originals_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
