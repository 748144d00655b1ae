/* Fisher-Yates for every engine. Targets are drawn a batch ahead, so that their items can be
 * fetched while earlier ones are swapped. */
#include "../base/numbers.h"
#include "../base/prefetch.h"
#include "../base/stack.h"
#include "../base/types.h"
#include "../engines/engine.h"
#include "../engines/engines.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "../system/settings.h"
#include "call.h"

#define SWAP_BATCH 512

INLINE void swap_bytes(char *a, char *b, size_t size) {
    char first[32];
    char second[32];
    memcpy(first, a, size);
    memcpy(second, b, size);
    memcpy(a, second, size);
    memcpy(b, first, size);
}

INLINE void swap_items(char *a, char *b, size_t size) {
    size_t at = 0;
    for (; at + 32 <= size; at += 32) {
        swap_bytes(a + at, b + at, 32);
    }
    for (; at + 8 <= size; at += 8) {
        swap_bytes(a + at, b + at, 8);
    }
    for (; at + 4 <= size; at += 4) {
        swap_bytes(a + at, b + at, 4);
    }
    for (; at < size; at++) {
        swap_bytes(a + at, b + at, 1);
    }
}

/* Item first + k goes with item targets[k], from the last k down. */
INLINE void swap_batch(char *items, size_t size, size_t first, size_t count,
                       const uint64_t *targets) {
    for (size_t k = count; k-- > 0;) {
        fetch_for_writing(items + targets[k < FETCH_AHEAD ? 0 : k - FETCH_AHEAD] * size);
        swap_items(items + (first + k) * size, items + targets[k] * size, size);
    }
}

typedef struct shuffle {
    const engine_row *engine;
    uint64_t keys[SDRAW_MAX_WORDS];
    char *items;
    size_t count, size;
    size_t row;      /* items stay within rows of this many */
    uint64_t *trail; /* keys[0] before each batch, where the keys move and the work may be undone */
} shuffle;

/* Batch n swaps the items from `first`, which count down from the end. */
INLINE size_t batch_of_swaps(const shuffle *s, size_t n, size_t *first) {
    const size_t end = s->count - n * SWAP_BATCH;
    const size_t part = end - 1 < SWAP_BATCH ? end - 1 : SWAP_BATCH;
    *first = end - part;
    return part;
}

static size_t batches_in(size_t count) {
    return count > 1 ? (count - 2) / SWAP_BATCH + 1 : 0;
}

OUTLINED void undo_swaps(shuffle *s, size_t batches) {
    LARGE_ARRAY(uint64_t, targets, SWAP_BATCH);
    for (size_t first; batches-- > 0;) {
        const size_t part = batch_of_swaps(s, batches, &first);
        s->keys[0] = s->trail ? s->trail[batches] : s->keys[0];
        s->engine->swap_targets(s->keys, s->row, first, part, targets);
        for (size_t k = 0; k < part; k++) {
            fetch_for_writing(s->items +
                              targets[k + FETCH_AHEAD < part ? k + FETCH_AHEAD : k] * s->size);
            swap_items(s->items + (first + k) * s->size, s->items + targets[k] * s->size, s->size);
        }
    }
}

/* The user's own items are put back if the host stops the work. Past half way, finishing is
 * quicker. */
static void swap_all(shuffle *s, watch *w, bool must_undo) {
    LARGE_ARRAY(uint64_t, targets, SWAP_BATCH);
    const size_t batches = batches_in(s->count);
    for (size_t n = 0, first; n < batches; n++) {
        w->committed = must_undo && n >= batches / 2;
        if (w->host && should_stop(SWAP_BATCH * (1 + s->size / 32))) {
            undo_swaps(s, must_undo ? n : 0);
            return;
        }
        if (s->trail) {
            s->trail[n] = s->keys[0];
        }
        const size_t part = batch_of_swaps(s, n, &first);
        s->engine->swap_targets(s->keys, s->row, first, part, targets);
        if (s->size == 8) {
            swap_batch(s->items, 8, first, part, targets);
        } else if (s->size == 4) {
            swap_batch(s->items, 4, first, part, targets);
        } else {
            swap_batch(s->items, s->size, first, part, targets);
        }
    }
    w->committed = must_undo;
}

INLINE void count_up(char *out, size_t size, size_t count) {
    for (size_t done = 0; done < count && !should_stop(WORK_BETWEEN_CLOCKS);
         done += WORK_BETWEEN_CLOCKS) {
        const size_t end = count - done < WORK_BETWEEN_CLOCKS ? count : done + WORK_BETWEEN_CLOCKS;
        for (size_t i = done; i < end; i++) {
            store_integer(out + i * size, size, i);
        }
    }
}

/* With `numbers`, the items are first set to 0, 1, 2, ... */
static sdraw_status shuffle_items(sdraw_rng *rng, void *items, size_t rows, size_t row, size_t size,
                                  bool numbers) {
    generator g;
    TRY(check_settings());
    TRY(find_generator(rng, &g));
    if (rows > 1 && row > (SIZE_MAX < SDRAW_MAX_LENGTH ? SIZE_MAX : SDRAW_MAX_LENGTH) / rows) {
        return FAIL(SDRAW_ERROR_SIZE, "the rows hold more items than a shuffle takes");
    }
    const size_t count = rows * row;
    shuffle s = {
        .engine = engines[g.engine], .items = items, .count = count, .size = size, .row = row};
    const bool is_sequential = s.engine->move_past;
    if (is_sequential && rows != 1) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "PCG32 shuffles one row at a time");
    }
    if (is_sequential && (uint64_t)count > UINT64_C(1) << 32) {
        return FAIL(SDRAW_ERROR_SIZE, "PCG32 shuffles at most 2^32 items, not %" PRIu64,
                    (uint64_t)count);
    }
    TRY(check_output(items, count, size));
    if (is_sequential && !numbers && this_host && count > SWAP_BATCH) {
        s.trail = malloc(batches_in(count) * sizeof *s.trail);
        if (!s.trail) {
            return FAIL(SDRAW_ERROR_MEMORY, "no memory to shuffle %" PRIu64 " items",
                        (uint64_t)count);
        }
    }
    call c;
    sdraw_status status = begin_call(&g, 1, &c);
    if (status == SDRAW_OK) {
        s.engine->keys_for(c.before.words, 1, s.keys);
        watch w;
        begin_work(&w, count, is_sequential ? KEEP_THE_LOCK : GIVE_UP_THE_LOCK);
        if (numbers && size == 4) {
            count_up(items, 4, count);
        } else if (numbers) {
            count_up(items, size, count);
        }
        swap_all(&s, &w, !numbers);
        status = end_call(&g, &c, end_work(&w, SDRAW_OK));
    }
    if (status == SDRAW_OK && is_sequential) {
        copy_words(g.words, s.keys, words_of_engine(g.engine));
    }
    free(s.trail);
    return status;
}

sdraw_status sdraw_rng_shuffle(sdraw_rng *rng, void *items, size_t count, size_t item_size) {
    return shuffle_items(rng, items, 1, count, item_size, false);
}

sdraw_status sdraw_rng_shuffle_rows(sdraw_rng *rng, void *items, size_t rows, size_t count,
                                    size_t item_size) {
    return shuffle_items(rng, items, rows, count, item_size, false);
}

sdraw_status sdraw_rng_permutation(sdraw_rng *rng, sdraw_type type, void *out, size_t count) {
    if (!is_integer_type(type)) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_TYPE, "permutation: the type must be an integer type");
    }
    const size_t bits = 8 * size_of_type(type) - is_signed_type(type);
    if (bits < 48 && count > UINT64_C(1) << bits) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_TYPE,
                               "permutation: %" PRIu64 " indices overflow the type %s",
                               (uint64_t)count, sdraw_type_name(type));
    }
    return shuffle_items(rng, out, 1, count, size_of_type(type), true);
}
