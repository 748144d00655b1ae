"""The library's catalog of engines and distributions."""

import enum
import sys
from typing import NamedTuple

from . import _core


class Engine(NamedTuple):
    name: str
    prefix: str  # of its text
    words: int  # of 64 bits, in one state
    counts_calls: bool


class Slope(enum.IntEnum):
    """As sdraw_slope."""

    NOT_LINEAR = 0
    ONE = enum.auto()
    STANDARD = enum.auto()
    ONE_MINUS_STANDARD = enum.auto()


class Kind(NamedTuple):
    number: int  # of sdraw_kind; never saved, since only names are frozen
    name: str  # "gamma", or with a method, "normal/inversion"
    table: str | None  # the name of the values that follow the parameters
    table_axes: int
    vector: bool
    per_vector: bool  # its parameter has one value for a whole vector
    params: tuple[str, ...] = ()
    whole: tuple[bool, ...] = ()  # which parameters are whole numbers
    defaults: tuple[float, ...] = ()
    slopes: tuple[int, ...] = ()

    @property
    def sampler(self) -> str:
        return self.name.partition("/")[0]


def _read_catalog() -> dict[str, Kind]:
    kinds: dict[str, Kind] = {}
    for number, (name, method, is_default, params, *traits) in enumerate(_core.catalog()):
        full_name = f"{name}/{method}" if method else name
        kinds[full_name] = Kind(number, full_name, *traits, *zip(*params, strict=True))
        if is_default:
            kinds[name] = kinds[full_name]
    return {sys.intern(name): kind for name, kind in kinds.items()}  # so each is found by address


ENGINES = [Engine(*row) for row in _core.engines()]
KINDS = _read_catalog()


def find_kind(name: str) -> Kind:
    if name in KINDS:
        return KINDS[name]
    sampler, slash, method = name.partition("/")
    number = _core.find(sampler, method if slash else None)
    return next(kind for kind in KINDS.values() if kind.number == number)
