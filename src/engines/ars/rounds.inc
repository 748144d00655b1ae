/* ARS's rounds on `count` registers of the type PIECE, which take turns. instructions.h includes
 * this for pairs and for vectors. */

INLINE void ROUNDS_NAME(const PIECE *keys, bool own_keys, PIECE *x, int count) {
    PIECE key[MOST_VECTORS];
    SDRAW_UNROLL
    for (int k = 0; k < count; k++) {
        key[k] = keys[own_keys ? k : 0];
        AES_START(x[k], key[k]);
    }
    SDRAW_UNROLL
    for (int round = 1; round <= ARS_ROUNDS; round++) {
        SDRAW_UNROLL
        for (int k = 0; k < count; k++) {
            const PIECE next = key[k] + PIECE_OF(ARS_WEYL_0, ARS_WEYL_1);
            if (round < ARS_ROUNDS) {
                AES_ROUND(x[k], key[k], next, PIECE_REGISTER);
            } else {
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
