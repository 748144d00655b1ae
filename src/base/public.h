/* The public types. device.cuh has included them already, from wherever they are installed. */
#ifndef SDRAW_BASE_PUBLIC_H
#define SDRAW_BASE_PUBLIC_H

#include <math.h>
#include <string.h>

#ifndef SAMEDRAW_SAMEDRAW_H
#include "../../include/samedraw/samedraw.h"
#endif

#endif
