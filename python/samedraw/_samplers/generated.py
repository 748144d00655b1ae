"""Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit."""

from __future__ import annotations

from typing import TYPE_CHECKING, SupportsIndex

from .._arguments import Out, Size
from .base import BaseSamplers, Result

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike


class CommonSamplers(BaseSamplers[Result]):
    """What every engine has."""

    __slots__ = ()

    def bits(
        self,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Uniform bits.

        They are uint32 or uint64.
        """
        return self._sample("bits", size, dtype, out)

    def random(
        self,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Uniform on [0, 1)."""
        return self._sample("random", size, dtype, out)

    def uniform(
        self,
        low: ArrayLike = 0.0,
        high: ArrayLike = 1.0,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Uniform on [low, high).

        Rounding never reaches `high`. `low` is finite. `high` is finite.
        """
        return self._sample("uniform", size, dtype, out, low, high)

    def bernoulli(
        self,
        p: ArrayLike = 0.5,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """1 with probability p, else 0.

        It gives bools by default, and decides in float64. `p` is from 0 to 1.
        """
        return self._sample("bernoulli", size, dtype, out, p)

    def exponential(
        self,
        scale: ArrayLike = 1.0,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Exponential, with the mean scale.

        `scale` is at least 0.
        """
        return self._sample("exponential", size, dtype, out, scale)

    def standard_exponential(
        self,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """`exponential(1.0)`."""
        return self._sample("exponential", size, dtype, out, 1.0)

    def categorical(
        self,
        logits: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """An index, with odds in proportion to exp(logits).

        The index is along the last axis of `logits`, and the axes before it broadcast over the
        result. A logit of -inf masks its item.
        """
        return self._sample("categorical", size, dtype, out, logits)


class CounterBasedSamplers(CommonSamplers[Result]):
    """What PCG32 lacks."""

    __slots__ = ()

    def gamma(
        self,
        shape: ArrayLike,
        scale: ArrayLike = 1.0,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Gamma, with the mean shape * scale.

        `shape` is finite and at least 0. `scale` is at least 0.
        """
        return self._sample("gamma", size, dtype, out, shape, scale)

    def standard_gamma(
        self,
        shape: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """`gamma(shape, 1.0)`."""
        return self._sample("gamma", size, dtype, out, shape, 1.0)

    def loggamma(
        self,
        shape: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """The logarithm of a gamma, for tiny shapes too.

        `shape` is finite and above 0.
        """
        return self._sample("loggamma", size, dtype, out, shape)

    def beta(
        self,
        a: ArrayLike,
        b: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Beta, on [0, 1].

        Its mean is `a / (a + b)`. `a` is finite and above 0. `b` is finite and above 0.
        """
        return self._sample("beta", size, dtype, out, a, b)

    def chisquare(
        self,
        df: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Chi-square.

        `df` is finite and above 0.
        """
        return self._sample("chisquare", size, dtype, out, df)

    def standard_t(
        self,
        df: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Student's t.

        `df` is above 0.
        """
        return self._sample("standard_t", size, dtype, out, df)

    def f(
        self,
        dfnum: ArrayLike,
        dfden: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Fisher and Snedecor's F.

        `dfnum` is above 0. `dfden` is above 0.
        """
        return self._sample("f", size, dtype, out, dfnum, dfden)

    def lognormal(
        self,
        mean: ArrayLike = 0.0,
        sigma: ArrayLike = 1.0,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Exp of a normal with this mean and sigma.

        `mean` is finite. `sigma` is finite and at least 0.
        """
        return self._sample("lognormal", size, dtype, out, mean, sigma)

    def truncated_normal(
        self,
        lower: ArrayLike,
        upper: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
        *,
        loc: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
    ) -> Result:
        """Standard normal, kept to [lower, upper], then scaled and shifted.

        It is `z * scale + loc`, rounded once. The bounds are those of `z`. `lower` is finite or
        minus infinity. `upper` is finite or plus infinity. `loc` is finite. `scale` is finite and
        at least 0.
        """
        return self._sample("truncated_normal", size, dtype, out, lower, upper, loc, scale)

    def cauchy(
        self,
        loc: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Cauchy.

        Its median is `loc`, and its quartiles are `scale` from it. `loc` is finite. `scale` is
        finite and at least 0.
        """
        return self._sample("cauchy", size, dtype, out, loc, scale)

    def standard_cauchy(
        self,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """`cauchy(0.0, 1.0)`."""
        return self._sample("cauchy", size, dtype, out, 0.0, 1.0)

    def laplace(
        self,
        loc: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Laplace, the double exponential.

        `loc` is finite. `scale` is finite and at least 0.
        """
        return self._sample("laplace", size, dtype, out, loc, scale)

    def logistic(
        self,
        loc: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Logistic.

        `loc` is finite. `scale` is finite and at least 0.
        """
        return self._sample("logistic", size, dtype, out, loc, scale)

    def gumbel(
        self,
        loc: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Gumbel, for maxima.

        Its mode is `loc`. `loc` is finite. `scale` is finite and at least 0.
        """
        return self._sample("gumbel", size, dtype, out, loc, scale)

    def weibull(
        self,
        a: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
        *,
        scale: ArrayLike = 1.0,
    ) -> Result:
        """Weibull, with the shape a.

        It is `scale * exponential() ** (1 / a)`. `a` is above 0. `scale` is at least 0.
        """
        return self._sample("weibull", size, dtype, out, a, scale)

    def pareto(
        self,
        a: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Pareto II (Lomax), which starts at 0.

        This is NumPy's form: add 1 for the classical Pareto. `a` is above 0.
        """
        return self._sample("pareto", size, dtype, out, a)

    def rayleigh(
        self,
        scale: ArrayLike = 1.0,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Rayleigh, with the mode scale.

        `scale` is at least 0.
        """
        return self._sample("rayleigh", size, dtype, out, scale)

    def triangular(
        self,
        left: ArrayLike,
        mode: ArrayLike,
        right: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Triangular, on [left, right].

        `left` is finite. `mode` is finite. `right` is finite.
        """
        return self._sample("triangular", size, dtype, out, left, mode, right)

    def wald(
        self,
        mean: ArrayLike,
        scale: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Wald, the inverse Gaussian.

        Its variance is `mean**3 / scale`. `mean` is finite and above 0. `scale` is above 0.
        """
        return self._sample("wald", size, dtype, out, mean, scale)

    def vonmises(
        self,
        mu: ArrayLike,
        kappa: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Von Mises angles, on [-pi, pi].

        `mu` is the direction, and `kappa` the concentration. `mu` is from -10^9 to 10^9. `kappa` is
        at least 0.
        """
        return self._sample("vonmises", size, dtype, out, mu, kappa)

    def binomial(
        self,
        n: ArrayLike,
        p: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Successes in n trials.

        `n` is a whole number from 0 to 2^53-1. `p` is from 0 to 1.
        """
        return self._sample("binomial", size, dtype, out, n, p)

    def poisson(
        self,
        lam: ArrayLike = 1.0,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Poisson counts with mean lam.

        `lam` is from 0 to 9.223e18.
        """
        return self._sample("poisson", size, dtype, out, lam)

    def geometric(
        self,
        p: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Trials up to and including the first success.

        `p` is from 5e-18 to 1.
        """
        return self._sample("geometric", size, dtype, out, p)

    def negative_binomial(
        self,
        n: ArrayLike,
        p: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Failures before the n-th success.

        `n` is finite and above 0. `p` is above 0 and at most 1.
        """
        return self._sample("negative_binomial", size, dtype, out, n, p)

    def hypergeometric(
        self,
        ngood: ArrayLike,
        nbad: ArrayLike,
        nsample: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Good items among nsample taken without replacement.

        `ngood` is a whole number from 0 to 2^53-1. `nbad` is a whole number from 0 to 2^53-1.
        `nsample` is a whole number from 0 to 2^53-1.
        """
        return self._sample("hypergeometric", size, dtype, out, ngood, nbad, nsample)

    def zipf(
        self,
        a: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """k from 1 to 2^63-1, with odds k^-a.

        `a` is above 1.
        """
        return self._sample("zipf", size, dtype, out, a)

    def rademacher(
        self,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """-1 or 1, with even odds."""
        return self._sample("rademacher", size, dtype, out)

    def multivariate_normal(
        self,
        mean: ArrayLike,
        cov: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Normal vectors with covariance cov.

        `cov` may be semi-definite. The components lie along a last axis that follows `size`. `mean`
        is finite.
        """
        return self._sample("multivariate_normal", size, dtype, out, mean, cov)

    def dirichlet(
        self,
        alpha: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Dirichlet: shares that sum to 1.

        The components lie along a last axis that follows `size`. `alpha` is finite and at least 0.
        """
        return self._sample("dirichlet", size, dtype, out, alpha)

    def multinomial(
        self,
        n: ArrayLike,
        pvals: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Counts of n trials, with odds in proportion to pvals.

        The components lie along a last axis that follows `size`. `n` is a whole number from 0 to
        2^53-1.
        """
        return self._sample("multinomial", size, dtype, out, n, pvals)

    def sphere(
        self,
        d: SupportsIndex,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Uniform on the unit sphere.

        The components lie along a last axis that follows `size`. `d` is the number of components.
        """
        return self._sample("sphere", size, dtype, out, d)

    def power(
        self,
        a: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """On [0, 1], with the density a * x^(a - 1).

        `a` is above 0.
        """
        return self._sample("power", size, dtype, out, a)

    def noncentral_chisquare(
        self,
        df: ArrayLike,
        nonc: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Noncentral chi-square.

        `df` is finite and above 0. `nonc` is finite and at least 0.
        """
        return self._sample("noncentral_chisquare", size, dtype, out, df, nonc)

    def noncentral_f(
        self,
        dfnum: ArrayLike,
        dfden: ArrayLike,
        nonc: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Noncentral F.

        `dfnum` is above 0. `dfden` is above 0. `nonc` is finite and at least 0.
        """
        return self._sample("noncentral_f", size, dtype, out, dfnum, dfden, nonc)

    def logseries(
        self,
        p: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """k from 1, with odds p^k / k.

        `p` is at least 0 and below 1.
        """
        return self._sample("logseries", size, dtype, out, p)
