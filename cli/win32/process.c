/* The C runtime would give text in the machine's code page, and change line ends. A name must be
 * the same bytes as on every other system, or it would give other numbers. */
#include "paths.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

FILE *open_for_reading(const char *path) {
    static wchar_t wide[PATH_ROOM];
    errno = ENAMETOOLONG;
    return widen(path, wide) ? _wfopen(wide, L"rb") : NULL;
}

int wmain(int argc, wchar_t **argv) {
    /* A command line has under PATH_ROOM units, and each takes at most three bytes. */
    static char text[4 * PATH_ROOM];
    static const char *arguments[PATH_ROOM / 2];
    int used = 0;
    for (int i = 1; i < argc; i++) {
        const int size = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, argv[i], -1,
                                             text + used, (int)sizeof text - used, NULL, NULL);
        if (size == 0) {
            (void)fprintf(stderr, "samedraw: argument %d is not valid Unicode\n", i);
            return 2;
        }
        arguments[i - 1] = text + used;
        used += size;
    }
    (void)_setmode(_fileno(stdin), _O_BINARY);
    (void)_setmode(_fileno(stdout), _O_BINARY);
    (void)_setmode(_fileno(stderr), _O_BINARY);
    return run_command(argc - 1, arguments);
}
