"""Proving for one model that its draws do not depend on how the batch is cut."""

from __future__ import annotations

import pickle
import random
import sys
from collections.abc import Callable, Mapping
from types import FrameType
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from .._states import State
from .._torch import never_compiled
from ._callers import callers
from ._interception import Call, Frame, current, inside
from ._scopes import scope
from ._shards import Part
from ._stand_ins import StandIns


class Drawn(NamedTuple):
    sampler: str
    values: Tensor
    call: Call
    where: str
    in_steps_scope: bool

    def __str__(self) -> str:
        return f"{self.sampler} of the shape {tuple(self.values.shape)} {self.where}"


def _is_array(value: Any) -> bool:
    return isinstance(value, Tensor | np.ndarray) and value.ndim > 0


def _lengths(batch: Any) -> set[int]:
    if isinstance(batch, Mapping | list | tuple):
        items = batch.values() if isinstance(batch, Mapping) else batch
        return set().union(*map(_lengths, items))
    return {len(batch)} if _is_array(batch) else set()


def _cut(batch: Any, samples: slice, count: int) -> Any:
    if isinstance(batch, Mapping):
        return type(batch)({name: _cut(item, samples, count) for name, item in batch.items()})  # type: ignore[call-arg]
    if isinstance(batch, list | tuple) and _lengths(batch):
        items = [_cut(item, samples, count) for item in batch]
        return getattr(batch, "_make", type(batch))(items)
    is_column = isinstance(batch, list | tuple | range) and len(batch) == count
    return batch[samples] if is_column or _is_array(batch) else batch


def _where() -> str:
    """The innermost running module, by its name in the outermost, and the line that drew."""
    modules: list[nn.Module] = []
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code is not _run.__code__:
        if "self" in frame.f_code.co_varnames and isinstance(frame.f_locals.get("self"), nn.Module):
            modules.append(frame.f_locals["self"])
        frame = frame.f_back
    *_, (_, caller) = callers()
    line = f"at {caller.f_code.co_filename}:{caller.f_lineno}"
    if not modules:
        return line
    names = {id(module): name for name, module in modules[-1].named_modules()}
    name, kind = names.get(id(modules[0])), type(modules[0]).__name__
    return f"in {name} ({kind}), {line}" if name else f"in {kind}, {line}"


def _other_generators() -> dict[str, bytes]:
    return {
        "Python's random": pickle.dumps(random.getstate()),
        "NumPy's global generator": pickle.dumps(np.random.get_state(legacy=False)),
        "PyTorch's own generator": torch.default_generator.get_state().numpy().tobytes(),
    }


def _run(step: Callable[[Any], Any], batch: Any, samples: range) -> tuple[list[Drawn], Any]:
    draws: list[Drawn] = []

    def observe(call: Call, sampler: str, part: Part) -> None:
        values = part.local.to("cpu", copy=True)
        draws.append(Drawn(sampler, values, call, _where(), current().supply is not ours))

    with inside(Frame(stand_ins=StandIns(), observer=observe)), scope(State(0), samples):
        ours = current().supply
        return draws, step(batch)


def _agree(first: Tensor, second: Tensor) -> bool:
    """Where both have values, and to rounding, since the model may compute a draw's parameters."""
    box = tuple(slice(min(sizes)) for sizes in zip(first.shape, second.shape, strict=True))
    if not first.is_floating_point():
        return torch.equal(first[box], second[box])
    close = torch.finfo(first.dtype).eps ** 0.4
    return torch.allclose(first[box], second[box], close, close, equal_nan=True)


def _difference(whole: Drawn, half: Drawn, samples: range, count: int) -> str | None:
    if (whole.sampler, whole.values.ndim) != (half.sampler, half.values.ndim):
        return f"In its place they draw {half}"
    axis = None if whole.call.ids is None else whole.call.axis
    expected, got = whole.values, half.values
    for other, sizes in enumerate(zip(expected.shape, got.shape, strict=True)):
        if other != axis and sizes == (count, len(samples)):
            return (
                f"Its batch seems to lie along axis {other}, which the scope does not know. Give "
                f"the scope ids, and batch_dim={other}"
            )
    is_by_id = expected.numel() and (whole.call.ids is not None or half.call.ids is not None)
    if is_by_id and expected.shape == got.shape and not (whole.call.ragged and axis is not None):
        return (
            "Its shape does not depend on the batch, but an axis of it is a multiple of the "
            "samples, and so was taken for theirs. Make it in a scope without ids, or if it is one "
            "number, with the shape ()"
        )
    if axis is not None and expected.shape[axis] % count == got.shape[axis] % len(samples) == 0:
        expected = expected.unflatten(axis, (count, -1)).narrow(axis, samples.start, len(samples))
        got = got.unflatten(axis, (len(samples), -1))
    if expected.shape != got.shape and not whole.call.ragged:
        return (
            f"They draw the shape {tuple(half.values.shape)}. If their padding differs, give the "
            "scope ragged=True"
        )
    if _agree(expected, got):
        return None
    return "They get other values. A sample needs the same id and the same state in any batch"


def _compare(whole: list[Drawn], half: list[Drawn], samples: range, count: int) -> None:
    who = f"samples {samples[0]} to {samples[-1]} of {count} are run alone"
    for number, (first, second) in enumerate(zip(whole, half, strict=False), 1):
        if difference := _difference(first, second, samples, count):
            raise AssertionError(f"draw {number}, {first}, differs when {who}. {difference}")
    if len(whole) != len(half):
        number = min(len(whole), len(half))
        extra = max(whole, half, key=len)[number]
        verb = "is missing" if len(half) == number else "is made only"
        raise AssertionError(f"draw {number + 1}, {extra}, {verb} when {who}")


def _compare_results(whole: Any, half: Any, samples: range, count: int) -> None:
    if not (isinstance(whole, Tensor) and isinstance(half, Tensor) and whole.ndim == half.ndim):
        return
    has_batch = (whole.shape[:1], half.shape[:1]) == ((count,), (len(samples),))
    if has_batch and not _agree(whole[samples.start : samples.stop], half):
        raise AssertionError(
            f"every draw agrees, but the results of samples {samples[0]} to {samples[-1]} differ "
            "when they are run alone. Either the model mixes its samples, as BatchNorm does, or a "
            "draw over a multiple of the batch does not keep each sample's rows together"
        )


@never_compiled
def check(step: Callable[[Any], Any], batch: Any) -> None:
    """Calls `step` on `batch` and on each half, and raises AssertionError if a draw differs.

    The error names the first such draw, and its module. `batch` is a tensor, or tuples, lists and
    mappings of tensors, with the samples along their first axes. `step` may open its own scopes,
    whose states do not move. If it opens none, it runs in one with an id for each sample. If it
    returns a tensor with a row for each sample, those are compared too.
    """
    lengths = _lengths(batch)
    if len(lengths) != 1 or min(lengths) < 2:
        raise ValueError(
            "batch must hold tensors with one number of samples, at least 2, along their first "
            f"axes, but those have the lengths {sorted(lengths)}"
        )
    (count,) = lengths
    whole, result = _run(step, batch, range(count))
    strays = [drawn for drawn in whole if not drawn.in_steps_scope]
    if 0 < len(strays) < len(whole):
        raise AssertionError(f"the step draws {strays[0]}, which is outside its scopes")

    # The first run is not watched, because imports and other set-up may draw from these.
    others = _other_generators()
    for samples in (range(count // 2), range(count // 2, count)):
        piece = _cut(batch, slice(samples.start, samples.stop), count)
        half, half_result = _run(step, piece, samples)
        for name, state in _other_generators().items():
            if state != others[name]:
                raise AssertionError(f"the step moves {name}, which a scope does not reach")
        _compare(whole, half, samples, count)
        _compare_results(result, half_result, samples, count)
