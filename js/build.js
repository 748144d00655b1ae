// Compiles the C library to WebAssembly, and bundles it with the TypeScript into one module.
import { execFile } from "node:child_process";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";

const run = promisify(execFile);
process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const SOURCES = [
  "../src/portable.c",
  "../src/samedraw.c",
  "../cli/known_answers.c",
  "../cli/known_cases.c",
  "src/bridge.c",
  "src/one_value.c",
];
const OBJECTS = "../build/js";
const FEATURES = ["-msimd128", "-mbulk-memory", "-mnontrapping-fptoint", "-msign-ext"];
// The kernels and the single values each have a copy of the large tables, which these merge.
const MERGING = ["-flto", "-fmerge-all-constants"];

/** @param {string[]} flags */
async function clang(...flags) {
  const compiler = process.env.WASI_CC ?? "clang-19";
  const common = ["--target=wasm32-wasi", ...FEATURES, ...MERGING];
  const { stderr } = await run(compiler, [...common, ...flags]);
  process.stderr.write(stderr);
}

/** @param {string} source */
async function compile(source) {
  const object = `${OBJECTS}/${basename(source, ".c")}.o`;
  // Only the kernels need speed. Elsewhere, vectors would slow the cipher of a single value.
  const level = source.endsWith("portable.c") ? ["-O3"] : ["-Os", "-fno-slp-vectorize"];
  await clang(...level, "-Wall", "-I../include", "-c", source, "-o", object);
  return object;
}

await mkdir(OBJECTS, { recursive: true });
const objects = await Promise.all(SOURCES.map(compile));
const called = (await readFile("src/exports.ts", "utf8")).match(/\bsdraw_\w+(?=\()/g) ?? [];
await clang(
  ...objects,
  ...[...called, "calloc", "malloc", "free"].map((name) => `-Wl,--export=${name}`),
  "-mexec-model=reactor",
  "-Wl,--stack-first,-z,stack-size=1048576,--strip-all", // so that an overflow traps
  "-Wl,--compress-relocations",
  `-o${OBJECTS}/samedraw.wasm`,
);

// Hexadecimal keeps bytes apart, so it compresses to a fifth less than base64 does.
await writeFile(`${OBJECTS}/samedraw.hex`, await readFile(`${OBJECTS}/samedraw.wasm`, "hex"));

await rm("dist", { recursive: true, force: true });
await build({
  absWorkingDir: process.cwd(),
  entryPoints: ["src/samedraw.ts"],
  outfile: "dist/samedraw.js",
  bundle: true,
  format: "esm",
  target: "es2022",
  loader: { ".hex": "text", ".tsv": "text" },
});
await run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "src"]);
await copyFile("../LICENSE", "LICENSE");
await copyFile("../docs/js.md", "README.md");
