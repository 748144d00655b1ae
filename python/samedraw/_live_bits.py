"""`State.bit_generator`: a state itself, in the form that NumPy's samplers take."""

from __future__ import annotations

from threading import RLock
from typing import TYPE_CHECKING, Any, Self
from weakref import WeakSet

import numpy as np
from numpy.random.bit_generator import ISpawnableSeedSequence, SeedSequence

from . import _core
from ._arguments import MAX_LENGTH, integer, unsigned
from ._bridge import Bridge, Fields, go_to, place_of
from ._default_rng import default_rng
from ._states import State

if TYPE_CHECKING:
    from numpy.typing import NDArray

# 2^64 over the golden ratio, whose multiples lie far apart on the counter's circle.
_JUMP = 0x9E3779B97F4A7C15
_joining = RLock()


class Siblings:
    """The bit generators of one state, any of which saves and restores them all.

    NumPy takes the lock for each of its calls, which makes each a sampling call. Numba and SciPy's
    `stats.sampling` take none, and go on through one open call, so that is part of what is saved.
    """

    def __init__(self, rng: State) -> None:
        self.mutex = RLock()
        self.members: WeakSet[LiveBitGenerator] = WeakSet()
        self.parked = _core.Bits(State(0, engine=rng.engine), False, self.mutex)
        self.parked.close()

    def park(self) -> Fields:
        """Sets the latest open call aside, for whichever member next draws without the lock."""
        latest = max([self.parked, *(each._bits for each in self.members)], key=_core.Bits.opened)
        place = place_of(latest) if latest.opened() else {}
        self.resume(place)
        return place

    def resume(self, place: Fields) -> None:
        if "key" in place:
            go_to(self.parked, place)
        else:
            self.parked.close()
        for member in self.members:
            member._bits.close()


class _Seeds(ISpawnableSeedSequence):
    """A state keeps no seed, so this spawns by drawing from it. No child then comes twice."""

    def __init__(self, rng: State) -> None:
        self._rng = rng

    def generate_state(self, n_words: int, dtype: Any = np.uint32) -> NDArray[Any]:
        words: NDArray[Any] = self._rng.derive("seed_seq").bits(n_words, dtype)
        return words

    def spawn(self, n_children: int) -> list[SeedSequence]:  # type: ignore[override]
        count = unsigned("n_children", n_children, MAX_LENGTH)
        return SeedSequence(int.from_bytes(self._rng.bytes(16), "little")).spawn(count)


class LiveBitGenerator(Bridge):
    """A State as a bit generator of NumPy's. Each of NumPy's calls on it moves the state by one.

    Any other seed is given to `default_rng`.
    """

    _rng: State

    def __new__(cls, seed: Any = None) -> Self:
        self = super().__new__(cls)
        rng = self._rng = default_rng(seed)
        with _joining:
            if not hasattr(rng, "_siblings"):
                rng._siblings = Siblings(rng)
        siblings = rng._siblings
        bits = _core.Bits(rng, True, siblings.mutex, siblings.parked)
        self._attach(bits, siblings.mutex, rng._engine, _Seeds(rng))
        with self._mutex:
            siblings.members.add(self)
        return self

    def __init__(self, seed: Any = None) -> None:
        pass

    def _save(self) -> Fields:
        return {"text": str(self._rng), **self._rng._siblings.park()}

    def _restore(self, fields: Fields) -> None:
        text = fields.get("text")
        saved = State.parse(text, self._rng.dtype) if isinstance(text, str) else None
        if saved is None or saved.engine != self._rng.engine:
            raise self._not_its_state()
        self._rng._siblings.resume(fields)
        self._rng._assign(saved)

    def spawn(self, n_children: int) -> list[Self]:
        """The bit generators of the state's `spawn`."""
        return list(map(type(self), self._rng.spawn(n_children)))

    def advance(self, delta: int) -> Self:
        """Skips `delta` sampling calls, whereas NumPy's engines skip outputs."""
        with self.lock:
            self._rng.advance(integer("delta", delta) % 2**64)
        return self

    def jumped(self, jumps: int = 1) -> Self:
        """A copy that is very many calls ahead."""
        return self.__copy__().advance(integer("jumps", jumps) * _JUMP)

    def __copy__(self) -> Self:
        twin = type(self)(self._rng.copy())
        twin.state = self.state
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return (type(self), (self._rng,), self.state)
