"""The JAX primitive that calls the library, through python/src/xla_handler.c.

A state travels as its "words": pairs of uint32, with a row for each chain. A "report" holds the
first failure, and every call that can fail passes it on, so that none is dropped as dead code.
"""

from __future__ import annotations

import enum
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import jax
import numpy as np
from jax.extend.core import Primitive
from jax.interpreters import mlir

from .. import _core
from .._arguments import Shape
from .._catalog import ENGINES
from .._core import Source

Array: TypeAlias = Any  # JAX's, traced or not, or NumPy's

_TARGET = f"samedraw_{_core.version}"  # compilation caches outlive a version
_MAX_OPERANDS = 4
_handler, _report_size = _core.xla_handler()

NO_FAILURE = np.zeros(_report_size, np.uint8)


class Operation(enum.IntEnum):
    SAMPLE = 0
    PERMUTATION = enum.auto()
    CHOOSE_DISTINCT = enum.auto()
    ADVANCE = enum.auto()
    FORK = enum.auto()
    SPLIT = enum.auto()
    DERIVE_NAME = enum.auto()
    DERIVE = enum.auto()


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


def words_shape(like: Source, chains: int | None) -> Shape:
    width = 2 * ENGINES[like._engine].words
    return (width,) if chains is None else (chains, width)


def _packed(operand: Any) -> tuple[Array, int]:
    """A constant keeps all its bits, whatever JAX's x64 mode."""
    if isinstance(operand, jax.Array):
        return operand, 0
    array = np.array(operand, order="C")
    if array.itemsize < 8:
        return array, 0
    return array.reshape(-1).view(np.uint32).reshape(*array.shape, 2), ord(array.dtype.kind)


def bind(plan: Plan, report: Array, words: Array, operands: Sequence[Any]) -> tuple[Array, Array]:
    """The report after the call, and its result."""
    packed = [_packed(operand) for operand in operands]
    plan = plan._replace(packing=tuple(packing for _, packing in packed))
    report, result = call_p.bind(report, words, *(array for array, _ in packed), plan=plan)
    return report, result


def advanced(
    state: Source, words: Array, skip: int, turn: Array = None, calls_a_turn: int = 0
) -> Array:
    """The words after `skip + turn * calls_a_turn` more calls."""
    if not skip and not calls_a_turn:
        return words
    plan = Plan(
        Operation.ADVANCE, words.shape, engine=state._engine, skip=skip, number=calls_a_turn
    )
    return bind(plan, NO_FAILURE, words, [turn] if calls_a_turn else [])[1]


def forked(state: Source, words: Array, skip: int) -> Array:
    plan = Plan(Operation.FORK, words.shape, engine=state._engine, skip=skip)
    return bind(plan, NO_FAILURE, words, [])[1]


def _result_types(*_: Any, plan: Plan) -> list[Any]:
    return [
        jax.core.ShapedArray(NO_FAILURE.shape, NO_FAILURE.dtype),
        jax.core.ShapedArray(plan.shape, jax.numpy.dtype(plan.dtype)),
    ]


@partial(jax.jit, static_argnames="plan")
def _run_alone(*arrays: Array, plan: Plan) -> Any:
    return call_p.bind(*arrays, plan=plan)


def _lower_for_cpu(context: Any, *arrays: Any, plan: Plan) -> Any:
    packing = (*plan.packing, *[0] * _MAX_OPERANDS)[:_MAX_OPERANDS]
    fields = (plan.operation, plan.engine, plan.skip, plan.number, plan.narrow, *packing)
    attribute = np.array([field % 2**64 for field in fields], np.uint64)
    return jax.ffi.ffi_lowering(_TARGET)(context, *arrays, plan=attribute)


def _refuse_platform(*_: Any, plan: Plan) -> Any:
    raise NotImplementedError(
        "samedraw.jax draws on the CPU only. Call the function under "
        "jax.default_device(jax.devices('cpu')[0]), with its arguments on the CPU"
    )


call_p = Primitive("samedraw")
call_p.multiple_results = True
call_p.def_abstract_eval(_result_types)
call_p.def_impl(_run_alone)
mlir.register_lowering(call_p, _lower_for_cpu, platform="cpu")
mlir.register_lowering(call_p, _refuse_platform)
jax.ffi.register_ffi_target(_TARGET, _handler, platform="cpu")
