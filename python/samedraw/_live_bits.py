"""`State.bit_generator`: a state itself, in the form that NumPy's samplers take."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.random.bit_generator import ISpawnableSeedSequence, SeedSequence

from . import _core
from ._arguments import MAX_LENGTH, integer, unsigned
from ._catalog import ENGINES
from ._default_rng import default_rng
from ._states import State

if TYPE_CHECKING:
    from numpy.typing import NDArray

# 2^64 over the golden ratio, whose multiples lie far apart on the counter's circle.
_JUMP = 0x9E3779B97F4A7C15


class _CallLock:
    """NumPy holds this through each of its own calls, so each becomes one call of the state.

    Between calls, the state's key and counter are therefore all that there is to save.
    """

    __slots__ = ("_bits", "_lock")

    def __init__(self, bits: _core.LiveBits) -> None:
        self._bits = bits
        self._lock = threading.RLock()

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if not self._lock.acquire(blocking, timeout):
            return False
        try:
            self._bits.expire()
        except BaseException:
            self._lock.release()
            raise
        return True

    def release(self) -> None:
        self._lock.release()

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *_: object) -> None:
        self._lock.release()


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


class LiveBitGenerator(np.random.BitGenerator):
    """A State as a bit generator of NumPy's. Each of NumPy's calls on it moves the state by one.

    Any other seed is given to `default_rng`.
    """

    _rng: State
    _bits: _core.LiveBits
    _lock: _CallLock

    # A Generator keeps pointers into the bits, so nothing, not even __init__, may replace them.
    def __new__(cls, seed: Any = None) -> Self:
        self = super().__new__(cls)
        self._rng = default_rng(seed)
        self._bits = _core.LiveBits(self._rng)
        self._lock = _CallLock(self._bits)
        np.random.BitGenerator.__init__(self, _Seeds(self._rng))  # type: ignore[arg-type]
        self._bits.bind(self.capsule)
        return self

    def __init__(self, seed: Any = None) -> None:
        pass

    @property
    def lock(self) -> _CallLock:  # type: ignore[override]
        return self._lock

    @property
    def state(self) -> Mapping[str, Any]:
        """The state's text, in NumPy's form. Setting this sets the state."""
        name = f"samedraw.{ENGINES[self._rng._engine].prefix}"
        return {"bit_generator": name, "state": {"text": str(self._rng)}}

    @state.setter
    def state(self, value: Mapping[str, Any]) -> None:
        if not isinstance(value, Mapping):
            raise TypeError(f"state must be a dict, not {type(value).__name__}")
        fields = value.get("state")
        text = fields.get("text") if isinstance(fields, Mapping) else None
        saved = State.parse(text, self._rng.dtype) if isinstance(text, str) else None
        if saved is None or saved.engine != self._rng.engine:
            raise ValueError(f"state must be the bit_generator.state of a {self._rng.engine} State")
        with self._lock:
            self._rng._assign(saved)

    def random_raw(self, size: Any = None, output: Any = True) -> Any:
        """The state's `bits(size, "uint64")`."""
        with self._lock:
            return super().random_raw(size, output)

    def spawn(self, n_children: int) -> list[Self]:
        """The bit generators of the state's `spawn`."""
        return list(map(type(self), self._rng.spawn(n_children)))

    def advance(self, delta: int) -> Self:
        """Skips `delta` sampling calls, whereas NumPy's engines skip outputs."""
        with self._lock:
            self._rng.advance(integer("delta", delta) % 2**64)
        return self

    def jumped(self, jumps: int = 1) -> Self:
        """A copy that is very many calls ahead."""
        return self.__copy__().advance(integer("jumps", jumps) * _JUMP)

    def __copy__(self) -> Self:
        return type(self)(self._rng.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return (type(self), (self._rng,))
