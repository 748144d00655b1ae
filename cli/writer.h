/* Sends values to the open output, in constant memory. */
#ifndef CLI_WRITER_H
#define CLI_WRITER_H

#include "system.h"
#include "values.h"

/* Whether pieces can be written in any order. */
bool writes_at_offsets(output_format format, output_traits output);

/* Fails on what would doom the writing, while the state can still be kept. */
sdraw_status prepare_writing(const values *v, output_format format, output_traits output);

sdraw_status write_values(values *v, output_format format, output_traits output);

#endif
