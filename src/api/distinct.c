/* Choosing without replacement. Memory grows with the number chosen, not with the population. */
#include "../base/prefetch.h"
#include "../base/stack.h"
#include "../engines/engine.h"
#include "../engines/engines.h"
#include "../prepare/show.h"
#include "../prepare/values.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "../system/settings.h"
#include "call.h"
#include "radix_sort.h"
#include "reading.h"

#define WEIGHTS_AT_ONCE 512

/* ---- Without weights: the first steps of Fisher-Yates, on a list that is mostly not stored ----
 */

typedef struct sparse_list {
    uint64_t *front; /* item xor place, so that zeroed memory is the list in order */
    uint64_t front_count;
    keyed_item
        *moved; /* the same for later places, which are the keys; open addressing, no key 0 */
    uint64_t mask;
} sparse_list;

/* Places are uniformly random, so their low bits are their hash. */
INLINE uint64_t *entry_for(const sparse_list *list, uint64_t place) {
    if (place < list->front_count) {
        return &list->front[place];
    }
    uint64_t slot = place & list->mask;
    while (list->moved[slot].key != 0 && list->moved[slot].key != place) {
        slot = (slot + 1) & list->mask;
    }
    list->moved[slot].key = place;
    return &list->moved[slot].item;
}

/* Step t swaps place t with integers(t, population) of position t. */
static void take_first_steps(sdraw_engine engine, const uint64_t *keys, const sparse_list *list,
                             uint64_t population, int64_t *out, size_t count) {
    const sdraw_draw places = {.kind = SDRAW_INTEGERS,
                               .type = SDRAW_I64,
                               .length = count,
                               .rank = 1,
                               .shape = {count},
                               .engine = engine,
                               .keys = {keys[0], keys[1], keys[2]},
                               .varies = true,
                               .operand_count = 2,
                               .operands = {{.type = SDRAW_I64, .varies = true, .strides = {1}},
                                            {.type = SDRAW_U64, .scalar = {.u64 = population}}}};
    read_on_threads(&places, 0, count, out);
    for (size_t t = 0; t < count; t++) {
        if (t % 4096 == 0 && should_stop(4096)) {
            return;
        }
        const uint64_t soon = (uint64_t)out[t + FETCH_AHEAD < count ? t + FETCH_AHEAD : t];
        fetch_for_writing(soon < list->front_count ? (void *)&list->front[soon]
                                                   : (void *)&list->moved[soon & list->mask]);
        const uint64_t place = (uint64_t)out[t];
        uint64_t *entry = entry_for(list, place);
        out[t] = (int64_t)(*entry ^ place);
        *entry = list->front[t] ^ t ^ place;
    }
}

/* ---- With weights: the items that arrive first, at times exponential / weight ---- */

static sdraw_status check_weights(const sdraw_param *weights, uint64_t population, size_t count,
                                  table_values *values) {
    TRY(open_values(SDRAW_WEIGHTED_CHOICE, weights, values));
    if (weights->rank != 1 || values->width != population) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                               "choice: {p} must have the shape (%" PRIu64 "), not (%s)",
                               population, show_axes(weights->rank, weights->shape).text);
    }
    if (population > SDRAW_MAX_LENGTH) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_SIZE,
                               "choice: {p} holds at most 2^48 values, not %" PRIu64, population);
    }
    LARGE_ARRAY(sdraw_scalar, some, WEIGHTS_AT_ONCE);
    uint64_t positive = 0;
    for (uint64_t first = 0; first < population; first += WEIGHTS_AT_ONCE) {
        const size_t part =
            population - first < WEIGHTS_AT_ONCE ? (size_t)(population - first) : WEIGHTS_AT_ONCE;
        double most;
        TRY(load_checked(values, first, part, some, &most));
        for (size_t i = 0; i < part && positive < count; i++) {
            positive += some[i].f64 > 0;
        }
    }
    if (positive < count) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER,
                               "choice: {p} has %" PRIu64
                               " values above 0, too few to choose %" PRIu64 " without replacement",
                               positive, (uint64_t)count);
    }
    return SDRAW_OK;
}

/* Stable: of equal times, the lower index stays first. Whatever the weights, few of the first n
 * arrivals agree to 1 part in n. So radix passes take the leading bits, and insertion the rest. */
static void sort_by_key(keyed_item *items, keyed_item *spare, size_t count) {
    int shift = 51;
    for (size_t n = count; n > 1; n /= 2) {
        shift--;
    }
    const keyed_item *sorted = sort_by_leading_bits(items, spare, count, shift);
    for (size_t i = 0; i < count && (i % 4096 != 0 || !should_stop(4096)); i++) {
        const keyed_item item = sorted[i];
        size_t at = i;
        for (; at > 0 && items[at - 1].key > item.key; at--) {
            items[at] = items[at - 1];
        }
        items[at] = item;
    }
}

/* Candidates gather until `room` is full; then the earliest stay, and set the time to beat. */
static void take_first_arrivals(sdraw_engine engine, const uint64_t *keys,
                                const table_values *values, keyed_item *candidates, size_t room,
                                int64_t *out, size_t count) {
    LARGE_ARRAY(sdraw_scalar, times, WEIGHTS_AT_ONCE);
    uint64_t to_beat = UINT64_MAX;
    size_t held = 0;
    for (uint64_t first = 0; first < values->width && !should_stop(WEIGHTS_AT_ONCE);
         first += WEIGHTS_AT_ONCE) {
        const uint64_t left = values->width - first;
        const size_t part = left < WEIGHTS_AT_ONCE ? (size_t)left : WEIGHTS_AT_ONCE;
        load_values(values, first, part, times);
        cpu_kernels()->arrival_times(engine, keys, first, part, times);
        for (size_t i = 0; i < part; i++) {
            if (held == room) {
                sort_by_key(candidates, candidates + room, held);
                held = count;
                to_beat = candidates[count - 1].key;
            }
            candidates[held] = (keyed_item){times[i].u64, first + i};
            held += times[i].u64 < to_beat;
        }
    }
    sort_by_key(candidates, candidates + room, held);
    for (size_t i = 0; i < count; i++) {
        out[i] = (int64_t)candidates[i].item;
    }
}

/* ---- Both ---- */

static void *zeroed(uint64_t count, size_t size) {
    return count <= PTRDIFF_MAX / size ? calloc((size_t)count, size) : NULL;
}

static sdraw_status choose_distinct(const generator *g, int64_t *out, size_t count,
                                    uint64_t population, const sdraw_param *weights) {
    TRY(check_settings());
    TRY(check_has_blocks(g->engine, "choice"));
    TRY(check_output(out, count, sizeof *out));
    if (population > UINT64_C(1) << 63) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER,
                               "choice: {a} must be at most 2^63, not %" PRIu64, population);
    }
    if (count > population) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER,
                               "choice: {a} is %" PRIu64 ", too few to choose %" PRIu64
                               " without replacement",
                               population, (uint64_t)count);
    }
    watch w;
    table_values values;
    const uint64_t sparsest = population <= 1 << 15 ? 32 : 5; /* a list in the cache costs little */
    sparse_list list = {.front_count = population / sparsest <= count ? population : count};
    uint64_t room = 2 * (uint64_t)count + 256;
    uint64_t words;
    if (weights) {
        begin_work(&w, population, GIVE_UP_THE_LOCK);
        TRY(end_work(&w, check_weights(weights, population, count, &values)));
        room = room < population ? room : population;
        words = 4 * room;
    } else {
        while (list.front_count < population && list.mask < (uint64_t)count + count / 2) {
            list.mask = 2 * list.mask + 1;
        }
        words = list.front_count + 2 * (list.mask + 1);
    }
    uint64_t *memory = zeroed(words + 1, sizeof *memory);
    if (!memory) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_MEMORY,
                               "choice: no memory to choose %" PRIu64 " without replacement",
                               (uint64_t)count);
    }
    call c;
    sdraw_status status = begin_call(g, 1, &c);
    if (status == SDRAW_OK && count > 0) {
        const engine_row *engine = engines[g->engine];
        uint64_t keys[SDRAW_MAX_WORDS];
        engine->keys_for(c.before.words, 1, keys);
        begin_work(&w, weights ? population : count, GIVE_UP_THE_LOCK);
        if (weights) {
            take_first_arrivals(engine->blocks_of, keys, &values, (keyed_item *)memory,
                                (size_t)room, out, count);
        } else {
            list.moved = (keyed_item *)memory;
            list.front = memory + 2 * (list.mask + 1);
            take_first_steps(engine->blocks_of, keys, &list, population, out, count);
        }
        status = end_call(g, &c, end_work(&w, SDRAW_OK));
    }
    free(memory);
    return status;
}

sdraw_status sdraw_rng_choose_distinct(sdraw_rng *rng, int64_t *out, size_t count,
                                       uint64_t population, const sdraw_param *weights) {
    generator g;
    TRY(find_generator(rng, &g));
    RETURN_IN_FLOAT_ENV(choose_distinct(&g, out, count, population, weights));
}
