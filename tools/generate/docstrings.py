"""A Python sampler's docstring, from its row and its entry in laws.toml, if it has one yet."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from .catalog import Sampler
from .laws import LAWS
from .text import wrap

INDENT = " " * 8
NUMPY_PREFIXES = {"f": "float", "bf": "bfloat", "u": "uint", "i": "int", "bool": "bool"}


class Argument(NamedTuple):
    name: str
    annotation: str = "ArrayLike"
    kind: str = "array"
    default: float | None = None
    domain: str | None = None


def _filled(text: str, indent: str = INDENT) -> str:
    return "\n".join(wrap(text, 100, indent, indent)) + "\n"


def _section(title: str, body: str) -> str:
    return f"{INDENT}{title}\n{INDENT}{'-' * len(title)}\n{body}"


def _item(heading: str, text: str) -> str:
    return f"{INDENT}{heading}\n{_filled(text, INDENT + '    ')}"


def _argument(argument: Argument, meaning: str | None) -> str:
    default = "" if argument.default is None else f", default {argument.default}"
    domain = argument.domain and f"It is {argument.domain}"
    sentences = " ".join(f"{sentence}." for sentence in (meaning, domain) if sentence)
    return _item(f"{argument.name} : {argument.kind}{default}", sentences)


def _numpy_name(name: str) -> str:
    letters = name.rstrip("0123456789")
    return NUMPY_PREFIXES[letters] + name.removeprefix(letters)


def _any_of(types: Iterable[str]) -> str:
    *others, last = map(_numpy_name, types)
    return f"{', '.join(others)} or {last}" if others else last


def _dtypes(sampler: Sampler) -> str:
    usual = sampler.default_type["ars"]
    if "f64" in sampler.types:
        return f"{_any_of(sampler.types)}. By default it is the generator's."
    others = [name for name in sampler.types if name != usual]
    if not others:
        return f"Only {_numpy_name(usual)}."
    return f"{_numpy_name(usual)} by default. It may also be {_any_of(others)}."


def _usual_arguments(sampler: Sampler) -> str:
    size = (
        "The shape of the vectors' array. Their components add a last axis."
        if sampler.vector
        else "The shape of the result. Without it, single parameters give one Python number."
    )
    return (
        _item("size : int or tuple of ints, optional", size)
        + _item("dtype : dtype, optional", _dtypes(sampler))
        + _item("out : array, optional", "An array to fill and return.")
    )


def _example(name: str, law: dict[str, Any]) -> str:
    arguments = ", ".join(filter(None, [law["call"], "size=10**6"]))
    why = f"  # {law['why']}" if "why" in law else ""
    lines = [f">>> x = sd.default_rng(1).{name}({arguments})", f">>> print({law['shows']}){why}"]
    return "".join(f"{INDENT}{line}\n" for line in [*lines, law["gives"]])


def docstring(
    name: str, summary: str, sampler: Sampler, first: list[Argument], last: list[Argument]
) -> str:
    """`size`, `dtype` and `out` stand between the first arguments and the last."""
    law = LAWS.get(name, {})
    meanings = law.get("params", {})
    before, after = (
        "".join(_argument(each, meanings.get(each.name)) for each in part) for part in (first, last)
    )
    parts = [_section("Parameters", before + _usual_arguments(sampler) + after)]
    if law:
        text = f"{law['law']} {law.get('in_python', '')}"
        parts = [_filled(text), *parts, _section("Examples", _example(name, law))]
    body = "\n".join(parts)
    return f'{INDENT}"""{summary}\n\n{body}{INDENT}"""\n'
