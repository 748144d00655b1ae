// Bad input is thrown with its cause, and changes nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Chains,
  Key,
  Rng,
  SamedrawError,
  defaultRng,
  exp,
  pcg32,
  threefry,
} from "../dist/samedraw.js";

const cyclic = [];
cyclic.push(cyclic);

const REFUSED = [
  [
    (rng) => rng.gamma({ shape: [1, -1] }),
    /^gamma: shape\[1\] must be finite and at least 0, not -1$/,
  ],
  [(rng) => rng.gamma({ shape: NaN, size: 1e6 }), /shape must be/],
  [(rng) => rng.gamma({}), /shape/],
  [(rng) => rng.normal({ sigma: 2 }), /normal has no option sigma; it takes loc, scale/],
  [(rng) => rng.normal(0, 1), /options must be an object/],
  [(rng) => rng.normal(null), /options must be an object.*not null/],
  [(rng) => rng.normal([3]), /options must be an object/],
  [(rng) => rng.normal({ loc: "1" }), /loc must be a number.*not "1"/],
  [(rng) => rng.normal({ loc: null }), /loc must be a number/],
  [(rng) => rng.normal({ loc: new Date(0) }), /loc must be a number.*Date/],
  [(rng) => rng.normal({ loc: new Array(3) }), /loc must be a number.*not undefined/],
  [(rng) => rng.normal({ loc: [[1], [1, 2]] }), /rows of one length/],
  [(rng) => rng.normal({ loc: cyclic }), /at most 16 axes/],
  [(rng) => rng.normal({ loc: { data: Float64Array.of(1, 2), stride: [-1] } }), /no option stride/],
  [
    (rng) => rng.normal({ loc: { data: Float64Array.of(1, 2), shape: [3] } }),
    /2 values, but the shape \[3\]/,
  ],
  [(rng) => rng.normal({ loc: [1, 2], scale: [1, 2, 3] }), /broadcast/],
  [(rng) => rng.normal({ method: "polar" }), /method must be one of inversion, pairs/],
  [(rng) => rng.normal({ loc: 1e6, size: 1, dtype: "f16" }), /overflows the type/],
  [(rng) => rng.normal({ dtype: "float" }), /dtype must be one of f32/],
  [(rng) => rng.normal({ dtype: "constructor" }), /dtype must be one of f32/],
  [(rng) => rng.normal({ dtype: "i32" }), /i32/],
  [(rng) => rng.normal({ dtype: "bf16" }), /only as an array/],
  [(rng) => rng.normal({ size: -1 }), /size must be from 0/],
  [(rng) => rng.normal({ size: 1.5 }), /size must be a whole number/],
  [(rng) => rng.normal({ size: 2 ** 49 }), /2\^48/],
  [(rng) => rng.normal({ size: 1e12 }), /no memory for 1000000000000 values; read a lazy draw/],
  [(rng) => rng.normal({ out: [0] }), /out must be a typed array/],
  [(rng) => rng.normal({ out: new Float64Array(3), size: 2 }), /out holds 3 values/],
  [(rng) => rng.normal({ out: new Float64Array(3), dtype: "f32" }), /a Float32Array, to hold f32/],
  [(rng) => rng.integers({ high: 2 ** 60 }), /may have been rounded.*BigInt/],
  [(rng) => rng.integers({ high: 2n ** 65n }), /does not fit in 64 bits/],
  [(rng) => rng.choice({ a: [10, 20] }), /use pick/],
  [(rng) => rng.dirichlet({ alpha: 2 }), /alpha must be an array/],
  [(rng) => rng.sphere({}), /dim must be a whole number/],
  [
    (rng) =>
      rng.multivariateNormal({
        cov: [
          [1, 2],
          [2, 1],
        ],
      }),
    /cov/,
  ],
  [(rng) => rng.lazy.normal({ out: new Float64Array(1) }), /no option out/],
  [(rng) => rng.lazy.poisson({ lam: -1 }), /lam/],
  [(rng) => rng.endless.normal({ size: 3 }), /no option size/],
  [(rng) => rng.endless.normal({ scale: -1 }), /scale/],
  [(rng) => rng.pick([1, 2], { p: [1] }), /one weight for each of the 2 items/],
  [(rng) => rng.pick([1, 2], { size: 3, replace: false }), /3/],
  [(rng) => rng.pick([]), /\ba\b/],
  [(rng) => rng.shuffle("abc"), /an array that may be changed/],
  [(rng) => rng.shuffle(Object.freeze([1, 2])), /an array that may be changed/],
  [(rng) => rng.permutation(2 ** 40), /no memory/],
  [(rng) => rng.split(2 ** 40), /no memory/],
  [(rng) => rng.advance(2n ** 64n), /steps must be from -2\^63 to 2\^64-1/],
  [(rng) => rng.derive(), /needs a step/],
  [(rng) => rng.derive(-(2n ** 63n) - 1n), /a step must be from -2/],
  [(rng) => rng.derive(["a", null]), /a step\[1\] must be a string/],
  [(rng) => rng.derive(["a", "\ud83c", "\udfb2"]), /a step\[1\] has half of a surrogate/],
  [(rng) => rng.multivariateNormal({ cov: [[1]], factor: [[1]] }), /no option factor/],
  [(rng) => rng.derive([1, 0.5]), /a step\[1\] must be a whole number/],
  [(rng) => rng.derive([1, 2], [1, 2, 3]), /3/],
  [(rng) => rng.derive("\ud800"), /not Unicode/],
  [(rng) => rng.sampleLogits([1, NaN]), /logit/],
  [(rng) => rng.sampleLogits([1, 2], { topP: 2 }), /top_p/],
  [(rng) => rng.sampleLogits([1, 2], { top_k: 1 }), /no option top_k/],
  [() => defaultRng(2 ** 53), /may have been rounded/],
  [() => defaultRng(0.5), /the seed must be a whole number/],
  [() => defaultRng(null), /the seed must be a whole number/],
  [() => defaultRng(2n ** 128n), /2\^128-1/],
  [() => threefry("text"), /text/],
  [() => pcg32(1).gamma({ shape: 1 }), /PCG32|pcg32/],
  [() => pcg32(1).fork(), /PCG32|pcg32/],
  [() => pcg32(1, { purpose: "nothing" }), /purpose/],
  [() => new Rng(42), /defaultRng/],
  [() => Rng.parse("ars7:12"), /KEY/],
  [() => Rng.parse(String(Key.fromSeed(1))), /use Key.parse/],
  [() => Key.parse(String(threefry(1))), /use Rng.parse/],
  [() => Chains.of([defaultRng(1), threefry(1)]), /ARS|ars/],
  [() => Chains.of([pcg32(1)]), /PCG32|pcg32/],
  [() => defaultRng(1).split(2).get(2), /the length is 2/],
  [() => defaultRng(1).lazy.normal({ size: 3 }).take([3]), /3/],
  [
    () =>
      defaultRng(1)
        .lazy.normal({ size: [3, 3] })
        .at(1),
    /index 1 must be a whole number/,
  ],
  [() => defaultRng(1).lazy.normal({ size: 3 }).at(1, 1), /1 axes, not 2/],
  [() => defaultRng(1).lazy.normal({ size: 1e12 }).slice(), /no memory/],
  [() => exp("1"), /x must be a number/],
];

for (const [call, cause] of REFUSED) {
  test(String(call).replace(/\s+/g, " "), () => {
    const rng = defaultRng(1);
    assert.throws(() => call(rng), { message: cause });
    assert.equal(String(rng), String(defaultRng(1)));
  });
}

test("the library's errors have a code, and name their parameter", () => {
  const out = new Float64Array(20_000).fill(7);
  const scale = new Float64Array(20_000).fill(-1, 19_999);
  assert.throws(
    () => defaultRng(1).normal({ scale, out }),
    (error) =>
      error instanceof SamedrawError && error.code === "parameter" && error.parameter === "scale",
  );
  assert.ok(out.every((value) => value === 7));
});

test("a bad row moves no chain", () => {
  const chains = defaultRng(1).split(2);
  const before = String(chains);
  assert.throws(() => chains.normal({ scale: [1, -1] }), /scale\[1\]/);
  assert.throws(() => chains.select([1, 0]).sampleLogits([[1], [NaN]]), /logit/);
  assert.equal(String(chains), before);
});
