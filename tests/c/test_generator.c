/* What the generator of any engine adds to the typed states: real types, scopes, errors as fields,
 * and calls that the host stops. */
#include "support.h"

static const sdraw_distribution normal = {.kind = SDRAW_NORMAL};

TEST(the_real_type_is_a_default_that_children_keep) {
    sdraw_rng rng = sdraw_default_rng(1);
    assert_int_equal(sdraw_rng_default_type(&rng, SDRAW_NORMAL), SDRAW_F64);
    rng.real_type = SDRAW_F32;
    assert_int_equal(sdraw_rng_default_type(&rng, SDRAW_POISSON), SDRAW_I64);
    sdraw_rng child;
    OK(sdraw_rng_fork(&rng, &child));
    OK(sdraw_rng_derive_name(&child, "a", 1, &child));
    sdraw_rng twin = child;
    float wanted[3];
    const guarded got = guarded_new(sizeof wanted, 0);
    OK(sdraw_rng_normal_f32(&twin, wanted, 3, 0, 1));
    OK(sdraw_rng_fill(&child, &normal, SDRAW_DEFAULT_TYPE, SHAPE(3), got.data));
    HOLDS(got, wanted);
    rng.real_type = SDRAW_I32;
    REFUSED(sdraw_rng_normal_f32(&rng, wanted, 3, 0, 1), TYPE, "f32 or f64");
}

TEST(the_global_state_and_scopes_take_any_engine_that_counts) {
    sdraw_rng alone = sdraw_default_rng(1);
    sdraw_rng own = sdraw_default_rng(2);
    sdraw_rng twin = own;
    double got[2];
    double wanted[2];
    OK(sdraw_set_global(&alone));
    sdraw_scope scope;
    OK(sdraw_rng_open_state_scope(&scope, &own));
    OK(sdraw_normal_f64(NULL, &got[0], 1, 0, 1));
    OK(sdraw_close_scope(&scope));
    OK(sdraw_rng_normal_f64(NULL, &got[1], 1, 0, 1));
    OK(sdraw_rng_normal_f64(&twin, &wanted[0], 1, 0, 1));
    OK(sdraw_rng_normal_f64(&alone, &wanted[1], 1, 0, 1));
    SAME_BYTES(got, wanted, sizeof got);
    SAME_RNG(own, twin);
    sdraw_rng global;
    OK(sdraw_get_global(&global));
    SAME_RNG(global, alone);
}

TEST(undo_leaves_a_generator_that_has_moved_again) {
    const sdraw_rng before = sdraw_default_rng(1);
    sdraw_rng rng = before;
    OK(sdraw_rng_advance(&rng, 1));
    const sdraw_rng after = rng;
    assert_true(sdraw_rng_undo(&rng, &before, &after));
    SAME_RNG(rng, before);
    OK(sdraw_rng_advance(&rng, 2));
    assert_false(sdraw_rng_undo(&rng, &before, &after));
    assert_int_equal(rng.words[2], 2);
}

TEST(an_error_has_fields) {
    const double scales[2][3] = {{1, 1, 1}, {1, 1, -1}};
    const sdraw_distribution gamma = {
        .kind = SDRAW_GAMMA,
        .params = {sdraw_real(1), sdraw_array(SDRAW_F64, scales, 2, (uint64_t[]){2, 3})}};
    sdraw_rng rng = sdraw_default_rng(1);
    double out[6];
    REFUSED(sdraw_rng_fill(&rng, &gamma, SDRAW_F64, SHAPE(2, 3), out), PARAMETER,
            "gamma: scale[1, 2] must be");
    sdraw_error error = sdraw_last_error_fields();
    const sdraw_mention *fault = error.mentions;
    assert_int_equal(error.status, SDRAW_ERROR_PARAMETER);
    assert_string_equal(error.sampler, "gamma");
    assert_int_equal(error.mention_count, 1);
    assert_string_equal(fault->parameter, "scale");
    assert_int_equal(fault->rank, 2);
    SAME_BYTES(fault->element, ((uint64_t[]){1, 2}), 16);
    assert_int_equal(fault->length, strlen("scale[1, 2]"));
    SAME_BYTES(error.message + fault->start, "scale[1, 2]", fault->length);

    REFUSED(sdraw_rng_from_text("{x}", 3, &rng), STATE, "");
    error = sdraw_last_error_fields();
    assert_null(error.sampler);
    assert_int_equal(error.mention_count, 0);
}

/* ---- A host that always says stop. It is asked after 50 ms, so the work grows until it is. ----
 */

static bool always(void) {
    return true;
}

static const sdraw_host impatient = {.interrupted = always};

typedef sdraw_status long_call(sdraw_rng *rng, uint32_t *items, size_t count);

static sdraw_status fill_binomials(sdraw_rng *rng, uint32_t *items, size_t count) {
    const sdraw_distribution binomial = {.kind = SDRAW_BINOMIAL,
                                         .params = {sdraw_real(1000), sdraw_real(0.4)}};
    return sdraw_rng_fill(rng, &binomial, SDRAW_I64, SHAPE(count / 2), items);
}

static sdraw_status shuffle(sdraw_rng *rng, uint32_t *items, size_t count) {
    return sdraw_rng_shuffle(rng, items, count, sizeof *items);
}

static void check_stopped(sdraw_engine engine, long_call *call) {
    sdraw_status status = SDRAW_OK;
    for (size_t count = (size_t)1 << 20; status == SDRAW_OK; count *= 2) {
        assert_in_range(count, 0, 1 << 28);
        uint32_t *items = allocate(count * sizeof *items);
        for (size_t i = 0; i < count; i++) {
            items[i] = (uint32_t)i;
        }
        sdraw_rng rng;
        OK(sdraw_rng_seed(engine, 1, &rng));
        const sdraw_rng before = rng;
        assert_null(sdraw_set_host(&impatient));
        status = call(&rng, items, count);
        assert_ptr_equal(sdraw_set_host(NULL), &impatient);
        if (status != SDRAW_OK) {
            REFUSED(status, INTERRUPTED, "interrupted");
            SAME_RNG(rng, before);
            for (size_t i = 0; call == shuffle && i < count; i++) {
                EXPECT(items[i] == i);
            }
        }
        free(items);
    }
}

TEST(a_call_that_is_stopped_leaves_the_generator_and_the_items) {
    OK(sdraw_set_isa("portable"));
    OK(sdraw_set_threads(2));
    check_stopped(SDRAW_ARS, fill_binomials);
    check_stopped(SDRAW_ARS, shuffle);
    check_stopped(SDRAW_PCG32, shuffle);
}

TEST(a_seed_scope_draws_from_a_copy_and_leaves_the_global_state) {
    const sdraw_rng global = sdraw_default_rng(1);
    sdraw_rng start = sdraw_default_rng(2);
    sdraw_scope scope;
    double got;
    double wanted;
    OK(sdraw_set_global(&global));
    OK(sdraw_rng_open_seed_scope(&scope, &start));
    OK(sdraw_rng_random_f64(NULL, &got, 1));
    OK(sdraw_close_scope(&scope));
    OK(sdraw_rng_random_f64(&start, &wanted, 1));
    SAME_BYTES(&got, &wanted, sizeof got);
    OK(sdraw_get_global(&start));
    SAME_RNG(start, global);
    start = sdraw_rng_of_key((sdraw_key){1});
    REFUSED(sdraw_rng_open_seed_scope(&scope, &start), ARGUMENT, "scopes");
}

TEST(seeds_from_entropy_differ) {
    for (int engine = 0; engine < SDRAW_ENGINE_COUNT; engine++) {
        sdraw_rng rngs[2];
        OK(sdraw_rng_seed_from_entropy((sdraw_engine)engine, &rngs[0]));
        OK(sdraw_rng_seed_from_entropy((sdraw_engine)engine, &rngs[1]));
        assert_int_equal(rngs[0].engine, engine);
        assert_int_not_equal(rngs[0].words[0], rngs[1].words[0]);
    }
    sdraw_state states[2] = {{1, 1}, {1, 1}};
    OK(sdraw_seed_from_entropy(&states[0]));
    OK(sdraw_seed_from_entropy(&states[1]));
    assert_int_not_equal(states[0].key, states[1].key);
    assert_int_equal(states[0].counter, 0);
}

/* The orders are from tests/reference, by the specification's rule for `permuted`. */
TEST(rows_are_shuffled_apart_in_one_call) {
    sdraw_rng rng = sdraw_default_rng(42);
    char rows[] = "abcdefgabcdefgabcdefg";
    OK(sdraw_rng_shuffle_rows(&rng, rows, 3, 7, 1));
    assert_string_equal(rows, "adegfcbaedfgcbdebafcg");
    assert_int_equal(rng.words[2], 1);
    OK(sdraw_rng_seed(SDRAW_PCG32, 42, &rng));
    REFUSED(sdraw_rng_shuffle_rows(&rng, rows, 3, 7, 1), ARGUMENT, "one row");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_real_type_is_a_default_that_children_keep),
        cmocka_unit_test(the_global_state_and_scopes_take_any_engine_that_counts),
        cmocka_unit_test(undo_leaves_a_generator_that_has_moved_again),
        cmocka_unit_test(an_error_has_fields),
        cmocka_unit_test(a_call_that_is_stopped_leaves_the_generator_and_the_items),
        cmocka_unit_test(a_seed_scope_draws_from_a_copy_and_leaves_the_global_state),
        cmocka_unit_test(seeds_from_entropy_differ),
        cmocka_unit_test(rows_are_shuffled_apart_in_one_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
