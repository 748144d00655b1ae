/* The kernels in plain C, for any CPU. */
#include "lanes/strict.h"

#include "read/kernels.h"
