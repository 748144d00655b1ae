/* The inputs that each function is tried on. */

#define PI 0x1.921fb54442d18p1
#define ROOT_HALF 0x1.6a09e667f3bcdp-1
#define LN2 0x1.62e42fefa39efp-1
#define SAMPLES (1L << 19)

static void evenly(survey *s, double low, double high) {
    for (long i = SAMPLES; i > 0; i--) {
        const long double u = ldexpl(sdraw_pcg32_next_u64(&s->rng), -64);
        try_input(s, (double)(low + (high - low) * u));
    }
}

/* offset + factor * a number whose exponent is uniform in low .. high-1. */
static void by_exponent(survey *s, double offset, double factor, int low, int high) {
    for (long i = SAMPLES; i > 0; i--) {
        const int exponent = low + (int)(sdraw_pcg32_next(&s->rng) % (uint32_t)(high - low));
        const double mantissa = f64_of_bits(sdraw_pcg32_next_u64(&s->rng) >> 12 | bits_of_f64(1));
        try_input(s, offset + factor * ldexp(mantissa, exponent));
    }
}

static void walk(survey *s, double from, double toward, int steps) {
    for (; steps > 0; steps--) {
        try_input(s, from);
        from = nextafter(from, toward);
    }
}

static void around(survey *s, double x, int steps) {
    walk(s, x, -INFINITY, steps);
    walk(s, x, INFINITY, steps);
}

static void units_f32(survey *s) {
    for (int32_t i = 0; i < 1 << 24; i++) {
        try_input(s, i * 0x1p-24);
    }
}

static void complements_f32(survey *s) {
    for (int32_t i = 0; i < 1 << 24; i++) {
        try_input(s, 1 - i * 0x1p-24);
    }
}

static void angles_f32(survey *s) {
    for (int32_t i = 0; i < 1 << 24; i++) {
        try_input(s, (float)(i * 0x1p-24) * (float)(2 * PI));
    }
}

/* 2u + lo, for ThreeFry's uniforms: PCG32 has no inversion. */
static void signed_units_f32(survey *s) {
    for (int32_t i = 0; i < 1 << 23; i++) {
        try_input(s, ldexp(i, -22) + (0x1p-24 - 1));
    }
}

/* A logarithm just under a power of two has its head rounded above it, at twice the ulp. */
static void under_powers(survey *s, double offset) {
    evenly(s, offset + exp(1.95), offset + exp(2));
    evenly(s, offset + exp(3.95), offset + exp(4));
}

static void normal_numbers(survey *s) {
    under_powers(s, 0);
    evenly(s, 0.25, 4);
    by_exponent(s, 0, 1, -1022, 1024);
    by_exponent(s, 1, 1, -53, 0);
    by_exponent(s, 1, -1, -54, -1);
    for (int k = -3; k <= 3; k++) {
        around(s, ldexp(1, k), 1000);
        around(s, ldexp(ROOT_HALF, k), 1000);
    }
    walk(s, DBL_MAX, 0, 1000);
    walk(s, DBL_MIN, 1, 1000);
}

static void positive_numbers(survey *s) {
    normal_numbers(s);
    by_exponent(s, 0, 1, -1074, -1022);
    around(s, DBL_MIN, 1000);
    walk(s, DBL_TRUE_MIN, 1, 1000);
}

static void log1p_inputs(survey *s) {
    under_powers(s, -1);
    evenly(s, -0.75, 3);
    by_exponent(s, 0, 1, -1074, 1024);
    by_exponent(s, 0, 1, -60, 60);
    by_exponent(s, 0, -1, -60, 0);
    by_exponent(s, -1, 1, -53, 0);
    around(s, ROOT_HALF - 1, 1000);
    around(s, 2 * ROOT_HALF - 1, 1000);
    around(s, 0x1p53, 1000);
    walk(s, DBL_MAX, 0, 1000);
}

static void exp_inputs(survey *s) {
    evenly(s, -2, 2);
    evenly(s, -45, 45);
    evenly(s, 37, 37.8); /* where expm1's 1 - 2^-k starts to round */
    evenly(s, -750, 709.78);
    by_exponent(s, 0, 1, -60, 0);
    by_exponent(s, 0, -1, -60, 0);
    by_exponent(s, 0, -1, -1074, 1024);
    for (int k = -2150; k < 2048; k++) {
        around(s, k * (LN2 / 2), 8);
    }
    walk(s, 0x1.62e42fefa39efp9, 0, 1000); /* the last finite result */
}

static void atan_inputs(survey *s) {
    evenly(s, -4, 4);
    evenly(s, 1.5, 1.56); /* just under 1, likewise */
    by_exponent(s, 0, 1, -1074, 1024);
    by_exponent(s, 0, -1, -30, 60);
    for (int k = -1; k <= 1; k++) {
        around(s, ldexp(1, k), 1000);
    }
}

static void angles(survey *s) {
    evenly(s, 0, 2 * PI);
    by_exponent(s, 0, 1, -1074, 0);
    for (int k = 1; k <= 4; k++) {
        by_exponent(s, k * (PI / 2), k % 2 ? 1 : -1, -53, 0);
    }
    for (int k = 1; k < 8; k++) {
        around(s, k * (PI / 4), 1000);
    }
    walk(s, 2 * PI, 0, 1000);
}

/* The denominators of the continued fraction of 2^e / (pi/2) are the m that bring m 2^e nearest
 * to a multiple of pi/2, where a reduction loses the most digits. */
static void near_right_angles(survey *s, int e) {
    MPFR_DECL_INIT(rest, 1400);
    mpfr_const_pi(rest, MPFR_RNDN);
    mpfr_ui_div(rest, 2, rest, MPFR_RNDN);
    mpfr_mul_2si(rest, rest, e, MPFR_RNDN);
    for (double before = 0, m = 1; m < 0x1p53;) {
        try_input(s, ldexp(m, e));
        mpfr_frac(rest, rest, MPFR_RNDN);
        mpfr_ui_div(rest, 1, rest, MPFR_RNDN);
        const double next = floor(mpfr_get_d(rest, MPFR_RNDZ)) * m + before;
        before = m;
        m = next;
    }
}

static void far_angles(survey *s) {
    evenly(s, -100, 100);
    by_exponent(s, 0, 1, 2, 27);
    by_exponent(s, 0, -1, 26, 1024);
    for (int e = -52; e <= 971; e++) {
        near_right_angles(s, e);
    }
    around(s, 2 * PI, 1000);
    around(s, 0x1p26, 1000);
    walk(s, DBL_MAX, 0, 1000);
}

/* Multiples of 2^-53, as both engines' uniforms are. */
static void from_units(survey *s, double offset, double sign) {
    for (long i = 4 * SAMPLES; i > 0; i--) {
        const uint64_t bits = sdraw_pcg32_next_u64(&s->rng) >> 11;
        const double u = ldexp((double)(i % 4 < 2 ? bits : bits >> i % 53), -53);
        try_input(s, offset + sign * (i % 2 || u == 0 ? u : 1 - u));
    }
}

static void units(survey *s) {
    from_units(s, 0, 1);
}

static void complements(survey *s) {
    from_units(s, 1, -1);
}

static void signed_units(survey *s) {
    evenly(s, -0.9999, 0.9999);
    evenly(s, 0.99, 0.9995);
    by_exponent(s, 0, 1, -1000, 0);
    around(s, 1 - 0x1p-10, 1000);
}

static void tail_units(survey *s) {
    by_exponent(s, 1, -1, -53, -10);
    walk(s, 0x1p-53 - 1, 0, 1000);
}
