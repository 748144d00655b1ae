/** What a generator and a key both do. */
import { countOf, isList, lengthOf, optionsOf, putOperand, tensorOf, u64Of } from "./arguments.js";
import { Draw } from "./draw.js";
import { TYPES, type ValueType, checkHasSingles, copyOut, newArray, singleAt } from "./dtypes.js";
import { SamedrawError, wrongType } from "./errors.js";
import type { Pointer } from "./exports.js";
import { OneValue } from "./one_value.js";
import { type Request, pieceLength, putRequest, requestOf } from "./request.js";
import { Samplers } from "./samplers.js";
import { type State, engineNamed, engineTagOf, moving, textOf } from "./state.js";
import { type Token, type TokenOptions, sampleTokens } from "./tokens.js";
import type { Engine, Integer, Mode, TypedArray, Values } from "./types.js";
import { type Arena, SIZE, c, check, view } from "./wasm.js";

/** The samplers of a generator's `lazy` or `endless`. */
export class Deferred<M extends Mode, Real extends "f32" | "f64"> extends Samplers<M, Real> {
  readonly #make: (name: string, options: unknown) => unknown;

  /** @internal */
  constructor(make: (name: string, options: unknown) => unknown) {
    super();
    this.#make = make;
  }

  /** @internal */
  protected sample(name: string, options: unknown): unknown {
    return this.#make(name, options);
  }
}

function fillInPieces(rng: Pointer, arena: Arena, request: Request): TypedArray {
  const length = lengthOf(request.shape);
  const room = pieceLength(request);
  const pieces = arena.room(SIZE.pieces);
  check(c.sdraw_pieces_open(rng, ...putRequest(arena, request), pieces));
  check(c.sdraw_pieces_select(pieces, 0n, BigInt(length), true));
  const out = request.out ?? newArray(request.type, length);
  const buffer = arena.room(room * request.type.size);
  const runs = arena.room(4 * 8);
  for (let done = 0; done < length;) {
    check(c.next_piece(pieces, room, buffer, runs));
    for (let k = 0, from = buffer; k < 2; k++) {
      const count = view().getFloat64(runs + 16 * k + 8, true);
      copyOut(from, out, view().getFloat64(runs + 16 * k, true), count);
      from += count * request.type.size;
      done += count;
    }
  }
  check(c.sdraw_pieces_end_state(pieces, rng));
  return out;
}

function fill(rng: Pointer, arena: Arena, request: Request): unknown {
  const { type, isSingle } = request;
  const length = lengthOf(request.shape);
  if (length > pieceLength(request)) {
    return fillInPieces(rng, arena, request);
  }
  if (isSingle) {
    checkHasSingles(type);
  }
  const values = arena.room(length * type.size);
  check(c.sdraw_rng_fill(rng, ...putRequest(arena, request), values));
  return isSingle
    ? singleAt(values, type, request.namesType)
    : copyOut(values, request.out ?? newArray(type, length));
}

function isRowOf(length: number, values: unknown): boolean {
  return isList(values) && values.length === length && typeof values[0] === "number";
}

export interface PickOptions {
  /** The items' weights. */
  p?: Values;
  /** Whether an item may come twice. The default is true. */
  replace?: boolean;
}

export abstract class Source<Real extends "f32" | "f64"> extends Samplers<"values", Real> {
  /** @internal */
  readonly state: State;
  /** @internal */
  protected override readonly oneValue: OneValue;
  readonly #reals: ValueType;

  /** @internal */
  constructor(state: State, reals: Real) {
    super();
    this.state = state;
    this.#reals = TYPES[reals];
    this.oneValue = new OneValue(state, this.#reals);
  }

  get engine(): Engine {
    return engineNamed(engineTagOf(this.state));
  }

  /** The state as text, which every language of samedraw can parse. */
  override toString(): string {
    return textOf(this.state);
  }

  toJSON(): string {
    return this.toString();
  }

  /** @internal */
  protected sample(name: string, options: unknown): unknown {
    const request = requestOf(name, options, "values", this.#reals);
    return moving(this.state, (rng, arena) => fill(rng, arena, request));
  }

  /** The same samplers. Each makes its call at once, but makes values only as they are read. */
  get lazy(): Deferred<"lazy", Real> {
    return new Deferred(
      (name, options) => new Draw(this.state, requestOf(name, options, "lazy", this.#reals)),
    );
  }

  /** The numbers from 0 to `count` - 1, in the order that `shuffle` would give them. */
  permutation(count: Integer): Uint32Array {
    const length = countOf("count", count);
    return moving(this.state, (rng, arena) => {
      const order = arena.room(4 * length);
      check(c.sdraw_rng_permutation(rng, TYPES.u32.code, order, length));
      return copyOut(order, newArray(TYPES.u32, length) as Uint32Array);
    });
  }

  /** Shuffles an array or a typed array in place, and returns it. */
  shuffle<Items extends unknown[] | TypedArray>(items: Items): Items {
    if (!isList(items) || (Array.isArray(items) && items.length > 0 && Object.isFrozen(items))) {
      throw wrongType("items", "an array that may be changed", items);
    }
    const list: unknown[] = items as unknown[];
    const before = Array.isArray(items)
      ? list.slice()
      : (Int8Array.prototype.slice.call(items) as ArrayLike<unknown>);
    this.permutation(list.length).forEach((from, to) => {
      list[to] = before[from];
    });
    return items;
  }

  /** `size` different indices, in the order chosen: below `a`, or by the weights `p`. */
  chooseDistinct(options: { size: Integer } & ({ a: Integer } | { p: Values })): BigInt64Array {
    const given = optionsOf("chooseDistinct", options, ["a", "p", "size"]);
    const count = countOf("size", given.size);
    const weights = given.p === undefined ? undefined : tensorOf("p", given.p);
    const population = u64Of("a", given.a ?? weights?.data.length);
    return moving(this.state, (rng, arena) => {
      const chosen = arena.room(8 * count);
      const param = weights ? putOperand(arena, arena.room(SIZE.param), weights) : 0;
      check(c.sdraw_rng_choose_distinct(rng, chosen, count, population, param));
      return copyOut(chosen, newArray(TYPES.i64, count) as BigInt64Array);
    });
  }

  /** One of the items, or an array of `size` of them, as NumPy's `choice` gives. */
  pick<Item>(items: ArrayLike<Item>, options?: PickOptions): Item;
  pick<Item>(items: ArrayLike<Item>, options: PickOptions & { size: Integer }): Item[];
  pick<Item>(items: ArrayLike<Item>, options?: PickOptions): Item | Item[] {
    const { p, size, replace = true } = optionsOf("pick", options, ["p", "size", "replace"]);
    if (!isList(items)) {
      throw wrongType("items", "an array", items);
    }
    if (typeof replace !== "boolean") {
      throw wrongType("replace", "true or false", replace);
    }
    if (size === undefined && replace && (p === undefined || isRowOf(items.length, p))) {
      const index = this.choice((p === undefined ? { a: items.length } : { p }) as never);
      return items[Number(index)];
    }
    const shape = p === undefined ? undefined : tensorOf("p", p).shape;
    if (shape && (shape.length !== 1 || shape[0] !== items.length)) {
      throw new SamedrawError(
        `p must have one weight for each of the ${items.length} items`,
        "argument",
        "p",
      );
    }
    const among = shape ? { p: p as Values } : { a: items.length };
    const request = { ...among, size: size === undefined ? 1 : countOf("size", size) };
    const indices = replace
      ? (this.sample("choice", request) as BigInt64Array)
      : this.chooseDistinct(request);
    const picked = Array.from(indices, (index) => items[Number(index)]);
    return size === undefined ? picked[0] : picked;
  }

  /** A language model's next token, from one row of logits. */
  sampleLogits(logits: Values, options?: TokenOptions<number> & { logprobs?: false }): number;
  sampleLogits(logits: Values, options: TokenOptions<number> & { logprobs: true }): Token;
  sampleLogits(logits: Values, options?: TokenOptions<number>): number | Token {
    const { ids, logprobs } = sampleTokens(logits, options, 1, (call) =>
      moving(this.state, (rng, arena) => call(arena, rng, 0)),
    );
    return logprobs ? { id: ids[0], logprob: logprobs[0] } : ids[0];
  }
}
