// One value takes a short way of its own, which must agree with an array's.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as samedraw from "../dist/samedraw.js";

const { Key, defaultRng, pcg32, samplers, threefry } = samedraw;
const pick = defaultRng(24);

/** What a call gives or throws, and the state after it. */
function outcome(rng, call) {
  try {
    return [call(rng), String(rng)];
  } catch (error) {
    return [error.name, error.message, String(rng)];
  }
}

/** Only on ARS do values never depend on the length of the draw. */
function assertIsFirst(name, options, seed, type) {
  for (const make of [defaultRng, threefry, pcg32, Key.fromSeed]) {
    const first = (rng) => {
      const [item] = rng[name]({ ...options, size: make === defaultRng ? 40 : 1 });
      const isNumber = options.dtype === undefined && Number.isSafeInteger(Number(item));
      return type === "bool" ? item === 1 : isNumber ? Number(item) : item;
    };
    const alone = outcome(make(seed), (rng) => rng[name](options));
    assert.deepEqual(alone, outcome(make(seed), first), `${name} ${JSON.stringify(options)}`);
  }
}

/** Mostly in the domain, and in ascending order; some are left to their defaults. */
function someParams({ params }, seed) {
  const reals = pick.uniform({ high: seed % 2 ? 1 : 20, size: params.length }).sort();
  return Object.fromEntries(
    params.map(({ name, whole, default: fallback }, k) => {
      const value = whole ? 40 + Math.floor(4 * reals[k]) : reals[k];
      const isLeftOut = seed % 5 === 4 && fallback !== undefined;
      return [name, isLeftOut ? undefined : seed === 7 ? -value : value];
    }),
  );
}

test("one value is the first of an array, for each sampler and type", () => {
  for (const sampler of samplers.filter(({ isVector, table }) => !isVector && !table)) {
    const { name, method, dtypes, defaultDtype } = sampler;
    for (const dtype of [undefined, ...dtypes.filter((type) => !type.endsWith("f16"))]) {
      for (let seed = 0; seed < 10; seed++) {
        const options = { ...someParams(sampler, seed), dtype, ...(method && { method }) };
        assertIsFirst(name, options, seed, dtype ?? defaultDtype);
      }
    }
  }
});

test("one value is whole however wide or negative it is", () => {
  for (let seed = 0; seed < 20; seed++) {
    assertIsFirst("bits", { dtype: "u64" }, seed);
    assertIsFirst("poisson", { lam: 2 ** 53 }, seed);
    assertIsFirst("integers", { high: 2 ** 53 }, seed);
    for (const dtype of ["i8", "i16", "i32", "i64"]) {
      assertIsFirst("integers", { low: -128, high: 0, dtype }, seed);
    }
  }
});

test("one index is the first of an array", () => {
  for (const size of [0, 1, 2, 3, 4, 5, 17, 255, 256, 257]) {
    const weights = pick.gamma({ shape: 0.3, size });
    for (const values of [weights, [...weights], [...weights, -1], [NaN, 1], [1, "2"], [0]]) {
      assertIsFirst("choice", { p: values }, size);
      assertIsFirst("categorical", { logits: values }, size);
      const items = Array.from(values, String);
      for (const p of [values, undefined]) {
        assert.deepEqual(
          outcome(defaultRng(size), (rng) => rng.pick(items, { p })),
          outcome(defaultRng(size), (rng) => rng.pick(items, { p, size: 9 })[0]),
        );
      }
    }
  }
});

test("the short way passes over no option", () => {
  class Three {
    get size() {
      return 3;
    }
  }
  const rng = defaultRng(1);
  assert.equal(rng.normal(new Three()).length, 3);
  for (const options of [{ sd: 2 }, { scale: null }, { method: "x" }, { dtype: "x" }, [], null]) {
    assert.throws(() => rng.normal(options), TypeError);
  }
  assert.throws(() => rng.choice({ a: 2, p: [1, 1] }), TypeError);
  assert.throws(() => rng.random({ dtype: "f16" }), /only as an array/);
});

test("values go on after the module's memory has grown", () => {
  const rng = defaultRng(1);
  rng.choice({ p: [1, 2] });
  defaultRng(2).permutation(4_000_000);
  const twin = rng.clone();
  assert.equal(rng.choice({ p: [0, 0, 1] }), Number(twin.choice({ p: [0, 0, 1], size: 40 })[0]));
  assert.equal(rng.normal(), twin.normal({ size: 40 })[0]);
});

test("a function of one number is that of an array", () => {
  const x = [...pick.cauchy({ scale: 3, size: 300 }), 0, -0, 5e-324, 1e300, Infinity, NaN];
  for (const name of ["exp", "expm1", "log", "log1p", "sin", "cos"]) {
    const apply = samedraw[name];
    assert.deepEqual(
      x.map((value) => apply(value)),
      [...apply(x)],
    );
  }
});

test("a busy state's values, which are drawn ahead, are those of arrays", () => {
  const scales = [1, 0.3, 7e9, 5e-324, 1e-310, 2 ** 119, 1e308, 0, -1, NaN];
  const calls = [
    () => ["random", {}],
    (scale) => ["exponential", { scale }],
    (scale) => ["normal", { loc: [0, -0, 0.1, -1e300][pick.integers({ high: 4 })], scale }],
    (scale) => ["gamma", { shape: 1, scale }],
    (scale) => ["gamma", { shape: 1.5, scale }],
    (scale) => ["gamma", { shape: 0.5, scale }],
    (scale) => ["normal", { scale, dtype: "f32" }],
  ];
  const orders = [[0], [1, 0], [3, 2], [4, 0, 1], [2, 0, 1, 4], [3, 4, 5, 6, 2]];
  // Some cross a carry, or the sign, of the counter's low word.
  const starts = [0n, 2n ** 31n - 700n, 2n ** 32n - 1300n, 2n ** 64n - 1300n];
  for (const [order, start] of orders.flatMap((each) => starts.map((from) => [each, from]))) {
    const rng = start > 0 || order.length > 1 ? defaultRng(5) : threefry(5);
    rng.advance(start);
    const twin = rng.clone();
    for (let step = 0; step < 2200; step++) {
      const scale = step % 8 ? 0.3 : pick.pick(scales);
      const [name, options] = calls[order[step % order.length]](scale);
      assert.deepEqual(
        outcome(rng, () => rng[name](options)),
        outcome(twin, () => twin[name]({ ...options, size: 1 })[0]),
      );
      if (step === 1900 || step === 2050) {
        const leap = step === 1900 ? 2n ** 32n : 2n ** 64n - 101n;
        rng.advance(leap);
        twin.advance(leap);
      }
    }
  }
});

test("chains with one key, which share the bit-sliced cipher, draw as each would alone", () => {
  for (const length of [63, 64, 129, 200, 300]) {
    const rngs = Array.from({ length }, (_, i) => defaultRng(i === 250 ? 2 : 1));
    rngs.forEach((rng, i) => rng.advance(i * i));
    const chains = samedraw.Chains.of(rngs);
    for (const [name, options] of [["random"], ["normal"], ["random", { dtype: "f32" }]]) {
      assert.deepEqual(
        [...chains[name](options)],
        rngs.map((rng) => rng[name](options)),
      );
    }
  }
});

test("listed positions, which share it too, have the values of a range", () => {
  const positions = pick.integers({ high: 5000, size: 333, dtype: "i32" });
  for (const [name, dtype] of [["random", "f64"], ["random", "f32"], ["normal"], ["bits", "u64"]]) {
    const draw = defaultRng(1).lazy[name]({ size: 5000, dtype });
    const whole = defaultRng(1)[name]({ size: 5000, dtype });
    assert.deepEqual(
      [...draw.take(positions)],
      Array.from(positions, (position) => whole[position]),
    );
  }
});
