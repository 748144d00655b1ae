/* Values as bytes: text, states and raw. */
#ifndef CLI_FORMATS_H
#define CLI_FORMATS_H

#include "values.h"

/* NaN unless `type` is a real one. */
double real_at(sdraw_type type, const void *items, size_t i);

/* The most bytes of text for one value; 0 for a binary format. */
size_t text_room(output_format format);

/* Returns the length. */
size_t values_to_text(const values *v, sdraw_run run, const void *items, char *text);

/* One a line. */
sdraw_status states_to_text(sdraw_engine engine, void *words, size_t count, char *text,
                            size_t *length);

/* From this machine's order to the one named, or back. */
void swap_byte_order(void *items, size_t count, size_t size, bool little_endian);

#endif
