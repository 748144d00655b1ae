"""The samplers, as a traced function records them."""

from __future__ import annotations

import math
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from .._arguments import (
    MAX_LENGTH,
    TYPE_NAMES,
    U64_MAX,
    Shape,
    Size,
    axis_of,
    shape_of_size,
    type_name,
)
from .._catalog import find_kind
from .._params import check_one_reading, draw_shape, laid_over_components, number_array, to_param
from .._populations import population_of
from .._sampling import count_chains
from ._primitive import Array, Operation, Plan
from ._recording import Recording
from ._stand_ins import AnyState


def has_tracer(value: Any) -> bool:
    return any(isinstance(leaf, jax.core.Tracer) for leaf in jax.tree.leaves(value))


def _operand(name: str, value: Any, whole: bool = False) -> Array:
    if not isinstance(value, jax.Array) and not has_tracer(value):
        return np.asarray(to_param(name, value, whole))
    array = value if isinstance(value, jax.Array) else jnp.asarray(value)
    if array.dtype not in TYPE_NAMES and array.dtype != jnp.bfloat16:
        raise TypeError(f"{name} must be real numbers, not {array.dtype}")
    return array


def _jax_has(dtype: Any) -> bool:
    return bool(jax.dtypes.canonicalize_dtype(dtype) == jnp.dtype(dtype))


def _needs_x64(name: str, dtype: Any, other_fix: str = "use a 32-bit type") -> TypeError:
    return TypeError(
        f"{name}: {dtype} needs JAX's x64 mode. Call jax.config.update('jax_enable_x64', True), "
        f"or {other_fix}"
    )


def _plan(operation: Operation, name: str, shape: Shape, asked: Any, default: str) -> Plan:
    if math.prod(count for count in shape if count) > MAX_LENGTH:  # XLA would try to allocate it
        sizes = ", ".join(map(str, shape))
        raise ValueError(
            f"{name}: a draw holds at most 2^48 values, and the size ({sizes}) is more"
        )
    dtype = default if asked is None else type_name(asked)
    if _jax_has(dtype):
        return Plan(operation, shape, dtype)
    if asked is None and dtype == "int64":
        return Plan(operation, shape, "int32", narrow=True)
    if asked is None:
        fix = (
            "give the state the type float32, as in default_rng(seed, dtype='float32') or "
            "State(seed, dtype='float32'), or first call samedraw.set_default_dtype('float32')"
        )
        raise _needs_x64(name, dtype, fix)
    raise _needs_x64(name, dtype)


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
    if not has_tracer(given[-1:]):
        check_one_reading(kind, given)
    params = [_operand(*each) for each in zip(kind.params, given, kind.whole, strict=False)]
    if kind.table:
        params.append(_operand(kind.table, given[-1]))
    shape = draw_shape(kind, params or given, size, count_chains(state))
    default = state._default_type(kind.name)
    plan = _plan(Operation.SAMPLE, kind.sampler, shape, dtype, default)
    operands = laid_over_components(kind, tuple(params))
    plan = plan._replace(number=kind.number)
    return recording.call(plan, state, state._calls(kind.name), *operands)


def _population(sampler: str, name: str, value: Any, most: int) -> int | Array:
    """A number of items, or the items as JAX's, with nothing rounded off."""
    if has_tracer(value):
        if (items := jnp.asarray(value)).ndim == 0:
            raise TypeError(f"{sampler}: a number of items cannot be traced; make {name} static")
        return items
    constant = population_of(name, value, most)
    if isinstance(constant, int):
        return constant
    if constant.dtype == object:
        raise TypeError(f"{sampler}: no type of JAX's holds all the items of {name} unchanged")
    constant = number_array(name, constant)
    if _jax_has(constant.dtype):
        return jnp.asarray(constant)
    if constant.dtype.kind == "f":
        raise _needs_x64(sampler, constant.dtype)
    narrowed = constant.astype(jax.dtypes.canonicalize_dtype(constant.dtype))
    if not np.array_equal(narrowed, constant):
        raise _needs_x64(sampler, constant.dtype)
    return jnp.asarray(narrowed)


def permutation(recording: Recording, state: AnyState, x: Any, axis: Any, *, dtype: Any) -> Array:
    items = _population("permutation", "x", x, MAX_LENGTH)
    if isinstance(items, int):
        plan = _plan(Operation.PERMUTATION, "permutation", (items,), dtype, "int64")
        return recording.call(plan, state, 1)
    if dtype is not None:
        raise TypeError("dtype is for indices, so x must be the number of items")
    along = axis_of(axis, items.ndim)
    order = permutation(recording, state, items.shape[along], 0, dtype=None)
    return jnp.take(items, order, along, mode="clip", unique_indices=True)


def _indices(
    recording: Recording, state: AnyState, count: int, size: Size, replace: bool, p: Any, dtype: Any
) -> Array:
    weights = [] if p is None else [_operand("p", p)]
    if weights and weights[0].shape[-1:] != (count,):
        raise ValueError(f"p must have {count} weights, one for each of a, not {weights[0].shape}")
    if replace:
        name, param = ("choice/weighted", weights[0]) if weights else ("choice", count)
        return sample(recording, state, name, size, dtype, None, (param,))
    if count_chains(state) is not None:
        state._choose_distinct(count, (), p)  # refuses
    shape = () if size is None else shape_of_size(size)
    plan = _plan(Operation.CHOOSE_DISTINCT, "choice", shape, None, "int64")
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
    items = _population("choice", "a", a, U64_MAX)
    if dtype is not None and not (replace and isinstance(items, int)):
        raise TypeError("dtype and out need an integer a, and replace=True")
    if isinstance(items, int):
        return _indices(recording, state, items, size, replace, p, dtype)
    along = axis_of(axis, items.ndim)
    indices = _indices(recording, state, items.shape[along], size, replace, p, None)
    chosen = jnp.take(items, indices, along, mode="clip")
    return chosen if count_chains(state) is None else jnp.moveaxis(chosen, along, 0)
