/* Calls on a small stack. Each runs in a coroutine whose stack is all guard pages, which open one
 * at a time as they are touched. A fault anywhere but in the next page is a jump over a guard.
 * test_resources.c measures the stack on real threads, and on Windows. */
#include "subjects.h"

#if defined(__GLIBC__) && !defined(SANITIZED)

#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#define ROOMY_STACK ((size_t)512 << 10)

static char *bottom;
static char *volatile lowest_open;
static volatile bool jumped;
static size_t page;
static size_t deepest;

static void open_page(int signal, siginfo_t *fault, void *context __attribute__((unused))) {
    char *const touched = (char *)fault->si_addr - (uintptr_t)fault->si_addr % page;
    if (touched < bottom || touched >= lowest_open) {
        (void)sigaction(signal, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
        return;
    }
    jumped |= touched + page != lowest_open;
    (void)mprotect(touched, (size_t)(lowest_open - touched), PROT_READ | PROT_WRITE);
    lowest_open = touched;
}

static int make_stacks(void **unused __attribute__((unused))) {
    static char for_signals[64 << 10];
    page = (size_t)sysconf(_SC_PAGESIZE);
    bottom = mmap(NULL, ROOMY_STACK, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    lowest_open = bottom + ROOMY_STACK;
    return bottom == MAP_FAILED ||
           sigaltstack(&(stack_t){.ss_sp = for_signals, .ss_size = sizeof for_signals}, NULL);
}

/* Returns whether `body` jumped a guard. The stack starts anywhere in a page. */
static bool jumps_a_guard(void (*body)(void)) {
    const struct sigaction ours = {.sa_sigaction = open_page, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    struct sigaction theirs;
    const size_t size = ROOMY_STACK - page - 16 * pick_below(page / 16);
    EXPECT(mprotect(lowest_open, (size_t)(bottom + ROOMY_STACK - lowest_open), PROT_NONE) == 0);
    lowest_open = bottom + ROOMY_STACK - 2 * page;
    EXPECT(mprotect(lowest_open, 2 * page, PROT_READ | PROT_WRITE) == 0);
    jumped = false;
    EXPECT(sigaction(SIGSEGV, &ours, &theirs) == 0);

    static ucontext_t caller;
    static ucontext_t coroutine;
    EXPECT(getcontext(&coroutine) == 0);
    coroutine.uc_stack = (stack_t){.ss_sp = bottom, .ss_size = size};
    coroutine.uc_link = &caller;
    makecontext(&coroutine, body, 0);
    EXPECT(swapcontext(&caller, &coroutine) == 0 && sigaction(SIGSEGV, &theirs, NULL) == 0);

    char *used = lowest_open;
    while (*used == 0) {
        used++;
    }
    deepest = (size_t)(bottom + size - used);
    memset(used, 0, deepest);
    return jumped;
}

static void check_stack_of(void (*body)(void)) {
    EXPECT(!jumps_a_guard(body));
#ifdef __OPTIMIZE__
    EXPECT(deepest <= PROMISED_STACK);
#endif
}

/* ---- The check itself ---- */

static void skip_some_pages(void) {
    volatile char here = 1;
    *(volatile char *)((uintptr_t)&here - 4 * page) = here; // NOLINT(performance-no-int-to-ptr)
}

TEST(a_jump_is_noticed) {
    assert_true(jumps_a_guard(skip_some_pages));
    assert_in_range(deepest, 4 * page, 5 * page);
}

/* ---- Samplers ---- */

#ifdef __OPTIMIZE__
#define IS_QUICK true
#else
#define IS_QUICK false
#endif

enum { ROWS = 300, WIDTH = 3 };
static uint64_t out[1 << 17];
static uint64_t words[ROWS * SDRAW_MAX_WORDS];
static const example *current;
static sdraw_draw draw;

static void fill(void) {
    OK(fill_of(current, out));
}

static void read_backwards(void) {
    const uint64_t *shape = current->draw.shape;
    const sdraw_slice box[] = {{shape[0] - 1, shape[0], -1}, {shape[1] - 1, shape[1], -1}};
    OK(sdraw_read_box(&draw, box, out));
}

/* Lanes at one position are all rejected together, and so need the most room for their retries. */
static void read_repeated_positions(void) {
    static uint64_t positions[256];
    for (uint64_t position = 0; position < (current->subject.info->vector ? 1 : 40); position++) {
        for (size_t i = 0; i < COUNT(positions); i++) {
            positions[i] = position;
        }
        OK(sdraw_read_positions(&draw, positions, COUNT(positions), out));
    }
}

/* So are chains with one state. */
static void fill_equal_chains(void) {
    const sdraw_chains chains = {.engine = current->subject.engine, .count = ROWS, .words = words};
    memset(words, 0, sizeof words);
    for (int call = 0; call < (current->subject.info->vector ? 1 : 8); call++) {
        OK(sdraw_chains_fill(&chains, &current->distribution, current->subject.type, 2,
                             current->draw.shape, out));
    }
}

static void check_example(example *e, bool in_every_way) {
    current = e;
    draw = draw_of(e);
    check_stack_of(fill);
    if (in_every_way && IS_QUICK) {
        check_stack_of(read_backwards);
        check_stack_of(read_repeated_positions);
    }
    if (in_every_way && IS_QUICK && e->subject.engine != SDRAW_PCG32 && e->draw.shape[0] == ROWS) {
        check_stack_of(fill_equal_chains);
    }
    example_free(e);
}

TEST(every_sampler_fits_and_jumps_no_guard) {
    OK(sdraw_set_threads(1));
    EACH_ISA (isa) {
        EACH_SUBJECT (s) {
            if (!s.is_default && s.type != SDRAW_F32 && s.type != SDRAW_F64) {
                continue;
            }
            check_example(example_new(&s, LAYOUT(1, 1 + s.info->vector), 0, 1), false);
            for (int variant = 0; variant < VARIANTS; variant++) {
                check_example(example_new(&s, LAYOUT(ROWS, WIDTH), 0, 1U << variant), false);
                check_example(example_new(&s, LAYOUT(ROWS, WIDTH), 1, 1U << variant), true);
                if (isa > 0 && !s.info->vector) { /* long enough for a whole batch of doubts */
                    check_example(example_new(&s, LAYOUT(16384), 0, 1U << variant), false);
                }
            }
            check_example(example_new(&s, LAYOUT(ROWS, WIDTH), 3, ALL_VARIANTS), true);
            if (s.info->vector) {
                const uint64_t width = s.info->table_axes == 2 ? 300 : 5000;
                check_example(example_new(&s, LAYOUT(5, width), 0, 1U << 2), true);
            }
        }
    }
}

static sdraw_rng single;

static void one_value(void) {
    OK(sdraw_rng_fill(&single, &current->distribution, current->subject.type, 0, NULL, out));
}

static void one_index(void) {
    OK(sdraw_rng_weighted_index(&single, (const double[]){1, 2, 3}, 3, (void *)out));
}

static void many_single_values(void) {
    for (int i = 0; i < 500; i++) { /* so that rare branches are taken */
        one_value();
    }
    one_index();
}

TEST(one_value_needs_under_8_kib) {
    EACH_SUBJECT (s) {
        for (int variant = 0; !s.info->vector && s.engine != SDRAW_PCG32 && variant < VARIANTS;
             variant++) {
            example *e = example_new(&s, LAYOUT(1), 0, 1U << variant);
            current = e;
            single = rng_of(&s);
            one_value(); /* the dynamic linker's first look-ups need stack of their own */
            assert_false(jumps_a_guard(many_single_values));
            assert_in_range(deepest, 0, IS_QUICK ? (8 << 10) - 1 : ROOMY_STACK);
            example_free(e);
        }
    }
}

/* ---- The other calls ---- */

enum { MANY = 100000 };
static double reals[MANY];
static float floats[MANY];
static sdraw_rng rng;

static void make_tables(void) {
    EACH_SUBJECT (s) {
        if (s.info->table && s.is_default) {
            example_free(example_new(&s, LAYOUT(2, 150), 1, ALL_VARIANTS));
        }
    }
}

static void sample_tokens(void) {
    const sdraw_tokens tokens = {.ids = (int64_t *)out, .logprobs = (double *)out + 8};
    for (int filters = 0; filters < 8; filters++) {
        const sdraw_token_request request = {.logits = sdraw_array(SDRAW_F32, floats, SHAPE(MANY)),
                                             .temperature = sdraw_real(0.7),
                                             .top_k = sdraw_real(filters & 1 ? 40 : 0),
                                             .top_p = sdraw_real(filters & 2 ? 0.9 : 1),
                                             .min_p = sdraw_real(filters & 4 ? 0.1 : 0)};
        OK(sdraw_rng_sample_logits(&rng, &request, &tokens));
    }
}

static void shuffle(void) {
    OK(sdraw_rng_shuffle(&rng, out, MANY, sizeof *out));
}

static void choose_distinct(void) {
    const sdraw_param weights = sdraw_array(SDRAW_F64, reals, SHAPE(MANY));
    OK(sdraw_rng_choose_distinct(&rng, (int64_t *)out, 1000, MANY, &weights));
    OK(sdraw_rng_choose_distinct(&rng, (int64_t *)out, 1000, MANY, NULL));
}

static void make_children(void) {
    sdraw_chains chains = {.count = ROWS, .words = words};
    sdraw_chains children = {.count = ROWS, .words = out};
    OK(sdraw_rng_split(&rng, &chains));
    OK(sdraw_chains_derive_name(&chains, "name", 4, &children));
}

static void round_floats(void) {
    OK(sdraw_rng_stochastic_round(&rng, floats, MANY, SDRAW_BF16, out));
}

static void take_cosines(void) {
    OK(sdraw_cos(reals, MANY, (double *)out));
}

/* Whole batches take each search, and then most of each batch takes it again. */
static void take_quantiles(void) {
    static double shares[600];
    const sdraw_param u = sdraw_array(SDRAW_F64, shares, SHAPE(COUNT(shares)));
    for (size_t every = 1; every < 4; every++) {
        for (size_t i = 0; i < COUNT(shares); i++) {
            shares[i] = i % (every * every) == 1 ? 0.5 : 1 - 0x1p-40 * (double)(1 + i * i * i);
        }
        for (int kind = 0; kind < SDRAW_KIND_COUNT; kind++) {
            const sdraw_distribution law = {
                (sdraw_kind)kind,
                {kind == SDRAW_BINOMIAL ? sdraw_real(1e4) : sdraw_real(1e-4), sdraw_real(1e-3)},
                NULL};
            if (sdraw_quantile_type(law.kind) != SDRAW_DEFAULT_TYPE) {
                OK(sdraw_quantiles(&law, &u, SHAPE(COUNT(shares)), out));
            }
        }
    }
    OK(sdraw_pow(shares, COUNT(shares), shares, 1, (double *)out));
    OK(sdraw_lgamma(reals, 600, (double *)out));
}

static void count_cpus(void) {
    sdraw_settings settings;
    OK(sdraw_set_threads(0));
    OK(sdraw_get_settings(&settings));
    OK(sdraw_set_threads(1)); /* starting one blocks the signal that opens pages */
}

TEST(the_other_calls_fit_and_jump_no_guard) {
    void (*const calls[])(void) = {count_cpus,   make_tables,     sample_tokens,
                                   shuffle,      choose_distinct, make_children,
                                   round_floats, take_quantiles,  take_cosines};
    for (size_t i = 0; i < MANY; i++) {
        reals[i] = floats[i] = (float)(1 + pick_below(1000)) / 100;
    }
    EACH_ISA (isa) {
        for (size_t i = 0; i < 2 * COUNT(calls); i++) {
            OK(sdraw_rng_seed(i % 2 ? SDRAW_ARS : SDRAW_THREEFRY, i, &rng));
            describe("call %zu", i / 2);
            check_stack_of(calls[i / 2]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_noticed),
        cmocka_unit_test(the_other_calls_fit_and_jump_no_guard),
        cmocka_unit_test(one_value_needs_under_8_kib),
        cmocka_unit_test(every_sampler_fits_and_jumps_no_guard),
    };
    return cmocka_run_group_tests(tests, make_stacks, NULL);
}

#else

int main(void) {
    return 0;
}

#endif
