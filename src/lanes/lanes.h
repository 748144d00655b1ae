/* The lanes that a body is compiled for: those that its unit has defined, or else one lane. */
#ifndef SDRAW_LANES_LANES_H
#define SDRAW_LANES_LANES_H

#ifndef LANES32
#include "one_lane.h"
#endif

#endif
