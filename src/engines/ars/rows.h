/* ARS where a batch is the first positions of consecutive states, one row of lanes after another.
 * A row's lanes share their outputs, as those of a run do. */

/* The two wide values that start a row, from each of PAIRS states that lie `step` words apart. */
INLINE void first_pairs(aes_kind aes, const uint64_t *const states[2], size_t step, uint64_t address, form f, vu64 pairs[2]) {
    const int runs = f == UNIT_F64 ? 2 : 1;
    vu64 keys[4];
    vu64 x[4];
    SDRAW_UNROLL
    for (int k = 0; k < 2; k++) {
        vpair words[2][PAIRS];
        SDRAW_UNROLL
        for (size_t i = 0; i < PAIRS; i++) {
            words[0][i] = load_pair(states[k] + i * step);
            words[1][i] = load_pair(states[k] + i * step + 1);
        }
        const vu64 counters = vector_of_pairs(words[1]) & splat_pair(0, UINT64_MAX);
        SDRAW_UNROLL
        for (int run = 0; run < runs; run++) {
            keys[k * runs + run] = vector_of_pairs(words[0]);
            x[k * runs + run] = counters | splat_pair(place_of(address + address_step((uint32_t)run), f), 0);
        }
    }
    encrypt_vectors(aes, keys, true, x, 2 * runs);
    SDRAW_UNROLL
    for (int k = 0; k < 2; k++) {
        vf64 units[2];
        if (f == UNIT_F64) {
            units_of_words((vu32)x[2 * k], (vu32)x[2 * k + 1], units);
        }
        pairs[k] = f == UNIT_F64 ? bits_of_f64(units[0]) : x[k];
    }
}

/* Rows of one or two wide values, LANES64 rows at a time. Returns how many rows it made. */
INLINE size_t short_rows(aes_kind aes, const uint64_t *states, size_t rows, size_t length, uint64_t address, form f, void *out) {
    size_t v = 0;
    for (; v < rows / LANES64; v++, states += ARS_WORDS * LANES64) {
        const uint64_t *const halves[2] = {states, states + ARS_WORDS * (length == 1 ? 1 : PAIRS)};
        vu64 pairs[2];
        first_pairs(aes, halves, length == 1 ? 2 * ARS_WORDS : ARS_WORDS, address, f, pairs);
        if (length == 1) {
            transpose_u64(pairs);
        } else {
            put_u64(out, 2 * v + 1, pairs[1]);
        }
        put_u64(out, length * v, pairs[0]);
    }
    return v * LANES64;
}

INLINE void ars_rows_by(aes_kind aes, const batch *b, uint32_t j, form f, char *out) {
    const size_t length = b->row_length;
    const size_t rows = b->count / length;
    const uint64_t address = address_step(b->block + j);
    const size_t size = is_wide(f) ? 8 : 4;
    size_t row = 0;
    if (length <= 2 && aes != AES_BY_TABLES && f == BITS_U64) {
        row = length == 1 ? short_rows(aes, b->states, rows, 1, address, BITS_U64, out)
                          : short_rows(aes, b->states, rows, 2, address, BITS_U64, out);
    } else if (length <= 2 && aes != AES_BY_TABLES && f == UNIT_F64) {
        row = length == 1 ? short_rows(aes, b->states, rows, 1, address, UNIT_F64, out)
                          : short_rows(aes, b->states, rows, 2, address, UNIT_F64, out);
    }
    /* A row's last group runs into the next rows, which then overwrite it. */
    const size_t whole_groups = (length + in_a_group(f) - 1) / in_a_group(f) * in_a_group(f);
    for (; row < rows; row++) {
        const size_t room = PADDED(b->count) - row * length;
        ars_run(b->states + ARS_WORDS * row, address, whole_groups < room && row + 1 < rows ? whole_groups : room, f, out + row * length * size);
    }
}

FOR_EACH_AES(ars_rows, (const batch *b, uint32_t j, form f, char *out), b, j, f, out)
