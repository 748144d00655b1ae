/**
 * One value pays for its cipher by tables, and many share the bit-sliced one. So for a busy state
 * of ARS, the module draws the standard values of many calls ahead. A state's key never changes, and
 * they are found by its counter, so it may be copied or advanced without regard to them.
 */
import { samplers } from "./catalog.js";
import type { State } from "./state.js";
import { c } from "./wasm.js";

const RUN_LENGTH = 256; // as in one_value.c
const MOST_SHIFT = 2;
const RUNS_OF_A_KIND = 32;
const MISSES_TO_CLAIM = 128;
const TAME = 2 ** 120;

/** The places in a state of its key's first word, and of its counter's two. */
const KEY = 2;
const LOW = 6;
const HIGH = 7;

const [RANDOM, EXPONENTIAL, NORMAL, GAMMA] = ["random", "exponential", "normal", "gamma"].map(
  (name) => samplers.filter((each) => each.name === name && each.isDefault)[0].kind,
);

/**
 * One sampler's values at every 2^shift-th call of `owner`, from the counter (`low`, `high`). A loop
 * that takes turns between two samplers needs only every other value of each.
 */
class Run {
  owner: State | undefined;
  low = 0;
  high = 0;
  shift = 0;
  shape = 0;
  readonly values = new Float64Array(RUN_LENGTH);
}

const NO_RUN = new Run();
const runs = Array.from({ length: 4 * RUNS_OF_A_KIND }, () => NO_RUN);

// A slot goes to a key and shape that miss it many times in a row. So states that draw little, or
// that are too many to have a slot each, waste no values.
const askers = new Float64Array(runs.length);
const misses = new Uint8Array(runs.length);

/** Returns the first of the new values, or NaN. */
function refill(slot: number, w: State, kind: number, shape: number, shift: number): number {
  const wouldCarry = w[LOW] < 0 && w[LOW] + (RUN_LENGTH << shift) >= 0;
  const values = wouldCarry
    ? 0
    : c.look_ahead(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], kind, shape, 1 << shift);
  if (values === 0) {
    return NaN;
  }
  const run = runs[slot] === NO_RUN ? (runs[slot] = new Run()) : runs[slot];
  Object.assign(run, { owner: w, low: w[LOW], high: w[HIGH], shift, shape });
  run.values.set(new Float64Array(c.memory.buffer, values >>> 0, RUN_LENGTH));
  return run.values[0];
}

/** For a counter that the slot's run lacks. */
function firstOfNewRun(slot: number, w: State, kind: number, shape: number): number {
  const { owner, low, shift, shape: itsShape } = runs[slot];
  const ahead = w[LOW] - low;
  if (owner === w && itsShape === shape && ahead > 0 && ahead < (2 * RUN_LENGTH) << shift) {
    return refill(slot, w, kind, shape, Math.min(shift, 31 - Math.clz32(ahead & -ahead)));
  }
  const asker = w[KEY] + shape;
  misses[slot] = askers[slot] === asker ? misses[slot] + 1 : 1;
  askers[slot] = asker;
  return misses[slot] % MISSES_TO_CLAIM === 0 ? refill(slot, w, kind, shape, MOST_SHIFT) : NaN;
}

/** Moves the state, unless it returns NaN. */
function standardValue(w: State, group: number, kind: number, shape: number): number {
  const slot = group * RUNS_OF_A_KIND + ((w[KEY] + shape) & (RUNS_OF_A_KIND - 1));
  const run = runs[slot];
  const counter = w[LOW];
  const ahead = (counter - run.low) | 0;
  const at = ahead >>> run.shift;
  const isOwn = run.owner === w && run.high === w[HIGH] && run.shape === shape;
  const value =
    isOwn && at < RUN_LENGTH && at << run.shift === ahead
      ? run.values[at]
      : firstOfNewRun(slot, w, kind, shape);
  if (!Number.isNaN(value)) {
    w[LOW] = counter + 1;
  }
  return value;
}

/**
 * Makes the state's next call in f64, for the samplers that only scale and shift a standard value.
 * NaN leaves the call to the module, as it does for parameters that could overflow or be refused.
 */
export function drawAhead(state: State, kind: number, p: number, q: number): number {
  let group = 0;
  let shape = 0;
  let loc = 0;
  let scale = 1;
  if (kind === EXPONENTIAL) {
    group = 1;
    scale = p;
  } else if (kind === NORMAL) {
    group = 2;
    loc = p;
    scale = q;
  } else if (kind === GAMMA && p >= 1 && p < TAME) {
    group = 3; // below a shape of 1, the scale is not the last step
    shape = p;
    scale = q;
  } else if (kind !== RANDOM) {
    return NaN;
  }
  if (!(scale > 0 && scale < TAME && Math.abs(loc) < TAME)) {
    return NaN;
  }
  return standardValue(state, group, kind, shape) * scale + loc;
}
