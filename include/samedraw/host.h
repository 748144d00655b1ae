/* For an interpreter, or any program that must answer Ctrl-C: a say in the library's long calls.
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

/* Any of the three may be NULL. */
typedef struct sdraw_host {
    /* Asked about 20 times a second, with the lock held. It may call the library. */
    bool (*interrupted)(void);
    /* For a lock that guards all generators, as Python's does. A call reads and moves generators
     * only while it holds the lock, and gives it up for the long work between. */
    void *(*unlock)(void);
    void (*lock)(void *what_unlock_gave);
} sdraw_host;

/* Sets the host of this thread's calls, or with NULL none. Returns the one before. */
SDRAW_API const sdraw_host *sdraw_set_host(const sdraw_host *host);

#ifdef __cplusplus
}
#endif
#endif
