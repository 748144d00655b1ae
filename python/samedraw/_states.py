"""State, and States for many chains: the generators that count their calls and have children."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, TypeAlias, overload

import numpy as np

from . import _core
from ._addresses import Ids, Step, address_of, count_after
from ._arguments import MAX_LENGTH, Out, Shape, unsigned, unsigned_array
from ._catalog import ENGINES
from ._core import Source, whole
from ._draw import LazySamplers
from ._endless import EndlessSamplers
from ._errors import ErrorsOf
from ._generator import Generator, plain_seed, real_type
from ._indexing import indices_within
from ._names import Names
from ._permuting import permuted
from ._pickling import _from_text, _from_words
from ._samplers import Samplers
from ._sampling import count_chains
from ._shuffling import Shuffling
from ._torch import never_compiled
from ._tracing import tracer_for

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

    from ._live_bits import LiveBitGenerator, Siblings

Words: TypeAlias = "NDArray[np.uint64]"


def _blank_chains(like: Source, count: int) -> States:
    """Room for children, of the same engine and real type."""
    words = np.empty((count, ENGINES[like._engine].words), np.uint64)
    return Source.__new__(States, "chains", like, words)


def _derive(parent: Source, steps: tuple[Any, ...]) -> Any:
    address = address_of(steps)
    count = count_chains(parent)
    child: Source | None = None
    for step in address:
        before, count = count, count_after(step, count)
        if child is None or count != before:
            child = (
                Source.__new__(State, "own", parent)
                if count is None
                else _blank_chains(parent, count)
            )
        parent = parent._derive(step.chunks if type(step) is Names else step, child)
    return child


def _one_or_each(name: str, value: Any, count: int) -> int | Words:
    if not isinstance(value, Sequence) and getattr(value, "ndim", 0) == 0:
        return unsigned(name, value)
    each = unsigned_array(name, value)
    if each.shape not in ((1,), (count,)):
        raise ValueError(
            f"{name} must be one integer or one for each of {count} chains, not {each.shape}"
        )
    return each


@never_compiled
def _permuted(source: CounterBased, x: Any, axis: Any, out: Out) -> NDArray[Any]:
    if tracer := tracer_for(source):
        return tracer.call(CounterBased.permuted, source, x, axis=axis, out=out)
    with ErrorsOf("permuted"):
        return permuted(source, x, axis, out)


class CounterBased(Shuffling, Samplers[Any]):
    """A source that has every sampler."""

    __slots__ = ()

    @property
    def lazy(self) -> LazySamplers:
        """The same samplers, but each returns a `Draw`, which computes only the pieces that you
        read.

        A state moves at once, just as if the call had made the whole array.
        """
        return LazySamplers(self)

    @property
    def endless(self) -> EndlessSamplers:
        """The same samplers, but each returns an `Endless`, an iterator over single values.

        A state moves at once, by one sampling call, however many values you then take.
        """
        return EndlessSamplers(self)

    def permuted(
        self, x: ArrayLike, *, axis: SupportsIndex | None = None, out: Out = None
    ) -> NDArray[Any]:
        """A copy of `x` in which each line along `axis` is shuffled on its own.

        Every order of a line has the same odds, whatever the other lines do. It is one call.

        Parameters
        ----------
        x : array
            The items.
        axis : int, optional
            The axis of the lines. By default all the items are one line.
        out : array, optional
            An array of the same shape to fill and return. It may be `x`.

        Examples
        --------
        >>> x = sd.default_rng(1).permuted([[1, 2, 3], [4, 5, 6]], axis=1)
        >>> print(x.sum(axis=1))
        [ 6 15]
        """
        return self._try_permuted(_permuted, x, axis, out)

    def _choose_distinct(self, count: int, shape: Shape, p: Any) -> NDArray[np.int64]:
        return whole(self._resolve()._distinct, math.prod(shape), count, p).reshape(shape)


class State(CounterBased):
    """A generator of random numbers. Most programs get one from `default_rng`.

    It holds a key, which comes from the seed, and a counter. A *sampling call*, such as
    `rng.gamma(2.0, size=n)`, adds 1 to the counter whatever its size. So two draws of 10 values are
    not one draw of 20. `str(rng)` saves the state as a line of text, which `parse` reads.

    Threads may share a state and never get the same numbers, but which thread gets which is then
    left to chance. To repeat a run, give each its own state with `derive` or `split`.

    Parameters
    ----------
    seed : int
        For ThreeFry, it is from -2^31 to 2^64-1. For ARS, it has up to 128 bits, with either sign.
    counter : int, default 0
        The number of sampling calls to count as already made.
    dtype : dtype, optional
        The type of its reals where a call names none: float32 or float64. By default it is
        `get_default_dtype()`, which is float64 at first. Children, copies and pickles keep it.
    engine : "threefry" or "ars", default "threefry"
        ThreeFry gives the numbers of anvl, and ARS those of `default_rng`.

    Examples
    --------
    >>> sd.State(42, engine="ars") == sd.default_rng(42)
    True
    """

    __module__ = "samedraw"
    __slots__ = ("__weakref__", "_siblings")
    _siblings: Siblings  # set by its first bit generator

    def __new__(
        cls,
        seed: SupportsIndex,
        *,
        counter: SupportsIndex = 0,
        dtype: DTypeLike | None = None,
        engine: str = "threefry",
    ) -> Self:
        self = Source.__new__(cls, "own")
        self._seed(engine, plain_seed(seed))
        self._finish(dtype)
        if type(counter) is not int or counter:
            self._advance(unsigned("counter", counter))
        return self

    @classmethod
    def from_entropy(cls, *, dtype: DTypeLike | None = None, engine: str = "threefry") -> Self:
        """Returns a state that the operating system seeds. Save `str(state)` to repeat the run.

        In a child process made by `os.fork`, drawing from it is an error, since the child would
        repeat its parent's numbers. Give each process a state from `derive` or `split` instead.
        The engine is ThreeFry unless you name another. For ARS, `default_rng()` does the same.
        """
        self = Source.__new__(cls, "own")
        self._seed(engine, None)
        return self._finish(dtype)

    @classmethod
    def parse(cls, text: str, dtype: DTypeLike | None = None) -> Self:
        """Returns the state that `str(state)` wrote, here or in any other language's samedraw.

        The text names the engine but not the type of reals, so give `dtype` again if you had set
        it.

        Examples
        --------
        >>> rng = sd.default_rng(42)
        >>> saved = str(rng)
        >>> rng.random() == sd.State.parse(saved).random()
        True
        """
        self = Source.__new__(cls, "own")
        self._parse(text)
        return self._finish(dtype)

    def _finish(self, dtype: DTypeLike | None) -> Self:
        if not ENGINES[self._engine].counts_calls:
            raise ValueError(
                f"a State cannot have the engine {self.engine}, which has its own class"
            )
        self._real_type = real_type(dtype)
        return self

    @property
    def key(self) -> int:
        """The key, as an integer: 128 bits for ARS, and 64 for ThreeFry. No draw changes it."""
        return sum(word << 64 * place for place, word in enumerate(reversed(self._get()[:-1])))

    @property
    def counter(self) -> int:
        """The number of sampling calls made so far."""
        return self._get()[-1]

    def copy(self) -> State:
        """A state that will draw the same numbers."""
        if tracer := tracer_for(self):
            return tracer.call(State.copy, self)
        twin = Source.__new__(State, "own")
        twin._assign(self)
        return twin

    def split(self, n: SupportsIndex) -> States:
        """Returns `n` new, independent states, as `States`. This one moves by one sampling call.

        Examples
        --------
        >>> first, second = sd.default_rng(42).split(2)
        >>> first.random() == second.random()
        False
        """
        if tracer := tracer_for(self):
            return tracer.call(State.split, self, n)
        return whole(self._split, _blank_chains(self, unsigned("n", n, MAX_LENGTH)))

    def spawn(self, n_children: SupportsIndex) -> list[State]:
        """Returns the states of `split(n_children)` in a list, as NumPy's `spawn` does."""
        return whole(self._spawn, unsigned("n_children", n_children, MAX_LENGTH))

    def _spawn(self, count: int) -> list[State]:
        return [child.copy() for child in self.split(count)]

    @property
    def bit_generator(self) -> LiveBitGenerator:
        """A NumPy bit generator that draws from this state, for code that saves its `state`.

        Each call of one of NumPy's samplers on it is one sampling call of this state. To hand a
        stream of bits to another library, use `BitGenerator` instead.
        """
        from ._live_bits import LiveBitGenerator  # numpy.random takes long to load

        if tracer := tracer_for(self):
            return tracer.call(LiveBitGenerator, self)
        return LiveBitGenerator(self)

    def fork(self) -> State:
        """Returns one new, independent state. This state moves by one sampling call.

        Give it to work that draws an unknown number of times, such as a loop that runs until it
        succeeds. This state's later numbers then do not depend on how long that work took.
        """
        if tracer := tracer_for(self):
            return tracer.call(State.fork, self)
        return self._fork(Source.__new__(State, "own", self))

    def advance(self, n: SupportsIndex) -> Self:
        """Skips `n` sampling calls, and returns this state."""
        if tracer := tracer_for(self):
            tracer.call(type(self).advance, self, n)
        else:
            self._advance(unsigned("n", n))
        return self

    @overload
    def derive(self, *steps: Step) -> State: ...
    @overload
    def derive(self, ids: Ids, /, *steps: Step | Ids) -> States: ...
    @overload
    def derive(self, step: Step, ids: Ids, /, *steps: Step | Ids) -> States: ...
    @overload
    def derive(self, first: Step, second: Step, ids: Ids, /, *steps: Step | Ids) -> States: ...
    @overload
    def derive(self, *steps: Step | Ids) -> Any: ...
    def derive(self, *steps: Any) -> Any:
        """Returns the independent state that belongs to a path of names and integers.

        The same path always gives the same state, whatever this one has drawn, and this one does
        not move. So each worker, layer or agent can have its own numbers, in any order.

        Parameters
        ----------
        *steps : str, int, or a column of them
            The path. A negative integer stands for its 64 bits. A column is a list, or an array of
            NumPy, pandas, Polars or Arrow. With a column at any step, the result is `States`, with
            one chain for each row. Several columns go together row by row, so they must have one
            length, or the length 1.

        Examples
        --------
        >>> rng = sd.default_rng(42)
        >>> heights = rng.derive("agent", [5, 6, 7]).normal()
        >>> print(heights[2] == rng.derive("agent", 7).normal())
        True
        """
        if tracer := tracer_for(self):
            return tracer.call(State.derive, self, *steps)
        return _derive(self, steps)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self._get() == other._get() and self._is_like(other)

    def __str__(self) -> str:
        return self._text()

    def __repr__(self) -> str:
        key = "".join(f"{word:016x}" for word in self._get()[:-1])
        dtype = "" if self._real_type == "float64" else f" dtype={self._real_type}"
        return f"<State key=0x{key} counter={self.counter}{dtype}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return (_from_text, (type(self), str(self), self._real_type))


class States(Generator, Samplers[Any]):
    """Many states, called chains, that draw together in one vectorised call.

    Each chain gets the numbers that it would get alone. `State.derive`, `State.split` and
    `from_seeds` make chains, and `States(states)` copies states of one engine and one dtype.

    It has the samplers of a `State`, but no shuffles, no choice without replacement, and no lazy or
    endless draws. A result has the shape `(len(chains), *size)`, and parameters broadcast over all
    of it.

    `chains[i]` is a `State`, and a slice, an index array or a mask gives `States`. These are views,
    so drawing from one moves those of these chains that it holds.

    Examples
    --------
    >>> chains = sd.default_rng(42).split(4)
    >>> chains.normal(size=2).shape
    (4, 2)
    >>> x = chains[1:3].random()
    >>> print(chains.counters)
    [1 2 2 1]
    """

    __module__ = "samedraw"
    __slots__ = ("__weakref__",)

    def __new__(cls, states: Iterable[State]) -> Self:
        listed = list(states)
        if not all(isinstance(state, State) for state in listed):
            raise TypeError("states must hold only State objects")
        like = listed[0] if listed else State(0)
        if not all(map(like._is_like, listed)):
            raise ValueError("states must all have the same engine and dtype")
        words = np.array([state._get() for state in listed], np.uint64)
        return Source.__new__(cls, "chains", like, words.reshape(-1, len(like._get())))

    @classmethod
    def from_seeds(
        cls,
        seeds: ArrayLike,
        counters: ArrayLike = 0,
        *,
        dtype: DTypeLike | None = None,
        engine: str = "threefry",
    ) -> Self:
        """Returns a chain for each of `seeds`, as `State(seed, counter=counter)` would make it.

        `counters` is one integer for all the chains, or one for each. `dtype` and `engine` are as
        for `State`, so pass `engine="ars"` for the numbers of `default_rng(seed)`.
        """
        like = State(0, dtype=dtype, engine=engine)
        if np.ndim(seeds) != 1:
            raise ValueError(f"seeds must have one axis, not {np.ndim(seeds)}")
        try:
            plain = unsigned_array("seeds", seeds)
        except ValueError:  # what a negative or longer seed means is the engine's to say
            self = cls(State(seed, dtype=dtype, engine=engine) for seed in np.array(seeds, object))
        else:
            self = Source.__new__(cls, "chains", like, _core.seed_chains(engine, plain))
        self._advance(_one_or_each("counters", counters, len(self)))
        return self

    @classmethod
    def parse(cls, text: str, dtype: DTypeLike | None = None) -> Self:
        """Reads one state from each line, as `str(chains)` and `samedraw split` write them."""
        engine, words = _core.parse_chains(text)
        like = State(0, dtype=dtype, engine=ENGINES[engine].name)
        return Source.__new__(cls, "chains", like, words)

    @property
    def keys(self) -> Words:
        """A copy of the chains' keys, as uint64. For ARS, each chain has a row of two words."""
        keys = self._reserve(0)[:, :-1]
        return keys[:, 0] if keys.shape[1] == 1 else keys

    @property
    def counters(self) -> Words:
        """A copy of the chains' counters."""
        return self._reserve(0)[:, -1]

    def __len__(self) -> int:
        words, rows = self._storage
        return len(words if rows is None else rows)

    @overload
    def __getitem__(self, index: int | np.integer[Any]) -> State: ...
    @overload
    def __getitem__(self, index: slice | Sequence[int] | NDArray[Any]) -> States: ...
    def __getitem__(self, index: Any) -> State | States:
        if tracer := tracer_for(self):
            return tracer.call(States.__getitem__, self, index)
        words, rows = self._storage
        if isinstance(index, slice):
            picked = np.arange(*index.indices(len(self)))
        elif (picked := np.asarray(index)).dtype == bool and picked.shape == (len(self),):
            picked = np.flatnonzero(picked)
        picked = indices_within(picked, len(self), "the chains")
        if picked.ndim > 1 or isinstance(index, tuple):
            raise IndexError("the chains have one axis")
        stored = picked if rows is None else rows[picked]
        if picked.ndim == 0:
            return Source.__new__(State, "chain", self, words[stored[()]])
        return Source.__new__(States, "chains", self, words, stored.view(np.uint64))

    def __iter__(self) -> Iterator[State]:
        return (self[i] for i in range(len(self)))

    def copy(self) -> States:
        """Chains that will draw the same numbers."""
        if tracer := tracer_for(self):
            return tracer.call(States.copy, self)
        return Source.__new__(States, "chains", self, self._reserve(0))

    def fork(self) -> States:
        """Returns each chain's `State.fork`. Each chain moves by one sampling call."""
        if tracer := tracer_for(self):
            return tracer.call(States.fork, self)
        return whole(self._fork, _blank_chains(self, len(self)))

    def advance(self, n: ArrayLike) -> Self:
        """Skips `n` sampling calls of every chain, or `n[i]` of each, and returns these chains."""
        if tracer := tracer_for(self):
            tracer.call(type(self).advance, self, n)
        else:
            self._advance(_one_or_each("n", n, len(self)))
        return self

    def derive(self, first: Step | Ids, /, *steps: Step | Ids) -> States:
        """Returns each chain's `State.derive`. A column at any step has one id for each chain."""
        if tracer := tracer_for(self):
            return tracer.call(States.derive, self, first, *steps)
        children: States = _derive(self, (first, *steps))
        return children

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, States):
            return NotImplemented
        return np.array_equal(self._reserve(0), other._reserve(0)) and self._is_like(other)

    def __str__(self) -> str:
        return self._text()

    def __repr__(self) -> str:
        return f"<States of {len(self)} chains>"

    def __reduce__(self) -> tuple[Any, ...]:
        words = self._reserve(0).astype("<u8", copy=False).tobytes()
        return (_from_words, (type(self), words, self.engine, self._real_type))

    @classmethod
    def _from_bytes(cls, data: bytes, engine: str, dtype: str) -> Self:
        """Pickles name this, so it must stay. `data` is the words of the text, little-endian."""
        like = State(0, dtype=dtype, engine=engine)
        words = np.frombuffer(data, "<u8").astype(np.uint64).reshape(-1, len(like._get()))
        return Source.__new__(cls, "chains", like, words)
