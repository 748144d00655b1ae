/**
 * The short way to one value from plain numbers, which allocates nothing. Whatever it cannot do, it
 * answers with undefined and leaves the state as it was: the general way has the errors.
 */
import { type AnySingle, TYPES, type ValueType } from "./dtypes.js";
import { drawAhead } from "./look_ahead.js";
import type { State } from "./state.js";
import type { Dtype } from "./types.js";
import { c } from "./wasm.js";

type Options = Readonly<Record<string | symbol, unknown>>;

const F64 = TYPES.f64;
const NO_OPTIONS: Options = {};
const MOST_ODDS = 256; // as in one_value.c

const { one_value: oneValue, one_index: oneIndex } = c;
let stateAfter = new Int32Array();
let odds = new Float64Array();

/** A view is empty after the module's memory has grown. */
function renewViews(): void {
  if (stateAfter.length === 0) {
    stateAfter = new Int32Array(c.memory.buffer, c.state_after_one(), 8);
    odds = new Float64Array(c.memory.buffer, c.odds_of_one(), MOST_ODDS);
  }
}

/** The options, if they are an object with none but these. */
export function plainOptions(
  options: unknown,
  first: string,
  second = first,
  third = first,
  fourth = first,
  fifth = first,
): Options | undefined {
  if (typeof options !== "object" || options === null) {
    return options === undefined ? NO_OPTIONS : undefined;
  }
  for (const key in options) {
    if (key !== first && key !== second && key !== third && key !== fourth && key !== fifth) {
      return undefined;
    }
  }
  return options as Options;
}

/** For options that a loop over the keys may not show, such as a class's getters. */
export function areAbsent(a: unknown, b: unknown, third?: unknown, fourth?: unknown): boolean {
  return a === undefined && b === undefined && third === undefined && fourth === undefined;
}

export class OneValue {
  readonly #state: State;
  readonly #reals: ValueType;

  constructor(state: State, reals: ValueType) {
    this.#state = state;
    this.#reals = reals;
  }

  /** `usual` is the type if `dtype` names none, and is undefined for reals. */
  draw(
    kind: number,
    usual: ValueType | undefined,
    dtype: unknown,
    p = 0,
    q = 0,
    r = 0,
    s = 0,
  ): AnySingle | undefined {
    const isF64 = usual === undefined && dtype === undefined && this.#reals === F64;
    const x = isF64 ? drawAhead(this.#state, kind, p, q) : NaN;
    return Number.isNaN(x) ? this.#drawInModule(kind, usual, dtype, p, q, r, s) : x;
  }

  #drawInModule(
    kind: number,
    usual: ValueType | undefined,
    dtype: unknown,
    p: number,
    q: number,
    r: number,
    s: number,
  ): AnySingle | undefined {
    let type = usual ?? this.#reals;
    if (dtype !== undefined) {
      if (typeof dtype !== "string" || !Object.hasOwn(TYPES, dtype)) {
        return undefined;
      }
      type = TYPES[dtype as Dtype];
    }
    const w = this.#state;
    const x = oneValue(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], kind, type.code, p, q, r, s);
    if (!this.#kept(x)) {
      return undefined;
    }
    if (dtype === "i64" || dtype === "u64") {
      return BigInt(x);
    }
    return type === TYPES.bool ? x !== 0 : x;
  }

  /** By weights or logits, as `kind` says. */
  index(kind: number, values: unknown): number | undefined {
    if (!(Array.isArray(values) || values instanceof Float64Array) || values.length > MOST_ODDS) {
      return undefined;
    }
    renewViews();
    const count = values.length;
    for (let i = 0; i < count; i++) {
      const value: unknown = values[i];
      if (typeof value !== "number") {
        return undefined;
      }
      odds[i] = value;
    }
    const w = this.#state;
    const index = oneIndex(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], kind, count);
    return this.#kept(index) ? index : undefined;
  }

  /** Takes the new state, if the call gave a value. */
  #kept(value: number): boolean {
    if (Number.isNaN(value)) {
      return false;
    }
    renewViews();
    const state = this.#state;
    const after = stateAfter;
    for (let i = 0; i < 8; i++) {
      state[i] = after[i];
    }
    return true;
  }
}
