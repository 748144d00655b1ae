#include "thread_watch.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

atomic_int threads_asked;
atomic_int threads_allowed = INT32_MAX;
atomic_int threads_with_signals;
atomic_bool threads_held;
pthread_barrier_t meeting;

#ifdef _WIN32

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
typedef uintptr_t beginning(void *, unsigned, unsigned (*)(void *), void *, unsigned, unsigned *);
extern beginning *__real___imp__beginthreadex;

static uintptr_t begin_watched(void *security, unsigned stack, unsigned (*body)(void *),
                               void *argument, unsigned flags, unsigned *id) {
    return threads_asked++ < threads_allowed
               ? __real___imp__beginthreadex(security, stack, body, argument, flags, id)
               : 0;
}

beginning *__wrap___imp__beginthreadex = begin_watched;
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

#else

// NOLINTNEXTLINE(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*body)(void *), void *argument) {
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    threads_with_signals += !sigismember(&blocked, SIGINT);
    if (threads_asked++ >= threads_allowed) {
        return EAGAIN;
    }
    const int error = __real_pthread_create(thread, attributes, body, argument);
    if (atomic_exchange(&threads_held, false)) {
        (void)pthread_barrier_wait(&meeting);
        (void)pthread_barrier_wait(&meeting);
    }
    return error;
}

#endif
