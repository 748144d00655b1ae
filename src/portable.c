/* The kernels that need no test of the CPU: plain C, or WebAssembly's SIMD where the build has it,
 * since a module with those instructions loads nowhere else. */
#include "lanes/strict.h"

#include "lanes/simd128.h"

#include "read/kernels.h"
