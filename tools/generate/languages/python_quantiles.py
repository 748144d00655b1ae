"""Python's module of quantile functions."""

import textwrap

from ..catalog import Sampler
from ..quantiles import NOTICE, Quantile, quantiles_of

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


def _function(quantile: Quantile) -> str:
    name, params = quantile.sampler.name, quantile.sampler.params
    declared = [
        f"{param.name}: ArrayLike" + ("" if param.fallback is None else f" = {param.fallback}")
        for param in params
    ]
    signature = "".join(f"    {each},\n" for each in ["u: ArrayLike", *declared, "out: Out = None"])
    dtype = "int64" if quantile.is_count else "float64"
    text = f"The {dtype} quantile of `{name}`: {quantile.sampler.summary}."
    if quantile.condition:
        condition = quantile.condition.replace("{", "`").replace("}", "`")
        text += f"\n\n    {textwrap.fill(f'{condition}.', 96, subsequent_indent='    ')}\n    "
    if len(text.partition("\n")[0]) > 90:
        text = (
            f"The {dtype} quantile of `{name}`.\n\n    That is a {quantile.sampler.summary}.\n    "
        )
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
