/* Long work, as the host of host.h sees it. An entry point puts the work between begin_work and
 * end_work, and any loop inside asks should_stop or check_interrupt now and then. */
#ifndef SDRAW_SYSTEM_HOST_H
#define SDRAW_SYSTEM_HOST_H

#include "errors.h"
#include "platform.h"

/* Below this many values, handing a lock over costs more than other threads gain. */
#define LONG_WORK 2048
#define WORK_BETWEEN_CLOCKS 65536
#define NANOSECONDS_BETWEEN_QUESTIONS 50000000

typedef enum lock_use { KEEP_THE_LOCK, GIVE_UP_THE_LOCK } lock_use;

typedef struct watch {
    const sdraw_host *host; /* NULL for work that is short, or has no host */
    bool unlocked;
    void *token;
    uint64_t unclocked; /* work since the clock was read */
    uint64_t asked_at;  /* 0 until the clock is first read */
    bool stopped;
    bool committed; /* the work can no longer be undone quickly, so it is finished instead */
} watch;

static THREAD_LOCAL const sdraw_host *this_host;
static THREAD_LOCAL watch *this_watch; /* NULL on the library's own threads */

INLINE bool host_has_a_lock(uint64_t values) {
    return values >= LONG_WORK && this_host && this_host->unlock && this_host->lock;
}

OUTLINED void start_watching(watch *w, bool unlock) {
    *w = (watch){.host = this_host, .unlocked = unlock};
    w->token = unlock ? w->host->unlock() : NULL;
    this_watch = w;
}

INLINE void begin_work(watch *w, uint64_t values, lock_use how) {
    w->host = NULL;
    if (values >= LONG_WORK && this_host) {
        start_watching(w, how == GIVE_UP_THE_LOCK && host_has_a_lock(values));
    }
}

/* The host's own calls of the library are no part of this work. */
static void ask_host(watch *w) {
    const watch *const current = this_watch;
    this_watch = NULL;
    this_host = NULL;
    w->stopped = w->host->interrupted();
    this_host = w->host;
    this_watch = current ? w : NULL;
}

INLINE bool may_ask(const watch *w) {
    return w->host->interrupted && !w->stopped && !w->committed;
}

OUTLINED void ask_host_if_due(watch *w) {
    const uint64_t now = nanoseconds_now();
    w->unclocked = 0;
    if (w->asked_at == 0) {
        w->asked_at = now;
    } else if (now - w->asked_at >= NANOSECONDS_BETWEEN_QUESTIONS) {
        w->asked_at = now;
        if (w->unlocked) {
            w->host->lock(w->token);
        }
        ask_host(w);
        w->token = w->unlocked ? w->host->unlock() : NULL;
    }
}

/* `values` is the work since the last question. Once true, it stays true until end_work. */
INLINE bool should_stop(uint64_t values) {
    watch *w = this_watch;
    if (w && may_ask(w) && (w->unclocked += values) >= WORK_BETWEEN_CLOCKS) {
        ask_host_if_due(w);
    }
    return w && w->stopped;
}

#define INTERRUPTED() FAIL(SDRAW_ERROR_INTERRUPTED, "the call was interrupted")

INLINE sdraw_status check_interrupt(uint64_t values) {
    return should_stop(values) ? INTERRUPTED() : SDRAW_OK;
}

/* Returns the work's status, unless it was stopped. */
INLINE sdraw_status end_work(watch *w, sdraw_status status) {
    if (!w->host) {
        return status;
    }
    this_watch = NULL;
    if (w->unlocked) {
        w->host->lock(w->token);
    }
    if (status == SDRAW_OK && w->asked_at != 0 && may_ask(w)) {
        ask_host(w); /* else a late signal would cost the host its result, with the state moved */
    }
    if (w->stopped) {
        return INTERRUPTED();
    }
    return status;
}

#endif
