#include "support.h"

#include <unistd.h>
#ifdef _WIN32
#include <process.h>
#else
#include <sys/wait.h>
#endif

#define GUARD_SIZE 256
#define CHILD_PASSED 42 /* not 0, which a child that ran no body could give */

static char description[256];

void describe(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(description, sizeof description, format, arguments);
    va_end(arguments);
}

static void fail_at(const char *file, int line) {
    sdraw_settings settings = {"?", 0};
    (void)sdraw_get_settings(&settings);
    print_error("with %s, %d threads: %s\n", settings.isa, settings.threads, description);
    description[0] = '\0';
    _fail(file, line);
}

void check_status(sdraw_status got, sdraw_status wanted, const char *cause, const char *file,
                  int line) {
    if (got != wanted || !strstr(sdraw_last_error(), cause)) {
        print_error("wanted status %d and \"%s\", got %d and \"%s\"\n", wanted, cause, got,
                    sdraw_last_error());
        fail_at(file, line);
    }
}

void check_bytes(const void *got, const void *wanted, size_t size, const char *file, int line) {
    if (memcmp(got, wanted, size) != 0) {
        size_t at = 0;
        while (((const char *)got)[at] == ((const char *)wanted)[at]) {
            at++;
        }
        print_error("byte %zu of %zu differs\n", at, size);
        fail_at(file, line);
    }
}

void check_pcg32s(sdraw_pcg32 got, sdraw_pcg32 wanted, const char *file, int line) {
    char texts[2][SDRAW_TEXT_SIZE];
    sdraw_pcg32_to_text(&got, texts[0]);
    sdraw_pcg32_to_text(&wanted, texts[1]);
    if (strcmp(texts[0], texts[1]) != 0 || got.spare != wanted.spare) {
        print_error("wanted %s, got %s\n", texts[1], texts[0]);
        fail_at(file, line);
    }
}

/* Asks the CPU rather than the library, so that a kernel that went missing fails the tests. */
bool select_isa(int index) {
    const char *names[4] = {"portable"};
#if defined(__x86_64__)
    names[1] = __builtin_cpu_supports("avx2") ? "avx2" : NULL;
    const bool has_avx512 =
        __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    names[2] = has_avx512 ? "avx512" : NULL;
#elif defined(__aarch64__)
    names[1] = "neon";
#endif
    sdraw_settings settings;
    OK(sdraw_set_isa(names[index]));
    OK(sdraw_get_settings(&settings));
    assert_string_equal(settings.isa, names[index] ? names[index] : names[index - 1]);
    return names[index] != NULL;
}

uint64_t pick_below(uint64_t bound) {
    static uint64_t x = 88172645463325252; /* xorshift64 */
    x ^= x << 13;
    x ^= x >> 7;
    x ^= x << 17;
    return x % bound;
}

void *allocate(size_t size) {
    void *memory = calloc(size + 1, 1);
    if (!memory) {
        abort();
    }
    return memory;
}

guarded guarded_new(size_t size, size_t misalignment) {
    const size_t total = size + misalignment + 3 * (size_t)GUARD_SIZE;
    guarded buffer = {memset(allocate(total), GUARD_BYTE, total), NULL, size};
    buffer.data = buffer.allocation + GUARD_SIZE + (0 - (uintptr_t)buffer.allocation) % 64;
    buffer.data += misalignment;
    return buffer;
}

void check_guarded(guarded buffer, const void *wanted, const char *file, int line) {
    unsigned char guard[GUARD_SIZE];
    memset(guard, GUARD_BYTE, sizeof guard);
    check_bytes(buffer.data - GUARD_SIZE, guard, GUARD_SIZE, file, line);
    check_bytes(buffer.data + buffer.size, guard, GUARD_SIZE, file, line);
    /* Each byte equals the one before it only if all are guard bytes. */
    check_bytes(buffer.data, wanted ? wanted : buffer.data - 1, buffer.size, file, line);
    free(buffer.allocation);
}

void expect(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        (void)fprintf(stderr, "%s:%d: not %s; the last error is \"%s\"\n", file, line, condition,
                      sdraw_last_error());
        _exit(1);
    }
}

#ifdef _WIN32

/* The child is this program again, which learns where the body lies, counted from here. */
__attribute__((constructor)) static void run_if_child(void) {
    const char *offset = getenv("TEST_BODY");
    if (offset) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        ((void (*)(void))((intptr_t)run_if_child + strtoll(offset, NULL, 10)))();
        _exit(CHILD_PASSED);
    }
}

bool child_succeeds(void (*body)(void)) {
    char offset[24];
    (void)snprintf(offset, sizeof offset, "%td", (intptr_t)body - (intptr_t)run_if_child);
    return _putenv_s("TEST_BODY", offset) == 0 &&
           _spawnl(_P_WAIT, _pgmptr, "child", NULL) == CHILD_PASSED;
}

#else

bool child_succeeds(void (*body)(void)) {
    const pid_t child = fork();
    if (child == 0) {
        alarm(120); /* a deadlock becomes a failure */
        body();
        _exit(0);
    }
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

#endif
