#include "../state_rules.h"
#include "paths.h"

#include <sys/file.h>

static struct {
    int fd;
    char path[PATH_MAX];
    struct stat file;
    char before[STATE_FILE_ROOM], after[SDRAW_TEXT_SIZE + 1];
} state = {.fd = -1};

/* The holder before us may have replaced the file that we waited for; then we start again. */
static sdraw_status lock_current_file(const char *path) {
    do {
        unlock_state_file();
        state.fd = follow_links(path, state.path) ? open(path, O_RDWR | O_NOCTTY) : -1;
        if (state.fd < 0 && errno == ENOENT) {
            return refuse_missing_state_file(path);
        }
        if (state.fd < 0 || flock(state.fd, LOCK_EX) != 0 || fstat(state.fd, &state.file) != 0) {
            return cannot("open and lock the state file", path);
        }
    } while (S_ISREG(state.file.st_mode) && !names_file(path, &state.file));
    return SDRAW_OK;
}

sdraw_status lock_state_file(const char *path, char text[STATE_FILE_ROOM], size_t *length) {
    TRY(lock_current_file(path));
    TRY(check_state_file(path, (file_facts){.is_regular = S_ISREG(state.file.st_mode),
                                            .is_the_output = is_the_output(&state.file),
                                            .names = state.file.st_nlink,
                                            .size = (uint64_t)state.file.st_size}));
    const ssize_t size = read(state.fd, text, STATE_FILE_ROOM - 1);
    if (size < 0) {
        return cannot("read the state file", path);
    }
    *length = (size_t)size;
    memcpy(state.before, text, *length);
    return SDRAW_OK;
}

static bool sync_and_close(int fd, bool so_far) {
    const bool synced = so_far && fsync(fd) == 0;
    return fd >= 0 && close(fd) == 0 && synced;
}

/* The lock guards the one name for the new file, so killed runs cannot pile up leftovers. */
static bool write_and_rename(const char *next, const char *text) {
    unlink(next);
    const int fd = open(next, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (fd < 0) {
        return false;
    }
    copy_access(fd, &state.file);
    if (sync_and_close(fd, write_all(fd, text, strlen(text), AT_END)) &&
        rename(next, state.path) == 0) {
        return true;
    }
    const int cause = errno;
    unlink(next);
    errno = cause;
    return false;
}

static bool store(const char *text) {
    char next[PATH_MAX];
    char folder[PATH_MAX];
    const int fd = join(next, state.path, strlen(state.path), ".samedraw-next") &&
                           beside(folder, state.path, ".")
                       ? open(folder, O_RDONLY)
                       : -1;
    return sync_and_close(fd, fd >= 0 && write_and_rename(next, text));
}

sdraw_status replace_state_file(const char *line) {
    const sigset_t before = hold_signals();
    memcpy(state.after, line, strlen(line) + 1);
    const sdraw_status status =
        store(line) ? SDRAW_OK : cannot("replace the state file", state.path);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return status;
}

void restore_state_file(void) {
    const int fd = *state.after ? open(state.path, O_RDWR | O_NOCTTY) : -1;
    if (fd < 0) {
        return;
    }
    char now[sizeof state.after + 1] = "";
    struct stat file;
    if (flock(fd, LOCK_EX | LOCK_NB) == 0 && fstat(fd, &file) == 0 &&
        names_file(state.path, &file) && read(fd, now, sizeof now - 1) > 0 &&
        strcmp(now, state.after) == 0) {
        (void)store(state.before);
    }
    close(fd);
}

void unlock_state_file(void) {
    if (state.fd >= 0) {
        close(state.fd);
    }
    state.fd = -1;
}
