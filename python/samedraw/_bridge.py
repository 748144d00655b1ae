"""What both of our bit generators are made of: the extension's Bits, in NumPy's class."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cached_property
from threading import RLock
from typing import Any
from weakref import WeakSet

import numpy as np
from numpy.random.bit_generator import ISeedSequence

from ._arguments import unsigned
from ._catalog import ENGINES
from ._core import Bits

Fields = Mapping[str, Any]


def place_of(bits: Bits) -> dict[str, Any]:
    """The key of its call, and its position there."""
    _, words, position = bits.save()
    return {"key": sum(word << 64 * at for at, word in enumerate(words)), "position": position}


def go_to(bits: Bits, place: Fields) -> None:
    count = len(bits.save()[1])
    key = unsigned("key", place.get("key"), 2 ** (64 * count) - 1)
    words = np.array([(key >> 64 * at) % 2**64 for at in range(count)], np.uint64)
    bits.resume(words, unsigned("position", place.get("position")))


class Bridge(np.random.BitGenerator):
    """A Generator keeps pointers into the bits, so subclasses make them in __new__, for good."""

    _bits: Bits
    _mutex: RLock  # what `lock` takes, without its checks and without ending a call
    _name: str

    def _attach(self, bits: Bits, mutex: RLock, engine: int, seeds: ISeedSequence) -> None:
        self._bits, self._mutex = bits, mutex
        self._name = f"samedraw.{ENGINES[engine].prefix}"
        np.random.BitGenerator.__init__(self, seeds)  # type: ignore[arg-type]
        bits.bind(self.capsule)
        if bits.is_tied():
            _tied_to_process.add(self)

    def _save(self) -> Fields:
        raise NotImplementedError

    def _restore(self, fields: Fields) -> None:
        raise NotImplementedError

    @property
    def lock(self) -> Bits:  # type: ignore[override]
        """The lock that NumPy's samplers hold while they draw. Use it in a `with` statement."""
        return self._bits

    @cached_property
    def ctypes(self) -> Any:
        """NumPy's interface, which Numba uses. Threads that call its functions take turns."""
        plain, in_turn = super().ctypes, self._bits.in_turn()
        return plain._replace(**{k: type(getattr(plain, k))(at) for k, at in in_turn.items()})

    @property
    def state(self) -> Fields:
        """A dict of all that decides its next numbers. Assign one that you saved to go back."""
        with self._mutex:
            return {"bit_generator": self._name, "state": self._save()}

    @state.setter
    def state(self, value: Fields) -> None:
        if not isinstance(value, Mapping):
            raise TypeError(f"state must be a dict, not {type(value).__name__}")
        fields = value.get("state", value)  # version 0.1 had them beside the name
        if value.get("bit_generator") != self._name or not isinstance(fields, Mapping):
            raise self._not_its_state()
        with self._mutex:
            self._restore(fields)

    def _not_its_state(self) -> ValueError:
        return ValueError(f"state must be that of a {self._name} {type(self).__name__}")

    def random_raw(self, size: Any = None, output: Any = True) -> Any:
        """Returns the engine's raw outputs as uint64, as NumPy's `random_raw` does."""
        with self._bits:
            return super().random_raw(size, output)

    def __setstate__(self, state: Any) -> None:
        self.state = state


_tied_to_process: WeakSet[Bridge] = WeakSet()


def _close_inherited_calls() -> None:
    """Callers that take no lock cannot be refused, and must not go on with the parent's numbers."""
    for bridge in _tied_to_process:
        bridge._bits.close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_close_inherited_calls)
