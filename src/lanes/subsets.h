/* Packs some lanes of a batch into a smaller batch, so that rare work costs what it is worth. */
#ifndef SDRAW_LANES_SUBSETS_H
#define SDRAW_LANES_SUBSETS_H

#include "../base/numbers.h"
#include "batch.h"
#include "common.h"
#include "doubts.h"

#if BATCH == 1

/* With one lane there is nothing to pack: these are a branch and a loop. */
INLINE void sample_where(const batch *b, const m64 *chosen, sampler *sample, columns c,
                         int column_count, vf64 *out) {
    (void)column_count;
    if (*chosen) {
        sample(b, c, out);
    }
}

INLINE void try_from(uint32_t first, const batch *b, attempt *try_once, columns c,
                     uint32_t blocks_per_try, uint32_t tries, vf64 *out) {
    m64 rejected = 1;
#ifdef __CUDACC__
#pragma unroll 1
#endif
    for (uint32_t t = first; rejected && t < tries; t++) {
        const batch part = from_block(b, t * blocks_per_try);
        try_once(&part, c, out, &rejected);
    }
}

#ifdef SINGLE_VALUES

/* Rare work gets copies, in a function that stands apart, so that the usual path can keep the
 * originals in registers. */
typedef struct copies {
    batch b;
    vf64 held[MAX_COLUMNS];
    vf64 *c[MAX_COLUMNS];
} copies;

INLINE void make_copies(const batch *b, columns c, int column_count, copies *to) {
    to->b = *b;
    SDRAW_UNROLL
    for (int k = 0; k < MAX_COLUMNS; k++) {
        if (k < column_count) {
            put_u64(to->held, (size_t)k, get_u64(c[k], 0));
            to->c[k] = &to->held[k];
        }
    }
}

/* These two return bits, since a column may hold integers, which an x87 return would alter. */
RARE vu64 sample_apart(const copies *of, sampler *sample) {
    vf64 value = 0;
    sample(&of->b, of->c, &value);
    return get_u64(&value, 0);
}

RARE vu64 retry_apart(const copies *of, attempt *try_once, uint32_t blocks_per_try,
                      uint32_t tries) {
    vf64 value = 0;
    try_from(1, &of->b, try_once, of->c, blocks_per_try, tries, &value);
    return get_u64(&value, 0);
}

/* sample_where, for lanes that are seldom chosen. */
INLINE void sample_rarely(const batch *b, const m64 *chosen, sampler *sample, columns c,
                          int column_count, vf64 *out) {
    if (SELDOM(*chosen)) {
        copies rare;
        make_copies(b, c, column_count, &rare);
        put_u64(out, 0, sample_apart(&rare, sample));
    }
}

#endif

INLINE void until_accepted(const batch *b, attempt *try_once, columns c, int column_count,
                           uint32_t blocks_per_try, uint32_t tries, vf64 *out) {
#ifdef SINGLE_VALUES
    m64 rejected;
    try_once(b, c, out, &rejected);
    if (SELDOM(rejected) && tries > 1) {
        copies rare;
        make_copies(b, c, column_count, &rare);
        put_u64(out, 0, retry_apart(&rare, try_once, blocks_per_try, tries));
    }
#else
    (void)column_count;
    try_from(0, b, try_once, c, blocks_per_try, tries, out);
#endif
}

#else

/* One bit for each of `width` lanes, of at most 64. */
INLINE uint64_t bits_of_masks(const m64 *chosen, size_t width) {
    uint64_t bits = 0;
    if (LANES64 > 1 && width == 64) {
        SDRAW_UNROLL
        for (size_t v = 0; v < 64 / LANES64; v++) {
            bits |= (uint64_t)bits_of_m64(chosen[v]) << v * LANES64;
        }
        return bits;
    }
    for (size_t lane = 0; lane < width; lane += LANES64) {
        bits |= (uint64_t)bits_of_m64(chosen[lane / LANES64]) << lane;
    }
    return bits;
}

typedef uint16_t listed_lanes[BATCH + LANES32 + LISTED_BEYOND];

/* Repeats the last. A fixed number of stores has no end to mispredict. */
INLINE void pad_lanes(listed_lanes lanes, size_t count) {
    const uint16_t last = lanes[count - 1];
    for (size_t i = 0; i < LANES32; i++) {
        lanes[count + i] = last;
    }
}

INLINE size_t width_from(const batch *b, size_t first) {
    return b->count - first < 64 ? b->count - first : 64;
}

/* Adds to a list the batch's lanes from `first` whose bits are set. Returns its new length. */
INLINE size_t list_word(const batch *b, size_t first, uint64_t bits, listed_lanes lanes,
                        size_t count) {
    bits &= UINT64_MAX >> (64 - width_from(b, first));
    return bits == 0 ? count : count + list_bits(bits, first, lanes + count);
}

/* The chosen lanes' numbers, padded. Returns their count. */
OUTLINED size_t list_lanes(const batch *b, const m64 *chosen, listed_lanes lanes) {
    size_t count = 0;
    for (size_t first = 0; first < b->count; first += 64) {
        const uint64_t bits = bits_of_masks(chosen + first / LANES64, width_from(b, first));
        count = list_word(b, first, bits, lanes, count);
    }
    if (count > 0) {
        pad_lanes(lanes, count);
    }
    return count;
}

INLINE vu64 lane_list(const uint16_t *lanes, size_t v) {
    uint64_t wide[LANES64];
    SDRAW_UNROLL
    for (size_t k = 0; k < LANES64; k++) {
        wide[k] = lanes[v * LANES64 + k];
    }
    return get_u64(wide, 0);
}

OUTLINED void gather_lanes(const batch *part, const uint16_t *lanes, const void *from, void *to) {
    EACH (v, part) {
        /* Whole vectors are stored, since the CPU cannot forward several small stores to one load.
         */
        vu64 values = splat_u64(0);
#if LANES64 == 1
        values = get_u64(from, lanes[v]);
#else
        SDRAW_UNROLL
        for (size_t k = 0; k < LANES64; k++) {
            values[k] = load_bits((const char *)from + (size_t)lanes[v * LANES64 + k] * 8, 8);
        }
#endif
        put_u64(to, v, values);
    }
}

/* Positions, results and any keys need room too. */
INLINE uint32_t subset_columns(const batch *b, columns c, int column_count) {
    uint32_t needed = b->keys ? 3 : 2;
    for (int k = 0; k < column_count; k++) {
        needed += !is_shared(b, c[k]);
    }
    return needed;
}

#define SUBSET_VALUES (4 * BATCH) /* in all of a subset's columns */
#define FEW_LANES 48

/* How many of the lanes that are left make the next subset. Subsets nest, so each has limited room
 * and is well below its batch. That bounds the stack even where listed positions repeat, and so
 * are all unlucky together. */
INLINE size_t next_subset(const batch *b, bool is_by_chance, uint32_t column_count, size_t left) {
    if (left <= FEW_LANES) {
        return left;
    }
    const size_t part = PADDED(b->count * (is_by_chance && b->positions ? 3 : 5) / 8);
    const size_t share = part > FEW_LANES ? part : FEW_LANES;
    if (left <= share && PADDED(left) * column_count <= SUBSET_VALUES) {
        return left;
    }
    const size_t fitting = SUBSET_VALUES / column_count / LANES32 * LANES32;
    return share < fitting ? share : fitting;
}

#define SUBSET_ROOM(column_count, count)                                                           \
    STACK_ROOM((column_count)*PADDED(count) / LANES64, SUBSET_VALUES / LANES64)
_Static_assert((3 + MAX_COLUMNS) * FEW_LANES <= SUBSET_VALUES, "a few lanes always fit");

typedef struct subset {
    batch b;
    vf64 *c[MAX_COLUMNS];
    vf64 *out;
} subset;

OUTLINED void pack_subset(const batch *b, const uint16_t *lanes, size_t count, columns c,
                          int column_count, vu64 *room, subset *part) {
    const size_t vectors = PADDED(count) / LANES64;
    part->b = *b;
    part->b.count = count;
    part->b.row_length = 0;
    part->b.positions = room;
    if (b->positions) {
        gather_lanes(&part->b, lanes, b->positions, room);
    } else {
        EACH (v, &part->b) {
            room[v] = lane_list(lanes, v) + b->first;
        }
    }
    if (b->keys) {
        room += vectors;
        part->b.keys = room;
        gather_lanes(&part->b, lanes, b->keys, room);
    }
    part->out = (vf64 *)(room + vectors);
    vf64 *next = part->out + vectors;
    for (int k = 0; k < column_count; k++) {
        part->c[k] = c[k];
        if (!is_shared(b, c[k])) {
            gather_lanes(&part->b, lanes, c[k], next);
            part->c[k] = next;
            next += vectors;
        }
    }
}

/* The batch's spare lanes follow its last one, so that they too hold a value in the support. */
OUTLINED void scatter_lanes(const batch *b, const subset *part, const uint16_t *lanes, vf64 *out) {
    const size_t count = part->b.count;
    const char *values = (const char *)part->out;
    for (size_t i = 0; i < count; i++) {
        memcpy((char *)out + (size_t)lanes[i] * 8, values + i * 8, 8);
    }
    if ((size_t)lanes[count - 1] == b->count - 1) {
        for (size_t i = b->count; i < PADDED(b->count); i++) {
            memcpy((char *)out + i * 8, values + (count - 1) * 8, 8);
        }
    }
}

/* Of a subset's lanes, lists the chosen ones at `kept`, which may be `lanes` or lie before it. */
OUTLINED size_t keep_lanes(const batch *part, const m64 *chosen, const uint16_t *lanes,
                           uint16_t *kept) {
    listed_lanes places;
    const size_t count = list_lanes(part, chosen, places);
    for (size_t i = 0; i < count; i++) {
        kept[i] = lanes[places[i]];
    }
    return count;
}

/* Stops at the first that is not. */
INLINE bool all_chosen(const batch *b, const m64 *chosen) {
    EACH (v, b) {
        if (bits_of_m64(chosen[v]) != (1U << LANES64) - 1) {
            return false;
        }
    }
    return true;
}

/* Runs `sample` on the chosen lanes alone, packed together. Other lanes of `out` are kept. */
INLINE void sample_packed(const batch *b, const m64 *chosen, bool is_by_chance, sampler *sample,
                          columns c, int column_count, vf64 *out) {
    listed_lanes lanes;
    const size_t total = list_lanes(b, chosen, lanes);
    for (size_t done = 0, count; done < total; done += count) {
        const uint32_t needed = subset_columns(b, c, column_count);
        count = next_subset(b, is_by_chance, needed, total - done);
        vu64 room[SUBSET_ROOM(needed, count)];
        subset part;
        pack_subset(b, lanes + done, count, c, column_count, room, &part);
        sample(&part.b, part.c, part.out);
        scatter_lanes(b, &part, lanes + done, out);
    }
}

/* For lanes that a try left in doubt. */
INLINE void settle_where(const batch *b, const m64 *doubtful, sampler *settle, columns c,
                         int column_count, vf64 *out) {
    sample_packed(b, doubtful, true, settle, c, column_count, out);
}

/* For lanes that their parameters choose, which often are all. */
BODY void sample_where(const batch *b, const m64 *chosen, sampler *sample, columns c,
                       int column_count, vf64 *out) {
    if (all_chosen(b, chosen)) {
        sample(b, c, out);
    } else {
        sample_packed(b, chosen, false, sample, c, column_count, out);
    }
}

/* The words of doubts that belong to a whole batch, or NULL if it may not put off its lanes so. */
INLINE uint64_t *marks_of(const batch *b) {
    return b->doubts && !b->positions ? b->doubts->bits + (b->first - b->doubts->first) / 64 : NULL;
}

/* As settle_where, for rare lanes. `out` must hold values of the support. */
BODY void put_off_or_settle(const batch *b, const m64 *doubtful, sampler *settle, columns c,
                            int column_count, vf64 *out) {
    uint64_t *marks = marks_of(b);
    if (!marks) {
        settle_where(b, doubtful, settle, c, column_count, out);
        return;
    }
    for (size_t k = 0; k < b->count / 64; k++) {
        marks[k] |= bits_of_masks(doubtful + k * 64 / LANES64, 64);
    }
}

#define MOST_PUT_OFF 8 /* lanes that cost less to make again than one more try of them does */

INLINE bool put_off(const batch *b, const uint16_t *lanes, size_t count) {
    if (!b->doubts || count > MOST_PUT_OFF) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const uint64_t bit = position_of_lane(b, lanes[i]) - b->doubts->first;
        b->doubts->bits[bit / 64] |= UINT64_C(1) << bit % 64;
    }
    return true;
}

/* Try t has its blocks counted from t * blocks_per_try. The last of `tries` is always taken. */
BODY void until_accepted(const batch *b, attempt *try_once, columns c, int column_count,
                         uint32_t blocks_per_try, uint32_t tries, vf64 *out) {
    m64 rejected[VECTORS(b)];
    listed_lanes lanes;
    try_once(b, c, out, rejected);
    size_t total = list_lanes(b, rejected, lanes);
    for (uint32_t t = 1; t < tries && total > 0 && !put_off(b, lanes, total); t++) {
        const uint32_t needed = subset_columns(b, c, column_count);
        size_t kept = 0;
        for (size_t done = 0, count; done < total; done += count) {
            count = next_subset(b, true, needed, total - done);
            vu64 room[SUBSET_ROOM(needed, count)];
            subset part;
            pack_subset(b, lanes + done, count, c, column_count, room, &part);
            part.b.block += t * blocks_per_try;
            try_once(&part.b, part.c, part.out, rejected);
            scatter_lanes(b, &part, lanes + done, out);
            kept += keep_lanes(&part.b, rejected, lanes + done, lanes + kept);
        }
        total = kept;
        if (total > 0) {
            pad_lanes(lanes, total);
        }
    }
}

#endif

#ifndef SINGLE_VALUES
#define sample_rarely sample_where
#endif
#if BATCH == 1
#define settle_where sample_rarely
#define put_off_or_settle sample_rarely
#endif

#endif
