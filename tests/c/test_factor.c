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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_change_no_bit),
        cmocka_unit_test(the_host_can_stop_it_early_or_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
