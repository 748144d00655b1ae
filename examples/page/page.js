import { defaultRng, pcg32, samplers, selfTest, threefry } from "samedraw";
import { histogram } from "./histogram.js";
import { languages } from "./lines.js";
import { spellings } from "./spellings.js";

const COUNT = 5;
const HISTOGRAM_COUNT = 100_000;
const LONG_DRAW = 1e12;

const ENGINES = { ars: defaultRng, threefry, pcg32 };

// The others take arrays, or give indices.
const OFFERED = samplers.filter(
  ({ isDefault, libraryName }) =>
    isDefault && libraryName in spellings && !/choice|index/.test(libraryName),
);

/** @type {Record<string, number>} For the parameters that have no default. */
const EXAMPLES = {
  a: 2,
  b: 5,
  df: 5,
  dfden: 20,
  dfnum: 5,
  high: 6,
  kappa: 2,
  left: 0,
  lower: -1,
  mean: 1,
  mode: 1,
  mu: 0,
  n: 20,
  nbad: 30,
  ngood: 20,
  nonc: 3,
  nsample: 15,
  p: 0.3,
  right: 4,
  scale: 3,
  shape: 2.5,
  upper: 2,
};

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Text goes in as text, never as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * Runs `work`, and shows what it throws. Returns whether it threw nothing.
 * @param {string} id
 * @param {() => void} work
 */
function showingErrors(id, work) {
  try {
    work();
    part(id).textContent = "";
    return true;
  } catch (error) {
    part(id).textContent = /** @type {Error} */ (error).message;
    return false;
  }
}

/**
 * What is no number stays text, for the library to take or refuse.
 * @param {string} text
 * @param {boolean} isWhole
 * @returns {any}
 */
function parsed(text, isWhole) {
  if (isWhole && /^\s*-?\d+\s*$/.test(text)) {
    return BigInt(text);
  }
  const number = Number(text.replace(/^\s*(-?)inf\s*$/i, "$1Infinity"));
  return text.trim() === "" || Number.isNaN(number) ? text : number + 0; // some languages have no -0
}

const chosenSampler = () =>
  OFFERED.find(({ name }) => name === part("sampler").value) ?? OFFERED[0];

function showParams() {
  const fields = chosenSampler().params.map((param) => {
    const input = element("input");
    input.id = `param-${param.name}`;
    input.title = param.domain;
    input.autocomplete = "off";
    input.value = String(param.default ?? EXAMPLES[param.name] ?? 1);
    return element("label", param.name, input);
  });
  part("params").replaceChildren(...fields);
}

/**
 * @param {ArrayLike<number | bigint>} values
 * @param {boolean} areWhole
 */
function showHistogram(values, areWhole) {
  const { least, most, counts, leftOut } = histogram(Float64Array.from(values, Number), areWhole);
  const bars = counts.map((count) => {
    const bar = element("div");
    bar.style.height = `${(100 * count) / Math.max(1, ...counts)}%`;
    return bar;
  });
  part("histogram").replaceChildren(...bars);
  part("least").textContent = String(areWhole ? least : Number(least.toPrecision(4)));
  part("most").textContent = String(areWhole ? most : Number(most.toPrecision(4)));
  const tails = leftOut > 0 ? `, of which ${leftOut.toLocaleString("en")} lie beyond its ends` : "";
  part("caption").textContent =
    `A histogram of ${values.length.toLocaleString("en")} values${tails}.`;
}

/** @param {() => import("samedraw").Draw} makeDraw */
function showSlice(makeDraw) {
  part("slice").replaceChildren();
  showingErrors("slice-error", () => {
    const draw = makeDraw();
    const start = parsed(part("start").value, true);
    draw.take([start]); // so that the library says what is wrong with it
    const rows = Array.from(
      /** @type {ArrayLike<unknown>} */ (draw.slice(start, Number(start) + COUNT)),
      (value, i) => [element("dt", String(Number(start) + i)), element("dd", String(value))],
    );
    part("slice").append(...rows.flat());
  });
}

function showDraw() {
  const sampler = chosenSampler();
  const engine = /** @type {keyof ENGINES} */ (part("engine").value);
  const seedText = part("seed").value;
  const seed = /** @type {bigint} */ (/^\s*-?\d+\s*$/.test(seedText) ? BigInt(seedText) : seedText);
  const rng = ENGINES[engine](seed);
  const params = sampler.params.map(({ name, whole }) =>
    parsed(part(`param-${name}`).value, whole),
  );
  const options = Object.fromEntries(sampler.params.map(({ name }, k) => [name, params[k]]));
  const draw = (/** @type {any} */ source, /** @type {number} */ size) =>
    source[sampler.name]({ ...options, size });

  /** @type {(number | bigint)[]} */
  const first = Array.from(draw(rng.clone(), COUNT));
  part("first").replaceChildren(...first.map((value) => element("li", String(value))));
  part("summary").textContent = sampler.summary;
  showHistogram(draw(rng.clone(), HISTOGRAM_COUNT), sampler.defaultDtype !== undefined);
  showSlice(() => draw(rng.clone().lazy, LONG_DRAW));
  part("halves").hidden = engine !== "threefry" || sampler.name !== "normal";

  const call = {
    engine,
    seed: typeof seed === "bigint" && seed === BigInt.asUintN(64, seed) ? seed : undefined,
    state: rng.toString(),
    sampler,
    params,
    count: COUNT,
    hasHugeValues: first.some(
      (value) => typeof value === "bigint" && !Number.isSafeInteger(Number(value)),
    ),
  };
  const lines = Object.entries(languages).map(([name, line]) => [
    element("dt", name),
    element("dd", line(call)),
  ]);
  part("lines").replaceChildren(...lines.flat());
}

function update() {
  part("results").hidden = !showingErrors("error", showDraw);
}

part("sampler").append(...OFFERED.map(({ name }) => element("option", name)));
part("sampler").value = "normal";
part("sampler").addEventListener("input", showParams);
part("choices").addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("input", update);
part("self-test").addEventListener("click", () => {
  part("verdict").textContent = "Running…";
  setTimeout(() => {
    let verdict = "";
    const passed = showingErrors("verdict", () => {
      const { cases, fingerprint } = selfTest();
      verdict = `All ${cases} known answers agree. The fingerprint is ${fingerprint}.`;
    });
    part("verdict").className = passed ? "" : "error";
    part("verdict").append(verdict);
  }, 30); // so that the word is drawn first
});
showParams();
update();
