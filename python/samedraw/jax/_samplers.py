"""The samplers, as a traced function records them."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from .._arguments import (
    MAX_LENGTH,
    U64_MAX,
    Size,
    axis_of,
    shape_of_size,
)
from .._catalog import find_kind
from .._params import check_one_reading, draw_shape, laid_over_components, trusted_digits
from .._sampling import count_chains
from ._placement import taken
from ._plans import Array, Operation, Plan, has_tracer, items_of, operand_of, plan_for
from ._recording import Recording
from ._stand_ins import AnyState


def _check_one_reading(recording: Recording, state: AnyState, pvals: Array) -> None:
    plan = Plan(Operation.CHECK_ONE_READING, (0,), number=trusted_digits(pvals.dtype))
    recording.call(plan, state, 0, pvals.astype(float))


def sample(
    recording: Recording,
    state: AnyState,
    name: str,
    size: Size,
    dtype: Any,
    out: Any,
    given: tuple[Any, ...],
) -> Array:
    if out is not None:
        raise TypeError("out cannot be used in a traced function; take the result instead")
    kind = find_kind(name)
    is_traced = has_tracer(given[-1:])
    if not is_traced:
        check_one_reading(kind, given)
    params = [operand_of(*each) for each in zip(kind.params, given, kind.whole, strict=False)]
    if kind.table:
        params.append(operand_of(kind.table, given[-1]))
    shape = draw_shape(kind, params or given, size, count_chains(state))
    if is_traced and kind.name == "multinomial":
        _check_one_reading(recording, state, params[-1])
    default = state._default_type(kind.name)
    plan = plan_for(Operation.SAMPLE, kind.sampler, shape, dtype, default)
    operands = laid_over_components(kind, tuple(params))
    plan = plan._replace(number=kind.number)
    return recording.call(plan, state, state._calls(kind.name), *operands)


def permutation(recording: Recording, state: AnyState, x: Any, axis: Any, *, dtype: Any) -> Array:
    items = items_of("permutation", "x", x, MAX_LENGTH)
    if isinstance(items, int):
        plan = plan_for(Operation.PERMUTATION, "permutation", (items,), dtype, "int64")
        return recording.call(plan, state, 1)
    if dtype is not None:
        raise TypeError("dtype is for indices, so x must be the number of items")
    along = axis_of(axis, items.ndim)
    order = permutation(recording, state, items.shape[along], 0, dtype=None)
    return taken(items, order, along, unique=True)


def _indices(
    recording: Recording, state: AnyState, count: int, size: Size, replace: bool, p: Any, dtype: Any
) -> Array:
    weights = [] if p is None else [operand_of("p", p)]
    if weights and weights[0].shape[-1:] != (count,):
        raise ValueError(f"p must have {count} weights, one for each of a, not {weights[0].shape}")
    if replace:
        name, param = ("choice/weighted", weights[0]) if weights else ("choice", count)
        return sample(recording, state, name, size, dtype, None, (param,))
    if count_chains(state) is not None:
        state._choose_distinct(count, (), p)  # refuses
    shape = () if size is None else shape_of_size(size)
    plan = plan_for(Operation.CHOOSE_DISTINCT, "choice", shape, None, "int64")
    return recording.call(plan._replace(number=count), state, 1, *weights)


def choice(
    recording: Recording,
    state: AnyState,
    a: Any,
    size: Size,
    replace: bool,
    p: Any,
    axis: Any,
    *,
    dtype: Any,
    out: Any,
) -> Array:
    traced_count = isinstance(a, jax.core.Tracer) and jnp.issubdtype(a.dtype, jnp.integer)
    if out is not None or (traced_count and a.ndim == 0 and replace and p is None):
        return sample(recording, state, "choice", size, dtype, out, (a,))
    items = items_of("choice", "a", a, U64_MAX)
    if dtype is not None and not (replace and isinstance(items, int)):
        raise TypeError("dtype and out need an integer a, and replace=True")
    if isinstance(items, int):
        return _indices(recording, state, items, size, replace, p, dtype)
    along = axis_of(axis, items.ndim)
    indices = _indices(recording, state, items.shape[along], size, replace, p, None)
    chosen = taken(items, indices, along)
    return chosen if count_chains(state) is None else jnp.moveaxis(chosen, along, 0)
