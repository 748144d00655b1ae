/* WASI lacks locks and signals, so the command has only standard output there. */
#include "system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool closed;

sdraw_status open_output(const char *path, output_traits *out) {
    if (path && strcmp(path, "-") != 0) {
        return REFUSE("-o is not available on this system; redirect standard output");
    }
    *out = (output_traits){false, false};
    return SDRAW_OK;
}

sdraw_status reserve_output(uint64_t size) {
    (void)size;
    return SDRAW_OK;
}

sdraw_status write_output(const void *bytes, size_t size, uint64_t offset) {
    (void)offset;
    if (fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0) {
        return SDRAW_OK;
    }
    closed = errno == EPIPE;
    return FAIL(SDRAW_ERROR_SYSTEM, "cannot write to standard output: %s", strerror(errno));
}

bool output_was_closed(void) {
    return closed;
}

sdraw_status commit_output(void) {
    return SDRAW_OK;
}

void discard_output(void) {}

bool stderr_is_terminal(void) {
    return false;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the signature is system.h's
sdraw_status lock_state_file(const char *path, char text[STATE_FILE_ROOM], size_t *length) {
    (void)path, (void)length;
    return replace_state_file(text);
}

sdraw_status replace_state_file(const char *line) {
    (void)line;
    return REFUSE("--state-file is not available on this system; use --state");
}

void unlock_state_file(void) {}
