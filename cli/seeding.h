/* The state that a run starts from. */
#ifndef CLI_SEEDING_H
#define CLI_SEEDING_H

#include "request.h"

/* `saved` is the content of the state file, if the request names one. With no state option at all,
 * the seed comes from the operating system. */
sdraw_status first_state(const request *r, const char *saved, size_t length, sdraw_rng *out);

/* `name` is for the message. */
sdraw_status read_digits(const char *name, const char *text, uint64_t *out);

#endif
