/* The kinds of distribution, each with its law and its parameters.
 *
 * A kind's parameters go in the `params` of an sdraw_distribution, in the order of its list
 * here. Where it needs a table, the list ends with the values to give to sdraw_table_new.
 * docs/samplers.md has the algorithms, and the limits of narrow types.
 *
 * Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit. */
#ifndef SAMEDRAW_KINDS_H
#define SAMEDRAW_KINDS_H

// clang-format off
/* A distribution, and the method that draws it. A kind never changes number. */
typedef enum sdraw_kind {
    /* The uniform distribution of bits.
     *
     * Each bit is 0 or 1 with even odds. The values are u32 or u64. */
    SDRAW_BITS,

    /* The uniform distribution on [0, 1).
     *
     * The density is 1 on [0, 1). The values are f32, f64, f16 or bf16. */
    SDRAW_RANDOM,

    /* The uniform distribution.
     *
     * The density is `1 / (high - low)` on `[low, high)`. Rounding never reaches `high`, and
     * `high - low` must not overflow. The values are f32, f64, f16 or bf16.
     *
     * - `low`: The lower bound. It must be finite. The default is 0.
     * - `high`: The upper bound, which is not below `low`. It must be finite. The default is 1. */
    SDRAW_UNIFORM,

    /* The normal distribution, or Gaussian, by the engine's own method.
     *
     * The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. The values are f32, f64,
     * f16 or bf16.
     *
     * - `loc`: The mean. It must be finite. The default is 0.
     * - `scale`: The standard deviation. It must be finite and at least 0. The default is 1.
     *
     * It has a quantile function. */
    SDRAW_NORMAL,

    /* The normal distribution, by inversion, so that a longer draw starts as a shorter one does.
     *
     * The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. The values are f32, f64,
     * f16 or bf16. PCG32 does not have it.
     *
     * - `loc`: The mean. It must be finite. The default is 0.
     * - `scale`: The standard deviation. It must be finite and at least 0. The default is 1. */
    SDRAW_NORMAL_INVERSION,

    /* The normal distribution, by Box-Muller's pairs, with no spare kept for the next call.
     *
     * The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. The values are f32, f64,
     * f16 or bf16. Only PCG32 has it.
     *
     * - `loc`: The mean. It must be finite. The default is 0.
     * - `scale`: The standard deviation. It must be finite and at least 0. The default is 1. */
    SDRAW_NORMAL_PAIRS,

    /* The uniform distribution of integers.
     *
     * Each integer from `low` to `high - 1` is equally likely. There must be at least one, and
     * the type must hold them all. On PCG32 there may be at most 2^32. The values are u8, u16,
     * u32, u64, i8, i16, i32, i64 or bool.
     *
     * - `low`: The start of the range. It must be a whole number from -2^63 to 2^64. The default
     *   is 0.
     * - `high`: The end of the range. It must be a whole number from -2^63 to 2^64. */
    SDRAW_INTEGERS,

    /* The uniform distribution of integers, with both ends included.
     *
     * Each integer from `low` to `high` is equally likely. There must be at least one, and the
     * type must hold them all. On PCG32 there may be at most 2^32. The values are u8, u16, u32,
     * u64, i8, i16, i32, i64 or bool.
     *
     * - `low`: The start of the range. It must be a whole number from -2^63 to 2^64. The default
     *   is 0.
     * - `high`: The end of the range. It must be a whole number from -2^63 to 2^64. */
    SDRAW_INTEGERS_ENDPOINT,

    /* The Bernoulli distribution: 1 with the probability `p`, and otherwise 0.
     *
     * P(1) is `p`, and P(0) is `1 - p`. The values are f32, f64, f16, bf16, u8, u16, u32, u64,
     * i8, i16, i32, i64 or bool.
     *
     * - `p`: The probability of 1. It must be from 0 to 1. The default is 0.5. */
    SDRAW_BERNOULLI,

    /* The exponential distribution.
     *
     * The density is `exp(-x / scale) / scale` for x >= 0. The values are f32 or f64.
     *
     * - `scale`: The mean, which is 1 over the rate. It must be at least 0. The default is 1.
     *
     * It has a quantile function, for which `scale` must be finite. */
    SDRAW_EXPONENTIAL,

    /* The gamma distribution.
     *
     * The density is proportional to `x^(shape - 1) * exp(-x / scale)` for x >= 0. A shape of 0
     * needs a finite scale. The values are f32 or f64. PCG32 does not have it.
     *
     * - `shape`: The shape. It must be finite and at least 0.
     * - `scale`: The scale, which is 1 over the rate. It must be at least 0. The default is 1.
     *
     * It has a quantile function, for which `shape` must be 0 or from 1e-6 to 1e15, and `scale`
     * finite. */
    SDRAW_GAMMA,

    /* The distribution of a gamma's logarithm.
     *
     * The density is proportional to `exp(shape * x - exp(x))`. The values stay apart where a
     * gamma's own would round to 0. The values are f32 or f64. PCG32 does not have it.
     *
     * - `shape`: The gamma's shape. It must be finite and above 0. */
    SDRAW_LOGGAMMA,

    /* The beta distribution.
     *
     * The density is proportional to `x^(a - 1) * (1 - x)^(b - 1)` on [0, 1]. The shapes must
     * not both be 0, or both be infinite. The values are f32 or f64. PCG32 does not have it.
     *
     * - `a`: The first shape. It must be at least 0.
     * - `b`: The second shape. It must be at least 0.
     *
     * It has a quantile function, for which `a` and `b` must be from 1e-6 to 1e15. */
    SDRAW_BETA,

    /* The chi-square distribution.
     *
     * A value is the sum of the squares of `df` standard normals, or `gamma(df / 2, 2)`. The
     * values are f32 or f64. PCG32 does not have it.
     *
     * - `df`: The degrees of freedom. It must be finite and at least 0.
     *
     * It has a quantile function, for which `df` must be 0 or from 1e-6 to 1e15. */
    SDRAW_CHISQUARE,

    /* Student's t distribution.
     *
     * A value is `normal() / sqrt(chisquare(df) / df)`. The values are f32 or f64. PCG32 does
     * not have it.
     *
     * - `df`: The degrees of freedom. It must be above 0.
     *
     * It has a quantile function, for which `df` must be at least 1e-6. */
    SDRAW_STANDARD_T,

    /* Fisher and Snedecor's F distribution.
     *
     * A value is `(chisquare(dfnum) / dfnum) / (chisquare(dfden) / dfden)`. The values are f32
     * or f64. PCG32 does not have it.
     *
     * - `dfnum`: The numerator's degrees of freedom. It must be at least 0.
     * - `dfden`: The denominator's degrees of freedom. It must be above 0. */
    SDRAW_F,

    /* The log-normal distribution.
     *
     * A value is `exp(normal(mean, sigma))`. The values are f32 or f64. PCG32 does not have it.
     *
     * - `mean`: The mean of the logarithm. It must be finite. The default is 0.
     * - `sigma`: The standard deviation of the logarithm. It must be finite and at least 0. The
     *   default is 1.
     *
     * It has a quantile function. */
    SDRAW_LOGNORMAL,

    /* The truncated normal distribution, scaled and shifted.
     *
     * A value is `z * scale + loc`. The density of `z` is proportional to `exp(-z^2 / 2)` on
     * `[lower, upper]`. The values are f32, f64, f16 or bf16. PCG32 does not have it.
     *
     * - `lower`: The lower bound of `z`, so -2 means two scales below `loc`. It must be finite
     *   or minus infinity.
     * - `upper`: The upper bound of `z`, which is not below `lower`. It must be finite or plus
     *   infinity.
     * - `loc`: The mean of the normal before it is cut. It must be finite. The default is 0.
     * - `scale`: The standard deviation of the normal before it is cut. It must be finite and at
     *   least 0. The default is 1.
     *
     * It has a quantile function. */
    SDRAW_TRUNCATED_NORMAL,

    /* The Cauchy distribution.
     *
     * The density is proportional to `1 / (1 + ((x - loc) / scale)^2)`. There is no mean. The
     * values are f32 or f64. PCG32 does not have it.
     *
     * - `loc`: The median. It must be finite. The default is 0.
     * - `scale`: The distance from the median to a quartile. It must be finite and at least 0.
     *   The default is 1. */
    SDRAW_CAUCHY,

    /* The Laplace distribution, or double exponential.
     *
     * The density is `exp(-abs(x - loc) / scale) / (2 * scale)`. The values are f32 or f64.
     * PCG32 does not have it.
     *
     * - `loc`: The mean. It must be finite. The default is 0.
     * - `scale`: The mean distance from `loc`. It must be finite and at least 0. The default is
     *   1. */
    SDRAW_LAPLACE,

    /* The logistic distribution.
     *
     * P(X <= x) is `1 / (1 + exp(-(x - loc) / scale))`. The values are f32 or f64. PCG32 does
     * not have it.
     *
     * - `loc`: The mean. It must be finite. The default is 0.
     * - `scale`: The scale. It must be finite and at least 0. The default is 1. */
    SDRAW_LOGISTIC,

    /* The Gumbel distribution, for maxima.
     *
     * P(X <= x) is `exp(-exp(-(x - loc) / scale))`. The values are f32 or f64. PCG32 does not
     * have it.
     *
     * - `loc`: The mode. It must be finite. The default is 0.
     * - `scale`: The scale. It must be finite and at least 0. The default is 1. */
    SDRAW_GUMBEL,

    /* The Weibull distribution.
     *
     * P(X > x) is `exp(-(x / scale)^a)` for x >= 0. A shape of 0 needs a finite scale. The
     * values are f32 or f64. PCG32 does not have it.
     *
     * - `a`: The shape. It must be at least 0.
     * - `scale`: The scale. It must be at least 0. The default is 1.
     *
     * It has a quantile function, for which `a` must be finite and above 0, and `scale` finite. */
    SDRAW_WEIBULL,

    /* The Pareto II distribution, or Lomax, which starts at 0.
     *
     * P(X > x) is `(1 + x)^-a` for x >= 0. This is NumPy's form: for the classical Pareto, add 1
     * and multiply by the minimum. The values are f32 or f64. PCG32 does not have it.
     *
     * - `a`: The shape. It must be above 0. */
    SDRAW_PARETO,

    /* The Rayleigh distribution.
     *
     * P(X > x) is `exp(-(x / scale)^2 / 2)` for x >= 0. The values are f32 or f64. PCG32 does
     * not have it.
     *
     * - `scale`: The mode. It must be at least 0. The default is 1. */
    SDRAW_RAYLEIGH,

    /* The triangular distribution.
     *
     * The density rises in a line from `left` to `mode`, and falls in a line to `right`. The
     * values are f32 or f64. PCG32 does not have it.
     *
     * - `left`: The lower bound. It must be finite.
     * - `mode`: The peak, from `left` to `right`. It must be finite.
     * - `right`: The upper bound. It must be finite. */
    SDRAW_TRIANGULAR,

    /* The Wald distribution, or inverse Gaussian.
     *
     * The density is proportional to `x^-1.5 * exp(-scale * (x - mean)^2 / (2 * mean^2 * x))`
     * for x > 0. The parameters must not both be infinite. The values are f32 or f64. PCG32 does
     * not have it.
     *
     * - `mean`: The mean. It must be at least 0.
     * - `scale`: The shape, often called lambda. It must be at least 0. */
    SDRAW_WALD,

    /* The von Mises distribution of angles.
     *
     * The density is proportional to `exp(kappa * cos(x - mu))` on [-pi, pi]. The values are f32
     * or f64. PCG32 does not have it.
     *
     * - `mu`: The direction, in radians. It must be from -10^9 to 10^9.
     * - `kappa`: The concentration. It must be at least 0. */
    SDRAW_VONMISES,

    /* The binomial distribution: the successes in `n` trials.
     *
     * P(k) is `comb(n, k) * p^k * (1 - p)^(n - k)` for k from 0 to `n`. The values are i64.
     * PCG32 does not have it.
     *
     * - `n`: The number of trials. It must be a whole number from 0 to 2^53-1.
     * - `p`: The probability of success in each. It must be from 0 to 1.
     *
     * It has a quantile function. */
    SDRAW_BINOMIAL,

    /* The Poisson distribution.
     *
     * P(k) is `exp(-lam) * lam^k / factorial(k)` for k >= 0. The values are i64. PCG32 does not
     * have it.
     *
     * - `lam`: The mean. It must be from 0 to 9.223e18. The default is 1.
     *
     * It has a quantile function, for which `u` must be below 1, and `lam` at most 1e15. */
    SDRAW_POISSON,

    /* The geometric distribution: the trials up to and including the first success.
     *
     * P(k) is `(1 - p)^(k - 1) * p` for k >= 1. The values are i64. PCG32 does not have it.
     *
     * - `p`: The probability of success in each trial. It must be from 5e-18 to 1. */
    SDRAW_GEOMETRIC,

    /* The negative binomial distribution: the failures before `n` successes.
     *
     * P(k) is `comb(k + n - 1, k) * p^n * (1 - p)^k` for k >= 0. Parameters whose values could
     * overflow 64 bits are refused. The values are i64. PCG32 does not have it.
     *
     * - `n`: The number of successes, which need not be whole. It must be finite and at least 0.
     * - `p`: The probability of success in each trial. It must be above 0 and at most 1.
     *
     * It has a quantile function, for which `u` must be below 1, `n` 0 or at least 1e-6, and
     * (`n` + 50) / `p` at most 1e15. */
    SDRAW_NEGATIVE_BINOMIAL,

    /* The hypergeometric distribution: the good items among those taken without replacement.
     *
     * P(k) is `comb(ngood, k) * comb(nbad, nsample - k) / comb(ngood + nbad, nsample)`. The
     * values are i64. PCG32 does not have it.
     *
     * - `ngood`: The number of good items. It must be a whole number from 0 to 2^53-1.
     * - `nbad`: The number of bad items, with `ngood + nbad` below `2^53`. It must be a whole
     *   number from 0 to 2^53-1.
     * - `nsample`: The number taken, at most `ngood + nbad`. It must be a whole number from 0 to
     *   2^53-1. */
    SDRAW_HYPERGEOMETRIC,

    /* The Zipf distribution, or zeta.
     *
     * P(k) is proportional to `k^-a` for k from 1 to 2^63 - 1. The values are i64. PCG32 does
     * not have it.
     *
     * - `a`: The exponent. It must be above 1. */
    SDRAW_ZIPF,

    /* The Rademacher distribution: a random sign.
     *
     * P(-1) and P(1) are both 1/2. The values are i8, i16, i32 or i64. PCG32 does not have it. */
    SDRAW_RADEMACHER,

    /* The uniform distribution of indices.
     *
     * Each index from 0 to `a - 1` is equally likely. The values are i64. PCG32 does not have
     * it.
     *
     * - `a`: The number of items. It must be a whole number from 1 to 2^63. */
    SDRAW_CHOICE,

    /* The distribution of an index that is chosen by its weight.
     *
     * P(i) is `p[i] / sum(p)`. The values are i64. PCG32 does not have it. It needs a table of
     * `p`.
     *
     * - `p`: The weight of each item along the last axis, finite and at least 0, with a sum
     *   above 0. The axes before it broadcast over the result. */
    SDRAW_WEIGHTED_CHOICE,

    /* The categorical distribution: an index, chosen by its logit.
     *
     * P(i) is `exp(logits[i]) / sum(exp(logits))`. The values are i64. It needs a table of
     * `logits`.
     *
     * - `logits`: The logarithm of each item's weight along the last axis: finite, or -inf to
     *   mask it, but not all -inf. The axes before it broadcast over the result. */
    SDRAW_CATEGORICAL,

    /* The indices in a shuffled order, of which any part can be read alone.
     *
     * The values of one draw are distinct indices from 0 to `n - 1`, so a draw has at most `n`
     * of them. It needs no memory, and its order is not that of a permutation or a shuffle. The
     * values are i64. PCG32 does not have it.
     *
     * - `n`: The number of items. It must be a whole number from 1 to 2^48. */
    SDRAW_PERMUTED_INDEX,

    /* The multivariate normal distribution.
     *
     * A value is `mean` plus a square root of `cov` times a vector of standard normals, so its
     * covariance is `cov`. A vector lies along the last axis. The values are f32 or f64. PCG32
     * does not have it. It needs a table of `cov`.
     *
     * - `mean`: The mean of each component along the last axis. It must be finite. The default
     *   is 0.
     * - `cov`: The covariance in the last two axes: finite, symmetric and positive
     *   semi-definite. */
    SDRAW_MULTIVARIATE_NORMAL,

    /* The Dirichlet distribution: shares that sum to 1.
     *
     * The density is proportional to `prod(x^(alpha - 1))` over the shares that sum to 1. A
     * vector lies along the last axis. The values are f32 or f64. PCG32 does not have it.
     *
     * - `alpha`: The concentration of each component along the last axis, not all 0. It must be
     *   finite and at least 0. */
    SDRAW_DIRICHLET,

    /* The multinomial distribution: the count of each outcome in `n` trials.
     *
     * Each of `n` trials falls in component i with the probability `pvals[i] / sum(pvals)`. A
     * vector lies along the last axis. The values are i64. PCG32 does not have it. It needs a
     * table of `pvals`.
     *
     * - `n`: The number of trials. It must be a whole number from 0 to 2^53-1. An array needs a
     *   last axis of 1.
     * - `pvals`: The weight of each component along the last axis: finite, at least 0, and not
     *   all 0. */
    SDRAW_MULTINOMIAL,

    /* The uniform distribution on the unit sphere.
     *
     * A value is a vector of standard normals, divided by its length. A vector lies along the
     * last axis. The values are f32 or f64. PCG32 does not have it. */
    SDRAW_SPHERE,

    /* The normal distribution, by the ziggurat, which is ARS's own method.
     *
     * The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. The values are f32, f64,
     * f16 or bf16. Only ARS has it.
     *
     * - `loc`: The mean. It must be finite. The default is 0.
     * - `scale`: The standard deviation. It must be finite and at least 0. The default is 1. */
    SDRAW_NORMAL_ZIGGURAT,

    /* The power function distribution.
     *
     * P(X <= x) is `x^a` on [0, 1]. The values are f32 or f64. PCG32 does not have it.
     *
     * - `a`: The exponent. It must be at least 0. */
    SDRAW_POWER,

    /* The noncentral chi-square distribution.
     *
     * A value is the sum of the squares of `df` normals of variance 1, whose squared means sum
     * to `nonc`. For any `df`, that is `chisquare(df + 2 * poisson(nonc / 2))`. The values are
     * f32 or f64. PCG32 does not have it.
     *
     * - `df`: The degrees of freedom. It must be finite and at least 0.
     * - `nonc`: The noncentrality. It must be finite and at least 0. */
    SDRAW_NONCENTRAL_CHISQUARE,

    /* The noncentral F distribution.
     *
     * A value is `(noncentral_chisquare(dfnum, nonc) / dfnum) / (chisquare(dfden) / dfden)`. The
     * values are f32 or f64. PCG32 does not have it.
     *
     * - `dfnum`: The numerator's degrees of freedom. It must be above 0.
     * - `dfden`: The denominator's degrees of freedom. It must be above 0.
     * - `nonc`: The numerator's noncentrality. It must be finite and at least 0. */
    SDRAW_NONCENTRAL_F,

    /* The logarithmic series distribution.
     *
     * P(k) is `-p^k / (k * log(1 - p))` for k >= 1. The values are i64. PCG32 does not have it.
     *
     * - `p`: The ratio of the series. It must be at least 0 and below 1. */
    SDRAW_LOGSERIES,

    /* The multivariate hypergeometric distribution: the count of each colour among the items
     * taken without replacement.
     *
     * P(k) is the product of `comb(colors[i], k[i])` over i, divided by
     * `comb(sum(colors), nsample)`. A vector lies along the last axis. The values are i64. PCG32
     * does not have it. It needs a table of `colors`.
     *
     * - `nsample`: The number taken, at most `sum(colors)`. It must be a whole number from 0 to
     *   2^53-1. An array needs a last axis of 1.
     * - `colors`: The number of items of each colour along the last axis: whole, at least 0, and
     *   with a sum below 2^53. */
    SDRAW_MULTIVARIATE_HYPERGEOMETRIC,

    /* The normal distribution, by Box-Muller, which PCG32 and ThreeFry's states use.
     *
     * The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. The values are f32, f64,
     * f16 or bf16. ARS and JAX's key do not have it.
     *
     * - `loc`: The mean. It must be finite. The default is 0.
     * - `scale`: The standard deviation. It must be finite and at least 0. The default is 1. */
    SDRAW_NORMAL_BOX_MULLER,

    /* The multivariate normal distribution, given a factor of its covariance.
     *
     * A value is `mean` plus `factor` times a vector of standard normals, so its covariance is
     * `factor` times its transpose. A vector lies along the last axis. The values are f32 or
     * f64. PCG32 does not have it. It needs a table of `factor`.
     *
     * - `mean`: The mean of each component along the last axis. It must be finite. The default
     *   is 0.
     * - `factor`: A square matrix in the last two axes, with entries from -2^512 to 2^512. */
    SDRAW_MULTIVARIATE_NORMAL_FACTOR,

    /* The number of kinds in these headers. A later library may have more. */
    SDRAW_KIND_COUNT
} sdraw_kind;
// clang-format on

#endif
