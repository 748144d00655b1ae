/* ARS's rounds `first` to `last` on `count` registers of the type PIECE, which take turns.
 * instructions.h includes this for pairs and for vectors. */

INLINE void ROUNDS_NAME(const PIECE *keys, bool own_keys, PIECE *x, int count, int first,
                        int last) {
    PIECE key[MOST_VECTORS];
    UNROLL_INLINED
    for (int k = 0; k < count; k++) {
        key[k] = keys[own_keys ? k : 0];
        if (first == 1) {
            AES_START(x[k], key[k]);
        }
    }
    UNROLL_INLINED
    for (int round = 1; round <= last; round++) {
        UNROLL_INLINED
        for (int k = 0; k < count; k++) {
            const PIECE next = key[k] + PIECE_OF(ARS_WEYL_0, ARS_WEYL_1);
            if (round >= first && round < ARS_ROUNDS) {
                AES_ROUND(x[k], key[k], next, PIECE_REGISTER);
            } else if (round >= first) {
                AES_LAST(x[k], key[k], next, PIECE_REGISTER);
            }
            key[k] = next;
        }
    }
}

#undef PIECE
#undef PIECE_REGISTER
#undef PIECE_OF
#undef ROUNDS_NAME
