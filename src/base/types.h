/* Facts about the types of values. */
#ifndef SDRAW_BASE_TYPES_H
#define SDRAW_BASE_TYPES_H

#include "qualifiers.h"

BODY size_t size_of_type(sdraw_type type) {
    switch (type) {
    case SDRAW_F64:
    case SDRAW_U64:
    case SDRAW_I64:
        return 8;
    case SDRAW_F32:
    case SDRAW_U32:
    case SDRAW_I32:
        return 4;
    case SDRAW_F16:
    case SDRAW_BF16:
    case SDRAW_U16:
    case SDRAW_I16:
        return 2;
    case SDRAW_U8:
    case SDRAW_I8:
    case SDRAW_BOOL:
        return 1;
    default:
        return 0;
    }
}

BODY bool is_float_type(sdraw_type type) {
    return type == SDRAW_F32 || type == SDRAW_F64 || type == SDRAW_F16 || type == SDRAW_BF16;
}
BODY bool is_half_type(sdraw_type type) {
    return type == SDRAW_F16 || type == SDRAW_BF16;
}
BODY bool is_signed_type(sdraw_type type) {
    return type == SDRAW_I8 || type == SDRAW_I16 || type == SDRAW_I32 || type == SDRAW_I64;
}

BODY bool is_integer_type(sdraw_type type) {
    return size_of_type(type) > 0 && !is_float_type(type) && type != SDRAW_BOOL;
}

#ifndef __cplusplus
static inline const char *name_of_type(sdraw_type type) {
    static const char *const names[SDRAW_TYPE_COUNT] = {NULL,  "f32", "f64", "f16", "bf16",
                                                        "u8",  "u16", "u32", "u64", "i8",
                                                        "i16", "i32", "i64", "bool"};
    return (unsigned)type < SDRAW_TYPE_COUNT ? names[type] : NULL;
}
#endif

#endif
