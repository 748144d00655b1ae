"""The Go package's function for each distribution."""

from ..catalog import Sampler, forms_of
from ..laws import describe, on_engines
from ..text import comment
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
    """Go's comments have no markup for code."""
    prepares = f"It checks and prepares {sampler.table} once." if sampler.table else ""
    paragraphs = describe(sampler, f"{name} returns", on_engines(sampler), prepares)
    return comment(paragraphs, "//", list_indent="  ").replace("`", "").splitlines()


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
