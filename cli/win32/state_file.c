/* Windows cannot replace a file that is open, so the lock is a second file beside it, which only
 * one run can have open. The system deletes that when its holder ends, in whatever way. */
#include "../state_rules.h"
#include "paths.h"

static struct {
    HANDLE lock; /* or NULL */
    const char *name;
    wchar_t path[PATH_ROOM], lock_path[PATH_ROOM], next_path[PATH_ROOM];
    char before[STATE_FILE_ROOM], after[SDRAW_TEXT_SIZE + 1];
} state;

static HANDLE try_to_lock(void) {
    HANDLE lock = CreateFileW(state.lock_path, GENERIC_WRITE | DELETE, 0, NULL, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    return lock == INVALID_HANDLE_VALUE ? NULL : lock;
}

static HANDLE wait_for_lock(void) {
    for (int tries = 0;;) {
        HANDLE lock = try_to_lock();
        tries = GetLastError() == ERROR_SHARING_VIOLATION ? 4 : tries; /* its holder will end */
        if (lock || !may_try_again(&tries)) {
            return lock;
        }
    }
}

static sdraw_status open_state(const char *path, DWORD access, HANDLE *file) {
    static wchar_t wide[PATH_ROOM];
    int tries = 0;
    do {
        *file = widen(path, wide) ? open_existing(wide, access) : INVALID_HANDLE_VALUE;
    } while (*file == INVALID_HANDLE_VALUE && may_try_again(&tries));
    if (*file != INVALID_HANDLE_VALUE) {
        return SDRAW_OK;
    }
    return GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND
               ? refuse_missing_state_file(path)
               : cannot("open and lock the state file", path);
}

static sdraw_status find_state(const char *path, wchar_t real[PATH_ROOM]) {
    HANDLE file;
    TRY(open_state(path, FILE_READ_ATTRIBUTES, &file)); /* which a shell's >> allows */
    BY_HANDLE_FILE_INFORMATION facts;
    const bool is_regular =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts);
    sdraw_status status = SDRAW_OK;
    if (!is_regular || is_the_output(&facts)) {
        status =
            check_state_file(path, (file_facts){.is_regular = is_regular, .is_the_output = true});
    } else if (!find_real_path(file, real)) {
        status = cannot("open and lock the state file", path);
    }
    (void)CloseHandle(file);
    return status;
}

/* The name may have come to mean another file while we waited; then we start again. */
static sdraw_status lock_current_file(const char *path) {
    static wchar_t now[PATH_ROOM];
    do {
        unlock_state_file();
        TRY(find_state(path, state.path));
        const size_t length = wcslen(state.path);
        if (join(state.lock_path, state.path, length, L".samedraw-lock") &&
            join(state.next_path, state.path, length, L".samedraw-next")) {
            state.lock = wait_for_lock();
        }
        if (!state.lock) {
            return cannot("open and lock the state file", path);
        }
        TRY(find_state(path, now));
    } while (wcscmp(now, state.path) != 0);
    return SDRAW_OK;
}

static sdraw_status read_state(const char *path, HANDLE file, char *text, size_t *length) {
    BY_HANDLE_FILE_INFORMATION facts;
    DWORD size;
    if (!GetFileInformationByHandle(file, &facts) ||
        !ReadFile(file, text, STATE_FILE_ROOM - 1, &size, NULL)) {
        return cannot("read the state file", path);
    }
    *length = size;
    return check_state_file(
        path, (file_facts){.is_regular = true,
                           .names = facts.nNumberOfLinks,
                           .size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow});
}

sdraw_status lock_state_file(const char *path, char text[STATE_FILE_ROOM], size_t *length) {
    HANDLE file;
    state.name = path;
    TRY(lock_current_file(path));
    TRY(open_state(path, GENERIC_READ | GENERIC_WRITE, &file));
    const sdraw_status status = read_state(path, file, text, length);
    (void)CloseHandle(file);
    TRY(status);
    memcpy(state.before, text, *length);
    return SDRAW_OK;
}

/* The lock guards the one name for the new file, so killed runs cannot pile up leftovers. */
static bool store(const char *text) {
    (void)DeleteFileW(state.next_path);
    HANDLE file = create_like(state.next_path, state.path);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    const bool synced = write_all(file, text, strlen(text), AT_END) && FlushFileBuffers(file);
    if (CloseHandle(file) && synced && move_over(state.next_path, state.path)) {
        return true;
    }
    const DWORD cause = GetLastError();
    (void)DeleteFileW(state.next_path);
    SetLastError(cause);
    return false;
}

sdraw_status replace_state_file(const char *line) {
    hold_interrupts();
    memcpy(state.after, line, strlen(line) + 1);
    const sdraw_status status =
        store(line) ? SDRAW_OK : cannot("replace the state file", state.name);
    allow_interrupts();
    return status;
}

static bool holds_our_state(void) {
    char now[sizeof state.after + 1] = "";
    DWORD size;
    HANDLE file = open_existing(state.path, GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    const bool was_read = ReadFile(file, now, sizeof now - 1, &size, NULL) != 0;
    (void)CloseHandle(file);
    return was_read && strcmp(now, state.after) == 0;
}

/* Its caller holds interrupts. */
void restore_state_file(void) {
    if (*state.after && !state.lock) {
        state.lock = try_to_lock();
    }
    if (*state.after && state.lock && holds_our_state()) {
        (void)store(state.before);
    }
    if (state.lock) { /* the system might delete it only after the process is seen to have ended */
        (void)CloseHandle(state.lock);
        state.lock = NULL;
    }
}

void unlock_state_file(void) {
    hold_interrupts();
    if (state.lock) {
        (void)CloseHandle(state.lock);
    }
    state.lock = NULL;
    allow_interrupts();
}
