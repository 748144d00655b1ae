// Four simulations that draw one value at a time. They print the same bits as models.cpp.
// In a project of your own, import from "samedraw".
import { isMainThread } from "node:worker_threads";
import { defaultRng } from "../../js/dist/samedraw.js";

/** @import { Rng } from "../../js/dist/samedraw.js" */

export const STEPS = 20_000;

/**
 * A Gibbs sampler of the density x^2 exp(-x y^2 - y^2 + 2y - 4x). Gives the mean of y.
 * @param {Rng} rng
 */
export function gibbs(rng) {
  let y = 0;
  let sum = 0;
  for (let step = 0; step < STEPS; step++) {
    const x = rng.gamma({ shape: 3, scale: 1 / (y * y + 4) });
    y = rng.normal({ loc: 1 / (x + 1), scale: 1 / Math.sqrt(2 * x + 2) });
    sum += y;
  }
  return sum / STEPS;
}

/**
 * Gillespie's method for a population with arrivals and deaths. Gives the time that has passed.
 * @param {Rng} rng
 */
export function gillespie(rng) {
  let time = 0;
  let alive = 0;
  for (let step = 0; step < STEPS; step++) {
    const rate = 10 + 0.1 * alive;
    time += rng.exponential({ scale: 1 / rate });
    alive += rng.random() * rate < 10 ? 1 : -1;
  }
  return time;
}

export const MESSENGER_CHANGE = [1, -1, 0, 0];
export const PROTEIN_CHANGE = [0, 0, 1, -1];

/**
 * The same for a gene, whose four reactions make and destroy its messengers and its protein.
 * @param {Rng} rng
 */
export function gene(rng) {
  let time = 0;
  let messengers = 0;
  let proteins = 0;
  for (let step = 0; step < STEPS; step++) {
    const rates = [2, 0.2 * messengers, messengers, 0.05 * proteins];
    time += rng.exponential({ scale: 1 / (rates[0] + rates[1] + rates[2] + rates[3]) });
    const reaction = Number(rng.choice({ p: rates }));
    messengers += MESSENGER_CHANGE[reaction];
    proteins += PROTEIN_CHANGE[reaction];
  }
  return time;
}

/**
 * Births and deaths in leaps of time. Gives the mean population.
 * @param {Rng} rng
 */
export function tauLeap(rng) {
  let alive = 100;
  let sum = 0;
  for (let step = 0; step < STEPS; step++) {
    const births = Number(rng.poisson({ lam: 2 + 0.05 * alive }));
    alive += births - Number(rng.binomial({ n: alive, p: 0.08 }));
    sum += alive;
  }
  return sum / STEPS;
}

// A worker may import the models without running them.
if (isMainThread) {
  console.log(`gibbs ${gibbs(defaultRng(1))}`);
  console.log(`gillespie ${gillespie(defaultRng(2))}`);
  console.log(`gene ${gene(defaultRng(3))}`);
  console.log(`tau-leap ${tauLeap(defaultRng(4))}`);
}
