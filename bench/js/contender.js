// One way to fill an array, which run.js times.
import { workerData } from "node:worker_threads";
import arrayGamma from "@stdlib/random-array-gamma";
import arrayNormal from "@stdlib/random-array-normal";
import baseGamma from "@stdlib/random-base-gamma";
import baseNormal from "@stdlib/random-base-normal";
import { randomGamma, randomLcg, randomNormal } from "d3-random";
import { defaultRng, threefry } from "../../js/dist/samedraw.js";
import { takeTurns } from "./turns.js";

const { name, way, shape } = workerData;
const out = new Float64Array(1 << 16);

const filling = (next) => () => {
  for (let i = 0; i < out.length; i++) {
    out[i] = next();
  }
};
const draw = (samplers, options) =>
  shape ? samplers.gamma({ shape, ...options }) : samplers.normal(options);
const params = shape ? [shape, 1] : [0, 1];

const fill = {
  ars:
    (rng = defaultRng(1)) =>
    () =>
      draw(rng, { out }),
  threefry:
    (rng = threefry(1)) =>
    () =>
      draw(rng, { out }),
  endless: (values = draw(defaultRng(1).endless)) => filling(() => values.next()),
  d3(sampler = shape ? randomGamma : randomNormal) {
    return filling((way === 0 ? sampler : sampler.source(randomLcg(1)))(...params));
  },
  stdlib() {
    return way === 0
      ? () => (shape ? arrayGamma : arrayNormal).assign(...params, out)
      : filling((shape ? baseGamma : baseNormal).factory(...params, { seed: 1 }));
  },
}[name]();

takeTurns(fill, out.length);
