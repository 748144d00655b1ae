"""The engines, under NumPy's and SciPy's own samplers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.random.bit_generator import ISeedSequence, SeedSequence

from . import _core
from ._arguments import unsigned
from ._catalog import ENGINES
from ._key import Key
from ._pcg32 import PCG32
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


class BitGenerator(np.random.BitGenerator):
    """Bits for `numpy.random.Generator`. Only they are the same everywhere: NumPy does the rest.

    From a State, or the global state, it makes one sampling call and is then on its own. It uses a
    Key as it is. A PCG32 stays live: what NumPy draws moves it. Any other seed goes through a
    SeedSequence, as for NumPy's own bit generators. Given beside one of ours, `seed` is only what
    `seed_seq` holds.
    """

    __module__ = "samedraw"
    _bits: _core.BitSource | PCG32
    _seeded_by_numpy: bool

    # A Generator keeps pointers into the bits, so nothing, not even __init__, may replace them.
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
        bits = self._bits = source if isinstance(source, PCG32) else _core.BitSource(source)
        if seed is None:  # SciPy makes children from the seed sequence, so there must be one
            seed = bits._get() if isinstance(bits, PCG32) else bits.save()[1]
        super().__init__(_sequence_of(seed))  # type: ignore[arg-type]
        if isinstance(bits, PCG32):
            _core.pcg32_bind(bits, self.capsule)
        else:
            bits.bind(self.capsule)
        return self

    @property
    def state(self) -> Mapping[str, Any]:
        """In NumPy's form, the key of its call and its position, or a PCG32's text."""
        with self.lock:
            if isinstance(self._bits, PCG32):
                return {"bit_generator": "samedraw.pcg32", "state": {"text": str(self._bits)}}
            engine, words, position = self._bits.save()
        key = sum(word << 64 * place for place, word in enumerate(words))
        name = f"samedraw.{ENGINES[engine].prefix}"
        return {"bit_generator": name, "state": {"key": key, "position": position}}

    @state.setter
    def state(self, value: Mapping[str, Any]) -> None:
        own = self.state
        if not isinstance(value, Mapping):
            raise TypeError(f"state must be a dict, not {type(value).__name__}")
        fields = value.get("state", value)  # version 0.1 had them beside the name
        if value.get("bit_generator") != own["bit_generator"] or not (
            isinstance(fields, Mapping) and own["state"].keys() <= fields.keys()
        ):
            raise ValueError(f"state must be that of a {own['bit_generator']} BitGenerator")
        with self.lock:
            if isinstance(self._bits, PCG32):
                self._bits._assign(PCG32.parse(fields["text"], self._bits.dtype))
                return
            count = len(self._bits.save()[1])
            key = unsigned("key", fields["key"], 2 ** (64 * count) - 1)
            words = np.array([(key >> 64 * place) % 2**64 for place in range(count)], np.uint64)
            self._bits.resume(words, unsigned("position", fields["position"]))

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
        if isinstance(self._bits, PCG32):
            return State(seed)
        return State(seed, engine=ENGINES[self._bits.save()[0]].name)

    def __reduce__(self) -> tuple[Any, ...]:
        if self._seeded_by_numpy:
            return (type(self), (self.seed_seq,), self.state)
        source = self._bits if isinstance(self._bits, PCG32) else self._state_like_its_own(0)
        return (type(self), (source, self.seed_seq), self.state)

    def __setstate__(self, state: Any) -> None:
        self.state = state
