/** A covariance's factor that moves smoothly with it. */
import { putOperand, tensorOf } from "./arguments.js";
import { copyOut } from "./dtypes.js";
import type { Values } from "./types.js";
import { SIZE, c, check, withArena } from "./wasm.js";

/**
 * The lower triangular factor, for `multivariateNormal({ mean, factor })`. It does not pivot, and it
 * has the same bits everywhere.
 */
export function cholesky(cov: Values): { data: Float64Array; shape: number[] } {
  const matrix = tensorOf("cov", cov);
  return withArena((arena) => {
    const factor = arena.room(8 * matrix.data.length);
    check(c.sdraw_cholesky(putOperand(arena, arena.zeros(SIZE.param), matrix), factor));
    return {
      data: copyOut(factor, new Float64Array(matrix.data.length)),
      shape: [...matrix.shape],
    };
  });
}
