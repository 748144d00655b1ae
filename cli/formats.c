#include "formats.h"

#include "decimal.h"

#include <math.h>
#include <string.h>

size_t text_room(output_format format) {
    if (format == FORMAT_STATES) {
        return SDRAW_TEXT_SIZE + 1;
    }
    return format == FORMAT_TEXT ? DECIMAL_SIZE + 1 : 0;
}

static double from_f16(unsigned bits) {
    const int exponent = (int)(bits >> 10 & 31);
    const unsigned fraction = bits & 1023;
    const double size = exponent > 0 ? ldexp(fraction + 1024, exponent - 25) : ldexp(fraction, -24);
    return bits >> 15 ? -size : size;
}

static double from_bf16(uint32_t bits) {
    float value;
    bits <<= 16;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static char *put_signed(char *out, int64_t value) {
    *out = '-';
    return put_unsigned(out + (value < 0), value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

#define ITEM(type) ((const type *)items)[i]

double real_at(sdraw_type type, const void *items, size_t i) {
    switch (type) {
    case SDRAW_F64:
        return ITEM(double);
    case SDRAW_F32:
        return ITEM(float);
    case SDRAW_F16:
        return from_f16(ITEM(uint16_t));
    case SDRAW_BF16:
        return from_bf16(ITEM(uint16_t));
    default:
        return NAN;
    }
}

static char *put_item(char *out, sdraw_type type, const void *items, size_t i) {
    switch (type) {
    case SDRAW_F64:
    case SDRAW_F32:
    case SDRAW_F16:
    case SDRAW_BF16:
        return put_real(out, real_at(type, items, i), type != SDRAW_F64);
    case SDRAW_I8:
        return put_signed(out, ITEM(int8_t));
    case SDRAW_I16:
        return put_signed(out, ITEM(int16_t));
    case SDRAW_I32:
        return put_signed(out, ITEM(int32_t));
    case SDRAW_I64:
        return put_signed(out, ITEM(int64_t));
    case SDRAW_U16:
        return put_unsigned(out, ITEM(uint16_t));
    case SDRAW_U32:
        return put_unsigned(out, ITEM(uint32_t));
    case SDRAW_U64:
        return put_unsigned(out, ITEM(uint64_t));
    default:
        return put_unsigned(out, ITEM(uint8_t));
    }
}

size_t values_to_text(const values *v, sdraw_run run, const void *items, char *text) {
    char *out = text;
    for (size_t i = 0; i < run.count; i++) {
        const bool is_index = v->starts_with_index && (run.start + i) % v->components == 0;
        out = is_index ? put_signed(out, (int64_t)ITEM(double)) : put_item(out, v->type, items, i);
        *out++ = v->components > 0 && (run.start + i + 1) % v->components != 0 ? ' ' : '\n';
    }
    return (size_t)(out - text);
}

sdraw_status states_to_text(sdraw_engine engine, void *words, size_t count, char *text,
                            size_t *length) {
    const sdraw_chains states = {.engine = engine, .count = count, .words = words};
    TRY(sdraw_chains_to_text(&states, text, count * text_room(FORMAT_STATES), length));
    text[(*length)++] = '\n';
    return SDRAW_OK;
}

void swap_byte_order(void *items, size_t count, size_t size, bool little_endian) {
    const uint16_t one = 1;
    if (*(const unsigned char *)&one == little_endian) {
        return;
    }
    for (char *item = items; count > 0; count--, item += size) {
        for (size_t i = 0; i < size / 2; i++) {
            const char byte = item[i];
            item[i] = item[size - 1 - i];
            item[size - 1 - i] = byte;
        }
    }
}
