// An illness spreads among agents that wander on a line. Each language here prints the same bits.
// In a project of your own, import from "samedraw".
import { exp, threefry } from "../../js/dist/samedraw.js";

const [AGENTS, DAYS] = [10_000, 100];

const started = performance.now();
const root = threefry(2026);
const ids = Uint32Array.from({ length: AGENTS }, (_, id) => id);
const agents = root.derive("agent", ids);
const x = agents.normal();
let ill = Uint8Array.from(ids, (id) => Number(id % 100 === 0));
for (let day = 0; day < DAYS; day++) {
  agents.normal({ scale: 0.1 }).forEach((step, id) => (x[id] += step));
  const partner = agents.integers({ high: AGENTS, dtype: "u32" });
  const u = root.derive("contact", day, ids, partner).random();
  const recovers = agents.bernoulli({ p: 0.1 });
  const closeness = exp(x.map((place, id) => -Math.abs(place - x[partner[id]])));
  ill = ill.map((isIll, id, before) =>
    Number((isIll && !recovers[id]) || (before[partner[id]] && u[id] < 0.5 * closeness[id])),
  );
}
const elapsed = performance.now() - started;

const [bits] = new BigUint64Array(Float64Array.of(x.reduce((sum, place) => sum + place)).buffer);
console.log("ill", String(ill.filter(Boolean).length));
console.log("sum", bits.toString(16).padStart(16, "0"));
console.log(String(agents.get(-1)));
console.error(`${elapsed.toFixed(0)} ms`);
