/* Ways to shuffle and to choose that several originals share. */
#ifndef SDRAW_REPLAY_CHOOSING_H
#define SDRAW_REPLAY_CHOOSING_H

#include "original.h"

static void *allocate(uint64_t count, size_t size) {
    return count <= PTRDIFF_MAX / size ? calloc(count ? (size_t)count : 1, size) : NULL;
}

static sdraw_status no_memory(const sdraw_replay *r, uint64_t count) {
    return REFUSE(SDRAW_ERROR_MEMORY, r, "there is no memory to work on %" PRIu64 " items", count);
}

static void put_in_order(int64_t *indices, size_t count) {
    for (size_t i = 0; i < count; i++) {
        indices[i] = (int64_t)i;
    }
}

/* The whole population, for the caller to free; or NULL. */
static int64_t *new_pool(const choice *c) {
    int64_t *pool = allocate(c->population, sizeof *pool);
    if (pool) {
        put_in_order(pool, (size_t)c->population);
    }
    return pool;
}

INLINE void swap_indices(int64_t *indices, uint64_t i, uint64_t j) {
    const int64_t kept = indices[i];
    indices[i] = indices[j];
    indices[j] = kept;
}

/* Durstenfeld's shuffle, from the last place down to place `first`. */
static void shuffle_down(sdraw_replay *r, below_function *below, int64_t *indices, size_t count,
                         size_t first) {
    for (size_t left = count; left > first; left--) {
        swap_indices(indices, left - 1, below(r, left));
    }
}

static sdraw_status choose_independently(sdraw_replay *r, below_function *below, const choice *c) {
    for (size_t i = 0; i < c->count; i++) {
        c->out[i] = (int64_t)below(r, c->population);
    }
    return SDRAW_OK;
}

/* The last item of the pool takes the place of each that is chosen. */
static sdraw_status choose_from_pool(sdraw_replay *r, below_function *below, const choice *c) {
    int64_t *pool = new_pool(c);
    if (!pool) {
        return no_memory(r, c->population);
    }
    for (size_t i = 0; i < c->count; i++) {
        const uint64_t place = below(r, c->population - i);
        c->out[i] = pool[place];
        pool[place] = pool[c->population - i - 1];
    }
    free(pool);
    return SDRAW_OK;
}

/* A hash table that holds each index plus 1, and is at most half full. */
typedef struct index_set {
    uint64_t *slots; /* for the caller to free; or NULL */
    int bits;
} index_set;

static index_set new_set(size_t count) {
    const int bits = bit_length(count) + 1;
    return (index_set){allocate(UINT64_C(1) << bits, sizeof(uint64_t)), bits};
}

/* Says whether the index is new. */
static bool add_index(index_set set, uint64_t index) {
    uint64_t at = index * UINT64_C(0x9E3779B97F4A7C15) >> (64 - set.bits);
    while (set.slots[at] != 0 && set.slots[at] != index + 1) {
        at = (at + 1) & (UINT64_MAX >> (64 - set.bits));
    }
    const bool is_new = set.slots[at] == 0;
    set.slots[at] = index + 1;
    return is_new;
}

static sdraw_status choose_until_new(sdraw_replay *r, below_function *below, const choice *c) {
    const index_set chosen = new_set(c->count);
    if (!chosen.slots) {
        return no_memory(r, c->count);
    }
    for (size_t found = 0; found < c->count;) {
        const uint64_t index = below(r, c->population);
        c->out[found] = (int64_t)index;
        found += add_index(chosen, index);
    }
    free(chosen.slots);
    return SDRAW_OK;
}

/* Returns the total. `sums` may be `weights`. */
static double accumulate(const double *weights, size_t count, double *sums) {
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        sums[i] = total += weights[i];
    }
    return total;
}

/* The first place whose sum is above x, or else the last place. */
static size_t first_above(const double *sums, size_t count, double x) {
    size_t first = 0;
    for (; count > 1; count -= count / 2) {
        first += sums[first + count / 2 - 1] <= x ? count / 2 : 0;
    }
    return first;
}

/* For a choice that passes over the weights again and again, as the original does: asks the host
 * after every 2^24 steps. */
static sdraw_status check_host(uint64_t *steps, uint64_t more) {
    if ((*steps += more) >> 24 == 0) {
        return SDRAW_OK;
    }
    *steps = 0;
    const sdraw_host *host = sdraw_set_host(NULL);
    const bool stop = host && host->interrupted && host->interrupted();
    sdraw_set_host(host);
    return stop ? FAIL(SDRAW_ERROR_INTERRUPTED, "the call was interrupted") : SDRAW_OK;
}

#endif
