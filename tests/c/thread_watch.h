/* The linker sends the library's calls that start threads through thread_watch.c. */
#ifndef SAMEDRAW_TESTS_THREAD_WATCH_H
#define SAMEDRAW_TESTS_THREAD_WATCH_H

#include <pthread.h>
#include <stdatomic.h>

extern atomic_int threads_asked;
extern atomic_int threads_allowed; /* beyond this many asked, none starts */
extern atomic_int threads_with_signals;

/* If `threads_held` is set, the next thread's creator then waits twice at `meeting`. */
extern atomic_bool threads_held;
extern pthread_barrier_t meeting;

// NOLINTNEXTLINE(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
int __real_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);

/* The statement must start a thread. */
#define ON_THREADS(...)                                                                            \
    do {                                                                                           \
        const int asked_before = threads_asked;                                                    \
        __VA_ARGS__;                                                                               \
        EXPECT(threads_asked > asked_before);                                                      \
    } while (0)

#endif
