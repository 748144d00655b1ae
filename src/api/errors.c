/* The latest failure, and the version. */
#include "../system/errors.h"

sdraw_status sdraw_fail(sdraw_status status, const char *format, ...) {
    char message[MESSAGE_SIZE]; /* an argument may be the last message */
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(last_error.message, message, strlen(message) + 1);
    last_error.fields.status = status;
    last_error.fields.sampler = NULL;
    last_error.fields.mention_count = 0;
    return status;
}

const char *sdraw_last_error(void) {
    return last_error.message;
}

const sdraw_error *sdraw_last_error_fields(void) {
    last_error.fields.message = last_error.message;
    return &last_error.fields;
}

const char *sdraw_version(void) {
    return SDRAW_VERSION;
}
