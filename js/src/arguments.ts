/** Users' numbers and arrays, checked for their JavaScript types and passed to the module. */
import { TYPES, type ValueType, isTypedArray, typeOfArray } from "./dtypes.js";
import { SamedrawError, wrongType } from "./errors.js";
import type { Pointer } from "./exports.js";
import type { NdArray, TypedArray } from "./types.js";
import { type Arena, c, view } from "./wasm.js";

const MAX_RANK = 16;
const U64_END = 1n << 64n;
const I64_END = 1n << 63n;

export interface Tensor {
  readonly data: TypedArray;
  readonly shape: readonly number[];
  readonly type: ValueType;
}

export type Operand = number | bigint | Tensor;

export type Given = Readonly<Record<string, unknown>>;

/** A misspelt option must not be passed over, since the default would give other numbers. */
export function optionsOf(caller: string, given: unknown, allowed: readonly string[]): Given {
  if (given === undefined) {
    return {};
  }
  if (typeof given !== "object" || given === null || Symbol.iterator in given) {
    throw wrongType(`${caller}'s options`, `an object, of {${allowed.join(", ")}}`, given);
  }
  for (const key in given) {
    if (!allowed.includes(key)) {
      throw new TypeError(`${caller} has no option ${key}; it takes ${allowed.join(", ")}`);
    }
  }
  return given as Given;
}

function checkNotRounded(name: string, value: number): void {
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw new TypeError(
      `${name} is ${value}, which may have been rounded; past 2^53, give a BigInt`,
    );
  }
}

export function integerOf(name: string, value: unknown): bigint {
  if (typeof value === "bigint") {
    return value;
  }
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw wrongType(name, "a whole number", value);
  }
  checkNotRounded(name, value);
  return BigInt(value);
}

export function u64Of(name: string, value: unknown): bigint {
  const whole = integerOf(name, value);
  if (whole < 0n || whole >= U64_END) {
    throw new SamedrawError(`${name} must be from 0 to 2^64-1, not ${whole}`, "argument");
  }
  return whole;
}

/** An id or a count of steps. One below 0 is its 64 bits, which as a count goes back. */
export function stepsOf(name: string, value: unknown): bigint {
  const steps = integerOf(name, value);
  if (steps < -I64_END || steps >= U64_END) {
    throw new SamedrawError(`${name} must be from -2^63 to 2^64-1, not ${steps}`, "argument");
  }
  return BigInt.asUintN(64, steps);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || isTypedArray(value);
}

export function u64sOf(name: string, values: unknown, convert = u64Of): BigUint64Array {
  if (values instanceof BigUint64Array) {
    return values;
  }
  const list = isList(values) ? values : [values];
  const words = new BigUint64Array(list.length);
  const halves = new Uint32Array(words.buffer);
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    if (typeof item === "number" && item >>> 0 === item) {
      halves[2 * i] = item; // far quicker than by way of a BigInt
    } else {
      words[i] = convert(list === values ? `${name}[${i}]` : name, item);
    }
  }
  return words;
}

/** The usual argument is a safe integer, which need not pass through a BigInt. */
function wholeNumberOf(name: string, value: unknown): number {
  return Number.isSafeInteger(value) ? (value as number) : Number(integerOf(name, value));
}

export function countOf(name: string, value: unknown): number {
  const count = wholeNumberOf(name, value);
  if (count < 0 || !Number.isSafeInteger(count)) {
    throw new SamedrawError(`${name} must be from 0 to 2^48, not ${String(value)}`, "size");
  }
  return count;
}

export function shapeOf(name: string, size: unknown): number[] {
  return isList(size) ? Array.from(size, (count) => countOf(name, count)) : [countOf(name, size)];
}

/** From the end if it is below 0, as for `Array.prototype.at`. */
export function indexOf(name: string, value: unknown, length: number): number {
  const index = wholeNumberOf(name, value);
  if (index < -length || index >= length) {
    throw new SamedrawError(`${name} is ${String(value)}, but the length is ${length}`, "size");
  }
  return index < 0 ? index + length : index;
}

export function lengthOf(shape: readonly number[]): number {
  return shape.reduce((length, count) => length * count, 1);
}

function scalarOf(name: string, value: unknown, whole: boolean): number | bigint {
  if (typeof value === "number") {
    if (whole) {
      checkNotRounded(name, value);
    }
    return value;
  }
  if (typeof value !== "bigint") {
    throw wrongType(name, "a number, a BigInt or an array of them", value);
  }
  if (value >= -I64_END && value < U64_END) {
    return value;
  }
  if (whole && value !== U64_END) {
    throw new SamedrawError(
      `${name} is ${value}, which does not fit in 64 bits`,
      "parameter",
      name,
    );
  }
  return Number(value);
}

/** Numbers if they hold every item exactly, or else 64-bit integers. */
function packed(name: string, items: (number | bigint)[], whole: boolean): TypedArray {
  const isExact = (item: number | bigint): boolean =>
    typeof item === "number" || BigInt(Number(item)) === item;
  if (!whole || items.every(isExact)) {
    return Float64Array.from(items, Number);
  }
  const integers = items.map((item) => (typeof item === "number" ? integerOf(name, item) : item));
  if (integers.every((item) => item < I64_END)) {
    return BigInt64Array.from(integers);
  }
  return u64sOf(name, integers);
}

function fromLists(name: string, lists: ArrayLike<unknown>, whole: boolean): Tensor {
  const shape: number[] = [];
  for (let part: unknown = lists; isList(part) && shape.length <= MAX_RANK; part = part[0]) {
    shape.push(part.length);
  }
  const items: (number | bigint)[] = [];
  const gather = (part: unknown, axis: number): void => {
    if (axis === shape.length && !isList(part)) {
      items.push(scalarOf(name, part, whole));
    } else if (isList(part) && part.length === shape[axis]) {
      for (let i = 0; i < part.length; i++) {
        gather(part[i], axis + 1);
      }
    } else {
      throw new TypeError(`${name} must have rows of one length, and at most ${MAX_RANK} axes`);
    }
  };
  gather(lists, 0);
  const data = packed(name, items, whole);
  return { data, shape, type: typeOfArray(name, data) };
}

function fromNdArray(name: string, { data, shape: given, dtype }: NdArray): Tensor {
  const type = typeOfArray(`${name}.data`, data, dtype);
  const shape = given === undefined ? [data.length] : shapeOf(`${name}.shape`, given);
  if (lengthOf(shape) !== data.length) {
    throw new SamedrawError(
      `${name} has ${data.length} values, but the shape [${shape.join(", ")}]`,
      "argument",
    );
  }
  return { data, shape, type };
}

export function operandOf(name: string, value: unknown, whole: boolean): Operand {
  if (typeof value !== "object" || value === null) {
    return scalarOf(name, value, whole);
  }
  if (isTypedArray(value)) {
    return { data: value, shape: [value.length], type: typeOfArray(name, value) };
  }
  if (Array.isArray(value)) {
    return fromLists(name, value, whole);
  }
  if (!("data" in value)) {
    return scalarOf(name, value, whole);
  }
  // Any other field, such as strides, could change what the data means.
  return fromNdArray(
    name,
    optionsOf(name, value, ["data", "shape", "dtype"]) as unknown as NdArray,
  );
}

export function tensorOf(name: string, value: unknown, whole = false): Tensor {
  const operand = operandOf(name, value, whole);
  if (typeof operand !== "object") {
    throw wrongType(name, "an array", value);
  }
  return operand;
}

export function putShape(arena: Arena, shape: readonly number[]): Pointer {
  const pointer = arena.room(8 * shape.length);
  const memory = view();
  for (let axis = 0; axis < shape.length; axis++) {
    memory.setUint32(pointer + 8 * axis, shape[axis], true);
    memory.setUint32(pointer + 8 * axis + 4, shape[axis] / 2 ** 32, true);
  }
  return pointer;
}

/** Sets the `sdraw_param` at `param`, and returns that. */
export function putOperand(arena: Arena, param: Pointer, operand: Operand): Pointer {
  if (typeof operand === "number") {
    c.set_real(param, operand);
  } else if (typeof operand === "bigint") {
    c.set_integer(param, operand, operand < I64_END);
  } else {
    const { data, shape, type } = operand;
    c.set_array(param, type.code, arena.copy(data), shape.length, putShape(arena, shape));
  }
  return param;
}

export function realsOf(name: string, values: unknown): Float64Array {
  const { data, type } = tensorOf(name, values);
  if (type === TYPES.f16 || type === TYPES.bf16) {
    throw new SamedrawError(`${name} may not hold ${type.name}`, "type");
  }
  return data instanceof Float64Array
    ? data
    : Float64Array.from(data as ArrayLike<unknown>, Number);
}
