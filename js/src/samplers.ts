// Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
import { TYPES } from "./dtypes.js";
import { type OneValue, areAbsent, plainOptions } from "./one_value.js";
import type { Exactly, Integer, Mode, NoOptions, Options, Param, Result, Values } from "./types.js";

export type BitsParams = NoOptions;

export type RandomParams = NoOptions;

export type UniformParams = {
  /** Must be finite. The default is 0. */
  low?: Param;
  /** Must be finite. The default is 1. */
  high?: Param;
};

export type NormalParams = {
  /** Must be finite. The default is 0. */
  loc?: Param;
  /** Must be finite and at least 0. The default is 1. */
  scale?: Param;
  method?: "inversion" | "pairs" | "ziggurat" | "box-muller";
};

export type IntegersParams = {
  /** Must be a whole number from -2^63 to 2^64. The default is 0. */
  low?: Param;
  /** Must be a whole number from -2^63 to 2^64. */
  high: Param;
  method?: "half-open" | "endpoint";
};

export type BernoulliParams = {
  /** Must be from 0 to 1. The default is 0.5. */
  p?: Param;
};

export type ExponentialParams = {
  /** Must be at least 0. The default is 1. */
  scale?: Param;
};

export type GammaParams = {
  /** Must be finite and at least 0. */
  shape: Param;
  /** Must be at least 0. The default is 1. */
  scale?: Param;
};

export type LoggammaParams = {
  /** Must be finite and above 0. */
  shape: Param;
};

export type BetaParams = {
  /** Must be at least 0. */
  a: Param;
  /** Must be at least 0. */
  b: Param;
};

export type ChisquareParams = {
  /** Must be finite and at least 0. */
  df: Param;
};

export type StandardTParams = {
  /** Must be above 0. */
  df: Param;
};

export type FParams = {
  /** Must be at least 0. */
  dfnum: Param;
  /** Must be above 0. */
  dfden: Param;
};

export type LognormalParams = {
  /** Must be finite. The default is 0. */
  mean?: Param;
  /** Must be finite and at least 0. The default is 1. */
  sigma?: Param;
};

export type TruncatedNormalParams = {
  /** Must be finite or minus infinity. */
  lower: Param;
  /** Must be finite or plus infinity. */
  upper: Param;
  /** Must be finite. The default is 0. */
  loc?: Param;
  /** Must be finite and at least 0. The default is 1. */
  scale?: Param;
};

export type CauchyParams = {
  /** Must be finite. The default is 0. */
  loc?: Param;
  /** Must be finite and at least 0. The default is 1. */
  scale?: Param;
};

export type LaplaceParams = {
  /** Must be finite. The default is 0. */
  loc?: Param;
  /** Must be finite and at least 0. The default is 1. */
  scale?: Param;
};

export type LogisticParams = {
  /** Must be finite. The default is 0. */
  loc?: Param;
  /** Must be finite and at least 0. The default is 1. */
  scale?: Param;
};

export type GumbelParams = {
  /** Must be finite. The default is 0. */
  loc?: Param;
  /** Must be finite and at least 0. The default is 1. */
  scale?: Param;
};

export type WeibullParams = {
  /** Must be at least 0. */
  a: Param;
  /** Must be at least 0. The default is 1. */
  scale?: Param;
};

export type ParetoParams = {
  /** Must be above 0. */
  a: Param;
};

export type RayleighParams = {
  /** Must be at least 0. The default is 1. */
  scale?: Param;
};

export type TriangularParams = {
  /** Must be finite. */
  left: Param;
  /** Must be finite. */
  mode: Param;
  /** Must be finite. */
  right: Param;
};

export type WaldParams = {
  /** Must be at least 0. */
  mean: Param;
  /** Must be at least 0. */
  scale: Param;
};

export type VonmisesParams = {
  /** Must be from -10^9 to 10^9. */
  mu: Param;
  /** Must be at least 0. */
  kappa: Param;
};

export type BinomialParams = {
  /** Must be a whole number from 0 to 2^53-1. */
  n: Param;
  /** Must be from 0 to 1. */
  p: Param;
};

export type PoissonParams = {
  /** Must be from 0 to 9.223e18. The default is 1. */
  lam?: Param;
};

export type GeometricParams = {
  /** Must be from 5e-18 to 1. */
  p: Param;
};

export type NegativeBinomialParams = {
  /** Must be finite and at least 0. */
  n: Param;
  /** Must be above 0 and at most 1. */
  p: Param;
};

export type HypergeometricParams = {
  /** Must be a whole number from 0 to 2^53-1. */
  ngood: Param;
  /** Must be a whole number from 0 to 2^53-1. */
  nbad: Param;
  /** Must be a whole number from 0 to 2^53-1. */
  nsample: Param;
};

export type ZipfParams = {
  /** Must be above 1. */
  a: Param;
};

export type RademacherParams = NoOptions;

export type ChoiceParams = {
  /** Must be a whole number from 1 to 2^63. */
  a: Integer;
  method?: "uniform";
} | {
  p: Values;
  method?: "weighted";
};

export type CategoricalParams = {
  logits: Values;
};

export type PermutedIndexParams = {
  /** Must be a whole number from 1 to 2^48. */
  n: Param;
};

export type MultivariateNormalParams = {
  /** Must be finite. The default is 0. */
  mean?: Param;
  cov: Values;
} | {
  /** Must be finite. The default is 0. */
  mean?: Param;
  factor: Values;
  method?: "factor";
};

export type DirichletParams = {
  /** Must be finite and at least 0. */
  alpha: Param;
};

export type MultinomialParams = {
  /** Must be a whole number from 0 to 2^53-1. */
  n: Param;
  pvals: Values;
};

export type SphereParams = {
  /** The length of a vector. */
  dim: Integer;
};

export type PowerParams = {
  /** Must be at least 0. */
  a: Param;
};

export type NoncentralChisquareParams = {
  /** Must be finite and at least 0. */
  df: Param;
  /** Must be finite and at least 0. */
  nonc: Param;
};

export type NoncentralFParams = {
  /** Must be above 0. */
  dfnum: Param;
  /** Must be above 0. */
  dfden: Param;
  /** Must be finite and at least 0. */
  nonc: Param;
};

export type LogseriesParams = {
  /** Must be at least 0 and below 1. */
  p: Param;
};

export type MultivariateHypergeometricParams = {
  /** Must be a whole number from 0 to 2^53-1. */
  nsample: Param;
  colors: Values;
};

/** Every sampler. `M` says what a call gives, and `Real` is the type of reals if it names none. */
export abstract class Samplers<M extends Mode, Real extends "f32" | "f64"> {
  /** @internal */
  protected abstract sample(name: string, options: unknown): unknown;

  /** @internal Only a generator or a key has this. */
  declare protected readonly oneValue?: OneValue;

  /**
   * Draws uniform bits.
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
   * Draws uniform on [0, 1).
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
   * Draws uniform on [low, high).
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
   * Draws normal. The method "inversion": normal; a longer draw starts the same. The method
   * "pairs": normal, with no spare kept. The method "ziggurat": normal; the method of ARS. The
   * method "box-muller": normal; the method of ThreeFry's states and of PCG32.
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
   * Draws integers from low, below high. The method "endpoint": integers from low to high.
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
   * Draws 1 with probability p, else 0.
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
   * Draws exponential, with the mean scale.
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
   * Draws gamma, with the mean shape * scale. PCG32 does not have it.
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
   * Draws the logarithm of a gamma, for tiny shapes too. PCG32 does not have it.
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
   * Draws beta, on [0, 1]. PCG32 does not have it.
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
   * Draws chi-square. PCG32 does not have it.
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
   * Draws Student's t. PCG32 does not have it.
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
   * Draws Fisher and Snedecor's F. PCG32 does not have it.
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
   * Draws exp of a normal with this mean and sigma. PCG32 does not have it.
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
   * Draws standard normal, kept to [lower, upper], then scaled and shifted. PCG32 does not have it.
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
   * Draws Cauchy. PCG32 does not have it.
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
   * Draws Laplace, the double exponential. PCG32 does not have it.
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
   * Draws logistic. PCG32 does not have it.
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
   * Draws Gumbel, for maxima. PCG32 does not have it.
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
   * Draws Weibull, with the shape a. PCG32 does not have it.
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
   * Draws Pareto II (Lomax), which starts at 0. PCG32 does not have it.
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
   * Draws Rayleigh, with the mode scale. PCG32 does not have it.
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
   * Draws triangular, on [left, right]. PCG32 does not have it.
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
   * Draws Wald, the inverse Gaussian. PCG32 does not have it.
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
   * Draws von Mises angles, on [-pi, pi]. PCG32 does not have it.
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
   * Draws successes in n trials. PCG32 does not have it.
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
   * Draws Poisson counts with mean lam. PCG32 does not have it.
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
   * Draws trials up to and including the first success. PCG32 does not have it.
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
   * Draws failures before the n-th success. PCG32 does not have it.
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
   * Draws good items among nsample taken without replacement. PCG32 does not have it.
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
   * Draws k from 1 to 2^63-1, with odds k^-a. PCG32 does not have it.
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
   * Draws -1 or 1, with even odds. PCG32 does not have it.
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
   * Draws an index below a. The method "weighted": an index, with odds in proportion to p. PCG32
   * does not have it.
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
   * Draws an index, with odds in proportion to exp(logits).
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
   * Draws the items of a shuffle of n, in constant memory. PCG32 does not have it.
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
   * Draws normal vectors with covariance cov. The method "factor": normal vectors: mean, plus the
   * square matrix factor times standard normals. PCG32 does not have it.
   */
  multivariateNormal<const G extends MultivariateNormalParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, MultivariateNormalParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real, true, "cov" | "factor"> {
    return this.sample("multivariateNormal", options) as never;
  }

  /**
   * Draws Dirichlet: shares that sum to 1. PCG32 does not have it.
   */
  dirichlet<const G extends DirichletParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, DirichletParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real, true> {
    return this.sample("dirichlet", options) as never;
  }

  /**
   * Draws counts of n trials, with odds in proportion to pvals. PCG32 does not have it.
   */
  multinomial<const G extends MultinomialParams & Options<M, "i64">>(
    options: Exactly<G, MultinomialParams & Options<M, "i64">>,
  ): Result<M, G, "i64", true, "pvals"> {
    return this.sample("multinomial", options) as never;
  }

  /**
   * Draws uniform on the unit sphere. PCG32 does not have it.
   */
  sphere<const G extends SphereParams & Options<M, "f32" | "f64">>(
    options: Exactly<G, SphereParams & Options<M, "f32" | "f64">>,
  ): Result<M, G, Real, true> {
    return this.sample("sphere", options) as never;
  }

  /**
   * Draws on [0, 1], with the density a * x^(a - 1). PCG32 does not have it.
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
   * Draws noncentral chi-square. PCG32 does not have it.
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
   * Draws noncentral F. PCG32 does not have it.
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
   * Draws k from 1, with odds p^k / k. PCG32 does not have it.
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
   * Draws counts of each colour among nsample taken without replacement. PCG32 does not have it.
   */
  multivariateHypergeometric<const G extends MultivariateHypergeometricParams & Options<M, "i64">>(
    options: Exactly<G, MultivariateHypergeometricParams & Options<M, "i64">>,
  ): Result<M, G, "i64", true, "colors"> {
    return this.sample("multivariateHypergeometric", options) as never;
  }
}
