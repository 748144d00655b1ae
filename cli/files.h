/* The files that the command reads. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "text_lists.h"

sdraw_status check_is_text(const char *path, const char *bytes, size_t length);

/* `*bytes` starts as NULL and `*length` as 0. Free the bytes, after a failure too. */
sdraw_status read_file(const char *path, char **bytes, size_t *length);

/* Text or npy. "-" is standard input. */
sdraw_status read_list_file(const char *path, list_syntax syntax, number_list *out);

#endif
