/* What the output and the state file share. Whatever here fails sets the thread's last error. */
#ifndef CLI_WIN32_PATHS_H
#define CLI_WIN32_PATHS_H

#include "../system.h"

#include <string.h>
#include <wchar.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#define PATH_ROOM 32768
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* Ctrl-C is handled on a thread of its own, which waits for this and then keeps it. */
void hold_interrupts(void);
void allow_interrupts(void);

bool is_the_output(const BY_HANDLE_FILE_INFORMATION *file);

/* Undoes replace_state_file, unless another run has taken the file since. */
void restore_state_file(void);

static inline sdraw_status cannot(const char *action, const char *name) {
    const DWORD error = GetLastError();
    wchar_t wide[120] = L"";
    char cause[3 * COUNT_OF(wide)] = "";
    (void)FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, error, 0,
                         wide, COUNT_OF(wide), NULL);
    (void)WideCharToMultiByte(CP_UTF8, 0, wide, -1, cause, sizeof cause, NULL, NULL);
    return FAIL(SDRAW_ERROR_SYSTEM, "cannot %s %.300s: %.*s (error %lu)", action, name,
                (int)strcspn(cause, ".\r\n"), cause, (unsigned long)error);
}

static inline bool widen(const char *path, wchar_t out[PATH_ROOM]) {
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, out, PATH_ROOM) > 0;
}

static inline bool join(wchar_t out[PATH_ROOM], const wchar_t *start, size_t length,
                        const wchar_t *rest) {
    if (length + wcslen(rest) >= PATH_ROOM) {
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        return false;
    }
    memcpy(out, start, length * sizeof *out);
    memcpy(out + length, rest, (wcslen(rest) + 1) * sizeof *out);
    return true;
}

/* With links followed, since a rename must replace their target. */
static inline bool find_real_path(HANDLE file, wchar_t out[PATH_ROOM]) {
    const DWORD length = GetFinalPathNameByHandleW(file, out, PATH_ROOM, 0);
    return length > 0 && length < PATH_ROOM;
}

static inline HANDLE open_existing(const wchar_t *path, DWORD access) {
    return CreateFileW(path, access, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
}

/* A new file that those may read and write who may do so with `model`, which may be NULL. */
static inline HANDLE create_like(const wchar_t *path, const wchar_t *model) {
    static DWORD descriptor[1 << 15]; /* a list of rights has at most 64 KiB */
    SECURITY_ATTRIBUTES rights = {.nLength = sizeof rights};
    DWORD size;
    /* Some file systems have no rights, which is no error. */
    if (model &&
        GetFileSecurityW(model, DACL_SECURITY_INFORMATION, descriptor, sizeof descriptor, &size)) {
        rights.lpSecurityDescriptor = descriptor;
    }
    return CreateFileW(path, GENERIC_WRITE, SHARE_ALL, &rights, CREATE_NEW, FILE_ATTRIBUTE_NORMAL,
                       NULL);
}

/* A file is refused while a scanner or another run has it open, or it is about to be deleted. The
 * errors are those of a lasting refusal, so this waits for about two seconds in all. */
static inline bool may_try_again(int *tries) {
    const DWORD error = GetLastError();
    if ((error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) || ++*tries > 64) {
        return false;
    }
    Sleep((DWORD)*tries);
    return true;
}

static inline bool move_over(const wchar_t *from, const wchar_t *to) {
    for (int tries = 0;
         !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);) {
        if (!may_try_again(&tries)) {
            return false;
        }
    }
    return true;
}

static inline bool write_all(HANDLE file, const char *bytes, size_t size, uint64_t offset) {
    for (size_t done = 0; done < size;) {
        OVERLAPPED place = {0};
        place.Offset = (DWORD)(offset + done);
        place.OffsetHigh = (DWORD)((offset + done) >> 32);
        DWORD written;
        if (!WriteFile(file, bytes + done, (DWORD)smaller(size - done, 1 << 24), &written,
                       offset == AT_END ? NULL : &place)) {
            return false;
        }
        done += written;
    }
    return true;
}

#endif
