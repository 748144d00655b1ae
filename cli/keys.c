#include "keys.h"

#include "files.h"

#include <stdlib.h>
#include <string.h>

/* A byte-order mark, carriage returns before newlines, and blank lines at the end are no part of
 * any key. */
static sdraw_status split_lines(size_t length, key_column *keys) {
    const char *at = keys->text + (strncmp(keys->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    const char *end = keys->text + length;
    while (end > at && (end[-1] == '\n' || end[-1] == '\r')) {
        end--;
    }
    keys->count = at < end;
    for (const char *c = at; c < end; c++) {
        keys->count += *c == '\n';
    }
    keys->names = calloc(keys->count + 1, sizeof *keys->names);
    if (!keys->names) {
        return OUT_OF_MEMORY();
    }
    for (size_t i = 0; i < keys->count; i++) {
        const char *stop = i + 1 < keys->count ? memchr(at, '\n', (size_t)(end - at)) : end;
        keys->names[i] = (sdraw_name){at, (size_t)(stop - at) - (stop > at && stop[-1] == '\r')};
        if (keys->names[i].length == 0) {
            return REFUSE("line %" PRIu64 " is empty, so it has no key", (uint64_t)i + 1);
        }
        at = stop + 1;
    }
    return SDRAW_OK;
}

static sdraw_status read_ids(key_column *keys) {
    keys->ids = calloc(keys->count + 1, sizeof *keys->ids);
    if (!keys->ids) {
        return OUT_OF_MEMORY();
    }
    for (size_t i = 0; i < keys->count; i++) {
        const sdraw_name line = keys->names[i];
        whole_number id;
        if (!read_whole(line.bytes, line.length, &id) || id.is_2_to_64) {
            return REFUSE("--ids: line %" PRIu64 " must be a whole number from -2^63 to 2^64-1, "
                          "not \"%.*s\"",
                          (uint64_t)i + 1, (int)smaller(line.length, 40), line.bytes);
        }
        keys->ids[i] = id.negative ? 0 - id.size : id.size;
    }
    return SDRAW_OK;
}

sdraw_status load_keys(const request *r, key_column *out) {
    size_t length = 0;
    TRY(read_file(file_of_keys(r), &out->text, &length));
    TRY(check_is_text(file_of_keys(r), out->text, length));
    TRY(split_lines(length, out));
    return r->given[OPTION_IDS] ? read_ids(out) : SDRAW_OK;
}

void free_keys(key_column *keys) {
    free(keys->text);
    free(keys->names);
    free(keys->ids);
}

static sdraw_status fill_from_keys(const request *r, const parameters *p, const key_column *keys,
                                   sdraw_rng *rng, sdraw_chains *rows, values *v) {
    const sdraw_chains parent = sdraw_chains_of(rng);
    const sdraw_names names = {
        .layout = SDRAW_NAMES_LIST, .count = keys->count, .entries = keys->names, .first_row = 1};
    TRY(keys->ids ? sdraw_chains_derive(&parent, keys->ids, keys->count, rows)
                  : sdraw_chains_derive_names(&parent, &names, rows));
    sdraw_draw plan;
    TRY(sdraw_chains_plan(rows, &p->distribution, r->type, p->rank, p->shape, &plan));
    *v = (values){.stop = plan.length, .components = p->rank == 2 ? p->shape[1] : 0, .rng = *rng};
    if (!hold_in_memory(plan.type, plan.length, v)) {
        return OUT_OF_MEMORY();
    }
    return sdraw_chains_read(&plan, rows, 0, rows->count, v->memory);
}

sdraw_status plan_keyed_values(const request *r, const parameters *p, const key_column *keys,
                               sdraw_rng *rng, values *out) {
    sdraw_chains rows = {.count = keys->count, .words = calloc(keys->count + 1, sizeof rng->words)};
    if (!rows.words) {
        return OUT_OF_MEMORY();
    }
    const sdraw_status status = fill_from_keys(r, p, keys, rng, &rows, out);
    free(rows.words);
    return status;
}
