/* Stopping a long call, for an interpreter or any other program that must answer Ctrl-C. Such a
 * program is the library's "host".
 *
 * Long work of every kind asks the host whether to stop: fills, reads, tables, checks of large
 * arrays, shuffles and children. If so the call fails with SDRAW_ERROR_INTERRUPTED, and puts back
 * the generator and any shuffled items. Each callback runs on the thread that made the call. */
#ifndef SAMEDRAW_HOST_H
#define SAMEDRAW_HOST_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The callbacks of a host. Any of the three may be NULL. */
typedef struct sdraw_host {
    /* Returns true to stop the call. It is asked about 20 times a second, with the host's lock
     * held, and it may call the library. */
    bool (*interrupted)(void);
    /* Gives up a lock that guards all generators, such as Python's. A call reads and moves
     * generators only while it holds the lock, and gives it up for the long work between. */
    void *(*unlock)(void);
    /* Takes the lock again, given the pointer that `unlock` returned. */
    void (*lock)(void *what_unlock_gave);
} sdraw_host;

/* Sets the host of this thread's calls, or with NULL removes it, and returns the one before. The
 * library keeps the pointer, so `host` must stay alive until it is replaced. */
SDRAW_API const sdraw_host *sdraw_set_host(const sdraw_host *host);

#ifdef __cplusplus
}
#endif
#endif
