/* What the command needs beyond ISO C. posix/ and win32/ have all of it, and wasi.c has standard
 * output. There is one output and one state file. Arguments and paths are UTF-8 on Windows. */
#ifndef CLI_SYSTEM_H
#define CLI_SYSTEM_H

#include "status.h"

#include <stdio.h>

/* What the system's entry point calls. Returns the exit status. */
int run_command(int count, const char *const *arguments);

/* As fopen, for bytes. */
FILE *open_for_reading(const char *path);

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

#endif
