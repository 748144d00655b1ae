/* States and seeds as text. */
#include "support.h"

#define THREEFRY "threefry2x32:ffffffff80000000:80000000ffffffff"
#define PCG32 "pcg32:0123456789abcdef:000000000000006d:"

static const sdraw_state threefry = {0xffffffff80000000, 0x80000000ffffffff};

/* From a copy with no terminator, so that a sanitizer sees any read past the end. */
static sdraw_status parse(const char *text, size_t length, sdraw_state *state, sdraw_pcg32 *pcg32) {
    char *allocation = allocate(length);
    const char *copy = memcpy(allocation + 1, text, length);
    const sdraw_status status = state ? sdraw_state_from_text(copy, length, state)
                                      : sdraw_pcg32_from_text(copy, length, pcg32);
    free(allocation);
    return status;
}

TEST(states_are_written_in_lower_case) {
    char text[SDRAW_TEXT_SIZE];
    sdraw_state_to_text(threefry, text);
    assert_string_equal(text, THREEFRY);
    sdraw_pcg32_to_text(&(sdraw_pcg32){0x0123456789abcdef, 109, 0, false}, text);
    assert_string_equal(text, PCG32 "-");
    sdraw_pcg32_to_text(&(sdraw_pcg32){0x0123456789abcdef, 109, -0.0, true}, text);
    assert_string_equal(text, PCG32 "8000000000000000");
}

TEST(any_state_comes_back) {
    for (int round = 0; round < 1000; round++) {
        char text[SDRAW_TEXT_SIZE];
        sdraw_engine engine;
        const sdraw_state state = {pick_below(UINT64_MAX) >> round % 64, pick_below(UINT64_MAX)};
        sdraw_state state_read;
        sdraw_state_to_text(state, text);
        OK(parse(text, strlen(text), &state_read, NULL));
        OK(sdraw_engine_of_text(text, strlen(text), &engine));
        SAME_STATE(state_read, state);
        assert_int_equal(engine, SDRAW_THREEFRY);

        sdraw_pcg32 pcg32 = sdraw_pcg32_seed(state.key, state.counter);
        sdraw_pcg32 pcg32_read;
        for (int normals = 0; normals < round % 4; normals++) {
            (void)sdraw_pcg32_next_normal(&pcg32);
        }
        sdraw_pcg32_to_text(&pcg32, text);
        OK(parse(text, strlen(text), NULL, &pcg32_read));
        OK(sdraw_engine_of_text(text, strlen(text), &engine));
        assert_int_equal(engine, SDRAW_PCG32);

        double normals[2][3]; /* the spare is not lost */
        OK(sdraw_pcg32_normal_f64(&pcg32, normals[0], 3, 0, 1));
        OK(sdraw_pcg32_normal_f64(&pcg32_read, normals[1], 3, 0, 1));
        SAME_BYTES(normals[1], normals[0], sizeof normals[0]);
        SAME_PCG32(pcg32_read, pcg32);
    }
}

/* From the known answers of 0.1.0, and for ARS of 0.2.0. These must never change. */
TEST(released_texts_go_on_with_their_numbers) {
    const struct {
        const char *before, *after;
        double loc, scale;
        size_t count;
        uint64_t normals[5];
    } saved[] = {
        // clang-format off
        {"threefry2x32:000000000000002a:0000000000000000",
         "threefry2x32:000000000000002a:0000000000000002", 0, 1, 5,
         {0xbfe76e9d7aab0d7a, 0xbfd2cd094defab79, 0x3fed25af1e8a0569, 0xbfa2947de65b5614,
          0xbfeecb22b1cadd7a}},
        {"pcg32:185706b82c2e03f8:000000000000006d:-",
         "pcg32:d4dd9a3a62894d0c:000000000000006d:40003e7a64a273df", 0, 1, 5,
         {0xbfc9fee1723fac93, 0xbff656313eb853ab, 0xbf82b742460ff9e7, 0xbffa9677714a2643,
          0x3fe5b7b0dc6ab971}},
        {"pcg32:ffffffff80000000:80000000ffffffff:bff3c0ca428c59fb",
         "pcg32:ab5b00bd3fb5a9f4:80000000ffffffff:-", 1, 2, 3,
         {0xbff781948518b3f6, 0x3fe1b3cd01c6ed04, 0xc01c9495dc04766c}},
        {"ars7:b1515ac9388e0a2b7a23ffbc77f5c4ec:0000000000000000",
         "ars7:b1515ac9388e0a2b7a23ffbc77f5c4ec:0000000000000001", 0, 1, 5,
         {0xbff4cfe2535e830b, 0x3fe599f667d77b94, 0x3ff259da11f7c0db, 0xbfba8450d6e16a38,
          0x3fdbc7ecd001adad}},
        // clang-format on
    };
    for (size_t i = 0; i < COUNT(saved); i++) {
        sdraw_rng rng;
        double normals[5];
        char text[SDRAW_TEXT_SIZE];
        OK(sdraw_rng_from_text(saved[i].before, strlen(saved[i].before), &rng));
        OK(sdraw_rng_normal_f64(&rng, normals, saved[i].count, saved[i].loc, saved[i].scale));
        SAME_BYTES(normals, saved[i].normals, saved[i].count * sizeof *normals);
        (void)sdraw_rng_to_text(&rng, text);
        assert_string_equal(text, saved[i].after);
    }
}

TEST(text_as_people_save_it) {
    const char *texts[] = {THREEFRY "\n", THREEFRY "\r\n\r\n", " \t\n" THREEFRY "  ",
                           ("\xEF\xBB\xBF" THREEFRY),
                           "ThreeFry2X32:FFFFFFFF80000000:80000000FFFFffff"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        sdraw_state state;
        OK(parse(texts[i], strlen(texts[i]), &state, NULL));
        SAME_STATE(state, threefry);
    }
}

TEST(damaged_text_is_refused_with_its_cause) {
    const struct {
        bool is_pcg32;
        const char *text, *cause;
    } rows[] = {
        {false, " \n", "is empty"},
        {false, "philox:0:0", "unknown engine, \"philox\""},
        {false, "\x1b[2J:0:0", "unknown engine, \"?[2J\""},
        {false, PCG32 "-", "of the engine pcg32"},
        {false, "threefry2x32:2a:0000000000000000", "KEY is too short"},
        {false, "threefry2x32:000000000000002a", "lacks its COUNTER"},
        {false, "threefry2x32:0x0000000000002a:0000000000000000", "KEY is not hexadecimal"},
        {false, "threefry2x32:000000000000002a:-000000000000001", "COUNTER is not hexadecimal"},
        {false, THREEFRY "0", "COUNTER is too long"},
        {false, THREEFRY ":", "left over"},
        {false, THREEFRY "\n" THREEFRY, "left over"},
        {true, THREEFRY, "of the engine threefry2x32"},
        {true, "pcg32:0123456789abcdef:000000000000006c:-", "INC must be odd"},
        {true, PCG32, "SPARE is too short"},
        {true, PCG32 "7ff0000000000000", "SPARE must be finite"},
        {true, PCG32 "fff8000000000000", "SPARE must be finite"},
        {true, PCG32 "-1", "left over"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        sdraw_state state = threefry;
        sdraw_pcg32 pcg32 = sdraw_pcg32_seed(1, 2);
        REFUSED(parse(rows[i].text, strlen(rows[i].text), rows[i].is_pcg32 ? NULL : &state, &pcg32),
                STATE, rows[i].cause);
        SAME_STATE(state, threefry);
        SAME_PCG32(pcg32, sdraw_pcg32_seed(1, 2));
    }
}

TEST(text_cut_anywhere_is_refused) {
    const char with_spare[] = PCG32 "3ff0000000000000";
    for (size_t length = 0; length < strlen(with_spare); length++) {
        REFUSED(parse(with_spare, length, NULL, &(sdraw_pcg32){0}), STATE, "state text");
    }
    for (size_t length = 0; length < strlen(THREEFRY); length++) {
        REFUSED(parse(THREEFRY, length, &(sdraw_state){0}, NULL), STATE, "state text");
    }
}

TEST(seeds_are_never_folded_together) {
    const struct {
        const char *text;
        uint64_t key;
    } seeds[] = {
        {"0", 0},
        {"5", 5},
        {"-5", 0xfffffffb},
        {"-2147483648", 0x80000000},
        {"4294967297", 0x100000001},
        {" 9007199254740993\r\n", (UINT64_C(1) << 53) + 1},
        {"9223372036854775808", UINT64_C(1) << 63},
        {"18446744073709551615", UINT64_MAX},
    };
    sdraw_state state;
    for (size_t i = 0; i < COUNT(seeds); i++) {
        OK(sdraw_seed_text(seeds[i].text, &state));
        SAME_STATE(state, {seeds[i].key, 0});
    }
    const char *refused[] = {
        "18446744073709551616", "-2147483649", "1.5", "1e3", "NA", "", "-", "4 2"};
    for (size_t i = 0; i < COUNT(refused); i++) {
        REFUSED(sdraw_seed_text(refused[i], &state), STATE, "from -2^31 to 2^64-1");
    }
    REFUSED(sdraw_seed_signed((int64_t)INT32_MIN - 1, &state), STATE, "not -2147483649");
    SAME_STATE(state, {UINT64_MAX, 0});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(states_are_written_in_lower_case),
        cmocka_unit_test(any_state_comes_back),
        cmocka_unit_test(released_texts_go_on_with_their_numbers),
        cmocka_unit_test(text_as_people_save_it),
        cmocka_unit_test(damaged_text_is_refused_with_its_cause),
        cmocka_unit_test(text_cut_anywhere_is_refused),
        cmocka_unit_test(seeds_are_never_folded_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
