/* Bit sources: the blocks of one call, in order. */
#include "../engines/engines.h"
#include "../system/errors.h"
#include "../system/settings.h"
#include "call.h"

sdraw_status sdraw_bit_source_resume(sdraw_engine engine, const uint64_t key[SDRAW_MAX_WORDS],
                                     uint64_t position, sdraw_bit_source *out) {
    REQUIRE(key);
    REQUIRE(out);
    TRY(check_settings());
    TRY(check_has_blocks(engine, "bit source but itself"));
    out->engine = engines[engine]->blocks_of;
    copy_words(out->key, key, SDRAW_MAX_WORDS);
    out->end = position;
    out->next = SDRAW_BIT_SOURCE_BUFFER;
    out->unit_mask = engines[engine]->unit_mask;
    return SDRAW_OK;
}

sdraw_status sdraw_rng_bit_source(sdraw_rng *rng, sdraw_bit_source *out) {
    generator g;
    call c;
    uint64_t key[SDRAW_MAX_WORDS];
    TRY(find_generator(rng, &g));
    TRY(begin_call(&g, 1, &c));
    engines[g.engine]->keys_for(c.before.words, 1, key);
    return end_call(&g, &c, sdraw_bit_source_resume(g.engine, key, 0, out));
}

void sdraw_bit_source_refill(sdraw_bit_source *source) {
    light_kernels()->blocks(source->engine, source->key, source->end, SDRAW_BIT_SOURCE_BUFFER,
                            source->blocks);
    source->end += SDRAW_BIT_SOURCE_BUFFER;
    source->next = 0;
}

sdraw_status sdraw_bit_source_bytes(sdraw_bit_source *source, void *out, size_t size) {
    REQUIRE(source);
    TRY(check_output(out, size, 1));
    size_t done = 0;
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    if (size / 8 >= SDRAW_BIT_SOURCE_BUFFER) {
        const uint64_t position = sdraw_bit_source_position(source);
        light_kernels()->blocks(source->engine, source->key, position, size / 8, out);
        source->end = position + size / 8;
        source->next = SDRAW_BIT_SOURCE_BUFFER;
        done = size / 8 * 8;
    }
#endif
    for (uint64_t block = 0; done < size; done++, block >>= 8) {
        if (done % 8 == 0) {
            block = sdraw_bit_source_u64(source);
        }
        ((unsigned char *)out)[done] = (unsigned char)block;
    }
    return SDRAW_OK;
}
