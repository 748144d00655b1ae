/* One of ARS's outputs, blocks or words at a time, and the uniforms that they make. */
#ifndef SDRAW_ENGINES_ARS_ONE_LANE_H
#define SDRAW_ENGINES_ARS_ONE_LANE_H

#include "../../lanes/batch.h"
#include "../../lanes/common.h"
#include "../forms.h"
#include "cipher.h"

#define ARS_WORDS 3 /* of a state: the key's two halves, and the counter */

INLINE uint64_t address_step(uint32_t j) {
    return (uint64_t)j << 48;
}

INLINE vf32 ars_unit_f32(vu32 word) {
    return f32_of_i32((vi32)(word >> 8)) * 0x1p-24F;
}

/* The top 53 bits, as a fraction. */
INLINE vf64 ars_unit_of(vu64 block) {
#ifdef CONVERTS_I64
    return f64_of_i64((vi64)(block >> 11)) * 0x1p-53;
#else
    const vf64 high = f64_of_bits(block >> 32 | UINT64_C(0x4130000000000000));
    const vf64 low = f64_of_bits((block >> 11 & 0x1FFFFF) | UINT64_C(0x3FE0000000000000));
    return (high - (0x1p20 + 0.5)) + low;
#endif
}

#ifdef HAS_AES_AT_ONE_LANE
#include "pair.h"

INLINE ars_pair ars_output_by(aes_kind aes, const uint64_t *key, uint64_t place, uint64_t counter) {
    const vpair output = encrypt_pair(aes, (vpair){key[0], key[1]}, (vpair){place, counter});
    return (ars_pair){output[0], output[1]};
}

INLINE ars_pair ars_output(const uint64_t *key, uint64_t place, uint64_t counter) {
    return ars_output_by(has_aes_at_one_lane() ? AES_ON_PAIRS : AES_BY_TABLES, key, place, counter);
}

#elif LANES32 == 1

INLINE ars_pair ars_output(const uint64_t *key, uint64_t place, uint64_t counter) {
    const ars_pair whole_key = {key[0], key[1]};
    const ars_pair input = {place, counter};
    return ars_by_tables(whole_key, input);
}

#else
#include "instructions.h"

INLINE ars_pair ars_output(const uint64_t *key, uint64_t place, uint64_t counter) {
    uint64_t high = key[1];
    __asm__("" : "+r"(high)); /* one load of both halves would wait for their two recent stores */
    const vpair output = encrypt_pair(aes_in_use(), (vpair){key[0], high}, (vpair){place, counter});
    return (ars_pair){output[0], output[1]};
}

#endif

INLINE ars_pair ars_output_for(const batch *b, const uint64_t *state, uint64_t place) {
#ifdef HAS_AES_AT_ONE_LANE
    if (b->has_aes) {
        return ars_output_by(AES_ON_PAIRS, state, place, state[2]);
    }
#endif
    (void)b;
    return ars_output(state, place, state[2]);
}

INLINE const uint64_t *state_of_lane(const batch *b, size_t lane) {
    return b->states + (b->keys ? item_of(b->keys, lane) : 0);
}

INLINE uint64_t address_of_lane(const batch *b, size_t lane, uint32_t j) {
    return position_of_lane(b, lane) + address_step(b->block + j);
}

INLINE uint64_t ars_block_at(const uint64_t *state, uint64_t address) {
    const ars_pair output = ars_output(state, address >> 1, state[2]);
    return address & 1 ? output.high : output.low;
}

INLINE uint32_t ars_word_at(const uint64_t *state, uint64_t address) {
    const ars_pair output = ars_output(state, ARS_WORD_PLACES + (address >> 2), state[2]);
    return (uint32_t)((address & 2 ? output.high : output.low) >> (address & 1) * 32);
}

#endif
