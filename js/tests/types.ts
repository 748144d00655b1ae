// What TypeScript makes of the signatures. `tsc -p .` checks this, and nothing runs it.
import { Key, defaultRng, quantile } from "../dist/samedraw.js";

type Is<A, B> = [A, B] extends [B, A] ? true : never;
const is =
  <Wanted>() =>
  <Got>(_value: Got, _same: Is<Got, Wanted>) => [_value, _same];

const rng = defaultRng(42);
is<number>()(rng.normal(), true);
is<number>()(quantile.normal({ u: 0.5, scale: 2 }), true);
is<BigInt64Array>()(quantile.poisson({ u: [0.5], lam: 2 }), true);
is<number>()(rng.gamma({ shape: 2 }), true);
is<Float64Array>()(rng.derive("a", 3).gamma({ shape: 0.7, size: 999 }), true);
is<Float64Array>()(rng.normal({ loc: [1, 2] }), true);
is<Float32Array>()(rng.normal({ size: [2, 3], dtype: "f32", method: "inversion" }), true);
is<Float32Array>()(Key.fromSeed(1).random({ size: 3 }), true);
is<Int32Array<ArrayBuffer>>()(rng.integers({ high: 6, out: new Int32Array(3) }), true);
is<number | bigint>()(rng.poisson(), true);
is<number | bigint>()(rng.choice({ p: [1, 2] }), true);
is<BigInt64Array>()(rng.categorical({ logits: [[1, 2]] }), true);
is<bigint>()(rng.bits({ dtype: "u64" }), true);
is<boolean>()(rng.bernoulli(), true);
is<Float64Array>()(rng.sphere({ dim: 3 }), true);
is<Float64Array>()(rng.derive([1, 2]).normal(), true);
is<Float64Array>()(rng.lazy.normal({ size: 1e12 }).slice(0, 3), true);
is<number>()(rng.endless.exponential().next(), true);
is<Float64Array>()(rng.endless.dirichlet({ alpha: [1, 2] }).next(), true);
is<string[]>()(rng.pick(["a", "b"] as string[], { size: 2 }), true);
is<number>()(rng.sampleLogits([1, 2], { topK: 1 }), true);

// @ts-expect-error: gamma needs a shape
rng.gamma({ size: 3 });
// @ts-expect-error: there is no such parameter
rng.normal({ loc: 1, sigma: 2 });
// @ts-expect-error: counts are not floats
rng.poisson({ dtype: "f32" });
// @ts-expect-error: an endless draw has no size
rng.endless.normal({ loc: 1, size: 3 });
