// Prints what original.py and original.R print.
// In a project of your own, import from "samedraw/replay".
import * as replay from "../../js/dist/replay.js";

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
/** @param {number[]} indices */
const fromOne = (indices) => indices.map((index) => index + 1).join(" ");

const legacy = replay.numpyLegacy(42);
const heights = legacy.normal({ loc: 170, scale: 8, size: 50 });
const resampled = () => legacy.choice(50, { size: 50 }).map((index) => heights[index]);
const means = Float64Array.from({ length: 1000 }, () => mean(resampled())).sort();
console.log("bootstrap", means[25].toFixed(6), means[974].toFixed(6));
console.log("held-out", replay.numpy(7).permutation(50).slice(0, 5).join(" "));

const r = replay.r(42);
const treated = r.choice(20, { size: 10, replace: false });
const outcome = Array.from(r.normal({ loc: 5, scale: 2, size: 20 }));
/** @param {boolean} isTreated */
const meanOf = (isTreated) => mean(outcome.filter((_, i) => treated.includes(i) === isTreated));
console.log("treated", fromOne(treated));
console.log("effect", (meanOf(true) - meanOf(false)).toFixed(6));
console.log("doses", fromOne(r.choice(3, { size: 8, p: [0.5, 0.3, 0.2] })));
