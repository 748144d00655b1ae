/** The types of values, and their way out of the module. */
import { SamedrawError, wrongType } from "./errors.js";
import type { Pointer } from "./exports.js";
import type { Dtype, Integer, TypedArray } from "./types.js";
import { bytesAt, bytesOf, view } from "./wasm.js";

export interface ValueType {
  readonly name: Dtype;
  /** Its `sdraw_type`. */
  readonly code: number;
  readonly size: number;
  readonly array: { new (length: number): TypedArray; readonly name: string };
}

const ARRAYS = {
  f32: Float32Array,
  f64: Float64Array,
  f16: Uint16Array,
  bf16: Uint16Array,
  u8: Uint8Array,
  u16: Uint16Array,
  u32: Uint32Array,
  u64: BigUint64Array,
  i8: Int8Array,
  i16: Int16Array,
  i32: Int32Array,
  i64: BigInt64Array,
  bool: Uint8Array,
};

const ALL: ValueType[] = Object.entries(ARRAYS).map(([name, array], index) => ({
  name: name as Dtype,
  code: index + 1,
  size: array.BYTES_PER_ELEMENT,
  array,
}));

export const TYPES = Object.fromEntries(ALL.map((type) => [type.name, type])) as Record<
  Dtype,
  ValueType
>;

// By name, so that an array from another frame or context is known too.
const BY_CLASS = new Map<string, ValueType>([
  ...ALL.filter(({ name }) => /^[fiu]\d/.test(name)).map(
    (type) => [type.array.name, type] as const,
  ),
  ["Uint8ClampedArray", TYPES.u8],
  ["Float16Array", TYPES.f16],
]);

export function typeNamed(name: unknown): ValueType {
  if (typeof name !== "string" || !Object.hasOwn(TYPES, name)) {
    throw wrongType("dtype", `one of ${Object.keys(TYPES).join(", ")}`, name);
  }
  return TYPES[name as Dtype];
}

export function isTypedArray(value: unknown): value is TypedArray {
  return ArrayBuffer.isView(value) && BY_CLASS.has((value as TypedArray)[Symbol.toStringTag]);
}

/** What an array holds: the type that is named, if its class suits that, or else its class's own. */
export function typeOfArray(name: string, array: unknown, dtype?: unknown): ValueType {
  const own = isTypedArray(array) ? BY_CLASS.get(array[Symbol.toStringTag]) : undefined;
  if (!own) {
    throw wrongType(name, "a typed array", array);
  }
  const type = dtype === undefined ? own : typeNamed(dtype);
  if (type !== own && BY_CLASS.get(type.array.name) !== own) {
    throw wrongType(name, `a ${type.array.name}, to hold ${type.name}`, array);
  }
  return type;
}

export function newArray(type: ValueType, length: number): TypedArray {
  try {
    return new type.array(length);
  } catch {
    throw new SamedrawError(
      `there is no memory for ${length} values; read a lazy draw in pieces`,
      "memory",
    );
  }
}

/** Copies `count` values into `out`, from its index `at`. */
export function copyOut<A extends TypedArray>(
  from: Pointer,
  out: A,
  at = 0,
  count = out.length,
): A {
  const size = out.BYTES_PER_ELEMENT;
  bytesOf(out).set(bytesAt(from, count * size), at * size);
  return out;
}

/** As a number, where that is exact. */
export function narrowed(value: bigint): Integer {
  const near = Number(value);
  return Number.isSafeInteger(near) ? near : value;
}

export type AnySingle = number | bigint | boolean;

/** An item of an array, as a call gives it alone. `isNamed` says that the call named its type. */
export function single(type: ValueType, item: Integer, isNamed: boolean): AnySingle {
  if (typeof item === "bigint") {
    return isNamed ? item : narrowed(item);
  }
  return type === TYPES.bool ? item !== 0 : item;
}

export function singleAt(from: Pointer, type: ValueType, isNamed: boolean): AnySingle {
  return type === TYPES.f64
    ? view().getFloat64(from, true)
    : single(type, copyOut(from, new type.array(1))[0], isNamed);
}

export function checkHasSingles(type: ValueType): void {
  if (type === TYPES.f16 || type === TYPES.bf16) {
    throw new SamedrawError(`${type.name} values come only as an array of their bits`, "type");
  }
}
