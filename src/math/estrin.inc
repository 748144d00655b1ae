/* Polynomials by Estrin's scheme, whose chain of dependent operations is short: a term in x pairs
 * the coefficients, a term in x^2 pairs those pairs, and so on. series.h includes this for f32 and
 * for f64. The n coefficients start with the constant, and n is known when compiling. */

/* Two roundings, never one. */
INLINE REAL TYPED(multiply_add)(REAL a, REAL b, REAL c) {
    return TYPED(rounded)(a * b) + c;
}

INLINE REAL TYPED(estrin2)(REAL x, const SCALAR *c, size_t n) {
    return n > 1 ? TYPED(rounded)(x * c[1]) + c[0] : TYPED(splat)(c[0]);
}

INLINE REAL TYPED(estrin4)(REAL x, const SCALAR *c, size_t n) {
    const REAL low = TYPED(estrin2)(x, c, n);
    return n > 2 ? TYPED(multiply_add)(x * x, TYPED(estrin2)(x, c + 2, n - 2), low) : low;
}

INLINE REAL TYPED(estrin8)(REAL x, const SCALAR *c, size_t n) {
    const REAL x2 = x * x;
    const REAL low = TYPED(estrin4)(x, c, n);
    return n > 4 ? TYPED(multiply_add)(x2 * x2, TYPED(estrin4)(x, c + 4, n - 4), low) : low;
}

INLINE REAL TYPED(estrin16)(REAL x, const SCALAR *c, size_t n) {
    const REAL x4 = (x * x) * (x * x);
    const REAL low = TYPED(estrin8)(x, c, n);
    return n > 8 ? TYPED(multiply_add)(x4 * x4, TYPED(estrin8)(x, c + 8, n - 8), low) : low;
}

#undef TYPED
#undef REAL
#undef SCALAR
