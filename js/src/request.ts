/** From a sampler's options to the draw that they ask for. */
import {
  type Given,
  type Operand,
  type Tensor,
  countOf,
  isList,
  lengthOf,
  operandOf,
  optionsOf,
  putOperand,
  putShape,
  shapeOf,
  tensorOf,
} from "./arguments.js";
import { samplers } from "./catalog.js";
import { TYPES, type ValueType, typeNamed, typeOfArray } from "./dtypes.js";
import { SamedrawError, wrongType } from "./errors.js";
import type { Pointer, Wanted } from "./exports.js";
import type { Mode, SamplerInfo, TypedArray } from "./types.js";
import { type Arena, SIZE, bytesOf, c } from "./wasm.js";

export interface Request {
  readonly sampler: SamplerInfo;
  readonly params: readonly (Operand | undefined)[];
  readonly table?: Tensor;
  readonly type: ValueType;
  readonly namesType: boolean;
  readonly shape: readonly number[];
  /** Of a vector sampler's vectors, and else 1. */
  readonly components: number;
  /** The call gives a value alone, not an array. */
  readonly isSingle: boolean;
  readonly out?: TypedArray;
}

interface Form {
  readonly sampler: SamplerInfo;
  readonly options: Record<Mode, string[]>;
}

/** A vector that no parameter gives a length takes it as `dim`. */
function needsDim(sampler: SamplerInfo): boolean {
  return sampler.isVector && !sampler.table && sampler.params.length === 0;
}

const HAVE_METHODS = new Set(samplers.filter(({ method }) => method).map(({ name }) => name));
const FORMS = new Map<string, Form[]>();
for (const sampler of samplers) {
  const endless = [
    ...sampler.params.map(({ name }) => name),
    ...(sampler.table ? [sampler.table.name] : []),
    ...(needsDim(sampler) ? ["dim"] : []),
    ...(HAVE_METHODS.has(sampler.name) ? ["method"] : []),
    "dtype",
  ];
  const values = [...endless, "size", "out"];
  const form = { sampler, options: { values, rows: values, lazy: [...endless, "size"], endless } };
  const others = FORMS.get(sampler.name) ?? [];
  FORMS.set(sampler.name, sampler.isDefault ? [form, ...others] : [...others, form]);
}

/** By the method that is named; or by the table that is given, as `choice`'s `p`. */
function formFor(name: string, given: Given | undefined): Form {
  const forms = FORMS.get(name) as Form[];
  if (forms.length === 1 || !given) {
    return forms[0];
  }
  if (given.method === undefined) {
    return (
      forms.find(
        ({ sampler: { table } }) => table && table.name in given && given[table.name] !== undefined,
      ) ?? forms[0]
    );
  }
  const form = forms.find(({ sampler }) => sampler.method === given.method);
  if (!form) {
    const methods = forms.flatMap(({ sampler }) => sampler.method ?? []).join(", ");
    throw wrongType(`${name}'s method`, `one of ${methods}`, given.method);
  }
  return form;
}

export function paramsOf(sampler: SamplerInfo, given: Given): (Operand | undefined)[] {
  return sampler.params.map(({ name, whole }) => {
    const param = given[name] === undefined ? undefined : operandOf(name, given[name], whole);
    if (typeof param !== "object") {
      return param;
    }
    if (sampler.name === "choice" && isList(given[name])) {
      throw new TypeError("choice's a is the number of items; to choose among items, use pick");
    }
    return sampler.perVector ? { ...param, shape: [...param.shape, 1] } : param;
  });
}

/** The shape that these would broadcast to. The library says if they do not. */
export function broadcast(shapes: readonly (readonly number[])[]): number[] {
  const widest = new Array<number>(Math.max(0, ...shapes.map(({ length }) => length))).fill(1);
  for (const shape of shapes) {
    shape.forEach((count, axis) => {
      const at = widest.length - shape.length + axis;
      widest[at] = count === 1 ? widest[at] : count;
    });
  }
  return widest;
}

function componentsOf(
  sampler: SamplerInfo,
  given: Given,
  arrays: Tensor[],
  table?: Tensor,
): number {
  if (needsDim(sampler)) {
    return countOf("dim", given.dim);
  }
  if (!table && arrays.length === 0) {
    throw wrongType(sampler.params[0].name, "an array", given[sampler.params[0].name]);
  }
  return (table ?? arrays[0]).shape.at(-1) ?? 1;
}

/** The axes of the draw that its parameters imply, but for a vector's own. */
function impliedAxes(sampler: SamplerInfo, arrays: Tensor[], table?: Tensor): number[] {
  const shapes = arrays.map(({ shape }) => (sampler.isVector ? shape.slice(0, -1) : shape));
  if (table && sampler.table) {
    shapes.push(table.shape.slice(0, -sampler.table.axes));
  }
  return shapes.length === 0 ? [] : broadcast(shapes);
}

function typeFor(sampler: SamplerInfo, given: Given, reals: ValueType): ValueType {
  const usual = sampler.defaultDtype ? TYPES[sampler.defaultDtype] : reals;
  if (given.out === undefined) {
    return given.dtype === undefined ? usual : typeNamed(given.dtype);
  }
  return typeOfArray("out", given.out, given.dtype);
}

/** With `rows`, the draw is over that many chains, which are its first axis. */
export function requestOf(
  name: string,
  options: unknown,
  mode: Mode,
  reals: ValueType,
  rows?: number,
): Request {
  const form = formFor(name, typeof options === "object" ? (options as Given) : undefined);
  const { sampler } = form;
  const given = optionsOf(name, options, form.options[mode]);
  const params = paramsOf(sampler, given);
  const table = sampler.table && tensorOf(sampler.table.name, given[sampler.table.name]);
  const type = typeFor(sampler, given, reals);
  const out = given.out as TypedArray | undefined;

  const arrays = params.filter((param) => typeof param === "object");
  const components = sampler.isVector ? componentsOf(sampler, given, arrays, table) : 1;
  let axes: number[];
  if (given.size !== undefined) {
    axes = shapeOf("size", given.size);
    axes = rows === undefined ? axes : [rows, ...axes];
  } else {
    axes = impliedAxes(sampler, arrays, table);
    axes = rows === undefined ? axes : [rows, ...axes.slice(1)];
    if (out && axes.length === 0) {
      axes = [Math.floor(out.length / (components || 1))];
    }
  }
  const shape = sampler.isVector ? [...axes, components] : axes;
  if (out && out.length !== lengthOf(shape)) {
    throw new SamedrawError(
      `out holds ${out.length} values, but the draw has the shape [${shape.join(", ")}]`,
      "size",
    );
  }
  const isSingle = shape.length === 0 && given.size === undefined;
  return {
    sampler,
    params,
    table,
    type,
    namesType: given.dtype !== undefined,
    shape,
    components,
    isSingle,
    out,
  };
}

/** The same, with arrays that the user can no longer change. */
export function snapshot(request: Request): Request {
  const copy = (array: Tensor): Tensor => {
    const data = new array.type.array(array.data.length);
    bytesOf(data).set(bytesOf(array.data));
    return { ...array, data };
  };
  return {
    ...request,
    params: request.params.map((param) => (typeof param === "object" ? copy(param) : param)),
    table: request.table && copy(request.table),
  };
}

export function putDistribution(
  arena: Arena,
  { sampler, params, table }: Pick<Request, "sampler" | "params" | "table">,
): Pointer {
  const distribution = arena.zeros(SIZE.distribution);
  params.forEach((param, k) => {
    if (param !== undefined) {
      putOperand(arena, c.distribution_param(distribution, k), param);
    }
  });
  const prepared = table
    ? arena.table(sampler.kind, putOperand(arena, arena.room(SIZE.param), table))
    : 0;
  c.set_kind(distribution, sampler.kind, prepared);
  return distribution;
}

export function putRequest(arena: Arena, request: Request): Wanted {
  const { type, shape } = request;
  return [putDistribution(arena, request), type.code, shape.length, putShape(arena, shape)];
}

const PIECE_BYTES = 1 << 16;

/** How many values to make at a time, so that the module's memory stays small and in the cache. */
export function pieceLength({ type, components }: Request): number {
  const whole = Math.min(components || 1, 1 << 22); // a part of a vector can cost as much as all of it
  return Math.ceil(PIECE_BYTES / type.size / whole) * whole;
}
