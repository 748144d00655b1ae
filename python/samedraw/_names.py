"""A column of ids as the extension takes it, and the words for one that it cannot take."""

from __future__ import annotations

import enum
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

IDS = "the ids of derive"


class Layout(enum.IntEnum):
    """As sdraw_names_layout."""

    OFFSETS_32 = 1
    OFFSETS_64 = 2
    VIEWS = 3


class Chunk(NamedTuple):
    """As sdraw_names. The arrays are contiguous, and the buffers are of bytes."""

    layout: Layout
    entry_count: int
    entries: NDArray[Any]
    buffers: tuple[NDArray[np.uint8], ...]
    rows: NDArray[np.uint64] | None = None

    @property
    def length(self) -> int:
        return self.entry_count if self.rows is None else len(self.rows)

    def take(self, rows: NDArray[np.integer[Any]]) -> Chunk:
        picked = bits_of(rows) if self.rows is None else self.rows[rows]
        if len(picked) == 1 and picked[0] < self.entry_count:  # only an entry can serve many chains
            step = 16 if self.layout == Layout.VIEWS else 1
            return Chunk(self.layout, 1, self.entries[int(picked[0]) * step :], self.buffers)
        return self._replace(rows=picked)


class Names:
    """A column of texts."""

    ndim = 1

    def __init__(self, chunks: Sequence[Chunk]) -> None:
        self.chunks = tuple(chunk for chunk in chunks if chunk.length)

    def __len__(self) -> int:
        return sum(chunk.length for chunk in self.chunks)


Column: TypeAlias = "NDArray[np.uint64] | Names"


def bits_of(integers: NDArray[np.integer[Any]]) -> NDArray[np.uint64]:
    """Each id's 64 bits, with no copy where it has them."""
    wide = np.int64 if integers.dtype.kind == "i" else np.uint64
    return np.require(integers, wide, ["C", "A", "E"]).view(np.uint64)


def missing_row(row: int) -> ValueError:
    return ValueError(
        f"{IDS} must have no nulls, but row {row} is missing. Drop such rows, or give them ids"
    )


def check_none_missing(missing: NDArray[np.bool_] | None, first_row: int = 0) -> None:
    if missing is not None and missing.any():
        raise missing_row(first_row + int(missing.argmax()))


_CONVERSIONS = {
    "number": 'Convert whole numbers with .astype("int64"), or a cast to int64',
    "time": 'Convert them to a count or a text of your choice, as with .dt.strftime("%Y-%m-%d")',
    "other": "Convert them to integers or texts, as with .astype(str) or a cast",
}


def wrong_type(found: str, kind: str) -> TypeError:
    """Libraries disagree on the bits and the text of such values, so the user must choose."""
    return TypeError(f"{IDS} must be integers or texts, {found}. {_CONVERSIONS[kind]}")
