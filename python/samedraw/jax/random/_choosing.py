"""The samplers of indices and items."""

from __future__ import annotations

import math
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from ..._arguments import MAX_LENGTH, U64_MAX, axis_of, flag, shape_of_size
from .._placement import taken
from .._plans import Array, Operation, Plan, items_of, operand_of, plan_for
from ._calls import GUMBEL_MODES, Size, call, check_option, one_key, placed, sample
from ._gradients import reals


def _order(key: jax.Array, count: int) -> jax.Array:
    return call(plan_for(Operation.PERMUTATION, "permutation", (count,), None, "int64"), key)


def _population(sampler: str, name: str, value: Any, most: int) -> int | jax.Array:
    if isinstance(value, jax.Array) and value.ndim > 0:  # it stays on its device, and may be keys
        return value
    items: int | jax.Array = items_of(sampler, name, value, most)
    return items


def permutation(
    key: Array, x: Array, axis: int = 0, independent: bool = False, *, out_sharding: Any = None
) -> jax.Array:
    """A shuffled copy of `x`, from `Key.permutation(x, axis)`.

    With `independent`, each of the `n` lines along `axis` has its own shuffle, and line `i` takes
    the key `split(key, n)[i]`.
    """
    key, items = one_key(key), _population("permutation", "x", x, MAX_LENGTH)
    along = axis_of(axis, getattr(items, "ndim", 1))
    if isinstance(items, int):
        return placed(_order(key, items), out_sharding)
    count = items.shape[along]
    if not flag("independent", independent) or items.ndim == 1:
        shuffled = taken(items, _order(key, count), along, unique=True)
        return placed(shuffled, out_sharding)
    others = items.shape[:along] + items.shape[along + 1 :]
    orders = jax.vmap(lambda each: _order(each, count))(jax.random.split(key, math.prod(others)))
    orders = jnp.moveaxis(orders.reshape(*others, count), -1, along)
    return placed(jnp.take_along_axis(items, orders, along), out_sharding)


def _indices(key: Array, count: int, shape: Size, replace: bool, p: Array) -> jax.Array:
    weights = [] if p is None else [operand_of("p", p)]
    if weights and weights[0].shape != (count,):
        raise ValueError(f"p must have {count} weights, one for each of a, not {weights[0].shape}")
    if replace:
        name, param = ("choice/weighted", weights[0]) if weights else ("choice", count)
        return sample(key, name, shape, None, param)
    sizes = shape_of_size(shape, "shape")
    if math.prod(sizes) > count:
        raise ValueError(f"choice: cannot take {math.prod(sizes)} of {count} without replacement")
    plan = plan_for(Operation.CHOOSE_DISTINCT, "choice", sizes, None, "int64")
    return call(plan._replace(number=count), one_key(key), *weights)


def choice(
    key: Array,
    a: Array,
    shape: Size = (),
    replace: bool = True,
    p: Array = None,
    axis: int = 0,
    mode: str | None = None,
) -> jax.Array:
    """Items of `a`, or indices below it, from `Key.choice(a, shape, replace, p, axis)`."""
    check_option("mode", mode, *GUMBEL_MODES)
    items, replace = _population("choice", "a", a, U64_MAX), flag("replace", replace)
    if isinstance(items, int):
        return _indices(key, items, shape, replace, p)
    along = axis_of(axis, items.ndim)
    return taken(items, _indices(key, items.shape[along], shape, replace, p), along)


def _distinct_categories(key: Array, logits: Array, shape: Size | None) -> jax.Array:
    """The largest of logits plus Gumbel noise are a draw without replacement, in order."""
    batch = logits.shape[:-1]
    whole = batch if shape is None else shape_of_size(shape, "shape")
    first = whole[: max(len(whole) - len(batch), 0)]
    if whole != first + batch or math.prod(first) > logits.shape[-1]:
        raise ValueError(
            f"categorical: without replacement, shape must end with {batch}, and ask for at most "
            f"{logits.shape[-1]} indices of each; it is {whole}"
        )
    scores = logits + reals(key, "gumbel", logits.shape, None, 0.0, 1.0)
    best = jax.lax.top_k(scores, math.prod(first))[1]
    check = Plan(Operation.CHECK_DISTINCT, (), "int32", number=math.prod(first))
    zero = call(check, one_key(key), scores)  # XLA would drop a call whose result is not used
    return jnp.moveaxis(best + zero, -1, 0).reshape(whole)


def categorical(
    key: Array,
    logits: Array,
    axis: int = -1,
    shape: Size | None = None,
    replace: bool = True,
    mode: str | None = None,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Indices with the odds `exp(logits)`, from `Key.categorical(logits)`.

    Without `replace`, they are the indices of the largest of `logits + Key.gumbel()`.
    """
    check_option("mode", mode, *GUMBEL_MODES)
    logits = operand_of("logits", logits)
    arrays = jnp if isinstance(logits, jax.Array) else np
    logits = arrays.moveaxis(logits, axis_of(axis, logits.ndim), -1)
    if flag("replace", replace):
        return placed(sample(key, "categorical", shape, None, logits), out_sharding)
    return placed(_distinct_categories(key, logits, shape), out_sharding)
