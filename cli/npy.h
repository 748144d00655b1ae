/* NumPy's npy format. */
#ifndef CLI_NPY_H
#define CLI_NPY_H

#include "numbers.h"

#define NPY_HEADER_SIZE 128

/* For `length` values: in vectors of `components`, or if that is 0, in one list. */
void npy_header(sdraw_type type, uint64_t length, uint64_t components,
                char header[NPY_HEADER_SIZE + 1]);

bool is_npy(const char *bytes, size_t length);

/* `bytes` are a whole file for which is_npy holds. The items keep their type. */
sdraw_status read_npy(const char *bytes, size_t length, number_list *out);

#endif
