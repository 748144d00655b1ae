// Times the programs of examples/one_value beside the same on d3-random.
import { bestOfTurns } from "./turns.js";

const TARGET = 0.5;
const WAYS = [{ name: "ars" }, { name: "d3" }, { name: "d3", isSeeded: true }];

console.log(`\nOne value at a time, in ns a step. The target is a ratio of ${TARGET}.\n`);
console.log("| Program | ARS | d3-random | Ratio |");
console.log("|---|---:|---:|---:|");
for (const model of ["gibbs", "gillespie", "gene", "tauLeap"]) {
  const ways = WAYS.map((way) => ({ ...way, model }));
  const { ars, d3 } = await bestOfTurns("model.js", ways);
  const ratio = `${(d3 / ars).toFixed(2)}${d3 / ars < TARGET ? " (missed)" : ""}`;
  console.log(`| ${model} | ${ars.toFixed(1)} | ${d3.toFixed(1)} | ${ratio} |`);
}
