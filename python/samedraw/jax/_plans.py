"""What a compiled call asks of the library, in the terms of python/src/xla_operations.c."""

from __future__ import annotations

import enum
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import jax
import jax.numpy as jnp
import numpy as np

from .._arguments import MAX_LENGTH, TYPE_NAMES, Shape, type_name
from .._catalog import KINDS, Kind
from .._params import number_array, to_param
from .._populations import population_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

Array: TypeAlias = Any  # JAX's, traced or not, or NumPy's

_MAX_OPERANDS = 4
_KINDS_BY_NUMBER = {kind.number: kind for kind in KINDS.values()}


class Operation(enum.IntEnum):
    SAMPLE = 0
    PERMUTATION = enum.auto()
    CHOOSE_DISTINCT = enum.auto()
    ADVANCE = enum.auto()
    FORK = enum.auto()
    SPLIT = enum.auto()
    DERIVE_NAME = enum.auto()
    DERIVE = enum.auto()
    CHECK_DISTINCT = enum.auto()
    CHECK_ONE_READING = enum.auto()


class Plan(NamedTuple):
    """What is fixed when a call is traced. xla_operations.c describes the last five."""

    operation: Operation
    shape: Shape
    dtype: str = "uint32"
    engine: int = 0
    skip: int = 0
    number: int = 0
    narrow: bool = False
    packing: tuple[int, ...] = ()

    @property
    def kind(self) -> Kind:
        return _KINDS_BY_NUMBER[self.number]

    @property
    def attribute(self) -> NDArray[np.uint64]:
        packing = (*self.packing, *[0] * _MAX_OPERANDS)[:_MAX_OPERANDS]
        fields = (self.operation, self.engine, self.skip, self.number, self.narrow, *packing)
        return np.array([field % 2**64 for field in fields], np.uint64)


def _packed(operand: Array) -> tuple[Array, int]:
    if isinstance(operand, jax.Array):
        return operand, 0
    array = np.array(operand, order="C")
    if array.itemsize < 8:
        return array, 0
    return array.reshape(-1).view(np.uint32).reshape(*array.shape, 2), ord(array.dtype.kind)


def pack(plan: Plan, operands: Sequence[Array]) -> tuple[Plan, list[Array]]:
    """A constant keeps all its bits, whatever JAX's x64 mode."""
    packed = [_packed(operand) for operand in operands]
    plan = plan._replace(packing=tuple(packing for _, packing in packed))
    return plan, [array for array, _ in packed]


def has_tracer(value: Any) -> bool:
    return any(isinstance(leaf, jax.core.Tracer) for leaf in jax.tree.leaves(value))


def operand_of(name: str, value: Any, whole: bool = False) -> Array:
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


def check_jax_has(name: str, dtype: Any) -> None:
    if not _jax_has(dtype):
        raise _needs_x64(name, dtype)


def plan_for(operation: Operation, name: str, shape: Shape, asked: Any, default: str) -> Plan:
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


def items_of(sampler: str, name: str, value: Any, most: int) -> int | Array:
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
