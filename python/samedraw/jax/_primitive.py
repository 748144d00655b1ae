"""The JAX primitive that calls the library, through python/src/xla_handler.c.

A state travels as its "words": pairs of uint32, with a row for each chain. A "report" holds the
first failure, and every call that can fail passes it on, so that none is dropped as dead code.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import jax
import numpy as np
from jax.extend.core import Primitive
from jax.interpreters import mlir

from .. import _core
from .._arguments import Shape
from .._catalog import ENGINES
from .._core import Source
from ._placement import placed_as_operands
from ._plans import Array, Operation, Plan, pack

_TARGET = f"samedraw_{_core.version}"  # compilation caches outlive a version
_handler, _report_size = _core.xla_handler()

NO_FAILURE = np.zeros(_report_size, np.uint8)


def words_shape(like: Source, chains: int | None) -> Shape:
    width = 2 * ENGINES[like._engine].words
    return (width,) if chains is None else (chains, width)


def bind(plan: Plan, report: Array, words: Array, operands: Sequence[Any]) -> tuple[Array, Array]:
    """The report after the call, and its result."""
    plan, arrays = pack(plan, operands)
    report, result = call_p.bind(report, words, *arrays, plan=plan)
    return report, placed_as_operands(result, plan, arrays)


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
    return jax.ffi.ffi_lowering(_TARGET)(context, *arrays, plan=plan.attribute)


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
