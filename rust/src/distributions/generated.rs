// Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.

use super::Distribution;
use super::engines::*;
use crate::*;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Bits = 0,
    Random = 1,
    Uniform = 2,
    Normal = 3,
    NormalInversion = 4,
    NormalPairs = 5,
    Integers = 6,
    IntegersEndpoint = 7,
    Bernoulli = 8,
    Exponential = 9,
    Gamma = 10,
    Loggamma = 11,
    Beta = 12,
    Chisquare = 13,
    StandardT = 14,
    F = 15,
    Lognormal = 16,
    TruncatedNormal = 17,
    Cauchy = 18,
    Laplace = 19,
    Logistic = 20,
    Gumbel = 21,
    Weibull = 22,
    Pareto = 23,
    Rayleigh = 24,
    Triangular = 25,
    Wald = 26,
    Vonmises = 27,
    Binomial = 28,
    Poisson = 29,
    Geometric = 30,
    NegativeBinomial = 31,
    Hypergeometric = 32,
    Zipf = 33,
    Rademacher = 34,
    Choice = 35,
    WeightedChoice = 36,
    Categorical = 37,
    PermutedIndex = 38,
    MultivariateNormal = 39,
    Dirichlet = 40,
    Multinomial = 41,
    Sphere = 42,
    NormalZiggurat = 43,
    Power = 44,
    NoncentralChisquare = 45,
    NoncentralF = 46,
    Logseries = 47,
    MultivariateHypergeometric = 48,
    NormalBoxMuller = 49,
    MultivariateNormalFactor = 50,
}

pub(crate) const OF_VECTORS: &[Kind] = &[
    Kind::MultivariateNormal,
    Kind::Dirichlet,
    Kind::Multinomial,
    Kind::Sphere,
    Kind::MultivariateHypergeometric,
    Kind::MultivariateNormalFactor,
];

/// The uniform distribution of bits.
///
/// Each bit is 0 or 1 with even odds.
#[inline]
pub fn bits<'a, T: Word>() -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Bits, &[], None)
}

/// The uniform distribution on \[0, 1).
///
/// The density is 1 on \[0, 1).
#[inline]
pub fn random<'a, T: AnyFloat>() -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Random, &[], None)
}

/// The uniform distribution.
///
/// The density is `1 / (high - low)` on `[low, high)`. Rounding never reaches `high`, and
/// `high - low` must not overflow.
///
/// - `low`: The lower bound. It must be finite.
/// - `high`: The upper bound, which is not below `low`. It must be finite.
#[inline]
pub fn uniform<'a, T: AnyFloat>(
    low: impl Into<Param<'a>>,
    high: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Uniform, &[low.into(), high.into()], None)
}

/// The normal distribution, or Gaussian, by the engine's own method.
///
/// The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`.
///
/// - `loc`: The mean. It must be finite.
/// - `scale`: The standard deviation. It must be finite and at least 0.
#[inline]
pub fn normal<'a, T: AnyFloat>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Normal, &[loc.into(), scale.into()], None)
}

/// The normal distribution, by inversion, so that a longer draw starts as a shorter one does.
///
/// The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. PCG32 does not have it.
///
/// - `loc`: The mean. It must be finite.
/// - `scale`: The standard deviation. It must be finite and at least 0.
#[inline]
pub fn normal_inversion<'a, T: AnyFloat>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::NormalInversion, &[loc.into(), scale.into()], None)
}

/// The normal distribution, by Box-Muller's pairs, with no spare kept for the next call.
///
/// The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. Only PCG32 has it.
///
/// - `loc`: The mean. It must be finite.
/// - `scale`: The standard deviation. It must be finite and at least 0.
#[inline]
pub fn normal_pairs<'a, T: AnyFloat>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, Pcg32Only> {
    Distribution::new(Kind::NormalPairs, &[loc.into(), scale.into()], None)
}

/// The uniform distribution of integers.
///
/// Each integer from `low` to `high - 1` is equally likely. There must be at least one, and the
/// type must hold them all. On PCG32 there may be at most 2^32.
///
/// - `low`: The start of the range. It must be a whole number from -2^63 to 2^64.
/// - `high`: The end of the range. It must be a whole number from -2^63 to 2^64.
#[inline]
pub fn integers<'a, T: Discrete>(
    low: impl Into<Param<'a>>,
    high: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Integers, &[low.into(), high.into()], None)
}

/// The uniform distribution of integers, with both ends included.
///
/// Each integer from `low` to `high` is equally likely. There must be at least one, and the type
/// must hold them all. On PCG32 there may be at most 2^32.
///
/// - `low`: The start of the range. It must be a whole number from -2^63 to 2^64.
/// - `high`: The end of the range. It must be a whole number from -2^63 to 2^64.
#[inline]
pub fn integers_endpoint<'a, T: Discrete>(
    low: impl Into<Param<'a>>,
    high: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::IntegersEndpoint, &[low.into(), high.into()], None)
}

/// The Bernoulli distribution: 1 with the probability `p`, and otherwise 0.
///
/// P(1) is `p`, and P(0) is `1 - p`.
///
/// - `p`: The probability of 1. It must be from 0 to 1.
#[inline]
pub fn bernoulli<'a, T: Element>(
    p: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Bernoulli, &[p.into()], None)
}

/// The exponential distribution.
///
/// The density is `exp(-x / scale) / scale` for x >= 0.
///
/// - `scale`: The mean, which is 1 over the rate. It must be at least 0.
#[inline]
pub fn exponential<'a, T: Float>(
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Exponential, &[scale.into()], None)
}

/// The gamma distribution.
///
/// The density is proportional to `x^(shape - 1) * exp(-x / scale)` for x >= 0. A shape of 0 needs
/// a finite scale. PCG32 does not have it.
///
/// - `shape`: The shape. It must be finite and at least 0.
/// - `scale`: The scale, which is 1 over the rate. It must be at least 0.
#[inline]
pub fn gamma<'a, T: Float>(
    shape: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Gamma, &[shape.into(), scale.into()], None)
}

/// The distribution of a gamma's logarithm.
///
/// The density is proportional to `exp(shape * x - exp(x))`. The values stay apart where a gamma's
/// own would round to 0. PCG32 does not have it.
///
/// - `shape`: The gamma's shape. It must be finite and above 0.
#[inline]
pub fn loggamma<'a, T: Float>(
    shape: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Loggamma, &[shape.into()], None)
}

/// The beta distribution.
///
/// The density is proportional to `x^(a - 1) * (1 - x)^(b - 1)` on \[0, 1\]. The shapes must not
/// both be 0, or both be infinite. PCG32 does not have it.
///
/// - `a`: The first shape. It must be at least 0.
/// - `b`: The second shape. It must be at least 0.
#[inline]
pub fn beta<'a, T: Float>(
    a: impl Into<Param<'a>>,
    b: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Beta, &[a.into(), b.into()], None)
}

/// The chi-square distribution.
///
/// A value is the sum of the squares of `df` standard normals, or `gamma(df / 2, 2)`. PCG32 does
/// not have it.
///
/// - `df`: The degrees of freedom. It must be finite and at least 0.
#[inline]
pub fn chisquare<'a, T: Float>(
    df: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Chisquare, &[df.into()], None)
}

/// Student's t distribution.
///
/// A value is `normal() / sqrt(chisquare(df) / df)`. PCG32 does not have it.
///
/// - `df`: The degrees of freedom. It must be above 0.
#[inline]
pub fn standard_t<'a, T: Float>(
    df: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::StandardT, &[df.into()], None)
}

/// Fisher and Snedecor's F distribution.
///
/// A value is `(chisquare(dfnum) / dfnum) / (chisquare(dfden) / dfden)`. PCG32 does not have it.
///
/// - `dfnum`: The numerator's degrees of freedom. It must be at least 0.
/// - `dfden`: The denominator's degrees of freedom. It must be above 0.
#[inline]
pub fn f<'a, T: Float>(
    dfnum: impl Into<Param<'a>>,
    dfden: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::F, &[dfnum.into(), dfden.into()], None)
}

/// The log-normal distribution.
///
/// A value is `exp(normal(mean, sigma))`. PCG32 does not have it.
///
/// - `mean`: The mean of the logarithm. It must be finite.
/// - `sigma`: The standard deviation of the logarithm. It must be finite and at least 0.
#[inline]
pub fn lognormal<'a, T: Float>(
    mean: impl Into<Param<'a>>,
    sigma: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Lognormal, &[mean.into(), sigma.into()], None)
}

/// The standard normal distribution, kept between two bounds.
///
/// The density is proportional to `exp(-x^2 / 2)` on `[lower, upper]`. PCG32 does not have it.
///
/// - `lower`: The lower bound. It must be finite or minus infinity.
/// - `upper`: The upper bound, which is not below `lower`. It must be finite or plus infinity.
#[inline]
pub fn truncated_normal<'a, T: AnyFloat>(
    lower: impl Into<Param<'a>>,
    upper: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::TruncatedNormal, &[lower.into(), upper.into()], None)
}

/// The truncated normal distribution, scaled and shifted.
///
/// A value is `z * scale + loc`. The density of `z` is proportional to `exp(-z^2 / 2)` on
/// `[lower, upper]`. PCG32 does not have it.
///
/// - `lower`: The lower bound of `z`, so -2 means two scales below `loc`. It must be finite or
///   minus infinity.
/// - `upper`: The upper bound of `z`, which is not below `lower`. It must be finite or plus
///   infinity.
/// - `loc`: The mean of the normal before it is cut. It must be finite.
/// - `scale`: The standard deviation of the normal before it is cut. It must be finite and at least
///   0.
#[inline]
pub fn truncated_normal_scaled<'a, T: AnyFloat>(
    lower: impl Into<Param<'a>>,
    upper: impl Into<Param<'a>>,
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::TruncatedNormal, &[lower.into(), upper.into(), loc.into(), scale.into()], None)
}

/// The Cauchy distribution.
///
/// The density is proportional to `1 / (1 + ((x - loc) / scale)^2)`. There is no mean. PCG32 does
/// not have it.
///
/// - `loc`: The median. It must be finite.
/// - `scale`: The distance from the median to a quartile. It must be finite and at least 0.
#[inline]
pub fn cauchy<'a, T: Float>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Cauchy, &[loc.into(), scale.into()], None)
}

/// The Laplace distribution, or double exponential.
///
/// The density is `exp(-abs(x - loc) / scale) / (2 * scale)`. PCG32 does not have it.
///
/// - `loc`: The mean. It must be finite.
/// - `scale`: The mean distance from `loc`. It must be finite and at least 0.
#[inline]
pub fn laplace<'a, T: Float>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Laplace, &[loc.into(), scale.into()], None)
}

/// The logistic distribution.
///
/// P(X <= x) is `1 / (1 + exp(-(x - loc) / scale))`. PCG32 does not have it.
///
/// - `loc`: The mean. It must be finite.
/// - `scale`: The scale. It must be finite and at least 0.
#[inline]
pub fn logistic<'a, T: Float>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Logistic, &[loc.into(), scale.into()], None)
}

/// The Gumbel distribution, for maxima.
///
/// P(X <= x) is `exp(-exp(-(x - loc) / scale))`. PCG32 does not have it.
///
/// - `loc`: The mode. It must be finite.
/// - `scale`: The scale. It must be finite and at least 0.
#[inline]
pub fn gumbel<'a, T: Float>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Gumbel, &[loc.into(), scale.into()], None)
}

/// The Weibull distribution.
///
/// P(X > x) is `exp(-(x / scale)^a)` for x >= 0. A shape of 0 needs a finite scale. PCG32 does not
/// have it.
///
/// - `a`: The shape. It must be at least 0.
/// - `scale`: The scale. It must be at least 0.
#[inline]
pub fn weibull<'a, T: Float>(
    a: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Weibull, &[a.into(), scale.into()], None)
}

/// The Pareto II distribution, or Lomax, which starts at 0.
///
/// P(X > x) is `(1 + x)^-a` for x >= 0. This is NumPy's form: for the classical Pareto, add 1 and
/// multiply by the minimum. PCG32 does not have it.
///
/// - `a`: The shape. It must be above 0.
#[inline]
pub fn pareto<'a, T: Float>(
    a: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Pareto, &[a.into()], None)
}

/// The Rayleigh distribution.
///
/// P(X > x) is `exp(-(x / scale)^2 / 2)` for x >= 0. PCG32 does not have it.
///
/// - `scale`: The mode. It must be at least 0.
#[inline]
pub fn rayleigh<'a, T: Float>(
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Rayleigh, &[scale.into()], None)
}

/// The triangular distribution.
///
/// The density rises in a line from `left` to `mode`, and falls in a line to `right`. PCG32 does
/// not have it.
///
/// - `left`: The lower bound. It must be finite.
/// - `mode`: The peak, from `left` to `right`. It must be finite.
/// - `right`: The upper bound. It must be finite.
#[inline]
pub fn triangular<'a, T: Float>(
    left: impl Into<Param<'a>>,
    mode: impl Into<Param<'a>>,
    right: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Triangular, &[left.into(), mode.into(), right.into()], None)
}

/// The Wald distribution, or inverse Gaussian.
///
/// The density is proportional to `x^-1.5 * exp(-scale * (x - mean)^2 / (2 * mean^2 * x))` for x >
/// 0. The parameters must not both be infinite. PCG32 does not have it.
///
/// - `mean`: The mean. It must be at least 0.
/// - `scale`: The shape, often called lambda. It must be at least 0.
#[inline]
pub fn wald<'a, T: Float>(
    mean: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Wald, &[mean.into(), scale.into()], None)
}

/// The von Mises distribution of angles.
///
/// The density is proportional to `exp(kappa * cos(x - mu))` on \[-pi, pi\]. PCG32 does not have
/// it.
///
/// - `mu`: The direction, in radians. It must be from -10^9 to 10^9.
/// - `kappa`: The concentration. It must be at least 0.
#[inline]
pub fn vonmises<'a, T: Float>(
    mu: impl Into<Param<'a>>,
    kappa: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Vonmises, &[mu.into(), kappa.into()], None)
}

/// The binomial distribution: the successes in `n` trials.
///
/// P(k) is `comb(n, k) * p^k * (1 - p)^(n - k)` for k from 0 to `n`. PCG32 does not have it.
///
/// - `n`: The number of trials. It must be a whole number from 0 to 2^53-1.
/// - `p`: The probability of success in each. It must be from 0 to 1.
#[inline]
pub fn binomial<'a>(
    n: impl Into<Param<'a>>,
    p: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Binomial, &[n.into(), p.into()], None)
}

/// The Poisson distribution.
///
/// P(k) is `exp(-lam) * lam^k / factorial(k)` for k >= 0. PCG32 does not have it.
///
/// - `lam`: The mean. It must be from 0 to 9.223e18.
#[inline]
pub fn poisson<'a>(
    lam: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Poisson, &[lam.into()], None)
}

/// The geometric distribution: the trials up to and including the first success.
///
/// P(k) is `(1 - p)^(k - 1) * p` for k >= 1. PCG32 does not have it.
///
/// - `p`: The probability of success in each trial. It must be from 5e-18 to 1.
#[inline]
pub fn geometric<'a>(
    p: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Geometric, &[p.into()], None)
}

/// The negative binomial distribution: the failures before `n` successes.
///
/// P(k) is `comb(k + n - 1, k) * p^n * (1 - p)^k` for k >= 0. Parameters whose values could
/// overflow 64 bits are refused. PCG32 does not have it.
///
/// - `n`: The number of successes, which need not be whole. It must be finite and at least 0.
/// - `p`: The probability of success in each trial. It must be above 0 and at most 1.
#[inline]
pub fn negative_binomial<'a>(
    n: impl Into<Param<'a>>,
    p: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::NegativeBinomial, &[n.into(), p.into()], None)
}

/// The hypergeometric distribution: the good items among those taken without replacement.
///
/// P(k) is `comb(ngood, k) * comb(nbad, nsample - k) / comb(ngood + nbad, nsample)`. PCG32 does not
/// have it.
///
/// - `ngood`: The number of good items. It must be a whole number from 0 to 2^53-1.
/// - `nbad`: The number of bad items, with `ngood + nbad` below `2^53`. It must be a whole number
///   from 0 to 2^53-1.
/// - `nsample`: The number taken, at most `ngood + nbad`. It must be a whole number from 0 to
///   2^53-1.
#[inline]
pub fn hypergeometric<'a>(
    ngood: impl Into<Param<'a>>,
    nbad: impl Into<Param<'a>>,
    nsample: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Hypergeometric, &[ngood.into(), nbad.into(), nsample.into()], None)
}

/// The Zipf distribution, or zeta.
///
/// P(k) is proportional to `k^-a` for k from 1 to 2^63 - 1. PCG32 does not have it.
///
/// - `a`: The exponent. It must be above 1.
#[inline]
pub fn zipf<'a>(
    a: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Zipf, &[a.into()], None)
}

/// The Rademacher distribution: a random sign.
///
/// P(-1) and P(1) are both 1/2. PCG32 does not have it.
#[inline]
pub fn rademacher<'a, T: Signed>() -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Rademacher, &[], None)
}

/// The uniform distribution of indices.
///
/// Each index from 0 to `a - 1` is equally likely. PCG32 does not have it.
///
/// - `a`: The number of items. It must be a whole number from 1 to 2^63.
#[inline]
pub fn choice<'a>(
    a: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Choice, &[a.into()], None)
}

/// The distribution of an index that is chosen by its weight.
///
/// P(i) is `p[i] / sum(p)`. PCG32 does not have it.
///
/// - `p`: The weight of each item along the last axis, finite and at least 0, with a sum above 0.
///   The axes before it broadcast over the result.
#[inline]
pub fn weighted_choice<'a>(
    p: &'a Weights,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::WeightedChoice, &[], Some(&p.0))
}

/// The categorical distribution: an index, chosen by its logit.
///
/// P(i) is `exp(logits[i]) / sum(exp(logits))`.
///
/// - `logits`: The logarithm of each item's weight along the last axis: finite, or -inf to mask it,
///   but not all -inf. The axes before it broadcast over the result.
#[inline]
pub fn categorical<'a>(
    logits: &'a Logits,
) -> Distribution<'a, i64, Both> {
    Distribution::new(Kind::Categorical, &[], Some(&logits.0))
}

/// The indices in a shuffled order, of which any part can be read alone.
///
/// The values of one draw are distinct indices from 0 to `n - 1`, so a draw has at most `n` of
/// them. It needs no memory, and its order is not that of a permutation or a shuffle. PCG32 does
/// not have it.
///
/// - `n`: The number of items. It must be a whole number from 1 to 2^48.
#[inline]
pub fn permuted_index<'a>(
    n: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::PermutedIndex, &[n.into()], None)
}

/// The multivariate normal distribution.
///
/// A value is `mean` plus a square root of `cov` times a vector of standard normals, so its
/// covariance is `cov`. A vector lies along the last axis. PCG32 does not have it.
///
/// - `mean`: The mean of each component along the last axis. It must be finite.
/// - `cov`: The covariance in the last two axes: finite, symmetric and positive semi-definite.
#[inline]
pub fn multivariate_normal<'a, T: Float>(
    mean: impl Into<Param<'a>>,
    cov: &'a Covariance,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::MultivariateNormal, &[mean.into()], Some(&cov.0))
}

/// The Dirichlet distribution: shares that sum to 1.
///
/// The density is proportional to `prod(x^(alpha - 1))` over the shares that sum to 1. A vector
/// lies along the last axis. PCG32 does not have it.
///
/// - `alpha`: The concentration of each component along the last axis, not all 0. It must be finite
///   and at least 0.
#[inline]
pub fn dirichlet<'a, T: Float>(
    alpha: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Dirichlet, &[alpha.into()], None)
}

/// The multinomial distribution: the count of each outcome in `n` trials.
///
/// Each of `n` trials falls in component i with the probability `pvals[i] / sum(pvals)`. A vector
/// lies along the last axis. PCG32 does not have it.
///
/// - `n`: The number of trials. It must be a whole number from 0 to 2^53-1. An array needs a last
///   axis of 1.
/// - `pvals`: The weight of each component along the last axis: finite, at least 0, and not all 0.
#[inline]
pub fn multinomial<'a>(
    n: impl Into<Param<'a>>,
    pvals: &'a Probabilities,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Multinomial, &[n.into()], Some(&pvals.0))
}

/// The uniform distribution on the unit sphere.
///
/// A value is a vector of standard normals, divided by its length. A vector lies along the last
/// axis. PCG32 does not have it.
#[inline]
pub fn sphere<'a, T: Float>() -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Sphere, &[], None)
}

/// The normal distribution, by the ziggurat, which is ARS's own method.
///
/// The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. Only ARS has it.
///
/// - `loc`: The mean. It must be finite.
/// - `scale`: The standard deviation. It must be finite and at least 0.
#[inline]
pub fn normal_ziggurat<'a, T: AnyFloat>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::NormalZiggurat, &[loc.into(), scale.into()], None)
}

/// The power function distribution.
///
/// P(X <= x) is `x^a` on \[0, 1\]. PCG32 does not have it.
///
/// - `a`: The exponent. It must be at least 0.
#[inline]
pub fn power<'a, T: Float>(
    a: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Power, &[a.into()], None)
}

/// The noncentral chi-square distribution.
///
/// A value is the sum of the squares of `df` normals of variance 1, whose squared means sum to
/// `nonc`. For any `df`, that is `chisquare(df + 2 * poisson(nonc / 2))`. PCG32 does not have it.
///
/// - `df`: The degrees of freedom. It must be finite and at least 0.
/// - `nonc`: The noncentrality. It must be finite and at least 0.
#[inline]
pub fn noncentral_chisquare<'a, T: Float>(
    df: impl Into<Param<'a>>,
    nonc: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::NoncentralChisquare, &[df.into(), nonc.into()], None)
}

/// The noncentral F distribution.
///
/// A value is `(noncentral_chisquare(dfnum, nonc) / dfnum) / (chisquare(dfden) / dfden)`. PCG32
/// does not have it.
///
/// - `dfnum`: The numerator's degrees of freedom. It must be above 0.
/// - `dfden`: The denominator's degrees of freedom. It must be above 0.
/// - `nonc`: The numerator's noncentrality. It must be finite and at least 0.
#[inline]
pub fn noncentral_f<'a, T: Float>(
    dfnum: impl Into<Param<'a>>,
    dfden: impl Into<Param<'a>>,
    nonc: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::NoncentralF, &[dfnum.into(), dfden.into(), nonc.into()], None)
}

/// The logarithmic series distribution.
///
/// P(k) is `-p^k / (k * log(1 - p))` for k >= 1. PCG32 does not have it.
///
/// - `p`: The ratio of the series. It must be at least 0 and below 1.
#[inline]
pub fn logseries<'a>(
    p: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Logseries, &[p.into()], None)
}

/// The multivariate hypergeometric distribution: the count of each colour among the items taken
/// without replacement.
///
/// P(k) is the product of `comb(colors[i], k[i])` over i, divided by `comb(sum(colors), nsample)`.
/// A vector lies along the last axis. PCG32 does not have it.
///
/// - `nsample`: The number taken, at most `sum(colors)`. It must be a whole number from 0 to
///   2^53-1. An array needs a last axis of 1.
/// - `colors`: The number of items of each colour along the last axis: whole, at least 0, and with
///   a sum below 2^53.
#[inline]
pub fn multivariate_hypergeometric<'a>(
    nsample: impl Into<Param<'a>>,
    colors: &'a Colors,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::MultivariateHypergeometric, &[nsample.into()], Some(&colors.0))
}

/// The normal distribution, by Box-Muller, which PCG32 and ThreeFry's states use.
///
/// The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`. ARS and JAX's key do not have
/// it.
///
/// - `loc`: The mean. It must be finite.
/// - `scale`: The standard deviation. It must be finite and at least 0.
#[inline]
pub fn normal_box_muller<'a, T: AnyFloat>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::NormalBoxMuller, &[loc.into(), scale.into()], None)
}

/// The multivariate normal distribution, given a factor of its covariance.
///
/// A value is `mean` plus `factor` times a vector of standard normals, so its covariance is
/// `factor` times its transpose. A vector lies along the last axis. PCG32 does not have it.
///
/// - `mean`: The mean of each component along the last axis. It must be finite.
/// - `factor`: A square matrix in the last two axes, with entries from -2^512 to 2^512.
#[inline]
pub fn multivariate_normal_factor<'a, T: Float>(
    mean: impl Into<Param<'a>>,
    factor: &'a Factor,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::MultivariateNormalFactor, &[mean.into()], Some(&factor.0))
}
