#include "commands.h"
#include "system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static sdraw_status run(const request *r) {
    if (r->wants_help) {
        print_help(r);
        return SDRAW_OK;
    }
    if (r->command == COMMAND_VERSION) {
        printf("samedraw %s\n", sdraw_version());
        return SDRAW_OK;
    }
    if (r->given[OPTION_THREADS]) {
        TRY(sdraw_set_threads(r->threads));
    }
    sdraw_settings settings;
    TRY(sdraw_get_settings(&settings));
    if (r->command == COMMAND_INFO) {
        printf("version: %s\nisa: %s\nthreads: %d\n", sdraw_version(), settings.isa,
               settings.threads);
        return SDRAW_OK;
    }
    return r->command == COMMAND_SELFTEST ? run_selftest() : run_drawing(r);
}

int run_command(int count, const char *const *arguments) {
    request r;
    const bool is_replay = count > 0 && strcmp(arguments[0], "replay") == 0;
    sdraw_status status =
        is_replay ? run_replay(count - 1, arguments + 1) : parse_request(count, arguments, &r);
    if (status == SDRAW_OK && !is_replay) {
        status = run(&r);
    }
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == SDRAW_OK && errno != EPIPE) {
        status = FAIL(SDRAW_ERROR_SYSTEM, "cannot write to standard output: %s", strerror(errno));
    }
    if (status == SDRAW_OK) {
        return 0;
    }
    (void)fprintf(stderr, "samedraw: %s\n", sdraw_last_error());
    return status == SDRAW_ERROR_SYSTEM || status == SDRAW_ERROR_MEMORY ? 1 : 2;
}
