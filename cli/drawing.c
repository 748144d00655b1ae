/* The order of a run: check everything, then save the advanced state, and only then write. */
#include "commands.h"
#include "files.h"
#include "keys.h"
#include "quantiles.h"
#include "seeding.h"
#include "tokens.h"
#include "writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static sdraw_status take_state(const request *r, sdraw_rng *rng) {
    char saved[STATE_FILE_ROOM];
    size_t length = 0;
    if (r->given[OPTION_STATE_FILE]) {
        TRY(lock_state_file(r->given[OPTION_STATE_FILE], saved, &length));
        TRY(check_is_text(r->given[OPTION_STATE_FILE], saved, length));
    }
    return first_state(r, saved, length, rng);
}

static sdraw_status to_line(const sdraw_rng *rng, char line[SDRAW_TEXT_SIZE + 1]) {
    TRY(sdraw_rng_to_text(rng, line));
    memcpy(line + strlen(line), "\n", 2);
    return SDRAW_OK;
}

static sdraw_status draw_and_write(request *r, key_column *keys, parameters *p, values *v) {
    if (file_of_keys(r)) {
        TRY(load_keys(r, keys));
        r->count = r->stop = keys->count;
    }
    if (r->command == COMMAND_SAMPLER) {
        TRY(load_parameters(r, p));
    } else if (r->command == COMMAND_TOKENS) {
        TRY(load_token_lists(r, p));
    }
    /* Opening a FIFO waits for its reader, so it comes before the lock. */
    output_traits output;
    TRY(open_output(r->given[OPTION_OUTPUT], &output));
    sdraw_rng rng;
    TRY(take_state(r, &rng));
    char line[SDRAW_TEXT_SIZE + 1];
    TRY(to_line(&rng, line));
    if (r->command == COMMAND_STATE) {
        unlock_state_file();
        return write_output(line, strlen(line), AT_END);
    }
    TRY(file_of_keys(r) ? plan_keyed_values(r, p, keys, &rng, v)
                        : plan_values(r, p, writes_at_offsets(r->format, output), &rng, v));
    TRY(prepare_writing(v, r->format, output));
    if (r->given[OPTION_STATE_FILE]) {
        TRY(to_line(&rng, line));
        TRY(replace_state_file(line));
        unlock_state_file();
    } else if (count_sources_of_state(r) == 0) {
        (void)fputs(line, stderr);
    }
    return write_values(v, r->format, output);
}

static sdraw_status write_quantiles(const request *r, parameters *p, values *v) {
    TRY(plan_quantiles(r, p, v));
    output_traits output;
    TRY(open_output(r->given[OPTION_OUTPUT], &output));
    TRY(prepare_writing(v, r->format, output));
    return write_values(v, r->format, output);
}

sdraw_status run_drawing(const request *r) {
    request counted = *r;
    key_column keys = {0};
    parameters p = {0};
    values v = {0};
    sdraw_status status = r->command == COMMAND_QUANTILE ? write_quantiles(r, &p, &v)
                                                         : draw_and_write(&counted, &keys, &p, &v);
    if (status == SDRAW_OK) {
        status = commit_output();
    }
    discard_output();
    unlock_state_file();
    free(v.memory);
    free_parameters(&p);
    free_keys(&keys);
    return output_was_closed() ? SDRAW_OK : status;
}
