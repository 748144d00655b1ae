/* The command, from its arguments (parted by spaces) to its first values; and the same bytes as a
 * list file's content. No file is touched. */
#include "../../cli/npy.h"
#include "../../cli/seeding.h"
#include "../../cli/system.h"
#include "../../cli/text_lists.h"
#include "../../cli/tokens.h"
#include "fuzz.h"

#define MOST_ARGUMENTS 24
#define MOST_VALUES 4096

FILE *open_for_reading(const char *path) {
    (void)path;
    abort();
}

static void draw_some(const request *r) {
    parameters p = {0};
    values v = {0};
    sdraw_rng rng;
    sdraw_status status = r->command == COMMAND_SAMPLER  ? load_parameters(r, &p)
                          : r->command == COMMAND_TOKENS ? load_token_lists(r, &p)
                                                         : SDRAW_OK;
    status = status ? status : first_state(r, "", 0, &rng);
    if (status == SDRAW_OK && r->command != COMMAND_STATE) {
        status = plan_values(r, &p, r->format == FORMAT_NPY, &rng, &v);
        uint64_t room[16 * SDRAW_MAX_WORDS];
        sdraw_piece piece;
        if (status == SDRAW_OK && v.stop > v.start) {
            HOLDS(take_piece(&v, 16, room, &piece) == SDRAW_OK);
            HOLDS(read_piece(&v, &piece, room) == SDRAW_OK);
        }
    }
    free(v.memory);
    free_parameters(&p);
}

static void read_as_file(const char *bytes, size_t size) {
    const list_syntax syntax = {.name = "p", .whole = size % 2, .from_file = true};
    number_list list = {0};
    const sdraw_status status =
        is_npy(bytes, size) ? read_npy(bytes, size, &list) : read_text_list(bytes, syntax, &list);
    HOLDS(status != SDRAW_OK || list.count == list.shape[0] * list.shape[1]);
    free(list.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char line[512];
    if (size >= sizeof line || memchr(data, '@', size)) { /* @ names a file */
        return 0;
    }
    memcpy(line, data, size);
    line[size] = '\0';
    read_as_file(line, size);
    const char *arguments[MOST_ARGUMENTS];
    int count = 0;
    for (char *word = strtok(line, " "); word && count < MOST_ARGUMENTS; word = strtok(NULL, " ")) {
        arguments[count++] = word;
    }
    request r;
    if (parse_request(count, arguments, &r) != SDRAW_OK || r.wants_help) {
        return 0;
    }
    const bool draws =
        r.command <= COMMAND_SAMPLER && r.command != COMMAND_INFO && r.command != COMMAND_SELFTEST;
    const bool endless = r.command == COMMAND_STREAM && r.start <= MOST_VALUES;
    if (draws && (r.count <= MOST_VALUES || endless) && r.dim <= MOST_VALUES) {
        draw_some(&r);
    }
    return 0;
}
