/** The last bit of `Math.exp` and its like depends on the engine. These are the same everywhere. */
import { realsOf } from "./arguments.js";
import { copyOut } from "./dtypes.js";
import type { Values } from "./types.js";
import { c, check, withArena } from "./wasm.js";

export interface Elementary {
  (x: number): number;
  (x: Values): Float64Array;
}

function elementary(
  name: "exp" | "expm1" | "log" | "log1p" | "sin" | "cos" | "lgamma",
): Elementary {
  const apply = c[`sdraw_${name}`];
  const ofOne = c[`sdraw_${name}_f64`];
  const ofMany = (x: unknown): Float64Array =>
    withArena((arena) => {
      const reals = realsOf("x", x);
      const values = arena.copy(reals);
      check(apply(values, reals.length, values));
      return copyOut(values, new Float64Array(reals.length));
    });
  return ((x: unknown) => (typeof x === "number" ? ofOne(x) : ofMany(x))) as Elementary;
}

export const exp = elementary("exp");
export const expm1 = elementary("expm1");
export const log = elementary("log");
export const log1p = elementary("log1p");
export const sin = elementary("sin");
export const cos = elementary("cos");
export const lgamma = elementary("lgamma");

/** Two arrays have the same length, or one of them has one item. */
export function pow(x: number, y: number): number;
export function pow(x: number | Values, y: number | Values): Float64Array;
export function pow(x: number | Values, y: number | Values): number | Float64Array {
  if (typeof x === "number" && typeof y === "number") {
    return c.sdraw_pow_f64(x, y);
  }
  const bases = realsOf("x", typeof x === "number" ? [x] : x);
  const exponents = realsOf("y", typeof y === "number" ? [y] : y);
  const count = bases.length === 1 ? exponents.length : bases.length;
  return withArena((arena) => {
    const values = arena.room(8 * count);
    check(
      c.sdraw_pow(arena.copy(bases), bases.length, arena.copy(exponents), exponents.length, values),
    );
    return copyOut(values, new Float64Array(count));
  });
}
