/* The order of a run: check everything, then save the advanced state, and only then write. */
#include "commands.h"
#include "files.h"
#include "writer.h"

#include <stdio.h>
#include <stdlib.h>

static sdraw_status take_generator(const request *r, generator *rng) {
    char saved[4096];
    size_t length = 0;
    if (r->given[OPTION_STATE_FILE]) {
        TRY(lock_state_file(r->given[OPTION_STATE_FILE], saved, sizeof saved, &length));
        TRY(check_is_text(r->given[OPTION_STATE_FILE], saved, length));
    }
    return make_generator(r, saved, length, rng);
}

static sdraw_status draw_and_write(const request *r, parameters *p, values *v) {
    if (r->command == COMMAND_SAMPLER) {
        TRY(load_parameters(r, p));
    }
    /* Opening a FIFO waits for its reader, so it comes before the lock. */
    output_traits output;
    TRY(open_output(r->given[OPTION_OUTPUT], &output));
    generator rng;
    TRY(take_generator(r, &rng));
    char line[SDRAW_TEXT_SIZE + 1];
    const size_t length = generator_line(&rng, line);
    if (r->command == COMMAND_STATE) {
        unlock_state_file();
        return write_output(line, length, AT_END);
    }
    TRY(r->command == COMMAND_STREAM ? plan_stream(r, &rng, v) : plan_values(r, p, &rng, v));
    TRY(prepare_writing(v, r->format, output));
    if (r->given[OPTION_STATE_FILE]) {
        TRY(replace_state_file(line, generator_line(&rng, line)));
        unlock_state_file();
    } else if (!r->given[OPTION_SEED] && !r->given[OPTION_STATE]) {
        (void)fputs(line, stderr);
    }
    return write_values(v, r->format, output);
}

sdraw_status run_drawing(const request *r) {
    parameters p = {0};
    values v = {0};
    sdraw_status status = draw_and_write(r, &p, &v);
    if (status == SDRAW_OK) {
        status = commit_output();
    }
    discard_output();
    unlock_state_file();
    free(v.memory);
    free_parameters(&p);
    return output_was_closed() ? SDRAW_OK : status;
}
