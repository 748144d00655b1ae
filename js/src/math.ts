/** The last bit of `Math.exp` and its like depends on the engine. These are the same everywhere. */
import { realsOf } from "./arguments.js";
import { copyOut } from "./dtypes.js";
import type { Values } from "./types.js";
import { c, check, view, withArena } from "./wasm.js";

export interface Elementary {
  (x: number): number;
  (x: Values): Float64Array;
}

function elementary(name: "exp" | "expm1" | "log" | "log1p" | "sin" | "cos"): Elementary {
  const apply = c[`sdraw_${name}`];
  return ((x: unknown) =>
    withArena((arena) => {
      if (typeof x === "number") {
        const value = arena.room(8);
        view().setFloat64(value, x, true);
        check(apply(value, 1, value));
        return view().getFloat64(value, true);
      }
      const reals = realsOf("x", x);
      const values = arena.copy(reals);
      check(apply(values, reals.length, values));
      return copyOut(values, new Float64Array(reals.length));
    })) as Elementary;
}

export const exp = elementary("exp");
export const expm1 = elementary("expm1");
export const log = elementary("log");
export const log1p = elementary("log1p");
export const sin = elementary("sin");
export const cos = elementary("cos");
