/* A fill: make a draw, and read all of it. */
#ifndef SDRAW_API_FILL_H
#define SDRAW_API_FILL_H

#include "../base/types.h"
#include "../engines/engines.h"
#include "../engines/offers.h"
#include "../prepare/plan.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "../system/isa.h"
#include "../system/settings.h"
#include "call.h"
#include "reading.h"

/* The generator's end is known only afterwards, so this works on a copy. If another thread has
 * drawn meanwhile, it starts again and keeps the host's lock. */
OUTLINED sdraw_status fill_in_order(const generator *g, const sdraw_draw *draw, void *out) {
    for (lock_use how = GIVE_UP_THE_LOCK;; how = KEEP_THE_LOCK) {
        call c;
        TRY(begin_call(g, 0, &c));
        watch w;
        begin_work(&w, draw->length, how);
        const size_t size = size_of_type(draw->type);
        const size_t piece = draw->varies ? WORK_BETWEEN_CLOCKS : (size_t)1 << 24;
        for (size_t done = 0, part; done < draw->length; done += part) {
            part = w.host && draw->length - done > piece ? piece : (size_t)draw->length - done;
            engines[g->engine]->read_in_order(c.after, draw, done, part, (char *)out + done * size);
            if (should_stop(part)) {
                break;
            }
        }
        TRY(end_work(&w, SDRAW_OK));
        if (replace_words(g, c.before.words, c.after)) {
            return SDRAW_OK;
        }
    }
}

INLINE bool is_in_order(sdraw_engine engine, sdraw_kind kind) {
    return engines[engine]->is_in_order && engines[engine]->is_in_order(kind);
}

OUTLINED sdraw_status fill_by_draw(const generator *g, const sdraw_distribution *distribution,
                                   sdraw_type type, int rank, const uint64_t *shape, void *out) {
    sdraw_draw draw;
    TRY(plan_draw(g->engine, g->real_type, distribution, type, rank, shape, &draw));
    TRY(check_readable(&draw, out, draw.length));
    if (is_in_order(g->engine, draw.kind)) {
        return fill_in_order(g, &draw, out);
    }
    call c;
    TRY(begin_draw(g, &draw, &c));
    return end_call(g, &c, read_watched(&draw, 0, (size_t)draw.length, out));
}

static sdraw_status make_draw(const generator *g, const sdraw_distribution *distribution,
                              sdraw_type type, int rank, const uint64_t *shape, sdraw_draw *out) {
    REQUIRE(out);
    sdraw_draw draw;
    TRY(plan_draw(g->engine, g->real_type, distribution, type, rank, shape, &draw));
    if (is_in_order(g->engine, draw.kind)) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                               "%s: PCG32 uses an unknown number of outputs for "
                               "them, so they can only be drawn in order",
                               catalog[draw.kind].name);
    }
    call c;
    TRY(begin_draw(g, &draw, &c));
    *out = draw;
    return SDRAW_OK;
}

#endif
