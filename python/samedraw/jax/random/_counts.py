"""The samplers of bits and whole numbers. Their gradients are 0."""

from __future__ import annotations

from functools import cache
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from ..._arguments import shape_of_size
from .._plans import Array, check_jax_has
from ._calls import Size, call, check_option, one_key, placed, prepare, sample, type_of


def _counts(
    key: Array, name: str, size: Size | None, dtype: np.dtype[Any], *given: Any
) -> jax.Array:
    """The library counts in int64. A count that int32 cannot hold is an error, and never wraps."""
    check_jax_has(name, dtype)
    if jnp.issubdtype(dtype, jnp.floating):
        return sample(key, name, size, None, *given).astype(dtype)
    if dtype not in (np.int32, np.int64):
        raise TypeError(f"{name}: dtype must be int32, int64 or a floating type, not {dtype}")
    plan, operands = prepare(name, size, None, given)
    plan = plan._replace(dtype=dtype.name, narrow=dtype == np.int32)
    return call(plan, one_key(key), *operands)


def bits(key: Array, shape: Size = (), dtype: Any = None, *, out_sharding: Any = None) -> jax.Array:
    """Uniform bits, from `Key.bits()`. As in JAX, a narrower type has the low bits of a uint32."""
    asked = type_of(dtype, np.uint64)
    drawn = np.uint32 if asked in (np.uint8, np.uint16) else asked
    return placed(sample(key, "bits", shape, drawn).astype(asked), out_sharding)


def randint(
    key: Array,
    shape: Size,
    minval: Array,
    maxval: Array,
    dtype: Any = None,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Integers from `minval` and below `maxval`, with no bias, from `Key.integers`."""
    return placed(sample(key, "integers", shape, type_of(dtype, int), minval, maxval), out_sharding)


def bernoulli(
    key: Array,
    p: Array = 0.5,
    shape: Size | None = None,
    mode: str = "low",
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """True with the probability `p`, from `Key.bernoulli(p)`, which decides in float64."""
    check_option("mode", mode, "low", "high")
    return placed(sample(key, "bernoulli", shape, bool, p), out_sharding)


def rademacher(
    key: Array, shape: Size = (), dtype: Any = None, *, out_sharding: Any = None
) -> jax.Array:
    """-1 or 1 with even odds, from `Key.rademacher()`."""
    asked = type_of(dtype, int)
    check_jax_has("rademacher", asked)
    drawn = np.int8 if jnp.issubdtype(asked, jnp.floating) else asked
    return placed(sample(key, "rademacher", shape, drawn).astype(asked), out_sharding)


def poisson(
    key: Array,
    lam: Array,
    shape: Size | None = None,
    dtype: Any = None,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Poisson counts with the mean `lam`, from `Key.poisson(lam)`."""
    return placed(_counts(key, "poisson", shape, type_of(dtype, int), lam), out_sharding)


def geometric(
    key: Array, p: Array, shape: Size | None = None, dtype: Any = None, *, out_sharding: Any = None
) -> jax.Array:
    """The number of trials up to the first success, from `Key.geometric(p)`."""
    return placed(_counts(key, "geometric", shape, type_of(dtype, int), p), out_sharding)


def binomial(
    key: Array, n: Array, p: Array, shape: Size | None = None, dtype: Any = None
) -> jax.Array:
    """Successes in `n` trials, from `Key.binomial(n, p)`. As in JAX, they are floats by default."""
    return _counts(key, "binomial", shape, type_of(dtype, float), n, p)


@cache
def _shape_has_the_outcomes() -> bool:
    """So it is in JAX 0.10's multinomial. In 0.12's, `shape` is only the batch's."""
    counts = jax.eval_shape(
        lambda: jax.random.multinomial(
            jax.random.key(0), np.float32(1), np.ones(1, np.float32), shape=(1,)
        )
    )
    return bool(counts.ndim == 1)


def multinomial(
    key: Array,
    n: Array,
    p: Array,
    *,
    shape: Size | None = None,
    dtype: Any = None,
    unroll: int | bool = 1,
) -> jax.Array:
    """The count of each outcome in `n` trials, from `Key.multinomial(n, p)`.

    As in JAX, the counts are floats by default, and `shape` is read as JAX reads it.
    """
    if shape is None or not _shape_has_the_outcomes():
        return _counts(key, "multinomial", shape, type_of(dtype, float), n, p)
    whole = shape_of_size(shape, "shape")
    counts = _counts(key, "multinomial", whole[:-1], type_of(dtype, float), n, p)
    if whole != counts.shape:
        raise ValueError(f"multinomial: shape must end with the {counts.shape[-1]} outcomes of p")
    return counts
