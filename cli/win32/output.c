#include "paths.h"

static struct {
    HANDLE file;
    const char *name;
    wchar_t target[PATH_ROOM], partial[PATH_ROOM];
    bool has_partial;
    volatile LONG closed;
} output;

static SRWLOCK interrupts = SRWLOCK_INIT;

void hold_interrupts(void) {
    AcquireSRWLockExclusive(&interrupts);
}

void allow_interrupts(void) {
    ReleaseSRWLockExclusive(&interrupts);
}

static bool is_same_file(HANDLE handle, const BY_HANDLE_FILE_INFORMATION *file) {
    BY_HANDLE_FILE_INFORMATION other;
    return GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &other) &&
           other.dwVolumeSerialNumber == file->dwVolumeSerialNumber &&
           other.nFileIndexHigh == file->nFileIndexHigh &&
           other.nFileIndexLow == file->nFileIndexLow;
}

bool is_the_output(const BY_HANDLE_FILE_INFORMATION *file) {
    if (!output.has_partial) {
        return is_same_file(output.file, file);
    }
    HANDLE target = open_existing(output.target, FILE_READ_ATTRIBUTES);
    const bool same = target != INVALID_HANDLE_VALUE && is_same_file(target, file);
    if (target != INVALID_HANDLE_VALUE) {
        (void)CloseHandle(target);
    }
    return same;
}

/* Only if the partial file was still there has nobody seen its numbers. */
static void delete_partial(void) {
    if (output.has_partial && DeleteFileW(output.partial)) {
        restore_state_file();
    }
    output.has_partial = false;
}

void discard_output(void) {
    hold_interrupts();
    delete_partial();
    allow_interrupts();
}

static BOOL WINAPI end_by_interrupt(DWORD event) {
    (void)event;
    hold_interrupts();
    delete_partial();
    return FALSE; /* so the next handler ends the process */
}

static bool create_partial(bool target_exists) {
    const size_t folder = (size_t)(wcsrchr(output.target, L'\\') - output.target) + 1;
    for (unsigned long number = GetCurrentProcessId();; number++) {
        wchar_t name[40];
        (void)swprintf(name, COUNT_OF(name), L"samedraw-partial-%06lx", number);
        if (!join(output.partial, output.target, folder, name)) {
            return false;
        }
        output.file = create_like(output.partial, target_exists ? output.target : NULL);
        if (output.file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_FILE_EXISTS) {
            return output.file != INVALID_HANDLE_VALUE;
        }
    }
}

static sdraw_status open_partial(bool target_exists) {
    hold_interrupts();
    output.has_partial =
        SetConsoleCtrlHandler(end_by_interrupt, TRUE) && create_partial(target_exists);
    const sdraw_status status = output.has_partial ? SDRAW_OK : cannot("create", output.name);
    allow_interrupts();
    return status;
}

static sdraw_status open_named_output(const char *path) {
    static wchar_t wide[PATH_ROOM];
    output.name = path;
    if (!widen(path, wide)) {
        return cannot("open", path);
    }
    output.file = open_existing(wide, GENERIC_WRITE);
    if (output.file != INVALID_HANDLE_VALUE) {
        if (GetFileType(output.file) != FILE_TYPE_DISK) {
            return SDRAW_OK;
        }
        return find_real_path(output.file, output.target) && CloseHandle(output.file)
                   ? open_partial(true)
                   : cannot("open", path);
    }
    const DWORD error = GetLastError();
    const DWORD attributes = GetFileAttributesW(wide);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY) {
        return FAIL(SDRAW_ERROR_SYSTEM, "cannot open %.300s: Is a directory", path);
    }
    if (error != ERROR_FILE_NOT_FOUND && error != ERROR_PATH_NOT_FOUND) {
        SetLastError(error);
        return cannot("open", path);
    }
    if (attributes != INVALID_FILE_ATTRIBUTES) {
        return REFUSE("%.300s is a link to a file that does not exist", path);
    }
    const DWORD length = GetFullPathNameW(wide, PATH_ROOM, output.target, NULL);
    return length > 0 && length < PATH_ROOM ? open_partial(false) : cannot("open", path);
}

static bool is_console(HANDLE file) {
    DWORD mode;
    return GetConsoleMode(file, &mode) != 0;
}

/* Only our own file is written at offsets: a handle does not tell whether it appends. */
sdraw_status open_output(const char *path, output_traits *out) {
    output.file = GetStdHandle(STD_OUTPUT_HANDLE);
    output.name = "standard output";
    if (path && strcmp(path, "-") != 0) {
        TRY(open_named_output(path));
    }
    *out = (output_traits){.seekable = output.has_partial, .terminal = is_console(output.file)};
    return SDRAW_OK;
}

sdraw_status reserve_output(uint64_t size) {
    FILE_END_OF_FILE_INFO end;
    end.EndOfFile.QuadPart = (LONGLONG)size;
    return SetFileInformationByHandle(output.file, FileEndOfFileInfo, &end, sizeof end)
               ? SDRAW_OK
               : cannot("write to", output.name);
}

sdraw_status write_output(const void *bytes, size_t size, uint64_t offset) {
    if (write_all(output.file, bytes, size, offset)) {
        return SDRAW_OK;
    }
    const DWORD error = GetLastError();
    if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED) {
        (void)InterlockedExchange(&output.closed, 1);
    }
    return cannot("write to", output.name);
}

bool output_was_closed(void) {
    return output.closed != 0;
}

sdraw_status commit_output(void) {
    sdraw_status status = SDRAW_OK;
    hold_interrupts();
    if (output.has_partial && !CloseHandle(output.file)) {
        status = cannot("write to", output.name);
    } else if (output.has_partial && !move_over(output.partial, output.target)) {
        status = cannot("replace", output.name);
    } else {
        output.has_partial = false;
    }
    allow_interrupts();
    return status;
}

bool stderr_is_terminal(void) {
    return is_console(GetStdHandle(STD_ERROR_HANDLE));
}
