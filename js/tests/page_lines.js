// Prints, as JSON, the values and the lines that the example page shows for many choices.
import { samplers } from "../dist/samedraw.js";
import { open } from "./browser.js";

const { page, close } = await open("examples/page/");
const offered = await page.locator("#sampler option").allTextContents();

const choices = [
  ...samplers
    .filter(({ name, isDefault }) => isDefault && offered.includes(name))
    .flatMap(({ name, engines }) =>
      engines.filter((engine) => engine !== "key").map((engine) => ({ engine, sampler: name })),
    ),
  ...["a text", "-5", "18446744073709551615", "9007199254740993"].map((seed) => ({ seed })),
  { engine: "threefry", seed: "4294967296" },
  { engine: "threefry", seed: "-1" },
  { engine: "pcg32", seed: "18446744073709551615" },
  { "param-loc": "0.002877", "param-scale": "3e10" },
  { "param-loc": "-1e-310", "param-scale": "1e-300" },
  { sampler: "exponential", "param-scale": "49" },
  {
    sampler: "truncatedNormal",
    "param-lower": "-inf",
    "param-upper": "Infinity",
    "param-loc": "7",
  },
  { sampler: "integers", "param-low": "-9223372036854775808", "param-high": "9223372036854775807" },
  { sampler: "binomial", "param-n": "1e10" },
];

const shown = await page.locator("form").evaluate((form, all) => {
  const document = form.ownerDocument;
  const texts = (selector) =>
    Array.from(document.querySelectorAll(selector), (node) => node.textContent);
  return all.map((choice) => {
    for (const [id, value] of Object.entries({
      engine: "ars",
      sampler: "normal",
      seed: "42",
      ...choice,
    })) {
      document.getElementById(id).value = value;
      document.getElementById(id).dispatchEvent(new Event("input", { bubbles: true }));
    }
    const lines = texts("#lines dd");
    return {
      choice,
      error: texts("#error")[0],
      values: texts("#first li"),
      lines: Object.fromEntries(texts("#lines dt").map((language, k) => [language, lines[k]])),
    };
  });
}, choices);
await close();
console.log(JSON.stringify(shown));
