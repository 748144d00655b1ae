"""Filling a tensor from the innermost scope: at once, or as two operators that a compiler records.

`samedraw::reserve` counts a call and returns it as a small tensor, its ticket. It has an ordered
effect, so it is never dropped, merged or moved. `samedraw::read` is a pure function of a ticket, so
a compiled checkpoint may run it again in the backward pass, where no scope need be open.
"""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.autograd.graph import increment_version

from .._core import whole
from .._states import State
from . import _private
from ._callers import traced_batch_axes
from ._interception import Call, current
from ._private import count_modes, transforms
from ._reading import read
from ._scopes import take_call
from ._shards import Part, is_distributed, part_of, placed_like
from ._small_draws import filled_directly

# A ticket is a line of text, with the call's origin and layout, and then room for its ids.
_HEAD = 160

_TRACERS = (_private.Modes.FAKE, _private.Modes.PROXY, _private.Modes.FUNCTIONAL)


def is_tracing() -> bool:
    return count_modes() > 0 and any(_private.active_mode(mode) is not None for mode in _TRACERS)


def _blank_ticket(sampler: str, shape: Sequence[int], axes: Sequence[int]) -> torch.Tensor:
    return torch.empty(_HEAD + 8 * sum(shape), dtype=torch.uint8, device="cpu")


def _reserve(sampler: str, shape: Sequence[int], axes: Sequence[int]) -> torch.Tensor:
    call = take_call(sampler, tuple(shape), axes=tuple(axes))
    ticket = _blank_ticket(sampler, shape, axes)
    ids = b"" if call.ids is None or 0 in shape else call.ids.tobytes()
    line = f"{call.origin} {len(ids)} {call.axis} {call.ragged:d}"
    np.from_dlpack(ticket).data[: _HEAD + len(ids)] = line.encode().ljust(_HEAD) + ids
    return ticket


def _call_of(ticket: torch.Tensor) -> Call:
    content = np.from_dlpack(ticket)
    origin, size, axis, ragged = content[:_HEAD].tobytes().decode().rsplit(maxsplit=3)
    ids = content[_HEAD : _HEAD + int(size)].view(np.uint64) if int(size) else None
    return Call(State.parse(origin), ids, int(axis), ragged == "1")


def _read_observed(call: Call, sampler: str, params: Sequence[Any], part: Part) -> None:
    read(call, sampler, params, part)
    if observer := current().observer:
        observer(call, sampler, part)


def _blank_values(*arguments: Any) -> torch.Tensor:
    *_, size, dtype, device = arguments
    return torch.empty(size, dtype=dtype, device=device)


def _read(
    ticket: torch.Tensor,
    sampler: str,
    numbers: list[Any],
    arrays: list[torch.Tensor | None],
    shape: list[int],
    start: list[int],
    *layout: Any,
) -> torch.Tensor:
    params = [x if array is None else array for x, array in zip(numbers, arrays, strict=True)]
    out = _blank_values(*layout)
    _read_observed(_call_of(ticket), sampler, params, Part(out, tuple(shape), tuple(start)))
    return out


library = torch.library.Library("samedraw", "DEF")
for _schema, _real, _fake in (
    ("reserve(str sampler, SymInt[] shape, int[] axes) -> Tensor", _reserve, _blank_ticket),
    (
        "read(Tensor ticket, str sampler, Scalar[] numbers, Tensor?[] arrays, SymInt[] shape, "
        "SymInt[] start, SymInt[] size, ScalarType dtype, Device device) -> Tensor",
        _read,
        _blank_values,
    ),
):
    _name = library.define(_schema, tags=[torch.Tag.cudagraph_unsafe])
    library.impl(_name, _real, "CompositeExplicitAutograd")
    torch.library.register_fake(f"samedraw::{_name}", _fake, lib=library)
_private.register_effect(library, "samedraw::reserve", _private.ORDERED)


def _recorded_ticket(sampler: str, shape: Sequence[int]) -> torch.Tensor:
    recorder: Any = _private.active_mode(_private.Modes.PROXY)
    nodes = recorder.tracer.graph.nodes if recorder else []
    before = len(nodes)
    axes = traced_batch_axes(sampler, len(shape))
    ticket: torch.Tensor = torch.ops.samedraw.reserve(sampler, shape, axes)
    # A checkpoint marks all that it holds to be run again, which would count the call twice.
    for node in itertools.islice(reversed(nodes), len(nodes) - before):
        node.meta.pop("recompute", None)
    return ticket


def _by_operators(sampler: str, params: Sequence[Any], part: Part) -> torch.Tensor:
    ticket = _recorded_ticket(sampler, part.whole)
    numbers = [0 if isinstance(param, torch.Tensor) else param for param in params]
    arrays = [param if isinstance(param, torch.Tensor) else None for param in params]
    like = part.local
    values: torch.Tensor = torch.ops.samedraw.read(
        ticket,
        sampler,
        numbers,
        arrays,
        part.whole,
        part.start,
        like.shape,
        like.dtype,
        like.device,
    )
    return values


def _at_once(sampler: str, params: Sequence[Any], part: Part, target: torch.Tensor) -> None:
    _read_observed(take_call(sampler, part.whole, target), sampler, params, part)


def _is_transformed(sampler: str) -> bool:
    running = transforms() or []
    if any(each.key() == _private.VMAP for each in running):
        raise NotImplementedError(f"{sampler}: a scope cannot draw inside torch.vmap")
    return bool(running)


def fill(tensor: torch.Tensor, sampler: str, *params: Any) -> torch.Tensor:
    """An in-place operation, as autograd and the compiler see it. Parameters get no gradient."""
    if filled_directly(tensor, sampler, params):
        return tensor
    if tensor.is_complex():
        raise NotImplementedError(f"{sampler}: a scope cannot draw complex numbers")
    params = tuple(x.detach() if isinstance(x, torch.Tensor) else x for x in params)
    if is_distributed(tensor) and any(isinstance(param, torch.Tensor) for param in params):
        if sampler != "stochastic_round":
            raise NotImplementedError(f"{sampler}: for a DTensor, the parameters must be numbers")
        params = (part_of(params[0]).local,)
    part = part_of(tensor)
    if _is_transformed(sampler) or is_tracing():
        return tensor.copy_(placed_like(tensor, _by_operators(sampler, params, part)))

    local = part.local.detach()
    if type(local) is torch.Tensor and not (tensor.requires_grad and torch.is_grad_enabled()):
        whole(_at_once, sampler, params, part._replace(local=local), tensor)
        increment_version(tensor)
        return tensor

    def through_a_copy() -> torch.Tensor:
        values = torch.empty(local.shape, dtype=local.dtype, device=local.device)
        _at_once(sampler, params, part._replace(local=values), tensor)
        return tensor.copy_(placed_like(tensor, values))

    return whole(through_a_copy)
