#include "files.h"

#include "npy.h"
#include "system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

sdraw_status check_is_text(const char *path, const char *bytes, size_t length) {
    return memchr(bytes, '\0', length)
               ? REFUSE("%.200s is binary or UTF-16; save it as UTF-8 text", path)
               : SDRAW_OK;
}

/* The file may be a pipe, so its size is not known in advance. */
static sdraw_status read_all(FILE *file, const char *path, char **bytes, size_t *length) {
    for (size_t room = 1 << 16; room <= SIZE_MAX / 2; room *= 2) {
        char *larger = realloc(*bytes, room + 1);
        if (!larger) {
            break;
        }
        *bytes = larger;
        *length += fread(larger + *length, 1, room - *length, file);
        if (ferror(file)) {
            return FAIL(SDRAW_ERROR_SYSTEM, "cannot read %.200s: %s", path, strerror(errno));
        }
        if (!is_npy(larger, *length)) {
            TRY(check_is_text(path, larger, *length));
        }
        if (*length < room) {
            larger[*length] = '\0';
            return SDRAW_OK;
        }
    }
    return OUT_OF_MEMORY();
}

static sdraw_status read_content(const char *path, const char *bytes, size_t length,
                                 list_syntax syntax, number_list *out) {
    if (!is_npy(bytes, length)) {
        return read_text_list(bytes, syntax, out);
    }
    const sdraw_status status = read_npy(bytes, length, out);
    return status == SDRAW_OK ? status : FAIL(status, "%.200s: %s", path, sdraw_last_error());
}

sdraw_status read_file(const char *path, char **bytes, size_t *length) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : open_for_reading(path);
    if (!file) {
        return FAIL(SDRAW_ERROR_SYSTEM, "cannot open %.200s: %s", path, strerror(errno));
    }
    const sdraw_status status = read_all(file, path, bytes, length);
    if (file != stdin) {
        (void)fclose(file);
    }
    return status;
}

sdraw_status read_list_file(const char *path, list_syntax syntax, number_list *out) {
    char *bytes = NULL;
    size_t length = 0;
    sdraw_status status = read_file(path, &bytes, &length);
    if (status == SDRAW_OK) {
        status = read_content(path, bytes, length, syntax, out);
    }
    free(bytes);
    return status;
}
