/** A generator's `sdraw_rng`, which lives outside the module between calls. */
import { integerOf } from "./arguments.js";
import type { Pointer } from "./exports.js";
import type { Engine } from "./types.js";
import { type Arena, SIZE, c, check, textAt, view, withArena } from "./wasm.js";

export type State = Int32Array;

export function putState(arena: Arena, state: State): Pointer {
  const pointer = arena.room(SIZE.rng);
  const memory = view();
  for (let i = 0; i < state.length; i++) {
    memory.setInt32(pointer + 4 * i, state[i], true);
  }
  return pointer;
}

export function stateAt(pointer: Pointer, into: State = new Int32Array(SIZE.rng / 4)): State {
  const memory = view();
  for (let i = 0; i < into.length; i++) {
    into[i] = memory.getInt32(pointer + 4 * i, true);
  }
  return into;
}

/** Runs `work` on a copy of the state, and takes the copy back only if nothing is thrown. */
export function moving<T>(state: State, work: (rng: Pointer, arena: Arena) => T): T {
  return withArena((arena) => {
    const rng = putState(arena, state);
    const result = work(rng, arena);
    stateAt(rng, state);
    return result;
  });
}

/** The state that `make` writes. */
export function newState(make: (out: Pointer, arena: Arena) => void): State {
  const state = new Int32Array(SIZE.rng / 4);
  moving(state, make);
  return state;
}

export function seeded(engine: Engine, seed: unknown): State {
  return newState((out, arena) => {
    check(c.sdraw_find_engine(arena.word("engine", engine), out));
    const tag = view().getInt32(out, true);
    if (seed === undefined) {
      check(c.sdraw_rng_seed_from_entropy(tag, out));
    } else if (typeof seed === "string") {
      check(c.sdraw_rng_seed_name(tag, ...arena.text("the seed", seed), out));
    } else {
      const digits = integerOf("the seed", seed).toString();
      check(c.sdraw_rng_seed_digits(tag, arena.word("the seed", digits), out));
    }
  });
}

export function parsed(text: unknown): State {
  return newState((out, arena) =>
    check(c.sdraw_rng_from_text(...arena.text("a state's text", text), out)),
  );
}

export function textOf(state: State): string {
  return moving(state, (rng, arena) => {
    const text = arena.room(SIZE.text);
    check(c.sdraw_rng_to_text(rng, text));
    return textAt(text);
  });
}

export function engineTagOf(state: State): number {
  return moving(state, (rng) => c.engine_of_rng(rng));
}

export function engineNamed(tag: number): Engine {
  return textAt(c.name_of_engine(tag)) as Engine;
}
