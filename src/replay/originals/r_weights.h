/* R's sample with `prob`. */
#ifndef SDRAW_REPLAY_R_WEIGHTS_H
#define SDRAW_REPLAY_R_WEIGHTS_H

#include "../choosing.h"
#include "r_integers.h"

typedef struct candidate {
    double chance;
    size_t index;
} candidate;

static void sink(candidate *heap, size_t count, size_t at, candidate item) {
    for (size_t child = 2 * at + 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].chance < heap[child].chance;
        if (item.chance <= heap[child].chance) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = item;
}

/* Williams's heapsort (1964). No other sort leaves equal chances in R's order. */
static void sort_likeliest_first(candidate *candidates, size_t count) {
    for (size_t at = count / 2; at-- > 0;) {
        sink(candidates, count, at, candidates[at]);
    }
    for (size_t last = count; last-- > 1;) {
        const candidate item = candidates[last];
        candidates[last] = candidates[0];
        sink(candidates, last, 0, item);
    }
}

/* Gives the first candidate whose running sum reaches the uniform. */
static sdraw_status invert_sorted(sdraw_replay *r, const choice *c, candidate *candidates) {
    const size_t size = (size_t)c->population;
    double *sums = allocate(size, sizeof *sums);
    if (!sums) {
        return no_memory(r, size);
    }
    sort_likeliest_first(candidates, size);
    for (size_t i = 0; i < size; i++) {
        sums[i] = candidates[i].chance;
    }
    (void)accumulate(sums, size, sums);
    for (size_t i = 0; i < c->count; i++) {
        const double just_below = f64_of_bits(bits_of_f64(r_unit(r)) - 1);
        c->out[i] = (int64_t)candidates[first_above(sums, size, just_below)].index;
    }
    free(sums);
    return SDRAW_OK;
}

/* The same, but each choice leaves the list. The sums are made afresh, to round as R's do. */
static sdraw_status invert_and_remove(sdraw_replay *r, const choice *c, candidate *candidates) {
    size_t left = (size_t)c->population;
    sort_likeliest_first(candidates, left);
    double total = 1;
    uint64_t steps = 0;
    for (size_t i = 0; i < c->count; i++, left--, candidates++) {
        const double target = total * r_unit(r);
        size_t at = 0;
        for (double sum = candidates[0].chance; sum < target && at + 1 < left;) {
            sum += candidates[++at].chance;
        }
        c->out[i] = (int64_t)candidates[at].index;
        total -= candidates[at].chance;
        memmove(candidates + 1, candidates, at * sizeof *candidates);
        TRY(check_host(&steps, at));
    }
    return SDRAW_OK;
}

static size_t draw_by_alias(sdraw_replay *r, const candidate *cells, size_t size) {
    if (r->original == SDRAW_REPLAY_R) {
        const size_t cell = (size_t)rejection_below(r, size);
        return r_unit(r) < cells[cell].chance ? cell : cells[cell].index;
    }
    const double place = times(r_unit(r), (double)size);
    const size_t cell = (size_t)place;
    return place < cells[cell].chance + (double)cell ? cell : cells[cell].index;
}

/* Walker's aliases, as Ripley builds them (Stochastic Simulation, 1987). A cell's chance becomes
 * the share that it keeps, and its index becomes its alias. */
static sdraw_status choose_by_alias(sdraw_replay *r, const choice *c, candidate *cells) {
    const size_t size = (size_t)c->population;
    size_t *queue = allocate(size, sizeof *queue); /* those below 1, then the donors in reverse */
    if (!queue) {
        return no_memory(r, size);
    }
    size_t short_cells = 0;
    size_t donor = size;
    for (size_t i = 0; i < size; i++) {
        cells[i].chance = times(cells[i].chance, (double)size);
        queue[cells[i].chance < 1 ? short_cells++ : --donor] = i;
    }
    for (size_t next = 0; next < donor && donor < size; next++) {
        candidate *giver = cells + queue[donor];
        cells[queue[next]].index = queue[donor];
        giver->chance += cells[queue[next]].chance - 1;
        donor += giver->chance < 1;
    }
    free(queue);
    for (size_t i = 0; i < c->count; i++) {
        c->out[i] = (int64_t)draw_by_alias(r, cells, size);
    }
    return SDRAW_OK;
}

static sdraw_status r_choose_by_weight(sdraw_replay *r, const choice *c) {
    const size_t size = (size_t)c->population;
    candidate *candidates = allocate(size, sizeof *candidates);
    if (!candidates) {
        return no_memory(r, size);
    }
    double total = 0;
    for (size_t i = 0; i < size; i++) {
        total += c->weights[i];
    }
    size_t likely = 0;
    for (size_t i = 0; i < size; i++) {
        candidates[i] = (candidate){c->weights[i] / total, i};
        likely += (double)size * candidates[i].chance > 0.1;
    }
    const sdraw_status status = !c->replace    ? invert_and_remove(r, c, candidates)
                                : likely > 200 ? choose_by_alias(r, c, candidates)
                                               : invert_sorted(r, c, candidates);
    free(candidates);
    return status;
}

#endif
