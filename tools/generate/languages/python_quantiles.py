"""Python's module of quantile functions."""

from ..catalog import Sampler
from ..laws import LAWS, law_of
from ..quantiles import NOTICE, Quantile, quantiles_of
from ..text import wrap

HEAD = f'''"""Quantile functions: the value below which a share `u` of a distribution lies.

Each takes `u`, from 0 to 1, and then its sampler's parameters. Arrays broadcast by NumPy's rules,
and the bits are the same everywhere. docs/scenarios.md has their uses and their accuracy.

{NOTICE}
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._arguments import Out
from ._quantiles import invert

if TYPE_CHECKING:
    from numpy.typing import ArrayLike
'''


def _docstring(quantile: Quantile, dtype: str) -> str:
    sampler, law = quantile.sampler, law_of(quantile.sampler)
    items = {"u : float or array": "The share of the distribution below the result, from 0 to 1."}
    for param in sampler.params:
        default = "" if param.fallback is None else f", default {param.fallback}"
        heading = f"{param.name} : {'int' if param.whole else 'float'} or array{default}"
        items[heading] = law.explain(param.name, param)
    items["out : array, optional"] = "An array to fill and return."
    condition = quantile.condition and f"For a quantile, {quantile.condition}."
    formula = LAWS.get(sampler.name, {}).get("law", "")
    lines = [*wrap(f"{formula} {condition}", 96), "", "Parameters", "----------"]
    for heading, text in items.items():
        lines += [heading, *wrap(text, 96, "    ", "    ")]
    body = "".join(f"    {line}".rstrip() + "\n" for line in lines)
    return f"The {dtype} quantile of the sampler `{sampler.name}`.\n\n{body}    "


def _function(quantile: Quantile) -> str:
    name, params = quantile.sampler.name, quantile.sampler.params
    declared = [
        f"{param.name}: ArrayLike" + ("" if param.fallback is None else f" = {param.fallback}")
        for param in params
    ]
    signature = "".join(f"    {each},\n" for each in ["u: ArrayLike", *declared, "out: Out = None"])
    dtype = "int64" if quantile.is_count else "float64"
    text = _docstring(quantile, dtype)
    given = ", ".join(["u", *(param.name for param in params)])
    return (
        f'\n\ndef {name}(\n{signature}) -> Any:\n    """{text}"""\n'
        f'    return invert("{name}", "{dtype}", ({given}), out)\n'
    )


def files(samplers: list[Sampler]) -> dict[str, str]:
    quantiles = quantiles_of(samplers)
    names = "".join(f'    "{name}",\n' for name in sorted(q.sampler.name for q in quantiles))
    functions = "".join(map(_function, quantiles))
    return {"python/samedraw/quantile.py": f"{HEAD}\n__all__ = [\n{names}]\n{functions}"}
