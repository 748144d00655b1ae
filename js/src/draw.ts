/** Lazy draws. */
import { indexOf, integerOf, isList, lengthOf, optionsOf, u64sOf } from "./arguments.js";
import { checkHasSingles, copyOut, newArray, single } from "./dtypes.js";
import { SamedrawError, wrongType } from "./errors.js";
import type { Pointer } from "./exports.js";
import { type Request, pieceLength, putRequest, snapshot } from "./request.js";
import { type State, putState, stateAt } from "./state.js";
import type { Dtype, Integer, TypedArray } from "./types.js";
import { SIZE, c, check, resident, withArena } from "./wasm.js";

/** A part of one axis, as a slice is in Python. */
export interface Range {
  start?: Integer;
  stop?: Integer;
  step?: Integer;
}

type Stepped = [start: number, count: number, step: number];

function stepped(range: unknown, length: number): Stepped {
  if (typeof range !== "object") {
    return [indexOf("an index", range, length), 1, 1];
  }
  const given = optionsOf("a range", range, ["start", "stop", "step"]);
  const wanted = Number(integerOf("step", given.step ?? 1));
  if (wanted === 0) {
    throw new SamedrawError("step must not be 0", "argument");
  }
  const step = Math.max(-length - 1, Math.min(length + 1, wanted));
  const [least, most] = step > 0 ? [0, length] : [-1, length - 1];
  const end = (name: string, missing: number): number => {
    if (given[name] === undefined) {
      return missing;
    }
    const index = Number(integerOf(name, given[name]));
    return Math.max(least, Math.min(most, index < 0 ? index + length : index));
  };
  const start = end("start", step > 0 ? least : most);
  const count = Math.max(0, Math.ceil((end("stop", step > 0 ? most : least) - start) / step));
  return [count > 0 ? start : 0, count, step];
}

/** The values of one sampling call, of which any piece can be read. It holds no numbers. */
export class Draw<Values extends TypedArray = TypedArray, Value = unknown> {
  readonly #origin: State;
  readonly #request: Request;

  /** @internal Moves `state` past the call. */
  constructor(state: State, request: Request) {
    this.#origin = state.slice();
    this.#request = snapshot(request);
    this.#draw(state);
  }

  #draw(after?: State): Pointer {
    return resident(this, (arena) => {
      const rng = putState(arena, this.#origin);
      const draw = arena.room(SIZE.draw);
      check(c.sdraw_rng_draw(rng, ...putRequest(arena, this.#request), draw));
      stateAt(rng, after);
      return draw;
    });
  }

  get shape(): number[] {
    return [...this.#request.shape];
  }

  get length(): number {
    return lengthOf(this.#request.shape);
  }

  get dtype(): Dtype {
    return this.#request.type.name;
  }

  /** The values from one row-major position up to another, as an array's `slice` gives them. */
  slice(start?: Integer, stop?: Integer): Values {
    const [first, length] = stepped({ start, stop }, this.length);
    const { type } = this.#request;
    const out = newArray(type, length);
    const room = pieceLength(this.#request);
    withArena((arena) => {
      const buffer = arena.room(Math.min(room, length) * type.size);
      for (let done = 0, count; done < length; done += count) {
        count = Math.min(room - ((first + done) % room), length - done);
        check(c.sdraw_read(this.#draw(), BigInt(first + done), count, buffer));
        copyOut(buffer, out, done, count);
      }
    });
    return out as Values;
  }

  /** A block, in row-major order: an index or a range for each axis. Axes left out are whole. */
  box(...axes: (Integer | Range)[]): Values {
    const { shape, type } = this.#request;
    if (axes.length > shape.length) {
      throw new SamedrawError(`the draw has ${shape.length} axes, not ${axes.length}`, "size");
    }
    const slices = shape.map((length, axis) =>
      stepped(axis < axes.length ? axes[axis] : {}, length),
    );
    const length = lengthOf(slices.map(([, count]) => count));
    return withArena((arena) => {
      const box = arena.room(slices.length * SIZE.slice);
      slices.forEach((slice, axis) => c.set_slice(box + axis * SIZE.slice, ...slice));
      const values = arena.room(length * type.size);
      check(c.sdraw_read_box(this.#draw(), box, values));
      return copyOut(values, newArray(type, length)) as Values;
    });
  }

  /** One value, by an index for each axis. */
  at(...indices: Integer[]): Value {
    const { shape, type, namesType } = this.#request;
    checkHasSingles(type);
    const checked = shape.map((length, axis) => indexOf(`index ${axis}`, indices[axis], length));
    return single(
      type,
      this.box(...checked, ...indices.slice(shape.length))[0],
      namesType,
    ) as Value;
  }

  /** The values at these row-major positions. */
  take(positions: ArrayLike<Integer>): Values {
    if (!isList(positions)) {
      throw wrongType("positions", "an array", positions);
    }
    const listed = u64sOf("positions", positions);
    const { type } = this.#request;
    return withArena((arena) => {
      const values = arena.room(listed.length * type.size);
      check(c.sdraw_read_positions(this.#draw(), arena.copy(listed), listed.length, values));
      return copyOut(values, newArray(type, listed.length)) as Values;
    });
  }
}
