/* The forms in which an engine can deliver a batch of values. */
#ifndef SDRAW_ENGINES_FORMS_H
#define SDRAW_ENGINES_FORMS_H

#include "../base/qualifiers.h"

typedef enum form { BITS_U32, UNIT_F32, BITS_U64, UNIT_F64 } form;

INLINE bool is_wide(form f) {
    return f == BITS_U64 || f == UNIT_F64;
}

#endif
