/* The latest failure, and the version. */
#include "../system/errors.h"

sdraw_status sdraw_fail(sdraw_status status, const char *format, ...) {
    char message[MESSAGE_SIZE]; /* an argument may be the last message */
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(last_error.message, message, strlen(message) + 1);
    last_error.status = status;
    last_error.names[0] = '\0';
    last_error.mention_count = 0;
    return status;
}

const char *sdraw_last_error(void) {
    return last_error.message;
}

static void read_index(sdraw_mention *mention) {
    const char *text = last_error.message + mention->start;
    for (size_t at = 0; at < mention->length; at++) {
        if ((text[at] == '[' || text[at] == ',') && mention->rank < SDRAW_MAX_RANK) {
            mention->element[mention->rank++] = strtoull(text + at + 1, NULL, 10);
        }
    }
}

sdraw_error sdraw_last_error_fields(void) {
    sdraw_error error = {.status = last_error.status,
                         .message = last_error.message,
                         .sampler = last_error.names[0] ? last_error.names : NULL,
                         .mention_count = last_error.mention_count};
    for (int i = 0; i < error.mention_count; i++) {
        error.mentions[i] =
            (sdraw_mention){.start = last_error.mentions[i].start,
                            .length = last_error.mentions[i].length,
                            .parameter = last_error.names + last_error.mentions[i].name,
                            .inner_axes = last_error.mentions[i].inner_axes};
        read_index(&error.mentions[i]);
    }
    return error;
}

const char *sdraw_version(void) {
    return SDRAW_VERSION;
}
