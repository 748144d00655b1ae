/* What the output and the state file share. Whatever here returns a bool sets errno. */
#ifndef CLI_POSIX_PATHS_H
#define CLI_POSIX_PATHS_H

#include "../system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_the_output(const struct stat *file);

/* Undoes replace_state_file, unless another run has taken the file since. A signal's handler may
 * call it. */
void restore_state_file(void);

static inline sdraw_status cannot(const char *action, const char *name) {
    return FAIL(SDRAW_ERROR_SYSTEM, "cannot %s %.300s: %s", action, name, strerror(errno));
}

static inline bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static inline bool names_file(const char *path, const struct stat *file) {
    struct stat named;
    return stat(path, &named) == 0 && same_file(&named, file);
}

static inline bool join(char out[PATH_MAX], const char *start, size_t length, const char *rest) {
    if (length + strlen(rest) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memmove(out, start, length);
    memcpy(out + length, rest, strlen(rest) + 1);
    return true;
}

static inline bool beside(char out[PATH_MAX], const char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    return join(out, path, slash && *name != '/' ? (size_t)(slash - path) + 1 : 0, name);
}

/* A rename must replace a link's target. Unlike realpath, this allows one that is not there yet. */
static inline bool follow_links(const char *path, char out[PATH_MAX]) {
    bool fits = join(out, "", 0, path);
    for (int links = 0; fits && links < 64; links++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(out, target, sizeof target - 1);
        if (length < 0) {
            return true;
        }
        target[length] = '\0';
        fits = beside(out, out, target);
    }
    errno = fits ? ELOOP : errno;
    return false;
}

static inline bool write_all(int fd, const char *bytes, size_t size, uint64_t offset) {
    for (size_t done = 0; done < size;) {
        const ssize_t written = offset == AT_END
                                    ? write(fd, bytes + done, size - done)
                                    : pwrite(fd, bytes + done, size - done, (off_t)(offset + done));
        if (written < 0) {
            return false;
        }
        done += (size_t)written;
    }
    return true;
}

/* Only root may give a file away, and some file systems have no modes: neither is an error. */
static inline void copy_access(int fd, const struct stat *from) {
    if (fchown(fd, from->st_uid, from->st_gid) != 0) {
        (void)!fchown(fd, (uid_t)-1, from->st_gid);
    }
    (void)fchmod(fd, from->st_mode & 0777);
}

static inline sigset_t hold_signals(void) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    return before;
}

#endif
