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
        cmocka_unit_test_teardown(rounding_modes, restore_environment),
        cmocka_unit_test_teardown(flush_to_zero, restore_environment),
        cmocka_unit_test_teardown(traps, restore_environment),
        cmocka_unit_test(differences_and_damage_are_reported),
    };
    return cmocka_run_group_tests(tests, load, NULL);
}
