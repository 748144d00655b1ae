// Quantiles, pow and lgamma.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { lgamma, pow, quantile, samplers } from "../dist/samedraw.js";

const same = assert.deepEqual;
const realOf = (hex) => Buffer.from(hex, "hex").readDoubleBE();

test("the known answers", () => {
  const text = readFileSync(new URL("../../tests/known_functions.tsv", import.meta.url), "utf8");
  for (const line of text.trim().split("\n").slice(2)) {
    const [name, words, value] = line.split("\t");
    const [u, ...rest] = words.split(",").map(realOf);
    const sampler = samplers.find(({ libraryName }) => libraryName === name);
    const params = sampler?.params.map((param, k) => [param.name, rest[k]]);
    const got = sampler
      ? quantile[sampler.name]({ u, ...Object.fromEntries(params) })
      : { pow, lgamma }[name](u, ...rest);
    same(got, sampler?.defaultDtype ? parseInt(value, 16) : realOf(value), line);
  }
});

test("arrays broadcast", () => {
  const counts = quantile.binomial({ u: [[0], [1]], n: Int32Array.of(3, 7), p: 0.5 });
  same(counts, BigInt64Array.of(0n, 0n, 3n, 7n));
  same(quantile.normal({ u: 0.5, loc: [1, 2] }), Float64Array.of(1, 2));
  same(pow(pow([2, 3], 2), [0.5, 2]), Float64Array.of(2, 81));
  same(pow(2, [1, 3]), Float64Array.of(2, 8));
  same(lgamma([1, 2]), Float64Array.of(0, 0));
});

test("refusals name their cause", () => {
  assert.throws(() => quantile.gamma({ u: [0.5, 2], shape: 1 }), { parameter: "u" });
  assert.throws(() => quantile.gamma({ u: 0.5 }), /shape is required/);
  assert.throws(() => quantile.gamma({ shape: 1 }), /u must be a number/);
  assert.throws(() => quantile.normal({ u: 0.5, size: 3 }), /no option size/);
  assert.throws(() => pow([1, 2], [1, 2, 3]), /x has 2 values and y has 3/);
});
