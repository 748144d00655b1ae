"""Python's samplers as methods, and as the functions at the end of samedraw/__init__.py."""

import re
import textwrap
from typing import NamedTuple

from ..catalog import ROOT, Sampler
from ..text import NOTICE

PACKAGE = "python/samedraw"
FUNCTIONS_FOLLOW = "# The samplers of the global state, or of the innermost scope.\n"

# In _samplers/base.py and choosing.py: their arguments pick a row, or are no row's parameters.
BY_HAND = (
    *("choice", "integers", "multivariate_hypergeometric", "normal", "permuted_index"),
    "standard_normal",
)
NOT_ROWS = ("bytes", "endless", "lazy", "permutation", "shuffle")

# Where a signature follows NumPy's and not the row.
REQUIRED = {"multivariate_normal": "mean"}
BY_KEYWORD = {"weibull": "scale"}
WITH_A_STANDARD_FORM = ("cauchy", "exponential", "gamma")

NOTES = {
    "bernoulli": "It gives bools by default, and decides in float64.",
    "beta": "Its mean is `a / (a + b)`.",
    "bits": "They are uint32 or uint64.",
    "categorical": "The index is along the last axis of `logits`, and the axes before it broadcast "
    "over the result. A logit of -inf masks its item.",
    "cauchy": "Its median is `loc`, and its quartiles are `scale` from it.",
    "gumbel": "Its mode is `loc`.",
    "multivariate_normal": "`cov` may be semi-definite.",
    "pareto": "This is NumPy's form: add 1 for the classical Pareto.",
    "truncated_normal": "It is `z * scale + loc`, rounded once. The bounds are those of `z`.",
    "uniform": "Rounding never reaches `high`.",
    "vonmises": "`mu` is the direction, and `kappa` the concentration.",
    "wald": "Its variance is `mean**3 / scale`.",
    "weibull": "It is `scale * exponential() ** (1 / a)`.",
}

HEAD = f'''"""{NOTICE}"""

from __future__ import annotations

from typing import TYPE_CHECKING, SupportsIndex

from .._arguments import Out, Size
from .base import BaseSamplers, Result

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike
'''


class Argument(NamedTuple):
    name: str
    declared: str
    meaning: str


def _arguments(sampler: Sampler) -> list[Argument]:
    """The row's parameters, then its table's values; or for a vector that has neither, a length."""
    arguments = []
    for param in sampler.params:
        declared = f"{param.name}: ArrayLike"
        if param.fallback is not None and REQUIRED.get(sampler.name) != param.name:
            declared += f" = {int(param.fallback) if param.whole else param.fallback}"
        arguments.append(Argument(param.name, declared, f"`{param.name}` is {param.domain}."))
    if sampler.table:
        arguments.append(Argument(sampler.table, f"{sampler.table}: ArrayLike", ""))
    if sampler.vector and not arguments:
        arguments.append(Argument("d", "d: SupportsIndex", "`d` is the number of components."))
    return arguments


def _docstring(summary: str, sentences: list[str]) -> str:
    indent = " " * 8
    details = textwrap.fill(
        " ".join(filter(None, sentences)), 100, initial_indent=indent, subsequent_indent=indent
    )
    body = f"{summary}\n\n{details}\n{indent}" if details else summary
    return f'{indent}"""{body}"""\n'


def _method(name: str, declared: list[str], docstring: str, row: str, passed: list[str]) -> str:
    signature = "".join(f"        {each},\n" for each in ("self", *declared))
    call = ", ".join((f'"{row}"', "size", "dtype", "out", *passed))
    return (
        f"\n    def {name}(\n{signature}    ) -> Result:\n"
        f"{docstring}        return self._sample({call})\n"
    )


def _methods(sampler: Sampler) -> str:
    name, arguments = sampler.name, _arguments(sampler)
    usual = ["size: Size = None", "dtype: DTypeLike | None = None", "out: Out = None"]
    by_keyword = {BY_KEYWORD.get(name), *(param.name for param in sampler.later_params)}
    first = [each.declared for each in arguments if each.name not in by_keyword]
    last = [each.declared for each in arguments if each.name in by_keyword]
    layout = "The components lie along a last axis that follows `size`." if sampler.vector else ""
    docstring = _docstring(
        re.sub(r"^[a-z](?=[a-z])", lambda initial: initial[0].upper(), f"{sampler.summary}."),
        [NOTES.get(name, ""), layout, *(each.meaning for each in arguments)],
    )
    declared = [*first, *usual, *(["*", *last] if last else [])]
    text = _method(name, declared, docstring, name, [each.name for each in arguments])
    if name in WITH_A_STANDARD_FORM:
        passed = [p.name if p.fallback is None else str(p.fallback) for p in sampler.params]
        declared = [each.declared for each in arguments if each.name in passed]
        docstring = _docstring(f"`{name}({', '.join(passed)})`.", [])
        text += _method(f"standard_{name}", declared + usual, docstring, name, passed)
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
