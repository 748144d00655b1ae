#include "paths.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/statvfs.h>

static struct {
    int fd;
    const char *name;
    uint64_t base, reserved; /* standard output may not start at 0 */
    char target[PATH_MAX], partial[PATH_MAX];
    atomic_bool has_partial, closed;
} output;

bool is_the_output(const struct stat *file) {
    struct stat out;
    return output.has_partial ? names_file(output.target, file)
                              : fstat(output.fd, &out) == 0 && same_file(&out, file);
}

/* Only if the partial file was still there has nobody seen its numbers. */
void discard_output(void) {
    const sigset_t before = hold_signals();
    if (output.has_partial && unlink(output.partial) == 0) {
        // NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): only system calls and string.h
        restore_state_file();
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static void end_by_signal(int number) {
    discard_output();
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

static sdraw_status open_partial(const struct stat *existing) {
    static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};
    const sigset_t before = hold_signals();
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (signal(endings[i], end_by_signal) == SIG_IGN) { /* as under nohup */
            (void)signal(endings[i], SIG_IGN);
        }
    }
    output.has_partial = beside(output.partial, output.target, "samedraw-partial-XXXXXX") &&
                         (output.fd = mkstemp(output.partial)) >= 0;
    const sdraw_status status = output.has_partial ? SDRAW_OK : cannot("create", output.name);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    TRY(status);
    if (existing) {
        copy_access(output.fd, existing);
    } else {
        const mode_t mask = umask(0);
        umask(mask);
        (void)fchmod(output.fd, 0666 & ~mask);
    }
    return SDRAW_OK;
}

static sdraw_status open_named_output(const char *path) {
    struct stat file;
    output.name = path;
    if (fstat(STDOUT_FILENO, &file) == 0 && names_file(path, &file)) {
        return SDRAW_OK; /* /dev/stdout, which may be a file that the shell appends to */
    }
    output.fd = open(path, O_WRONLY | O_NOCTTY);
    const bool exists = output.fd >= 0;
    if ((exists ? fstat(output.fd, &file) != 0 : errno != ENOENT) ||
        !follow_links(path, output.target)) {
        return cannot("open", path);
    }
    if (!exists) {
        return open_partial(NULL);
    }
    if (!S_ISREG(file.st_mode)) {
        return SDRAW_OK;
    }
    close(output.fd);
    return open_partial(&file);
}

sdraw_status open_output(const char *path, output_traits *out) {
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    output.fd = STDOUT_FILENO;
    output.name = "standard output";
    if (path && strcmp(path, "-") != 0) {
        TRY(open_named_output(path));
    }
    const int flags = fcntl(output.fd, F_GETFL);
    if (flags < 0) {
        return cannot("write to", output.name);
    }
    const off_t position = lseek(output.fd, 0, SEEK_CUR);
    out->terminal = isatty(output.fd);
    out->seekable = position >= 0 && !out->terminal && !(flags & O_APPEND);
    output.base = (uint64_t)position;
#ifdef F_SETPIPE_SZ
    (void)fcntl(output.fd, F_SETPIPE_SZ, 1 << 20); /* fewer switches to and from the reader */
#endif
    return SDRAW_OK;
}

sdraw_status reserve_output(uint64_t size) {
    output.reserved = size;
#ifdef __linux__
    if (output.has_partial && size > 0 && fallocate(output.fd, 0, 0, 1) == 0) {
        /* Asking for too much would fill the disk for a moment before it fails. */
        struct statvfs disk;
        const bool too_much = fstatvfs(output.fd, &disk) == 0 && disk.f_blocks > 0 &&
                              size / disk.f_frsize > disk.f_bfree;
        errno = ENOSPC;
        if (too_much || fallocate(output.fd, 0, 0, (off_t)size) != 0) {
            return cannot("write to", output.name);
        }
    }
#endif
    return SDRAW_OK;
}

sdraw_status write_output(const void *bytes, size_t size, uint64_t offset) {
    if (write_all(output.fd, bytes, size, offset == AT_END ? AT_END : output.base + offset)) {
        return SDRAW_OK;
    }
    output.closed = errno == EPIPE;
    return cannot("write to", output.name);
}

bool output_was_closed(void) {
    return output.closed;
}

sdraw_status commit_output(void) {
    if (output.reserved > 0) { /* whoever shares the descriptor goes on from the end */
        (void)lseek(output.fd, (off_t)(output.base + output.reserved), SEEK_SET);
    }
    if (close(output.fd) != 0) {
        return cannot("write to", output.name);
    }
    if (output.has_partial && rename(output.partial, output.target) != 0) {
        return cannot("replace", output.name);
    }
    output.has_partial = false;
    return SDRAW_OK;
}

bool stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}
