/* One element of a parameter, whatever its type, and where to find it. */
#ifndef SDRAW_BASE_NUMBERS_H
#define SDRAW_BASE_NUMBERS_H

#include "types.h"

typedef sdraw_number number;

#ifdef __CUDA_ARCH__
#define LOAD_AS(c_type, name, address) const c_type name = *(const c_type *)(address)
#define WIDENED(x) f64_of_f32(x).value /* a cast would flush subnormals under --use_fast_math */
#else
#define LOAD_AS(c_type, name, address)                                                             \
    c_type name;                                                                                   \
    memcpy(&(name), address, sizeof(name))
#define WIDENED(x) ((double)(x))
#endif

BODY double real_of_f32_bits(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return WIDENED(value);
}

BODY double real_of_f16_bits(uint32_t bits) {
    const uint32_t sign = (bits & 0x8000) << 16;
    const uint32_t magnitude = bits & 0x7FFF;
    if (magnitude >= 0x7C00) {
        return real_of_f32_bits(sign | 0x7F800000 | magnitude << 13);
    }
    sdraw_scalar x = {real_of_f32_bits(sign | magnitude << 13)};
    x.u64 += magnitude != 0 ? UINT64_C(112) << 52 : 0; /* the exponents' biases differ by 112 */
    return x.f64;
}

BODY uint64_t load_bits(const void *address, size_t size) {
    if (size == 8) {
        LOAD_AS(uint64_t, bits, address);
        return bits;
    }
    if (size == 4) {
        LOAD_AS(uint32_t, bits, address);
        return bits;
    }
    if (size == 2) {
        LOAD_AS(uint16_t, bits, address);
        return bits;
    }
    return *(const uint8_t *)address;
}

BODY number load_number(sdraw_type type, const void *address) {
    const size_t size = size_of_type(type);
    const uint64_t bits = load_bits(address, size);
    number x = {is_float_type(type) ? SDRAW_F64 : SDRAW_U64, {0}};
    x.value.u64 = bits;
    if (type == SDRAW_F32 || type == SDRAW_BF16) {
        x.value.f64 = real_of_f32_bits((uint32_t)(type == SDRAW_BF16 ? bits << 16 : bits));
    } else if (type == SDRAW_F16) {
        x.value.f64 = real_of_f16_bits((uint32_t)bits);
    } else if (is_signed_type(type)) {
        const uint64_t sign = UINT64_C(1) << ((8 * size - 1) & 63);
        x.type = SDRAW_I64;
        x.value.u64 = (bits ^ sign) - sign;
    }
    return x;
}

BODY double real_of(number x) {
    if (x.type == SDRAW_F64) {
        return x.value.f64;
    }
    return x.type == SDRAW_I64 ? (double)x.value.i64 : (double)x.value.u64;
}

/* top * 2^64 + bits, which holds every whole number from -2^63 to 2^64. */
typedef struct whole {
    int top;
    uint64_t bits;
} whole;

BODY whole whole_of(number x) {
    whole w = {0, x.value.u64};
    if (x.type == SDRAW_I64) {
        w.top = x.value.i64 < 0 ? -1 : 0;
    } else if (x.type == SDRAW_F64 && x.value.f64 < 0) {
        w.top = -1;
        w.bits = (uint64_t)(int64_t)x.value.f64;
    } else if (x.type == SDRAW_F64) {
        w.top = x.value.f64 >= 0x1p64;
        w.bits = w.top ? 0 : (uint64_t)x.value.f64;
    }
    return w;
}

BODY number operand_at(const sdraw_operand *operand, int64_t offset) {
    number x = {operand->type, operand->scalar};
    if (operand->varies && operand->data) {
        return load_number(operand->type, (const char *)operand->data + offset);
    }
    if (operand->varies) {
        x.value.i64 += offset;
    }
    return x;
}

BODY int64_t offset_of(const sdraw_draw *draw, const sdraw_operand *operand, uint64_t position) {
    int64_t offset = 0;
    for (int axis = draw->rank - 1; axis > 0; axis--) {
        offset += (int64_t)(position % draw->shape[axis]) * operand->strides[axis];
        position /= draw->shape[axis];
    }
    return offset + (int64_t)position * operand->strides[0];
}

/* Stores the low `size` bytes of a value. */
INLINE void store_integer(char *to, size_t size, uint64_t value) {
    const uint32_t word = (uint32_t)value;
    const uint16_t half = (uint16_t)value;
    if (size == 8) {
        memcpy(to, &value, 8);
    } else if (size == 4) {
        memcpy(to, &word, 4);
    } else if (size == 2) {
        memcpy(to, &half, 2);
    } else {
        *(uint8_t *)to = (uint8_t)value;
    }
}

#endif
