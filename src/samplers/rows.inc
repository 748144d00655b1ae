/* One row for each sampler: all that the checks, the readers, the GPU, the command and the bindings
 * know of it. A new row goes at the end, so that kinds keep their numbers. After a change, run
 * `python -m tools.generate`, which writes the enum and each language's signatures.
 *
 *   ELEMENTWISE(kind, preparer, sampler, columns, yield, rule, traits, description...)
 *   PAIRED(kind, rule, traits, description...)           Box-Muller, which has its own readers
 *   VECTOR(kind, reader, rule, traits, description...)   the last axis holds components
 *
 * Rules are in rules.h, traits in traits.h, and the words of a description in vocabulary.h. The
 * includer defines ROW(kind, rule, traits, description...), or those of the three that it wants. */

#ifndef ROW
#define ROW(...)
#endif
#ifndef ELEMENTWISE
#define ELEMENTWISE(kind, prepare, sample, column_count, yields, ...) ROW(kind, __VA_ARGS__)
#endif
#ifndef PAIRED
#define PAIRED(...) ROW(__VA_ARGS__)
#endif
#ifndef VECTOR
#define VECTOR(kind, read, rule, traits, ...) ROW(kind, rule, (traits) | IS_VECTOR, __VA_ARGS__, .vector = true)
#endif

// clang-format off
ELEMENTWISE(SDRAW_BITS, prepare_nothing, sample_bits, 0, YIELDS_DRAW_TYPE, no_rule, IS_UNBATCHED,
    NAMED("bits", "uniform bits"), GIVES(TYPE(U32) | TYPE(U64), SDRAW_U32), .cost = 1)
ELEMENTWISE(SDRAW_RANDOM, prepare_nothing, sample_random, 0, YIELDS_F32_OR_F64, no_rule,
    IS_UNBATCHED | IS_UNIT | EXCLUDES_UPPER,
    NAMED("random", "uniform on [0, 1)"), REALS_AND_HALVES, .cost = 1)
ELEMENTWISE(SDRAW_UNIFORM, prepare_uniform, sample_uniform, 3, YIELDS_F32_OR_F64, uniform_rule,
    UPPER_BOUND_IS(1) | EXCLUDES_UPPER,
    NAMED("uniform", "uniform on [low, high)"), REALS_AND_HALVES, .cost = 1,
    PARAMS({"low", 0, FINITE, .slope = SDRAW_SLOPE_ONE_MINUS_STANDARD},
           {"high", 1, FINITE, .slope = SDRAW_SLOPE_STANDARD}))
/* Asked for, this is the engine's own method. In a planned draw it is Box-Muller. */
PAIRED(SDRAW_NORMAL, normal_rule, 0,
    NAMED("normal", "normal"), REALS_AND_HALVES, .cost = 4, PARAMS(LOC, SCALE))
ELEMENTWISE(SDRAW_NORMAL_INVERSION, prepare_typed_pair, sample_normal_inversion, 2,
    YIELDS_F32_OR_F64, normal_rule, 0,
    METHOD("normal", "inversion", "normal; a longer draw starts the same"), REALS_AND_HALVES,
    .cost = 4, PARAMS(LOC, SCALE))
PAIRED(SDRAW_NORMAL_PAIRS, normal_rule, 0,
    METHOD("normal", "pairs", "normal, with no spare kept"), REALS_AND_HALVES, .cost = 4,
    PARAMS(LOC, SCALE))
ELEMENTWISE(SDRAW_INTEGERS, prepare_integers, sample_integers, 2, YIELDS_I64, half_open_rule,
    HAS_EXACT_PARAMS | MAY_HAVE_NO_VALUES,
    DEFAULT_METHOD("integers", "half-open", "integers from low, below high"),
    GIVES(INTEGERS | TYPE(BOOL), SDRAW_I64), .cost = 4,
    PARAMS({"low", 0, ANY_INTEGER}, {"high", REQUIRED, ANY_INTEGER}))
ELEMENTWISE(SDRAW_INTEGERS_ENDPOINT, prepare_integers_endpoint, sample_integers, 2, YIELDS_I64,
    endpoint_rule, HAS_EXACT_PARAMS | MAY_HAVE_NO_VALUES,
    METHOD("integers", "endpoint", "integers from low to high"),
    GIVES(INTEGERS | TYPE(BOOL), SDRAW_I64), .cost = 4,
    PARAMS({"low", 0, ANY_INTEGER}, {"high", REQUIRED, ANY_INTEGER}))
ELEMENTWISE(SDRAW_BERNOULLI, prepare_nothing, sample_bernoulli, 1, YIELDS_I64, no_rule, 0,
    NAMED("bernoulli", "1 with probability p, else 0"), GIVES(INTEGERS | TYPE(BOOL) | FLOATS, SDRAW_BOOL),
    .cost = 4, PARAMS({"p", 0.5, PROBABILITY}))

ELEMENTWISE(SDRAW_EXPONENTIAL, prepare_nothing, sample_exponential, 1, YIELDS_F64, no_rule,
    INFINITE_WITH(0),
    NAMED("exponential", "exponential, with the mean scale"), REALS, .cost = 4,
    PARAMS(SCALE_OF_A_WAIT))
ELEMENTWISE(SDRAW_GAMMA, prepare_gamma, sample_gamma, GAMMA_COLUMNS + 1, YIELDS_F64, gamma_rule,
    INFINITE_WITH(1),
    NAMED("gamma", "gamma, with the mean shape * scale"), REALS, .cost = 16,
    PARAMS({"shape", REQUIRED, NOT_NEGATIVE}, SCALE_OF_A_WAIT))
ELEMENTWISE(SDRAW_LOGGAMMA, prepare_gamma_shape, standard_loggamma, GAMMA_COLUMNS, YIELDS_F64,
    no_rule, 0,
    NAMED("loggamma", "the logarithm of a gamma, for tiny shapes too"), REALS, .cost = 16,
    PARAMS({"shape", REQUIRED, POSITIVE}))
ELEMENTWISE(SDRAW_BETA, prepare_beta, sample_beta, 2 * GAMMA_COLUMNS, YIELDS_F64, beta_rule, 0,
    NAMED("beta", "beta, on [0, 1]"), REALS, .cost = 16,
    PARAMS({"a", REQUIRED, AT_LEAST_ZERO}, {"b", REQUIRED, AT_LEAST_ZERO}))
ELEMENTWISE(SDRAW_CHISQUARE, prepare_chisquare, sample_gamma, GAMMA_COLUMNS + 1, YIELDS_F64,
    no_rule, 0,
    NAMED("chisquare", "chi-square"), REALS, .cost = 16, PARAMS({"df", REQUIRED, NOT_NEGATIVE}))
ELEMENTWISE(SDRAW_STANDARD_T, prepare_degrees, sample_standard_t, GAMMA_COLUMNS, YIELDS_F64,
    no_rule, 0,
    NAMED("standard_t", "Student's t"), REALS, .cost = 16, PARAMS({"df", REQUIRED, ABOVE_ZERO}))
ELEMENTWISE(SDRAW_F, prepare_f, sample_f, 2 * GAMMA_COLUMNS, YIELDS_F64, no_rule, 0,
    NAMED("f", "Fisher and Snedecor's F"), REALS, .cost = 16,
    PARAMS({"dfnum", REQUIRED, AT_LEAST_ZERO}, {"dfden", REQUIRED, ABOVE_ZERO}))
ELEMENTWISE(SDRAW_LOGNORMAL, prepare_nothing, sample_lognormal, 2, YIELDS_F64, no_rule, 0,
    NAMED("lognormal", "exp of a normal with this mean and sigma"), REALS, .cost = 16,
    PARAMS({"mean", 0, FINITE}, {"sigma", 1, NOT_NEGATIVE}))
ELEMENTWISE(SDRAW_TRUNCATED_NORMAL, prepare_truncated_normal, sample_truncated_normal, 7,
    YIELDS_F64, truncated_normal_rule, UPPER_BOUND_IS(1) | PLACES_ITS_BOUNDS,
    NAMED("truncated_normal", "standard normal, kept to [lower, upper], then scaled and shifted"),
    REALS_AND_HALVES, .cost = 16,
    PARAMS({"lower", REQUIRED, REAL_FROM(-INFINITY, LARGEST_F64, "finite or minus infinity")},
           {"upper", REQUIRED, REAL_FROM(-LARGEST_F64, INFINITY, "finite or plus infinity")},
           LOC, SCALE))
ELEMENTWISE(SDRAW_CAUCHY, prepare_nothing, sample_cauchy, 2, YIELDS_F64, location_rule, 0,
    NAMED("cauchy", "Cauchy"), REALS, .cost = 16, PARAMS(LOC, SCALE))
ELEMENTWISE(SDRAW_LAPLACE, prepare_nothing, sample_laplace, 2, YIELDS_F64, location_rule, 0,
    NAMED("laplace", "Laplace, the double exponential"), REALS, .cost = 16, PARAMS(LOC, SCALE))
ELEMENTWISE(SDRAW_LOGISTIC, prepare_nothing, sample_logistic, 2, YIELDS_F64, location_rule, 0,
    NAMED("logistic", "logistic"), REALS, .cost = 16, PARAMS(LOC, SCALE))
ELEMENTWISE(SDRAW_GUMBEL, prepare_nothing, sample_gumbel, 2, YIELDS_F64, location_rule, 0,
    NAMED("gumbel", "Gumbel, for maxima"), REALS, .cost = 16, PARAMS(LOC, SCALE))
ELEMENTWISE(SDRAW_WEIBULL, prepare_weibull, sample_weibull, 2, YIELDS_F64, weibull_rule,
    INFINITE_WITH(1),
    NAMED("weibull", "Weibull, with the shape a"), REALS, .cost = 16,
    PARAMS({"a", REQUIRED, AT_LEAST_ZERO}, SCALE_OF_A_WAIT))
ELEMENTWISE(SDRAW_PARETO, prepare_nothing, sample_pareto, 1, YIELDS_F64, no_rule, 0,
    NAMED("pareto", "Pareto II (Lomax), which starts at 0"), REALS, .cost = 16,
    PARAMS({"a", REQUIRED, ABOVE_ZERO}))
ELEMENTWISE(SDRAW_RAYLEIGH, prepare_nothing, sample_rayleigh, 1, YIELDS_F64, no_rule,
    INFINITE_WITH(0),
    NAMED("rayleigh", "Rayleigh, with the mode scale"), REALS, .cost = 16, PARAMS(SCALE_OF_A_WAIT))
ELEMENTWISE(SDRAW_TRIANGULAR, prepare_triangular, sample_triangular, 6, YIELDS_F64, triangular_rule,
    UPPER_BOUND_IS(2),
    NAMED("triangular", "triangular, on [left, right]"), REALS, .cost = 16,
    PARAMS({"left", REQUIRED, FINITE}, {"mode", REQUIRED, FINITE}, {"right", REQUIRED, FINITE}))
ELEMENTWISE(SDRAW_WALD, prepare_wald, sample_wald, 2, YIELDS_F64, wald_rule, 0,
    NAMED("wald", "Wald, the inverse Gaussian"), REALS, .cost = 16,
    PARAMS({"mean", REQUIRED, AT_LEAST_ZERO}, {"scale", REQUIRED, AT_LEAST_ZERO}))
ELEMENTWISE(SDRAW_VONMISES, prepare_vonmises, sample_vonmises, 4, YIELDS_F64, no_rule, 0,
    NAMED("vonmises", "von Mises angles, on [-pi, pi]"), REALS, .cost = 16,
    PARAMS({"mu", REQUIRED, REAL_FROM(-1e9, 1e9, "from -10^9 to 10^9")},
           {"kappa", REQUIRED, AT_LEAST_ZERO}))

ELEMENTWISE(SDRAW_BINOMIAL, prepare_binomial, sample_binomial, BINOMIAL_COLUMNS, YIELDS_I64,
    no_rule, 0,
    NAMED("binomial", "successes in n trials"), COUNTS, .cost = 16,
    PARAMS({"n", REQUIRED, A_COUNT}, {"p", REQUIRED, PROBABILITY}))
ELEMENTWISE(SDRAW_POISSON, prepare_poisson, sample_poisson, POISSON_COLUMNS, YIELDS_I64, no_rule, 0,
    NAMED("poisson", "Poisson counts with mean lam"), COUNTS, .cost = 16,
    PARAMS({"lam", 1, REAL_FROM(0, LARGEST_RATE, "from 0 to 9.223e18")}))
/* The longest wait is 45.06 / p. */
ELEMENTWISE(SDRAW_GEOMETRIC, prepare_geometric, sample_geometric, CUT_COLUMNS, YIELDS_I64,
    no_rule, 0,
    NAMED("geometric", "trials up to and including the first success"), COUNTS, .cost = 16,
    PARAMS({"p", REQUIRED, REAL_FROM(5e-18, 1, "from 5e-18 to 1")}))
ELEMENTWISE(SDRAW_NEGATIVE_BINOMIAL, prepare_negative_binomial, sample_negative_binomial,
    NEGATIVE_BINOMIAL_COLUMNS, YIELDS_I64, negative_binomial_rule, 0,
    NAMED("negative_binomial", "failures before the n-th success"), COUNTS, .cost = 16,
    PARAMS({"n", REQUIRED, NOT_NEGATIVE},
           {"p", REQUIRED, REAL_FROM(0x1p-1074, 1, "above 0 and at most 1")}))
ELEMENTWISE(SDRAW_HYPERGEOMETRIC, prepare_hypergeometric, sample_hypergeometric, URN_COLUMNS,
    YIELDS_I64, hypergeometric_rule, 0,
    NAMED("hypergeometric", "good items among nsample taken without replacement"), COUNTS,
    .cost = 16,
    PARAMS({"ngood", REQUIRED, A_COUNT}, {"nbad", REQUIRED, A_COUNT},
           {"nsample", REQUIRED, A_COUNT}))
ELEMENTWISE(SDRAW_ZIPF, prepare_zipf, sample_zipf, CUT_COLUMNS, YIELDS_I64, no_rule, 0,
    NAMED("zipf", "k from 1 to 2^63-1, with odds k^-a"), COUNTS, .cost = 16,
    PARAMS({"a", REQUIRED, REAL_FROM(0x1.0000000000001p0, INFINITY, "above 1")}))
ELEMENTWISE(SDRAW_RADEMACHER, prepare_nothing, sample_rademacher, 0, YIELDS_I64, no_rule, 0,
    NAMED("rademacher", "-1 or 1, with even odds"), GIVES(SIGNED_INTEGERS, SDRAW_I64), .cost = 16)

ELEMENTWISE(SDRAW_CHOICE, prepare_choice, sample_integers, 2, YIELDS_I64, choice_rule,
    HAS_EXACT_PARAMS | MAY_HAVE_NO_VALUES,
    DEFAULT_METHOD("choice", "uniform", "an index below a"), COUNTS, .cost = 16,
    PARAMS({"a", REQUIRED, WHOLE_FROM(1, 0x1p63, "a whole number from 1 to 2^63")}))
ELEMENTWISE(SDRAW_WEIGHTED_CHOICE, prepare_weighted, sample_weighted, 2, YIELDS_I64, no_rule, 0,
    METHOD("choice", "weighted", "an index, with odds in proportion to p"), COUNTS, .cost = 16,
    .table = "p", .table_axes = 1)
ELEMENTWISE(SDRAW_CATEGORICAL, prepare_weighted, sample_categorical, 2, YIELDS_I64, no_rule, 0,
    NAMED("categorical", "an index, with odds in proportion to exp(logits)"), COUNTS, .cost = 16,
    .table = "logits", .table_axes = 1)
ELEMENTWISE(SDRAW_PERMUTED_INDEX, prepare_permuted_index, sample_permuted_index, 3, YIELDS_I64,
    no_rule, LIMITS_LENGTH | MAY_HAVE_NO_VALUES,
    NAMED("permuted_index", "the items of a shuffle of n, in constant memory"), COUNTS, .cost = 16,
    PARAMS({"n", REQUIRED, WHOLE_FROM(1, 0x1p48, "a whole number from 1 to 2^48")}))

VECTOR(SDRAW_MULTIVARIATE_NORMAL, read_correlated, no_rule, NEEDS_WHOLE_VECTORS,
    NAMED("multivariate_normal", "normal vectors with covariance cov"), REALS, .cost = 16,
    PARAMS({"mean", 0, FINITE, .slope = SDRAW_SLOPE_ONE}), .table = "cov", .table_axes = 2)
VECTOR(SDRAW_DIRICHLET, read_normalised, no_rule, NEEDS_WHOLE_VECTORS | NEEDS_A_POSITIVE_COMPONENT,
    NAMED("dirichlet", "Dirichlet: shares that sum to 1"), REALS, .cost = 16,
    PARAMS({"alpha", REQUIRED, NOT_NEGATIVE}))
VECTOR(SDRAW_MULTINOMIAL, read_multinomial, no_rule, 0,
    NAMED("multinomial", "counts of n trials, with odds in proportion to pvals"), COUNTS,
    .cost = 16, PARAMS({"n", REQUIRED, A_COUNT}), .per_vector = true,
    .table = "pvals", .table_axes = 1)
VECTOR(SDRAW_SPHERE, read_normalised, no_rule, NEEDS_WHOLE_VECTORS,
    NAMED("sphere", "uniform on the unit sphere"), REALS, .cost = 16)

ELEMENTWISE(SDRAW_NORMAL_ZIGGURAT, prepare_nothing, sample_normal_ziggurat, 2, YIELDS_F64,
    normal_rule, 0,
    METHOD("normal", "ziggurat", "normal; the method of ARS"), REALS_AND_HALVES, .cost = 2,
    PARAMS(LOC, SCALE))

ELEMENTWISE(SDRAW_POWER, prepare_nothing, sample_power, 1, YIELDS_F64, no_rule, 0,
    NAMED("power", "on [0, 1], with the density a * x^(a - 1)"), REALS, .cost = 16,
    PARAMS({"a", REQUIRED, AT_LEAST_ZERO}))
ELEMENTWISE(SDRAW_NONCENTRAL_CHISQUARE, prepare_noncentral_chisquare, sample_noncentral_chisquare,
    AFTER_CHISQUARE + RAISED_COLUMNS, YIELDS_F64, no_rule, 0,
    NAMED("noncentral_chisquare", "noncentral chi-square"), REALS, .cost = 16,
    PARAMS({"df", REQUIRED, NOT_NEGATIVE}, {"nonc", REQUIRED, NOT_NEGATIVE}))
ELEMENTWISE(SDRAW_NONCENTRAL_F, prepare_noncentral_f, sample_noncentral_f,
    AFTER_F + RAISED_COLUMNS, YIELDS_F64, no_rule, 0,
    NAMED("noncentral_f", "noncentral F"), REALS, .cost = 16,
    PARAMS({"dfnum", REQUIRED, ABOVE_ZERO}, {"dfden", REQUIRED, ABOVE_ZERO},
           {"nonc", REQUIRED, NOT_NEGATIVE}))
ELEMENTWISE(SDRAW_LOGSERIES, prepare_logseries, sample_logseries, SERIES_COLUMNS, YIELDS_I64,
    no_rule, 0,
    NAMED("logseries", "k from 1, with odds p^k / k"), COUNTS, .cost = 16,
    PARAMS({"p", REQUIRED, REAL_FROM(0, 0x1.fffffffffffffp-1, "at least 0 and below 1")}))
VECTOR(SDRAW_MULTIVARIATE_HYPERGEOMETRIC, read_urn, no_rule, TAKES_FROM_ITS_TABLE,
    NAMED("multivariate_hypergeometric", "counts of each colour among nsample taken without "
          "replacement"), COUNTS,
    .cost = 16, PARAMS({"nsample", REQUIRED, A_COUNT}), .per_vector = true,
    .table = "colors", .table_axes = 1)

/* Only ever asked for: an engine that has it draws SDRAW_NORMAL. */
PAIRED(SDRAW_NORMAL_BOX_MULLER, normal_rule, 0,
    METHOD("normal", "box-muller", "normal; the method of ThreeFry's states and of PCG32"),
    REALS_AND_HALVES, .cost = 4, PARAMS(LOC, SCALE))

VECTOR(SDRAW_MULTIVARIATE_NORMAL_FACTOR, read_correlated, no_rule, NEEDS_WHOLE_VECTORS,
    METHOD("multivariate_normal", "factor", "normal vectors: mean, plus the square matrix factor "
           "times standard normals"), REALS, .cost = 16,
    PARAMS({"mean", 0, FINITE, .slope = SDRAW_SLOPE_ONE}), .table = "factor", .table_axes = 2)

#undef ROW
#undef ELEMENTWISE
#undef PAIRED
#undef VECTOR
