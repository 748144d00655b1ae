// The values of every call, against the known answers and against each other.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as sd from "../dist/samedraw.js";
import { checkKnownAnswers } from "./known_answers.js";

const { Chains, Key, Rng, defaultRng, pcg32, threefry } = sd;
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const same = assert.deepEqual;

let seed = 1;
const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

test("the known answers", () => {
  const { cases, failures } = checkKnownAnswers(read("tests/known_answers.tsv"));
  same(failures, []);
  assert.ok(cases > 1000);
});

test("the self-test runs on SIMD, and prints the fingerprint of every other build", () => {
  const { fingerprint, isa } = sd.selfTest();
  assert.ok(read("docs/portability.md").includes(`\`${fingerprint}\``));
  same(isa, "simd128");
});

test("the package has the library's version", () => {
  same(JSON.parse(read("js/package.json")).version, sd.version);
});

for (const make of [defaultRng, threefry]) {
  test(`${make.name}: any slice of a lazy draw is that part of the whole`, () => {
    for (const [name, options] of [
      ["bits", {}],
      ["bits", { dtype: "u64" }],
      ["random", {}],
      ["random", { dtype: "f32" }],
      ["normal", { dtype: "bf16" }],
      ["gamma", { shape: 0.7 }],
      ["poisson", { lam: 50 }],
      ["dirichlet", { alpha: [1, 2, 3] }],
    ]) {
      const [eager, lazy] = [make(3), make(3)];
      const whole = eager[name]({ ...options, size: 40_001 });
      const draw = lazy.lazy[name]({ ...options, size: 40_001 });
      same(String(lazy), String(eager));
      for (let round = 0; round < 20; round++) {
        const start = below(whole.length);
        const stop = start + below(round < 15 ? 700 : 30_000);
        same(draw.slice(start, stop), whole.slice(start, stop));
        same(draw.take([start, 0n]), whole.constructor.of(whole[start], whole[0]));
      }
      same(draw.slice(-3), whole.slice(-3));
    }
  });

  test(`${make.name}: an endless draw is one long draw, and resumes`, () => {
    const whole = make(5).gamma({ shape: 2, size: 9000 });
    const values = make(5).endless.gamma({ shape: 2 });
    for (let at = 0; at < 7000;) {
      same(values.next(), whole[at++]);
      const count = below(3) === 0 ? below(600) : 0;
      same(values.take(count), whole.slice(at, (at += count)));
      same(values.position, at);
    }
    const resumed = Rng.parse(values.origin).endless.gamma({ shape: 2 });
    resumed.position = values.position;
    const [first, second] = resumed;
    same([first, second], [values.next(), values.next()]);

    const points = make(5).endless.sphere({ dim: 3 });
    same(
      [...points.next(), ...points.take(2), ...points.next()],
      [...make(5).sphere({ dim: 3, size: 4 })],
    );
    same(make(5).endless.poisson().next(), make(5).poisson());
  });

  test(`${make.name}: each chain gets what it would get alone`, () => {
    const root = make(7);
    const ids = [4, 2 ** 40, 2n ** 64n - 1n];
    const chains = root.derive("agent", ids);
    const alone = ids.map((id) => root.derive("agent", id));
    same(
      [...chains.normal({ loc: [1, 2, 3] })],
      alone.map((rng, i) => rng.normal({ loc: i + 1 })),
    );
    same(
      [...chains.uniform({ high: [[1], [2], [3]], size: 2 })],
      alone.flatMap((rng, i) => [...rng.uniform({ high: i + 1, size: 2 })]),
    );
    same(
      [...chains.sphere({ dim: 2 })],
      alone.flatMap((rng) => [...rng.sphere({ dim: 2 })]),
    );
    same(
      [...chains.select([2, 0, -1]).select([0, 2, 1]).random()],
      [2, 2, 0].map((i) => alone[i].random()),
    );
    same(String(chains.fork()), alone.map((rng) => rng.fork()).join("\n"));
    chains.advance([1, -1, 0]).set(2, alone[2].advance(9));
    [alone[0].advance(1), alone[1].advance(-1)].forEach((rng, i) =>
      same(String(chains.get(i)), String(rng)),
    );

    const logits = [
      [1, 3, 2],
      [0, 0, 1],
      [5, 4, 4.5],
    ];
    const { ids: tokens, logprobs } = chains.sampleLogits(logits, {
      topK: [2, 0, 1],
      logprobs: true,
    });
    alone.forEach((rng, i) => {
      same(rng.sampleLogits(logits[i], { topK: [2, 0, 1][i], logprobs: true }), {
        id: tokens[i],
        logprob: logprobs[i],
      });
    });
    for (const twin of [Chains.parse(` ${chains}\r\n\r\n`), Chains.of(alone), chains.clone()]) {
      same([...twin].map(String), alone.map(String));
    }
  });
}

test("a box is cut as in Python", () => {
  const whole = defaultRng(1).random({ size: [3, 5] });
  const draw = defaultRng(1).lazy.random({ size: [3, 5] });
  const at = (...positions) => Float64Array.from(positions, (position) => whole[position]);
  same([draw.shape, draw.length, draw.dtype], [[3, 5], 15, "f64"]);
  same(draw.box(1), at(5, 6, 7, 8, 9));
  same(draw.box({ step: -2 }, { start: -2, stop: 99 }), at(13, 14, 3, 4));
  same(draw.box({ start: 2, stop: 1 }), at());
  same(draw.at(-1, 2n), whole[12]);
});

test("the end of a draw of 2^48 values can be read", () => {
  const endless = defaultRng(1).endless.normal();
  endless.position = 2 ** 48 - 2;
  same(
    defaultRng(1)
      .lazy.normal({ size: [2 ** 24, 2 ** 24] })
      .slice(-2),
    endless.take(2),
  );
});

test("parameters broadcast, and come as any kind of array", () => {
  const expected = defaultRng(1).normal({
    loc: [
      [0, 0, 0],
      [9, 9, 9],
    ],
    scale: [
      [1, 2, 3],
      [1, 2, 3],
    ],
  });
  const loc = { data: Int8Array.of(0, 9), shape: [2, 1] };
  for (const scale of [
    [1, 2n, 3],
    Float32Array.of(0, 1, 2, 3).subarray(1),
    runInNewContext("Float64Array.of(1, 2, 3)"),
  ]) {
    same(defaultRng(1).normal({ loc, scale }), expected);
  }
  same(expected.length, 6);
  const halves = { data: Uint16Array.of(0x3f80, 0x4040), dtype: "bf16" };
  same(
    defaultRng(1).categorical({ logits: halves, size: 9 }),
    defaultRng(1).categorical({ logits: [1, 3], size: 9 }),
  );
  same(defaultRng(1).multinomial({ n: [5, 0], pvals: [0, 1] }), BigInt64Array.of(0n, 5n, 0n, 0n));
});

test("out is filled, and gives its type and size", () => {
  for (const size of [3, 50_001]) {
    const room = new Float32Array(size + 2);
    const out = room.subarray(1, -1);
    assert.equal(threefry(1).normal({ out }), out);
    same(room, Float32Array.of(0, ...threefry(1).normal({ size, dtype: "f32" }), 0));
  }
});

test("integers past 2^53 are BigInts", () => {
  const huge = 2n ** 62n + 1n;
  same(defaultRng(1).integers({ low: huge, high: huge + 1n }), huge);
  same(
    defaultRng(1).integers({ low: [huge, -3], high: [huge + 1n, -2] }),
    BigInt64Array.of(huge, -3n),
  );
  same(
    defaultRng(1).integers({ low: 2n ** 64n - 1n, high: 2n ** 64n, dtype: "u64" }),
    2n ** 64n - 1n,
  );
  same(defaultRng(1).integers({ low: 4, high: 5 }), 4);
  same(defaultRng(1).integers({ low: 4, high: 5, dtype: "i64" }), 4n);
  same(defaultRng(1).bernoulli({ p: 1 }), true);
});

test("shuffles and picks follow the permutation and the choice", () => {
  const items = ["a", "b", null, { d: 1 }, 5n];
  const at = (indices) => Array.from(indices, (index) => items[Number(index)]);
  same(pcg32(2).shuffle([...items]), at(pcg32(2).permutation(5)));
  same([...defaultRng(2).shuffle(Buffer.from([0, 1, 2, 3, 4]))], [...defaultRng(2).permutation(5)]);
  same(defaultRng(2).pick(items, { size: 9 }), at(defaultRng(2).choice({ a: 5, size: 9 })));
  same(
    defaultRng(2).pick(items, { size: 4, replace: false }),
    at(defaultRng(2).chooseDistinct({ a: 5, size: 4 })),
  );
  same(defaultRng(2).pick(items, { p: [0, 0, 0, 1, 0] }), items[3]);
  same(defaultRng(2).pick([], { size: 0 }), []);
});

test("a generator goes through JSON, and a clone is its twin", () => {
  for (const rng of [
    defaultRng(),
    defaultRng("é"),
    threefry(),
    pcg32(),
    pcg32(1, { purpose: "dropout" }),
  ]) {
    rng.normal();
    const twins = [Rng.parse(JSON.parse(JSON.stringify(rng))), rng.clone()];
    const next = rng.normal({ size: 2 });
    twins.forEach((twin) => same(twin.normal({ size: 2 }), next));
  }
  assert.notEqual(String(defaultRng()), String(defaultRng()));
  same(String(pcg32(1, { purpose: "dropout" })), String(pcg32(1, { purpose: 2 })));
});

test("a key gives JAX's uniforms, and no draw moves it", () => {
  const key = Key.fromSeed(42);
  same(key.random({ size: 3 }), Float32Array.of(0.48870957, 0.6797972, 0.6162715));
  same(key.random(), Key.parse(String(key)).random());
});

test("the elementary functions are within an ulp or two of Math's", () => {
  for (const name of ["exp", "expm1", "log", "log1p", "sin", "cos"]) {
    const xs = [1e-9, 0.5, 3, 700];
    same(
      [...sd[name](xs)],
      xs.map((x) => sd[name](x)),
    );
    xs.forEach((x) => assert.ok(Math.abs(sd[name](x) / Math[name](x) - 1) < 5e-16));
  }
});

test("a normal's method has its effect, or is refused", () => {
  same(threefry(1).normal({ method: "box-muller" }), threefry(1).normal({ method: undefined }));
  assert.throws(() => defaultRng(1).normal({ method: "box-muller" }), /by the method box-muller/);
});

test("the token settings that clients send", () => {
  const tokens = (settings) =>
    Array.from({ length: 20 }, (_, i) => defaultRng(i).sampleLogits([1, 3, 2, 3], settings));
  same(tokens({ topP: 0 }), Array(20).fill(1));
  same(tokens({ topK: -1 }), tokens({}));
  same(tokens({ temperature: null, topK: null, topP: null, minP: null }), tokens({}));
});

test("an empty draw needs nothing to choose from", () => {
  same(defaultRng(1).choice({ p: [], size: 0 }).length, 0);
  assert.throws(() => defaultRng(1).choice({ p: [] }), /p is empty/);
});

test("a negative id is its 64 bits", () => {
  const expected = String(defaultRng(1).derive(2n ** 64n - 2n));
  assert.equal(String(defaultRng(1).derive(-2)), expected);
  assert.equal(String(defaultRng(1).derive(Int32Array.of(-2))), expected);
});
