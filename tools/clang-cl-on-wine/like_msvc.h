/* Included first, so that the code takes the branches that it has for MSVC. */
#include <math.h> /* Wine's makes NAN a constant only for Clang */

#undef __clang__
