"""The JavaScript package's catalog, and its typed method for each sampler."""

import itertools
import json
from collections.abc import Iterable

from ..catalog import Param, Sampler
from ..laws import law_of
from ..text import NOTICE, comment

CATALOG = """\
import type { SamplerInfo } from "./types.js";

/** Every distribution, once for each of its methods. */
export const samplers: readonly SamplerInfo[] = [
"""

IMPORTS = """\
import { TYPES } from "./dtypes.js";
import { type OneValue, areAbsent, plainOptions } from "./one_value.js";
import type { Exactly, Integer, Mode, NoOptions, Options, Param, Result, Values } from "./types.js";
"""

CLASS = """\
/** Every sampler. `M` says what a call gives, and `Real` is the type of reals if it names none. */
export abstract class Samplers<M extends Mode, Real extends "f32" | "f64"> {
  /** @internal */
  protected abstract sample(name: string, options: unknown): unknown;

  /** @internal Only a generator or a key has this. */
  declare protected readonly oneValue?: OneValue;
"""


def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))


def union(names: Iterable[str]) -> str:
    return " | ".join(map(json.dumps, names))


def default_type(sampler: Sampler) -> str | None:
    """None for reals."""
    return None if (name := sampler.default_type["ars"]) == "f64" else name


def present(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


def entry(sampler: Sampler) -> str:
    fields = present(
        name=camel_case(sampler.name),
        libraryName=sampler.name,
        kind=sampler.number,
        method=sampler.method,
        isDefault=sampler.default_method,
        summary=sampler.summary,
        engines=sampler.engines,
        dtypes=sampler.types,
        defaultDtype=default_type(sampler),
        params=[
            present(name=param.name, default=param.fallback, whole=param.whole, domain=param.domain)
            for param in sampler.params
        ],
        table=sampler.table and {"name": sampler.table, "axes": sampler.table_axes},
        isVector=sampler.vector,
        perVector=sampler.per_vector,
    )
    return f"  {json.dumps(fields)},\n"


def field(sampler: Sampler, param: Param) -> str:
    default = "" if param.fallback is None else f" The default is {param.fallback:g}."
    kind = "Integer" if sampler.name == "choice" else "Param"
    about = law_of(sampler).explain(param.name, param)
    return f"  /** {about}{default} */\n  {param.name}{'?' * bool(default)}: {kind};\n"


def fields(sampler: Sampler) -> str:
    lines = [field(sampler, param) for param in sampler.params]
    if sampler.table:
        about = law_of(sampler).explain(sampler.table)
        lines.append(f"  /** {about} */\n  {sampler.table}: Values;\n")
    elif sampler.vector and not sampler.params:
        lines.append("  /** The length of a vector. */\n  dim: Integer;\n")
    return "".join(lines)


def params_type(name: str, methods: list[Sampler]) -> str:
    alternatives = []
    for own, alike in itertools.groupby(methods, fields):
        named = [sampler.method for sampler in alike if sampler.method]
        body = own + (f"  method?: {union(named)};\n" if named else "")
        alternatives.append(f"{{\n{body}}}" if body else "NoOptions")
    return f"export type {name} = {' | '.join(alternatives)};\n"


def names_of(sampler: Sampler) -> list[str]:
    return [sampler.table] if sampler.table else [param.name for param in sampler.params]


def quick_call(alike: list[Sampler], others: list[Sampler]) -> list[str]:
    """Tries one value of methods that have the same parameters. Each sampler has its own copy of
    this, because JavaScript reads an option quickly only where it always sees the same names."""
    first = alike[0]
    names = names_of(first)
    named = [f'method === "{each.method}" ? {each.number}' for each in alike if each.method]
    allowed = names + ["dtype"] * (not first.table) + ["method"] * bool(named)
    absent = ["size", "out", *(name for other in others for name in names_of(other))]
    absent += ["dtype"] * bool(first.table)
    defaults = {p.name: f" = {p.fallback:g}" for p in first.params if p.fallback is not None}
    read = ", ".join(name + defaults.get(name, "") for name in allowed + absent)

    kind = str(first.number)
    if named:
        kind = f"method === undefined ? {kind} : {' : '.join(named)} : -1"
    tests = ["given[Symbol.iterator] === undefined", f"areAbsent({', '.join(absent)})"]
    tests += [
        f"Number.isSafeInteger({p.name})" if p.whole else f'typeof {p.name} === "number"'
        for p in first.params
    ]
    numbers = [f"{p.name} as number" if p.whole else p.name for p in first.params]
    usual = f"TYPES.{dtype}" if (dtype := default_type(first)) else "undefined"
    call = f"draw({', '.join([kind, usual, 'dtype', *numbers])})"
    return [
        f"given = plainOptions({', '.join(['options', *map(json.dumps, allowed)])});",
        "if (given) {",
        f"  const {{ {read} }} = given;",
        f"  if ({' && '.join(tests)}) {{",
        f"    value = this.oneValue?.{f'index({kind}, {first.table})' if first.table else call};",
        "  }",
        "}",
    ]


def body(name: str, methods: list[Sampler]) -> list[str]:
    general = f'this.sample("{name}", options)'
    if methods[0].vector:
        return [f"return {general} as never;"]
    groups = [list(alike) for _, alike in itertools.groupby(methods, names_of)]
    lines = [
        line
        for alike in groups
        for line in quick_call(alike, [other for other in methods if other not in alike])
    ]
    lines[0] = ("const " if len(groups) == 1 else "let ") + lines[0]
    return ["let value;", *lines, f"return (value ?? {general}) as never;"]


def method(params: str, methods: list[Sampler]) -> str:
    first = methods[0]
    name = camel_case(first.name)
    law = law_of(first)
    lacking = "" if "pcg32" in first.engines else "PCG32 does not have it."
    notes = [f"Draws from {law.title}.", f"{law.formula} {lacking}".strip()]
    for other in methods[1:]:
        own = law_of(other)
        formula = own.formula * (own.formula != law.formula)
        notes.append(f'The method "{other.method}" gives {own.title}. {formula}')

    allowed = f"{params} & Options<M, {union(first.types)}>"
    tables = [sampler.table for sampler in methods if sampler.table]
    result = [json.dumps(dtype) if (dtype := default_type(first)) else "Real"]
    result += [json.dumps(first.vector), union(tables)] if tables else ["true"] * first.vector
    is_required = first.table or first.vector or any(p.fallback is None for p in first.params)
    given = f"G extends {allowed}" + ("" if is_required else " = never")
    return (
        f"  /**\n{comment(notes, '   *')}   */\n"
        f"  {name}<const {given}>(\n"
        f"    options{'' if is_required else '?'}: Exactly<G, {allowed}>,\n"
        f"  ): Result<M, G, {', '.join(result)}> {{\n"
        + "".join(f"    {line}\n" for line in body(name, methods))
        + "  }\n"
    )


def files(samplers: list[Sampler]) -> dict[str, str]:
    by_name: dict[str, list[Sampler]] = {}
    for sampler in samplers:
        by_name.setdefault(sampler.name.title().replace("_", "") + "Params", []).append(sampler)
    notice = f"// {NOTICE}\n"
    parts = [
        notice + IMPORTS,
        *itertools.starmap(params_type, by_name.items()),
        CLASS,
        *itertools.starmap(method, by_name.items()),
    ]
    return {
        "js/src/catalog.ts": notice + CATALOG + "".join(map(entry, samplers)) + "];\n",
        "js/src/samplers.ts": "\n".join(parts) + "}\n",
    }
