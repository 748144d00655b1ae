// Compiles the C library to WebAssembly, and bundles it with the TypeScript into one module.
// "samedraw/replay" is a second, so that only a program that uses it loads it.
import { execFile } from "node:child_process";
import { copyFile, mkdir, readFile, rm } from "node:fs/promises";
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
const REPLAY_SOURCES = ["../src/replay/replay.c", "src/replay_bridge.c"];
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

/**
 * Makes dist/NAME.js from src/NAME.ts, with the functions that `declarations` names.
 * @param {string} name
 * @param {string[]} objects
 * @param {string} declarations
 */
async function bundle(name, objects, declarations) {
  const called = (await readFile(declarations, "utf8")).match(/\bsdraw_\w+(?=\()/g) ?? [];
  await clang(
    ...objects,
    ...[...called, "calloc", "malloc", "free"].map((symbol) => `-Wl,--export=${symbol}`),
    "-mexec-model=reactor",
    "-Wl,--stack-first,-z,stack-size=1048576,--strip-all", // so that an overflow traps
    "-Wl,--compress-relocations",
    `-o${OBJECTS}/${name}.wasm`,
  );

  // Text that keeps bytes apart compresses to a quarter less than base64 does. A byte below 86 is
  // one ASCII character, and the rarer ones above have a mark before it.
  const contents = Array.from(
    await readFile(`${OBJECTS}/${name}.wasm`),
    (byte) => ["", "|", "}"][Math.floor(byte / 86)] + String.fromCharCode(38 + (byte % 86)),
  ).join("");
  await build({
    absWorkingDir: process.cwd(),
    entryPoints: [`src/${name}.ts`],
    outfile: `dist/${name}.js`,
    bundle: true,
    format: "esm",
    target: "es2022",
    loader: { ".tsv": "text" },
    plugins: [
      {
        name: "binary",
        setup(bundler) {
          bundler.onResolve({ filter: /\.ascii$/ }, () => ({ path: name, namespace: "wasm" }));
          bundler.onLoad({ filter: /./, namespace: "wasm" }, () => ({ contents, loader: "text" }));
        },
      },
    ],
  });
}

await mkdir(OBJECTS, { recursive: true });
await rm("dist", { recursive: true, force: true });
await bundle("samedraw", await Promise.all(SOURCES.map(compile)), "src/exports.ts");
const replay = await Promise.all(REPLAY_SOURCES.map(compile));
await bundle(
  "replay",
  [...replay, `${OBJECTS}/samedraw.o`, `${OBJECTS}/portable.o`],
  "src/replay.ts",
);
await run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "src"]);
await copyFile("../LICENSE", "LICENSE");
await copyFile("../docs/js.md", "README.md");
