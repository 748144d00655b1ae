"""One draw from a key, as a call of python/src/xla_keys.c."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeAlias

import jax
import jax.numpy as jnp
import numpy as np

from ... import _core
from ..._arguments import Shape, shape_of_size
from ..._catalog import KINDS, Kind
from ..._key import Key
from ..._params import draw_shape, laid_over_components
from .._placement import placed_as, placed_as_operands
from .._plans import Array, Operation, Plan, operand_of, pack, plan_for

Size: TypeAlias = int | Sequence[int]

GUMBEL_MODES = (None, "low", "high", "highest")

_TARGET = f"samedraw_keys_{_core.version}"  # compilation caches outlive a version
_ANY_KEY = Key(0)

jax.ffi.register_ffi_target(_TARGET, _core.xla_key_handler(), platform="cpu")


def one_key(key: Any) -> jax.Array:
    """A typed key, from that or from the two words of a PRNGKey."""
    dtype = getattr(key, "dtype", None)
    if dtype is None:
        raise TypeError(f"key must come from jax.random.key(seed), not be a {type(key).__name__}")
    is_typed = jnp.issubdtype(dtype, jax.dtypes.prng_key)
    typed: jax.Array = key if is_typed else jax.random.wrap_key_data(key)
    if (engine := jax.random.key_impl(typed)) != "threefry2x32":
        raise TypeError(f"key must be JAX's default kind, threefry2x32, not {engine}")
    if typed.ndim > 0:
        raise ValueError(f"key must be one key, not an array of {typed.shape}; use jax.vmap")
    return typed


def type_of(dtype: Any, usual: type) -> np.dtype[Any]:
    """As in JAX, no type and Python's own types follow the x64 mode."""
    asked = usual if dtype is None else dtype
    follows_mode = dtype is None or asked is float or asked is int
    return np.dtype(jax.dtypes.canonicalize_dtype(asked) if follows_mode else asked)


def check_option(name: str, value: Any, *allowed: str | None) -> None:
    """For a choice among JAX's algorithms, of which ours is as accurate as the best."""
    if value not in allowed:
        raise ValueError(f"{name} must be one of {allowed}, not {value!r}")


@partial(jax.jit, static_argnums=0)
def _run(plan: Plan, key: jax.Array, *operands: Array) -> jax.Array:
    result = jax.ShapeDtypeStruct(plan.shape, jnp.dtype(plan.dtype))
    handler = jax.ffi.ffi_call(_TARGET, result, vmap_method="expand_dims")
    words, operands = jax.random.key_data(key), jax.lax.stop_gradient(operands)
    values = handler(words, *operands, plan=plan.attribute)
    typed: jax.Array = placed_as_operands(placed_as(values, words, 1), plan, operands)
    return typed


def call(plan: Plan, key: jax.Array, *operands: Array) -> jax.Array:
    """The result has the derivative 0."""
    plan, arrays = pack(plan, operands)
    values: jax.Array = _run(plan, key, *arrays)
    return values


def _lined_up(kind: Kind, name: str, operand: Array, shape: Shape) -> Array:
    """With an axis for each of the draw's, so that those of vmap line up before them."""
    own = kind.table_axes if name == kind.table else 0
    if operand.ndim < own:
        raise ValueError(f"{kind.sampler}: {name} must have {own} or more axes, not {operand.ndim}")
    over = shape[: len(shape) - kind.vector] if name == kind.table else shape
    sizes = operand.shape[: operand.ndim - own]
    padding = (1,) * (len(over) - len(sizes))
    if len(sizes) > len(over) or any(
        size not in (1, whole) for size, whole in zip(padding + sizes, over, strict=True)
    ):
        raise ValueError(
            f"{kind.sampler}: {name} has the shape {operand.shape}, which does not broadcast to "
            f"the draw's, {shape}"
        )
    return operand.reshape(padding + operand.shape)


def prepare(
    name: str, size: Size | None, dtype: Any, given: Sequence[Any]
) -> tuple[Plan, list[Array]]:
    """`given` are the catalog's parameters, then its table. No `dtype` means JAX's usual int."""
    kind = KINDS[name]
    names = [*kind.params, *filter(None, [kind.table])]
    params = [operand_of(*each) for each in zip(names, given, (*kind.whole, False), strict=False)]
    shape = draw_shape(kind, params, None if size is None else shape_of_size(size, "shape"))
    plan = plan_for(Operation.SAMPLE, kind.sampler, shape, dtype, "int64")
    laid = laid_over_components(kind, tuple(params))
    operands = [_lined_up(kind, *each, shape) for each in zip(names, laid, strict=True)]
    if not kind.table and not any(isinstance(param, jax.Array) for param in params):
        # Constants fail here, with a traceback, and not later inside XLA.
        _ANY_KEY._check(name, shape, "int64" if plan.narrow else plan.dtype, laid)
    return plan._replace(number=kind.number), operands


def sample(key: Any, name: str, size: Size | None, dtype: Any, *given: Any) -> jax.Array:
    plan, operands = prepare(name, size, dtype, given)
    return call(plan, one_key(key), *operands)


def placed(values: jax.Array, sharding: Any) -> jax.Array:
    result: jax.Array = values if sharding is None else jax.sharding.reshard(values, sharding)
    return result
