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

        Each bit is 0 or 1 with even odds.

        Parameters
        ----------
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            uint32 by default. It may also be uint64.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).bits(size=10**6)
        >>> print((x >> 31).mean().round(2))  # the top bit of a uint32
        0.5
        """
        return self._sample("bits", size, dtype, out)

    def random(
        self,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Uniform on [0, 1).

        The density is 1 on [0, 1).

        Parameters
        ----------
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32, float64, float16 or bfloat16. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).random(size=10**6)
        >>> print(x.mean().round(2))
        0.5
        """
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

        The density is `1 / (high - low)` on `[low, high)`. Rounding never reaches `high`, and
        `high - low` must not overflow.

        Parameters
        ----------
        low : float or array, default 0.0
            The lower bound. It is finite.
        high : float or array, default 1.0
            The upper bound, which is not below `low`. It is finite.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32, float64, float16 or bfloat16. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).uniform(2.0, 5.0, size=10**6)
        >>> print(x.mean().round(1))  # (low + high) / 2
        3.5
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

        P(1) is `p`, and P(0) is `1 - p`. It decides in float64, whatever the dtype.

        Parameters
        ----------
        p : float or array, default 0.5
            The probability of 1. It is from 0 to 1.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32, float64, float16, bfloat16, uint8, uint16, uint32, uint64, int8, int16, int32,
            int64 or bool. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).bernoulli(0.3, size=10**6)
        >>> print(x.mean().round(2))  # p
        0.3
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

        The density is `exp(-x / scale) / scale` for x >= 0.

        Parameters
        ----------
        scale : float or array, default 1.0
            The mean, which is 1 over the rate. It is at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).exponential(2.0, size=10**6)
        >>> print(x.mean().round(1))  # scale
        2.0
        """
        return self._sample("exponential", size, dtype, out, scale)

    def categorical(
        self,
        logits: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """An index, with odds in proportion to exp(logits).

        P(i) is `exp(logits[i]) / sum(exp(logits))`.

        Parameters
        ----------
        logits : array
            The logarithm of each item's weight along the last axis: finite, or -inf to mask it, but
            not all -inf. The axes before it broadcast over the result.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            Only int64.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).categorical([0.0, -np.inf, np.log(3)], size=10**6)
        >>> print((np.bincount(x) / x.size).round(2))
        [0.25 0.   0.75]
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

        The density is proportional to `x**(shape - 1) * exp(-x / scale)` for x >= 0. A shape of 0
        needs a finite scale.

        Parameters
        ----------
        shape : float or array
            The shape. It is finite and at least 0.
        scale : float or array, default 1.0
            The scale, which is 1 over the rate. It is at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).gamma(2.0, 3.0, size=10**6)
        >>> print(x.mean().round(1))  # shape * scale
        6.0
        """
        return self._sample("gamma", size, dtype, out, shape, scale)

    def standard_gamma(
        self,
        shape: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """`gamma(shape, 1.0)`.

        The density is proportional to `x**(shape - 1) * exp(-x)` for x >= 0.

        Parameters
        ----------
        shape : float or array
            The shape, which is also the mean. It is finite and at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).standard_gamma(2.0, size=10**6)
        >>> print(x.mean().round(1))  # shape
        2.0
        """
        return self._sample("gamma", size, dtype, out, shape, 1.0)

    def loggamma(
        self,
        shape: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """The logarithm of a gamma, for tiny shapes too.

        The density is proportional to `exp(shape * x - exp(x))`. The values stay apart where a
        gamma's own would round to 0.

        Parameters
        ----------
        shape : float or array
            The gamma's shape. It is finite and above 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).loggamma(0.001, size=10**6)
        >>> print(x.mean().round(-1))  # about -1 / shape
        -1000.0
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

        The density is proportional to `x**(a - 1) * (1 - x)**(b - 1)` on [0, 1]. The shapes must
        not both be 0, or both be infinite.

        Parameters
        ----------
        a : float or array
            The first shape. It is at least 0.
        b : float or array
            The second shape. It is at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).beta(2.0, 6.0, size=10**6)
        >>> print(x.mean().round(2))  # a / (a + b)
        0.25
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

        A value is the sum of the squares of `df` standard normals, or `gamma(df / 2, 2)`.

        Parameters
        ----------
        df : float or array
            The degrees of freedom. It is finite and at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).chisquare(3.0, size=10**6)
        >>> print(x.mean().round(1))  # df
        3.0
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

        A value is `normal() / sqrt(chisquare(df) / df)`.

        Parameters
        ----------
        df : float or array
            The degrees of freedom. It is above 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).standard_t(12.0, size=10**6)
        >>> print(x.var().round(1))  # df / (df - 2)
        1.2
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

        A value is `(chisquare(dfnum) / dfnum) / (chisquare(dfden) / dfden)`.

        Parameters
        ----------
        dfnum : float or array
            The numerator's degrees of freedom. It is at least 0.
        dfden : float or array
            The denominator's degrees of freedom. It is above 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).f(5.0, 12.0, size=10**6)
        >>> print(x.mean().round(1))  # dfden / (dfden - 2)
        1.2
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

        A value is `exp(normal(mean, sigma))`.

        Parameters
        ----------
        mean : float or array, default 0.0
            The mean of the logarithm. It is finite.
        sigma : float or array, default 1.0
            The standard deviation of the logarithm. It is finite and at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).lognormal(1.0, 0.5, size=10**6)
        >>> print(np.median(x).round(1))  # exp(mean)
        2.7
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

        A value is `z * scale + loc`. The density of `z` is proportional to `exp(-z**2 / 2)` on
        `[lower, upper]`.

        Parameters
        ----------
        lower : float or array
            The lower bound of `z`, so -2 means two scales below `loc`. It is finite or minus
            infinity.
        upper : float or array
            The upper bound of `z`, which is not below `lower`. It is finite or plus infinity.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32, float64, float16 or bfloat16. By default it is the generator's.
        out : array, optional
            An array to fill and return.
        loc : float or array, default 0.0
            The mean of the normal before it is cut. It is finite.
        scale : float or array, default 1.0
            The standard deviation of the normal before it is cut. It is finite and at least 0.

        Examples
        --------
        >>> x = sd.default_rng(1).truncated_normal(0.0, np.inf, size=10**6)
        >>> print(x.mean().round(1))  # sqrt(2 / pi)
        0.8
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

        The density is proportional to `1 / (1 + ((x - loc) / scale)**2)`. There is no mean.

        Parameters
        ----------
        loc : float or array, default 0.0
            The median. It is finite.
        scale : float or array, default 1.0
            The distance from the median to a quartile. It is finite and at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).cauchy(5.0, 2.0, size=10**6)
        >>> print(np.quantile(x, [0.25, 0.5, 0.75]).round(1))
        [3. 5. 7.]
        """
        return self._sample("cauchy", size, dtype, out, loc, scale)

    def standard_cauchy(
        self,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """`cauchy(0.0, 1.0)`.

        The density is proportional to `1 / (1 + x**2)`. It has no mean.

        Parameters
        ----------
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).standard_cauchy(size=10**6)
        >>> print(np.quantile(x, [0.25, 0.75]).round(1))
        [-1.  1.]
        """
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

        The density is `exp(-abs(x - loc) / scale) / (2 * scale)`.

        Parameters
        ----------
        loc : float or array, default 0.0
            The mean. It is finite.
        scale : float or array, default 1.0
            The mean distance from `loc`. It is finite and at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).laplace(5.0, 2.0, size=10**6)
        >>> print(abs(x - 5).mean().round(1))  # scale
        2.0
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

        P(X <= x) is `1 / (1 + exp(-(x - loc) / scale))`.

        Parameters
        ----------
        loc : float or array, default 0.0
            The mean. It is finite.
        scale : float or array, default 1.0
            The scale. It is finite and at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).logistic(5.0, 2.0, size=10**6)
        >>> print(x.std().round(1))  # scale * pi / sqrt(3)
        3.6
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

        P(X <= x) is `exp(-exp(-(x - loc) / scale))`.

        Parameters
        ----------
        loc : float or array, default 0.0
            The mode. It is finite.
        scale : float or array, default 1.0
            The scale. It is finite and at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).gumbel(5.0, 1.0, size=10**6)
        >>> print(x.mean().round(1))  # loc + 0.577 * scale
        5.6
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

        P(X > x) is `exp(-(x / scale)**a)` for x >= 0. A shape of 0 needs a finite scale.

        Parameters
        ----------
        a : float or array
            The shape. It is at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.
        scale : float or array, default 1.0
            The scale. It is at least 0.

        Examples
        --------
        >>> x = sd.default_rng(1).weibull(2.0, size=10**6)
        >>> print(x.mean().round(1))  # sqrt(pi) / 2
        0.9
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

        P(X > x) is `(1 + x)**-a` for x >= 0. This is NumPy's form: for the classical Pareto, add 1
        and multiply by the minimum.

        Parameters
        ----------
        a : float or array
            The shape. It is above 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).pareto(6.0, size=10**6)
        >>> print(x.mean().round(2))  # 1 / (a - 1)
        0.2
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

        P(X > x) is `exp(-(x / scale)**2 / 2)` for x >= 0.

        Parameters
        ----------
        scale : float or array, default 1.0
            The mode. It is at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).rayleigh(2.0, size=10**6)
        >>> print(x.mean().round(1))  # scale * sqrt(pi / 2)
        2.5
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

        The density rises in a line from `left` to `mode`, and falls in a line to `right`.

        Parameters
        ----------
        left : float or array
            The lower bound. It is finite.
        mode : float or array
            The peak, from `left` to `right`. It is finite.
        right : float or array
            The upper bound. It is finite.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).triangular(0.0, 1.0, 5.0, size=10**6)
        >>> print(x.mean().round(1))  # (left + mode + right) / 3
        2.0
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

        The density is proportional to `x**-1.5 * exp(-scale * (x - mean)**2 / (2 * mean**2 * x))`
        for x > 0. The parameters must not both be infinite.

        Parameters
        ----------
        mean : float or array
            The mean. It is at least 0.
        scale : float or array
            The shape, often called lambda. It is at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).wald(2.0, 8.0, size=10**6)
        >>> print(x.var().round(1))  # mean**3 / scale
        1.0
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

        The density is proportional to `exp(kappa * cos(x - mu))` on [-pi, pi].

        Parameters
        ----------
        mu : float or array
            The direction, in radians. It is from -10^9 to 10^9.
        kappa : float or array
            The concentration. It is at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).vonmises(1.0, 4.0, size=10**6)
        >>> print(np.angle(np.exp(1j * x).mean()).round(2))  # mu
        1.0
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

        P(k) is `comb(n, k) * p**k * (1 - p)**(n - k)` for k from 0 to `n`.

        Parameters
        ----------
        n : int or array
            The number of trials. It is a whole number from 0 to 2^53-1.
        p : float or array
            The probability of success in each. It is from 0 to 1.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            Only int64.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).binomial(20, 0.3, size=10**6)
        >>> print(x.mean().round(1))  # n * p
        6.0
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

        P(k) is `exp(-lam) * lam**k / factorial(k)` for k >= 0.

        Parameters
        ----------
        lam : float or array, default 1.0
            The mean. It is from 0 to 9.223e18.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            Only int64.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).poisson(3.0, size=10**6)
        >>> print(x.mean().round(1), x.var().round(1))  # both are lam
        3.0 3.0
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

        P(k) is `(1 - p)**(k - 1) * p` for k >= 1.

        Parameters
        ----------
        p : float or array
            The probability of success in each trial. It is from 5e-18 to 1.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            Only int64.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).geometric(0.25, size=10**6)
        >>> print(x.mean().round(1))  # 1 / p
        4.0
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

        P(k) is `comb(k + n - 1, k) * p**n * (1 - p)**k` for k >= 0. Parameters whose values could
        overflow 64 bits are refused.

        Parameters
        ----------
        n : float or array
            The number of successes, which need not be whole. It is finite and at least 0.
        p : float or array
            The probability of success in each trial. It is above 0 and at most 1.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            Only int64.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).negative_binomial(3.0, 0.25, size=10**6)
        >>> print(x.mean().round(1))  # n * (1 - p) / p
        9.0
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

        P(k) is `comb(ngood, k) * comb(nbad, nsample - k) / comb(ngood + nbad, nsample)`.

        Parameters
        ----------
        ngood : int or array
            The number of good items. It is a whole number from 0 to 2^53-1.
        nbad : int or array
            The number of bad items, with `ngood + nbad` below `2**53`. It is a whole number from 0
            to 2^53-1.
        nsample : int or array
            The number taken, at most `ngood + nbad`. It is a whole number from 0 to 2^53-1.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            Only int64.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).hypergeometric(30, 70, 10, size=10**6)
        >>> print(x.mean().round(1))  # nsample * ngood / (ngood + nbad)
        3.0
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

        P(k) is proportional to `k**-a` for k from 1 to 2**63 - 1.

        Parameters
        ----------
        a : float or array
            The exponent. It is above 1.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            Only int64.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).zipf(2.0, size=10**6)
        >>> print((x == 1).mean().round(2))  # 6 / pi**2
        0.61
        """
        return self._sample("zipf", size, dtype, out, a)

    def rademacher(
        self,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """-1 or 1, with even odds.

        P(-1) and P(1) are both 1/2.

        Parameters
        ----------
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            int64 by default. It may also be int8, int16 or int32.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).rademacher(size=10**6)
        >>> print(np.unique(x), (x == 1).mean().round(2))
        [-1  1] 0.5
        """
        return self._sample("rademacher", size, dtype, out)

    def dirichlet(
        self,
        alpha: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Dirichlet: shares that sum to 1.

        The density is proportional to `prod(x**(alpha - 1))` over the shares that sum to 1.

        Parameters
        ----------
        alpha : array
            The concentration of each component along the last axis, not all 0. It is finite and at
            least 0.
        size : int or tuple of ints, optional
            The shape of the vectors' array. Their components add a last axis.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).dirichlet([1.0, 2.0, 7.0], size=10**6)
        >>> print(x.mean(axis=0).round(2))  # alpha / sum(alpha)
        [0.1 0.2 0.7]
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

        Each of `n` trials falls in component i with the probability `pvals[i] / sum(pvals)`. NumPy
        instead gives the last component what the others leave of 1. Where it would accept `pvals`
        and the two readings differ, the call is a ValueError.

        Parameters
        ----------
        n : int or array
            The number of trials. It is a whole number from 0 to 2^53-1.
        pvals : array
            The weight of each component along the last axis: finite, at least 0, and not all 0.
        size : int or tuple of ints, optional
            The shape of the vectors' array. Their components add a last axis.
        dtype : dtype, optional
            Only int64.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).multinomial(10, [0.2, 0.3, 0.5], size=10**6)
        >>> print(x.mean(axis=0).round(1))  # n * pvals
        [2. 3. 5.]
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

        A value is a vector of standard normals, divided by its length.

        Parameters
        ----------
        d : int
            The number of components, at least 1.
        size : int or tuple of ints, optional
            The shape of the vectors' array. Their components add a last axis.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).sphere(4, size=10**6)
        >>> print((x**2).mean(axis=0).round(2))  # 1 / d
        [0.25 0.25 0.25 0.25]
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

        P(X <= x) is `x**a` on [0, 1].

        Parameters
        ----------
        a : float or array
            The exponent. It is at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).power(3.0, size=10**6)
        >>> print(x.mean().round(2))  # a / (a + 1)
        0.75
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

        A value is the sum of the squares of `df` normals of variance 1, whose squared means sum to
        `nonc`. For any `df`, that is `chisquare(df + 2 * poisson(nonc / 2))`.

        Parameters
        ----------
        df : float or array
            The degrees of freedom. It is finite and at least 0.
        nonc : float or array
            The noncentrality. It is finite and at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).noncentral_chisquare(3.0, 2.0, size=10**6)
        >>> print(x.mean().round(1))  # df + nonc
        5.0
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

        A value is `(noncentral_chisquare(dfnum, nonc) / dfnum) / (chisquare(dfden) / dfden)`.

        Parameters
        ----------
        dfnum : float or array
            The numerator's degrees of freedom. It is above 0.
        dfden : float or array
            The denominator's degrees of freedom. It is above 0.
        nonc : float or array
            The numerator's noncentrality. It is finite and at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).noncentral_f(4.0, 12.0, 4.0, size=10**6)
        >>> print(x.mean().round(1))  # (1 + nonc / dfnum) * dfden / (dfden - 2)
        2.4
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

        P(k) is `-p**k / (k * log(1 - p))` for k >= 1.

        Parameters
        ----------
        p : float or array
            The ratio of the series. It is at least 0 and below 1.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            Only int64.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).logseries(0.5, size=10**6)
        >>> print((x == 1).mean().round(2))  # -p / log(1 - p)
        0.72
        """
        return self._sample("logseries", size, dtype, out, p)
