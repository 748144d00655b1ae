"""Which box of a DTensor this rank holds."""

from __future__ import annotations

import math
import sys
from typing import Any, NamedTuple

import torch

from .._arguments import Shape
from . import _private


class Part(NamedTuple):
    """`local` is the box from `start` of a tensor of the shape `whole`."""

    local: torch.Tensor
    whole: Shape
    start: Shape

    @property
    def slices(self) -> tuple[slice, ...]:
        return tuple(slice(at, at + n) for at, n in zip(self.start, self.local.shape, strict=True))


def is_distributed(tensor: Any) -> bool:
    module = sys.modules.get("torch.distributed.tensor")  # whoever has one has imported this
    return module is not None and isinstance(tensor, module.DTensor)


def local_of(tensor: Any) -> torch.Tensor:
    local: torch.Tensor = _private.local_tensor(tensor) if is_distributed(tensor) else tensor
    return local


def _cuts(tensor: Any) -> list[tuple[int, int, int]]:
    """(axis, pieces, this rank's piece), in the order in which they were made."""
    mesh, cuts = tensor.device_mesh, list[tuple[int, int, int]]()
    for place, placement in reversed(list(enumerate(tensor.placements))):
        if placement.is_replicate():
            continue
        axis = getattr(placement, "dim", None)
        # FSDP over tensor parallelism cuts the pieces that the later axes of the mesh made.
        split_factor = getattr(placement, "split_factor", 1)
        later = math.prod(pieces for along, pieces, _ in cuts if along == axis)
        if axis is None or split_factor not in (1, later):
            raise ValueError(f"a shard placed as {tensor.placements} is not a box of its tensor")
        cut = (axis, mesh.size(place), mesh.get_local_rank(place))
        cuts.insert(0 if split_factor == 1 else len(cuts), cut)
    return cuts


def part_of(tensor: Any) -> Part:
    whole, start = tuple(tensor.shape), [0] * tensor.ndim
    if not is_distributed(tensor):
        return Part(tensor, whole, tuple(start))
    local, lengths = local_of(tensor), list(whole)
    if tensor.device_mesh.get_coordinate() is None:  # this rank is outside the mesh
        return Part(local, tuple(local.shape), (0,) * local.ndim)
    for axis, pieces, piece in _cuts(tensor):  # as torch.chunk cuts
        each = -(-lengths[axis] // pieces)
        skipped = min(each * piece, lengths[axis])
        start[axis] += skipped
        lengths[axis] = min(each, lengths[axis] - skipped)
    if tuple(lengths) != local.shape:
        raise ValueError(
            f"this rank's shard has the shape {tuple(local.shape)}, but {tensor.placements} of "
            f"{whole} gives it {tuple(lengths)}"
        )
    return Part(local, whole, tuple(start))


def placed_like(tensor: Any, local: torch.Tensor) -> torch.Tensor:
    """`local` as this rank's part of a tensor that is laid out as `tensor` is."""
    if not is_distributed(tensor):
        return local
    strides = torch.empty(tensor.shape, device="meta").stride()
    placed: torch.Tensor = type(tensor).from_local(
        local, tensor.device_mesh, tensor.placements, shape=tensor.shape, stride=strides
    )
    return placed
