/* Each kind's body, and the batch that a reader hands it. */
#ifndef SDRAW_READ_BODY_H
#define SDRAW_READ_BODY_H

#include "../lanes/batch.h"
#include "../samplers/bodies.h"
#include "../samplers/output.h"

typedef struct body {
    preparer *prepare;
    sampler *sample;
    int column_count;
    yield yields;
} body;

static const body bodies[SDRAW_KIND_COUNT] = {
#define ELEMENTWISE(kind, prepare, sample, column_count, yields, ...)                              \
    [kind] = {prepare, sample, column_count, yields},
#define PAIRED(kind, ...)                                                                          \
    [kind] = {.prepare = prepare_typed_pair, .column_count = 2, .yields = YIELDS_F32_OR_F64},
#include "../samplers/rows.inc"
};

/* An empty batch of one sampling call's blocks. Every field is named, since GCC otherwise clears
 * the whole with `rep stos`, which takes longer than a small draw. */
INLINE batch batch_of_call(sdraw_engine engine, const uint64_t *keys, sdraw_type type) {
    batch b;
    b.count = 0;
    b.type = type;
    b.engine = engine;
    b.key = keys[0];
    b.states = keys;
    b.keys = b.positions = NULL;
    b.first = b.row_length = b.block = 0;
    b.pcg = NULL;
    b.table = NULL;
    b.shared = b.shared_end = NULL;
#if BATCH == 1
    b.kept = NULL;
    b.has_aes = false;
#else
    b.doubts = NULL;
#endif
    return b;
}

#endif
