/**
 * The numbers that NumPy, Python, R and PyTorch give for a seed. docs/replay.md is the guide.
 *
 * This is a module of its own, with its own WebAssembly, so neither loads the other. build.js
 * points wasm.ts at that binary, and exports each `sdraw_` function that is named here.
 */
import { countOf, integerOf, isList, optionsOf, realsOf } from "./arguments.js";
import { copyOut, narrowed, newArray, TYPES, typeNamed } from "./dtypes.js";
import { SamedrawError, wrongType } from "./errors.js";
import type { Pointer } from "./exports.js";
import { type Arena, bytesAt, c as wasm, check, textAt, withArena } from "./wasm.js";

export { SamedrawError };

type Status = number;
type Reals = [stream: Pointer, type: number, out: Pointer, count: number];
type Indices = [stream: Pointer, out: Pointer, count: number];

const c = wasm as unknown as {
  sdraw_last_error(): Pointer;
  sdraw_replay_real_type(original: number): number;
  sdraw_replay_seed(out: Pointer, original: number, seed: bigint): Status;
  sdraw_replay_seed_words(out: Pointer, original: number, words: Pointer, count: number): Status;
  sdraw_replay_load(
    out: Pointer,
    original: number,
    saved: Pointer,
    count: number,
    spare: Pointer,
  ): Status;
  sdraw_replay_set_card(stream: Pointer, multiprocessors: bigint, threads: bigint): Status;
  sdraw_replay_to_text(stream: Pointer, text: Pointer): Status;
  sdraw_replay_from_text(out: Pointer, text: Pointer, length: number): Status;
  sdraw_replay_random(...call: Reals): Status;
  sdraw_replay_uniform(...call: [...Reals, low: number, high: number]): Status;
  sdraw_replay_normal(...call: [...Reals, loc: number, scale: number]): Status;
  sdraw_replay_integers(...call: [...Indices, low: bigint, high: bigint]): Status;
  sdraw_replay_permutation(...call: Indices): Status;
  sdraw_replay_choice(
    ...call: [...Indices, population: bigint, replace: boolean, weights: Pointer]
  ): Status;
};

/** In the order of `sdraw_original`, from 1. */
const ORIGINALS = [
  "numpy",
  "numpy_legacy",
  "python",
  "r",
  "r_rounding",
  "torch",
  "torch_cuda",
] as const;
const STREAM_SIZE = wasm.size_of(0);
const TEXT_SIZE = 5120;

export type Original = (typeof ORIGINALS)[number];
type Whole = number | bigint;
/** The type changes the numbers. The default is the original's: "f32" for PyTorch. */
type Typed = { dtype?: "f32" | "f64" };
type One = { size?: undefined };
type Many = { size: number };
type RealArray = Float32Array | Float64Array;
type Choice = { replace?: boolean; p?: ArrayLike<number> };

/** For draws of over 1,024 values, as `torch.cuda.get_device_properties()` describes the GPU. */
export interface Card {
  multiprocessors?: number;
  threadsPerMultiprocessor?: number;
}

function i64Of(name: string, value: unknown): bigint {
  const number = integerOf(name, value);
  if (BigInt.asIntN(64, number) !== number) {
    throw new SamedrawError(`${name} must be from -2^63 to 2^63 - 1, not ${number}`, "parameter");
  }
  return number;
}

function realOf(name: string, value: unknown): number {
  if (typeof value !== "number") {
    throw wrongType(name, "one number", value);
  }
  return value;
}

const countIn = (size: unknown): number => (size === undefined ? 1 : countOf("size", size));

/**
 * A stream of another library's numbers. A call gives what the original's call gives, and leaves
 * the stream where that does. Without `size`, it gives one value. Indices start at 0.
 */
export class Replay {
  readonly #stream = new Uint8Array(STREAM_SIZE);

  /** @internal */
  constructor(write: (arena: Arena, stream: Pointer) => Status) {
    this.#move((arena, stream) => check(write(arena, stream)));
  }

  #move<T>(work: (arena: Arena, stream: Pointer) => T): T {
    return withArena((arena) => {
      const stream = arena.copy(this.#stream);
      const result = work(arena, stream);
      this.#stream.set(bytesAt(stream, STREAM_SIZE));
      return result;
    });
  }

  #reals(size: unknown, dtype: unknown, fill: (...call: Reals) => Status): number | RealArray {
    const usual = c.sdraw_replay_real_type(this.#stream[0]) === TYPES.f32.code ? "f32" : "f64";
    const [type, count] = [typeNamed(dtype ?? usual), countIn(size)];
    const values = this.#move((arena, stream) => {
      const out = arena.room(count * type.size);
      check(fill(stream, type.code, out, count));
      return copyOut(out, newArray(type, count)) as RealArray;
    });
    return size === undefined ? values[0] : values;
  }

  #integers(count: number, fill: (call: Indices, arena: Arena) => Status): BigInt64Array {
    return this.#move((arena, stream) => {
      const out = arena.room(8 * count);
      check(fill([stream, out, count], arena));
      return copyOut(out, new BigInt64Array(count));
    });
  }

  /** Whose numbers these are. */
  get original(): Original {
    return ORIGINALS[this.#stream[0] - 1];
  }

  /** The text that `parse` reads, in every language. */
  toString(): string {
    return this.#move((arena, stream) => {
      const text = arena.room(TEXT_SIZE);
      check(c.sdraw_replay_to_text(stream, text));
      return textAt(text);
    });
  }

  toJSON(): string {
    return this.toString();
  }

  /** Uniforms in [0, 1). */
  random(options?: Typed & One): number;
  random(options: Typed & Many): RealArray;
  random(options?: unknown): number | RealArray {
    const { size, dtype } = optionsOf("random", options, ["size", "dtype"]);
    return this.#reals(size, dtype, c.sdraw_replay_random);
  }

  /** Uniforms from `low` to `high`. */
  uniform(options?: { low?: number; high?: number } & Typed & One): number;
  uniform(options: { low?: number; high?: number } & Typed & Many): RealArray;
  uniform(options?: unknown): number | RealArray {
    const {
      low = 0,
      high = 1,
      size,
      dtype,
    } = optionsOf("uniform", options, ["low", "high", "size", "dtype"]);
    return this.#reals(size, dtype, (...call) =>
      c.sdraw_replay_uniform(...call, realOf("low", low), realOf("high", high)),
    );
  }

  /** Normals with mean `loc` and standard deviation `scale`. */
  normal(options?: { loc?: number; scale?: number } & Typed & One): number;
  normal(options: { loc?: number; scale?: number } & Typed & Many): RealArray;
  normal(options?: unknown): number | RealArray {
    const {
      loc = 0,
      scale = 1,
      size,
      dtype,
    } = optionsOf("normal", options, ["loc", "scale", "size", "dtype"]);
    return this.#reals(size, dtype, (...call) =>
      c.sdraw_replay_normal(...call, realOf("loc", loc), realOf("scale", scale)),
    );
  }

  /** Integers from `low` to `high - 1`. They are BigInts if `high` is one. */
  integers(options: { low?: number; high: number } & One): number;
  integers(options: { low?: number; high: number } & Many): number[];
  integers(options: { low?: Whole; high: bigint } & One): bigint;
  integers(options: { low?: Whole; high: bigint } & Many): bigint[];
  integers(options: unknown): Whole | Whole[] {
    const { low = 0, high, size } = optionsOf("integers", options, ["low", "high", "size"]);
    const made = this.#integers(countIn(size), (call) =>
      c.sdraw_replay_integers(...call, i64Of("low", low), i64Of("high", high)),
    );
    const values = typeof high === "bigint" ? Array.from(made) : Array.from(made, narrowed);
    return size === undefined ? values[0] : values;
  }

  /** 0 to `count - 1`, in the order in which a shuffle leaves them. */
  permutation(count: number): number[] {
    const made = this.#integers(countOf("count", count), (call) =>
      c.sdraw_replay_permutation(...call),
    );
    return Array.from(made, Number);
  }

  /** Shuffles an array or a typed array in place. */
  shuffle<T>(items: { length: number; [index: number]: T }): void {
    if (!isList(items) || (Array.isArray(items) && Object.isFrozen(items))) {
      throw wrongType("items", "an array that can be changed", items);
    }
    const before = Array.from<T>(items);
    this.permutation(items.length).forEach((index, place) => (items[place] = before[index]));
  }

  /**
   * Indices from 0 to `population - 1`, with the weights `p` if there are any. For Python, this is
   * `choices`, or `sample` without replacement. With neither a size nor weights, it is its `choice`.
   */
  choice(population: number, options?: Choice & One): number;
  choice(population: number, options: Choice & Many): number[];
  choice(population: number, options?: unknown): number | number[] {
    const { size, replace = true, p } = optionsOf("choice", options, ["size", "replace", "p"]);
    const high = countOf("population", population);
    if (typeof replace !== "boolean") {
      throw wrongType("replace", "true or false", replace);
    }
    if (size === undefined && p === undefined && this.original === "python") {
      return this.integers({ high });
    }
    const weights = p === undefined ? undefined : realsOf("p", p);
    if (weights && weights.length !== high) {
      throw new SamedrawError(`p must have one weight for each of the ${high} items`, "argument");
    }
    const made = this.#integers(countIn(size), (call, arena) =>
      c.sdraw_replay_choice(...call, BigInt(high), replace, weights ? arena.copy(weights) : 0),
    );
    return size === undefined ? Number(made[0]) : Array.from(made, Number);
  }
}

function numberOf(original: Original): number {
  if (!ORIGINALS.includes(original)) {
    throw wrongType("original", `one of ${ORIGINALS.join(", ")}`, original);
  }
  return ORIGINALS.indexOf(original) + 1;
}

/** Lowest first. */
function wordsOf(seed: unknown, mostBits = Infinity): number[] {
  let rest = integerOf("seed", seed);
  if (rest < 0n || rest.toString(2).length > mostBits) {
    const range = mostBits === Infinity ? "at least 0" : `from 0 to 2^${mostBits} - 1`;
    throw new SamedrawError(`seed must be ${range}, not ${rest}`, "state");
  }
  const words = [];
  do {
    words.push(Number(BigInt.asUintN(32, rest)));
    rest >>= 32n;
  } while (rest > 0n);
  return words;
}

function putOnCard(stream: Pointer, card: Card): Status {
  const { multiprocessors = 0, threadsPerMultiprocessor: threads = 0 } = card;
  const numbers = [
    i64Of("multiprocessors", multiprocessors),
    i64Of("threadsPerMultiprocessor", threads),
  ] as const;
  return numbers.some(Boolean) ? c.sdraw_replay_set_card(stream, ...numbers) : 0;
}

function seeded(original: Original, seed: bigint | number[], card: Card = {}): Replay {
  return new Replay(
    (arena, out) =>
      (typeof seed === "bigint"
        ? c.sdraw_replay_seed(out, numberOf(original), seed)
        : c.sdraw_replay_seed_words(
            out,
            numberOf(original),
            arena.copy(Uint32Array.from(seed)),
            seed.length,
          )) || putOnCard(out, card),
  );
}

const torchSeed = (seed: Whole): bigint | number[] =>
  seed < 0 ? i64Of("seed", seed) : wordsOf(seed);
const CARD = ["multiprocessors", "threadsPerMultiprocessor"];

/** As `numpy.random.default_rng(seed)`, for an integer of any size or a list of them. */
export function numpy(seed: Whole | ArrayLike<Whole>): Replay {
  return seeded("numpy", Array.from(isList(seed) ? seed : [seed], (part) => wordsOf(part)).flat());
}

/** As `numpy.random.seed(seed)` and `RandomState(seed)`, for 32 bits or a list of them. */
export function numpyLegacy(seed: Whole | ArrayLike<Whole>): Replay {
  return seeded(
    "numpy_legacy",
    isList(seed) ? Array.from(seed, (part) => wordsOf(part, 32)[0]) : i64Of("seed", seed),
  );
}

/** As Python's `random.seed(seed)`, for an integer of any size. */
export function python(seed: Whole): Replay {
  const number = integerOf("seed", seed);
  return seeded("python", wordsOf(number < 0n ? -number : number));
}

/** As R's `set.seed(seed)`. R sampled by "Rounding" before version 3.6. */
export function r(seed: Whole, options?: { sampleKind?: "Rejection" | "Rounding" }): Replay {
  const { sampleKind = "Rejection" } = optionsOf("r", options, ["sampleKind"]);
  if (sampleKind !== "Rejection" && sampleKind !== "Rounding") {
    throw wrongType("sampleKind", '"Rejection" or "Rounding"', sampleKind);
  }
  return seeded(sampleKind === "Rejection" ? "r" : "r_rounding", i64Of("seed", seed));
}

/** As `torch.manual_seed(seed)`, for tensors on a CPU. */
export function torch(seed: Whole): Replay {
  return seeded("torch", torchSeed(seed));
}

/** As `torch.manual_seed(seed)`, for tensors on an NVIDIA GPU. */
export function torchCuda(seed: Whole, card?: Card): Replay {
  return seeded("torch_cuda", torchSeed(seed), optionsOf("torchCuda", card, CARD));
}

/**
 * Goes on from the integers of a state that the original saved, such as `.Random.seed`. `spare` is
 * the normal that Python or NumPy's legacy generator had cached.
 */
export function load(
  original: Original,
  state: ArrayLike<Whole>,
  options?: Card & { spare?: number },
): Replay {
  const { spare, ...card } = optionsOf("load", options, ["spare", ...CARD]);
  if (!isList(state)) {
    throw wrongType("state", "an array of integers", state);
  }
  const saved = BigInt64Array.from(state, (value) => i64Of("state", value));
  return new Replay((arena, out) => {
    const normal = spare === undefined ? 0 : arena.copy(Float64Array.of(realOf("spare", spare)));
    return (
      c.sdraw_replay_load(out, numberOf(original), arena.copy(saved), saved.length, normal) ||
      putOnCard(out, card)
    );
  });
}

/** Reads the text of a stream, from any language. */
export function parse(text: string): Replay {
  return new Replay((arena, out) => c.sdraw_replay_from_text(out, ...arena.text("text", text)));
}
