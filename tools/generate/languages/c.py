"""The enum of kinds, and the one-call samplers of C."""

from collections.abc import Iterator
from typing import NamedTuple

from ..catalog import Sampler
from ..laws import describe, on_engines
from ..quantiles import Quantile, quantiles_of
from ..text import NOTICE, c_comment, call

_C_TYPES = {
    "f32": "float",
    "f64": "double",
    "bool": "bool",
    **{f"{s}{n}": f"{u}int{n}_t" for s, u in (("i", ""), ("u", "u")) for n in (8, 16, 32, 64)},
}
_LAST_TYPED_KIND = "LOGSERIES"  # later samplers have no calls on ThreeFry's typed state
_ONLY_BY_FILL = (
    *("NORMAL_PAIRS", "NORMAL_ZIGGURAT", "NORMAL_BOX_MULLER"),
    *("INTEGERS_ENDPOINT", "CHOICE", "PERMUTED_INDEX"),
)
_ONE_TYPE = {"BERNOULLI": "bool", "RADEMACHER": "i64"}


class Family(NamedTuple):
    prefix: str
    generator: str
    macro: str  # of src/api/shortcuts.h


_ANY_ENGINE = Family("sdraw_rng_", "sdraw_rng", "RETURN_VALUES")
_TYPED_STATE = Family("sdraw_", "sdraw_state", "RETURN_VALUES_OF_STATE")


class Shortcut(NamedTuple):
    start: str
    arguments: list[str]
    body: str
    qualifier: str


def _types(sampler: Sampler) -> list[str]:
    if sampler.kind in _ONE_TYPE:
        return [_ONE_TYPE[sampler.kind]]
    return [name for name in sampler.types if name in _C_TYPES and name != "bool"]


def _shortcuts(family: Family, whole: Sampler, ending: str) -> Iterator[Shortcut]:
    sampler = whole.forms[ending]
    types = _types(sampler)
    inlined = family is _ANY_ENGINE and sampler.is_cheap
    for name in types:
        scalar = "f64"
        if sampler.kind == "INTEGERS":
            scalar = f"{name[0]}64"
        suffix = f"_{name}" if len(types) > 1 else ""
        arguments = [f"{family.generator} *rng", f"{_C_TYPES[name]} *out", "size_t count"]
        arguments += [f"{_C_TYPES[scalar]} {param.name}" for param in sampler.params]
        params = [f"AS_{scalar.upper()}({param.name})" for param in sampler.params]
        params += [f"AS_F64({param.fallback})" for param in whole.params[len(params) :]]
        head = [f"SDRAW_{sampler.kind}", f"SDRAW_{name.upper()}"]
        yield Shortcut(
            f"sdraw_status {family.prefix}{sampler.kind.lower()}{ending}{suffix}",
            arguments,
            call(
                f"    {'RETURN_CHEAP_VALUES' if inlined else family.macro}",
                [*head, *(params or ["{0}"])],
                ";",
            ),
            "FLATTEN " if inlined else "",
        )


def _header(guard: str, about: list[str], body: str) -> str:
    opening = f"{c_comment(*about, NOTICE)}#ifndef {guard}\n#define {guard}\n"
    return f"{opening}\n// clang-format off\n{body}// clang-format on\n\n#endif\n"


def _kind(sampler: Sampler, quantile: Quantile | None) -> str:
    *others, last = sampler.types
    types = f"{', '.join(others)} or {last}" if others else last
    notes = [f"The values are {types}.", on_engines(sampler)]
    if sampler.table:
        notes.append(f"It needs a table of `{sampler.table}`.")
    paragraphs = describe(sampler, "", *notes, defaults=True)
    if quantile:
        condition = quantile.condition and f", for which {quantile.condition}"
        paragraphs.append(f"It has a quantile function{condition}.")
    return f"{c_comment(*paragraphs, indent='    ')}    SDRAW_{sampler.kind},\n\n"


def _kinds(samplers: list[Sampler]) -> str:
    quantiles = {quantile.sampler.kind: quantile for quantile in quantiles_of(samplers)}
    body = c_comment("A distribution, and the method that draws it. A kind never changes number.")
    body += "typedef enum sdraw_kind {\n"
    body += "".join(_kind(sampler, quantiles.get(sampler.kind)) for sampler in samplers)
    body += "    /* The number of kinds in these headers. A later library may have more. */\n"
    about = [
        "The kinds of distribution, each with its law and its parameters.",
        "A kind's parameters go in the `params` of an sdraw_distribution, in the order of its "
        "list here. Where it needs a table, the list ends with the values to give to "
        "sdraw_table_new. docs/samplers.md has the algorithms, and the limits of narrow types.",
    ]
    return _header("SAMEDRAW_KINDS_H", about, f"{body}    SDRAW_KIND_COUNT\n}} sdraw_kind;\n")


def _declarations(family: Family, samplers: list[Sampler], included: str) -> str:
    body = f'#include "{included}"\n\n#ifdef __cplusplus\nextern "C" {{\n#endif\n\n'
    for sampler in samplers:
        for ending, form in sampler.forms.items():
            engines = on_engines(form) if family is _ANY_ENGINE else ""
            body += c_comment(*describe(form, "Draws `count` values from", engines))
            for shortcut in _shortcuts(family, sampler, ending):
                body += call(f"SDRAW_API {shortcut.start}", shortcut.arguments, ";")
            body += "\n"
    return f"{body}#ifdef __cplusplus\n}}\n#endif\n"


def _definitions(families: dict[Family, list[Sampler]]) -> str:
    text = c_comment(f"The one-call samplers of samplers.h and threefry_samplers.h. {NOTICE}")
    text += '#include "shortcuts.h"\n\n// clang-format off\n'
    for family, samplers in families.items():
        for sampler, ending in ((s, ending) for s in samplers for ending in s.forms):
            for shortcut in _shortcuts(family, sampler, ending):
                text += call(shortcut.qualifier + shortcut.start, shortcut.arguments, " {")
                text += shortcut.body + "}\n"
    return text


def files(samplers: list[Sampler]) -> dict[str, str]:
    plain = [s for s in samplers if not (s.vector or s.table or s.kind in _ONLY_BY_FILL)]
    typed = plain[: [s.kind for s in plain].index(_LAST_TYPED_KIND) + 1]
    return {
        "include/samedraw/kinds.h": _kinds(samplers),
        "include/samedraw/samplers.h": _header(
            "SAMEDRAW_SAMPLERS_H",
            [
                "A call for each common sampler and type, which is also the quickest way to one "
                "value.",
                "Each call writes `count` values to `out` and advances `rng`. A null `rng` means "
                "the current generator of global.h. A parameter outside its domain gives "
                "SDRAW_ERROR_PARAMETER, and then nothing is written and `rng` does not move. For "
                "other types, arrays of parameters, tables and vectors, use sdraw_rng_fill.",
            ],
            _declarations(_ANY_ENGINE, plain, "rng.h"),
        ),
        "include/samedraw/threefry_samplers.h": _header(
            "SAMEDRAW_THREEFRY_SAMPLERS_H",
            [
                "The calls of samplers.h, on ThreeFry's typed state.",
                "Each call writes `count` values to `out` and advances `rng`. A null `rng` means "
                "the current generator of global.h.",
                "New samplers get no call here. To use one, copy the state with "
                "sdraw_rng_of_state, call samplers.h, and bring the state back with "
                "sdraw_state_of_rng. Otherwise it would not move, and its numbers would repeat.",
            ],
            _declarations(_TYPED_STATE, typed, "threefry.h"),
        ),
        "src/api/shortcuts.c": _definitions({_ANY_ENGINE: plain, _TYPED_STATE: typed}),
    }
