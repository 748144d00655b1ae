// The form, and the address that holds a copy of it.
import { defaultRng, pcg32, samplers, threefry } from "samedraw";
import { cited, element, part, withCode } from "./dom.js";
import { languages } from "./programs.js";
import { spellings } from "./spellings.js";

const ENGINES = {
  ars: { title: "ARS", seeded: defaultRng, takesText: true, hint: "The default source of bits." },
  threefry: {
    title: "ThreeFry",
    seeded: threefry,
    takesText: false,
    hint: "JAX's source of bits.",
  },
  pcg32: {
    title: "PCG32",
    seeded: pcg32,
    takesText: false,
    hint: "A source of bits with fewer samplers.",
  },
};

// The others take arrays, or give indices.
const OFFERED = samplers
  .filter(({ isDefault, libraryName }) => isDefault && libraryName in spellings)
  .filter(({ libraryName }) => !/choice|index/.test(libraryName))
  .sort((a, b) => a.libraryName.localeCompare(b.libraryName, "en"));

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

const form = /** @type {HTMLFormElement} */ (document.getElementById("choices"));

export function chosenEngine() {
  const name = /** @type {keyof ENGINES} */ (part("engine").value);
  return { name, ...ENGINES[name] };
}

export const chosenSampler = () =>
  /** @type {import("samedraw").SamplerInfo} */ (
    OFFERED.find(({ libraryName }) => libraryName === part("sampler").value)
  );

export const chosenLanguage = () => /** @type {keyof languages} */ (form.language.value);

/**
 * The controls by their names in the address. The parameters are those of the sampler that is
 * chosen by the time they are reached.
 * @returns {Generator<[string, { value: string }]>}
 */
function* controls() {
  for (const id of ["engine", "seed", "sampler"]) {
    yield [id, part(id)];
  }
  for (const { name } of chosenSampler().params) {
    yield [name, part(`param-${name}`)];
  }
  yield ["position", part("position")];
  yield ["language", form.language];
}

/** @param {import("samedraw").SamplerInfo["params"][number]} param */
function fieldOf({ name, domain, default: usual }) {
  const id = `param-${name}`;
  const value = String(usual ?? EXAMPLES[name] ?? 1);
  const input = element("input", { id, value, spellcheck: false, autocapitalize: "off" });
  input.setAttribute("aria-describedby", `${id}-hint`);
  const hint = spellings[chosenSampler().libraryName].meanings[name] ?? `It is ${domain}`;
  return element(
    "div",
    {},
    element("label", { htmlFor: id }, name),
    input,
    element("small", { id: `${id}-hint` }, ...withCode(`${hint}.`)),
  );
}

/** Fits the menu to the engine, and the fields to the sampler. Returns what to tell the user. */
export function fitForm() {
  const engine = chosenEngine();
  part("engine-hint").textContent = engine.hint;
  part("seed-hint").textContent = `A whole number${engine.takesText ? ", or any text" : ""}.`;
  for (const option of part("sampler").querySelectorAll("option")) {
    option.disabled = !OFFERED.some(
      ({ libraryName, engines }) => libraryName === option.value && engines.includes(engine.name),
    );
  }
  const wanted = part("sampler").value;
  const isLacking = !chosenSampler().engines.includes(engine.name);
  if (isLacking) {
    part("sampler").value = "normal";
  }
  if (part("params").dataset.sampler !== part("sampler").value) {
    part("params").dataset.sampler = part("sampler").value;
    part("params").replaceChildren(...chosenSampler().params.map(fieldOf));
  }
  return isLacking ? `${engine.title} has no ${wanted}, so the sampler is now normal.` : "";
}

/** Sets the whole form from the address. Returns what to tell the user. */
export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const notices = [];
  form.reset();
  delete part("params").dataset.sampler;
  for (const [name, control] of controls()) {
    const [usual, wanted] = [control.value, given.get(name) ?? control.value];
    control.value = wanted;
    // A menu takes only what it lists, and a field drops the ends of lines.
    if (control.value === wanted) {
      given.delete(name, wanted);
    } else {
      control.value = usual;
    }
    if (name === "sampler") {
      notices.push(fitForm());
    }
  }
  if (given.size > 0) {
    const rest = Array.from(given, (pair) => pair.join("=")).join("&");
    notices.push(`This page cannot use ${cited(rest)} from its address, and has left that out.`);
  }
  return notices.join(" ").trim();
}

let pendingWrite = 0;

/** After a pause, since browsers refuse a page that rewrites its address too often. */
export function writeAddress() {
  const pairs = Array.from(controls(), ([name, { value }]) => [name, value]);
  const from = location.hash;
  clearTimeout(pendingWrite);
  pendingWrite = window.setTimeout(() => {
    if (location.hash === from) {
      history.replaceState(null, "", `#${new URLSearchParams(pairs)}`);
    }
  }, 100);
}

export function buildForm() {
  const optionsFor = (/** @type {boolean} */ areWhole) =>
    OFFERED.filter(({ defaultDtype }) => (defaultDtype !== undefined) === areWhole).map(
      ({ libraryName }) =>
        element("option", { defaultSelected: libraryName === "normal" }, libraryName),
    );
  part("sampler").append(
    element("optgroup", { label: "Real numbers" }, ...optionsFor(false)),
    element("optgroup", { label: "Whole numbers" }, ...optionsFor(true)),
  );
  for (const [value, { title }] of Object.entries(ENGINES)) {
    part("engine").append(element("option", { value }, title));
  }
  Object.keys(languages).forEach((value, k) => {
    const radio = element("input", { type: "radio", name: "language", defaultChecked: k === 0 });
    radio.value = value;
    radio.setAttribute("form", form.id);
    part("languages").append(element("label", {}, radio, value));
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  part("fields").disabled = false;
}
