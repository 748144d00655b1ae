/* Each of ARS's kernels, forced in turn, and its short ways, give the portable kernels' bits. Those
 * are held to the reference by the known answers. */
#include "support.h"

static const char *const aes_kinds[] = {"tables", "aes", "vaes"};

/* False if the CPU lacks it. */
static bool select_aes(size_t index) {
    if (index == COUNT(aes_kinds) || sdraw_set_aes(aes_kinds[index]) != SDRAW_OK) {
#ifdef __x86_64__
        assert_true(index > 1 || !__builtin_cpu_supports("aes") || !__builtin_cpu_supports("avx"));
#endif
        OK(sdraw_set_aes(NULL));
        return false;
    }
    return true;
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the names
#define EACH_KERNEL(isa, aes)                                                                      \
    EACH_ISA (isa)                                                                                 \
        for (size_t aes = 0; select_aes(aes); (aes)++)

typedef struct job {
    sdraw_kind kind;
    sdraw_type type;
    double param;
} job;

/* Blocks, words, both runs of words, the quick steps, and the lanes that a rejection lists. */
static const job jobs[] = {{SDRAW_BITS, SDRAW_U64, 0},          {SDRAW_BITS, SDRAW_U32, 0},
                           {SDRAW_RANDOM, SDRAW_F32, 0},        {SDRAW_RANDOM, SDRAW_F64, 0},
                           {SDRAW_BERNOULLI, SDRAW_BOOL, 0.3},  {SDRAW_NORMAL, SDRAW_F64, 0.1},
                           {SDRAW_EXPONENTIAL, SDRAW_F32, 2.5}, {SDRAW_GAMMA, SDRAW_F64, 0.7},
                           {SDRAW_UNIFORM, SDRAW_F32, -0.1},    {SDRAW_POISSON, SDRAW_I64, 3}};

static sdraw_distribution distribution_of(const job *j) {
    sdraw_distribution distribution = {.kind = j->kind};
    if (sdraw_describe(j->kind)->param_count > 0) {
        distribution.params[0] = sdraw_real(j->param);
    }
    return distribution;
}

typedef size_t maker(const job *j, char *out); /* returns the bytes written */
#define MOST_BYTES (1 << 18)

static void check_every_kernel(maker *make) {
    char *wanted = allocate(MOST_BYTES);
    char *got = allocate(MOST_BYTES);
    for (size_t k = 0; k < COUNT(jobs); k++) {
        EACH_KERNEL (isa, aes) {
            describe("job %zu, instruction set %d, %s", k, isa, aes_kinds[aes]);
            memset(got, GUARD_BYTE, MOST_BYTES);
            const size_t size = make(&jobs[k], got);
            if (isa == 0 && aes == 0) {
                memcpy(wanted, got, size);
            }
            SAME_BYTES(got, wanted, size);
            assert_int_equal((unsigned char)got[size], GUARD_BYTE);
        }
    }
    free(got);
    free(wanted);
}

static sdraw_draw longest_draw(const job *j) {
    sdraw_rng rng = sdraw_default_rng(7);
    const sdraw_distribution distribution = distribution_of(j);
    sdraw_draw draw;
    OK(sdraw_rng_advance(&rng, UINT64_MAX));
    OK(sdraw_rng_draw(&rng, &distribution, j->type, SHAPE(SDRAW_MAX_LENGTH), &draw));
    return draw;
}

/* Long enough for the pages that share their first rounds, where a carry crosses each byte. */
static size_t make_ranges(const job *j, char *out) {
    const sdraw_draw draw = longest_draw(j);
    const uint64_t starts[] = {0, (UINT64_C(1) << 34) - 4101, SDRAW_MAX_LENGTH - 9001};
    const size_t size = 9001 * sdraw_type_size(j->type);
    for (size_t i = 0; i < COUNT(starts); i++) {
        OK(sdraw_read(&draw, starts[i], 9001, out + i * size));
    }
    return COUNT(starts) * size;
}

static size_t make_listed(const job *j, char *out) {
    const sdraw_draw draw = longest_draw(j);
    uint64_t positions[301];
    for (uint64_t i = 0; i < COUNT(positions); i++) {
        positions[i] = i * i * 1000000007 % SDRAW_MAX_LENGTH;
    }
    OK(sdraw_read_positions(&draw, positions, COUNT(positions), out));
    return COUNT(positions) * sdraw_type_size(j->type);
}

/* The states come last, so they cover the kernels of children and counters. */
static size_t make_chains(const job *j, char *out) {
    const sdraw_distribution distribution = distribution_of(j);
    const uint64_t lengths[] = {1, 2, 3, 17};
    const size_t count = 301;
    uint64_t *words = allocate(count * 3 * sizeof *words);
    sdraw_chains chains = {.count = count, .words = words};
    sdraw_rng rng = sdraw_default_rng(7);
    OK(sdraw_rng_split(&rng, &chains));
    size_t size = 0;
    for (size_t i = 0; i < COUNT(lengths); i++) {
        OK(sdraw_chains_fill(&chains, &distribution, j->type, SHAPE(count, lengths[i]),
                             out + size));
        size += count * (size_t)lengths[i] * sdraw_type_size(j->type);
    }
    memcpy(out + size, words, count * 3 * sizeof *words);
    free(words);
    return size + count * 3 * sizeof *words;
}

TEST(ranges_on_every_kernel) {
    check_every_kernel(make_ranges);
}

TEST(positions_on_every_kernel) {
    check_every_kernel(make_listed);
}

TEST(chains_on_every_kernel) {
    check_every_kernel(make_chains);
}

TEST(the_kernel_asked_for_is_the_one_in_use) {
    EACH_KERNEL (isa, aes) {
        const char *name;
        OK(sdraw_get_aes(&name));
        assert_string_equal(name, aes_kinds[isa == 0 ? 0 : aes]);
    }
    REFUSED(sdraw_set_aes("aes-ni"), SYSTEM, "tables, aes or vaes");
}

/* ---- One value from a one-call sampler ---- */

static sdraw_status one_call(sdraw_rng *rng, sdraw_kind kind, sdraw_type type, double loc,
                             double scale, void *out) {
    if (kind == SDRAW_NORMAL) {
        return type == SDRAW_F64 ? sdraw_rng_normal_f64(rng, out, 1, loc, scale)
                                 : sdraw_rng_normal_f32(rng, out, 1, loc, scale);
    }
    return type == SDRAW_F64 ? sdraw_rng_exponential_f64(rng, out, 1, scale)
                             : sdraw_rng_exponential_f32(rng, out, 1, scale);
}

static void check_one(sdraw_rng *rng, sdraw_kind kind, sdraw_type type, double loc, double scale) {
    sdraw_distribution distribution = {.kind = kind, .params = {sdraw_real(loc)}};
    distribution.params[kind == SDRAW_NORMAL] = sdraw_real(scale);
    sdraw_rng twin = *rng;
    sdraw_draw draw;
    double wanted = 0;
    double got = 0;
    const sdraw_status status = sdraw_rng_draw(&twin, &distribution, type, SHAPE(1), &draw);
    if (status == SDRAW_OK) {
        OK(sdraw_read(&draw, 0, 1, &wanted));
    }
    assert_int_equal(one_call(rng, kind, type, loc, scale, &got), status);
    SAME_BYTES(&got, &wanted, sizeof got);
    SAME_BYTES(rng->words, twin.words, sizeof twin.words);
}

TEST(one_value_is_that_of_a_draw) {
    const double params[] = {0,       -0.0, 1,     -2.5,     0x1p-1074, 1e-42,
                             0x1p119, 3e38, 1e308, INFINITY, NAN};
    sdraw_rng rng = sdraw_default_rng(1);
    EACH_KERNEL (isa, aes) {
        for (size_t i = 0; i < 4 * COUNT(params) * COUNT(params); i++) {
            const double loc = params[i / 4 / COUNT(params)];
            const double scale = params[i / 4 % COUNT(params)];
            describe("case %zu: %a, %a", i % 4, loc, scale);
            check_one(&rng, i & 1 ? SDRAW_NORMAL : SDRAW_EXPONENTIAL, i & 2 ? SDRAW_F64 : SDRAW_F32,
                      loc, scale);
        }
        for (int i = 0; i < 4000; i++) { /* some fall in a wedge */
            check_one(&rng, i & 1 ? SDRAW_NORMAL : SDRAW_EXPONENTIAL, SDRAW_F64, 0.1, 2.3);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranges_on_every_kernel),
        cmocka_unit_test(positions_on_every_kernel),
        cmocka_unit_test(chains_on_every_kernel),
        cmocka_unit_test(the_kernel_asked_for_is_the_one_in_use),
        cmocka_unit_test(one_value_is_that_of_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
