#include "values.h"

#include "stream.h"
#include "tokens.h"

#include <stdlib.h>
#include <string.h>

static sdraw_status read_memory(values *v, uint64_t start, size_t count, void *out) {
    memcpy(out, (const char *)v->memory + (size_t)start * v->size, count * v->size);
    return SDRAW_OK;
}

bool hold_in_memory(sdraw_type type, uint64_t count, values *v) {
    v->type = type;
    v->size = sdraw_type_size(v->type);
    v->read = read_memory;
    const uint64_t size = count * v->size;
    v->memory = size < PTRDIFF_MAX ? malloc((size_t)size + 1) : NULL;
    return v->memory != NULL;
}

static sdraw_status hold_indices(const request *r, values *v) {
    if (!hold_in_memory(r->type == SDRAW_DEFAULT_TYPE ? SDRAW_I64 : r->type, r->count, v)) {
        return FAIL(SDRAW_ERROR_MEMORY,
                    "%s: %" PRIu64 " values do not fit in memory; permuted_index needs none",
                    r->name, r->count);
    }
    return SDRAW_OK;
}

static sdraw_status plan_permutation(const request *r, sdraw_rng *rng, values *v) {
    TRY(hold_indices(r, v));
    return sdraw_rng_permutation(rng, v->type, v->memory, (size_t)r->count);
}

static sdraw_status plan_distinct(const request *r, const parameters *p, sdraw_rng *rng,
                                  values *v) {
    if (r->type != SDRAW_DEFAULT_TYPE && r->type != SDRAW_I64) {
        return REFUSE("choice: without replacement, the type must be i64");
    }
    if (r->count > p->population) {
        return REFUSE("choice: cannot take %" PRIu64 " of %" PRIu64 " items without replacement",
                      r->count, p->population);
    }
    TRY(hold_indices(r, v));
    return sdraw_rng_choose_distinct(rng, v->memory, (size_t)r->count, p->population,
                                     r->kind == SDRAW_WEIGHTED_CHOICE ? &p->weights : NULL);
}

static sdraw_status read_children(values *v, uint64_t start, size_t count, void *out) {
    sdraw_rng parent = v->rng;
    return sdraw_rng_split_from(&parent, start, &(sdraw_chains){.count = count, .words = out});
}

/* A split is one sampling call however many children it has, so one child moves `rng` past all. */
static sdraw_status plan_split(sdraw_rng *rng, values *v) {
    uint64_t child[SDRAW_MAX_WORDS];
    v->size = (size_t)sdraw_describe_engine(rng->engine)->words * sizeof *child;
    v->read = read_children;
    return sdraw_rng_split(rng, &(sdraw_chains){.count = 1, .words = child});
}

static sdraw_status plan_draw(const request *r, const parameters *p, bool any_order, sdraw_rng *rng,
                              values *v) {
    TRY(sdraw_pieces_open(rng, &p->distribution, r->type, p->rank, p->shape, &v->pieces));
    v->type = v->pieces.draw.type;
    v->size = sdraw_type_size(v->type);
    if (p->rank == 2) {
        v->components = p->shape[1];
        v->start *= v->components;
        v->stop *= v->components;
    }
    TRY(sdraw_pieces_select(&v->pieces, v->start, v->stop - v->start, any_order));
    return r->given[OPTION_STATE_FILE] ? sdraw_pieces_end_state(&v->pieces, rng) : SDRAW_OK;
}

sdraw_status plan_values(const request *r, const parameters *p, bool any_order, sdraw_rng *rng,
                         values *out) {
    *out = (values){.start = r->start, .stop = r->stop, .rng = *rng};
    switch (r->command) {
    case COMMAND_SPLIT:
        return plan_split(rng, out);
    case COMMAND_PERMUTATION:
        return plan_permutation(r, rng, out);
    case COMMAND_TOKENS:
        return plan_tokens(r, p, rng, out);
    case COMMAND_STREAM: {
        const parameters bits = {.distribution.kind = SDRAW_BITS, .rank = 1, .shape = {r->count}};
        TRY(plan_draw(r, &bits, false, rng, out));
        return plan_layout(r, out);
    }
    default:
        return r->replace ? plan_draw(r, p, any_order, rng, out) : plan_distinct(r, p, rng, out);
    }
}

sdraw_status take_piece(values *v, size_t room, void *buffer, sdraw_piece *piece) {
    if (!v->read) {
        if (!sdraw_pieces_take(&v->pieces, room, buffer, piece)) {
            *piece = (sdraw_piece){0};
        }
        return SDRAW_OK;
    }
    const uint64_t start = v->start + v->taken;
    const size_t count = (size_t)smaller(room, v->stop - start);
    *piece = (sdraw_piece){.runs = {{start, count}}};
    v->taken += count;
    return v->in_order ? v->read(v, start, count, buffer) : SDRAW_OK;
}

sdraw_status read_piece(values *v, const sdraw_piece *piece, void *buffer) {
    if (!v->read) {
        return sdraw_pieces_read(&v->pieces, piece, buffer);
    }
    return v->in_order ? SDRAW_OK : v->read(v, piece->runs[0].start, piece->runs[0].count, buffer);
}
