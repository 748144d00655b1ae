// Each contender has a worker of its own, so that no other's calls spoil its inlining.
import { once } from "node:events";
import { Worker, parentPort } from "node:worker_threads";

const ROUNDS = 15;

/** The best time for each name, in ns a value. Each of `ways` is a worker's data, with a name. */
export async function bestOfTurns(file, ways) {
  const contenders = ways.map((workerData) => ({
    name: workerData.name,
    worker: new Worker(new URL(file, import.meta.url), { workerData }),
  }));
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

/** In a worker: times `work`, which makes `count` values, at each turn. */
export function takeTurns(work, count) {
  parentPort.on("message", () => {
    const times = Array.from({ length: 4 }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    });
    parentPort.postMessage((Math.min(...times) * 1e6) / count);
  });
}
