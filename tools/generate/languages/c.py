"""The enum of kinds, and the one-call samplers of C."""

from collections.abc import Iterator
from typing import NamedTuple

from ..catalog import Sampler
from ..text import NOTICE, c_comment, call, describe

_C_TYPES = {
    "f32": "float",
    "f64": "double",
    "bool": "bool",
    **{f"{s}{n}": f"{u}int{n}_t" for s, u in (("i", ""), ("u", "u")) for n in (8, 16, 32, 64)},
}
_LAST_TYPED_KIND = "LOGSERIES"  # later samplers have no calls on ThreeFry's typed state
_CHEAP = 4  # the most that a value costs whose entry is inlined; see src/api/one_value.h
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
    inlined = family is _ANY_ENGINE and sampler.cost <= _CHEAP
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


def _header(guard: str, about: str, body: str) -> str:
    opening = f"{c_comment(f'{about} {NOTICE}')}#ifndef {guard}\n#define {guard}\n"
    return f"{opening}\n// clang-format off\n{body}// clang-format on\n\n#endif\n"


def _kinds(samplers: list[Sampler]) -> str:
    body = "typedef enum sdraw_kind {\n"
    for sampler in samplers:
        names = [param.name for param in sampler.params]
        names += [f"a table of {sampler.table}"] if sampler.table else []
        notes = [", ".join(names)] if names else []
        notes += ["the last axis holds the components"] if sampler.vector else []
        comment = f" /* {'; '.join(notes)} */" if notes else ""
        body += f"    SDRAW_{sampler.kind},{comment}\n"
    about = "The kinds of distribution, with their parameters. docs/samplers.md has the domains."
    return _header("SAMEDRAW_KINDS_H", about, f"{body}    SDRAW_KIND_COUNT\n}} sdraw_kind;\n")


def _declarations(family: Family, samplers: list[Sampler], included: str) -> str:
    body = f'#include "{included}"\n\n#ifdef __cplusplus\nextern "C" {{\n#endif\n\n'
    for sampler in samplers:
        for ending, form in sampler.forms.items():
            body += c_comment(describe(form))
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
            "One call for each common job, and the quickest way to one value. A null `rng` means "
            "the current generator of global.h. For other types, arrays of parameters, tables and "
            "vectors, use sdraw_rng_fill.",
            _declarations(_ANY_ENGINE, plain, "rng.h"),
        ),
        "include/samedraw/threefry_samplers.h": _header(
            "SAMEDRAW_THREEFRY_SAMPLERS_H",
            "The calls of samplers.h on ThreeFry's typed state. New samplers get none: pass "
            "sdraw_rng_of_state(state) to their calls instead.",
            _declarations(_TYPED_STATE, typed, "threefry.h"),
        ),
        "src/api/shortcuts.c": _definitions({_ANY_ENGINE: plain, _TYPED_STATE: typed}),
    }
