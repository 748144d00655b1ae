"""What every source of numbers has, whatever its engine: the engine's name, and a real type."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from ._arguments import U64_MAX, integer, type_name
from ._catalog import ENGINES
from ._core import Source
from ._tokens import TokenSampling

if TYPE_CHECKING:
    from numpy.typing import DTypeLike


class Defaults:
    real_type = "float64"


def real_type(dtype: DTypeLike | None) -> str:
    """The real type of a new state."""
    if dtype is None:
        return Defaults.real_type
    if (name := type_name(dtype)) not in ("float32", "float64"):
        raise ValueError(f"a generator's dtype must be float32 or float64, not {name}")
    return name


def plain_seed(seed: Any) -> int | str:
    """As the extension takes it. The library knows each engine's range."""
    number = seed if type(seed) is int else integer("seed", seed)
    return number if 0 <= number <= U64_MAX else str(number)


class Generator(TokenSampling):
    __slots__ = ()

    @property
    def dtype(self) -> np.dtype[Any]:
        """The type of the reals that it draws when a call has no `dtype`: float32 or float64."""
        return np.dtype(self._real_type)

    @property
    def engine(self) -> str:
        """The name of the engine that makes its bits: "ars", "threefry", "key" or "pcg32"."""
        return ENGINES[self._engine].name

    def _is_like(self, other: Source) -> bool:
        return self._engine == other._engine and self._real_type == other._real_type
