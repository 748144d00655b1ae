"""The library's elementary functions of numbers, with the bits that they have in Python."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.errors import TypingError
from numba.extending import lower_builtin, type_callable

from .. import _elementary
from ._emitter import c_function

_REALS = (types.Float, types.Integer, types.Boolean)


def _register(name: str, count: int) -> None:
    function = getattr(_elementary, name)

    def result_for(*given: Any) -> Any:
        for x in given:
            if not isinstance(x, _REALS):
                wanted = "one real number" if count == 1 else "real numbers"
                raise TypingError(f"in compiled code, {name} takes {wanted}, not {x}")
        return types.float64

    @type_callable(function)
    def typer(_: Any) -> Callable[..., Any]:
        return (lambda x: result_for(x)) if count == 1 else (lambda x, y: result_for(x, y))

    @lower_builtin(function, *[types.Any] * count)
    def lower(context: Any, builder: Any, signature: Any, arguments: Sequence[Any]) -> Any:
        in_c = c_function(builder, f"sdraw_{name}_f64", *[ir.DoubleType()] * (count + 1))
        in_c.attributes.add("readnone")
        given = zip(arguments, signature.args, strict=True)
        return builder.call(in_c, [context.cast(builder, *each, types.float64) for each in given])


for _name in ("cos", "exp", "expm1", "lgamma", "log", "log1p", "sin"):
    _register(_name, 1)
_register("pow", 2)
