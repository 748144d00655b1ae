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

/// Uniform bits.
#[inline]
pub fn bits<'a, T: Word>() -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Bits, &[], None)
}

/// Uniform on \[0, 1).
#[inline]
pub fn random<'a, T: AnyFloat>() -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Random, &[], None)
}

/// Uniform on \[low, high).
///
/// - `low` must be finite.
/// - `high` must be finite.
#[inline]
pub fn uniform<'a, T: AnyFloat>(
    low: impl Into<Param<'a>>,
    high: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Uniform, &[low.into(), high.into()], None)
}

/// Normal.
///
/// - `loc` must be finite.
/// - `scale` must be finite and at least 0.
#[inline]
pub fn normal<'a, T: AnyFloat>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Normal, &[loc.into(), scale.into()], None)
}

/// Normal; a longer draw starts the same.
///
/// - `loc` must be finite.
/// - `scale` must be finite and at least 0.
#[inline]
pub fn normal_inversion<'a, T: AnyFloat>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::NormalInversion, &[loc.into(), scale.into()], None)
}

/// Normal, with no spare kept. Only the engine PCG32 has it.
///
/// - `loc` must be finite.
/// - `scale` must be finite and at least 0.
#[inline]
pub fn normal_pairs<'a, T: AnyFloat>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, Pcg32Only> {
    Distribution::new(Kind::NormalPairs, &[loc.into(), scale.into()], None)
}

/// Integers from low, below high.
///
/// - `low` must be a whole number from -2^63 to 2^64.
/// - `high` must be a whole number from -2^63 to 2^64.
#[inline]
pub fn integers<'a, T: Discrete>(
    low: impl Into<Param<'a>>,
    high: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Integers, &[low.into(), high.into()], None)
}

/// Integers from low to high.
///
/// - `low` must be a whole number from -2^63 to 2^64.
/// - `high` must be a whole number from -2^63 to 2^64.
#[inline]
pub fn integers_endpoint<'a, T: Discrete>(
    low: impl Into<Param<'a>>,
    high: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::IntegersEndpoint, &[low.into(), high.into()], None)
}

/// 1 with probability p, else 0.
///
/// - `p` must be from 0 to 1.
#[inline]
pub fn bernoulli<'a, T: Element>(
    p: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Bernoulli, &[p.into()], None)
}

/// Exponential, with the mean scale.
///
/// - `scale` must be at least 0.
#[inline]
pub fn exponential<'a, T: Float>(
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::Exponential, &[scale.into()], None)
}

/// Gamma, with the mean shape \* scale.
///
/// - `shape` must be finite and at least 0.
/// - `scale` must be at least 0.
#[inline]
pub fn gamma<'a, T: Float>(
    shape: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Gamma, &[shape.into(), scale.into()], None)
}

/// The logarithm of a gamma, for tiny shapes too.
///
/// - `shape` must be finite and above 0.
#[inline]
pub fn loggamma<'a, T: Float>(
    shape: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Loggamma, &[shape.into()], None)
}

/// Beta, on \[0, 1\].
///
/// - `a` must be at least 0.
/// - `b` must be at least 0.
#[inline]
pub fn beta<'a, T: Float>(
    a: impl Into<Param<'a>>,
    b: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Beta, &[a.into(), b.into()], None)
}

/// Chi-square.
///
/// - `df` must be finite and at least 0.
#[inline]
pub fn chisquare<'a, T: Float>(
    df: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Chisquare, &[df.into()], None)
}

/// Student's t.
///
/// - `df` must be above 0.
#[inline]
pub fn standard_t<'a, T: Float>(
    df: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::StandardT, &[df.into()], None)
}

/// Fisher and Snedecor's F.
///
/// - `dfnum` must be at least 0.
/// - `dfden` must be above 0.
#[inline]
pub fn f<'a, T: Float>(
    dfnum: impl Into<Param<'a>>,
    dfden: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::F, &[dfnum.into(), dfden.into()], None)
}

/// Exp of a normal with this mean and sigma.
///
/// - `mean` must be finite.
/// - `sigma` must be finite and at least 0.
#[inline]
pub fn lognormal<'a, T: Float>(
    mean: impl Into<Param<'a>>,
    sigma: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Lognormal, &[mean.into(), sigma.into()], None)
}

/// Standard normal, kept to \[lower, upper\].
///
/// - `lower` must be finite or minus infinity.
/// - `upper` must be finite or plus infinity.
#[inline]
pub fn truncated_normal<'a, T: AnyFloat>(
    lower: impl Into<Param<'a>>,
    upper: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::TruncatedNormal, &[lower.into(), upper.into()], None)
}

/// Standard normal, kept to \[lower, upper\], then scaled and shifted.
///
/// - `lower` must be finite or minus infinity.
/// - `upper` must be finite or plus infinity.
/// - `loc` must be finite.
/// - `scale` must be finite and at least 0.
#[inline]
pub fn truncated_normal_scaled<'a, T: AnyFloat>(
    lower: impl Into<Param<'a>>,
    upper: impl Into<Param<'a>>,
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::TruncatedNormal, &[lower.into(), upper.into(), loc.into(), scale.into()], None)
}

/// Cauchy.
///
/// - `loc` must be finite.
/// - `scale` must be finite and at least 0.
#[inline]
pub fn cauchy<'a, T: Float>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Cauchy, &[loc.into(), scale.into()], None)
}

/// Laplace, the double exponential.
///
/// - `loc` must be finite.
/// - `scale` must be finite and at least 0.
#[inline]
pub fn laplace<'a, T: Float>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Laplace, &[loc.into(), scale.into()], None)
}

/// Logistic.
///
/// - `loc` must be finite.
/// - `scale` must be finite and at least 0.
#[inline]
pub fn logistic<'a, T: Float>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Logistic, &[loc.into(), scale.into()], None)
}

/// Gumbel, for maxima.
///
/// - `loc` must be finite.
/// - `scale` must be finite and at least 0.
#[inline]
pub fn gumbel<'a, T: Float>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Gumbel, &[loc.into(), scale.into()], None)
}

/// Weibull, with the shape a.
///
/// - `a` must be at least 0.
/// - `scale` must be at least 0.
#[inline]
pub fn weibull<'a, T: Float>(
    a: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Weibull, &[a.into(), scale.into()], None)
}

/// Pareto II (Lomax), which starts at 0.
///
/// - `a` must be above 0.
#[inline]
pub fn pareto<'a, T: Float>(
    a: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Pareto, &[a.into()], None)
}

/// Rayleigh, with the mode scale.
///
/// - `scale` must be at least 0.
#[inline]
pub fn rayleigh<'a, T: Float>(
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Rayleigh, &[scale.into()], None)
}

/// Triangular, on \[left, right\].
///
/// - `left` must be finite.
/// - `mode` must be finite.
/// - `right` must be finite.
#[inline]
pub fn triangular<'a, T: Float>(
    left: impl Into<Param<'a>>,
    mode: impl Into<Param<'a>>,
    right: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Triangular, &[left.into(), mode.into(), right.into()], None)
}

/// Wald, the inverse Gaussian.
///
/// - `mean` must be at least 0.
/// - `scale` must be at least 0.
#[inline]
pub fn wald<'a, T: Float>(
    mean: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Wald, &[mean.into(), scale.into()], None)
}

/// Von Mises angles, on \[-pi, pi\].
///
/// - `mu` must be from -10^9 to 10^9.
/// - `kappa` must be at least 0.
#[inline]
pub fn vonmises<'a, T: Float>(
    mu: impl Into<Param<'a>>,
    kappa: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Vonmises, &[mu.into(), kappa.into()], None)
}

/// Successes in n trials.
///
/// - `n` must be a whole number from 0 to 2^53-1.
/// - `p` must be from 0 to 1.
#[inline]
pub fn binomial<'a>(
    n: impl Into<Param<'a>>,
    p: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Binomial, &[n.into(), p.into()], None)
}

/// Poisson counts with mean lam.
///
/// - `lam` must be from 0 to 9.223e18.
#[inline]
pub fn poisson<'a>(
    lam: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Poisson, &[lam.into()], None)
}

/// Trials up to and including the first success.
///
/// - `p` must be from 5e-18 to 1.
#[inline]
pub fn geometric<'a>(
    p: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Geometric, &[p.into()], None)
}

/// Failures before the n-th success.
///
/// - `n` must be finite and at least 0.
/// - `p` must be above 0 and at most 1.
#[inline]
pub fn negative_binomial<'a>(
    n: impl Into<Param<'a>>,
    p: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::NegativeBinomial, &[n.into(), p.into()], None)
}

/// Good items among nsample taken without replacement.
///
/// - `ngood` must be a whole number from 0 to 2^53-1.
/// - `nbad` must be a whole number from 0 to 2^53-1.
/// - `nsample` must be a whole number from 0 to 2^53-1.
#[inline]
pub fn hypergeometric<'a>(
    ngood: impl Into<Param<'a>>,
    nbad: impl Into<Param<'a>>,
    nsample: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Hypergeometric, &[ngood.into(), nbad.into(), nsample.into()], None)
}

/// k from 1 to 2^63-1, with odds k^-a.
///
/// - `a` must be above 1.
#[inline]
pub fn zipf<'a>(
    a: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Zipf, &[a.into()], None)
}

/// -1 or 1, with even odds.
#[inline]
pub fn rademacher<'a, T: Signed>() -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Rademacher, &[], None)
}

/// An index below a.
///
/// - `a` must be a whole number from 1 to 2^63.
#[inline]
pub fn choice<'a>(
    a: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Choice, &[a.into()], None)
}

/// An index, with odds in proportion to p.
#[inline]
pub fn weighted_choice<'a>(
    p: &'a Weights,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::WeightedChoice, &[], Some(&p.0))
}

/// An index, with odds in proportion to exp(logits).
#[inline]
pub fn categorical<'a>(
    logits: &'a Logits,
) -> Distribution<'a, i64, Both> {
    Distribution::new(Kind::Categorical, &[], Some(&logits.0))
}

/// The items of a shuffle of n, in constant memory.
///
/// - `n` must be a whole number from 1 to 2^48.
#[inline]
pub fn permuted_index<'a>(
    n: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::PermutedIndex, &[n.into()], None)
}

/// Normal vectors with covariance cov.
///
/// A vector lies along the last axis.
///
/// - `mean` must be finite.
#[inline]
pub fn multivariate_normal<'a, T: Float>(
    mean: impl Into<Param<'a>>,
    cov: &'a Covariance,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::MultivariateNormal, &[mean.into()], Some(&cov.0))
}

/// Dirichlet: shares that sum to 1.
///
/// A vector lies along the last axis.
///
/// - `alpha` must be finite and at least 0.
#[inline]
pub fn dirichlet<'a, T: Float>(
    alpha: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Dirichlet, &[alpha.into()], None)
}

/// Counts of n trials, with odds in proportion to pvals.
///
/// A vector lies along the last axis.
///
/// - `n` must be a whole number from 0 to 2^53-1. An array needs a last axis of 1.
#[inline]
pub fn multinomial<'a>(
    n: impl Into<Param<'a>>,
    pvals: &'a Probabilities,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Multinomial, &[n.into()], Some(&pvals.0))
}

/// Uniform on the unit sphere.
///
/// A vector lies along the last axis.
#[inline]
pub fn sphere<'a, T: Float>() -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Sphere, &[], None)
}

/// Normal; the method of ARS. Only the engine ARS has it.
///
/// - `loc` must be finite.
/// - `scale` must be finite and at least 0.
#[inline]
pub fn normal_ziggurat<'a, T: AnyFloat>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::NormalZiggurat, &[loc.into(), scale.into()], None)
}

/// On \[0, 1\], with the density a \* x^(a - 1).
///
/// - `a` must be at least 0.
#[inline]
pub fn power<'a, T: Float>(
    a: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::Power, &[a.into()], None)
}

/// Noncentral chi-square.
///
/// - `df` must be finite and at least 0.
/// - `nonc` must be finite and at least 0.
#[inline]
pub fn noncentral_chisquare<'a, T: Float>(
    df: impl Into<Param<'a>>,
    nonc: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::NoncentralChisquare, &[df.into(), nonc.into()], None)
}

/// Noncentral F.
///
/// - `dfnum` must be above 0.
/// - `dfden` must be above 0.
/// - `nonc` must be finite and at least 0.
#[inline]
pub fn noncentral_f<'a, T: Float>(
    dfnum: impl Into<Param<'a>>,
    dfden: impl Into<Param<'a>>,
    nonc: impl Into<Param<'a>>,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::NoncentralF, &[dfnum.into(), dfden.into(), nonc.into()], None)
}

/// k from 1, with odds p^k / k.
///
/// - `p` must be at least 0 and below 1.
#[inline]
pub fn logseries<'a>(
    p: impl Into<Param<'a>>,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::Logseries, &[p.into()], None)
}

/// Counts of each colour among nsample taken without replacement.
///
/// A vector lies along the last axis.
///
/// - `nsample` must be a whole number from 0 to 2^53-1. An array needs a last axis of 1.
#[inline]
pub fn multivariate_hypergeometric<'a>(
    nsample: impl Into<Param<'a>>,
    colors: &'a Colors,
) -> Distribution<'a, i64, ThreeFryOnly> {
    Distribution::new(Kind::MultivariateHypergeometric, &[nsample.into()], Some(&colors.0))
}

/// Normal; the method of ThreeFry's states and of PCG32.
///
/// - `loc` must be finite.
/// - `scale` must be finite and at least 0.
#[inline]
pub fn normal_box_muller<'a, T: AnyFloat>(
    loc: impl Into<Param<'a>>,
    scale: impl Into<Param<'a>>,
) -> Distribution<'a, T, Both> {
    Distribution::new(Kind::NormalBoxMuller, &[loc.into(), scale.into()], None)
}

/// Normal vectors: mean, plus the square matrix factor times standard normals.
///
/// A vector lies along the last axis.
///
/// - `mean` must be finite.
#[inline]
pub fn multivariate_normal_factor<'a, T: Float>(
    mean: impl Into<Param<'a>>,
    factor: &'a Factor,
) -> Distribution<'a, T, ThreeFryOnly> {
    Distribution::new(Kind::MultivariateNormalFactor, &[mean.into()], Some(&factor.0))
}
