// Code generated from src/samplers/rows.inc by `python -m tools.generate`. DO NOT EDIT.

package samedraw

// #include "internal/bridge.h"
import "C"

// Bits returns the uniform distribution of bits.
//
// Each bit is 0 or 1 with even odds.
func Bits[T Word]() Distribution[T] {
	return of0[T](C.SDRAW_BITS)
}

// Random returns the uniform distribution on [0, 1).
//
// The density is 1 on [0, 1).
func Random[T AnyFloat]() Distribution[T] {
	return of0[T](C.SDRAW_RANDOM)
}

// Uniform returns the uniform distribution.
//
// The density is 1 / (high - low) on [low, high). Rounding never reaches high, and
// high - low must not overflow.
//
//   - low: The lower bound. It must be finite.
//   - high: The upper bound, which is not below low. It must be finite.
func Uniform[T AnyFloat, P, Q Param](low P, high Q) Distribution[T] {
	return of2[T](C.SDRAW_UNIFORM, low, high)
}

// Normal returns the normal distribution, or Gaussian, by the engine's own method.
//
// The density is proportional to exp(-((x - loc) / scale)^2 / 2).
//
//   - loc: The mean. It must be finite.
//   - scale: The standard deviation. It must be finite and at least 0.
func Normal[T AnyFloat, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_NORMAL, loc, scale)
}

// NormalInversion returns the normal distribution, by inversion, so that a longer draw starts as a
// shorter one does.
//
// The density is proportional to exp(-((x - loc) / scale)^2 / 2). PCG32 does not have it.
//
//   - loc: The mean. It must be finite.
//   - scale: The standard deviation. It must be finite and at least 0.
func NormalInversion[T AnyFloat, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_NORMAL_INVERSION, loc, scale)
}

// NormalPairs returns the normal distribution, by Box-Muller's pairs, with no spare kept for the
// next call.
//
// The density is proportional to exp(-((x - loc) / scale)^2 / 2). Only PCG32 has it.
//
//   - loc: The mean. It must be finite.
//   - scale: The standard deviation. It must be finite and at least 0.
func NormalPairs[T AnyFloat, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_NORMAL_PAIRS, loc, scale)
}

// Integers returns the uniform distribution of integers.
//
// Each integer from low to high - 1 is equally likely. There must be at least one, and the type
// must hold them all. On PCG32 there may be at most 2^32.
//
//   - low: The start of the range. It must be a whole number from -2^63 to 2^64.
//   - high: The end of the range. It must be a whole number from -2^63 to 2^64.
func Integers[T Discrete, P, Q Param](low P, high Q) Distribution[T] {
	return of2[T](C.SDRAW_INTEGERS, low, high)
}

// IntegersEndpoint returns the uniform distribution of integers, with both ends included.
//
// Each integer from low to high is equally likely. There must be at least one, and the type
// must hold them all. On PCG32 there may be at most 2^32.
//
//   - low: The start of the range. It must be a whole number from -2^63 to 2^64.
//   - high: The end of the range. It must be a whole number from -2^63 to 2^64.
func IntegersEndpoint[T Discrete, P, Q Param](low P, high Q) Distribution[T] {
	return of2[T](C.SDRAW_INTEGERS_ENDPOINT, low, high)
}

// Bernoulli returns the Bernoulli distribution: 1 with the probability p, and otherwise 0.
//
// P(1) is p, and P(0) is 1 - p.
//
//   - p: The probability of 1. It must be from 0 to 1.
func Bernoulli[T Element, P Param](p P) Distribution[T] {
	return of1[T](C.SDRAW_BERNOULLI, p)
}

// Exponential returns the exponential distribution.
//
// The density is exp(-x / scale) / scale for x >= 0.
//
//   - scale: The mean, which is 1 over the rate. It must be at least 0.
func Exponential[T Float, P Param](scale P) Distribution[T] {
	return of1[T](C.SDRAW_EXPONENTIAL, scale)
}

// Gamma returns the gamma distribution.
//
// The density is proportional to x^(shape - 1) * exp(-x / scale) for x >= 0. A shape of 0 needs a
// finite scale. PCG32 does not have it.
//
//   - shape: The shape. It must be finite and at least 0.
//   - scale: The scale, which is 1 over the rate. It must be at least 0.
func Gamma[T Float, P, Q Param](shape P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_GAMMA, shape, scale)
}

// LogGamma returns the distribution of a gamma's logarithm.
//
// The density is proportional to exp(shape * x - exp(x)). The values stay apart where a gamma's
// own would round to 0. PCG32 does not have it.
//
//   - shape: The gamma's shape. It must be finite and above 0.
func LogGamma[T Float, P Param](shape P) Distribution[T] {
	return of1[T](C.SDRAW_LOGGAMMA, shape)
}

// Beta returns the beta distribution.
//
// The density is proportional to x^(a - 1) * (1 - x)^(b - 1) on [0, 1]. The shapes must not both
// be 0, or both be infinite. PCG32 does not have it.
//
//   - a: The first shape. It must be at least 0.
//   - b: The second shape. It must be at least 0.
func Beta[T Float, P, Q Param](a P, b Q) Distribution[T] {
	return of2[T](C.SDRAW_BETA, a, b)
}

// ChiSquare returns the chi-square distribution.
//
// A value is the sum of the squares of df standard normals, or gamma(df / 2, 2). PCG32 does not
// have it.
//
//   - df: The degrees of freedom. It must be finite and at least 0.
func ChiSquare[T Float, P Param](df P) Distribution[T] {
	return of1[T](C.SDRAW_CHISQUARE, df)
}

// StandardT returns Student's t distribution.
//
// A value is normal() / sqrt(chisquare(df) / df). PCG32 does not have it.
//
//   - df: The degrees of freedom. It must be above 0.
func StandardT[T Float, P Param](df P) Distribution[T] {
	return of1[T](C.SDRAW_STANDARD_T, df)
}

// F returns Fisher and Snedecor's F distribution.
//
// A value is (chisquare(dfnum) / dfnum) / (chisquare(dfden) / dfden). PCG32 does not have it.
//
//   - dfnum: The numerator's degrees of freedom. It must be at least 0.
//   - dfden: The denominator's degrees of freedom. It must be above 0.
func F[T Float, P, Q Param](dfnum P, dfden Q) Distribution[T] {
	return of2[T](C.SDRAW_F, dfnum, dfden)
}

// LogNormal returns the log-normal distribution.
//
// A value is exp(normal(mean, sigma)). PCG32 does not have it.
//
//   - mean: The mean of the logarithm. It must be finite.
//   - sigma: The standard deviation of the logarithm. It must be finite and at least 0.
func LogNormal[T Float, P, Q Param](mean P, sigma Q) Distribution[T] {
	return of2[T](C.SDRAW_LOGNORMAL, mean, sigma)
}

// TruncatedNormal returns the standard normal distribution, kept between two bounds.
//
// The density is proportional to exp(-x^2 / 2) on [lower, upper]. PCG32 does not have it.
//
//   - lower: The lower bound. It must be finite or minus infinity.
//   - upper: The upper bound, which is not below lower. It must be finite or plus infinity.
func TruncatedNormal[T AnyFloat, P, Q Param](lower P, upper Q) Distribution[T] {
	return of2[T](C.SDRAW_TRUNCATED_NORMAL, lower, upper)
}

// TruncatedNormalScaled returns the truncated normal distribution, scaled and shifted.
//
// A value is z * scale + loc. The density of z is proportional to exp(-z^2 / 2) on
// [lower, upper]. PCG32 does not have it.
//
//   - lower: The lower bound of z, so -2 means two scales below loc. It must be finite or
//     minus infinity.
//   - upper: The upper bound of z, which is not below lower. It must be finite or plus
//     infinity.
//   - loc: The mean of the normal before it is cut. It must be finite.
//   - scale: The standard deviation of the normal before it is cut. It must be finite and at
//     least 0.
func TruncatedNormalScaled[T AnyFloat, P, Q, R, S Param](lower P, upper Q, loc R, scale S) Distribution[T] {
	return of4[T](C.SDRAW_TRUNCATED_NORMAL, new(rest[T]), lower, upper, loc, scale)
}

// Cauchy returns the Cauchy distribution.
//
// The density is proportional to 1 / (1 + ((x - loc) / scale)^2). There is no mean. PCG32 does
// not have it.
//
//   - loc: The median. It must be finite.
//   - scale: The distance from the median to a quartile. It must be finite and at least 0.
func Cauchy[T Float, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_CAUCHY, loc, scale)
}

// Laplace returns the Laplace distribution, or double exponential.
//
// The density is exp(-abs(x - loc) / scale) / (2 * scale). PCG32 does not have it.
//
//   - loc: The mean. It must be finite.
//   - scale: The mean distance from loc. It must be finite and at least 0.
func Laplace[T Float, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_LAPLACE, loc, scale)
}

// Logistic returns the logistic distribution.
//
// P(X <= x) is 1 / (1 + exp(-(x - loc) / scale)). PCG32 does not have it.
//
//   - loc: The mean. It must be finite.
//   - scale: The scale. It must be finite and at least 0.
func Logistic[T Float, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_LOGISTIC, loc, scale)
}

// Gumbel returns the Gumbel distribution, for maxima.
//
// P(X <= x) is exp(-exp(-(x - loc) / scale)). PCG32 does not have it.
//
//   - loc: The mode. It must be finite.
//   - scale: The scale. It must be finite and at least 0.
func Gumbel[T Float, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_GUMBEL, loc, scale)
}

// Weibull returns the Weibull distribution.
//
// P(X > x) is exp(-(x / scale)^a) for x >= 0. A shape of 0 needs a finite scale. PCG32 does not
// have it.
//
//   - a: The shape. It must be at least 0.
//   - scale: The scale. It must be at least 0.
func Weibull[T Float, P, Q Param](a P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_WEIBULL, a, scale)
}

// Pareto returns the Pareto II distribution, or Lomax, which starts at 0.
//
// P(X > x) is (1 + x)^-a for x >= 0. This is NumPy's form: for the classical Pareto, add 1 and
// multiply by the minimum. PCG32 does not have it.
//
//   - a: The shape. It must be above 0.
func Pareto[T Float, P Param](a P) Distribution[T] {
	return of1[T](C.SDRAW_PARETO, a)
}

// Rayleigh returns the Rayleigh distribution.
//
// P(X > x) is exp(-(x / scale)^2 / 2) for x >= 0. PCG32 does not have it.
//
//   - scale: The mode. It must be at least 0.
func Rayleigh[T Float, P Param](scale P) Distribution[T] {
	return of1[T](C.SDRAW_RAYLEIGH, scale)
}

// Triangular returns the triangular distribution.
//
// The density rises in a line from left to mode, and falls in a line to right. PCG32 does not
// have it.
//
//   - left: The lower bound. It must be finite.
//   - mode: The peak, from left to right. It must be finite.
//   - right: The upper bound. It must be finite.
func Triangular[T Float, P, Q, R Param](left P, mode Q, right R) Distribution[T] {
	return of3[T](C.SDRAW_TRIANGULAR, new(rest[T]), left, mode, right)
}

// Wald returns the Wald distribution, or inverse Gaussian.
//
// The density is proportional to x^-1.5 * exp(-scale * (x - mean)^2 / (2 * mean^2 * x)) for x >
// 0. The parameters must not both be infinite. PCG32 does not have it.
//
//   - mean: The mean. It must be at least 0.
//   - scale: The shape, often called lambda. It must be at least 0.
func Wald[T Float, P, Q Param](mean P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_WALD, mean, scale)
}

// VonMises returns the von Mises distribution of angles.
//
// The density is proportional to exp(kappa * cos(x - mu)) on [-pi, pi]. PCG32 does not have it.
//
//   - mu: The direction, in radians. It must be from -10^9 to 10^9.
//   - kappa: The concentration. It must be at least 0.
func VonMises[T Float, P, Q Param](mu P, kappa Q) Distribution[T] {
	return of2[T](C.SDRAW_VONMISES, mu, kappa)
}

// Binomial returns the binomial distribution: the successes in n trials.
//
// P(k) is comb(n, k) * p^k * (1 - p)^(n - k) for k from 0 to n. PCG32 does not have it.
//
//   - n: The number of trials. It must be a whole number from 0 to 2^53-1.
//   - p: The probability of success in each. It must be from 0 to 1.
func Binomial[P, Q Param](n P, p Q) Distribution[int64] {
	return of2[int64](C.SDRAW_BINOMIAL, n, p)
}

// Poisson returns the Poisson distribution.
//
// P(k) is exp(-lam) * lam^k / factorial(k) for k >= 0. PCG32 does not have it.
//
//   - lam: The mean. It must be from 0 to 9.223e18.
func Poisson[P Param](lam P) Distribution[int64] {
	return of1[int64](C.SDRAW_POISSON, lam)
}

// Geometric returns the geometric distribution: the trials up to and including the first success.
//
// P(k) is (1 - p)^(k - 1) * p for k >= 1. PCG32 does not have it.
//
//   - p: The probability of success in each trial. It must be from 5e-18 to 1.
func Geometric[P Param](p P) Distribution[int64] {
	return of1[int64](C.SDRAW_GEOMETRIC, p)
}

// NegativeBinomial returns the negative binomial distribution: the failures before n successes.
//
// P(k) is comb(k + n - 1, k) * p^n * (1 - p)^k for k >= 0. Parameters whose values could overflow
// 64 bits are refused. PCG32 does not have it.
//
//   - n: The number of successes, which need not be whole. It must be finite and at least 0.
//   - p: The probability of success in each trial. It must be above 0 and at most 1.
func NegativeBinomial[P, Q Param](n P, p Q) Distribution[int64] {
	return of2[int64](C.SDRAW_NEGATIVE_BINOMIAL, n, p)
}

// Hypergeometric returns the hypergeometric distribution: the good items among those taken without
// replacement.
//
// P(k) is comb(ngood, k) * comb(nbad, nsample - k) / comb(ngood + nbad, nsample). PCG32 does not
// have it.
//
//   - ngood: The number of good items. It must be a whole number from 0 to 2^53-1.
//   - nbad: The number of bad items, with ngood + nbad below 2^53. It must be a whole number
//     from 0 to 2^53-1.
//   - nsample: The number taken, at most ngood + nbad. It must be a whole number from 0 to
//     2^53-1.
func Hypergeometric[P, Q, R Param](ngood P, nbad Q, nsample R) Distribution[int64] {
	return of3[int64](C.SDRAW_HYPERGEOMETRIC, new(rest[int64]), ngood, nbad, nsample)
}

// Zipf returns the Zipf distribution, or zeta.
//
// P(k) is proportional to k^-a for k from 1 to 2^63 - 1. PCG32 does not have it.
//
//   - a: The exponent. It must be above 1.
func Zipf[P Param](a P) Distribution[int64] {
	return of1[int64](C.SDRAW_ZIPF, a)
}

// Rademacher returns the Rademacher distribution: a random sign.
//
// P(-1) and P(1) are both 1/2. PCG32 does not have it.
func Rademacher[T Signed]() Distribution[T] {
	return of0[T](C.SDRAW_RADEMACHER)
}

// Choice returns the uniform distribution of indices.
//
// Each index from 0 to a - 1 is equally likely. PCG32 does not have it.
//
//   - a: The number of items. It must be a whole number from 1 to 2^63.
func Choice[P Param](a P) Distribution[int64] {
	return of1[int64](C.SDRAW_CHOICE, a)
}

// WeightedChoice returns the distribution of an index that is chosen by its weight.
//
// P(i) is p[i] / sum(p). PCG32 does not have it. It checks and prepares p once.
//
//   - p: The weight of each item along the last axis, finite and at least 0, with a sum above 0.
//     The axes before it broadcast over the result.
func WeightedChoice[V Values](p V) (Distribution[int64], error) {
	return withTable[int64](C.SDRAW_WEIGHTED_CHOICE, param(p))
}

// Categorical returns the categorical distribution: an index, chosen by its logit.
//
// P(i) is exp(logits[i]) / sum(exp(logits)). It checks and prepares logits once.
//
//   - logits: The logarithm of each item's weight along the last axis: finite, or -inf to mask
//     it, but not all -inf. The axes before it broadcast over the result.
func Categorical[V Values](logits V) (Distribution[int64], error) {
	return withTable[int64](C.SDRAW_CATEGORICAL, param(logits))
}

// PermutedIndex returns the indices in a shuffled order, of which any part can be read alone.
//
// The values of one draw are distinct indices from 0 to n - 1, so a draw has at most n of them.
// It needs no memory, and its order is not that of a permutation or a shuffle. PCG32 does not have
// it.
//
//   - n: The number of items. It must be a whole number from 1 to 2^48.
func PermutedIndex[P Param](n P) Distribution[int64] {
	return of1[int64](C.SDRAW_PERMUTED_INDEX, n)
}

// MultivariateNormal returns the multivariate normal distribution.
//
// A value is mean plus a square root of cov times a vector of standard normals, so its
// covariance is cov. A vector lies along the last axis. PCG32 does not have it. It checks and
// prepares cov once.
//
//   - mean: The mean of each component along the last axis. It must be finite.
//   - cov: The covariance in the last two axes: finite, symmetric and positive semi-definite.
func MultivariateNormal[T Float, P Param, V Values](mean P, cov V) (Distribution[T], error) {
	return withTable[T](C.SDRAW_MULTIVARIATE_NORMAL, param(cov), param(mean))
}

// Dirichlet returns the Dirichlet distribution: shares that sum to 1.
//
// The density is proportional to prod(x^(alpha - 1)) over the shares that sum to 1. A vector lies
// along the last axis. PCG32 does not have it.
//
//   - alpha: The concentration of each component along the last axis, not all 0. It must be
//     finite and at least 0.
func Dirichlet[T Float, P Param](alpha P) Distribution[T] {
	return of1[T](C.SDRAW_DIRICHLET, alpha)
}

// Multinomial returns the multinomial distribution: the count of each outcome in n trials.
//
// Each of n trials falls in component i with the probability pvals[i] / sum(pvals). A vector
// lies along the last axis. PCG32 does not have it. It checks and prepares pvals once.
//
//   - n: The number of trials. It must be a whole number from 0 to 2^53-1. An array needs a last
//     axis of 1.
//   - pvals: The weight of each component along the last axis: finite, at least 0, and not all 0.
func Multinomial[P Param, V Values](n P, pvals V) (Distribution[int64], error) {
	return withTable[int64](C.SDRAW_MULTINOMIAL, param(pvals), param(n))
}

// Sphere returns the uniform distribution on the unit sphere.
//
// A value is a vector of standard normals, divided by its length. A vector lies along the last
// axis. PCG32 does not have it.
func Sphere[T Float]() Distribution[T] {
	return of0[T](C.SDRAW_SPHERE)
}

// NormalZiggurat returns the normal distribution, by the ziggurat, which is ARS's own method.
//
// The density is proportional to exp(-((x - loc) / scale)^2 / 2). Only ARS has it.
//
//   - loc: The mean. It must be finite.
//   - scale: The standard deviation. It must be finite and at least 0.
func NormalZiggurat[T AnyFloat, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_NORMAL_ZIGGURAT, loc, scale)
}

// Power returns the power function distribution.
//
// P(X <= x) is x^a on [0, 1]. PCG32 does not have it.
//
//   - a: The exponent. It must be at least 0.
func Power[T Float, P Param](a P) Distribution[T] {
	return of1[T](C.SDRAW_POWER, a)
}

// NoncentralChiSquare returns the noncentral chi-square distribution.
//
// A value is the sum of the squares of df normals of variance 1, whose squared means sum to
// nonc. For any df, that is chisquare(df + 2 * poisson(nonc / 2)). PCG32 does not have it.
//
//   - df: The degrees of freedom. It must be finite and at least 0.
//   - nonc: The noncentrality. It must be finite and at least 0.
func NoncentralChiSquare[T Float, P, Q Param](df P, nonc Q) Distribution[T] {
	return of2[T](C.SDRAW_NONCENTRAL_CHISQUARE, df, nonc)
}

// NoncentralF returns the noncentral F distribution.
//
// A value is (noncentral_chisquare(dfnum, nonc) / dfnum) / (chisquare(dfden) / dfden). PCG32 does
// not have it.
//
//   - dfnum: The numerator's degrees of freedom. It must be above 0.
//   - dfden: The denominator's degrees of freedom. It must be above 0.
//   - nonc: The numerator's noncentrality. It must be finite and at least 0.
func NoncentralF[T Float, P, Q, R Param](dfnum P, dfden Q, nonc R) Distribution[T] {
	return of3[T](C.SDRAW_NONCENTRAL_F, new(rest[T]), dfnum, dfden, nonc)
}

// LogSeries returns the logarithmic series distribution.
//
// P(k) is -p^k / (k * log(1 - p)) for k >= 1. PCG32 does not have it.
//
//   - p: The ratio of the series. It must be at least 0 and below 1.
func LogSeries[P Param](p P) Distribution[int64] {
	return of1[int64](C.SDRAW_LOGSERIES, p)
}

// MultivariateHypergeometric returns the multivariate hypergeometric distribution: the count of
// each colour among the items taken without replacement.
//
// P(k) is the product of comb(colors[i], k[i]) over i, divided by comb(sum(colors), nsample). A
// vector lies along the last axis. PCG32 does not have it. It checks and prepares colors once.
//
//   - nsample: The number taken, at most sum(colors). It must be a whole number from 0 to
//     2^53-1. An array needs a last axis of 1.
//   - colors: The number of items of each colour along the last axis: whole, at least 0, and with
//     a sum below 2^53.
func MultivariateHypergeometric[P Param, V Values](nsample P, colors V) (Distribution[int64], error) {
	return withTable[int64](C.SDRAW_MULTIVARIATE_HYPERGEOMETRIC, param(colors), param(nsample))
}

// NormalBoxMuller returns the normal distribution, by Box-Muller, which PCG32 and ThreeFry's states
// use.
//
// The density is proportional to exp(-((x - loc) / scale)^2 / 2). ARS and JAX's key do not have
// it.
//
//   - loc: The mean. It must be finite.
//   - scale: The standard deviation. It must be finite and at least 0.
func NormalBoxMuller[T AnyFloat, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_NORMAL_BOX_MULLER, loc, scale)
}

// MultivariateNormalFactor returns the multivariate normal distribution, given a factor of its
// covariance.
//
// A value is mean plus factor times a vector of standard normals, so its covariance is factor
// times its transpose. A vector lies along the last axis. PCG32 does not have it. It checks and
// prepares factor once.
//
//   - mean: The mean of each component along the last axis. It must be finite.
//   - factor: A square matrix in the last two axes, with entries from -2^512 to 2^512.
func MultivariateNormalFactor[T Float, P Param, V Values](mean P, factor V) (Distribution[T], error) {
	return withTable[T](C.SDRAW_MULTIVARIATE_NORMAL_FACTOR, param(factor), param(mean))
}
