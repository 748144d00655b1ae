/** Generators, and the ways to seed them. */
import { countOf, isList, optionsOf, stepsOf, u64Of } from "./arguments.js";
import { Chains, type Steps } from "./chains.js";
import { TYPES } from "./dtypes.js";
import { Endless } from "./endless.js";
import { SamedrawError } from "./errors.js";
import { requestOf } from "./request.js";
import { Deferred, Source } from "./source.js";
import {
  type State,
  engineTagOf,
  moving,
  newState,
  parsed,
  putState,
  seeded,
  stateAt,
} from "./state.js";
import type { Integer } from "./types.js";
import { SIZE, c, check, view } from "./wasm.js";

/** A generator of any engine. Make one with `defaultRng`, `threefry`, `pcg32` or `Rng.parse`. */
export class Rng extends Source<"f64"> {
  /** @internal */
  constructor(state: State) {
    if (!(state instanceof Int32Array)) {
      throw new TypeError("make a generator with defaultRng, threefry, pcg32 or Rng.parse");
    }
    super(state, "f64");
  }

  /** From the text that `toString` gives, here or in another language. The text names the engine. */
  static parse(text: string): Rng {
    const rng = new Rng(parsed(text));
    if (rng.engine === "key") {
      throw new SamedrawError("this text is a key's, which no draw moves; use Key.parse", "state");
    }
    return rng;
  }

  /** A twin, which will give the same numbers. */
  clone(): Rng {
    return new Rng(this.state.slice());
  }

  /** Skips sampling calls; or on PCG32, outputs. A count below 0 goes back. */
  advance(steps: Integer): this {
    const count = stepsOf("steps", steps);
    moving(this.state, (rng) => check(c.sdraw_rng_advance(rng, count)));
    return this;
  }

  /** The same samplers. Each makes one call, whose values then come one at a time. */
  get endless(): Deferred<"endless", "f64"> {
    return new Deferred(
      (name, options) => new Endless(this.state, requestOf(name, options, "endless", TYPES.f64)),
    );
  }

  /** A new generator, for one sampling call. */
  fork(): Rng {
    return moving(this.state, (rng, arena) => {
      const child = arena.room(SIZE.rng);
      check(c.sdraw_rng_fork(rng, child));
      return new Rng(stateAt(child));
    });
  }

  /** `count` new generators, for one sampling call. */
  split(count: Integer): Chains {
    const length = countOf("count", count);
    const engine = engineTagOf(this.state);
    return moving(this.state, (rng, arena) =>
      Chains.made(arena, engine, length, (children) => check(c.sdraw_rng_split(rng, children))),
    );
  }

  /**
   * The child at an address of names and integers, which is the same whatever has been drawn.
   * With an array of integers as a step, chains with a child for each.
   */
  derive(...steps: (string | Integer)[]): Rng;
  derive(...steps: Steps): Chains;
  derive(...steps: Steps): Rng | Chains {
    if (steps.some(isList)) {
      return Chains.of([this]).derive(...steps);
    }
    if (steps.length === 0) {
      throw new TypeError("derive needs a step: a name or an integer");
    }
    return new Rng(
      newState((out, arena) => {
        let parent = putState(arena, this.state);
        for (const step of steps) {
          check(
            typeof step === "string"
              ? c.sdraw_rng_derive_name(parent, ...arena.text("a step", step), out)
              : c.sdraw_rng_derive(parent, stepsOf("a step", step), out),
          );
          parent = putState(arena, stateAt(out));
        }
      }),
    );
  }
}

/**
 * The generator to use unless you need another engine's numbers: ARS. The seed is an integer of up
 * to 128 bits, or any text. Without one, it comes from the system's entropy.
 */
export function defaultRng(seed?: Integer | string): Rng {
  return new Rng(seeded("ars", seed));
}

/** ThreeFry, which has the bits of JAX and the numbers of anvl. It is Python's `State`. */
export function threefry(seed?: Integer): Rng {
  return new Rng(seeded("threefry", seed));
}

/** PCG32, on one of its sequences, or on its stream for a purpose such as "dropout". */
export function pcg32(
  seed?: Integer,
  options?: { seq: Integer } | { purpose: string | Integer },
): Rng {
  const { seq, purpose } = optionsOf("pcg32", options, ["seq", "purpose"]);
  if (seq === undefined && purpose === undefined) {
    return new Rng(seeded("pcg32", seed));
  }
  if (seq !== undefined && purpose !== undefined) {
    throw new TypeError("pcg32 takes a seq or a purpose, not both");
  }
  return new Rng(
    newState((out, arena) => {
      if (typeof purpose === "string") {
        check(c.sdraw_pcg32_find_purpose(arena.word("purpose", purpose), out));
      }
      const selector =
        typeof purpose === "string"
          ? view().getBigUint64(out, true)
          : u64Of(seq === undefined ? "purpose" : "seq", seq ?? purpose);
      c.seed_pcg32(u64Of("the seed", seed), selector, seq === undefined, out);
    }),
  );
}
