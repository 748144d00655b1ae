// Installs a tarball in an empty folder, as a user would. `make dist` gives it the path of one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT } from "../serve.js";
import { open } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "samedraw-"));
after(() => rmSync(folder, { recursive: true }));
const run = (command, ...options) =>
  execFileSync(command, options, { cwd: folder, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(folder, name), text);
const tool = (name) => join(ROOT, "js/node_modules/.bin", name);

write("package.json", '{"type": "module"}');
run("npm", "install", "--offline", "--silent", process.argv[2]);

const readme = readFileSync(join(ROOT, "README.md"), "utf8");
const line = readme.match(/\[JavaScript\].*`(defaultRng.*?)`/)[1];
const values = readme
  .match(/# \[(-1\.3.*)\]/)[1]
  .split(/ +/)
  .join(" ");
const program = `import { defaultRng } from "samedraw";
const shown = Array.from(${line}, (x) => x.toFixed(8)).join(" ");`;

test("it has no dependencies, and its module is under 300 KB compressed", () => {
  assert.deepEqual(
    readdirSync(join(folder, "node_modules")).filter((name) => name[0] !== "."),
    ["samedraw"],
  );
  assert.ok(
    gzipSync(readFileSync(join(folder, "node_modules/samedraw/dist/samedraw.js"))).length < 300_000,
  );
});

test("Node prints the README's values, and TypeScript finds the types", () => {
  write("main.js", `${program}\nconsole.log(shown);`);
  assert.equal(run("node", "main.js").trim(), values);
  write("typed.ts", program);
  run(tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.ts");
});

test("so does a Vite page, with no configuration", async () => {
  write(
    "index.html",
    '<link rel="icon" href="data:,"><script type="module" src="/page.js"></script>',
  );
  write("page.js", `${program}\ndocument.body.textContent = shown;`);
  run(tool("vite"), "build", "--logLevel", "error");
  const { page, problems, close } = await open("", { folder: join(folder, "dist") });
  const shown = await page.$eval("body", (body) => body.innerText);
  await close();
  assert.deepEqual([shown, problems], [values, []]);
});

test("the guide's examples print what it says", () => {
  const guide = readFileSync(join(ROOT, "docs/js.md"), "utf8");
  const code = Array.from(guide.matchAll(/```js\n(.*?)```/gs), ([, block]) => block).join("\n");
  write("guide.js", code);
  const expected = Array.from(
    code.matchAll(/console\.log\(.*\); \/\/ (.*)/g),
    ([, printed]) => printed,
  );
  assert.ok(expected.length > 5);
  assert.deepEqual(run("node", "guide.js").trim().split("\n"), expected);
});
