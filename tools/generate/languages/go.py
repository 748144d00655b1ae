"""The Go package's function for each distribution."""

import textwrap

from ..catalog import Sampler, forms_of
from ..type_groups import group_of

PATH = "distributions.go"
# Names of several words that the catalog runs together.
SPELLINGS = {
    "CHISQUARE": "ChiSquare",
    "LOGGAMMA": "LogGamma",
    "LOGNORMAL": "LogNormal",
    "LOGSERIES": "LogSeries",
    "NONCENTRAL_CHISQUARE": "NoncentralChiSquare",
    "VONMISES": "VonMises",
}
TYPE_PREFIXES = {"bf": "BFloat", "f": "float", "i": "int", "u": "uint", "bool": "bool"}

HEADER = """\
// Code generated from src/samplers/rows.inc by `python -m tools.generate`. DO NOT EDIT.

package samedraw

// #include "internal/bridge.h"
import "C"
"""


def go_type(name: str) -> str:
    letters = name.rstrip("0123456789")
    return "Float16" if name == "f16" else TYPE_PREFIXES[letters] + name.removeprefix(letters)


def documentation(sampler: Sampler, name: str) -> list[str]:
    sentences = [f"{name} returns a distribution: {sampler.summary}."]
    if len(sampler.engines) == 1:
        sentences.append(f"Only the engine {sampler.engines[0].upper()} has it.")
    if sampler.vector:
        sentences.append("A vector lies along the last axis.")
    if sampler.table:
        sentences.append(f"It checks and prepares {sampler.table} once.")
    lines = textwrap.wrap(" ".join(sentences), 97)
    for param in sampler.params:
        array = " An array needs a last axis of 1." if sampler.per_vector else ""
        item = f"{param.name} must be {param.domain}.{array}"
        lines += textwrap.wrap(item, 97, initial_indent="  - ", subsequent_indent="    ")
    return [f"// {line}" for line in lines]


def name_of(ending: str, sampler: Sampler) -> str:
    return SPELLINGS.get(sampler.kind, (sampler.kind + ending).title().replace("_", ""))


def function(ending: str, sampler: Sampler) -> str:
    name = name_of(ending, sampler)
    group = group_of(sampler.types)
    element = "T" if group else go_type(sampler.types[0])
    names = [param.name for param in sampler.params]
    letters = "PQRS"[: len(names)]

    generics = [f"T {group}"] if group else []
    generics += [f"{', '.join(letters)} Param"] if names else []
    arguments = [f"{param} {letter}" for param, letter in zip(names, letters, strict=True)]
    maker, result, passed = f"of{len(names)}", f"Distribution[{element}]", names
    if len(names) > 2:
        passed = [f"new(rest[{element}])", *names]
    if sampler.table:
        generics.append("V Values")
        arguments.append(f"{sampler.table} V")
        maker, result = "withTable", f"({result}, error)"
        passed = [f"param({param})" for param in (sampler.table, *names)]

    brackets = f"[{', '.join(generics)}]" if generics else ""
    listed = ", ".join([f"C.SDRAW_{sampler.kind}", *passed])
    return "\n".join(
        [
            *documentation(sampler, name),
            f"func {name}{brackets}({', '.join(arguments)}) {result} {{",
            f"\treturn {maker}[{element}]({listed})",
            "}\n",
        ]
    )


def files(samplers: list[Sampler]) -> dict[str, str]:
    return {PATH: "\n".join([HEADER, *(function(*form) for form in forms_of(samplers))])}
