// Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
import { TYPES } from "./dtypes.js";
import { type OneValue, areAbsent, plainOptions } from "./one_value.js";
import type { Exactly, Integer, Mode, NoOptions, Options, Param, Result, Values } from "./types.js";

export type BitsParams = NoOptions;

export type RandomParams = NoOptions;

export type UniformParams = {
  /** The lower bound. It must be finite. The default is 0. */
  low?: Param;
  /** The upper bound, which is not below `low`. It must be finite. The default is 1. */
  high?: Param;
};

export type NormalParams = {
  /** The mean. It must be finite. The default is 0. */
  loc?: Param;
  /** The standard deviation. It must be finite and at least 0. The default is 1. */
  scale?: Param;
  method?: "inversion" | "pairs" | "ziggurat" | "box-muller";
};

export type IntegersParams = {
  /** The start of the range. It must be a whole number from -2^63 to 2^64. The default is 0. */
  low?: Param;
  /** The end of the range. It must be a whole number from -2^63 to 2^64. */
  high: Param;
  method?: "half-open" | "endpoint";
};

export type BernoulliParams = {
  /** The probability of 1. It must be from 0 to 1. The default is 0.5. */
  p?: Param;
};

export type ExponentialParams = {
  /** The mean, which is 1 over the rate. It must be at least 0. The default is 1. */
  scale?: Param;
};

export type GammaParams = {
  /** The shape. It must be finite and at least 0. */
  shape: Param;
  /** The scale, which is 1 over the rate. It must be at least 0. The default is 1. */
  scale?: Param;
};

export type LoggammaParams = {
  /** The gamma's shape. It must be finite and above 0. */
  shape: Param;
};

export type BetaParams = {
  /** The first shape. It must be at least 0. */
  a: Param;
  /** The second shape. It must be at least 0. */
  b: Param;
};

export type ChisquareParams = {
  /** The degrees of freedom. It must be finite and at least 0. */
  df: Param;
};

export type StandardTParams = {
  /** The degrees of freedom. It must be above 0. */
  df: Param;
};

export type FParams = {
  /** The numerator's degrees of freedom. It must be at least 0. */
  dfnum: Param;
  /** The denominator's degrees of freedom. It must be above 0. */
  dfden: Param;
};

export type LognormalParams = {
  /** The mean of the logarithm. It must be finite. The default is 0. */
  mean?: Param;
  /** The standard deviation of the logarithm. It must be finite and at least 0. The default is 1. */
  sigma?: Param;
};

export type TruncatedNormalParams = {
  /** The lower bound of `z`, so -2 means two scales below `loc`. It must be finite or minus infinity. */
  lower: Param;
  /** The upper bound of `z`, which is not below `lower`. It must be finite or plus infinity. */
  upper: Param;
  /** The mean of the normal before it is cut. It must be finite. The default is 0. */
  loc?: Param;
  /** The standard deviation of the normal before it is cut. It must be finite and at least 0. The default is 1. */
  scale?: Param;
};

export type CauchyParams = {
  /** The median. It must be finite. The default is 0. */
  loc?: Param;
  /** The distance from the median to a quartile. It must be finite and at least 0. The default is 1. */
  scale?: Param;
};

export type LaplaceParams = {
  /** The mean. It must be finite. The default is 0. */
  loc?: Param;
  /** The mean distance from `loc`. It must be finite and at least 0. The default is 1. */
  scale?: Param;
};

export type LogisticParams = {
  /** The mean. It must be finite. The default is 0. */
  loc?: Param;
  /** The scale. It must be finite and at least 0. The default is 1. */
  scale?: Param;
};

export type GumbelParams = {
  /** The mode. It must be finite. The default is 0. */
  loc?: Param;
  /** The scale. It must be finite and at least 0. The default is 1. */
  scale?: Param;
};

export type WeibullParams = {
  /** The shape. It must be at least 0. */
  a: Param;
  /** The scale. It must be at least 0. The default is 1. */
  scale?: Param;
};

export type ParetoParams = {
  /** The shape. It must be above 0. */
  a: Param;
};

export type RayleighParams = {
  /** The mode. It must be at least 0. The default is 1. */
  scale?: Param;
};

export type TriangularParams = {
  /** The lower bound. It must be finite. */
  left: Param;
  /** The peak, from `left` to `right`. It must be finite. */
  mode: Param;
  /** The upper bound. It must be finite. */
  right: Param;
};

export type WaldParams = {
  /** The mean. It must be at least 0. */
  mean: Param;
  /** The shape, often called lambda. It must be at least 0. */
  scale: Param;
};

export type VonmisesParams = {
  /** The direction, in radians. It must be from -10^9 to 10^9. */
  mu: Param;
  /** The concentration. It must be at least 0. */
  kappa: Param;
};

export type BinomialParams = {
  /** The number of trials. It must be a whole number from 0 to 2^53-1. */
  n: Param;
  /** The probability of success in each. It must be from 0 to 1. */
  p: Param;
};

export type PoissonParams = {
  /** The mean. It must be from 0 to 9.223e18. The default is 1. */
  lam?: Param;
};

export type GeometricParams = {
  /** The probability of success in each trial. It must be from 5e-18 to 1. */
  p: Param;
};

export type NegativeBinomialParams = {
  /** The number of successes, which need not be whole. It must be finite and at least 0. */
  n: Param;
  /** The probability of success in each trial. It must be above 0 and at most 1. */
  p: Param;
};

export type HypergeometricParams = {
  /** The number of good items. It must be a whole number from 0 to 2^53-1. */
  ngood: Param;
  /** The number of bad items, with `ngood + nbad` below `2^53`. It must be a whole number from 0 to 2^53-1. */
  nbad: Param;
  /** The number taken, at most `ngood + nbad`. It must be a whole number from 0 to 2^53-1. */
  nsample: Param;
};

export type ZipfParams = {
  /** The exponent. It must be above 1. */
  a: Param;
};

export type RademacherParams = NoOptions;

export type ChoiceParams = {
  /** The number of items. It must be a whole number from 1 to 2^63. */
  a: Integer;
  method?: "uniform";
} | {
  /** The weight of each item along the last axis, finite and at least 0, with a sum above 0. The axes before it broadcast over the result. */
  p: Values;
  method?: "weighted";
};

export type CategoricalParams = {
  /** The logarithm of each item's weight along the last axis: finite, or -inf to mask it, but not all -inf. The axes before it broadcast over the result. */
  logits: Values;
};

export type PermutedIndexParams = {
  /** The number of items. It must be a whole number from 1 to 2^48. */
  n: Param;
};

export type MultivariateNormalParams = {
  /** The mean of each component along the last axis. It must be finite. The default is 0. */
  mean?: Param;
  /** The covariance in the last two axes: finite, symmetric and positive semi-definite. */
  cov: Values;
} | {
  /** The mean of each component along the last axis. It must be finite. The default is 0. */
  mean?: Param;
  /** A square matrix in the last two axes, with entries from -2^512 to 2^512. */
  factor: Values;
  method?: "factor";
};

export type DirichletParams = {
  /** The concentration of each component along the last axis, not all 0. It must be finite and at least 0. */
  alpha: Param;
};

export type MultinomialParams = {
  /** The number of trials. It must be a whole number from 0 to 2^53-1. */
  n: Param;
  /** The weight of each component along the last axis: finite, at least 0, and not all 0. */
  pvals: Values;
};

export type SphereParams = {
  /** The length of a vector. */
  dim: Integer;
};

export type PowerParams = {
  /** The exponent. It must be at least 0. */
  a: Param;
};

export type NoncentralChisquareParams = {
  /** The degrees of freedom. It must be finite and at least 0. */
  df: Param;
  /** The noncentrality. It must be finite and at least 0. */
  nonc: Param;
};

export type NoncentralFParams = {
  /** The numerator's degrees of freedom. It must be above 0. */
  dfnum: Param;
  /** The denominator's degrees of freedom. It must be above 0. */
  dfden: Param;
  /** The numerator's noncentrality. It must be finite and at least 0. */
  nonc: Param;
};

export type LogseriesParams = {
  /** The ratio of the series. It must be at least 0 and below 1. */
  p: Param;
};

export type MultivariateHypergeometricParams = {
  /** The number taken, at most `sum(colors)`. It must be a whole number from 0 to 2^53-1. */
  nsample: Param;
  /** The number of items of each colour along the last axis: whole, at least 0, and with a sum below 2^53. */
  colors: Values;
};

/** Every sampler. `M` says what a call gives, and `Real` is the type of reals if it names none. */
export abstract class Samplers<M extends Mode, Real extends "f32" | "f64"> {
  /** @internal */
  protected abstract sample(name: string, options: unknown): unknown;

  /** @internal Only a generator or a key has this. */
  declare protected readonly oneValue?: OneValue;

  /**
   * Draws from the uniform distribution of bits.
   *
   * Each bit is 0 or 1 with even odds.
   */
  bits<const G extends BitsParams & Options<M, "u32" | "u64"> = never>(
    options?: Exactly<G, BitsParams & Options<M, "u32" | "u64">>,
  ): Result<M, G, "u32"> {
    let value;
    const given = plainOptions(options, "dtype");
    if (given) {
      const { dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out)) {
        value = this.oneValue?.draw(0, TYPES.u32, dtype);
      }
    }
    return (value ?? this.sample("bits", options)) as never;
  }

  /**
   * Draws from the uniform distribution on [0, 1).
   *
   * The density is 1 on [0, 1).
   */
  random<const G extends RandomParams & Options<M, "f32" | "f64" | "f16" | "bf16"> = never>(
    options?: Exactly<G, RandomParams & Options<M, "f32" | "f64" | "f16" | "bf16">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "dtype");
    if (given) {
      const { dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out)) {
        value = this.oneValue?.draw(1, undefined, dtype);
      }
    }
    return (value ?? this.sample("random", options)) as never;
  }

  /**
   * Draws from the uniform distribution.
   *
   * The density is `1 / (high - low)` on `[low, high)`. Rounding never reaches `high`, and
   * `high - low` must not overflow.
   */
  uniform<const G extends UniformParams & Options<M, "f32" | "f64" | "f16" | "bf16"> = never>(
    options?: Exactly<G, UniformParams & Options<M, "f32" | "f64" | "f16" | "bf16">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "low", "high", "dtype");
    if (given) {
      const { low = 0, high = 1, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof low === "number" && typeof high === "number") {
        value = this.oneValue?.draw(2, undefined, dtype, low, high);
      }
    }
    return (value ?? this.sample("uniform", options)) as never;
  }

  /**
   * Draws from the normal distribution, or Gaussian, by the engine's own method.
   *
   * The density is proportional to `exp(-((x - loc) / scale)^2 / 2)`.
   *
   * The method "inversion" gives the normal distribution, by inversion, so that a longer draw
   * starts as a shorter one does.
   *
   * The method "pairs" gives the normal distribution, by Box-Muller's pairs, with no spare kept for
   * the next call.
   *
   * The method "ziggurat" gives the normal distribution, by the ziggurat, which is ARS's own
   * method.
   *
   * The method "box-muller" gives the normal distribution, by Box-Muller, which PCG32 and
   * ThreeFry's states use.
   */
  normal<const G extends NormalParams & Options<M, "f32" | "f64" | "f16" | "bf16"> = never>(
    options?: Exactly<G, NormalParams & Options<M, "f32" | "f64" | "f16" | "bf16">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "loc", "scale", "dtype", "method");
    if (given) {
      const { loc = 0, scale = 1, dtype, method, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof loc === "number" && typeof scale === "number") {
        value = this.oneValue?.draw(method === undefined ? 3 : method === "inversion" ? 4 : method === "pairs" ? 5 : method === "ziggurat" ? 43 : method === "box-muller" ? 49 : -1, undefined, dtype, loc, scale);
      }
    }
    return (value ?? this.sample("normal", options)) as never;
  }

  /**
   * Draws from the uniform distribution of integers.
   *
   * Each integer from `low` to `high - 1` is equally likely. There must be at least one, and the
   * type must hold them all. On PCG32 there may be at most 2^32.
   *
   * The method "endpoint" gives the uniform distribution of integers, with both ends included. Each
   * integer from `low` to `high` is equally likely. There must be at least one, and the type must
   * hold them all. On PCG32 there may be at most 2^32.
   */
  integers<const G extends IntegersParams & Options<M, "u8" | "u16" | "u32" | "u64" | "i8" | "i16" | "i32" | "i64" | "bool">>(
    options: Exactly<G, IntegersParams & Options<M, "u8" | "u16" | "u32" | "u64" | "i8" | "i16" | "i32" | "i64" | "bool">>,
  ): Result<M, G, "i64"> {
    let value;
    const given = plainOptions(options, "low", "high", "dtype", "method");
    if (given) {
      const { low = 0, high, dtype, method, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && Number.isSafeInteger(low) && Number.isSafeInteger(high)) {
        value = this.oneValue?.draw(method === undefined ? 6 : method === "half-open" ? 6 : method === "endpoint" ? 7 : -1, TYPES.i64, dtype, low as number, high as number);
      }
    }
    return (value ?? this.sample("integers", options)) as never;
  }

  /**
   * Draws from the Bernoulli distribution: 1 with the probability `p`, and otherwise 0.
   *
   * P(1) is `p`, and P(0) is `1 - p`.
   */
  bernoulli<const G extends BernoulliParams & Options<M, "f32" | "f64" | "f16" | "bf16" | "u8" | "u16" | "u32" | "u64" | "i8" | "i16" | "i32" | "i64" | "bool"> = never>(
    options?: Exactly<G, BernoulliParams & Options<M, "f32" | "f64" | "f16" | "bf16" | "u8" | "u16" | "u32" | "u64" | "i8" | "i16" | "i32" | "i64" | "bool">>,
  ): Result<M, G, "bool"> {
    let value;
    const given = plainOptions(options, "p", "dtype");
    if (given) {
      const { p = 0.5, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof p === "number") {
        value = this.oneValue?.draw(8, TYPES.bool, dtype, p);
      }
    }
    return (value ?? this.sample("bernoulli", options)) as never;
  }

  /**
   * Draws from the exponential distribution.
   *
   * The density is `exp(-x / scale) / scale` for x >= 0.
   */
  exponential<const G extends ExponentialParams & Options<M, "f32" | "f64"> = never>(
    options?: Exactly<G, ExponentialParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "scale", "dtype");
    if (given) {
      const { scale = 1, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof scale === "number") {
        value = this.oneValue?.draw(9, undefined, dtype, scale);
      }
    }
    return (value ?? this.sample("exponential", options)) as never;
  }

  /**
   * Draws from the gamma distribution.
   *
   * The density is proportional to `x^(shape - 1) * exp(-x / scale)` for x >= 0. A shape of 0 needs
   * a finite scale. PCG32 does not have it.
   */
  gamma<const G extends GammaParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, GammaParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "shape", "scale", "dtype");
    if (given) {
      const { shape, scale = 1, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof shape === "number" && typeof scale === "number") {
        value = this.oneValue?.draw(10, undefined, dtype, shape, scale);
      }
    }
    return (value ?? this.sample("gamma", options)) as never;
  }

  /**
   * Draws from the distribution of a gamma's logarithm.
   *
   * The density is proportional to `exp(shape * x - exp(x))`. The values stay apart where a gamma's
   * own would round to 0. PCG32 does not have it.
   */
  loggamma<const G extends LoggammaParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, LoggammaParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "shape", "dtype");
    if (given) {
      const { shape, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof shape === "number") {
        value = this.oneValue?.draw(11, undefined, dtype, shape);
      }
    }
    return (value ?? this.sample("loggamma", options)) as never;
  }

  /**
   * Draws from the beta distribution.
   *
   * The density is proportional to `x^(a - 1) * (1 - x)^(b - 1)` on [0, 1]. The shapes must not
   * both be 0, or both be infinite. PCG32 does not have it.
   */
  beta<const G extends BetaParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, BetaParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "a", "b", "dtype");
    if (given) {
      const { a, b, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof a === "number" && typeof b === "number") {
        value = this.oneValue?.draw(12, undefined, dtype, a, b);
      }
    }
    return (value ?? this.sample("beta", options)) as never;
  }

  /**
   * Draws from the chi-square distribution.
   *
   * A value is the sum of the squares of `df` standard normals, or `gamma(df / 2, 2)`. PCG32 does
   * not have it.
   */
  chisquare<const G extends ChisquareParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, ChisquareParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "df", "dtype");
    if (given) {
      const { df, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof df === "number") {
        value = this.oneValue?.draw(13, undefined, dtype, df);
      }
    }
    return (value ?? this.sample("chisquare", options)) as never;
  }

  /**
   * Draws from Student's t distribution.
   *
   * A value is `normal() / sqrt(chisquare(df) / df)`. PCG32 does not have it.
   */
  standardT<const G extends StandardTParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, StandardTParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "df", "dtype");
    if (given) {
      const { df, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof df === "number") {
        value = this.oneValue?.draw(14, undefined, dtype, df);
      }
    }
    return (value ?? this.sample("standardT", options)) as never;
  }

  /**
   * Draws from Fisher and Snedecor's F distribution.
   *
   * A value is `(chisquare(dfnum) / dfnum) / (chisquare(dfden) / dfden)`. PCG32 does not have it.
   */
  f<const G extends FParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, FParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "dfnum", "dfden", "dtype");
    if (given) {
      const { dfnum, dfden, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof dfnum === "number" && typeof dfden === "number") {
        value = this.oneValue?.draw(15, undefined, dtype, dfnum, dfden);
      }
    }
    return (value ?? this.sample("f", options)) as never;
  }

  /**
   * Draws from the log-normal distribution.
   *
   * A value is `exp(normal(mean, sigma))`. PCG32 does not have it.
   */
  lognormal<const G extends LognormalParams & Options<M, "f32" | "f64"> = never>(
    options?: Exactly<G, LognormalParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "mean", "sigma", "dtype");
    if (given) {
      const { mean = 0, sigma = 1, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof mean === "number" && typeof sigma === "number") {
        value = this.oneValue?.draw(16, undefined, dtype, mean, sigma);
      }
    }
    return (value ?? this.sample("lognormal", options)) as never;
  }

  /**
   * Draws from the truncated normal distribution, scaled and shifted.
   *
   * A value is `z * scale + loc`. The density of `z` is proportional to `exp(-z^2 / 2)` on
   * `[lower, upper]`. PCG32 does not have it.
   */
  truncatedNormal<const G extends TruncatedNormalParams & Options<M, "f32" | "f64" | "f16" | "bf16">>(
    options: Exactly<G, TruncatedNormalParams & Options<M, "f32" | "f64" | "f16" | "bf16">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "lower", "upper", "loc", "scale", "dtype");
    if (given) {
      const { lower, upper, loc = 0, scale = 1, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof lower === "number" && typeof upper === "number" && typeof loc === "number" && typeof scale === "number") {
        value = this.oneValue?.draw(17, undefined, dtype, lower, upper, loc, scale);
      }
    }
    return (value ?? this.sample("truncatedNormal", options)) as never;
  }

  /**
   * Draws from the Cauchy distribution.
   *
   * The density is proportional to `1 / (1 + ((x - loc) / scale)^2)`. There is no mean. PCG32 does
   * not have it.
   */
  cauchy<const G extends CauchyParams & Options<M, "f32" | "f64"> = never>(
    options?: Exactly<G, CauchyParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "loc", "scale", "dtype");
    if (given) {
      const { loc = 0, scale = 1, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof loc === "number" && typeof scale === "number") {
        value = this.oneValue?.draw(18, undefined, dtype, loc, scale);
      }
    }
    return (value ?? this.sample("cauchy", options)) as never;
  }

  /**
   * Draws from the Laplace distribution, or double exponential.
   *
   * The density is `exp(-abs(x - loc) / scale) / (2 * scale)`. PCG32 does not have it.
   */
  laplace<const G extends LaplaceParams & Options<M, "f32" | "f64"> = never>(
    options?: Exactly<G, LaplaceParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "loc", "scale", "dtype");
    if (given) {
      const { loc = 0, scale = 1, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof loc === "number" && typeof scale === "number") {
        value = this.oneValue?.draw(19, undefined, dtype, loc, scale);
      }
    }
    return (value ?? this.sample("laplace", options)) as never;
  }

  /**
   * Draws from the logistic distribution.
   *
   * P(X <= x) is `1 / (1 + exp(-(x - loc) / scale))`. PCG32 does not have it.
   */
  logistic<const G extends LogisticParams & Options<M, "f32" | "f64"> = never>(
    options?: Exactly<G, LogisticParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "loc", "scale", "dtype");
    if (given) {
      const { loc = 0, scale = 1, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof loc === "number" && typeof scale === "number") {
        value = this.oneValue?.draw(20, undefined, dtype, loc, scale);
      }
    }
    return (value ?? this.sample("logistic", options)) as never;
  }

  /**
   * Draws from the Gumbel distribution, for maxima.
   *
   * P(X <= x) is `exp(-exp(-(x - loc) / scale))`. PCG32 does not have it.
   */
  gumbel<const G extends GumbelParams & Options<M, "f32" | "f64"> = never>(
    options?: Exactly<G, GumbelParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "loc", "scale", "dtype");
    if (given) {
      const { loc = 0, scale = 1, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof loc === "number" && typeof scale === "number") {
        value = this.oneValue?.draw(21, undefined, dtype, loc, scale);
      }
    }
    return (value ?? this.sample("gumbel", options)) as never;
  }

  /**
   * Draws from the Weibull distribution.
   *
   * P(X > x) is `exp(-(x / scale)^a)` for x >= 0. A shape of 0 needs a finite scale. PCG32 does not
   * have it.
   */
  weibull<const G extends WeibullParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, WeibullParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "a", "scale", "dtype");
    if (given) {
      const { a, scale = 1, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof a === "number" && typeof scale === "number") {
        value = this.oneValue?.draw(22, undefined, dtype, a, scale);
      }
    }
    return (value ?? this.sample("weibull", options)) as never;
  }

  /**
   * Draws from the Pareto II distribution, or Lomax, which starts at 0.
   *
   * P(X > x) is `(1 + x)^-a` for x >= 0. This is NumPy's form: for the classical Pareto, add 1 and
   * multiply by the minimum. PCG32 does not have it.
   */
  pareto<const G extends ParetoParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, ParetoParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "a", "dtype");
    if (given) {
      const { a, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof a === "number") {
        value = this.oneValue?.draw(23, undefined, dtype, a);
      }
    }
    return (value ?? this.sample("pareto", options)) as never;
  }

  /**
   * Draws from the Rayleigh distribution.
   *
   * P(X > x) is `exp(-(x / scale)^2 / 2)` for x >= 0. PCG32 does not have it.
   */
  rayleigh<const G extends RayleighParams & Options<M, "f32" | "f64"> = never>(
    options?: Exactly<G, RayleighParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "scale", "dtype");
    if (given) {
      const { scale = 1, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof scale === "number") {
        value = this.oneValue?.draw(24, undefined, dtype, scale);
      }
    }
    return (value ?? this.sample("rayleigh", options)) as never;
  }

  /**
   * Draws from the triangular distribution.
   *
   * The density rises in a line from `left` to `mode`, and falls in a line to `right`. PCG32 does
   * not have it.
   */
  triangular<const G extends TriangularParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, TriangularParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "left", "mode", "right", "dtype");
    if (given) {
      const { left, mode, right, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof left === "number" && typeof mode === "number" && typeof right === "number") {
        value = this.oneValue?.draw(25, undefined, dtype, left, mode, right);
      }
    }
    return (value ?? this.sample("triangular", options)) as never;
  }

  /**
   * Draws from the Wald distribution, or inverse Gaussian.
   *
   * The density is proportional to `x^-1.5 * exp(-scale * (x - mean)^2 / (2 * mean^2 * x))` for x >
   * 0. The parameters must not both be infinite. PCG32 does not have it.
   */
  wald<const G extends WaldParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, WaldParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "mean", "scale", "dtype");
    if (given) {
      const { mean, scale, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof mean === "number" && typeof scale === "number") {
        value = this.oneValue?.draw(26, undefined, dtype, mean, scale);
      }
    }
    return (value ?? this.sample("wald", options)) as never;
  }

  /**
   * Draws from the von Mises distribution of angles.
   *
   * The density is proportional to `exp(kappa * cos(x - mu))` on [-pi, pi]. PCG32 does not have it.
   */
  vonmises<const G extends VonmisesParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, VonmisesParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "mu", "kappa", "dtype");
    if (given) {
      const { mu, kappa, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof mu === "number" && typeof kappa === "number") {
        value = this.oneValue?.draw(27, undefined, dtype, mu, kappa);
      }
    }
    return (value ?? this.sample("vonmises", options)) as never;
  }

  /**
   * Draws from the binomial distribution: the successes in `n` trials.
   *
   * P(k) is `comb(n, k) * p^k * (1 - p)^(n - k)` for k from 0 to `n`. PCG32 does not have it.
   */
  binomial<const G extends BinomialParams & Options<M, "i64">>(
    options: Exactly<G, BinomialParams & Options<M, "i64">>,
  ): Result<M, G, "i64"> {
    let value;
    const given = plainOptions(options, "n", "p", "dtype");
    if (given) {
      const { n, p, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && Number.isSafeInteger(n) && typeof p === "number") {
        value = this.oneValue?.draw(28, TYPES.i64, dtype, n as number, p);
      }
    }
    return (value ?? this.sample("binomial", options)) as never;
  }

  /**
   * Draws from the Poisson distribution.
   *
   * P(k) is `exp(-lam) * lam^k / factorial(k)` for k >= 0. PCG32 does not have it.
   */
  poisson<const G extends PoissonParams & Options<M, "i64"> = never>(
    options?: Exactly<G, PoissonParams & Options<M, "i64">>,
  ): Result<M, G, "i64"> {
    let value;
    const given = plainOptions(options, "lam", "dtype");
    if (given) {
      const { lam = 1, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof lam === "number") {
        value = this.oneValue?.draw(29, TYPES.i64, dtype, lam);
      }
    }
    return (value ?? this.sample("poisson", options)) as never;
  }

  /**
   * Draws from the geometric distribution: the trials up to and including the first success.
   *
   * P(k) is `(1 - p)^(k - 1) * p` for k >= 1. PCG32 does not have it.
   */
  geometric<const G extends GeometricParams & Options<M, "i64">>(
    options: Exactly<G, GeometricParams & Options<M, "i64">>,
  ): Result<M, G, "i64"> {
    let value;
    const given = plainOptions(options, "p", "dtype");
    if (given) {
      const { p, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof p === "number") {
        value = this.oneValue?.draw(30, TYPES.i64, dtype, p);
      }
    }
    return (value ?? this.sample("geometric", options)) as never;
  }

  /**
   * Draws from the negative binomial distribution: the failures before `n` successes.
   *
   * P(k) is `comb(k + n - 1, k) * p^n * (1 - p)^k` for k >= 0. Parameters whose values could
   * overflow 64 bits are refused. PCG32 does not have it.
   */
  negativeBinomial<const G extends NegativeBinomialParams & Options<M, "i64">>(
    options: Exactly<G, NegativeBinomialParams & Options<M, "i64">>,
  ): Result<M, G, "i64"> {
    let value;
    const given = plainOptions(options, "n", "p", "dtype");
    if (given) {
      const { n, p, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof n === "number" && typeof p === "number") {
        value = this.oneValue?.draw(31, TYPES.i64, dtype, n, p);
      }
    }
    return (value ?? this.sample("negativeBinomial", options)) as never;
  }

  /**
   * Draws from the hypergeometric distribution: the good items among those taken without
   * replacement.
   *
   * P(k) is `comb(ngood, k) * comb(nbad, nsample - k) / comb(ngood + nbad, nsample)`. PCG32 does
   * not have it.
   */
  hypergeometric<const G extends HypergeometricParams & Options<M, "i64">>(
    options: Exactly<G, HypergeometricParams & Options<M, "i64">>,
  ): Result<M, G, "i64"> {
    let value;
    const given = plainOptions(options, "ngood", "nbad", "nsample", "dtype");
    if (given) {
      const { ngood, nbad, nsample, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && Number.isSafeInteger(ngood) && Number.isSafeInteger(nbad) && Number.isSafeInteger(nsample)) {
        value = this.oneValue?.draw(32, TYPES.i64, dtype, ngood as number, nbad as number, nsample as number);
      }
    }
    return (value ?? this.sample("hypergeometric", options)) as never;
  }

  /**
   * Draws from the Zipf distribution, or zeta.
   *
   * P(k) is proportional to `k^-a` for k from 1 to 2^63 - 1. PCG32 does not have it.
   */
  zipf<const G extends ZipfParams & Options<M, "i64">>(
    options: Exactly<G, ZipfParams & Options<M, "i64">>,
  ): Result<M, G, "i64"> {
    let value;
    const given = plainOptions(options, "a", "dtype");
    if (given) {
      const { a, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof a === "number") {
        value = this.oneValue?.draw(33, TYPES.i64, dtype, a);
      }
    }
    return (value ?? this.sample("zipf", options)) as never;
  }

  /**
   * Draws from the Rademacher distribution: a random sign.
   *
   * P(-1) and P(1) are both 1/2. PCG32 does not have it.
   */
  rademacher<const G extends RademacherParams & Options<M, "i8" | "i16" | "i32" | "i64"> = never>(
    options?: Exactly<G, RademacherParams & Options<M, "i8" | "i16" | "i32" | "i64">>,
  ): Result<M, G, "i64"> {
    let value;
    const given = plainOptions(options, "dtype");
    if (given) {
      const { dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out)) {
        value = this.oneValue?.draw(34, TYPES.i64, dtype);
      }
    }
    return (value ?? this.sample("rademacher", options)) as never;
  }

  /**
   * Draws from the uniform distribution of indices.
   *
   * Each index from 0 to `a - 1` is equally likely. PCG32 does not have it.
   *
   * The method "weighted" gives the distribution of an index that is chosen by its weight. P(i) is
   * `p[i] / sum(p)`.
   */
  choice<const G extends ChoiceParams & Options<M, "i64">>(
    options: Exactly<G, ChoiceParams & Options<M, "i64">>,
  ): Result<M, G, "i64", false, "p"> {
    let value;
    let given = plainOptions(options, "a", "dtype", "method");
    if (given) {
      const { a, dtype, method, size, out, p } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out, p) && Number.isSafeInteger(a)) {
        value = this.oneValue?.draw(method === undefined ? 35 : method === "uniform" ? 35 : -1, TYPES.i64, dtype, a as number);
      }
    }
    given = plainOptions(options, "p", "method");
    if (given) {
      const { p, method, size, out, a, dtype } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out, a, dtype)) {
        value = this.oneValue?.index(method === undefined ? 36 : method === "weighted" ? 36 : -1, p);
      }
    }
    return (value ?? this.sample("choice", options)) as never;
  }

  /**
   * Draws from the categorical distribution: an index, chosen by its logit.
   *
   * P(i) is `exp(logits[i]) / sum(exp(logits))`.
   */
  categorical<const G extends CategoricalParams & Options<M, "i64">>(
    options: Exactly<G, CategoricalParams & Options<M, "i64">>,
  ): Result<M, G, "i64", false, "logits"> {
    let value;
    const given = plainOptions(options, "logits");
    if (given) {
      const { logits, size, out, dtype } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out, dtype)) {
        value = this.oneValue?.index(37, logits);
      }
    }
    return (value ?? this.sample("categorical", options)) as never;
  }

  /**
   * Draws from the indices in a shuffled order, of which any part can be read alone.
   *
   * The values of one draw are distinct indices from 0 to `n - 1`, so a draw has at most `n` of
   * them. It needs no memory, and its order is not that of a permutation or a shuffle. PCG32 does
   * not have it.
   */
  permutedIndex<const G extends PermutedIndexParams & Options<M, "i64">>(
    options: Exactly<G, PermutedIndexParams & Options<M, "i64">>,
  ): Result<M, G, "i64"> {
    let value;
    const given = plainOptions(options, "n", "dtype");
    if (given) {
      const { n, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && Number.isSafeInteger(n)) {
        value = this.oneValue?.draw(38, TYPES.i64, dtype, n as number);
      }
    }
    return (value ?? this.sample("permutedIndex", options)) as never;
  }

  /**
   * Draws from the multivariate normal distribution.
   *
   * A value is `mean` plus a square root of `cov` times a vector of standard normals, so its
   * covariance is `cov`. PCG32 does not have it.
   *
   * The method "factor" gives the multivariate normal distribution, given a factor of its
   * covariance. A value is `mean` plus `factor` times a vector of standard normals, so its
   * covariance is `factor` times its transpose.
   */
  multivariateNormal<const G extends MultivariateNormalParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, MultivariateNormalParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real, true, "cov" | "factor"> {
    return this.sample("multivariateNormal", options) as never;
  }

  /**
   * Draws from the Dirichlet distribution: shares that sum to 1.
   *
   * The density is proportional to `prod(x^(alpha - 1))` over the shares that sum to 1. PCG32 does
   * not have it.
   */
  dirichlet<const G extends DirichletParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, DirichletParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real, true> {
    return this.sample("dirichlet", options) as never;
  }

  /**
   * Draws from the multinomial distribution: the count of each outcome in `n` trials.
   *
   * Each of `n` trials falls in component i with the probability `pvals[i] / sum(pvals)`. PCG32
   * does not have it.
   */
  multinomial<const G extends MultinomialParams & Options<M, "i64">>(
    options: Exactly<G, MultinomialParams & Options<M, "i64">>,
  ): Result<M, G, "i64", true, "pvals"> {
    return this.sample("multinomial", options) as never;
  }

  /**
   * Draws from the uniform distribution on the unit sphere.
   *
   * A value is a vector of standard normals, divided by its length. PCG32 does not have it.
   */
  sphere<const G extends SphereParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, SphereParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real, true> {
    return this.sample("sphere", options) as never;
  }

  /**
   * Draws from the power function distribution.
   *
   * P(X <= x) is `x^a` on [0, 1]. PCG32 does not have it.
   */
  power<const G extends PowerParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, PowerParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "a", "dtype");
    if (given) {
      const { a, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof a === "number") {
        value = this.oneValue?.draw(44, undefined, dtype, a);
      }
    }
    return (value ?? this.sample("power", options)) as never;
  }

  /**
   * Draws from the noncentral chi-square distribution.
   *
   * A value is the sum of the squares of `df` normals of variance 1, whose squared means sum to
   * `nonc`. For any `df`, that is `chisquare(df + 2 * poisson(nonc / 2))`. PCG32 does not have it.
   */
  noncentralChisquare<const G extends NoncentralChisquareParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, NoncentralChisquareParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "df", "nonc", "dtype");
    if (given) {
      const { df, nonc, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof df === "number" && typeof nonc === "number") {
        value = this.oneValue?.draw(45, undefined, dtype, df, nonc);
      }
    }
    return (value ?? this.sample("noncentralChisquare", options)) as never;
  }

  /**
   * Draws from the noncentral F distribution.
   *
   * A value is `(noncentral_chisquare(dfnum, nonc) / dfnum) / (chisquare(dfden) / dfden)`. PCG32
   * does not have it.
   */
  noncentralF<const G extends NoncentralFParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, NoncentralFParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real> {
    let value;
    const given = plainOptions(options, "dfnum", "dfden", "nonc", "dtype");
    if (given) {
      const { dfnum, dfden, nonc, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof dfnum === "number" && typeof dfden === "number" && typeof nonc === "number") {
        value = this.oneValue?.draw(46, undefined, dtype, dfnum, dfden, nonc);
      }
    }
    return (value ?? this.sample("noncentralF", options)) as never;
  }

  /**
   * Draws from the logarithmic series distribution.
   *
   * P(k) is `-p^k / (k * log(1 - p))` for k >= 1. PCG32 does not have it.
   */
  logseries<const G extends LogseriesParams & Options<M, "i64">>(
    options: Exactly<G, LogseriesParams & Options<M, "i64">>,
  ): Result<M, G, "i64"> {
    let value;
    const given = plainOptions(options, "p", "dtype");
    if (given) {
      const { p, dtype, size, out } = given;
      if (given[Symbol.iterator] === undefined && areAbsent(size, out) && typeof p === "number") {
        value = this.oneValue?.draw(47, TYPES.i64, dtype, p);
      }
    }
    return (value ?? this.sample("logseries", options)) as never;
  }

  /**
   * Draws from the multivariate hypergeometric distribution: the count of each colour among the
   * items taken without replacement.
   *
   * P(k) is the product of `comb(colors[i], k[i])` over i, divided by `comb(sum(colors), nsample)`.
   * PCG32 does not have it.
   */
  multivariateHypergeometric<const G extends MultivariateHypergeometricParams & Options<M, "i64">>(
    options: Exactly<G, MultivariateHypergeometricParams & Options<M, "i64">>,
  ): Result<M, G, "i64", true, "colors"> {
    return this.sample("multivariateHypergeometric", options) as never;
  }
}
