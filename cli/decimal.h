/* Numbers as short decimal text. Each function returns the end of what it wrote. */
#ifndef CLI_DECIMAL_H
#define CLI_DECIMAL_H

#include <stdbool.h>
#include <stdint.h>

#define DECIMAL_SIZE 24 /* -2.2250738585072014e-308 */

char *put_unsigned(char *out, uint64_t value);

/* Laid out as Python's repr does. If `single`, `value` is an f32, and its text reads
 * back to it either directly or by way of an f64. */
char *put_real(char *out, double value, bool single);

/* As strtod, rounded rightly on every system. */
double parse_real(const char *text, char **end);

#endif
