/* The catalog. */
#include "support.h"

TEST(every_kind_is_described_and_found) {
    for (int kind = 0; kind < SDRAW_KIND_COUNT; kind++) {
        const sdraw_kind_info *info = sdraw_describe((sdraw_kind)kind);
        sdraw_kind found;
        OK(sdraw_find(info->name, info->method, &found));
        assert_int_equal(found, kind);
        assert_true(info->summary && info->engines && info->types >> info->default_type[0] & 1 &&
                    info->types >> info->default_type[1] & 1);
        assert_in_range(info->param_count + (info->table != NULL), 0, SDRAW_MAX_PARAMS);
        for (int k = 0; k < info->param_count; k++) {
            const sdraw_param_info *param = &info->params[k];
            assert_true(param->name && param->domain && param->min < param->max);
            assert_false(param->fallback < param->min || param->fallback > param->max);
        }
    }
    assert_null(sdraw_describe(SDRAW_KIND_COUNT));
    assert_null(sdraw_type_name(SDRAW_TYPE_COUNT));
    assert_int_equal(sdraw_type_size(SDRAW_DEFAULT_TYPE), 0);
    assert_string_equal(sdraw_version(), SDRAW_VERSION);
}

TEST(standard_names_and_default_types) {
    sdraw_kind kind;
    OK(sdraw_find("standard_normal", NULL, &kind));
    assert_int_equal(kind, SDRAW_NORMAL);
    assert_int_equal(sdraw_describe(kind)->default_type[SDRAW_THREEFRY], SDRAW_F32);
    assert_int_equal(sdraw_describe(kind)->default_type[SDRAW_PCG32], SDRAW_F64);
    OK(sdraw_find("standard_t", NULL, &kind));
    assert_int_equal(kind, SDRAW_STANDARD_T);
}

TEST(every_engine_is_described_and_found_and_fits_a_generator) {
    for (int engine = 0; engine < SDRAW_ENGINE_COUNT; engine++) {
        const sdraw_engine_info *info = sdraw_describe_engine((sdraw_engine)engine);
        sdraw_engine found;
        OK(sdraw_find_engine(info->name, &found));
        assert_int_equal(found, engine);
        assert_in_range(info->words, 1, SDRAW_MAX_WORDS);
    }
    assert_null(sdraw_describe_engine(SDRAW_ENGINE_COUNT));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_described_and_found),
        cmocka_unit_test(standard_names_and_default_types),
        cmocka_unit_test(every_engine_is_described_and_found_and_fits_a_generator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
