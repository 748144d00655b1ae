// The bars of a histogram, and the labels of its axis.
const MOST_BARS = 60;
const MOST_TICKS = 10;
const AXIS_CHARACTERS = 36; // what a phone has room for

/** @typedef {number | bigint} Value */

/**
 * A difference of BigInts is taken before it is rounded.
 * @param {Value} from
 * @param {Value} to
 */
const distance = (from, to) =>
  typeof from === "bigint" && typeof to === "bigint"
    ? Number(to - from)
    : Number(to) - Number(from);

/**
 * The ends of what to show. A tail that would squeeze the rest loses a thousandth of the values,
 * or a hundredth.
 * @param {Value[]} sorted
 * @param {boolean} areWhole
 */
function endsOf(sorted, areWhole) {
  const cuts = [0, 0.001, 0.01].map((share) => Math.floor(share * sorted.length));
  const tails = [cuts.map((k) => sorted[k]), cuts.map((k) => sorted[sorted.length - 1 - k])];
  const middle = distance(tails[0][2], tails[1][2]);
  const reach = middle === 0 ? Infinity : Math.max(middle, areWhole ? 10 : 0);
  return tails.map((tail) => tail.find((x) => Math.abs(distance(x, tail[2])) <= reach) ?? tail[2]);
}

/**
 * The distance between neighbouring doubles, at the size of `x`.
 * @param {number} x
 */
function spacingAt(x) {
  const exponent = Number(new BigUint64Array(Float64Array.of(x).buffer)[0] >> 52n);
  return Math.max(2 ** (exponent - 1075), Number.MIN_VALUE);
}

/**
 * The shorter way to write a number, with no digit lost.
 * @param {number} x
 */
function labelOf(x) {
  const [usual, short] = [String(x), x.toExponential()].map((text) => text.replace("+", ""));
  return usual.length > Math.max(6, short.length) ? short : usual;
}

/**
 * Round numbers from `least` to `most`: as many as there is room for, or else one near each end.
 * A range that is tiny beside its ends has none.
 * @param {number} least
 * @param {number} most
 * @param {boolean} areWhole
 */
function roundNumbers(least, most, areWhole) {
  const finest = Math.max(Math.floor(Math.log10(most / 10 - least / 10)), areWhole ? 0 : -307);
  const candidates = [1, 2, 5, 10, 20, 50].map((multiple) => {
    const [from, to] = [least, most].map((x) => x / Number(`${multiple}e${finest}`));
    const slack = (to - from) / 500; // so that uniforms show their 0 and 1
    const first = Math.ceil(from - slack);
    const length = Math.abs(first) < 1e12 ? Math.floor(to + slack) - first + 1 : 0;
    const ticks = Array.from({ length }, (_, k) => Number(`${(first + k) * multiple}e${finest}`));
    const longest = Math.max(...ticks.map((x) => labelOf(x).length));
    return { ticks, fits: length <= MOST_TICKS && (longest + 2) * (to - from) <= AXIS_CHARACTERS };
  });
  const usable = candidates.filter(
    ({ ticks }) => ticks.length >= 2 && ticks.every(Number.isFinite),
  );
  const ends = usable[0]?.ticks.filter((_, k, { length }) => k === 0 || k === length - 1);
  return usable.find(({ fits }) => fits)?.ticks ?? ends;
}

/**
 * Bars with their shares of the chart's width and height, and labels with their shares of the way
 * along. Whole numbers and doubles alike lie on a grid, and a bar's height is its count for each
 * point of the grid that it covers. So a flat law looks flat, though bars cover unequal numbers of points.
 * @param {Iterable<Value>} values
 * @param {boolean} areWhole
 */
export function histogram(values, areWhole) {
  const all = areWhole
    ? BigInt64Array.from(Array.from(values, BigInt))
    : Float64Array.from(/** @type {Iterable<number>} */ (values));
  const sorted = [...all.sort()].filter((x) => Number.isFinite(Number(x)));
  const infinite = all.length - sorted.length;
  if (sorted.length === 0) {
    return { bars: [], ticks: [], isSeparate: false, beyond: 0, infinite };
  }

  const [least, most] = endsOf(sorted, areWhole);
  const spacing = areWhole ? 1 : spacingAt(Math.max(...[least, most].map(Number).map(Math.abs)));
  // Each is divided first, since their difference may be more than a double can hold.
  const pointOf = (/** @type {Value} */ x) =>
    areWhole ? distance(least, x) : Math.round(Number(x) / spacing - Number(least) / spacing);
  const points = pointOf(most) + 1;
  const count = Math.min(points, MOST_BARS);
  const edges = Array.from({ length: count + 1 }, (_, k) => Math.round((k * points) / count));

  const shown = sorted.filter((x) => x >= least && x <= most);
  const counts = new Array(count).fill(0);
  let bar = 0;
  for (const x of shown) {
    while (bar < count - 1 && pointOf(x) >= edges[bar + 1]) {
      bar++;
    }
    counts[bar]++;
  }
  const densities = counts.map((each, k) => each / (edges[k + 1] - edges[k]));
  const tallest = Math.max(...densities);

  const round = roundNumbers(Number(least), Number(most), areWhole);
  return {
    bars: densities.map((density, k) => ({
      width: (edges[k + 1] - edges[k]) / points,
      height: density / tallest,
    })),
    ticks: (round ?? [...new Set([least, most])]).map((x) => ({
      label: typeof x === "bigint" ? String(x) : labelOf(x),
      at: (pointOf(x) + 0.5) / points,
    })),
    isSeparate: points <= MOST_BARS,
    beyond: sorted.length - shown.length,
    infinite,
  };
}
