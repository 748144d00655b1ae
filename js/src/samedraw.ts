import { c, textAt } from "./wasm.js";

export { samplers } from "./catalog.js";
export { Rng, defaultRng, pcg32, threefry } from "./rng.js";
export { Chains } from "./chains.js";
export { cholesky } from "./cholesky.js";
export { SamedrawError } from "./errors.js";
export { Key } from "./key.js";
export { cos, exp, expm1, lgamma, log, log1p, pow, sin } from "./math.js";
export { quantile } from "./quantiles.js";
export { selfTest } from "./selftest.js";

export type { Draw, Range } from "./draw.js";
export type { Endless } from "./endless.js";
export type { ErrorCode } from "./errors.js";
export type * from "./samplers.js";
export type { SelfTest } from "./selftest.js";
export type { Token, TokenOptions, Tokens } from "./tokens.js";
export type {
  Dtype,
  Engine,
  Integer,
  NdArray,
  Param,
  ParamInfo,
  SamplerInfo,
  Size,
  TypedArray,
  Values,
} from "./types.js";

export const version = textAt(c.sdraw_version());
