/* What main hands a request to. Help and the self-test print with stdio. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "request.h"

/* Samplers, `quantile`, `state`, `split` and `stream`. */
sdraw_status run_drawing(const request *r);

/* It reads its own arguments, which follow the word `replay`. */
sdraw_status run_replay(int count, const char *const *arguments);

sdraw_status run_selftest(void);
void print_help(const request *r);

#endif
