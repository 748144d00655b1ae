/** Endless draws. */
import { countOf, u64Of } from "./arguments.js";
import { TYPES, checkHasSingles, copyOut, narrowed, newArray, single } from "./dtypes.js";
import type { Pointer } from "./exports.js";
import { type Request, pieceLength, putDistribution, snapshot } from "./request.js";
import { type State, putState, stateAt, textOf } from "./state.js";
import type { Integer, TypedArray } from "./types.js";
import { SIZE, c, check, resident, withArena } from "./wasm.js";

const FIRST_BUFFER = 8; // values, so that a draw that is soon dropped costs little
const LARGEST_BUFFER = 2048;
const NO_REALS = new Float64Array(0);

/** The values of one sampling call, one at a time and without end. */
export class Endless<Values extends TypedArray = TypedArray, Value = unknown> {
  readonly #origin: State;
  readonly #request: Request;
  #buffer: TypedArray;
  #reals: Float64Array = NO_REALS; // the buffer, if it holds the commonest kind of value
  #start = 0n; // the position of the buffer's first value
  #next = 0;

  /** @internal Moves `state` past the call. */
  constructor(state: State, request: Request) {
    if (!request.sampler.isVector) {
      checkHasSingles(request.type);
    }
    this.#origin = state.slice();
    this.#request = snapshot(request);
    this.#buffer = newArray(request.type, 0);
    this.#values(state);
  }

  #values(after?: State): Pointer {
    return resident(this, (arena) => {
      const { sampler, type, components } = this.#request;
      const rng = putState(arena, this.#origin);
      const distribution = putDistribution(arena, this.#request);
      const values = arena.room(SIZE.endless);
      check(
        c.sdraw_rng_endless(
          rng,
          distribution,
          type.code,
          BigInt(sampler.isVector ? components : 0),
          values,
        ),
      );
      stateAt(rng, after);
      return values;
    });
  }

  #read(start: bigint, length: number): TypedArray {
    const { type } = this.#request;
    const out = newArray(type, length);
    const room = Math.min(pieceLength(this.#request), length);
    withArena((arena) => {
      const values = this.#values();
      const buffer = arena.room(room * type.size);
      c.sdraw_endless_seek(values, start);
      for (let done = 0, count; done < length; done += count) {
        count = Math.min(room, length - done);
        check(c.sdraw_next_many(values, count, buffer));
        copyOut(buffer, out, done, count);
      }
    });
    return out;
  }

  #refill(): void {
    const { sampler, type, components } = this.#request;
    const wanted = Math.min(LARGEST_BUFFER, Math.max(FIRST_BUFFER, 4 * this.#buffer.length));
    const start = this.#start + BigInt(this.#next);
    const length = wanted - Number(start % BigInt(wanted)); // ARS is quickest from a round position
    this.#buffer = this.#read(start, Math.ceil(length / components) * components);
    this.#start = start;
    this.#next = 0;
    this.#reals =
      type === TYPES.f64 && !sampler.isVector ? (this.#buffer as Float64Array) : NO_REALS;
  }

  /** The next value; or from a sampler of vectors, the next vector. */
  next(): Value {
    return (
      this.#next < this.#reals.length ? this.#reals[this.#next++] : this.#nextOfAnyType()
    ) as Value;
  }

  #nextOfAnyType(): unknown {
    const { sampler, type, namesType, components } = this.#request;
    if (this.#next + components > this.#buffer.length) {
      this.#refill();
    }
    return sampler.isVector
      ? this.#buffer.slice(this.#next, (this.#next += components))
      : single(type, this.#buffer[this.#next++], namesType);
  }

  /** What `count` calls of `next` would give, in one array. */
  take(count: Integer): Values {
    const length = countOf("count", count) * this.#request.components;
    const values = this.#read(this.#start + BigInt(this.#next), length);
    this.#next += length;
    return values as Values;
  }

  *[Symbol.iterator](): Generator<Value, never> {
    for (;;) {
      yield this.next();
    }
  }

  /** The generator's text before the call. To resume, make the call on that, and set `position`. */
  get origin(): string {
    return textOf(this.#origin);
  }

  /** How many numbers have been given, a vector's components included. */
  get position(): Integer {
    return narrowed(BigInt.asUintN(64, this.#start + BigInt(this.#next)));
  }

  set position(position: Integer) {
    this.#start = u64Of("position", position);
    this.#next = 0;
    this.#reals = NO_REALS;
    this.#buffer = newArray(this.#request.type, 0);
  }
}
