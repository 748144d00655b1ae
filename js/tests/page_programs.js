// Prints, as JSON, the values and the programs that the example page shows for many addresses.
import { samplers } from "../dist/samedraw.js";
import { loaded, open, visit } from "./browser.js";

const { page, close } = await open("examples/page/");
await loaded(page);
const offered = await page.$$eval("#sampler option", (all) => all.map(({ value }) => value));

const TEXT_SEEDS = [
  "42.0",
  "--help",
  "@file",
  "a\\",
  "é1 é 漢字 🎲f",
  "a\0b\t\x1b[2J\u202e\u2028",
  "long ".repeat(2000),
];

const addresses = [
  // The first has all that a program may need to import or to quote.
  {
    sampler: "truncated_normal",
    lower: "-inf",
    upper: "Infinity",
    loc: "7",
    seed: ` "it's" \\n $(echo a) \`echo b\` \${c} !! %s ??/ */ é; `,
  },
  ...samplers
    .filter(({ libraryName, isDefault }) => isDefault && offered.includes(libraryName))
    .flatMap(({ libraryName: sampler, engines }) =>
      engines.filter((engine) => engine !== "key").map((engine) => ({ engine, sampler })),
    ),
  ...[...TEXT_SEEDS, "-5", "18446744073709551615", "9007199254740993", "9".repeat(38)].map(
    (seed) => ({ seed }),
  ),
  "engine=threefry&seed=4294967296",
  "engine=threefry&seed=-1",
  "engine=pcg32&seed=18446744073709551615",
  "loc=0.002877&scale=3e10",
  "loc=-1e-310&scale=1e-300",
  "loc=-2147483648&scale=1e-7",
  "loc=1e21&scale=0",
  "sampler=exponential&scale=49",
  "sampler=exponential&scale=inf",
  "sampler=exponential&scale=1e308",
  "sampler=exponential&scale=0.1&engine=pcg32",
  "sampler=exponential&scale=5e-324&engine=threefry",
  "sampler=gamma&shape=0&scale=2",
  "sampler=beta&a=inf",
  "sampler=lognormal&sigma=1000",
  "sampler=integers&low=-9223372036854775808&high=9223372036854775807",
  "sampler=integers&low=9223372036854775800&high=9223372036854775808",
  "sampler=integers&low=-2147483648&high=-2147483646",
  "sampler=integers&high=9100000000000000",
  "sampler=binomial&n=1e10",
  "sampler=poisson&lam=9e18",
  "sampler=geometric&p=5e-18",
  "sampler=geometric&p=1e-15",
  "sampler=negative_binomial&n=1e17&p=0.5",
  "sampler=hypergeometric&ngood=1e15&nbad=1e15&nsample=1e12",
  "sampler=zipf&a=1.01",
  "sampler=zipf&a=1.1",
];

const shown = [];
for (const address of addresses) {
  await visit(page, address);
  shown.push(
    await page.$eval("main", (main) => {
      const texts = (selector) => Array.from(main.querySelectorAll(selector), (x) => x.textContent);
      const programs = Array.from(main.querySelectorAll("#languages input"), (radio) => {
        radio.click();
        return [radio.value, ...texts("#program")];
      });
      return {
        problems: texts("#notice, #error, #slice-error").join(""),
        areWhole: main.querySelector("#sampler :checked").parentNode.label === "Whole numbers",
        values: texts("#first dd"),
        programs: Object.fromEntries(programs),
      };
    }),
  );
}
await close();
console.log(JSON.stringify(shown));
