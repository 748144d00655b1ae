"""Derivatives of a draw by the parameters that shift and stretch it.

The values are always the library's. Their slopes come from the same draw, made standard.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
from jax.interpreters import ad

from .._catalog import Kind, Slope
from ._plans import Array, Operation, Plan
from ._primitive import NO_FAILURE, call_p


def _slope_of(kind: Kind, place: int) -> int:
    """`place` counts the parameters, then the table."""
    if slope := (*kind.slopes, Slope.NOT_LINEAR)[place]:
        return slope
    name = (*kind.params, kind.table)[place]
    raise TypeError(
        f"{kind.sampler} has no gradient by {name}; only a parameter that shifts or stretches a "
        f"draw has. Pass jax.lax.stop_gradient({name})"
    )


def _standard_draw(kind: Kind, plan: Plan, words: Array, params: Sequence[Array]) -> Array:
    operands, packing = list(params), list(plan.packing)
    for k, slope in enumerate(kind.slopes):
        if slope != Slope.NOT_LINEAR:
            operands[k], packing[k] = jnp.float32(kind.defaults[k]), 0
    plan = plan._replace(packing=tuple(packing))
    return call_p.bind(NO_FAILURE, words, *operands, plan=plan)[1]


def _zero(array: Array) -> Any:
    return ad.Zero(jax.typeof(array).to_tangent_aval())


def _jvp(primals: Sequence[Array], tangents: Sequence[Any], *, plan: Plan) -> Any:
    report, values = call_p.bind(*primals, plan=plan)
    if plan.operation != Operation.SAMPLE or not jnp.issubdtype(values.dtype, jnp.floating):
        return (report, values), (_zero(report), _zero(values))

    kind = plan.kind
    _, words, *params = primals
    changes = [
        (_slope_of(kind, place), jnp.asarray(tangent, values.dtype))
        for place, tangent in enumerate(tangents[2:])
        if not isinstance(tangent, ad.Zero) and jax.typeof(tangent).dtype != jax.dtypes.float0
    ]
    standard = _standard_draw(kind, plan, words, params)
    slopes: dict[int, Array] = {
        Slope.ONE: jnp.ones_like(values),
        Slope.STANDARD: standard,
        Slope.ONE_MINUS_STANDARD: 1 - standard,
    }
    terms = [slopes[slope] * jnp.broadcast_to(by, values.shape) for slope, by in changes]
    return (report, values), (_zero(report), sum(terms[1:], terms[0]) if terms else _zero(values))


ad.primitive_jvps[call_p] = _jvp
