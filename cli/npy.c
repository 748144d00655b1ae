/* The format: a magic string, a version, the length of a Python dict, that dict, and the items. */
#include "npy.h"

#include "formats.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void npy_header(sdraw_type type, uint64_t length, uint64_t components,
                char header[NPY_HEADER_SIZE + 1]) {
    const int size = (int)sdraw_type_size(type);
    char shape[48];
    if (components > 0) {
        (void)snprintf(shape, sizeof shape, "%" PRIu64 ", %" PRIu64, length / components,
                       components);
    } else {
        (void)snprintf(shape, sizeof shape, "%" PRIu64 ",", length);
    }
    const char start[10] = {'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, NPY_HEADER_SIZE - 10, 0};
    memset(header, ' ', NPY_HEADER_SIZE);
    memcpy(header, start, sizeof start);
    const int used = snprintf(header + sizeof start, NPY_HEADER_SIZE - sizeof start,
                              "{'descr': '%c%c%d', 'fortran_order': False, 'shape': (%s), }",
                              size == 1 ? '|' : '<', sdraw_type_name(type)[0], size, shape);
    header[sizeof start + (size_t)used] = ' ';
    header[NPY_HEADER_SIZE - 1] = '\n';
}

bool is_npy(const char *bytes, size_t length) {
    return length >= 12 && memcmp(bytes, "\x93NUMPY", 6) == 0;
}

typedef struct npy_layout {
    bool little_endian, by_columns;
    size_t start; /* of the items */
} npy_layout;

static const char *value_of(const char *dict, const char *key) {
    const char *at = strstr(dict, key);
    return at ? at + strlen(key) + strspn(at + strlen(key), ": ") : "";
}

static sdraw_status read_descr(const char *descr, npy_layout *layout, sdraw_type *out) {
    for (int type = SDRAW_F32; *descr == '\'' && descr[1] && type < SDRAW_TYPE_COUNT; type++) {
        *out = (sdraw_type)type;
        const char code[3] = {sdraw_type_name(*out)[0], (char)('0' + sdraw_type_size(*out)), '\''};
        if (type != SDRAW_BF16 && strchr("<>|", descr[1]) && strncmp(descr + 2, code, 3) == 0) {
            layout->little_endian = descr[1] != '>';
            return SDRAW_OK;
        }
    }
    return REFUSE("its items are not plain integers or reals of up to 64 bits");
}

static sdraw_status read_shape(const char *tuple, uint64_t shape[2]) {
    shape[0] = shape[1] = 1;
    const char *at = tuple + (*tuple == '(');
    for (int axes = 0; *at != ')'; axes++) {
        const size_t digits = strspn(at, DIGITS);
        shape[0] = shape[1];
        if (axes == 2 || !read_count(at, digits, &shape[1])) {
            return REFUSE("its shape must be that of a number, a list or rows");
        }
        at += digits + strspn(at + digits, ", ");
    }
    return SDRAW_OK;
}

static sdraw_status read_header(const char *bytes, size_t length, npy_layout *layout,
                                number_list *out) {
    const size_t length_size = bytes[6] == 1 ? 2 : 4;
    size_t dict_length = 0;
    for (size_t i = length_size; i > 0; i--) {
        dict_length = dict_length << 8 | (unsigned char)bytes[7 + i];
    }
    if (dict_length > length - 8 - length_size) {
        return REFUSE("it ends inside its header");
    }
    layout->start = 8 + length_size + dict_length;
    char dict[256] = ""; /* an array of two axes needs less, and the rest is padding */
    memcpy(dict, bytes + 8 + length_size, (size_t)smaller(dict_length, sizeof dict - 1));
    layout->by_columns = *value_of(dict, "'fortran_order'") == 'T';
    TRY(read_descr(value_of(dict, "'descr'"), layout, &out->type));
    return read_shape(value_of(dict, "'shape'"), out->shape);
}

sdraw_status read_npy(const char *bytes, size_t length, number_list *out) {
    npy_layout layout;
    TRY(read_header(bytes, length, &layout, out));
    const size_t size = sdraw_type_size(out->type);
    const size_t held = length - layout.start;
    const uint64_t rows = out->shape[0];
    const uint64_t columns = out->shape[1];
    if ((columns > 0 && rows > held / columns) || rows * columns * size != held) {
        return REFUSE("it has %zu bytes of items, which its shape does not match", held);
    }
    out->count = held / size;
    char *items = out->items = malloc(held + 1);
    if (!items) {
        return OUT_OF_MEMORY();
    }
    for (size_t i = 0; i < out->count; i++) {
        const uint64_t from = layout.by_columns ? i % columns * rows + i / columns : i;
        memcpy(items + i * size, bytes + layout.start + from * size, size);
    }
    swap_byte_order(items, out->count, size, layout.little_endian);
    return SDRAW_OK;
}
