/* What the normals need: log, sin and cos, Box-Muller and erfinv. elementary.h includes this for
 * f32 and for f64. */

/* log x = k log 2 + log(1 + f). With s = f / (2 + f), log(1 + f) = 2 atanh s, and 2s = f - sf lets
 * the exact f lead, as in fdlibm. The division saves a dozen terms. */
typedef struct TYPED(log_parts) {
    REAL f, k, s;
} TYPED(log_parts);

/* For positive normal numbers. */
INLINE TYPED(log_parts) TYPED(start_log)(REAL x) {
    TYPED(log_parts) parts;
    parts.f = TYPED(reduce_log)(x, &parts.k);
    parts.s = parts.f / (parts.f + CONSTANT(2));
    return parts;
}

/* The logarithm is head - tail. */
INLINE REAL TYPED(log_head)(const TYPED(log_parts) * parts) {
    return TYPED(rounded)(parts->k * TYPED(LN2_HIGH)) + parts->f;
}

INLINE REAL TYPED(log_tail)(const TYPED(log_parts) * parts) {
    const REAL z = parts->s * parts->s;
    const REAL excess = parts->s * (parts->f - TYPED(rounded)(z * TYPED(log_series)(z)));
    return TYPED(rounded)(excess) - TYPED(rounded)(parts->k * TYPED(LN2_LOW));
}

INLINE REAL TYPED(log)(REAL x) {
    const TYPED(log_parts) parts = TYPED(start_log)(x);
    return TYPED(log_head)(&parts) - TYPED(log_tail)(&parts);
}

OUTLINED void TYPED(finish_logs)(const batch *b, const TYPED(log_parts) * parts, vf64 *out) {
    EACH_REAL(v, b) {
        TYPED(put)(out, v, TYPED(log_head)(&parts[v]) - TYPED(log_tail)(&parts[v]));
    }
}

/* Of the reduced angle, so they still need their turn. */
INLINE REAL TYPED(reduced_sin)(const TYPED(angle) * angle) {
    const REAL x = angle->high - angle->low;
    const REAL z = x * x;
    return TYPED(angle_plus)(angle, TYPED(rounded)((x * z) * TYPED(sin_series)(z)));
}

INLINE REAL TYPED(reduced_cos)(const TYPED(angle) * angle) {
    const REAL x = angle->high - angle->low;
    const REAL z = x * x;
    const REAL half_z = TYPED(rounded)(z * CONSTANT(0.5));
    return CONSTANT(1) + (TYPED(rounded)((z * z) * TYPED(cos_series)(z)) - half_z);
}

/* Replaces u1 by r sin t, and u2 by r cos t. The division and the square root each share a loop
 * with enough other work to hide them. */
OUTLINED void TYPED(box_muller)(const batch *b, vf64 *u1, vf64 *u2) {
    TYPED(log_parts) logs[BATCH / LANES];
    TYPED(angle) angles[BATCH / LANES];
    REAL radii[BATCH / LANES];
    EACH_REAL(v, b) {
        const REAL t = TYPED(rounded)(TYPED(get)(u2, v) * CONSTANT(4 * HALF_PI_HIGH));
        logs[v] = TYPED(start_log)(CONSTANT(1) - TYPED(get)(u1, v));
        angles[v] = TYPED(reduce_angle)(t);
    }
    TYPED(finish_logs)(b, logs, u1);
    EACH_REAL(v, b) {
        radii[v] = TYPED(sqrt)(TYPED(get)(u1, v) * CONSTANT(-2));
        TYPED(put)(u1, v, TYPED(reduced_sin)(&angles[v]));
        TYPED(put)(u2, v, TYPED(reduced_cos)(&angles[v]));
    }
    EACH_REAL(v, b) {
        REAL sine = TYPED(get)(u1, v);
        REAL cosine = TYPED(get)(u2, v);
        TYPED(turn)(angles[v].k, &sine, &cosine);
        TYPED(put)(u1, v, TYPED(rounded)(radii[v] * sine));
        TYPED(put)(u2, v, TYPED(rounded)(radii[v] * cosine));
    }
}

INLINE REAL TYPED(erfinv_root)(REAL x) {
    return TYPED(sqrt)((CONSTANT(1) - x) * (CONSTANT(1) + x));
}

/* -1 < x < 1. In s = sqrt(1 - x^2), one rational function covers all but one uniform in 1024, so
 * the usual log is left to the far tails. `out` may be `in`. */
OUTLINED void TYPED(erfinv_column)(const batch *b, const vf64 *in, vf64 *out) {
    REAL roots[BATCH / LANES];
    REAL ratios[BATCH / LANES];
    REAL ahead = TYPED(erfinv_root)(TYPED(get)(in, 0)); /* so that no polynomial waits for a root */
    EACH_REAL(v, b) {
        const REAL root = ahead;
        ahead = TYPED(erfinv_root)(TYPED(get)(in, NEXT(v)));
        roots[v] = root;
        ratios[v] = TYPED(erfinv_numerator)(root) / TYPED(erfinv_denominator)(root);
    }
    EACH_REAL(v, b) {
        const REAL x = TYPED(get)(in, v);
        const REAL rise = (CONSTANT(1) - roots[v]) * ratios[v];
        REAL value = TYPED(rounded)(x * (CONSTANT(HALF_ROOT_PI) + TYPED(rounded)(rise)));
        const REAL gap = CONSTANT(1) - TYPED(abs)(x);
        if (ANY(gap < CONSTANT(0x1p-10))) {
            const REAL w = TYPED(sqrt)(-TYPED(log)(gap));
            const REAL size = w + TYPED(erfinv_tail)(w);
            value = TYPED(pick)(gap < CONSTANT(0x1p-10), TYPED(pick)(x < CONSTANT(0), -size, size),
                                value);
        }
        TYPED(put)(out, v, value);
    }
}

#undef TYPED
#undef REAL
#undef CONSTANT
#undef EACH_REAL
#undef ANY
#undef LANES
