"""JAX's stateless key."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self, SupportsIndex

import numpy as np

from . import _core
from ._arguments import MAX_LENGTH, unsigned, unsigned_array
from ._core import Source
from ._generator import plain_seed
from ._states import CounterBased
from ._tracing import tracer_for

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


class Key(CounterBased):
    """JAX's kind of key, which has no counter: the same call gives the same values each time.

    `Key(seed)` is `jax.random.key(seed)`. It has the samplers of a `State`. As in JAX, its reals
    are float32 where a call names no dtype, and `normal` is by inversion. For new values, make new
    keys with `split` or `fold_in`. Either split a key or draw from it, never both, since its values
    are made of the same bits as its children.

    Examples
    --------
    >>> first, second = sd.Key(42).split()
    >>> first.normal() == first.normal(), first.normal() == second.normal()
    (True, False)
    """

    __module__ = "samedraw"
    __slots__ = ("__weakref__",)

    def __new__(cls, seed: SupportsIndex) -> Self:
        self = Source.__new__(cls, "own")
        self._seed("key", plain_seed(seed))
        self._real_type = "float32"
        return self

    @classmethod
    def from_key_data(cls, data: ArrayLike) -> Self:
        """Returns the key of the two words in `jax.random.key_data(key)`, or in a `PRNGKey`."""
        words = unsigned_array("data", data)
        if words.shape != (2,):
            raise ValueError(f"data must be the 2 words of one threefry key, not {words.shape}")
        high, low = (unsigned("a word of data", word, 2**32 - 1) for word in words)
        return cls(high << 32 | low)

    def key_data(self) -> NDArray[np.uint32]:
        """The two words that `jax.random.wrap_key_data` takes."""
        return np.array(divmod(int(self), 2**32), np.uint32)

    def split(self, n: SupportsIndex = 2) -> list[Key]:
        """`n` children, as `jax.random.split` gives them."""
        if tracer := tracer_for(self):
            return tracer.call(Key.split, self, n)
        return list(map(Key, _core.key_split(int(self), unsigned("n", n, MAX_LENGTH)).tolist()))

    def fold_in(self, data: SupportsIndex) -> Key:
        """Child number `data`, as `jax.random.fold_in` gives it."""
        if tracer := tracer_for(self):
            return tracer.call(Key.fold_in, self, data)
        return Key(_core.key_fold_in(int(self), unsigned("data", data)))

    def __int__(self) -> int:
        return self._get()[0]

    def __eq__(self, other: object) -> bool:
        return int(self) == int(other) if isinstance(other, Key) else NotImplemented

    def __hash__(self) -> int:
        return hash(int(self))

    def __repr__(self) -> str:
        return f"Key({int(self):#018x})"

    def __reduce__(self) -> tuple[Any, ...]:
        return (type(self), (int(self),))
