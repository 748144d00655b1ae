/* platform.h on Linux, macOS and the BSDs; and on WASI, which has one thread and no fork(). */
#ifndef SDRAW_SYSTEM_PLATFORM_H
#include "platform.h"
#elif !defined(SDRAW_SYSTEM_POSIX_H)
#define SDRAW_SYSTEM_POSIX_H

#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <sys/random.h>
#endif

static inline int read_entropy(uint64_t *out) {
    return getentropy(out, sizeof *out) == 0 ? 0 : errno;
}

static inline uint64_t nanoseconds_now(void) {
    struct timespec time = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

#ifdef __wasi__

typedef bool system_lock, system_condition;
#define UNLOCKED false
#define UNSIGNALLED false

static inline void take_lock(system_lock *lock) {
    (void)lock;
}
static inline void release_lock(system_lock *lock) {
    (void)lock;
}
static inline void wait_for(system_condition *condition, system_lock *lock) {
    (void)condition, (void)lock;
}
static inline void wake_all(system_condition *condition) {
    (void)condition;
}

static inline void run_together(shared_task task, size_t threads) {
    (void)threads;
    task.run(task.argument);
}

static inline int usable_cpus(void) {
    return 1;
}

#else
#include <pthread.h>
#include <signal.h>

#include "../base/stack.h"

#define HAS_FORK

typedef pthread_mutex_t system_lock;
typedef pthread_cond_t system_condition;
#define UNLOCKED PTHREAD_MUTEX_INITIALIZER
#define UNSIGNALLED PTHREAD_COND_INITIALIZER

static inline void take_lock(system_lock *lock) {
    pthread_mutex_lock(lock);
}
static inline void release_lock(system_lock *lock) {
    pthread_mutex_unlock(lock);
}
static inline void wait_for(system_condition *condition, system_lock *lock) {
    pthread_cond_wait(condition, lock);
}
static inline void wake_all(system_condition *condition) {
    pthread_cond_broadcast(condition);
}

static inline void *thread_main(void *argument) {
    const shared_task *task = argument;
    task->run(task->argument);
    return NULL;
}

/* Signals stay with the caller's threads, which expect them. */
static inline size_t start_threads(shared_task *task, pthread_t *threads, size_t wanted) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return 0;
    }
    (void)pthread_attr_setstacksize(&attributes, THREAD_STACK);
    sigset_t blocked;
    sigset_t before;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV); /* a fault must still reach the host's handler */
    sigdelset(&blocked, SIGBUS);
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    size_t started = 0;
    while (started < wanted && wants_threads(task) &&
           pthread_create(&threads[started], &attributes, thread_main, task) == 0) {
        started++;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

static inline void run_together(shared_task task, size_t threads) {
    LARGE_ARRAY(pthread_t, others, STACK_ROOM(threads, SDRAW_MAX_THREADS));
    int cancel_state; /* the others use this frame, so the caller may not vanish under them */
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    const size_t started = threads > 1 ? start_threads(&task, others, threads - 1) : 0;
    task.run(task.argument);
    for (size_t i = 0; i < started; i++) {
        pthread_join(others[i], NULL);
    }
    pthread_setcancelstate(cancel_state, &cancel_state);
}

#ifdef __linux__
#include "linux_cpus.h"
#endif

static inline int usable_cpus(void) {
#ifdef __linux__
    const long cpus = cpus_by_affinity_and_quota();
#else
    const long cpus = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return cpus < 1 ? 1 : (int)(cpus < SDRAW_MAX_THREADS ? cpus : SDRAW_MAX_THREADS);
}

#endif
#endif
