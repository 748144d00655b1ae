/* Threads, with one lock and one condition. */
#ifndef CLI_WORKERS_H
#define CLI_WORKERS_H

#include <stddef.h>

#define MAX_WORKERS 64

/* Runs `work` on the caller and on up to `count - 1` more threads. */
void run_workers(void (*work)(void *), void *argument, size_t count);

void lock_workers(void);
void unlock_workers(void);
void wait_for_workers(void);
void wake_workers(void);

#endif
