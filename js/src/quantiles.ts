/** Quantiles: the value below which a share `u` of a distribution lies. They use no generator. */
import { lengthOf, operandOf, optionsOf, putOperand, putShape } from "./arguments.js";
import { samplers } from "./catalog.js";
import { TYPES, copyOut, newArray, singleAt } from "./dtypes.js";
import { broadcast, paramsOf, putDistribution } from "./request.js";
import type * as of from "./samplers.js";
import type { Exactly, Param, SamplerInfo } from "./types.js";
import { SIZE, c, check, withArena } from "./wasm.js";

type Arguments<Params> = Omit<Params, "method"> & { /** From 0 to 1. */ u: Param };

/** Numbers give a number. With any array, the result is a flat array in row-major order. */
export type Quantile<Params, Many> = <const Given extends Arguments<Params>>(
  options: Exactly<Given, Arguments<Params>>,
) => [Extract<Given[keyof Given], object>] extends [never] ? number : Many;

function invert(sampler: SamplerInfo, options: unknown): unknown {
  const given = optionsOf(sampler.name, options, ["u", ...sampler.params.map(({ name }) => name)]);
  const u = operandOf("u", given.u, false);
  const params = paramsOf(sampler, given);
  const arrays = [u, ...params].filter((each) => typeof each === "object");
  const shape = broadcast(arrays.map((array) => array.shape));
  const type = TYPES[sampler.defaultDtype ?? "f64"];
  return withArena((arena) => {
    const values = arena.room(lengthOf(shape) * type.size);
    const distribution = putDistribution(arena, { sampler, params });
    const shares = putOperand(arena, arena.room(SIZE.param), u);
    check(c.sdraw_quantiles(distribution, shares, shape.length, putShape(arena, shape), values));
    return arrays.length === 0
      ? singleAt(values, type, false)
      : copyOut(values, newArray(type, lengthOf(shape)));
  });
}

function inverse<Params, Many = Float64Array>(name: string): Quantile<Params, Many> {
  const sampler = samplers.find((each) => each.name === name && each.isDefault) as SamplerInfo;
  return (options) => invert(sampler, options) as never;
}

/** Each takes `u` and its sampler's parameters, which broadcast together. */
export const quantile = {
  normal: inverse<of.NormalParams>("normal"),
  lognormal: inverse<of.LognormalParams>("lognormal"),
  truncatedNormal: inverse<of.TruncatedNormalParams>("truncatedNormal"),
  exponential: inverse<of.ExponentialParams>("exponential"),
  weibull: inverse<of.WeibullParams>("weibull"),
  gamma: inverse<of.GammaParams>("gamma"),
  chisquare: inverse<of.ChisquareParams>("chisquare"),
  beta: inverse<of.BetaParams>("beta"),
  standardT: inverse<of.StandardTParams>("standardT"),
  poisson: inverse<of.PoissonParams, BigInt64Array>("poisson"),
  binomial: inverse<of.BinomialParams, BigInt64Array>("binomial"),
  negativeBinomial: inverse<of.NegativeBinomialParams, BigInt64Array>("negativeBinomial"),
} as const;
