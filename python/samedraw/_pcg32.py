"""PCG32, the sequential engine."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self, SupportsIndex

from . import _core
from ._arguments import Out, Size, integer, unsigned
from ._core import Source
from ._draw import LazyCommonSamplers
from ._generator import real_type
from ._pickling import _from_text
from ._samplers import CommonSamplers
from ._shuffling import Shuffling
from ._tracing import tracer_for

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike


def _purpose(purpose: SupportsIndex | str) -> int:
    return (
        _core.pcg32_purpose(purpose) if isinstance(purpose, str) else unsigned("purpose", purpose)
    )


class PCG32(Shuffling, CommonSamplers[Any]):
    """The PCG32 generator (PCG-XSH-RR with a 64-bit state), to match programs that use it.

    Its values come one after another, so an array equals the same number of single draws. Normals
    are the exception, if their method is "pairs" or their type is not float64: a call then drops
    what it does not use of its last pair.

    Of the samplers of a `State`, it has `State.bits`, `State.random`, `State.uniform`,
    `State.normal`, `State.standard_normal`, `State.integers`, `State.bernoulli`,
    `State.exponential`, `State.standard_exponential`, `State.categorical`, `State.bytes`,
    `State.shuffle` and `State.permutation`.

    Parameters
    ----------
    seed : int
        From 0 to 2^64-1.
    seq : int, default 54
        The number of the stream. Nearby numbers give related streams, so give workers their
        generators with `PCG32.stream`.
    dtype : dtype, optional
        The type of its reals where a call names none. It is float64 by default, whatever
        `set_default_dtype` has set.

    Examples
    --------
    >>> hex(sd.PCG32(42).bits())
    '0xa15c02b7'
    """

    __module__ = "samedraw"
    __slots__ = ("__weakref__",)

    def __new__(
        cls, seed: SupportsIndex, seq: SupportsIndex = 54, *, dtype: DTypeLike | None = None
    ) -> Self:
        self = cls._blank(dtype)
        _core.pcg32_seed(self, unsigned("seed", seed), unsigned("seq", seq))
        return self

    @classmethod
    def _blank(cls, dtype: DTypeLike | None) -> Self:
        self = Source.__new__(cls, "own")
        self._real_type = "float64" if dtype is None else real_type(dtype)
        return self

    @classmethod
    def stream(
        cls, seed: SupportsIndex, purpose: SupportsIndex | str, *, dtype: DTypeLike | None = None
    ) -> Self:
        """Returns an independent generator for one purpose, so that one seed can serve several.

        `purpose` is "init", "dropout", "shuffle", "sample", "mutation", or any integer from 0 to
        2^64-1.
        """
        self = cls._blank(dtype)
        _core.pcg32_stream(self, unsigned("seed", seed), _purpose(purpose))
        return self

    @staticmethod
    def child_seed(seed: SupportsIndex, purpose: SupportsIndex | str) -> int:
        """The seed that `stream(seed, purpose)` starts from."""
        return _core.pcg32_child_seed(unsigned("seed", seed), _purpose(purpose))

    @classmethod
    def parse(cls, text: str, dtype: DTypeLike | None = None) -> Self:
        """The generator that `str(rng)`, or any other language's samedraw, wrote."""
        self = cls._blank(dtype)
        self._parse(text)
        if self.engine != "pcg32":
            raise ValueError(f"this text is of the engine {self.engine}, not of pcg32")
        return self

    @property
    def lazy(self) -> LazyCommonSamplers:
        """The same samplers but `integers`, returning a Draw that is computed where it is read."""
        return LazyCommonSamplers(self)

    def below(
        self, n: ArrayLike, size: Size = None, dtype: DTypeLike | None = None, out: Out = None
    ) -> Any:
        """Integers from 0 and below `n`, which is at most 2^32: `integers(0, n)`."""
        return self._sample("integers", size, dtype, out, 0, n)

    def advance(self, n: SupportsIndex) -> Self:
        """Skips `n` 32-bit outputs, or goes back if `n` is negative, and returns this generator.

        Normals are made in pairs. If the second of a pair is waiting, it is still the next normal.
        """
        if tracer := tracer_for(self):
            tracer.call(type(self).advance, self, n)
        else:
            self._advance(integer("n", n) % 2**64)
        return self

    def copy(self) -> PCG32:
        """A generator that will draw the same numbers."""
        return PCG32.parse(str(self), self._real_type)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PCG32):
            return NotImplemented
        return self._get() == other._get() and self._is_like(other)

    def __str__(self) -> str:
        return self._text()

    def __repr__(self) -> str:
        dtype = "" if self._real_type == "float64" else f", {self._real_type!r}"
        return f"PCG32.parse({str(self)!r}{dtype})"

    def __reduce__(self) -> tuple[Any, ...]:
        return (_from_text, (type(self), str(self), self._real_type))
