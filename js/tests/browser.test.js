// The package and the example page in Chromium. tests/relay/test_page.py runs the page's lines.
import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { defaultRng, selfTest } from "../dist/samedraw.js";
import { open } from "./browser.js";

const { page, problems, close } = await open("examples/page/");
const texts = (selector) => page.locator(selector).allInnerTexts();
beforeEach(() => page.reload());
after(async () => {
  await close();
  assert.deepEqual(problems, []);
});

test("the known answers", async () => {
  const { cases, failures } = await page.evaluate(async () => {
    const { checkKnownAnswers } = await import("/js/tests/known_answers.js");
    return checkKnownAnswers(await (await fetch("/tests/known_answers.tsv")).text());
  });
  assert.deepEqual(failures, []);
  assert.ok(cases > 1000);
});

test("the page starts with the README's normals, and a histogram that peaks in the middle", async () => {
  const values = (await texts("#first li")).map((text) => Number(text).toFixed(8));
  assert.deepEqual(values.slice(0, 3), ["-1.30075295", "0.67504425", "1.14693648"]);
  const heights = await page
    .locator("#histogram div")
    .evaluateAll((bars) => bars.map((bar) => bar.offsetHeight));
  assert.ok(heights[30] > 20 * Math.max(heights[0], heights[59], 1));
});

test("it shows any slice of a draw of 10^12", async () => {
  await page.selectOption("#sampler", "gamma");
  await page.fill("#param-shape", "0.7");
  await page.fill("#start", "123456789012");
  const expected = defaultRng(42)
    .lazy.gamma({ shape: 0.7, size: 1e12 })
    .slice(123456789012, 123456789017);
  assert.deepEqual(await texts("#slice dd"), Array.from(expected, String));
  await page.fill("#start", "1000000000000");
  assert.match(await page.innerText("#slice-error"), /1000000000000/);
  assert.deepEqual(await texts("#slice dd"), []);
});

test("bad input shows the library's message as text, in place of the values", async () => {
  await page.fill("#param-scale", "-1");
  assert.match(await page.innerText("#error"), /^normal: scale must be .* not -1$/);
  assert.ok(await page.isHidden("#first"));
  await page.fill("#param-scale", "<b>bold</b>");
  assert.match(await page.innerText("#error"), /scale must be a number.*<b>bold<\/b>/);
  assert.equal(await page.locator("#error b").count(), 0);
  await page.fill("#param-scale", "2");
  assert.ok((await page.isHidden("#error")) && (await page.isVisible("#first")));
  await page.selectOption("#engine", "pcg32");
  await page.selectOption("#sampler", "beta");
  assert.match(await page.innerText("#error"), /PCG32/i);
});

test("its self-test shows Node's fingerprint", async () => {
  await page.click("#self-test");
  await page.getByText("known answers agree").waitFor();
  assert.match(await page.innerText("#verdict"), new RegExp(selfTest().fingerprint));
});

test("nothing is wider than a phone", async () => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.fill("#seed", "a text, which makes the lines long");
  assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth), 320);
});
