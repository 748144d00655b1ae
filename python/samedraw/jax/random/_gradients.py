"""A draw of reals, through which gradients flow to its parameters."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
from jax.custom_derivatives import SymbolicZero

from .._plans import Array
from ._calls import Size, call, one_key, prepare, type_of
from ._slopes import SLOPES, Drawn

_ROUND_TO_16_BITS = ("random", "uniform", "normal", "truncated_normal")


def reals(key: Any, name: str, size: Size | None, dtype: Any, *given: Any) -> jax.Array:
    asked = type_of(dtype, float)
    if not jnp.issubdtype(asked, jnp.floating):
        raise TypeError(f"{name}: dtype must be a real floating type, not {asked}")
    wide = asked if asked.itemsize >= 4 else jnp.dtype("float32")
    plan, operands = prepare(name, size, asked if name in _ROUND_TO_16_BITS else wide, given)
    traced = {k: x for k, x in enumerate(operands) if isinstance(x, jax.core.Tracer)}
    if not traced:
        return call(plan, one_key(key), *operands).astype(asked)
    constants = [None if k in traced else x for k, x in enumerate(operands)]

    def with_constants(traced: dict[int, Array]) -> list[Array]:
        return [traced.get(k, x) for k, x in enumerate(constants)]

    @jax.custom_jvp
    def draw(key: jax.Array, traced: dict[int, Array]) -> jax.Array:
        return call(plan, key, *with_constants(traced))

    def moves(primals: Sequence[Any], tangents: Sequence[Any]) -> tuple[Array, Array]:
        key, traced = primals
        x = draw(key, traced)
        params = [jnp.asarray(param, wide) for param in with_constants(traced)]
        slopes: Any = SLOPES[name](Drawn(key, x.astype(wide)), *params)
        total = jnp.zeros_like(x, wide)
        for k, tangent in tangents[1].items():
            if not isinstance(tangent, SymbolicZero) and tangent.dtype != jax.dtypes.float0:
                change = tangent.astype(wide)
                total += slopes[k](change) if callable(slopes[k]) else slopes[k] * change
        return x, total.astype(x.dtype)

    draw.defjvp(moves, symbolic_zeros=True)
    return draw(one_key(key), traced).astype(asked)
