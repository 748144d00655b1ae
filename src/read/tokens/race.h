/* The Gumbel-max trick: token i scores its scaled logit z, less the logarithm of an exponential
 * wait that comes from the words at position i. The best score wins.
 *
 * To beat a score s, the wait must be below exp(z - s), and a wait is at least its first word
 * times 2^-32. So one comparison of that word rules out nearly every token, and a span's peak gives
 * one limit for all of the span. Only some tens of tokens a row get their logarithms. */
#ifndef SDRAW_READ_TOKENS_RACE_H
#define SDRAW_READ_TOKENS_RACE_H

#include "../../engines/blocks.h"
#include "../reader.h"
#include "lane_sums.h"
#include "spans.h"

/* No wait is below 2^-65, so no noise is above 45.06. */
#define MOST_NOISE 45.1
#define FEW_VECTORS 4

typedef struct contest {
    const logit_row *row;
    token end;
    batch call;
    token leader;
    double best;
} contest;

INLINE double scaled_logit(const logit_row *row, double logit) {
    return (logit - row->top.logit) / row->temperature;
}

/* The largest first word with which a token that starts `gap` ahead of the best could match it. */
INLINE uint32_t largest_word(double gap) {
    const vf64 t = max_f64(splat_f64(gap) * LOG2_E, -1000.0);
    const vf64 limit = rough_exp2(min_f64(t, 1.0) + 32.001);
    return lane_of(&limit, 0) < 0x1p32 ? (uint32_t)lane_of(&limit, 0) : UINT32_MAX;
}

INLINE uint32_t word_of(const void *words, size_t lane) {
    return (uint32_t)load_bits((const char *)words + lane * 4, 4);
}

INLINE uint32_t word_of_token(const batch *call, uint32_t id, uint32_t j) {
    if (call->engine == SDRAW_ARS) {
        return ars_word_at(call->states, id + address_step(j));
    }
    const uint64_t block = sdraw_block(call->key, id + address_step(j));
    return (uint32_t)(block >> 32) ^ (uint32_t)block;
}

OUTLINED double gumbel_noise(const batch *call, uint32_t id, uint32_t first_word) {
    const batch one = {.count = 1};
    column x;
    const vu64 block = splat_u64((uint64_t)first_word << 32 | word_of_token(call, id, 1));
    EACH (v, &one) {
        x[v] = -fine_open_unit_of(block);
    }
    log1p_column(&one, x, x);
    EACH (v, &one) {
        x[v] = -x[v];
    }
    log_normal_column(&one, x, x);
    return -lane_of(x, 0);
}

OUTLINED void challenge(contest *c, uint32_t id, uint32_t first_word) {
    const token challenger = {logit_of(c->row, id), id};
    const double z = scaled_logit(c->row, challenger.logit);
    if (id == c->leader.id || !ranks_before(challenger, c->end) ||
        first_word > largest_word(z - c->best)) {
        return;
    }
    const double score = z + gumbel_noise(&c->call, id, first_word);
    if (score > c->best || (score == c->best && id < c->leader.id)) {
        c->leader = challenger;
        c->best = score;
    }
}

/* The place of the lowest 1, which is the exponent of that bit alone. */
INLINE size_t lowest_bit(uint64_t bits) {
    const sdraw_scalar alone = {(double)(int64_t)(bits & (0 - bits))};
    return (size_t)(alone.u64 >> 52 & 0x7FF) - 1023;
}

INLINE void race_span(contest *c, uint32_t span, double peak) {
    batch b = c->call;
    b.first = span * TOKEN_SPAN;
    b.count = tokens_in(c->row, span);
    vu32 words[TOKEN_SPAN / LANES32];
    generate(&b, 0, BITS_U32, words);
    vu32 least = words[0];
    EACH32 (v, &b) {
        least = lesser_u32(least, words[v]);
    }
    const uint32_t limit = largest_word(peak - c->best);
    if (!any32(least <= limit)) {
        return;
    }
    uint64_t hits[TOKEN_SPAN / 64] = {0};
    EACH32 (v, &b) {
        hits[v * LANES32 / 64] |= (uint64_t)bits_of_m32((m32)(words[v] <= limit))
                                  << v * LANES32 % 64;
    }
    for (size_t k = 0; k < TOKEN_SPAN / 64; k++) {
        for (; hits[k] != 0; hits[k] &= hits[k] - 1) {
            const size_t lane = k * 64 + lowest_bit(hits[k]);
            if (lane < b.count) {
                challenge(c, (uint32_t)(b.first + lane), word_of(words, lane));
            }
        }
    }
}

/* ThreeFry's words cost more than a look at the logits, so a span with few kept tokens gets only
 * theirs. False if it has many. */
INLINE bool race_few(contest *c, uint32_t span) {
    column x;
    uint8_t listed[TOKEN_SPAN / LANES64];
    const size_t vectors = load_reaching(c->row, span, c->end, x, listed);
    for (size_t k = 0; vectors <= FEW_VECTORS && k < vectors; k++) {
        const size_t v = listed[k];
        uint32_t id = (uint32_t)(span * TOKEN_SPAN + v * LANES64);
        for (unsigned kept = bits_of_m64(lanes_before(x[v], span, v, c->end)); kept;
             kept >>= 1, id++) {
            if (kept & 1) {
                challenge(c, id, word_of_token(&c->call, id, 0));
            }
        }
    }
    return vectors <= FEW_VECTORS;
}

/* The top token runs first, since its score rules out the most. */
static token race(const logit_row *row, token end, sdraw_engine engine, const uint64_t *keys) {
    contest c = {.row = row, .end = end, .leader = row->top};
    c.call = batch_of_call(engine, keys, SDRAW_U32);
    c.best = gumbel_noise(&c.call, row->top.id, word_of_token(&c.call, row->top.id, 0));
    const bool may_be_few = engine != SDRAW_ARS && end.logit > -INFINITY;
    for (uint32_t span = 0; span < row->spans; span++) {
        const double peak = scaled_logit(row, row->peaks[span]);
        if (span_reaches(row, span, end) && peak + MOST_NOISE > c.best &&
            !(may_be_few && race_few(&c, span))) {
            race_span(&c, span, peak);
        }
    }
    return c.leader;
}

#endif
