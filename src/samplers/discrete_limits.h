/* The limits that the discrete samplers, their domains and their rules share. */
#ifndef SDRAW_SAMPLERS_DISCRETE_LIMITS_H
#define SDRAW_SAMPLERS_DISCRETE_LIMITS_H

#include "../base/public.h"

/* Parameters pass through f64, where a larger count may be another one rounded. */
#define LARGEST_COUNT 0x1.fffffffffffffp52

/* Over 100,000 standard deviations below 2^63. */
#define LARGEST_RATE 9.223e18

#endif
