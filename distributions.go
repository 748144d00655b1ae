// Code generated from src/samplers/rows.inc by `python -m tools.generate`. DO NOT EDIT.

package samedraw

// #include "internal/bridge.h"
import "C"

// Bits returns a distribution: uniform bits.
func Bits[T Word]() Distribution[T] {
	return of0[T](C.SDRAW_BITS)
}

// Random returns a distribution: uniform on [0, 1).
func Random[T AnyFloat]() Distribution[T] {
	return of0[T](C.SDRAW_RANDOM)
}

// Uniform returns a distribution: uniform on [low, high).
//   - low must be finite.
//   - high must be finite.
func Uniform[T AnyFloat, P, Q Param](low P, high Q) Distribution[T] {
	return of2[T](C.SDRAW_UNIFORM, low, high)
}

// Normal returns a distribution: normal.
//   - loc must be finite.
//   - scale must be finite and at least 0.
func Normal[T AnyFloat, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_NORMAL, loc, scale)
}

// NormalInversion returns a distribution: normal; a longer draw starts the same.
//   - loc must be finite.
//   - scale must be finite and at least 0.
func NormalInversion[T AnyFloat, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_NORMAL_INVERSION, loc, scale)
}

// NormalPairs returns a distribution: normal, with no spare kept. Only the engine PCG32 has it.
//   - loc must be finite.
//   - scale must be finite and at least 0.
func NormalPairs[T AnyFloat, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_NORMAL_PAIRS, loc, scale)
}

// Integers returns a distribution: integers from low, below high.
//   - low must be a whole number from -2^63 to 2^64.
//   - high must be a whole number from -2^63 to 2^64.
func Integers[T Discrete, P, Q Param](low P, high Q) Distribution[T] {
	return of2[T](C.SDRAW_INTEGERS, low, high)
}

// IntegersEndpoint returns a distribution: integers from low to high.
//   - low must be a whole number from -2^63 to 2^64.
//   - high must be a whole number from -2^63 to 2^64.
func IntegersEndpoint[T Discrete, P, Q Param](low P, high Q) Distribution[T] {
	return of2[T](C.SDRAW_INTEGERS_ENDPOINT, low, high)
}

// Bernoulli returns a distribution: 1 with probability p, else 0.
//   - p must be from 0 to 1.
func Bernoulli[T Element, P Param](p P) Distribution[T] {
	return of1[T](C.SDRAW_BERNOULLI, p)
}

// Exponential returns a distribution: exponential, with the mean scale.
//   - scale must be at least 0.
func Exponential[T Float, P Param](scale P) Distribution[T] {
	return of1[T](C.SDRAW_EXPONENTIAL, scale)
}

// Gamma returns a distribution: gamma, with the mean shape * scale.
//   - shape must be finite and at least 0.
//   - scale must be at least 0.
func Gamma[T Float, P, Q Param](shape P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_GAMMA, shape, scale)
}

// LogGamma returns a distribution: the logarithm of a gamma, for tiny shapes too.
//   - shape must be finite and above 0.
func LogGamma[T Float, P Param](shape P) Distribution[T] {
	return of1[T](C.SDRAW_LOGGAMMA, shape)
}

// Beta returns a distribution: beta, on [0, 1].
//   - a must be at least 0.
//   - b must be at least 0.
func Beta[T Float, P, Q Param](a P, b Q) Distribution[T] {
	return of2[T](C.SDRAW_BETA, a, b)
}

// ChiSquare returns a distribution: chi-square.
//   - df must be finite and at least 0.
func ChiSquare[T Float, P Param](df P) Distribution[T] {
	return of1[T](C.SDRAW_CHISQUARE, df)
}

// StandardT returns a distribution: Student's t.
//   - df must be above 0.
func StandardT[T Float, P Param](df P) Distribution[T] {
	return of1[T](C.SDRAW_STANDARD_T, df)
}

// F returns a distribution: Fisher and Snedecor's F.
//   - dfnum must be at least 0.
//   - dfden must be above 0.
func F[T Float, P, Q Param](dfnum P, dfden Q) Distribution[T] {
	return of2[T](C.SDRAW_F, dfnum, dfden)
}

// LogNormal returns a distribution: exp of a normal with this mean and sigma.
//   - mean must be finite.
//   - sigma must be finite and at least 0.
func LogNormal[T Float, P, Q Param](mean P, sigma Q) Distribution[T] {
	return of2[T](C.SDRAW_LOGNORMAL, mean, sigma)
}

// TruncatedNormal returns a distribution: standard normal, kept to [lower, upper].
//   - lower must be finite or minus infinity.
//   - upper must be finite or plus infinity.
func TruncatedNormal[T AnyFloat, P, Q Param](lower P, upper Q) Distribution[T] {
	return of2[T](C.SDRAW_TRUNCATED_NORMAL, lower, upper)
}

// TruncatedNormalScaled returns a distribution: standard normal, kept to [lower, upper], then
// scaled and shifted.
//   - lower must be finite or minus infinity.
//   - upper must be finite or plus infinity.
//   - loc must be finite.
//   - scale must be finite and at least 0.
func TruncatedNormalScaled[T AnyFloat, P, Q, R, S Param](lower P, upper Q, loc R, scale S) Distribution[T] {
	return of4[T](C.SDRAW_TRUNCATED_NORMAL, new(rest[T]), lower, upper, loc, scale)
}

// Cauchy returns a distribution: Cauchy.
//   - loc must be finite.
//   - scale must be finite and at least 0.
func Cauchy[T Float, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_CAUCHY, loc, scale)
}

// Laplace returns a distribution: Laplace, the double exponential.
//   - loc must be finite.
//   - scale must be finite and at least 0.
func Laplace[T Float, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_LAPLACE, loc, scale)
}

// Logistic returns a distribution: logistic.
//   - loc must be finite.
//   - scale must be finite and at least 0.
func Logistic[T Float, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_LOGISTIC, loc, scale)
}

// Gumbel returns a distribution: Gumbel, for maxima.
//   - loc must be finite.
//   - scale must be finite and at least 0.
func Gumbel[T Float, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_GUMBEL, loc, scale)
}

// Weibull returns a distribution: Weibull, with the shape a.
//   - a must be at least 0.
//   - scale must be at least 0.
func Weibull[T Float, P, Q Param](a P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_WEIBULL, a, scale)
}

// Pareto returns a distribution: Pareto II (Lomax), which starts at 0.
//   - a must be above 0.
func Pareto[T Float, P Param](a P) Distribution[T] {
	return of1[T](C.SDRAW_PARETO, a)
}

// Rayleigh returns a distribution: Rayleigh, with the mode scale.
//   - scale must be at least 0.
func Rayleigh[T Float, P Param](scale P) Distribution[T] {
	return of1[T](C.SDRAW_RAYLEIGH, scale)
}

// Triangular returns a distribution: triangular, on [left, right].
//   - left must be finite.
//   - mode must be finite.
//   - right must be finite.
func Triangular[T Float, P, Q, R Param](left P, mode Q, right R) Distribution[T] {
	return of3[T](C.SDRAW_TRIANGULAR, new(rest[T]), left, mode, right)
}

// Wald returns a distribution: Wald, the inverse Gaussian.
//   - mean must be at least 0.
//   - scale must be at least 0.
func Wald[T Float, P, Q Param](mean P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_WALD, mean, scale)
}

// VonMises returns a distribution: von Mises angles, on [-pi, pi].
//   - mu must be from -10^9 to 10^9.
//   - kappa must be at least 0.
func VonMises[T Float, P, Q Param](mu P, kappa Q) Distribution[T] {
	return of2[T](C.SDRAW_VONMISES, mu, kappa)
}

// Binomial returns a distribution: successes in n trials.
//   - n must be a whole number from 0 to 2^53-1.
//   - p must be from 0 to 1.
func Binomial[P, Q Param](n P, p Q) Distribution[int64] {
	return of2[int64](C.SDRAW_BINOMIAL, n, p)
}

// Poisson returns a distribution: Poisson counts with mean lam.
//   - lam must be from 0 to 9.223e18.
func Poisson[P Param](lam P) Distribution[int64] {
	return of1[int64](C.SDRAW_POISSON, lam)
}

// Geometric returns a distribution: trials up to and including the first success.
//   - p must be from 5e-18 to 1.
func Geometric[P Param](p P) Distribution[int64] {
	return of1[int64](C.SDRAW_GEOMETRIC, p)
}

// NegativeBinomial returns a distribution: failures before the n-th success.
//   - n must be finite and at least 0.
//   - p must be above 0 and at most 1.
func NegativeBinomial[P, Q Param](n P, p Q) Distribution[int64] {
	return of2[int64](C.SDRAW_NEGATIVE_BINOMIAL, n, p)
}

// Hypergeometric returns a distribution: good items among nsample taken without replacement.
//   - ngood must be a whole number from 0 to 2^53-1.
//   - nbad must be a whole number from 0 to 2^53-1.
//   - nsample must be a whole number from 0 to 2^53-1.
func Hypergeometric[P, Q, R Param](ngood P, nbad Q, nsample R) Distribution[int64] {
	return of3[int64](C.SDRAW_HYPERGEOMETRIC, new(rest[int64]), ngood, nbad, nsample)
}

// Zipf returns a distribution: k from 1 to 2^63-1, with odds k^-a.
//   - a must be above 1.
func Zipf[P Param](a P) Distribution[int64] {
	return of1[int64](C.SDRAW_ZIPF, a)
}

// Rademacher returns a distribution: -1 or 1, with even odds.
func Rademacher[T Signed]() Distribution[T] {
	return of0[T](C.SDRAW_RADEMACHER)
}

// Choice returns a distribution: an index below a.
//   - a must be a whole number from 1 to 2^63.
func Choice[P Param](a P) Distribution[int64] {
	return of1[int64](C.SDRAW_CHOICE, a)
}

// WeightedChoice returns a distribution: an index, with odds in proportion to p. It checks and
// prepares p once.
func WeightedChoice[V Values](p V) (Distribution[int64], error) {
	return withTable[int64](C.SDRAW_WEIGHTED_CHOICE, param(p))
}

// Categorical returns a distribution: an index, with odds in proportion to exp(logits). It checks
// and prepares logits once.
func Categorical[V Values](logits V) (Distribution[int64], error) {
	return withTable[int64](C.SDRAW_CATEGORICAL, param(logits))
}

// PermutedIndex returns a distribution: the items of a shuffle of n, in constant memory.
//   - n must be a whole number from 1 to 2^48.
func PermutedIndex[P Param](n P) Distribution[int64] {
	return of1[int64](C.SDRAW_PERMUTED_INDEX, n)
}

// MultivariateNormal returns a distribution: normal vectors with covariance cov. A vector lies
// along the last axis. It checks and prepares cov once.
//   - mean must be finite.
func MultivariateNormal[T Float, P Param, V Values](mean P, cov V) (Distribution[T], error) {
	return withTable[T](C.SDRAW_MULTIVARIATE_NORMAL, param(cov), param(mean))
}

// Dirichlet returns a distribution: Dirichlet: shares that sum to 1. A vector lies along the last
// axis.
//   - alpha must be finite and at least 0.
func Dirichlet[T Float, P Param](alpha P) Distribution[T] {
	return of1[T](C.SDRAW_DIRICHLET, alpha)
}

// Multinomial returns a distribution: counts of n trials, with odds in proportion to pvals. A
// vector lies along the last axis. It checks and prepares pvals once.
//   - n must be a whole number from 0 to 2^53-1. An array needs a last axis of 1.
func Multinomial[P Param, V Values](n P, pvals V) (Distribution[int64], error) {
	return withTable[int64](C.SDRAW_MULTINOMIAL, param(pvals), param(n))
}

// Sphere returns a distribution: uniform on the unit sphere. A vector lies along the last axis.
func Sphere[T Float]() Distribution[T] {
	return of0[T](C.SDRAW_SPHERE)
}

// NormalZiggurat returns a distribution: normal; the method of ARS. Only the engine ARS has it.
//   - loc must be finite.
//   - scale must be finite and at least 0.
func NormalZiggurat[T AnyFloat, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_NORMAL_ZIGGURAT, loc, scale)
}

// Power returns a distribution: on [0, 1], with the density a * x^(a - 1).
//   - a must be at least 0.
func Power[T Float, P Param](a P) Distribution[T] {
	return of1[T](C.SDRAW_POWER, a)
}

// NoncentralChiSquare returns a distribution: noncentral chi-square.
//   - df must be finite and at least 0.
//   - nonc must be finite and at least 0.
func NoncentralChiSquare[T Float, P, Q Param](df P, nonc Q) Distribution[T] {
	return of2[T](C.SDRAW_NONCENTRAL_CHISQUARE, df, nonc)
}

// NoncentralF returns a distribution: noncentral F.
//   - dfnum must be above 0.
//   - dfden must be above 0.
//   - nonc must be finite and at least 0.
func NoncentralF[T Float, P, Q, R Param](dfnum P, dfden Q, nonc R) Distribution[T] {
	return of3[T](C.SDRAW_NONCENTRAL_F, new(rest[T]), dfnum, dfden, nonc)
}

// LogSeries returns a distribution: k from 1, with odds p^k / k.
//   - p must be at least 0 and below 1.
func LogSeries[P Param](p P) Distribution[int64] {
	return of1[int64](C.SDRAW_LOGSERIES, p)
}

// MultivariateHypergeometric returns a distribution: counts of each colour among nsample taken
// without replacement. A vector lies along the last axis. It checks and prepares colors once.
//   - nsample must be a whole number from 0 to 2^53-1. An array needs a last axis of 1.
func MultivariateHypergeometric[P Param, V Values](nsample P, colors V) (Distribution[int64], error) {
	return withTable[int64](C.SDRAW_MULTIVARIATE_HYPERGEOMETRIC, param(colors), param(nsample))
}

// NormalBoxMuller returns a distribution: normal; the method of ThreeFry's states and of PCG32.
//   - loc must be finite.
//   - scale must be finite and at least 0.
func NormalBoxMuller[T AnyFloat, P, Q Param](loc P, scale Q) Distribution[T] {
	return of2[T](C.SDRAW_NORMAL_BOX_MULLER, loc, scale)
}

// MultivariateNormalFactor returns a distribution: normal vectors: mean, plus the square matrix
// factor times standard normals. A vector lies along the last axis. It checks and prepares factor
// once.
//   - mean must be finite.
func MultivariateNormalFactor[T Float, P Param, V Values](mean P, factor V) (Distribution[T], error) {
	return withTable[T](C.SDRAW_MULTIVARIATE_NORMAL_FACTOR, param(factor), param(mean))
}
