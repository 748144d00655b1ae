"""The enum of kinds, and the one-call samplers of C."""

from collections.abc import Iterator
from typing import NamedTuple

from ..catalog import Sampler, forms_of
from ..text import NOTICE, c_comment, call, describe

_C_TYPES = {
    "f32": "float",
    "f64": "double",
    "bool": "bool",
    **{f"{s}{n}": f"{u}int{n}_t" for s, u in (("i", ""), ("u", "u")) for n in (8, 16, 32, 64)},
}
# Each family's prefix, its generator, and its fill.
_FAMILIES = (("sdraw_", "sdraw_state", "sdraw_fill"), ("sdraw_rng_", "sdraw_rng", "sdraw_rng_fill"))
_ONE_AT_A_TIME = ("NORMAL", "EXPONENTIAL")  # src/api/one_value.h
_ONLY_BY_FILL = (
    *("NORMAL_PAIRS", "NORMAL_ZIGGURAT", "NORMAL_BOX_MULLER"),
    *("INTEGERS_ENDPOINT", "CHOICE", "PERMUTED_INDEX"),
)
_ONE_TYPE = {"BERNOULLI": "bool", "RADEMACHER": "i64"}


class Shortcut(NamedTuple):
    start: str
    arguments: list[str]
    body: str


def _types(sampler: Sampler) -> list[str]:
    if sampler.kind in _ONE_TYPE:
        return [_ONE_TYPE[sampler.kind]]
    return [name for name in sampler.types if name in _C_TYPES and name != "bool"]


def _shortcuts(ending: str, sampler: Sampler) -> Iterator[Shortcut]:
    types = _types(sampler)
    for prefix, generator, fill in _FAMILIES:
        for name in types:
            scalar, wrap = ("double", "real")
            if sampler.kind == "INTEGERS":
                scalar, wrap = ("int64_t", "signed") if name[0] == "i" else ("uint64_t", "unsigned")
            suffix = f"_{name}" if len(types) > 1 else ""
            arguments = [f"{generator} *rng", f"{_C_TYPES[name]} *out", "size_t count"]
            arguments += [f"{scalar} {param.name}" for param in sampler.params]
            params = [f"sdraw_{wrap}({param.name})" for param in sampler.params] or ["{0}"]
            head = [fill, f"SDRAW_{sampler.kind}", f"SDRAW_{name.upper()}"]
            body = call("    RETURN_FILL", [*head, *params], ";")
            if generator == "sdraw_rng" and sampler.kind in _ONE_AT_A_TIME:
                body = call("    RETURN_IF_ONE", [*head[1:], *params], ";") + body
            yield Shortcut(
                f"sdraw_status {prefix}{sampler.kind.lower()}{ending}{suffix}", arguments, body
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


def _declarations(samplers: list[Sampler]) -> str:
    body = '#include "rng.h"\n#include "threefry.h"\n\n#ifdef __cplusplus\nextern "C" {\n#endif\n\n'
    for ending, sampler in forms_of(samplers):
        body += c_comment(describe(sampler))
        for shortcut in _shortcuts(ending, sampler):
            body += call(f"SDRAW_API {shortcut.start}", shortcut.arguments, ";")
        body += "\n"
    about = (
        "One call for each common job, on ThreeFry's typed state and on a generator of any engine. "
        "A null `rng` means the current generator of global.h. For other types, arrays of "
        "parameters, tables and vectors, use sdraw_rng_fill."
    )
    return _header("SAMEDRAW_SAMPLERS_H", about, f"{body}#ifdef __cplusplus\n}}\n#endif\n")


def _definitions(samplers: list[Sampler]) -> str:
    text = c_comment(f"The one-call samplers of samplers.h. {NOTICE}")
    text += """#include "../base/public.h"
#include "../samplers/catalog.h"
#include "one_value.h"

// clang-format off
#define RETURN_IF_ONE(kind, type, ...) \\
    if (count == 1 && made_one_value(rng, kind, type, (sdraw_param[]){__VA_ARGS__}, out)) \\
        return SDRAW_OK

/* A fill reads only its kind's parameters. Clearing the rest would slow the small ones. */
#define RETURN_FILL(fill, its_kind, type, ...) \\
    const sdraw_param given[] = {__VA_ARGS__}; \\
    sdraw_distribution distribution; \\
    distribution.kind = (its_kind); \\
    distribution.table = NULL; \\
    const int given_count = sizeof given / sizeof *given; \\
    for (int k = 0; k < catalog[its_kind].param_count; k++) { \\
        distribution.params[k] = k < given_count ? given[k] : (sdraw_param){0}; \\
    } \\
    const uint64_t length = count; \\
    return fill(rng, &distribution, type, 1, &length, out)

"""
    for ending, sampler in forms_of(samplers):
        for shortcut in _shortcuts(ending, sampler):
            text += call(shortcut.start, shortcut.arguments, " {") + shortcut.body + "}\n"
    return text


def files(samplers: list[Sampler]) -> dict[str, str]:
    plain = [s for s in samplers if not (s.vector or s.table or s.kind in _ONLY_BY_FILL)]
    return {
        "include/samedraw/kinds.h": _kinds(samplers),
        "include/samedraw/samplers.h": _declarations(plain),
        "src/api/shortcuts.c": _definitions(plain),
    }
