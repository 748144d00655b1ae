// Users free nothing, and keep what they were given.
import assert from "node:assert/strict";
import { test } from "node:test";

let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parts) {
    super(...parts);
    memory = this.exports.memory;
  }
};
const { defaultRng, threefry } = await import("../dist/samedraw.js");

test("a long loop that drops draws and fails calls leaves the memory as it was", () => {
  const rng = defaultRng(1);
  const p = new Float64Array(500).fill(1);
  const work = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      rng.lazy.choice({ p, size: 9 }).at(3);
      rng.endless.normal().next();
      rng.split(50).categorical({ logits: p });
      assert.throws(() => rng.lazy.multinomial({ n: -1, pvals: p }));
    }
  };
  work(100);
  const before = memory.buffer.byteLength;
  work(3000);
  assert.ok(memory.buffer.byteLength <= before + 2 ** 17);
});

test("a large draw passes through the module in pieces", () => {
  const before = memory.buffer.byteLength;
  threefry(1).normal({ size: 2e6 });
  threefry(1).lazy.normal({ size: 1e9 }).slice(5, 2e6);
  threefry(1).endless.normal().take(2e6);
  assert.ok(memory.buffer.byteLength <= before + 2 ** 18);
});

test("results, draws and chains outlive the memory's growth, and changes to their parameters", () => {
  const make = () => {
    const rng = defaultRng(2);
    const loc = Float64Array.of(1, 2, 3);
    const made = [
      rng.random({ size: 3 }),
      rng.lazy.normal({ loc }),
      rng.endless.choice({ p: loc }),
      rng.split(3),
    ];
    return { loc, read: () => [made[0], made[1].slice(), made[2].take(9), made[3].random()] };
  };
  const expected = make().read();
  const { loc, read } = make();
  loc.fill(NaN);
  const before = memory.buffer.byteLength;
  defaultRng(3).permutation(5e6);
  assert.ok(memory.buffer.byteLength > before);
  for (let other = 0; other < 100; other++) {
    defaultRng(other).lazy.random();
  }
  assert.deepEqual(read(), expected);
});
