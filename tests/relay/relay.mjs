// JavaScript's leg of the relay: node relay.mjs STATE_TEXT N
import { Rng } from "../../js/dist/samedraw.js";

const rng = Rng.parse(process.argv[2]);
const size = Number(process.argv[3]);
for (const values of [rng.normal({ size }), rng.random({ size })]) {
  for (const bits of new BigUint64Array(values.buffer)) {
    console.log(bits.toString(16).padStart(16, "0"));
  }
}
console.log(String(rng));
