/* What a fill needs of threads, the heap and the stack. The linker sends the library's calls of
 * the allocators through the __wrap_ functions here. */
#include "subjects.h"
#include "thread_watch.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

static atomic_int allocations;

static void count_allocation(void) {
#ifdef _WIN32 /* MinGW's runtime allocates each new thread's variables */
    static DWORD main_thread;
    main_thread = main_thread ? main_thread : GetCurrentThreadId();
    allocations += GetCurrentThreadId() == main_thread;
#else
    allocations++;
#endif
}

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
void *__real_malloc(size_t);
void *__real_calloc(size_t, size_t);
void *__real_realloc(void *, size_t);

void *__wrap_malloc(size_t size) {
    count_allocation();
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    count_allocation();
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    count_allocation();
    return __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

enum { LONG_FILL = 7 << 17 };
static float expected[LONG_FILL];

static int fill_expected(void **unused __attribute__((unused))) {
    return sdraw_set_threads(1) ||
           sdraw_normal_f32(&(sdraw_state){1, 0}, expected, LONG_FILL, 0, 1);
}

static void fill_again(void) {
    float *got = allocate(sizeof expected);
    EXPECT(sdraw_normal_f32(&(sdraw_state){1, 0}, got, LONG_FILL, 0, 1) == SDRAW_OK);
    EXPECT(memcmp((const char *)got, (const char *)expected, sizeof expected) == 0);
    free(got);
}

TEST(threads_start_only_for_long_fills_and_take_no_signals) {
    OK(sdraw_set_threads(1));
    threads_asked = 0;
    fill_again();
    OK(sdraw_set_threads(7));
    OK(sdraw_normal_f32(&(sdraw_state){1, 0}, (float[4096]){0}, 4096, 0, 1));
    assert_int_equal(threads_asked, 0);
    fill_again();
    assert_in_range(threads_asked, 1, 6); /* the first to start may finish the work */
#ifndef _WIN32
    sigset_t blocked;
    assert_int_equal(threads_with_signals, 0);
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    assert_false(sigismember(&blocked, SIGINT));
#endif
}

TEST(a_fill_ends_with_the_same_bits_when_threads_cannot_start) {
    OK(sdraw_set_threads(7));
    for (int allowed = 2; allowed >= 0; allowed--) {
        threads_asked = 0;
        threads_allowed = allowed;
        fill_again();
    }
    threads_allowed = INT32_MAX;
    assert_int_equal(threads_asked, 1);
}

#ifndef _WIN32

static atomic_bool finished;

static void *fill_and_draw(void *unused) {
    fill_again();
    while (!finished) {
        EXPECT(sdraw_advance(NULL, 1) == SDRAW_OK); /* holds the global lock much of the time */
    }
    return unused;
}

static void fill_and_draw_once(void) {
    fill_again();
    EXPECT(sdraw_advance(NULL, 1) == SDRAW_OK);
}

static void draw_once(void) {
    EXPECT(sdraw_advance(NULL, 1) == SDRAW_OK);
}

TEST(fork_during_a_threaded_fill) {
    pthread_t thread;
    OK(sdraw_set_threads(7));
    threads_held = true;
    assert_int_equal(pthread_barrier_init(&meeting, NULL, 2), 0);
    assert_int_equal(__real_pthread_create(&thread, NULL, fill_and_draw, NULL), 0);
    (void)pthread_barrier_wait(&meeting);
    bool succeeded = child_succeeds(fill_and_draw_once);
    (void)pthread_barrier_wait(&meeting);
    for (int round = 0; round < 20; round++) {
        succeeded &= child_succeeds(draw_once);
    }
    finished = true;
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_true(succeeded);
}

#endif

typedef struct job {
    const example *e;
    sdraw_draw draw;
    char *out;
    const char *frame; /* where its thread's stack stood before the calls */
} job;

static void *read_every_way(void *argument) {
    job *j = argument;
    j->frame = __builtin_frame_address(0);
    const example *e = j->e;
    const uint64_t *shape = e->draw.shape;
    const sdraw_slice backwards[] = {{shape[0] - 1, shape[0], -1}, {0, 3, 1}, {2, 3, -1}};
    EXPECT(fill_of(e, j->out) == SDRAW_OK);
    EXPECT(sdraw_read_box(&j->draw, backwards, j->out) == SDRAW_OK);
    if (e->subject.engine != SDRAW_PCG32 && shape[0] <= 100) {
        static uint64_t words[100 * SDRAW_MAX_WORDS];
        const sdraw_chains chains = {.engine = e->subject.engine, .count = 100, .words = words};
        EXPECT(sdraw_chains_fill(&chains, &e->distribution, e->subject.type, 3, shape, j->out) ==
               SDRAW_OK);
    }
    return NULL;
}

static void with_job(const subject *s, uint64_t rows, unsigned axes, void (*run)(job *)) {
    example *e = example_new(s, LAYOUT(rows, 3, 3), axes, ALL_VARIANTS);
    job j = {e, draw_of(e), allocate(length_of(e->draw) * s->size), NULL};
    run(&j);
    free(j.out);
    example_free(e);
}

static void check_no_allocation(job *j) {
    const int before = allocations;
    read_every_way(j);
    assert_int_equal(allocations, before);
}

TEST(fills_allocate_nothing) {
    OK(sdraw_set_threads(2));
    EACH_SUBJECT (s) {
        with_job(&s, 100, 0, check_no_allocation);
        with_job(&s, 100, 3, check_no_allocation);
        if (s.is_default) {
            with_job(&s, threaded_length(&s) / 9 + 1, 2, check_no_allocation);
        }
    }
    assert_true(allocations > 0); /* the count does see this program's own */
}

#define ROOMY_STACK ((size_t)2 << 20)

static size_t deepest;
static char deepest_name[100];

/* Fresh pages read as zeros, so the lowest word that is not shows how far the stack grew. */
#ifdef _WIN32

static DWORD WINAPI read_and_measure(void *argument) {
    const job *j = argument;
    read_every_way(argument);
    const NT_TIB *thread = (const NT_TIB *)(const void *)NtCurrentTeb();
    const uint64_t *lowest = thread->StackLimit;
    while (*lowest == 0) {
        lowest++;
    }
    return (DWORD)(j->frame - (const char *)lowest);
}

static size_t stack_used_by(job *j) {
    HANDLE thread = CreateThread(NULL, ROOMY_STACK, read_and_measure, j, 0, NULL);
    DWORD used = 0;
    EXPECT(thread && WaitForSingleObject(thread, INFINITE) == WAIT_OBJECT_0);
    EXPECT(GetExitCodeThread(thread, &used) && CloseHandle(thread));
    return used;
}

#else

static size_t stack_used_by(job *j) {
    uint64_t *stack =
        mmap(NULL, ROOMY_STACK, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    pthread_attr_t attributes;
    pthread_t thread;
    EXPECT(stack != MAP_FAILED && pthread_attr_init(&attributes) == 0);
    EXPECT(pthread_attr_setstack(&attributes, stack, ROOMY_STACK) == 0);
    EXPECT(__real_pthread_create(&thread, &attributes, read_every_way, j) == 0);
    EXPECT(pthread_join(thread, NULL) == 0 && pthread_attr_destroy(&attributes) == 0);
    size_t unused = (ROOMY_STACK - 2 * PROMISED_STACK) / sizeof *stack;
    while (stack[unused] == 0) {
        unused++;
    }
    const size_t used = (size_t)(j->frame - (const char *)(stack + unused));
    EXPECT(munmap(stack, ROOMY_STACK) == 0);
    return used;
}

#endif

static void measure_stack(job *j) {
    const size_t used = stack_used_by(j);
    if (used > deepest) {
        deepest = used;
        (void)snprintf(deepest_name, sizeof deepest_name, "%s", j->e->subject.info->name);
    }
}

TEST(a_small_stack_is_enough) {
#if !defined(__OPTIMIZE__) || defined(SANITIZED)
    skip();
#endif
    OK(sdraw_set_threads(2));
    EACH_ISA (isa) {
        EACH_SUBJECT (s) {
            if (s.is_default) {
                with_job(&s, 100, 0, measure_stack);
                with_job(&s, 100, 3, measure_stack);
                with_job(&s, threaded_length(&s) / 9 + 1, 2, measure_stack);
            }
        }
        print_message("deepest so far: %s, with %zu KiB\n", deepest_name, deepest >> 10);
    }
    assert_in_range(deepest, 1, PROMISED_STACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_start_only_for_long_fills_and_take_no_signals),
        cmocka_unit_test(a_fill_ends_with_the_same_bits_when_threads_cannot_start),
#ifndef _WIN32
        cmocka_unit_test(fork_during_a_threaded_fill),
#endif
        cmocka_unit_test(fills_allocate_nothing),
        cmocka_unit_test(a_small_stack_is_enough),
    };
    return cmocka_run_group_tests(tests, fill_expected, NULL);
}
