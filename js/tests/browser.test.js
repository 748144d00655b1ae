// The package and the example page, in each browser. tests/relay/test_page.py runs its programs.
import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, describe, test } from "node:test";
import { defaultRng, pcg32, selfTest, threefry } from "../dist/samedraw.js";
import { BROWSERS, loaded, open, visit } from "./browser.js";

const { fingerprint } = selfTest();
const strings = (values) => Array.from(values, String);

for (const browser of Object.keys(BROWSERS)) {
  describe(browser, () => {
    let page, problems, close, home;
    let onLibrary; // stands between the page and the package, when a test sets it
    const handler = (request, response, next) => {
      response.setHeader("Cache-Control", "no-store"); // so that Back loads the page anew
      return onLibrary && request.url.endsWith("/samedraw.js") ? onLibrary(response, next) : next();
    };

    /** Of the elements that can be seen. */
    const texts = (selector) =>
      page.$$eval(selector, (all) =>
        all.filter((each) => each.checkVisibility()).map((each) => each.innerText),
      );
    const text = async (selector) => (await texts(selector)).join("\n");
    const valueOf = (selector) => page.$eval(selector, (control) => control.value);
    const idsOf = (selector) => page.$$eval(selector, (all) => all.map(({ id }) => id));
    const heights = () => page.$$eval("#histogram div", (all) => all.map((x) => x.offsetHeight));
    const addressHas = (piece) => page.waitForFunction(`location.hash.includes("${piece}")`);
    async function fill(selector, typed) {
      await page.$eval(selector, (input) => (input.focus(), input.select()));
      await (typed ? page.keyboard.type(typed) : page.keyboard.press("Backspace"));
    }
    async function reload() {
      await page.reload();
      await loaded(page);
    }

    before(async () => {
      ({ page, problems, close } = await open("examples/page/", { browser, handlers: [handler] }));
      home = page.url();
      await loaded(page);
    });
    beforeEach(() => visit(page, {}));
    afterEach(() => assert.deepEqual(problems.splice(0), []));
    after(() => close());

    test("the known answers", async () => {
      const { cases, failures } = await page.evaluate(async () => {
        const { checkKnownAnswers } = await import(
          `${globalThis.origin}/js/tests/known_answers.js`
        );
        return checkKnownAnswers(await (await fetch("/tests/known_answers.tsv")).text());
      });
      assert.deepEqual(failures, []);
      assert.ok(cases > 1000);
    });

    test("the self-test shows Node's fingerprint", async () => {
      await page.click("#self-test");
      await page.waitForFunction("/^(?!Running)./.test(verdict.value)", { timeout: 120_000 });
      assert.match(await text("#verdict"), new RegExp(`answers agree.* ${fingerprint}`));
    });

    test("the page starts with the README's normals, and a histogram that peaks in the middle", async () => {
      const values = (await texts("#first dd")).map((each) => Number(each).toFixed(8));
      assert.deepEqual(values.slice(0, 3), ["-1.30075295", "0.67504425", "1.14693648"]);
      const bars = await heights();
      assert.ok(bars[30] > 20 * Math.max(bars[0], bars[59], 1));
      assert.deepEqual(await texts("#loading, .error, .notice"), []);
    });

    test("it says what it is, and links to guides that a browser shows", async () => {
      assert.match(await text("header"), /library of random numbers/);
      const links = await page.$$eval("a", (all) => all.map(({ href }) => href));
      assert.ok(links.length > 8);
      for (const link of links) {
        assert.equal(new URL(link).origin, new URL(home).origin);
        const response = await fetch(link);
        assert.equal(response.headers.get("Content-Type"), "text/plain; charset=utf-8");
        assert.match(await response.text(), /^# /, link);
      }
    });

    test("it shows any slice of a draw of 10^12", async () => {
      await visit(page, { sampler: "gamma", shape: "0.7" });
      await fill("#position", "123456789012");
      const draw = defaultRng(42).lazy.gamma({ shape: 0.7, size: 1e12 });
      assert.deepEqual(await texts("#slice dd"), strings(draw.slice(123456789012, 123456789017)));
      for (const position of ["1000000000000", "-1", "1.5", "", "x", "1e30"]) {
        await visit(page, { position });
        assert.match(await text("#slice-error"), /^The position must be .* 0 to 999999999999,/);
        assert.deepEqual(
          [await texts("#slice dd"), await idsOf("[aria-invalid]")],
          [[], ["position"]],
        );
      }
    });

    test("the choices come back after a reload, and after Back", async () => {
      await page.select("#engine", "threefry");
      await page.select("#sampler", "gamma");
      await fill("#seed", "7");
      await fill("#param-shape", "0.5");
      await fill("#position", "12");
      await page.click("#languages label:has([value='C++'])");
      await addressHas("language=C%2B%2B");
      const expected = strings(threefry(7).gamma({ shape: 0.5, size: 17 }));
      async function check() {
        const controls = ["#engine", "#sampler", "#seed", "#param-shape", "#languages :checked"];
        assert.deepEqual(await Promise.all(controls.map(valueOf)), [
          "threefry",
          "gamma",
          "7",
          "0.5",
          "C++",
        ]);
        assert.deepEqual(await texts("#first dd"), expected.slice(0, 5));
        assert.deepEqual(await texts("#slice dd"), expected.slice(12));
        assert.match(await text("#program"), /samedraw::threefry\(7\)/);
      }
      await reload();
      await check();
      await page.goto(`${home}?elsewhere#sampler=beta`);
      await loaded(page);
      await page.goBack();
      await loaded(page);
      await check();
      await fill("#param-scale", "2");
      assert.deepEqual(
        (await texts("#first dd")).map(Number),
        expected.slice(0, 5).map((x) => 2 * x),
      );
    });

    test("what an address holds stays text, and what is not used is named", async () => {
      const markup = "<img src=x onerror=alert(1)>`a`";
      for (const name of ["engine", "sampler", "seed", "scale", "position", "language", "other"]) {
        await visit(page, { [name]: markup });
        assert.match(await text(".notice, .error"), /<img src=x onerror/, name);
        assert.equal(await page.$("img"), null);
      }
      for (const address of ["engine=constructor", "shape=2", "seed=4%0A2", "seed=42&seed=7"]) {
        await visit(page, address);
        assert.match(await text("#notice"), /cannot use/, address);
        assert.equal((await texts("#first dd"))[0], "-1.3007529503449315");
      }
    });

    test("a seed is a number only if it is digits, and the page says when it is a text", async () => {
      for (const seed of ["42.0", "1e3", "0x2a", "1,000", "my run"]) {
        await visit(page, { seed });
        assert.match(await text("#text-seed"), /is a text/);
        assert.deepEqual(await texts("#first dd"), strings(defaultRng(seed).normal({ size: 5 })));
      }
      for (const seed of [" 42 ", "+42", "042"]) {
        await visit(page, { seed });
        assert.deepEqual(await texts("#text-seed"), []);
        assert.equal((await texts("#first dd"))[0], "-1.3007529503449315");
      }
    });

    test("a bad field is named and marked, in place of the values", async () => {
      for (const [address, id, message] of [
        ["seed=", "seed", /^The seed must .* empty/],
        ["seed=+", "seed", /^The seed must .* empty/],
        ["engine=threefry&seed=42.0", "seed", /^The seed of ThreeFry must .* “42.0”/],
        ["engine=pcg32&seed=-1", "seed", /^the seed must .* from 0/],
        ["loc=", "param-loc", /^loc must be a number.* empty/],
        ["scale=1,5", "param-scale", /^scale must be a number.* “1,5”/],
        ["scale=nan", "param-scale", /^scale must be a number/],
        ["sampler=exponential&scale=1e999", "param-scale", /^scale must be a number/],
        ["scale=-1", "param-scale", /^normal: scale must be .* not -1$/],
        ["sampler=integers&high=2.5", "param-high", /^high must be a whole number/],
        ["sampler=integers&high=1e30", "param-high", /^high must be a whole number/],
        ["sampler=integers&high=1e10&engine=pcg32", "param-low", /PCG32/],
        ["sampler=integers&low=6", "param-low", /low must be below high/],
        ["sampler=binomial&n=1e17", "param-n", /n must be a whole number from 0 to 2\^53-1/],
      ]) {
        await visit(page, address);
        assert.match(await text("#error"), message);
        assert.deepEqual([await idsOf("[aria-invalid]"), await texts("#results")], [[id], []]);
      }
      await fill("#param-n", "9");
      assert.deepEqual([await idsOf("[aria-invalid]"), await texts("#error")], [[], []]);
      assert.equal((await texts("#first dd")).length, 5);
    });

    test("PCG32 offers only the samplers that it has", async () => {
      const offered = () =>
        page.$$eval("#sampler option:enabled", (all) => all.map((x) => x.value));
      const all = await offered();
      await page.select("#sampler", "beta");
      await page.select("#engine", "pcg32");
      assert.match(await text("#notice"), /PCG32 has no beta/);
      assert.deepEqual(await texts("#first dd"), strings(pcg32(42).normal({ size: 5 })));
      const its = ["bernoulli", "bits", "exponential", "integers", "normal", "random", "uniform"];
      assert.deepEqual((await offered()).sort(), its);
      for (const sampler of its) {
        await page.select("#sampler", sampler);
        assert.deepEqual(await texts(".error, .notice"), [], sampler);
        assert.match(
          await text("#slice dd, #slice-note"),
          sampler === "integers" ? /cannot skip/ : /^-?\d/,
        );
      }
      await visit(page, { engine: "pcg32", sampler: "gamma" });
      assert.match(await text("#notice"), /PCG32 has no gamma/);
      await page.select("#engine", "ars");
      assert.deepEqual(await offered(), all);
    });

    test("a rare value has a bar, with its label under it", async () => {
      await visit(page, { sampler: "bernoulli", p: "0.0001" });
      const middles = (selector) =>
        page.$$eval(selector, (all) =>
          all.map((x) => x.getBoundingClientRect()).map((x) => x.x + x.width / 2),
        );
      const [bars, labels] = [await middles("#histogram div"), await middles("#axis span")];
      assert.deepEqual(await texts("#axis span"), ["0", "1"]);
      assert.ok(bars.every((x, k) => Math.abs(x - labels[k]) < 2));
      assert.equal((await heights())[1], 2);
    });

    test("the keyboard alone reaches each field, picks a language and copies its program", async () => {
      await page.focus("#sampler");
      for (const id of ["param-loc", "param-scale", "seed", "engine", "position"]) {
        await page.keyboard.press("Tab");
        assert.deepEqual(await idsOf(":focus"), [id]);
      }
      await page.keyboard.press("Tab");
      await page.keyboard.press("ArrowRight");
      assert.match(await text("[data-language]"), /R guide$/);
      for (const key of ["Tab", "Tab", "Enter"]) {
        await page.keyboard.press(key);
      }
      await page.waitForFunction("copy.innerText === 'Copied'");
      await fill("#seed", "");
      await page.keyboard.down("Control");
      await page.keyboard.press("v");
      await page.keyboard.up("Control");
      assert.match(await valueOf("#seed"), /^library\(samedraw\).*sdraw_rnorm.*writeLines/);
    });

    test("on a phone, nothing is too wide and no labels overlap", async () => {
      await page.setViewport({ width: 320, height: 640 });
      for (const address of [
        `seed=${"long".repeat(20)}&language=C%2B%2B&${"x".repeat(99)}`,
        "loc=2025&scale=0.1",
        "loc=-1.2345678e-300&scale=1e-315",
        "sampler=integers&low=-9223372036854775808&high=-9223372036854775000",
        "sampler=uniform&low=-1e308&high=7e307",
        "sampler=truncated_normal&scale=1000",
      ]) {
        await visit(page, address);
        const [wanted, room] = await page.$eval("html", (x) => [x.scrollWidth, x.clientWidth]);
        assert.equal(wanted, room, address);
        const edges = await page.$$eval("#axis span", (all) =>
          all.map((x) => x.getBoundingClientRect()).flatMap(({ left, right }) => [left, right]),
        );
        assert.ok(edges.length >= 4 && edges.every((x, k) => x >= (edges[k - 1] ?? 0)), address);
      }
    });

    test("it says Loading while the library is on its way, and what to do if it never comes", async () => {
      const asked = new Promise((resolve) => (onLibrary = (response) => resolve(response)));
      const reloading = page.reload({ waitUntil: "domcontentloaded" });
      const response = await asked;
      await reloading;
      assert.deepEqual(await texts("#loading, .error, #results"), ["Loading…"]);
      response.writeHead(404).end();
      await page.waitForSelector("#loading", { hidden: true });
      assert.match(await text(".error"), /^The library did not load/);
      problems.length = 0;
      onLibrary = undefined;
      await reload();
    });
  });
}
