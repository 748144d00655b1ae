/* Which files may hold a state, on any system. */
#ifndef CLI_STATE_RULES_H
#define CLI_STATE_RULES_H

#include "system.h"

typedef struct file_facts {
    bool is_regular, is_the_output;
    uint64_t names, size;
} file_facts;

static inline sdraw_status refuse_missing_state_file(const char *path) {
    return FAIL(SDRAW_ERROR_SYSTEM,
                "the state file %.150s does not exist; make it with: samedraw state "
                "--seed SEED -o %.150s",
                path, path);
}

static inline sdraw_status check_state_file(const char *path, file_facts file) {
    if (!file.is_regular) {
        return REFUSE("the state file %.300s is not a regular file", path);
    }
    if (file.is_the_output) {
        return REFUSE("the output is the state file, %.300s", path);
    }
    if (file.names != 1) {
        return REFUSE("the state file %.300s must have one name: a hard link would keep the old "
                      "state, and repeat its numbers",
                      path);
    }
    return file.size < STATE_FILE_ROOM ? SDRAW_OK
                                       : REFUSE("%.300s is too long to be a state file", path);
}

#endif
