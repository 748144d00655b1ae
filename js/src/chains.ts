/** Many generators that draw together. */
import { indexOf, isList, lengthOf, stepsOf, u64sOf } from "./arguments.js";
import { TYPES, copyOut, newArray } from "./dtypes.js";
import { wrongType } from "./errors.js";
import type { Pointer } from "./exports.js";
import { isListOfNames, namesOf } from "./names.js";
import { putRequest, requestOf } from "./request.js";
import { Rng } from "./rng.js";
import { Samplers } from "./samplers.js";
import { engineNamed, engineTagOf, newState, putState } from "./state.js";
import { type TokenOptions, type Tokens, sampleTokens } from "./tokens.js";
import type { Engine, Integer, Param, Values } from "./types.js";
import { type Arena, SIZE, c, check, textAt, withArena } from "./wasm.js";

export type Steps = (string | Integer | ArrayLike<Integer> | readonly string[])[];

/** Which stored states a selection has: each once in `stored`, and by its place there in `rows`. */
interface Selection {
  readonly stored: Uint32Array;
  readonly rows: BigUint64Array;
}

/** Each chain gets what it would get alone. A sampler's result has a row for each. */
export class Chains extends Samplers<"rows", "f64"> {
  readonly #engine: number;
  readonly #width: number; // the items of `#words` that one state takes
  readonly #words: Int32Array;
  readonly #selection?: Selection;

  private constructor(engine: number, words: Int32Array, selection?: Selection) {
    super();
    this.#engine = engine;
    this.#width = 2 * c.words_of_engine(engine);
    this.#words = words;
    this.#selection = selection;
  }

  /** @internal The chains that `make` writes. */
  static made(
    arena: Arena,
    engine: number,
    count: number,
    make: (chains: Pointer) => void,
  ): Chains {
    const items = 2 * c.words_of_engine(engine) * count;
    const words = arena.room(4 * items);
    const chains = arena.room(SIZE.chains);
    c.set_chains(chains, engine, count, words, 0);
    make(chains);
    return new Chains(engine, copyOut(words, newArray(TYPES.i32, items) as Int32Array));
  }

  /** Copies of one generator or more, which have the same engine. */
  static of(rngs: readonly Rng[]): Chains {
    if (
      !Array.isArray(rngs) ||
      rngs.length === 0 ||
      ![...(rngs as unknown[])].every((rng) => rng instanceof Rng)
    ) {
      throw wrongType("rngs", "an array of one generator or more", rngs);
    }
    const states = rngs.map((rng: Rng) => rng.state);
    return withArena((arena) =>
      Chains.made(arena, engineTagOf(states[0]), states.length, (chains) => {
        states.forEach((state, index) => {
          withArena((scratch) =>
            check(c.sdraw_chains_set(chains, index, putState(scratch, state))),
          );
        });
      }),
    );
  }

  /** From the text that `toString` gives: one state a line. */
  static parse(text: string): Chains {
    return withArena((arena) => {
      const lines = arena.text("the chains' text", text);
      const counted = arena.zeros(SIZE.chains);
      check(c.sdraw_chains_from_text(...lines, counted));
      return Chains.made(arena, c.engine_of_chains(counted), c.count_of_chains(counted), (chains) =>
        check(c.sdraw_chains_from_text(...lines, chains)),
      );
    });
  }

  /** Runs `work` on a copy of the states, and takes the copy back only if nothing is thrown. */
  #moving<T>(work: (chains: Pointer, arena: Arena) => T): T {
    const width = this.#width;
    const selection = this.#selection;
    const words = selection ? new Int32Array(selection.stored.length * width) : this.#words;
    selection?.stored.forEach((row, index) => {
      for (let k = 0; k < width; k++) {
        words[index * width + k] = this.#words[row * width + k];
      }
    });
    return withArena((arena) => {
      const copy = arena.copy(words);
      const chains = arena.room(SIZE.chains);
      c.set_chains(
        chains,
        this.#engine,
        this.length,
        copy,
        selection ? arena.copy(selection.rows) : 0,
      );
      const result = work(chains, arena);
      copyOut(copy, words);
      selection?.stored.forEach((row, index) => {
        for (let k = 0; k < width; k++) {
          this.#words[row * width + k] = words[index * width + k];
        }
      });
      return result;
    });
  }

  #children(
    count: number,
    make: (parents: Pointer, children: Pointer, arena: Arena) => number,
  ): Chains {
    return this.#moving((parents, arena) =>
      Chains.made(arena, this.#engine, count, (children) => check(make(parents, children, arena))),
    );
  }

  get length(): number {
    return this.#selection?.rows.length ?? this.#words.length / this.#width;
  }

  get engine(): Engine {
    return engineNamed(this.#engine);
  }

  /** @internal */
  protected sample(name: string, options: unknown): unknown {
    const request = requestOf(name, options, "rows", TYPES.f64, this.length);
    const length = lengthOf(request.shape);
    return this.#moving((chains, arena) => {
      const values = arena.room(length * request.type.size);
      check(c.sdraw_chains_fill(chains, ...putRequest(arena, request), values));
      return copyOut(values, request.out ?? newArray(request.type, length));
    });
  }

  /** These chains themselves, not copies: a draw on the selection moves them. */
  select(indices: ArrayLike<Integer>): Chains {
    if (!isList(indices)) {
      throw wrongType("indices", "an array", indices);
    }
    const own = this.#selection;
    const places = new Map<number, number>();
    const rows = Array.from(indices, (given) => {
      const index = indexOf("an index", given, this.length);
      const row = own ? own.stored[Number(own.rows[index])] : index;
      const place = places.get(row) ?? places.size;
      places.set(row, place);
      return place;
    });
    return new Chains(this.#engine, this.#words, {
      stored: Uint32Array.from(places.keys()),
      rows: u64sOf("rows", rows),
    });
  }

  /** A copy of one chain. Its draws do not move that chain until it is put back with `set`. */
  get(index: Integer): Rng {
    const one = this.select([index]);
    return new Rng(
      newState((out) => one.#moving((chains) => check(c.sdraw_chains_get(chains, 0, out)))),
    );
  }

  set(index: Integer, rng: Rng): void {
    if (!(rng instanceof Rng)) {
      throw wrongType("rng", "a generator", rng);
    }
    this.select([index]).#moving((chains, arena) =>
      check(c.sdraw_chains_set(chains, 0, putState(arena, rng.state))),
    );
  }

  /** A copy of each chain. */
  *[Symbol.iterator](): Generator<Rng, void> {
    for (let index = 0; index < this.length; index++) {
      yield this.get(index);
    }
  }

  clone(): Chains {
    return this.#children(this.length, (parents, copies) => c.sdraw_chains_copy(parents, copies));
  }

  /** A child of each chain, for one sampling call. */
  fork(): Chains {
    return this.#children(this.length, (parents, children) =>
      c.sdraw_chains_fork(parents, children),
    );
  }

  /** Each chain's child at an address. A step may be an array, with an id or a name for each. */
  derive(...steps: Steps): Chains {
    if (steps.length === 0) {
      throw new TypeError("derive needs a step: a name or an integer");
    }
    return steps.reduce<Chains>((chains, step) => chains.#step(step), this);
  }

  #step(step: Steps[number]): Chains {
    if (typeof step === "string") {
      return this.#children(this.length, (parents, children, arena) =>
        c.sdraw_chains_derive_name(parents, ...arena.text("a step", step), children),
      );
    }
    if (isListOfNames(step)) {
      const { offsets, text } = namesOf(step);
      return this.#children(
        this.length === 1 ? step.length : this.length,
        (parents, children, arena) =>
          c.derive_names(parents, arena.copy(offsets), step.length, arena.copy(text), children),
      );
    }
    const ids = u64sOf("a step", step, stepsOf);
    return this.#children(
      this.length === 1 ? ids.length : this.length,
      (parents, children, arena) =>
        c.sdraw_chains_derive(parents, arena.copy(ids), ids.length, children),
    );
  }

  /** Skips sampling calls: one count for all chains, or one for each. */
  advance(calls: Integer | ArrayLike<Integer>): this {
    const counts = u64sOf("calls", calls, stepsOf);
    this.#moving((chains, arena) =>
      check(c.sdraw_chains_advance(chains, arena.copy(counts), counts.length)),
    );
    return this;
  }

  /** A token for each chain, from its row of logits. */
  sampleLogits(logits: Values, options?: TokenOptions<Param> & { logprobs?: false }): Int32Array;
  sampleLogits(logits: Values, options: TokenOptions<Param> & { logprobs: true }): Tokens;
  sampleLogits(logits: Values, options?: TokenOptions<Param>): Int32Array | Tokens {
    const { ids, logprobs } = sampleTokens(logits, options, this.length, (call) =>
      this.#moving((chains, arena) => call(arena, 0, chains)),
    );
    return logprobs ? { ids, logprobs } : ids;
  }

  /** One state a line. */
  override toString(): string {
    return this.#moving((chains, arena) => {
      const room = this.length * SIZE.text + 1;
      const text = arena.room(room);
      check(c.sdraw_chains_to_text(chains, text, room, arena.room(4)));
      return textAt(text);
    });
  }

  toJSON(): string {
    return this.toString();
  }
}
