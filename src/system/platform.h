/* All that the library needs of an operating system. posix.h and win32.h each define these, and the
 * types `system_lock` and `system_condition` with the initialisers UNLOCKED and UNSIGNALLED. */
#ifndef SDRAW_SYSTEM_PLATFORM_H
#define SDRAW_SYSTEM_PLATFORM_H

#include <errno.h>

#include "../base/public.h"

#define THREAD_STACK ((size_t)1 << 20)

/* Work that any number of threads can share, and that one can finish alone. */
typedef struct shared_task {
    void (*run)(void *argument);
    bool (*is_unfinished)(void *argument); /* or NULL. Once false, no more threads start */
    void *argument;
} shared_task;

static inline bool wants_threads(const shared_task *task) {
    return !task->is_unfinished || task->is_unfinished(task->argument);
}

/* Runs the task on the caller, and on those of `threads` - 1 others that can be started. */
static inline void run_together(shared_task task, size_t threads);

/* From 1 to SDRAW_MAX_THREADS. */
static inline int usable_cpus(void);

/* Returns 0, or an errno value. */
static inline int read_entropy(uint64_t *out);

static inline uint64_t nanoseconds_now(void);

#ifdef _WIN32
#include "win32.h"
#else
#include "posix.h"
#endif

static inline void take_lock(system_lock *lock);
static inline void release_lock(system_lock *lock);
/* Needs the lock, which it releases while it waits. It may return early. */
static inline void wait_for(system_condition *condition, system_lock *lock);
static inline void wake_all(system_condition *condition);

#endif
