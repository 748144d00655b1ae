"""Reading a lazy draw into a tensor, or into this rank's shard of one."""

from __future__ import annotations

import torch
from torch import Tensor

from .._arguments import type_name
from .._draw import Draw
from .._torch import never_compiled
from ._reading import has_kernels
from ._shards import part_of


def read_box(draw: Draw, box: tuple[slice, ...], out: Tensor) -> None:
    if out.numel() == 0:
        return
    is_direct = has_kernels(out.device)
    if is_direct and type_name(out.dtype) == draw._dtype:
        draw.read(box, out)
    else:
        dtype, device = getattr(torch, draw._dtype), out.device if is_direct else "cpu"
        out.copy_(draw.read(box, torch.empty(out.shape, dtype=dtype, device=device)))


@never_compiled
def fill_(tensor: Tensor, draw: Draw) -> Tensor:
    """Gives `tensor` the values of `draw`, a `Draw` of the same shape, and returns the tensor.

    Autograd does not record it. Each rank computes only its own part of a DTensor. A draw of
    another dtype is converted.
    """
    if not isinstance(tensor, Tensor):
        raise TypeError(f"tensor must be a tensor, not {type(tensor).__name__}")
    if not isinstance(draw, Draw):
        raise TypeError(
            "draw must be lazy, such as rng.lazy.normal(size=tensor.shape), "
            f"not {type(draw).__name__}"
        )
    if draw.shape != tensor.shape:
        raise ValueError(f"the draw has the shape {draw.shape}, not {tuple(tensor.shape)}")
    part = part_of(tensor)
    local = part.local.detach()
    if local.is_meta:
        raise ValueError("the tensor is on the meta device, which holds no values; use to_empty()")
    read_box(draw, part.slices, local)
    torch.autograd.graph.increment_version(tensor)
    return tensor
