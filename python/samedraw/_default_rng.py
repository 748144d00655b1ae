"""`default_rng`, and the kinds of seed that it takes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

import numpy as np

from ._addresses import utf8
from ._arguments import U64_MAX, integer
from ._core import Source
from ._generator import plain_seed
from ._states import State

if TYPE_CHECKING:
    from numpy.random import SeedSequence
    from numpy.typing import DTypeLike, NDArray

Seed: TypeAlias = "SupportsIndex | str | Sequence[SupportsIndex | str] | NDArray[Any]"

ENGINE = "ars"


def _address_of(seed: Any) -> list[Any]:
    """The seed proper, and then the steps of `derive`."""
    if isinstance(seed, np.ndarray):
        seed = seed.tolist()
    if isinstance(seed, list | tuple | range):
        if not seed:
            raise ValueError("seed must not be an empty sequence; for entropy, give None")
        return list(seed)
    if isinstance(seed, str | SupportsIndex):
        return [seed]
    if isinstance(seed, np.random.SeedSequence):
        spawned = [step for child in seed.spawn_key for step in ("spawn", child)]
        return _address_of(seed.entropy) + spawned
    raise TypeError(
        "seed must be an integer, a str, a sequence of them, a SeedSequence, a State or None, "
        f"not {type(seed).__name__}"
    )


def _step(step: Any) -> int | str:
    """NumPy's guide puts a root seed of 128 bits last in a sequence, and an id has only 64."""
    if isinstance(step, str):
        return step
    number = integer("each item of seed", step)
    return str(number) if number > U64_MAX else number


def default_rng(
    seed: Seed | SeedSequence | State | None = None, *, dtype: DTypeLike | None = None
) -> State:
    """Returns a new `State` of ARS, the fastest engine. Use this unless you need another's numbers.

    Parameters
    ----------
    seed : int, str, sequence, SeedSequence, State or None
        An integer has up to 128 bits, with either sign. None asks the operating system for a seed.
        A sequence is a seed and then steps of `State.derive`, where an integer past 64 bits counts
        as the text of its digits. A SeedSequence is its `entropy`, and then `derive("spawn", i)`
        for each `i` of its `spawn_key`. A State is returned as it is, as NumPy returns a Generator.
    dtype : dtype, optional
        The type of its reals where a call names none: float32 or float64. By default it is
        `get_default_dtype()`, which is float64 at first. A State as the seed keeps its own, and any
        other is an error.

    Examples
    --------
    >>> rng = sd.default_rng(42)
    >>> rng.normal(size=3).round(4)
    array([-1.3008,  0.675 ,  1.1469])
    >>> sd.default_rng([42, "worker", 3]) == sd.default_rng(42).derive("worker", 3)
    True
    """
    if seed is None:
        return State.from_entropy(dtype=dtype, engine=ENGINE)
    seed = getattr(seed, "_rng", seed)  # behind a `bit_generator`
    if isinstance(seed, State):
        if dtype is not None and np.dtype(dtype) != seed.dtype:
            raise ValueError(f"the State has the dtype {seed.dtype}, which cannot be changed")
        return seed
    root, *steps = (seed,) if type(seed) is int else _address_of(seed)
    state = Source.__new__(State, "own")
    state._seed(ENGINE, utf8(root) if isinstance(root, str) else plain_seed(root))
    state._finish(dtype)
    return state.derive(*map(_step, steps)) if steps else state
