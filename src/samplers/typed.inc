/* The arithmetic that happens in the draw's own float type. basic.h includes this for f32 and for
 * f64. HALF_STEP is half the spacing of ThreeFry's uniforms. */

/* From low and high, to low, high - low, and the largest value allowed. */
BODY void TYPED(prepare_uniform)(const batch *b, columns c) {
    EACH_REAL(v, b) {
        const REAL low = TYPED(get)(c[0], v);
        const REAL high = TYPED(get)(c[1], v);
        TYPED(put)(c[1], v, high - low);
        TYPED(put)(c[2], v, TYPED(pick)(low < high, TYPED(previous)(high), high));
    }
}

INLINE REAL TYPED(stretched)(REAL u, REAL low, REAL span, REAL top) {
    return TYPED(min)(top, TYPED(rounded)(u * span) + low);
}

BODY void TYPED(stretch_units)(const batch *b, columns c, vf64 *x) {
    const vf64 *lows = c[0];
    const vf64 *spans = c[1];
    const vf64 *tops = c[2];
    const REAL least = TYPED(splat)(CONSTANT(has_habit(b->engine, LIFTS_ZERO) ? HALF_STEP : 0));
    EACH_REAL(v, b) {
        const REAL u = TYPED(max)(TYPED(get)(x, v), least);
        TYPED(put)(x, v, TYPED(stretched)(u, TYPED(get)(lows, v), TYPED(get)(spans, v),
                                          TYPED(get)(tops, v)));
    }
}

BODY void TYPED(scale_normals)(const batch *b, columns c, const void *z, void *out) {
    const vf64 *locs = c[0];
    const vf64 *scales = c[1];
    EACH_REAL(v, b) {
        const REAL scaled = TYPED(rounded)(TYPED(get)(z, v) * TYPED(get)(scales, v));
        TYPED(put)(out, v, TYPED(saturate)(scaled + TYPED(get)(locs, v)));
    }
}

BODY void TYPED(invert_units)(const batch *b, vf64 *x) {
    EACH_REAL(v, b) {
        const REAL u = TYPED(get)(x, v);
        TYPED(put)(x, v, (u + u) + CONSTANT(HALF_STEP - 1));
    }
    TYPED(erfinv_column)(b, x, x);
    EACH_REAL(v, b) {
        TYPED(put)(x, v, TYPED(get)(x, v) * CONSTANT(0x1.6a09e667f3bcdp0)); /* sqrt(2) */
    }
}

#undef TYPED
#undef REAL
#undef CONSTANT
#undef EACH_REAL
#undef HALF_STEP
