/* Finds the names of a column, in each of its layouts. Those of Arrow are as in its "Columnar
 * Format": the variable-size binary layout, and its view layout. */
#ifndef SDRAW_PREPARE_NAMES_H
#define SDRAW_PREPARE_NAMES_H

#include "../base/numbers.h"
#include "../engines/text.h"
#include "../system/errors.h"

#define VIEW_BYTES 16
#define MOST_INLINE_BYTES 12

static sdraw_status check_column(const sdraw_names *names) {
    REQUIRE(names);
    if ((unsigned)names->layout > SDRAW_NAMES_VIEWS) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "%d is not a layout of names", (int)names->layout);
    }
    if (names->count > 0) {
        REQUIRE(names->entries);
    }
    if (names->buffer_count > 0) {
        REQUIRE(names->buffers);
    }
    for (size_t k = 0; k < names->buffer_count; k++) {
        if (names->buffers[k].length > 0) {
            REQUIRE(names->buffers[k].bytes);
        }
    }
    return SDRAW_OK;
}

/* A negative number becomes one that no buffer reaches. */
INLINE uint64_t signed_at(const char *entries, size_t index, size_t size) {
    const uint64_t bits = load_bits(entries + index * size, size);
    return size == 4 ? (uint64_t)(int32_t)bits : bits;
}

INLINE bool cut_name(sdraw_name buffer, uint64_t start, uint64_t end, sdraw_name *out) {
    if (start > end || end > buffer.length) {
        return false;
    }
    *out = (sdraw_name){buffer.bytes ? buffer.bytes + start : "", (size_t)(end - start)};
    return true;
}

/* A view is four int32s: a length, and then the name itself, or a prefix, a buffer and an offset.
 */
INLINE bool name_of_view(const sdraw_names *names, const char *view, sdraw_name *out) {
    const uint64_t length = signed_at(view, 0, 4);
    if (length <= MOST_INLINE_BYTES) {
        *out = (sdraw_name){view + 4, (size_t)length};
        return true;
    }
    const uint64_t buffer = signed_at(view, 2, 4);
    const uint64_t start = signed_at(view, 3, 4);
    return buffer < names->buffer_count && length <= INT32_MAX &&
           cut_name(names->buffers[buffer], start, start + length, out);
}

/* Returns how many it found before one that lies outside the column. */
INLINE size_t find_names(const sdraw_names *given, sdraw_names_layout layout, size_t first,
                         size_t count, sdraw_name *out) {
    const sdraw_names names = *given;
    const char *entries = names.entries;
    const sdraw_name bytes = names.buffer_count > 0 ? names.buffers[0] : (sdraw_name){"", 0};
    const size_t size = layout == SDRAW_NAMES_OFFSETS_32 ? 4 : 8;
    for (size_t i = 0; i < count; i++) {
        const uint64_t row = names.rows ? names.rows[first + i] : first + i;
        const size_t at = (size_t)row;
        if (row >= names.count) {
            return i;
        }
        if (layout == SDRAW_NAMES_LIST) {
            out[i] = ((const sdraw_name *)names.entries)[at];
        }
        if (layout == SDRAW_NAMES_LIST ? !out[i].bytes && out[i].length > 0
            : layout == SDRAW_NAMES_VIEWS
                ? !name_of_view(&names, entries + at * VIEW_BYTES, out + i)
                : !cut_name(bytes, signed_at(entries, at, size), signed_at(entries, at + 1, size),
                            out + i)) {
            return i;
        }
    }
    return count;
}

static sdraw_status load_names(const sdraw_names *names, size_t first, size_t count,
                               sdraw_name *out) {
    size_t found;
    switch (names->layout) {
    case SDRAW_NAMES_LIST:
        found = find_names(names, SDRAW_NAMES_LIST, first, count, out);
        break;
    case SDRAW_NAMES_OFFSETS_32:
        found = find_names(names, SDRAW_NAMES_OFFSETS_32, first, count, out);
        break;
    case SDRAW_NAMES_OFFSETS_64:
        found = find_names(names, SDRAW_NAMES_OFFSETS_64, first, count, out);
        break;
    default:
        found = find_names(names, SDRAW_NAMES_VIEWS, first, count, out);
    }
    return found == count ? SDRAW_OK
                          : FAIL(SDRAW_ERROR_ARGUMENT,
                                 "derive: the name in row %" PRIu64 " lies outside its column",
                                 names->first_row + first + found);
}

static sdraw_status check_names(const sdraw_name *names, size_t count, uint64_t first_row) {
    for (size_t i = 0; i < count; i++) {
        const size_t valid = valid_utf8_length(names[i].bytes, names[i].length);
        if (valid < names[i].length) {
            return FAIL(SDRAW_ERROR_ARGUMENT,
                        "derive: the name in row %" PRIu64 " is not valid UTF-8 at byte %" PRIu64,
                        first_row + i, (uint64_t)valid);
        }
    }
    return SDRAW_OK;
}

#endif
