/* PCG32's `integers`, which use an unknown number of outputs, and so are read in order. */
#ifndef SDRAW_ENGINES_PCG32_INTEGERS_H
#define SDRAW_ENGINES_PCG32_INTEGERS_H

#include "../../base/numbers.h"
#include "../../base/types.h"
#include "../../system/host.h"
#include "../../system/settings.h"
#include "../../system/threads.h"

typedef struct integer_range {
    uint64_t low, span;
} integer_range;

static integer_range range_at(const sdraw_draw *draw, uint64_t position) {
    uint64_t ends[2];
    for (int k = 0; k < 2; k++) {
        const sdraw_operand *operand = &draw->operands[k];
        ends[k] =
            whole_of(operand_at(operand, operand->varies ? offset_of(draw, operand, position) : 0))
                .bits;
    }
    return (integer_range){ends[0], ends[1] - ends[0] + (draw->kind == SDRAW_INTEGERS_ENDPOINT)};
}

#define BELOW_PARTS 64
#define BELOW_GRAIN ((size_t)1 << 19)

typedef struct below_job {
    sdraw_pcg32 start;
    integer_range range;
    size_t outputs, part_size, size;
    char *out;
    size_t *accepted; /* by part */
} below_job;

static void below_piece(const void *argument, size_t first, size_t count) {
    const below_job *job = argument;
    for (size_t part = first; part < first + count; part++) {
        const size_t skipped = part * job->part_size;
        const size_t left = job->outputs - skipped;
        sdraw_pcg32 rng = job->start;
        sdraw_pcg32_advance(&rng, skipped);
        job->accepted[part] = cpu_kernels()->pcg32_below(
            &rng, left < job->part_size ? left : job->part_size, job->range.low, job->range.span,
            job->size, job->out + skipped * job->size);
    }
}

/* Threads write their parts as if nothing before them were rejected; then the gaps are closed. */
static size_t below_on_threads(sdraw_pcg32 *rng, size_t outputs, integer_range range, size_t size,
                               char *out) {
    size_t accepted[BELOW_PARTS] = {0};
    const size_t part_size =
        outputs / BELOW_PARTS < BELOW_GRAIN ? BELOW_GRAIN : outputs / BELOW_PARTS + 1;
    const size_t parts = (outputs + part_size - 1) / part_size;
    const below_job job = {.start = *rng,
                           .range = range,
                           .outputs = outputs,
                           .part_size = part_size,
                           .size = size,
                           .out = out,
                           .accepted = accepted};
    run_in_pieces(below_piece, &job, parts, 1);
    size_t kept = 0;
    for (size_t part = 0; part < parts; part++) {
        if (kept != part * part_size) {
            memmove(out + kept * size, out + part * part_size * size, accepted[part] * size);
        }
        kept += accepted[part];
    }
    sdraw_pcg32_advance(rng, outputs);
    return kept;
}

/* n missing values need at least n outputs, so no round ever draws too far. */
static void read_pcg32_integers(sdraw_pcg32 *rng, const sdraw_draw *draw, uint64_t start,
                                size_t count, char *out) {
    const size_t size = size_of_type(draw->type);
    for (size_t done = 0; done < count && !should_stop(0);) {
        const integer_range range = range_at(draw, start + done);
        if (draw->varies || count - done < 4) {
            store_integer(out + done++ * size, size,
                          range.low + sdraw_pcg32_next_below(rng, (uint32_t)range.span));
        } else if (count - done >= 2 * BELOW_GRAIN && thread_limit() > 1) {
            done += below_on_threads(rng, count - done, range, size, out + done * size);
        } else {
            done += cpu_kernels()->pcg32_below(rng, count - done, range.low, range.span, size,
                                               out + done * size);
        }
    }
}

#endif
