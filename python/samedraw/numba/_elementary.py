"""The library's elementary functions of one number, with the bits that they have in Python."""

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


def _register(name: str) -> None:
    function = getattr(_elementary, name)

    @type_callable(function)
    def typer(_: Any) -> Callable[[Any], Any]:
        def result_for(x: Any) -> Any:
            if not isinstance(x, _REALS):
                raise TypingError(f"in compiled code, {name} takes one real number, not {x}")
            return types.float64

        return result_for

    @lower_builtin(function, types.Any)
    def lower(context: Any, builder: Any, signature: Any, arguments: Sequence[Any]) -> Any:
        of_one = c_function(builder, f"sdraw_{name}_f64", ir.DoubleType(), ir.DoubleType())
        of_one.attributes.add("readnone")
        x = context.cast(builder, arguments[0], signature.args[0], types.float64)
        return builder.call(of_one, [x])


for _name in ("cos", "exp", "expm1", "log", "log1p", "sin"):
    _register(_name)
