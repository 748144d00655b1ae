/* platform.h on Windows 7 and later. The unit defines _CRT_RAND_S before its first include. */
#ifndef SDRAW_SYSTEM_PLATFORM_H
#include "platform.h"
#elif !defined(SDRAW_SYSTEM_WIN32_H) && defined(_WIN32)
#define SDRAW_SYSTEM_WIN32_H

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <process.h>
#include <stdlib.h>
#include <windows.h>

#include "../base/qualifiers.h"

static inline int read_entropy(uint64_t *out) {
    unsigned words[2] = {0, 0};
    const int error = rand_s(&words[0]) != 0 ? EIO : rand_s(&words[1]);
    *out = (uint64_t)words[0] << 32 | words[1];
    return error;
}

static inline uint64_t nanoseconds_now(void) {
    return GetTickCount64() * 1000000;
}

typedef SRWLOCK system_lock;
typedef CONDITION_VARIABLE system_condition;
#define UNLOCKED SRWLOCK_INIT
#define UNSIGNALLED CONDITION_VARIABLE_INIT

static inline void take_lock(system_lock *lock) {
    AcquireSRWLockExclusive(lock);
}
static inline void release_lock(system_lock *lock) {
    ReleaseSRWLockExclusive(lock);
}
static inline void wait_for(system_condition *condition, system_lock *lock) {
    (void)SleepConditionVariableSRW(condition, lock, INFINITE, 0);
}
static inline void wake_all(system_condition *condition) {
    WakeAllConditionVariable(condition);
}

static inline unsigned __stdcall thread_main(void *argument) {
    const shared_task *task = argument;
    task->run(task->argument);
    return 0;
}

static inline void run_together(shared_task task, size_t threads) {
    HANDLE others[STACK_ROOM(threads, SDRAW_MAX_THREADS)];
    size_t started = 0;
    while (started + 1 < threads && wants_threads(&task)) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime returns its handles so
        others[started] = (HANDLE)_beginthreadex(NULL, THREAD_STACK, thread_main, &task,
                                                 STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
        if (!others[started]) {
            break;
        }
        started++;
    }
    task.run(task.argument);
    for (size_t i = 0; i < started; i++) {
        (void)WaitForSingleObject(others[i], INFINITE);
        (void)CloseHandle(others[i]);
    }
}

/* An affinity covers one group of 64 processors, so it counts only where it has been narrowed. */
static inline int usable_cpus(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    (void)GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    DWORD cpus = allowed == all ? GetActiveProcessorCount(ALL_PROCESSOR_GROUPS) : 0;
    for (DWORD_PTR left = allowed == all ? 0 : allowed; left != 0; left &= left - 1) {
        cpus++;
    }
    return cpus < 1 ? 1 : (int)(cpus < SDRAW_MAX_THREADS ? cpus : SDRAW_MAX_THREADS);
}

#endif
