"""Python's samplers as methods, and as the functions at the end of samedraw/__init__.py."""

import re

from ..catalog import ROOT, Sampler
from ..docstrings import Argument, docstring
from ..text import NOTICE

PACKAGE = "python/samedraw"
FUNCTIONS_FOLLOW = "# The samplers of the global state, or of the innermost scope.\n"

# The other files of _samplers/ have these: their arguments pick a row, or are no row's parameters.
BY_HAND = (
    *("choice", "integers", "multivariate_hypergeometric", "multivariate_normal", "normal"),
    *("permuted_index", "standard_exponential", "standard_normal"),
)
NOT_ROWS = ("bytes", "endless", "lazy", "permutation", "permuted", "shuffle")

# Where `size` must have the place that it has in NumPy.
BY_KEYWORD = {"weibull": "scale"}
WITH_A_STANDARD_FORM = ("cauchy", "gamma")

HEAD = f'''"""{NOTICE}"""

from __future__ import annotations

from typing import TYPE_CHECKING, SupportsIndex

from .._arguments import Out, Size
from .base import BaseSamplers, Result

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike
'''


def _arguments(sampler: Sampler) -> list[Argument]:
    """The row's parameters, then its table's values; or for a vector that has neither, a length."""
    arguments = []
    for param in sampler.params:
        default = param.fallback
        if default is not None and param.whole:
            default = int(default)
        kind = f"{'int' if param.whole else 'float'} or array"
        if sampler.vector and not sampler.per_vector:
            kind = "array"
        arguments.append(Argument(param.name, kind=kind, default=default, domain=param.domain))
    if sampler.table:
        arguments.append(Argument(sampler.table))
    if sampler.vector and not arguments:
        arguments.append(Argument("d", "SupportsIndex", "int"))
    return arguments


def _declared(argument: Argument) -> str:
    default = "" if argument.default is None else f" = {argument.default}"
    return f"{argument.name}: {argument.annotation}{default}"


def _method(
    name: str, summary: str, sampler: Sampler, arguments: list[Argument], passed: list[str]
) -> str:
    usual = ["size: Size = None", "dtype: DTypeLike | None = None", "out: Out = None"]
    by_keyword = {BY_KEYWORD.get(name), *(param.name for param in sampler.later_params)}
    first = [each for each in arguments if each.name not in by_keyword]
    last = [each for each in arguments if each.name in by_keyword]
    declared = ["self", *map(_declared, first), *usual, *["*"] * bool(last), *map(_declared, last)]
    signature = "".join(f"        {each},\n" for each in declared)
    call = ", ".join((f'"{sampler.name}"', "size", "dtype", "out", *passed))
    return (
        f"\n    def {name}(\n{signature}    ) -> Result:\n"
        f"{docstring(name, summary, sampler, first, last)}        return self._sample({call})\n"
    )


def _methods(sampler: Sampler) -> str:
    name, arguments = sampler.name, _arguments(sampler)
    summary = re.sub(r"^[a-z](?=[a-z])", lambda initial: initial[0].upper(), f"{sampler.summary}.")
    text = _method(name, summary, sampler, arguments, [each.name for each in arguments])
    if name in WITH_A_STANDARD_FORM:
        passed = [p.name if p.fallback is None else str(p.fallback) for p in sampler.params]
        required = [each for each in arguments if each.name in passed]
        summary = f"`{name}({', '.join(passed)})`."
        text += _method(f"standard_{name}", summary, sampler, required, passed)
    return text


def _class(name: str, base: str, purpose: str, samplers: list[Sampler]) -> str:
    head = f'\n\nclass {name}({base}[Result]):\n    """{purpose}"""\n\n    __slots__ = ()\n'
    return head + "".join(map(_methods, samplers))


def _functions(names: list[str]) -> str:
    path = ROOT / PACKAGE / "__init__.py"
    by_hand = path.read_text(encoding="utf-8").partition(FUNCTIONS_FOLLOW)[0]
    bound = "".join(f"{name} = _CURRENT.{name}\n" for name in names)
    listed = "".join(f'    "{name}",\n' for name in names)
    return f"{by_hand}{FUNCTIONS_FOLLOW}# {NOTICE}\n{bound}\n__all__ += [\n{listed}]\n"


def files(samplers: list[Sampler]) -> dict[str, str]:
    rows = [sampler for sampler in samplers if sampler.name not in BY_HAND]
    common = [sampler for sampler in rows if "pcg32" in sampler.engines]
    rest = [sampler for sampler in rows if sampler not in common]
    standard = (f"standard_{name}" for name in WITH_A_STANDARD_FORM)
    names = sorted({*(sampler.name for sampler in rows), *standard, *BY_HAND, *NOT_ROWS})
    return {
        f"{PACKAGE}/_samplers/generated.py": HEAD
        + _class("CommonSamplers", "BaseSamplers", "What every engine has.", common)
        + _class("CounterBasedSamplers", "CommonSamplers", "What PCG32 lacks.", rest),
        f"{PACKAGE}/__init__.py": _functions(names),
    }
