// Times arrays of normals and gammas beside d3-random and stdlib. Each way has a worker of its own,
// so that no other's calls spoil its inlining, and they take turns.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { brotliCompressSync, gzipSync } from "node:zlib";

const ROUNDS = 15;
const WAYS = { ars: 1, threefry: 1, endless: 1, d3: 2, stdlib: 2 };

/** @param {number | undefined} shape Of a gamma; or none, for normals. */
async function timeRow(shape) {
  const contenders = Object.entries(WAYS).flatMap(([name, ways]) =>
    Array.from({ length: ways }, (_, way) => ({
      name,
      worker: new Worker(new URL("contender.js", import.meta.url), {
        workerData: { name, way, shape },
      }),
    })),
  );
  /** @type {Record<string, number>} */
  const best = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const { name, worker } of contenders) {
      worker.postMessage("go");
      const [nanoseconds] = await once(worker, "message");
      best[name] = Math.min(best[name] ?? Infinity, nanoseconds);
    }
  }
  await Promise.all(contenders.map(({ worker }) => worker.terminate()));
  return best;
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
