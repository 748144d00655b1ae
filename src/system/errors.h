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

static _Thread_local struct {
    sdraw_error fields;
    char message[MESSAGE_SIZE];
    char names[SDRAW_MAX_MENTIONS + 1][32]; /* the parameters', then the sampler's */
} last_error;

static const char *keep_name(int slot, const char *name, size_t length) {
    (void)snprintf(last_error.names[slot], sizeof last_error.names[slot], "%.*s", (int)length,
                   name);
    return last_error.names[slot];
}

/* `text` is what stood between the braces, stars and all. */
static void add_mention(const char *text, size_t length, size_t start) {
    const int slot = last_error.fields.mention_count++;
    sdraw_mention *mention = &last_error.fields.mentions[slot];
    *mention =
        (sdraw_mention){.start = start, .parameter = keep_name(slot, text, strcspn(text, " [*}"))};
    for (size_t at = 0; at < length; at++) {
        if ((text[at] == '[' || text[at] == ',') && mention->rank < SDRAW_MAX_RANK) {
            mention->element[mention->rank++] = strtoull(text + at + 1, NULL, 10);
        }
        mention->inner_axes += text[at] == '*';
    }
    mention->length = length - (size_t)mention->inner_axes;
}

OUTLINED void find_mentions(void) {
    char *message = last_error.message;
    last_error.fields.sampler = keep_name(SDRAW_MAX_MENTIONS, message, strcspn(message, ":"));
    size_t kept = 0;
    bool inside = false;
    for (const char *at = message; *at != '\0'; at++) {
        if (*at == '{' && last_error.fields.mention_count < SDRAW_MAX_MENTIONS) {
            add_mention(at + 1, strcspn(at + 1, "}"), kept);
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
