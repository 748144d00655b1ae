"""How a scope's samples lie in a draw."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from .._arguments import Shape
from ._callers import SCOPES_AXIS, UNKNOWN, Axes

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# The last axis of these is one value, such as an order, which cannot be dealt out to samples.
_OF_VECTORS = ("dirichlet", "multinomial without replacement", "randperm")


class Layout(NamedTuple):
    ids: NDArray[np.uint64] | None = None
    batch_dim: int = 0
    ragged: bool = False

    def axis_of(self, sampler: str, shape: Shape, axes: Axes) -> int | None:
        """The axis that holds the samples, or None for a draw that the batch shares."""
        if self.ids is None:
            return None
        if sampler in _OF_VECTORS or (sampler.startswith("multinomial") and len(shape) > 1):
            shape = shape[:-1]
        count, rank = len(self.ids), len(shape)
        own = self.batch_dim % rank if -rank <= self.batch_dim < rank else 0
        named = (own if axis == SCOPES_AXIS else axis for axis in axes)
        possible = [axis for axis in named if axis < rank]
        for axis in possible:
            if shape[axis] == count:
                return axis
        for axis in possible:
            if count and shape[axis] % count == 0:
                return axis
        if axes == UNKNOWN and count > 1 and count in shape and shape[own] != 1:
            raise ValueError(
                f"{sampler}: the scope has {count} ids along axis {own}, but a draw of the shape "
                f"{shape} has that length along axis {shape.index(count)}. If the batch is there, "
                f"give the scope batch_dim={shape.index(count)}. If all samples share this draw, "
                "make it in a scope without ids"
            )
        return None
