/* ARS's cipher by tables, replaced by one that returns whatever a test wants. */
#include "../../src/lanes/strict.h"

#include "../../src/engines/ars/cipher.h"

/* Block j is one of these, as j is even or odd. */
__attribute__((weak)) uint64_t rigged_blocks[2];
/* Or, if this is set and j is even, an entry of this table: row j / 512, in the column of the
 * position. */
__attribute__((weak)) const uint64_t *rigged_table;
__attribute__((weak)) uint64_t rigged_columns;

static uint64_t rigged_block(uint64_t address) {
    const uint64_t position = address & ((UINT64_C(1) << 48) - 1);
    const uint64_t is_odd = address >> 48 & 1;
    return rigged_table && !is_odd
               ? rigged_table[(address >> 57) * rigged_columns + position % rigged_columns]
               : rigged_blocks[is_odd];
}

/* Words 0 and 1, which make `random`, are the halves of block 0. This gives those of two positions.
 */
static uint64_t rigged_words(uint64_t address) {
    const uint64_t position = address & ((UINT64_C(1) << 48) - 1);
    const int shift = address >> 48 & 1 ? 0 : 32;
    return rigged_block(position + 1) >> shift << 32 |
           (rigged_block(position) >> shift & UINT32_MAX);
}

static ars_pair rigged_output(ars_pair key, ars_pair input) {
    (void)key;
    if (input.low >= ARS_WORD_PLACES) {
        return (ars_pair){rigged_words(4 * input.low), rigged_words(4 * input.low + 2)};
    }
    return (ars_pair){rigged_block(2 * input.low), rigged_block(2 * input.low + 1)};
}

#define ars_by_tables rigged_output
