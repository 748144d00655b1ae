// The example page's histogram, which needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { histogram } from "../../examples/page/histogram.js";
import { defaultRng, samplers } from "../dist/samedraw.js";

function chartOf(name, params, size = 100_000) {
  const values = defaultRng(42)[name]({ ...params, size });
  return { values, ...histogram(values, !(values instanceof Float64Array)) };
}
const labelsOf = ({ ticks }) => ticks.map(({ label }) => label);

test("a flat law has flat bars, however its range divides", () => {
  const charts = [
    ...[2, 6, 59, 60, 61, 119, 256, 365, 1001].map((high) => ["integers", { high }]),
    ["integers", { low: 2n ** 62n, high: 2n ** 62n + 365n }],
    ["integers", { low: -(2n ** 63n), high: 2n ** 63n }],
    ["bits", {}],
    ["uniform", { low: -1e308, high: 7e307 }],
    ["uniform", { low: 1, high: 1 + 100 * Number.EPSILON }],
    ["uniform", { low: 0, high: 1e-310 }],
  ];
  for (const [k, [name, params]] of charts.entries()) {
    const { bars, beyond } = chartOf(name, params);
    // The first double of a narrow range gets only the reals that round down to it.
    const rest = bars.slice(params.low === 1 ? 1 : 0, params.low === 1 ? -1 : undefined);
    assert.ok(beyond === 0 && rest.every(({ height }) => height > 0.75), `chart ${k}`);
  }
});

test("the labels are round numbers, at their true places", () => {
  for (const [loc, scale] of [
    [0, 1],
    [10000, 1],
    [2025, 0.1],
    [-1e-7, 1e-9],
    [3e300, 1e299],
  ]) {
    const { bars, ticks } = chartOf("normal", { loc, scale });
    assert.ok(ticks.length >= 2 && ticks.every(({ label }) => label.length <= 9));
    for (const { label, at } of ticks) {
      // The area to the left of a label, against a logistic curve within 0.01 of the normal's.
      const areas = bars.map(({ height }, k) => height * Math.max(0, Math.min(1, 60 * at - k)));
      const area = areas.reduce((a, b) => a + b) / bars.reduce((a, { height }) => a + height, 0);
      assert.ok(
        Math.abs(area - 1 / (1 + Math.exp((-1.702 * (label - loc)) / scale))) < 0.015,
        label,
      );
    }
  }
  assert.deepEqual(labelsOf(chartOf("random", {})), ["0", "0.2", "0.4", "0.6", "0.8", "1"]);
  assert.deepEqual(labelsOf(chartOf("integers", { low: 1, high: 7 })), [..."123456"]);
  assert.deepEqual(labelsOf(chartOf("uniform", { high: 1e66 })).slice(-2), ["8e65", "1e66"]);
});

test("where no round numbers fit, the labels are the exact ends", () => {
  const chart = chartOf("integers", { low: 2n ** 62n + 1n, high: 2n ** 62n + 4n });
  assert.deepEqual(labelsOf(chart), ["4611686018427387905", "4611686018427387907"]);
  assert.equal(chart.bars.length, 3);
  assert.deepEqual(labelsOf(chartOf("normal", { loc: 2025.125, scale: 0 })), ["2025.125"]);
});

test("rare values are shown, and only a long tail is cut", () => {
  for (const [name, params] of [
    ["bernoulli", { p: 0.005 }],
    ["bernoulli", { p: 0.9999 }],
    ["poisson", { lam: 0.0005 }],
  ]) {
    const { bars, beyond } = chartOf(name, params);
    assert.deepEqual([bars.map(({ height }) => height > 0), beyond], [[true, true], 0]);
  }
  assert.equal(chartOf("cauchy", {}).beyond, 2000);
  assert.equal(chartOf("pareto", { a: 1 }).beyond, 1000);
  const { bars, infinite } = chartOf("exponential", { scale: Infinity });
  assert.deepEqual([bars, infinite], [[], 100_000]);
});

test("any sampler with any parameters gets bars that fill the chart, and labels in order", () => {
  const rng = defaultRng("charts");
  const reals = [0, 5e-324, 1e-300, 1e-9, 0.005, 0.5, 1, 1 + 1e-12, 3, 2025, 1e16, 1e300, 1.7e308];
  const wholes = [0n, 1n, 7n, 365n, 10n ** 9n, 2n ** 53n - 1n, 2n ** 63n - 1n];
  const pick = ({ whole }) =>
    whole ? rng.pick(wholes) : rng.pick([...reals, ...reals, ...reals.map((x) => -x), Infinity]);
  let count = 0;
  for (const { name, params } of samplers.filter((x) => x.isDefault && !x.isVector && !x.table)) {
    for (let round = 0; round < 30; round++) {
      const given = Object.fromEntries(params.map((param) => [param.name, pick(param)]));
      let chart;
      try {
        chart = chartOf(name, given, 1000);
      } catch (error) {
        assert.equal(error.name, "SamedrawError", error.stack);
        continue;
      }
      const { bars, ticks, infinite } = chart;
      const where = `${name}(${Object.values(given)}): ${JSON.stringify(ticks)}`;
      if (infinite < 1000) {
        count++;
        assert.ok(Math.abs(bars.reduce((sum, { width }) => sum + width, 0) - 1) < 1e-9, where);
        assert.equal(Math.max(...bars.map(({ height }) => height)), 1, where);
        assert.ok(ticks.length >= Math.min(bars.length, 2), where);
        assert.equal(new Set(labelsOf(chart)).size, ticks.length, where);
        assert.ok(
          ticks.every(({ at }, k) => at > (ticks[k - 1]?.at ?? -0.01) && at < 1.01),
          where,
        );
      }
    }
  }
  assert.ok(count > 400);
});
