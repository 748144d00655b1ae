// "samedraw/replay": tests/known_replays.tsv, and what the binding itself adds.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as replay from "samedraw/replay";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

const SEEDED = {
  ...replay,
  numpy_legacy: replay.numpyLegacy,
  r_rounding: (seed) => replay.r(seed, { sampleKind: "Rounding" }),
  torch_cuda: replay.torchCuda,
};
const CALLS = {
  random: (rng, size, dtype) => rng.random({ size, dtype }),
  uniform: (rng, size, dtype, low, high) => rng.uniform({ size, dtype, low, high }),
  normal: (rng, size, dtype, loc, scale) => rng.normal({ size, dtype, loc, scale }),
  integers: (rng, size, low, high) => rng.integers({ size, low, high }),
  permutation: (rng, count) => rng.permutation(count),
  choice: (rng, size, population, replace, ...p) =>
    rng.choice(population, { size, replace: replace === 1, p: p.length ? p : undefined }),
};

test("replays give the known answers", () => {
  let rng, seed;
  for (const line of read("../../tests/known_replays.tsv").match(/^[a-z].*/gm)) {
    const [call, words, allowed, last] = line.split("\t");
    const x = words.split(" ").map((word) => (isNaN(word) ? word : Number(word)));
    if (call === "seed") {
      rng = SEEDED[x[0]]((seed = x[1]));
      assert.equal(rng.original, x[0]);
    } else if (call === "card") {
      rng = replay.torchCuda(seed, { multiprocessors: x[0], threadsPerMultiprocessor: x[1] });
    } else if (call === "text") {
      assert.equal(String(replay.parse(rng.toJSON())).slice(-8), last);
    } else {
      const expected = last.split(" ");
      const made = CALLS[call](rng, ...x).slice(-expected.length);
      expected.forEach((value, i) => assert.ok(Math.abs(made[i] - value) <= allowed, line));
    }
  }
});

test("seeds, single values and shuffles are as in the originals", () => {
  assert.equal(replay.numpyLegacy([42]).random(), 0.6394267984578837);
  assert.equal(replay.python(-42).random(), 0.6394267984578837);
  assert.equal(replay.python(42).choice(100), 81);
  assert.equal(replay.python(42).integers({ high: 100n }), 81n);
  assert.equal(String(replay.numpy(2n ** 64n + 5n)), String(replay.numpy([5, 0, 1])));
  assert.equal(String(replay.torchCuda(2n ** 64n - 1n)), String(replay.torchCuda(-1)));
  assert.equal(replay.load("python", Array(625).fill(1), { spare: 0.25 }).normal(), 0.25);
  const items = [..."abcde"];
  replay.r(42).shuffle(items); // sample(5) is 1, 5, 4, 3, 2
  assert.equal(items.join(""), "aedcb");
});

test("a refused call names the cause, and leaves the stream", () => {
  const rng = replay.r(1);
  assert.throws(() => rng.normal({ sd: 2 }), /no option sd/);
  assert.throws(() => rng.normal({ dtype: "f32" }), replay.SamedrawError);
  assert.throws(() => rng.choice(3, { p: [1, 2] }), /one weight for each/);
  assert.throws(() => rng.random({ size: 2 ** 40 }), /no memory/);
  assert.equal(String(rng), String(replay.r(1)));
  assert.throws(() => replay.numpyLegacy([2 ** 32]), /2\^32/);
  assert.throws(() => replay.parse(String(rng).slice(0, -1)), /characters/);
});

test("the module is under 60 KB compressed", () => {
  assert.ok(gzipSync(read("../dist/replay.js")).length < 60_000);
});
