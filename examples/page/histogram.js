const MOST_BARS = 60;

/**
 * Counts in bars of equal width. A thousandth at each end is left out, or a hundredth where a long
 * tail would squeeze the rest.
 * @param {Float64Array} values
 * @param {boolean} areWhole
 */
export function histogram(values, areWhole) {
  const sorted = values.filter(Number.isFinite).sort();
  const ends = (/** @type {number} */ share) => {
    const cut = Math.floor(share * sorted.length);
    return [sorted[cut] ?? 0, sorted[sorted.length - 1 - cut] ?? 0];
  };
  const [wide, narrow] = [ends(0.001), ends(0.01)];
  const [least, most] = wide[1] - wide[0] > 3 * (narrow[1] - narrow[0]) ? narrow : wide;

  // Each end is divided first, since the range may be more than a number can hold.
  const share = most / MOST_BARS - least / MOST_BARS;
  const width = areWhole ? Math.ceil(share + 1 / MOST_BARS) : share || 1;
  const barOf = (/** @type {number} */ x) =>
    Math.min(Math.floor(areWhole ? (x - least) / width : x / width - least / width), MOST_BARS - 1);
  const counts = new Array(barOf(most) + 1).fill(0);
  const shown = sorted.filter((x) => x >= least && x <= most);
  for (const x of shown) {
    counts[barOf(x)]++;
  }
  return { least, most, counts, leftOut: values.length - shown.length };
}
