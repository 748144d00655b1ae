"""The engines, under NumPy's and SciPy's own samplers."""

from __future__ import annotations

from collections.abc import Sequence
from threading import RLock
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.random.bit_generator import ISeedSequence, SeedSequence

from . import _core
from ._arguments import unsigned
from ._bridge import Bridge, Fields, go_to, place_of
from ._catalog import ENGINES
from ._key import Key
from ._pcg32 import PCG32
from ._pickling import _from_parts
from ._scopes import CURRENT
from ._states import State
from ._tracing import tracer_for

Seed: TypeAlias = int | Sequence[int] | np.ndarray[Any, Any] | ISeedSequence


def _sequence_of(seed: Any) -> ISeedSequence:
    try:
        return seed if isinstance(seed, ISeedSequence) else SeedSequence(seed)
    except TypeError:
        raise TypeError(
            f"rng must be a State, Key, PCG32 or seed of NumPy's, not {type(seed).__name__}"
        ) from None


class BitGenerator(Bridge):
    """A NumPy bit generator, for libraries that insist on `numpy.random.Generator`.

    Only its bits are the same everywhere. NumPy's samplers do the rest, and their results may
    differ between versions and machines.

    Parameters
    ----------
    rng : State, Key, PCG32, or a seed of NumPy's, optional
        From a `State`, or by default the global state, it makes one sampling call and is then on
        its own. A `Key` is used as it is. A `PCG32` moves with whatever NumPy draws. Any other seed
        goes through a SeedSequence, as for NumPy's own bit generators.
    seed : a seed of NumPy's, optional
        Alone, it is the seed. Beside one of our generators, it is only what `seed_seq` holds.

    Examples
    --------
    >>> generator = np.random.Generator(sd.BitGenerator(sd.default_rng(42)))
    >>> generator.standard_normal(3).shape
    (3,)
    """

    __module__ = "samedraw"
    _pcg: PCG32 | None
    _seeded_by_numpy: bool

    def __new__(
        cls, rng: State | Key | PCG32 | Seed | None = None, seed: Seed | None = None
    ) -> Self:
        self = super().__new__(cls)
        if isinstance(rng, State | Key | PCG32) or (rng is None and seed is None):
            source = CURRENT if rng is None else rng
            if tracer := tracer_for(source):
                return tracer.call(cls, rng, seed)
            self._seeded_by_numpy = False
            return _core.whole(self._start, source._resolve(), seed)
        if rng is not None and seed is not None:
            raise TypeError("rng and seed are both seeds; give only one")
        sequence = _sequence_of(seed if rng is None else rng)
        self._seeded_by_numpy = True
        return self._start(State(sequence.generate_state(1, np.uint64)[0]), sequence)

    def __init__(
        self, rng: State | Key | PCG32 | Seed | None = None, seed: Seed | None = None
    ) -> None:
        pass

    def _start(self, source: _core.Source, seed: Seed | None) -> Self:
        self._pcg = source if isinstance(source, PCG32) else None
        mutex = RLock()
        bits = _core.Bits(source, self._pcg is not None, mutex)
        engine, key, _ = (source._engine, source._get(), 0) if self._pcg else bits.save()
        # SciPy makes children from the seed sequence, so there must be one.
        self._attach(bits, mutex, engine, _sequence_of(key if seed is None else seed))
        return self

    def _save(self) -> Fields:
        return {"text": str(self._pcg)} if self._pcg else place_of(self._bits)

    def _restore(self, fields: Fields) -> None:
        if not self._save().keys() <= fields.keys():
            raise self._not_its_state()
        if self._pcg:
            self._pcg._assign(PCG32.parse(fields["text"], self._pcg.dtype))
        else:
            go_to(self._bits, fields)

    def spawn(self, n_children: int) -> list[Self]:
        """Independent bit generators, seeded with the next 64-bit values of this one.

        One that has a seed of NumPy's spawns from its SeedSequence instead, and does not move.
        """
        count = unsigned("n_children", n_children)
        if self._seeded_by_numpy:
            return super().spawn(count)
        seeds = np.random.Generator(self).integers(2**64, size=count, dtype=np.uint64)
        return [type(self)(self._state_like_its_own(seed)) for seed in seeds]

    def _state_like_its_own(self, seed: Any) -> State:
        if self._pcg:
            return State(seed)
        return State(seed, engine=ENGINES[self._bits.save()[0]].name)

    def __reduce__(self) -> tuple[Any, ...]:
        source = None if self._seeded_by_numpy else self._pcg or self._state_like_its_own(0)
        return (_from_parts, ((type(self), source, self.seed_seq),), self.state)
