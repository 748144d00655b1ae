/** Sampling a language model's tokens, for a generator or for chains. */
import { operandOf, optionsOf, putOperand, tensorOf } from "./arguments.js";
import { copyOut } from "./dtypes.js";
import { wrongType } from "./errors.js";
import type { Pointer } from "./exports.js";
import { type Arena, SIZE, c, check } from "./wasm.js";

/**
 * The filters apply in this order, and null stands for the default. For chains, each may also be an
 * array with a value for each.
 */
export interface TokenOptions<Setting> {
  /** The default is 1, and 0 gives the top rank. */
  temperature?: Setting | null;
  /** Keeps this many ranks. The default, 0, keeps all, and so does -1. */
  topK?: Setting | null;
  /** Keeps ranks until their probabilities reach this. 0 keeps the top one. */
  topP?: Setting | null;
  /** Keeps tokens that have this share of the top one's odds. */
  minP?: Setting | null;
  /** Also gives each token's log-probability, under the unfiltered logits at temperature 1. */
  logprobs?: boolean;
}

export interface Token {
  id: number;
  logprob: number;
}

export interface Tokens {
  ids: Int32Array;
  logprobs: Float64Array;
}

type Sampled = Pick<Tokens, "ids"> & Partial<Tokens>;
type TokenCall = (arena: Arena, rng: Pointer, chains: Pointer) => Sampled;

const SETTINGS = ["temperature", "topK", "topP", "minP"];

/** @internal `run` makes the call with a generator or with chains, and 0 for the other. */
export function sampleTokens(
  logits: unknown,
  options: unknown,
  rows: number,
  run: (call: TokenCall) => Sampled,
): Sampled {
  const given = optionsOf("sampleLogits", options, [...SETTINGS, "logprobs"]);
  const { logprobs: wantsLogprobs = false } = given;
  if (typeof wantsLogprobs !== "boolean") {
    throw wrongType("logprobs", "true or false", wantsLogprobs);
  }
  const operands = [
    tensorOf("logits", logits),
    ...SETTINGS.map((name) =>
      given[name] === undefined || given[name] === null
        ? undefined
        : operandOf(name, given[name], false),
    ),
  ];
  return run((arena, rng, chains) => {
    const request = arena.zeros(SIZE.tokenRequest);
    operands.forEach((operand, k) => {
      if (operand !== undefined) {
        putOperand(arena, c.request_param(request, k), operand);
      }
    });
    const ids = arena.room(8 * rows);
    const logprobs = wantsLogprobs ? arena.room(8 * rows) : 0;
    check(c.sample_logits(rng, chains, request, ids, logprobs));
    return {
      ids: Int32Array.from(copyOut(ids, new BigInt64Array(rows)), Number),
      logprobs: wantsLogprobs ? copyOut(logprobs, new Float64Array(rows)) : undefined,
    };
  });
}
