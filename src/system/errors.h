/* Statuses and their messages. */
#ifndef SDRAW_SYSTEM_ERRORS_H
#define SDRAW_SYSTEM_ERRORS_H

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "../base/qualifiers.h"

#define TRY(call)                                                                                  \
    do {                                                                                           \
        const sdraw_status tried = (call);                                                         \
        if (tried != SDRAW_OK) {                                                                   \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

#define REQUIRE(pointer)                                                                           \
    do {                                                                                           \
        if (!(pointer)) {                                                                          \
            return FAIL(SDRAW_ERROR_ARGUMENT, "%s is a null pointer", #pointer);                   \
        }                                                                                          \
    } while (0)

/* The status stands outside the call, so that compilers and analysers see that it is not OK. */
#define FAIL(status, ...) (sdraw_fail(status, __VA_ARGS__), (status))

/* The same for a message that begins "sampler: ", and has each parameter that it names in braces:
 * {p}, {p[2, 0]}, or {p[2]*} with a star for each axis that the index leaves open. The braces and
 * stars become the fields of sdraw_error. So no text of the user's may be in it. */
#define FAIL_IN_SAMPLER(status, ...) (sdraw_fail(status, __VA_ARGS__), find_mentions(), (status))

#define MESSAGE_SIZE 512

/* Keep this small. A library that Go builds takes all of its thread-local data from glibc's static
 * reserve, of about 1.6 KB for the whole process. */
static THREAD_LOCAL struct {
    sdraw_status status;
    char message[MESSAGE_SIZE];
    char names[128]; /* the sampler's and then each mention's, terminated; or empty */
    int mention_count;
    struct {
        uint16_t start, length;
        uint8_t name, inner_axes;
    } mentions[SDRAW_MAX_MENTIONS];
} last_error;

/* Returns where the next name goes. */
static size_t keep_name(size_t at, const char *name, size_t length) {
    const size_t room = sizeof last_error.names - at;
    (void)snprintf(last_error.names + at, room, "%.*s", (int)length, name);
    return length + 1 < room ? at + length + 1 : sizeof last_error.names - 1;
}

/* `text` follows the opening brace. */
static size_t add_mention(const char *text, size_t start, size_t name) {
    const int slot = last_error.mention_count++;
    const size_t length = strcspn(text, "*}");
    last_error.mentions[slot].start = (uint16_t)start;
    last_error.mentions[slot].length = (uint16_t)length;
    last_error.mentions[slot].name = (uint8_t)name;
    last_error.mentions[slot].inner_axes = (uint8_t)strspn(text + length, "*");
    return keep_name(name, text, strcspn(text, " [*}"));
}

OUTLINED void find_mentions(void) {
    char *message = last_error.message;
    size_t name = keep_name(0, message, strcspn(message, ":"));
    size_t kept = 0;
    bool inside = false;
    for (const char *at = message; *at != '\0'; at++) {
        if (*at == '{' && last_error.mention_count < SDRAW_MAX_MENTIONS) {
            name = add_mention(at + 1, kept, name);
        }
        inside |= *at == '{';
        const bool is_markup = inside && strchr("{*}", *at);
        inside &= *at != '}';
        if (!is_markup) {
            message[kept++] = *at;
        }
    }
    message[kept] = '\0';
}

static sdraw_status check_output(const void *out, uint64_t count, size_t size) {
    if (count > SDRAW_MAX_LENGTH) {
        return FAIL(SDRAW_ERROR_SIZE, "the count must be at most 2^48, not %" PRIu64, count);
    }
    /* The first test spares nearly every call the division. */
    if ((count | size) >> 15 != 0 && size != 0 && count > (uint64_t)PTRDIFF_MAX / size) {
        return FAIL(SDRAW_ERROR_SIZE, "%" PRIu64 " items are more than memory can hold", count);
    }
    if (count > 0) {
        REQUIRE(out);
    }
    return SDRAW_OK;
}

#endif
