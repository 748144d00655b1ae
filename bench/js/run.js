// Times arrays of normals and gammas beside d3-random and stdlib.
import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { bestOfTurns } from "./turns.js";

const WAYS = { ars: 1, threefry: 1, endless: 1, d3: 2, stdlib: 2 };

/** @param {number | undefined} shape Of a gamma; or none, for normals. */
function timeRow(shape) {
  const ways = Object.entries(WAYS).flatMap(([name, count]) =>
    Array.from({ length: count }, (_, way) => ({ name, way, shape })),
  );
  return bestOfTurns("contender.js", ways);
}

console.log(`Node ${process.version}, in ns a value\n`);
console.log("| Sampler | ARS | ThreeFry | ARS, endless | d3-random | stdlib | ARS's ratio |");
console.log("|---|---:|---:|---:|---:|---:|---:|");
for (const shape of [undefined, 5, 0.7]) {
  const best = await timeRow(shape);
  const cells = Object.values(best).map((ns) => ns.toFixed(1));
  const ratio = Math.min(best.d3, best.stdlib) / best.ars;
  console.log(
    `| \`${shape ? `gamma(${shape})` : "normal"}\` | ${cells.join(" | ")} | ${ratio.toFixed(1)}x |`,
  );
}

const code = readFileSync(new URL("../../js/dist/samedraw.js", import.meta.url));
const [gzip, brotli] = [gzipSync, brotliCompressSync].map((pack) =>
  Math.round(pack(code).length / 1000),
);
console.log(`\nThe module takes ${gzip} KB with gzip, and ${brotli} KB with Brotli.`);
