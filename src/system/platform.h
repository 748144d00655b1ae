/* What the core needs of the operating system, and what Windows and WASI lack of it. */
#ifndef SDRAW_SYSTEM_PLATFORM_H
#define SDRAW_SYSTEM_PLATFORM_H

#include <errno.h>
#include <unistd.h>

#include "../base/public.h"

#ifndef __wasi__
#define HAS_THREADS /* on Windows, MinGW's winpthreads */
#include <pthread.h>
#endif

#if !defined(__wasi__) && !defined(_WIN32)
#define HAS_FORK_AND_SIGNALS
#include <signal.h>
#endif

#ifdef __APPLE__
#include <sys/random.h>
#endif

/* Returns 0, or an errno value. */
static inline int read_entropy(uint64_t *out) {
#ifdef _WIN32
    unsigned words[2] = {0, 0};
    const int error = rand_s(&words[0]) != 0 ? EIO : rand_s(&words[1]);
    *out = (uint64_t)words[0] << 32 | words[1];
    return error;
#else
    return getentropy(out, sizeof *out) == 0 ? 0 : errno;
#endif
}

#endif
