/* What the command needs beyond ISO C. posix/ has all of it; system_plain.c, for Windows
 * and WASI, has standard output and one thread. There is one output and one state file. */
#ifndef CLI_SYSTEM_H
#define CLI_SYSTEM_H

#include "status.h"

/* ---- The output ---- */

typedef struct output_traits {
    bool seekable;
    bool terminal;
} output_traits;

/* NULL or "-" is standard output. A regular file is replaced only by commit_output. */
sdraw_status open_output(const char *path, output_traits *out);

/* Fails now if a file system can tell that there is no room. */
sdraw_status reserve_output(uint64_t size);

#define AT_END UINT64_MAX

/* Any offset but AT_END needs a seekable output and reserve_output; threads may then write at once.
 * Do not mix the two. */
sdraw_status write_output(const void *bytes, size_t size, uint64_t offset);

/* Whether a write failed only because nobody reads any more. */
bool output_was_closed(void);

sdraw_status commit_output(void);

/* If that leaves no value for anyone to see, it also puts the state file back. */
void discard_output(void);

bool stderr_is_terminal(void);

/* ---- The state file ---- */

#define STATE_FILE_ROOM 4096

/* Waits for the lock and reads the file. Call it after open_output, to refuse one file as both. */
sdraw_status lock_state_file(const char *path, char text[STATE_FILE_ROOM], size_t *length);

/* Atomic, and on the disk when it returns. */
sdraw_status replace_state_file(const char *line);
void unlock_state_file(void);

/* ---- Threads, with one lock and one condition ---- */

/* Runs `work` on the caller and on up to `count - 1` more threads. */
#define MAX_WORKERS 64
void run_workers(void *(*work)(void *), void *argument, size_t count);

void lock_workers(void);
void unlock_workers(void);
void wait_for_workers(void);
void wake_workers(void);

#endif
