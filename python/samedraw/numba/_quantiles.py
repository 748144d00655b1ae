"""The functions of samedraw.quantile, on numbers and on arrays."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from numba import types
from numba.core.errors import TypingError
from numba.extending import intrinsic, overload, register_jitable

from .. import _quantiles, quantile
from .._catalog import KINDS
from ._arguments import Variable, numeric_type, value_of, value_type
from ._emitter import WORD, Emitter, Operand, Value, call_c, enum
from ._samplers import _broadcast, filled


class _WithoutState(Emitter):
    def caller(self) -> Any:
        return call_c(self.builder, "numba_thread", WORD)


@intrinsic(prefer_literal=True)
def _invert(_: Any, name: Any, dtype: Any, given: Any) -> Any:
    kind, item = KINDS[name.literal_value], value_type(dtype.literal_value)
    variables = [Variable(*each) for each in enumerate(given)]
    rank = max(
        getattr(numeric_type(*each), "ndim", 0)
        for each in zip(("u", *kind.params), variables, strict=True)
    )

    def fill(e: Emitter, operands: list[Operand], to: Operand) -> None:
        e.check("quantiles_of_operands", enum(kind.number), e.params(*operands), e.params(to))

    def emit(context: Any, builder: Any, _: Any, codes: Sequence[Any]) -> Any:
        e = _WithoutState(context, builder, [Value(name, codes[0])])
        e.arguments = e.unpack(Value(given, codes[2]))
        operands = [e.operand(value_of(e, variable)) for variable in variables]
        shape = _broadcast(e, [operand.shape or () for operand in operands]) if rank else None
        return e.finish(filled(e, item, shape, partial(fill, e, operands)))

    return (types.Array(item, rank, "C") if rank else item)(name, dtype, given), emit


@overload(_quantiles.invert, prefer_literal=True)
def _typed(name: Any, dtype: Any, given: Any, out: Any) -> Any:
    def compiled(name: Any, dtype: Any, given: Any, out: Any) -> Any:
        return _invert(name, dtype, given)

    if not (out is None or isinstance(out, types.NoneType | types.Omitted)):
        raise TypingError("in compiled code, a quantile takes no out")
    return compiled if isinstance(name, types.StringLiteral) else None


for _name in quantile.__all__:
    register_jitable(getattr(quantile, _name))
