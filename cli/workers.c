/* The command's threads are those of the library's system layer, which needs these two macros. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#define _CRT_RAND_S

#include "workers.h"

#include "../src/system/platform.h"

static system_lock workers_lock = UNLOCKED;
static system_condition workers_moved = UNSIGNALLED;

void run_workers(void (*work)(void *), void *argument, size_t count) {
    run_together((shared_task){.run = work, .argument = argument}, count);
}

void lock_workers(void) {
    take_lock(&workers_lock);
}

void unlock_workers(void) {
    release_lock(&workers_lock);
}

void wait_for_workers(void) {
    wait_for(&workers_moved, &workers_lock);
}

void wake_workers(void) {
    wake_all(&workers_moved);
}
