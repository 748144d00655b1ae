/** The types of arguments and results. Nothing here exists at run time. */
import type { Draw } from "./draw.js";
import type { Endless } from "./endless.js";

/** The array that holds each type. 16-bit floats come as their bits. */
export interface Arrays {
  f32: Float32Array;
  f64: Float64Array;
  f16: Uint16Array;
  bf16: Uint16Array;
  u8: Uint8Array;
  u16: Uint16Array;
  u32: Uint32Array;
  u64: BigUint64Array;
  i8: Int8Array;
  i16: Int16Array;
  i32: Int32Array;
  i64: BigInt64Array;
  bool: Uint8Array;
}

export type Dtype = keyof Arrays;
export type TypedArray = Arrays[Dtype];
export type Engine = "ars" | "threefry" | "pcg32" | "key";

/** A whole number. Past 2^53 it must be a BigInt. */
export type Integer = number | bigint;

export type Size = Integer | readonly Integer[];

/** A typed array in row-major order. Without a `dtype`, it holds what its class does. */
export interface NdArray {
  data: TypedArray;
  shape?: readonly number[];
  dtype?: Dtype;
}

export type Nested = readonly (number | bigint | Nested | TypedArray)[];
export type Values = TypedArray | Nested | NdArray;

/** One value for a whole draw, or an array that broadcasts over it by NumPy's rules. */
export type Param = number | bigint | Values;

/** What a sampler's call gives: values, a row for each chain, a lazy draw or an endless one. */
export type Mode = "values" | "rows" | "lazy" | "endless";

export type Options<M extends Mode, T extends Dtype> = {
  dtype?: T;
} & (M extends "endless"
  ? unknown
  : { /** The shape, but for a vector's own axis. */ size?: Size }) &
  (M extends "values" | "rows" ? { /** An array to fill and return. */ out?: Arrays[T] } : unknown);

/** Refuses an unknown option, as the call itself does. */
export type Exactly<Given, Allowed> = Given &
  Record<Exclude<keyof Given, Allowed extends unknown ? keyof Allowed : never>, never>;

export type NoOptions = Record<never, never>;

/** A value alone. A 64-bit integer is always a BigInt only if the call named its type. */
export type Single<T extends Dtype, Named extends boolean> = T extends "bool"
  ? boolean
  : T extends "f16" | "bf16"
    ? never
    : T extends "i64" | "u64"
      ? Named extends true
        ? bigint
        : Integer
      : number;

type TypeOf<Given, Default extends Dtype> = Given extends { dtype: infer T extends Dtype }
  ? T
  : Default;

type SingleOf<Given, Default extends Dtype> = Single<
  TypeOf<Given, Default>,
  Given extends { dtype: Dtype } ? true : false
>;

/** A flat table describes one distribution, so it alone does not make the result an array. */
type Shaping<Given, Table> = {
  [K in keyof Given]: K extends Table
    ? Given[K] extends TypedArray | readonly Integer[]
      ? never
      : Given[K]
    : Given[K];
}[keyof Given];

type ValuesOf<Given, Default extends Dtype, IsArray, Table> = Given extends { out: infer Out }
  ? Out
  : true extends IsArray | (Given extends { size: Size } ? true : false)
    ? Arrays[TypeOf<Given, Default>]
    : [Extract<Shaping<Given, Table>, object>] extends [never]
      ? | SingleOf<Given, Default>
        | ("size" extends keyof Given ? Arrays[TypeOf<Given, Default>] : never)
      : Arrays[TypeOf<Given, Default>];

/** `Given` is the type of a call's options, or `never` if it has none. */
export type Result<
  M extends Mode,
  Given,
  Default extends Dtype,
  IsVector extends boolean = false,
  Table extends string = never,
> = ResultsOf<[Given] extends [never] ? NoOptions : Given, Default, IsVector, Table>[M];

type ResultsOf<Given, Default extends Dtype, IsVector extends boolean, Table> = {
  values: ValuesOf<Given, Default, IsVector, Table>;
  rows: ValuesOf<Given, Default, true, Table>;
  lazy: Draw<Arrays[TypeOf<Given, Default>], SingleOf<Given, Default>>;
  endless: Endless<
    Arrays[TypeOf<Given, Default>],
    IsVector extends true ? Arrays[TypeOf<Given, Default>] : SingleOf<Given, Default>
  >;
};

export interface ParamInfo {
  readonly name: string;
  /** Absent where the parameter is required. */
  readonly default?: number;
  readonly whole: boolean;
  /** In words: "finite and above 0". */
  readonly domain: string;
}

/** A distribution with one method. */
export interface SamplerInfo {
  /** Of the generator's method. */
  readonly name: string;
  /** In C, Python and the command. */
  readonly libraryName: string;
  /** Its `sdraw_kind` in C. */
  readonly kind: number;
  readonly method?: string;
  readonly isDefault: boolean;
  readonly summary: string;
  readonly engines: readonly Engine[];
  readonly dtypes: readonly Dtype[];
  /** Absent for reals, which take the generator's type. */
  readonly defaultDtype?: Dtype;
  readonly params: readonly ParamInfo[];
  /** The parameter that is prepared once, and how many last axes describe one distribution. */
  readonly table?: { readonly name: string; readonly axes: number };
  readonly isVector: boolean;
  /** Its parameter has one value for a vector, not one for each component. */
  readonly perVector: boolean;
}
