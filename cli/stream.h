/* Bits in the orders in which programs consume them, for test batteries. */
#ifndef CLI_STREAM_H
#define CLI_STREAM_H

#include "values.h"

/* `v` already holds the layout `draw`; this changes it to the one that is asked for. */
sdraw_status plan_layout(const request *r, values *v);

#endif
