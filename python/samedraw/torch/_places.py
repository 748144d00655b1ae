"""A scope's place, as it is written into a saved state of PyTorch's generator.

That state keeps each 32-bit word of its Mersenne Twister in 64 bits, and PyTorch ignores the upper
halves. The place goes there, so it survives clone() and torch.save(), and PyTorch alone can still
restore its own part. What does not fit, as with several hundred ids, is appended.

Users store these states, so later releases must read this format.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

STATE_SIZE = 5056
_FIRST_WORD, _WORDS = 24, 624
_SPARE = 4 * _WORDS
_MARK = b"samedraw 1 "


class Place(NamedTuple):
    stream: str  # its name
    draws: int
    rng: str
    is_seeded: bool
    ids: list[int] | None
    batch_dim: int
    ragged: bool


def _upper_halves(state: NDArray[np.uint8]) -> NDArray[np.uint32]:
    return state[_FIRST_WORD : _FIRST_WORD + 8 * _WORDS].view(np.uint32)[1::2]


def with_place(plain: NDArray[np.uint8], place: Place) -> NDArray[np.uint8]:
    text = (_MARK + json.dumps(place, separators=(",", ":")).encode()).ljust(_SPARE)
    state = np.concatenate([plain, np.frombuffer(text[_SPARE:], np.uint8)])
    _upper_halves(state)[:] = np.frombuffer(text[:_SPARE], np.uint32)
    return state


def place_in(state: NDArray[np.uint8]) -> Place | None:
    text = _upper_halves(state).tobytes() + state[STATE_SIZE:].tobytes()
    return Place(*json.loads(text[len(_MARK) :])) if text.startswith(_MARK) else None
