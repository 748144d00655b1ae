/* ARS where one call serves addresses that count up. A group is the values of one vector of
 * outputs, or for UNIT_F64, of one from each of its two runs of words. */

INLINE size_t in_an_output(form f) {
    return f == BITS_U64 ? 2 : 4;
}

INLINE uint64_t place_of(uint64_t address, form f) {
    return f == BITS_U64 ? address >> 1 : ARS_WORD_PLACES + (address >> 2);
}

INLINE void put_group(const vu64 *x, form f, char *out) {
    if (f == UNIT_F64) {
        vu32 blocks[2];
        zip_u32(zip_order((vu32)x[1]), zip_order((vu32)x[0]), blocks);
        put_f64(out, 0, ars_unit_of((vu64)blocks[0]));
        put_f64(out, 1, ars_unit_of((vu64)blocks[1]));
    } else if (f == UNIT_F32) {
        put_f32(out, 0, ars_unit_f32((vu32)x[0]));
    } else {
        put_u64(out, 0, x[0]);
    }
}

/* Groups done .. end-1 from a place, `together` at a time. Returns the first that is left. */
INLINE size_t make_groups(aes_kind aes, const uint64_t *state, uint64_t place, form f, size_t done,
                          size_t end, int together, char *out) {
    const int runs = f == UNIT_F64 ? 2 : 1;
    const vu64 key = splat_pair(state[0], state[1]);
    const vu64 offsets = lane_numbers_u64() >> 1 & splat_pair(UINT64_MAX, 0);
    vu64 input = splat_pair(place + done * PAIRS, state[2]) + offsets;
    for (; done + (size_t)together <= end; done += (size_t)together) {
        vu64 x[MOST_VECTORS];
        SDRAW_UNROLL
        for (int k = 0; k < together; k++) {
            x[k * runs] = input;
            if (runs == 2) {
                x[k * runs + 1] = input + splat_pair(address_step(1) >> 2, 0);
            }
            input += splat_pair(PAIRS, 0);
        }
        encrypt_vectors(aes, &key, false, x, together * runs);
        SDRAW_UNROLL
        for (int k = 0; k < together; k++) {
            put_group(x + k * runs, f, out + (done + (size_t)k) * (size_t)runs * VECTOR_BYTES);
        }
    }
    return done;
}

INLINE void groups_of_form(aes_kind aes, const uint64_t *state, uint64_t place, form f,
                           size_t count, char *out) {
    const size_t done =
        aes == AES_BY_TABLES ? 0 : make_groups(aes, state, place, f, 0, count, 4, out);
    make_groups(aes, state, place, f, done, count, 1, out);
}

INLINE void ars_groups_by(aes_kind aes, const uint64_t *state, uint64_t place, form f, size_t count,
                          char *out) {
    if (f == UNIT_F64) {
        groups_of_form(aes, state, place, UNIT_F64, count, out);
    } else if (f == UNIT_F32) {
        groups_of_form(aes, state, place, UNIT_F32, count, out);
    } else {
        groups_of_form(aes, state, place, BITS_U64, count, out);
    }
}

FOR_EACH_AES(ars_groups, (const uint64_t *state, uint64_t place, form f, size_t count, char *out),
             state, place, f, count, out)

/* Any number of values from any address, at any alignment. */
OUTLINED void ars_run(const uint64_t *state, uint64_t address, size_t count, form f, char *out) {
    const size_t size = is_wide(f) ? 8 : 4;
    const size_t in_a_group = f == BITS_U64 ? LANES64 : LANES32;
    while (count > 0) {
        const size_t skipped = (size_t)address & (in_an_output(f) - 1);
        size_t made = count & ~(in_a_group - 1);
        if (skipped == 0 && made > 0) {
            ars_groups(state, place_of(address, f), f,
                       f == BITS_U64 ? made / LANES64 : made / LANES32, out);
        } else {
            vu64 group[2];
            made = in_a_group - skipped < count ? in_a_group - skipped : count;
            ars_groups(state, place_of(address, f), f, 1, (char *)group);
            memcpy(out, (char *)group + skipped * size, made * size);
        }
        address += made;
        count -= made;
        out += made * size;
    }
}
