/* Factoring a wide covariance: threads, and the host. tests/samplers/test_covariances.py has the
 * rule and the values. */
#include "support.h"

/* The identity plus `common` in every entry. At -1 / width it is singular. */
static sdraw_status new_table(size_t width, double common, sdraw_table **table) {
    double *cov = allocate(width * width * sizeof *cov);
    for (size_t i = 0; i < width * width; i++) {
        cov[i] = common + (i % (width + 1) == 0);
    }
    const uint64_t shape[] = {width, width};
    const sdraw_param param = {.type = SDRAW_F64, .rank = 2, .data = cov, .shape = shape};
    const sdraw_status status = sdraw_table_new(SDRAW_MULTIVARIATE_NORMAL, &param, table);
    free(cov);
    return status;
}

/* Indefinite by so little that only the slow check can accept it. */
static double borderline(size_t width) {
    return -(1 + 1e-7) / (double)width;
}

static void draw_one(size_t width, double common, int threads, double *out) {
    sdraw_table *table;
    OK(sdraw_set_threads(threads));
    OK(new_table(width, common, &table));
    const sdraw_distribution distribution = {
        .kind = SDRAW_MULTIVARIATE_NORMAL, .params = {{.type = SDRAW_F64}}, .table = table};
    OK(sdraw_fill(&(sdraw_state){1, 0}, &distribution, SDRAW_F64, SHAPE(width), out));
    sdraw_table_free(table);
}

TEST(threads_change_no_bit) {
    double alone[900];
    double shared[900];
    draw_one(900, 0.3, 1, alone);
    draw_one(900, 0.3, 3, shared);
    SAME_BYTES(shared, alone, sizeof alone);
    draw_one(180, borderline(180), 1, alone);
    draw_one(180, borderline(180), 3, shared);
    SAME_BYTES(shared, alone, 180 * sizeof *alone);
}

static int questions_left;

static bool after_some_questions(void) {
    return --questions_left == 0;
}

/* The whole of this work would take many seconds. The sanitizers see that all is freed. */
TEST(the_host_can_stop_it_early_or_late) {
    const sdraw_host host = {.interrupted = after_some_questions};
    sdraw_set_host(&host);
    for (int questions = 1; questions <= 9; questions += 4) {
        sdraw_table *table = NULL;
        questions_left = questions;
        OK(sdraw_set_threads(1 + questions % 3));
        REFUSED(new_table(2000, borderline(2000), &table), INTERRUPTED, "interrupted");
        assert_null(table);
        assert_int_equal(questions_left, 0);
    }
    sdraw_set_host(NULL);
}

TEST(a_copy_of_a_tables_bytes_is_a_table) {
    double wanted[20];
    double got[20];
    draw_one(20, 0.3, 1, wanted);
    sdraw_table *table;
    OK(new_table(20, 0.3, &table));
    void *copy = memcpy(allocate(sdraw_table_size(table)), table, sdraw_table_size(table));
    memset(table, 0xFF, sdraw_table_size(copy));
    sdraw_table_free(table);
    const sdraw_distribution distribution = {.kind = SDRAW_MULTIVARIATE_NORMAL, .table = copy};
    OK(sdraw_fill(&(sdraw_state){1, 0}, &distribution, SDRAW_F64, SHAPE(20), got));
    SAME_BYTES(got, wanted, sizeof got);
    free(copy);
}

static sdraw_param square_of(const double entries[4]) {
    static const uint64_t shape[] = {2, 2};
    return sdraw_array(SDRAW_F64, entries, 2, shape);
}

TEST(the_semidefinite_part_has_the_sizes_of_the_eigenvalues) {
    const sdraw_param cov = square_of((double[]){1, 3, 3, 1}); /* of 4 and -2 */
    const double wanted[] = {3, 1, 1, 3};
    double part[4];
    OK(sdraw_semidefinite_part(&cov, INFINITY, part));
    for (size_t i = 0; i < COUNT(part); i++) {
        assert_true(fabs(part[i] - wanted[i]) < 1e-13);
    }
    REFUSED(sdraw_semidefinite_part(&cov, 0.1, part), PARAMETER, "positive semi-definite");
}

TEST(an_asymmetry_is_named_at_any_scale) {
    for (int exponent = -36; exponent <= 36; exponent++) {
        const double scale = ldexp(1, exponent);
        const sdraw_param cov = square_of((double[]){scale, 0.5 * scale, -0.2 * scale, scale});
        sdraw_table *table;
        double part[4];
        describe("the scale 2^%d", exponent);
        REFUSED(sdraw_table_new(SDRAW_MULTIVARIATE_NORMAL, &cov, &table), PARAMETER,
                "must be symmetric, but cov[0, 1]");
        REFUSED(sdraw_semidefinite_part(&cov, 1e-14, part), PARAMETER,
                "must be symmetric, but cov[0, 1]");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_change_no_bit),
        cmocka_unit_test(the_host_can_stop_it_early_or_late),
        cmocka_unit_test(a_copy_of_a_tables_bytes_is_a_table),
        cmocka_unit_test(the_semidefinite_part_has_the_sizes_of_the_eigenvalues),
        cmocka_unit_test(an_asymmetry_is_named_at_any_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
