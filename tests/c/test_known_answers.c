/* The reference's values, under every setting and floating-point environment. */
#include "known_answers.h"
#include "support.h"

#include <fenv.h>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

static char text[1 << 22];
static size_t length;

static int load(void **unused __attribute__((unused))) {
    FILE *file = fopen(KNOWN_ANSWERS_PATH, "rb");
    if (!file) {
        return 1;
    }
    length = fread(text, 1, sizeof text, file);
    return fclose(file) != 0 || length == sizeof text;
}

typedef struct tally {
    bool skips_long;
    int cases, failures;
} tally;

static sdraw_status report_case(const known_case *c, void *values, void *context) {
    tally *counts = context;
    char after[SDRAW_TEXT_SIZE];
    if (counts->skips_long && c->step > 1) {
        return SDRAW_OK;
    }
    counts->cases++;
    if (known_case_run(c, values, after) || known_case_compare(c, values, after)) {
        print_error("line %d, %s %s: %s\n", c->line, c->name, sdraw_type_name(c->type),
                    sdraw_last_error());
        counts->failures++;
    }
    return SDRAW_OK;
}

static void report_every_difference(bool skips_long) {
    tally counts = {skips_long, 0, 0};
    OK(known_answers_visit(text, length, report_case, &counts));
    assert_true(counts.cases > 200);
    assert_int_equal(counts.failures, 0);
}

TEST(one_fingerprint_for_every_isa_and_thread_count) {
    const int thread_counts[] = {1, 2, 7};
    known_summary first = {0, 0, 0};
    EACH_ISA (isa) {
        for (size_t i = 0; i < COUNT(thread_counts); i++) {
            known_summary summary;
            OK(sdraw_set_threads(thread_counts[i]));
            if (known_answers_check(text, length, &summary) != SDRAW_OK) {
                print_error("instruction set %d, %d threads\n", isa, thread_counts[i]);
                report_every_difference(false);
                fail();
            }
            first = first.cases == 0 ? summary : first;
            assert_int_equal(summary.fingerprint, first.fingerprint);
        }
    }
}

static sdraw_status note_type(const known_case *c, void *values, void *context) {
    (void)values;
    uint32_t(*types)[SDRAW_KIND_COUNT] = context;
    if (c->is_sampler) {
        types[c->rng.engine][c->distribution.kind] |= UINT32_C(1) << c->type;
    }
    return SDRAW_OK;
}

TEST(every_sampler_has_cases_on_each_of_its_engines) {
    uint32_t types[SDRAW_ENGINE_COUNT][SDRAW_KIND_COUNT] = {{0}};
    OK(known_answers_visit(text, length, note_type, types));
    for (int kind = 0; kind < SDRAW_KIND_COUNT; kind++) {
        const sdraw_kind_info *info = sdraw_describe((sdraw_kind)kind);
        for (int engine = 0; engine < SDRAW_ENGINE_COUNT; engine++) {
            if (engine != SDRAW_THREEFRY_KEY && info->engines >> engine & 1 &&
                !(types[engine][kind] >> info->default_type[engine] & 1)) {
                fail_msg("%s has no case of its default type on engine %d", info->name, engine);
            }
        }
    }
}

/* ---- The typed calls give the known answers too ---- */

static sdraw_param param_named(const known_case *c, const char *name) {
    for (int k = 0; k < c->param_count; k++) {
        if (strcmp(c->params[k].name, name) == 0) {
            return c->params[k].value;
        }
    }
    return (sdraw_param){0};
}

/* Only the one that has the case's engine is in use. */
typedef struct typed_source {
    sdraw_state state;
    sdraw_key key;
    sdraw_pcg32 pcg32;
} typed_source;

static sdraw_status typed_permutation(const known_case *c, typed_source *from, void *out) {
    return c->rng.engine == SDRAW_THREEFRY ? sdraw_permutation(&from->state, c->type, out, c->count)
           : c->rng.engine == SDRAW_PCG32
               ? sdraw_pcg32_permutation(&from->pcg32, c->type, out, c->count)
               : sdraw_key_permutation(from->key, c->type, out, c->count);
}

static sdraw_status typed_shuffle(const known_case *c, typed_source *from, void *out) {
    const size_t size = sdraw_type_size(c->type);
    for (uint64_t i = 0; i < c->count; i++) {
        memcpy((char *)out + i * size, &i, size); /* its low bytes */
    }
    return c->rng.engine == SDRAW_THREEFRY ? sdraw_shuffle(&from->state, out, c->count, size)
           : c->rng.engine == SDRAW_PCG32  ? sdraw_pcg32_shuffle(&from->pcg32, out, c->count, size)
                                           : sdraw_key_shuffle(from->key, out, c->count, size);
}

static sdraw_status typed_choice(const known_case *c, typed_source *from, void *out) {
    const uint64_t population = param_named(c, "population").scalar.u64;
    const sdraw_param given = param_named(c, "weights");
    const sdraw_param *weights = given.rank > 0 ? &given : NULL;
    return c->rng.engine == SDRAW_THREEFRY
               ? sdraw_choose_distinct(&from->state, out, c->count, population, weights)
               : sdraw_key_choose_distinct(from->key, out, c->count, population, weights);
}

static sdraw_status typed_bits(const known_case *c, typed_source *from, void *out) {
    sdraw_source source = {.key = from->key.bits};
    if (c->rng.engine == SDRAW_THREEFRY) {
        OK(sdraw_source_from_state(&from->state, &source));
    }
    for (size_t i = 0; i < c->count && c->type != SDRAW_U8; i++) {
        if (c->type == SDRAW_F64) {
            ((double *)out)[i] = sdraw_source_f64(&source);
        } else if (c->type == SDRAW_U32) {
            ((uint32_t *)out)[i] = sdraw_source_u32(&source);
        } else {
            ((uint64_t *)out)[i] = sdraw_source_u64(&source);
        }
    }
    return c->type == SDRAW_U8 ? sdraw_source_bytes(&source, out, c->count) : SDRAW_OK;
}

typedef struct typed_call {
    const char *name; /* of the cases that it answers */
    sdraw_status (*run)(const known_case *c, typed_source *from, void *out);
    uint32_t engines, engines_met;
} typed_call;

static sdraw_status check_typed_call(const known_case *c, void *values, void *context) {
    typed_call *call = context;
    const sdraw_engine engine = c->rng.engine;
    if (strcmp(c->name, call->name) != 0 || engine == SDRAW_ARS) {
        return SDRAW_OK;
    }
    call->engines_met |= UINT32_C(1) << engine;
    typed_source from = {.key = {c->rng.words[0]}};
    assert_int_equal(sdraw_state_of_rng(&c->rng, &from.state),
                     engine == SDRAW_THREEFRY ? SDRAW_OK : SDRAW_ERROR_STATE);
    assert_int_equal(sdraw_pcg32_of_rng(&c->rng, &from.pcg32),
                     engine == SDRAW_PCG32 ? SDRAW_OK : SDRAW_ERROR_STATE);
    OK(call->run(c, &from, values));
    char after[SDRAW_TEXT_SIZE];
    if (engine == SDRAW_PCG32) {
        sdraw_pcg32_to_text(&from.pcg32, after);
    } else {
        sdraw_state_to_text(from.state, after);
    }
    return known_case_compare(c, values, engine == SDRAW_THREEFRY_KEY ? c->after : after);
}

TEST(typed_shuffles_choices_and_bit_sources) {
    const uint32_t state = 1U << SDRAW_THREEFRY;
    const uint32_t key = 1U << SDRAW_THREEFRY_KEY;
    const uint32_t pcg32 = 1U << SDRAW_PCG32;
    typed_call calls[] = {{"permutation", typed_permutation, state | key | pcg32, 0},
                          {"permutation", typed_shuffle, state | key | pcg32, 0},
                          {"choose_distinct", typed_choice, state | key, 0},
                          {"bit_source", typed_bits, state, 0}};
    for (typed_call *call = calls; call < calls + COUNT(calls); call++) {
        OK(known_answers_visit(text, length, check_typed_call, call));
        assert_int_equal(call->engines_met & call->engines, call->engines);
    }
}

static sdraw_status check_stream(const known_case *c, void *values, void *context) {
    const sdraw_param purpose = param_named(c, "purpose");
    if (purpose.type == SDRAW_DEFAULT_TYPE) {
        return SDRAW_OK;
    }
    ++*(int *)context;
    const uint64_t seed =
        sdraw_pcg32_child_seed(param_named(c, "seed").scalar.u64, purpose.scalar.u64);
    const sdraw_pcg32 stream = sdraw_pcg32_seed(seed, purpose.scalar.u64);
    char after[SDRAW_TEXT_SIZE];
    sdraw_pcg32_to_text(&stream, after);
    return known_case_compare(c, values, after);
}

TEST(a_child_seed_is_that_of_a_stream) {
    int cases = 0;
    OK(known_answers_visit(text, length, check_stream, &cases));
    assert_true(cases >= 3);
}

static sdraw_status check_calls_taken(const known_case *c, void *values, void *context) {
    (void)values;
    if (!c->is_draw || !sdraw_describe_engine(c->rng.engine)->counts_calls) {
        return SDRAW_OK;
    }
    sdraw_draw draw;
    sdraw_rng rng = c->rng;
    sdraw_rng first;
    char after[SDRAW_TEXT_SIZE];
    OK(known_case_draw(c, &draw, after));
    OK(sdraw_rng_reserve(&rng, sdraw_calls(draw.kind), &first));
    OK(sdraw_rng_to_text(&rng, after));
    assert_string_equal(after, c->after);
    SAME_RNG(first, c->rng);
    *(int *)context += sdraw_calls(draw.kind) == 2;
    return SDRAW_OK;
}

TEST(reserving_a_draws_calls_leaves_the_state_that_it_leaves) {
    int box_mullers = 0;
    OK(known_answers_visit(text, length, check_calls_taken, &box_mullers));
    assert_true(box_mullers > 0);
}

/* ---- A caller's floating-point environment changes nothing, and is left as it was ---- */

static int restore_environment(void **unused __attribute__((unused))) {
    return fesetenv(FE_DFL_ENV);
}

/* Tells apart the rounding modes, and whether subnormal results or inputs are flushed. */
static void probe(double results[4]) {
    const volatile double one = 1;
    const volatile double subnormal = 0x1p-1060;
    const volatile double small = 0x1p-1000;
    results[0] = one / 10;
    results[1] = -one / 10;
    results[2] = subnormal * 0x1p100;
    results[3] = small * 0x1p-60;
}

static void check_in_changed_environment(void) {
    double before[4];
    double after[4];
    const double usual[4] = {0.1, -0.1, 0x1p-960, 0x1p-1060};
    probe(before);
    assert_memory_not_equal(before, usual, sizeof usual);
    OK(sdraw_set_threads(2));
    EACH_ISA (isa) {
        report_every_difference(true);
    }
    probe(after);
    SAME_BYTES(after, before, sizeof before);
}

TEST(rounding_modes) {
    const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (size_t i = 0; i < COUNT(modes); i++) {
        assert_int_equal(fesetround(modes[i]), 0);
        check_in_changed_environment();
    }
    report_every_difference(false); /* threads inherit the mode */
}

TEST(flush_to_zero) {
#if defined(__SSE2__)
    _mm_setcsr(_mm_getcsr() | 0x8040); /* FTZ and DAZ */
#elif defined(__aarch64__)
    __asm__ volatile("msr fpcr, %0" : : "r"(UINT64_C(1) << 24));
#else
    skip();
#endif
    check_in_changed_environment();
}

TEST(traps) {
#ifdef __GLIBC__
    if (feenableexcept(FE_ALL_EXCEPT) == -1) {
        skip(); /* most Arm cores have none */
    }
    EACH_ISA (isa) {
        report_every_difference(true);
    }
    assert_int_equal(fedisableexcept(FE_ALL_EXCEPT), FE_ALL_EXCEPT); /* before cmocka times us */
#else
    skip();
#endif
}

/* ---- The checker itself ---- */

#define SEED_42 "threefry2x32:000000000000002a:000000000000000"
#define BITS(count, counter, values)                                                               \
    SEED_42 "0\tbits\t-\tu32\t" #count "\t-\t0\t" #count "\t1\t" SEED_42 #counter "\t" values

static sdraw_status check(const char *lines) {
    known_summary summary;
    return known_answers_check(lines, strlen(lines), &summary);
}

TEST(differences_and_damage_are_reported) {
    OK(check("# comment\r\n\r\n" BITS(2, 1, "87bf2d4d,503881c0") "\r\n"));
    REFUSED(check("#\n" BITS(2, 1, "87bf2d4d,503881c1")), SYSTEM, "line 2 (bits): value 1 has");
    REFUSED(check(BITS(2, 2, "87bf2d4d,503881c0")), SYSTEM, "the source became");
    REFUSED(check(BITS(1001, 1, "crc32:083950fd")), SYSTEM, "the CRC 083950fc");
    REFUSED(check(BITS(2, 1, "87bf2d4d")), ARGUMENT, "malformed list of values");
    REFUSED(check(SEED_42 "0\tbits"), ARGUMENT, "malformed type");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_fingerprint_for_every_isa_and_thread_count),
        cmocka_unit_test(every_sampler_has_cases_on_each_of_its_engines),
        cmocka_unit_test(typed_shuffles_choices_and_bit_sources),
        cmocka_unit_test(a_child_seed_is_that_of_a_stream),
        cmocka_unit_test(reserving_a_draws_calls_leaves_the_state_that_it_leaves),
        cmocka_unit_test_teardown(rounding_modes, restore_environment),
        cmocka_unit_test_teardown(flush_to_zero, restore_environment),
        cmocka_unit_test_teardown(traps, restore_environment),
        cmocka_unit_test(differences_and_damage_are_reported),
    };
    return cmocka_run_group_tests(tests, load, NULL);
}
