/* What every C test uses: cmocka, checks that explain themselves, and guarded buffers. */
#ifndef SAMEDRAW_TESTS_SUPPORT_H
#define SAMEDRAW_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <samedraw/samedraw.h>

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define TEST(name) static void name(void **unused __attribute__((unused)))
#define SHAPE(...) COUNT(((uint64_t[]){__VA_ARGS__})), ((const uint64_t[]){__VA_ARGS__})

/* What a failed check prints first: set it in loops. */
void describe(const char *format, ...) __attribute__((format(printf, 1, 2)));

#define OK(call) check_status(call, SDRAW_OK, "", __FILE__, __LINE__)
/* The message must contain `cause`. */
#define REFUSED(call, status, cause)                                                               \
    check_status(call, SDRAW_ERROR_##status, cause, __FILE__, __LINE__)
#define SAME_BYTES(got, wanted, size) check_bytes(got, wanted, size, __FILE__, __LINE__)
#define SAME_STATE(got, ...)                                                                       \
    check_bytes((sdraw_state[]){got}, (sdraw_state[]){__VA_ARGS__}, sizeof(sdraw_state), __FILE__, \
                __LINE__)
#define SAME_RNG(got, wanted)                                                                      \
    check_bytes((sdraw_rng[]){got}, (sdraw_rng[]){wanted}, sizeof(sdraw_rng), __FILE__, __LINE__)
#define SAME_PCG32(got, wanted) check_pcg32s(got, wanted, __FILE__, __LINE__)

void check_status(sdraw_status got, sdraw_status wanted, const char *cause, const char *file,
                  int line);
void check_bytes(const void *got, const void *wanted, size_t size, const char *file, int line);
void check_pcg32s(sdraw_pcg32 got, sdraw_pcg32 wanted, const char *file, int line);

/* Goes through the instruction sets that this CPU has, the portable one first. */
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name
#define EACH_ISA(isa) for (int isa = 0; select_isa(isa); (isa)++)
bool select_isa(int index);

/* The tests' own seeded generator, which shares nothing with the library's. */
uint64_t pick_below(uint64_t bound);

/* A buffer that starts `misalignment` bytes past a cache line, between guard bytes. */
#define GUARD_BYTE 0xA5
typedef struct guarded {
    unsigned char *allocation, *data;
    size_t size;
} guarded;

guarded guarded_new(size_t size, size_t misalignment);
/* Checks its content (NULL: that nothing was written) and its guards, and frees it. */
#define HOLDS(buffer, wanted) check_guarded(buffer, wanted, __FILE__, __LINE__)
void check_guarded(guarded buffer, const void *wanted, const char *file, int line);

/* docs/c.md promises that a call needs no more, in an optimised build. */
#define PROMISED_STACK ((size_t)56 << 10)

void *allocate(size_t size);

/* cmocka's checks work only on the main thread of the first process; elsewhere, use this. */
#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
void expect(bool holds, const char *condition, const char *file, int line);

/* Runs `body` in a forked child (on Windows, a new process), and tells whether it ended well. */
bool child_succeeds(void (*body)(void));

/* A test that starts from the library as a new process has it, if its parent never used it. */
#define TEST_IN_CHILD(name)                                                                        \
    static void name##_body(void);                                                                 \
    TEST(name) {                                                                                   \
        assert_true(child_succeeds(name##_body));                                                  \
    }                                                                                              \
    static void name##_body(void)

#endif
