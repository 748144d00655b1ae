// One of the programs that one_value.js times, on samedraw or on d3-random.
import { workerData } from "node:worker_threads";
import * as d3 from "d3-random";
import * as ours from "../../examples/one_value/models.mjs";
import { defaultRng } from "../../js/dist/samedraw.js";
import { takeTurns } from "./turns.js";

const { name, model, isSeeded } = workerData;
const { STEPS, MESSENGER_CHANGE, PROTEIN_CHANGE } = ours;

const random = isSeeded ? d3.randomLcg(1) : Math.random;
const gamma = d3.randomGamma.source(random);
const normal = d3.randomNormal.source(random);
const exponential = d3.randomExponential.source(random);
const poisson = d3.randomPoisson.source(random);
const binomial = d3.randomBinomial.source(random);

const onD3 = {
  gibbs() {
    let y = 0;
    for (let step = 0; step < STEPS; step++) {
      const x = gamma(3, 1 / (y * y + 4))();
      y = normal(1 / (x + 1), 1 / Math.sqrt(2 * x + 2))();
    }
    return y;
  },
  gillespie() {
    let time = 0;
    for (let step = 0, alive = 0; step < STEPS; step++) {
      const rate = 10 + 0.1 * alive;
      time += exponential(rate)();
      alive += random() * rate < 10 ? 1 : -1;
    }
    return time;
  },
  // d3-random has no weighted choice, so this searches by hand.
  gene() {
    let time = 0;
    for (let step = 0, messengers = 0, proteins = 0; step < STEPS; step++) {
      const rates = [2, 0.2 * messengers, messengers, 0.05 * proteins];
      const total = rates[0] + rates[1] + rates[2] + rates[3];
      time += exponential(total)();
      let reaction = 0;
      for (let left = random() * total; reaction < 3 && left >= rates[reaction]; reaction++) {
        left -= rates[reaction];
      }
      messengers += MESSENGER_CHANGE[reaction];
      proteins += PROTEIN_CHANGE[reaction];
    }
    return time;
  },
  tauLeap() {
    let alive = 100;
    for (let step = 0; step < STEPS; step++) {
      alive += poisson(2 + 0.05 * alive)() - binomial(alive, 0.08)();
    }
    return alive;
  },
};

const rng = defaultRng(1);
takeTurns(name === "d3" ? onD3[model] : () => ours[model](rng), STEPS);
