/* The values that a request asks for, ready to be read in pieces. */
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "parameters.h"

typedef struct values values;
typedef sdraw_status values_reader(values *v, uint64_t start, size_t count, void *out);

struct values {
    sdraw_type type;
    size_t size;            /* of one value, or of one state of a split */
    uint64_t components;    /* of a vector; 0 for a sampler of single values */
    bool starts_with_index; /* each vector does, so as text its first f64 is a whole number */
    uint64_t start, stop;
    sdraw_pieces pieces; /* of a sampler's draw */

    /* For what is not simply a draw. Each reader uses what it needs of the rest. */
    values_reader *read;
    bool in_order; /* it must be given one piece after another; else any, on any thread */
    uint64_t taken;
    sdraw_rng rng;
    void *memory;
    const number_list *token_lists;
};

/* Checks everything. For a state file, it also moves `rng` past the whole draw. With `any_order`,
 * pieces may come in any order. The caller frees `out->memory`, after a failure too. */
sdraw_status plan_values(const request *r, const parameters *p, bool any_order, sdraw_rng *rng,
                         values *out);

/* Makes `v->memory` the place of `count` values. False if there is no room. */
bool hold_in_memory(sdraw_type type, uint64_t count, values *v);

/* As in samedraw/pieces.h: take under a lock, and read outside it. The last piece is empty. */
sdraw_status take_piece(values *v, size_t room, void *buffer, sdraw_piece *piece);
sdraw_status read_piece(values *v, const sdraw_piece *piece, void *buffer);

#endif
