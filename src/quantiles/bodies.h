/* Every quantile's body. The CPU and the GPU both compile these, and rows.inc lists them. */
#ifndef SDRAW_QUANTILES_BODIES_H
#define SDRAW_QUANTILES_BODIES_H

#include "closed_forms.h"
#include "counts.h"
#include "odds.h"

#endif
