#include "../system.h"

#include <pthread.h>

static pthread_mutex_t workers_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t workers_moved = PTHREAD_COND_INITIALIZER;

void run_workers(void *(*work)(void *), void *argument, size_t count) {
    pthread_t threads[MAX_WORKERS];
    pthread_attr_t attributes;
    size_t started = 0;
    if (pthread_attr_init(&attributes) == 0) {
        (void)pthread_attr_setstacksize(&attributes, (size_t)1 << 20);
        while (started + 1 < count &&
               pthread_create(&threads[started], &attributes, work, argument) == 0) {
            started++;
        }
        pthread_attr_destroy(&attributes);
    }
    work(argument);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
}

void lock_workers(void) {
    pthread_mutex_lock(&workers_lock);
}

void unlock_workers(void) {
    pthread_mutex_unlock(&workers_lock);
}

void wait_for_workers(void) {
    pthread_cond_wait(&workers_moved, &workers_lock);
}

void wake_workers(void) {
    pthread_cond_broadcast(&workers_moved);
}
