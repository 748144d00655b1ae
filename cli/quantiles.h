#ifndef CLI_QUANTILES_H
#define CLI_QUANTILES_H

#include "values.h"

/* Loads the lists, and makes every value. `p` and `v` start as all zero. */
sdraw_status plan_quantiles(const request *r, parameters *p, values *v);

#endif
