/* ARS's new keys: one output for each child, under its parent's key. */
#ifndef SDRAW_ENGINES_ARS_CHILDREN_H
#define SDRAW_ENGINES_ARS_CHILDREN_H

#include "../../system/isa.h"
#include "one_lane.h"

INLINE const uint64_t *next_item(stepped_words *items) {
    const uint64_t *item = items->words;
    items->words += items->step;
    return item;
}

INLINE void children_in_turn(stepped_words keys, stepped_words lows, stepped_words highs,
                             size_t count, uint64_t *out) {
    for (; count > 0; count--, out += ARS_WORDS) {
        const ars_pair key = ars_output(next_item(&keys), *next_item(&lows), *next_item(&highs));
        out[0] = key.low;
        out[1] = key.high;
        out[2] = 0;
    }
}

#if LANES32 > 1
#define CHILD_WAYS 4 /* vectors of children that go through the rounds together */
#define CHILDREN_TOGETHER ((size_t)CHILD_WAYS * PAIRS)

OUTLINED void children_together(stepped_words *keys, stepped_words *lows, stepped_words *highs,
                                size_t groups, uint64_t *out) {
    stepped_words from[3] = {*keys, *lows, *highs};
    for (; groups > 0; groups--) {
        vu64 key[CHILD_WAYS];
        vu64 x[CHILD_WAYS];
        SDRAW_UNROLL
        for (int k = 0; k < CHILD_WAYS; k++) {
            vpair pairs[2][PAIRS];
            SDRAW_UNROLL
            for (int i = 0; i < PAIRS; i++) {
                pairs[0][i] = load_pair(next_item(&from[0]));
                pairs[1][i] = (vpair){*next_item(&from[1]), *next_item(&from[2])};
            }
            key[k] = vector_of_pairs(pairs[0]);
            x[k] = vector_of_pairs(pairs[1]);
        }
        encrypt_vectors(AES_ON_VECTORS, key, true, x, CHILD_WAYS);
        SDRAW_UNROLL
        for (size_t i = 0; i < CHILDREN_TOGETHER; i++, out += ARS_WORDS) {
            const vpair child = pair_of(x[i / PAIRS], (int)(i % PAIRS));
            memcpy(out, &child, sizeof child);
            out[2] = 0;
        }
    }
    *keys = from[0];
    *lows = from[1];
    *highs = from[2];
}
#endif

static void ars_children(stepped_words keys, stepped_words lows, stepped_words highs, size_t count,
                         uint64_t *out) {
    size_t done = 0;
#if LANES32 > 1
    if (count >= CHILDREN_TOGETHER &&
        (PAIRS > 1 ? aes_in_use() == AES_ON_VECTORS : aes_in_use() != AES_BY_TABLES)) {
        children_together(&keys, &lows, &highs, count / CHILDREN_TOGETHER, out);
        done = count - count % CHILDREN_TOGETHER;
    }
#endif
    children_in_turn(keys, lows, highs, count - done, out + ARS_WORDS * done);
}

#endif
