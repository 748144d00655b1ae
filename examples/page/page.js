// Shows the draw that the form describes.
import { SamedrawError, selfTest } from "samedraw";
import {
  buildForm,
  chosenEngine,
  chosenLanguage,
  chosenSampler,
  fitForm,
  readAddress,
  writeAddress,
} from "./choices.js";
import { cited, element, part, withCode } from "./dom.js";
import { FieldError, paramOf, positionOf, seedOf } from "./fields.js";
import { histogram } from "./histogram.js";
import { languages } from "./programs.js";
import { spellings } from "./spellings.js";

const COUNT = 5;
const HISTOGRAM_COUNT = 100_000;
const LONG_DRAW = 1e12;

/** @type {import("./programs.js").Call | undefined} */
let shownCall;

/** @param {unknown} error */
function fieldAtFault(error) {
  if (error instanceof SamedrawError) {
    return document.getElementById(error.code === "state" ? "seed" : `param-${error.parameter}`);
  }
  return error instanceof FieldError ? part(error.id) : null;
}

/**
 * Runs `work`, and shows in `id` why it refused its input. Returns whether it took it.
 * @param {string} id
 * @param {() => void} work
 */
function showingErrors(id, work) {
  part(id).textContent = "";
  try {
    work();
    return true;
  } catch (error) {
    part(id).textContent = /** @type {Error} */ (error).message;
    fieldAtFault(error)?.setAttribute("aria-invalid", "true");
    return false;
  }
}

/**
 * @param {string} id
 * @param {Iterable<number | bigint>} values
 */
function showValues(id, values, start = 0) {
  const rows = Array.from(values, (value, i) => [
    element("dt", {}, String(start + i)),
    element("dd", {}, String(value)),
  ]);
  part(id).replaceChildren(...rows.flat());
}

/**
 * @param {Iterable<number | bigint>} values
 * @param {boolean} areWhole
 */
function showHistogram(values, areWhole) {
  const { bars, ticks, isSeparate, beyond, infinite } = histogram(values, areWhole);
  part("chart").hidden = bars.length === 0;
  part("histogram").classList.toggle("separate", isSeparate);
  part("histogram").replaceChildren();
  for (const { width, height } of bars) {
    const { style } = part("histogram").appendChild(element("div"));
    style.width = `${100 * width}%`;
    style.height = `${100 * height}%`;
    style.minHeight = height === 0 ? "" : isSeparate ? "2px" : "1px"; // so that rare values show
  }
  part("axis").replaceChildren();
  for (const { label, at } of ticks) {
    for (const mark of [element("i"), element("span", {}, label)]) {
      part("axis")
        .appendChild(mark)
        .style.setProperty("--at", `${100 * at}cqw`);
    }
  }
  const counted = (/** @type {number} */ count) => count.toLocaleString("en");
  part("caption").textContent = [
    `A histogram of ${counted(HISTOGRAM_COUNT)} values.`,
    beyond > 0 ? ` It leaves out ${counted(beyond)} beyond its ends.` : "",
    infinite > 0 ? ` Infinity, which it cannot show, came ${counted(infinite)} times.` : "",
  ].join("");
}

/**
 * @param {import("./programs.js").Call} call
 * @param {any} source A generator, or its `lazy`.
 * @param {number} size
 */
function draw({ sampler, params }, source, size) {
  const options = Object.fromEntries(sampler.params.map(({ name }, k) => [name, params[k]]));
  return source[sampler.name]({ ...options, size });
}

/** @param {import("./programs.js").Call} call */
function showSlice(call) {
  const which = `${call.engine} ${call.sampler.name}`;
  part("slice").replaceChildren();
  part("slice-note").textContent =
    {
      "threefry normal":
        "ThreeFry's normals are all the sines of a draw and then all the cosines, so they depend on its length.",
      "pcg32 integers":
        "PCG32 can make its integers only in order, so it cannot skip. The other engines can.",
    }[which] ?? "";
  part("position").disabled = which === "pcg32 integers";
  part("position").ariaInvalid = null;
  showingErrors("slice-error", () => {
    if (!part("position").disabled) {
      const start = positionOf(part("position").value, LONG_DRAW);
      const values = draw(call, call.rng.clone().lazy, LONG_DRAW).slice(start, start + COUNT);
      showValues("slice", values, start);
    }
  });
}

/** @param {import("./programs.js").Call} call */
function showProgram(call) {
  part("program").textContent = languages[chosenLanguage()](call);
  part("copy").textContent = "Copy";
  for (const advice of document.querySelectorAll("[data-language]")) {
    advice.toggleAttribute("hidden", advice.getAttribute("data-language") !== chosenLanguage());
  }
}

function showDraw() {
  const [engine, sampler] = [chosenEngine(), chosenSampler()];
  const seed = seedOf(part("seed").value, engine);
  const rng = engine.seeded(/** @type {bigint} */ (seed));
  if (typeof seed === "string") {
    part("text-seed").textContent =
      `The seed ${cited(seed)} is a text. For a number as the seed, type only digits.`;
  }
  const params = sampler.params.map((param) => paramOf(param, part(`param-${param.name}`).value));
  const call = { engine: engine.name, seed, rng, sampler, params, values: [] };
  call.values = Array.from(draw(call, rng.clone(), COUNT));

  const { title, law } = spellings[sampler.libraryName];
  part("title").replaceChildren(...withCode(title));
  part("law").replaceChildren(...withCode(law));
  showHistogram(draw(call, rng.clone(), HISTOGRAM_COUNT), sampler.defaultDtype !== undefined);
  showValues("first", call.values);
  showSlice(call);
  showProgram(call);
  shownCall = call;
}

/** @param {string} notice */
function update(notice) {
  part("notice").textContent = notice;
  part("text-seed").textContent = "";
  for (const field of document.querySelectorAll("[aria-invalid]")) {
    field.ariaInvalid = null;
  }
  part("results").hidden = !showingErrors("error", showDraw);
}

async function copyProgram() {
  try {
    await navigator.clipboard.writeText(part("program").textContent);
    part("copy").textContent = "Copied";
  } catch {
    // A page that came over plain HTTP has no clipboard.
    getSelection()?.selectAllChildren(part("program"));
    part("copy").textContent = "Selected";
  }
}

function runSelfTest() {
  part("verdict").textContent = "Running…";
  part("verdict").className = "";
  setTimeout(() => {
    try {
      const { cases, fingerprint } = selfTest();
      part("verdict").textContent =
        `All ${cases.toLocaleString("en")} known answers agree. The fingerprint is ${fingerprint}.`;
    } catch (error) {
      part("verdict").textContent = /** @type {Error} */ (error).message;
      part("verdict").className = "error";
    }
  }, 30); // so that the word is drawn first
}

buildForm();
document.addEventListener("input", ({ target }) => {
  if (shownCall && target === part("position")) {
    showSlice(shownCall);
  } else if (shownCall && part("languages").contains(/** @type {Node} */ (target))) {
    showProgram(shownCall);
  } else {
    update(fitForm());
  }
  writeAddress();
});
addEventListener("hashchange", () => update(readAddress()));
part("copy").addEventListener("click", copyProgram);
part("self-test").addEventListener("click", runSelfTest);
part("self-test").disabled = false;
update(readAddress());
