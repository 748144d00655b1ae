"""The numbers that NumPy, Python, R and PyTorch give for a seed. docs/replay.md is the guide.

>>> from samedraw import replay
>>> replay.r(42).normal(size=3).round(4)  # set.seed(42); rnorm(3)
array([ 1.371 , -0.5647,  0.3631])
"""

from __future__ import annotations

import hashlib
import numbers
from collections.abc import Iterable, Mapping, MutableSequence, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import integer, shape_of_size, type_name

__all__ = ["Replay", "load", "numpy", "numpy_legacy", "parse", "python", "r", "torch", "torch_cuda"]

_SAVED_BY = {
    "numpy": "bit_generator.state",
    "numpy_legacy": "get_state()",
    "python": "getstate()",
    "r": ".Random.seed",
    "r_rounding": ".Random.seed",
    "torch": "torch.get_rng_state()",
    "torch_cuda": "torch.cuda.get_rng_state()",
}
_ORIGINALS = tuple(_SAVED_BY)
_NUMBERS = {name: number for number, name in enumerate(_ORIGINALS, 1)}  # as in replay.h

_Size = int | Sequence[int] | None
_Words = NDArray[np.uint32]


class Replay:
    """A stream of the numbers of another library, its *original*. This module's functions make one.

    Each method gives what the original's matching call gives, and leaves the stream where that call
    does. Parameters are single numbers, and indices start at 0. `size` is the shape of the result;
    without it, the result is one Python number. `str(stream)` saves the stream as text, which
    `parse` and every other language's samedraw can read.
    """

    __slots__ = ("_stream",)

    def __init__(self, text: str) -> None:
        self._stream = _core.replay_parse(text)

    @property
    def original(self) -> str:
        """Whose numbers these are, such as "numpy_legacy"."""
        return _ORIGINALS[int(self._stream[0]) - 1]

    def __str__(self) -> str:
        return _core.replay_text(self._stream)

    def __repr__(self) -> str:
        return f"<Replay of {self.original}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Replay) and np.array_equal(self._stream, other._stream)

    def __reduce__(self) -> tuple[Any, ...]:
        return Replay, (str(self),)

    def random(self, size: _Size = None, dtype: Any = None) -> Any:
        """Uniforms in [0, 1). The default type is the original's: float32 for PyTorch."""
        return self._reals("random", size, dtype, low=0.0, high=1.0)

    def uniform(
        self, low: float = 0.0, high: float = 1.0, size: _Size = None, dtype: Any = None
    ) -> Any:
        """Uniforms from `low` to `high`."""
        return self._reals("uniform", size, dtype, low=low, high=high)

    def normal(
        self, loc: float = 0.0, scale: float = 1.0, size: _Size = None, dtype: Any = None
    ) -> Any:
        """Normals with mean `loc` and standard deviation `scale`."""
        return self._reals("normal", size, dtype, loc=loc, scale=scale)

    def integers(self, low: int, high: int | None = None, size: _Size = None) -> Any:
        """Integers from `low` to `high - 1`; or, without `high`, from 0 to `low - 1`."""
        low, high = (0, low) if high is None else (low, high)
        out = _empty(size, "int64")
        low, high = _int64("low", low), integer("high", high)
        lowered = high == 2**63 and low > -(2**63)  # which C cannot be given. Only the span counts
        _core.replay_integers(self._stream, out, low - lowered, _int64("high", high - lowered))
        if lowered:
            out += 1
        return out.item() if size is None else out

    def permutation(self, x: int | ArrayLike) -> NDArray[Any]:
        """`range(x)`, or a copy of the array `x`, shuffled along its first axis."""
        count, items = _population("x", x)
        order = _empty(count, "int64")
        _core.replay_permutation(self._stream, order)
        return order if items is None else items[order]

    def shuffle(self, x: MutableSequence[Any] | NDArray[Any]) -> None:
        """Shuffles a list, or an array along its first axis, in place."""
        if isinstance(x, np.ndarray):
            if not x.flags.writeable:
                raise ValueError("x is read-only")
            x[...] = x[self.permutation(len(x))]
        elif isinstance(x, MutableSequence):
            before = list(x)
            for place, index in enumerate(self.permutation(len(x)).tolist()):
                x[place] = before[index]
        else:
            raise TypeError(f"x must be a list or a NumPy array, not {type(x).__name__}")

    def choice(
        self,
        a: int | ArrayLike,
        size: _Size = None,
        replace: bool = True,
        p: ArrayLike | None = None,
    ) -> Any:
        """Items of the array `a`, or of `range(a)`, with the weights `p` if there are any.

        For Python, this is `choices`, or `sample` without replacement. With neither a size nor
        weights, it is Python's `choice`. As those do, it gives a sequence's own items, in a list.
        """
        if self.original == "python" and isinstance(a, Sequence):
            if size is None:
                return a[self.choice(len(a), None, replace, p)]
            return [a[index] for index in self.choice(len(a), integer("size", size), replace, p)]
        count, items = _population("a", a)
        weights = None if p is None else np.require(p, np.float64, ["C", "A"])
        out = _empty(size, "int64")
        if size is None and p is None and self.original == "python":
            _core.replay_integers(self._stream, out, 0, count)
        else:
            _core.replay_choice(self._stream, out, count, replace, weights)
        chosen = out.item() if size is None else out
        return chosen if items is None else items[chosen]

    def _reals(self, law: str, size: _Size, dtype: Any, **parameters: float) -> Any:
        for name, value in parameters.items():
            if not isinstance(value, float | int | numbers.Real):
                raise TypeError(f"{law}: {name} must be one number, not {type(value).__name__}")
        usual = "float32" if self.original.startswith("torch") else "float64"
        out = _empty(size, usual if dtype is None else type_name(dtype))
        _core.replay_reals(self._stream, law, out, *parameters.values())
        return out.item() if size is None else out


def _empty(size: _Size, dtype: str) -> NDArray[Any]:
    return np.empty(() if size is None else shape_of_size(size), dtype)


def _int64(name: str, value: Any) -> int:
    number = integer(name, value)
    if not -(2**63) <= number < 2**63:
        raise ValueError(f"{name} must be from -2**63 to 2**63 - 1, not {number}")
    return number


def _population(name: str, value: Any) -> tuple[int, NDArray[Any] | None]:
    items = np.asarray(value)
    return (len(items), items) if items.ndim else (_int64(name, value), None)


def _holding(stream: _Words) -> Replay:
    made = object.__new__(Replay)
    made._stream = stream
    return made


def _words(number: int) -> _Words:
    if number < 0:
        raise ValueError(f"the seed must be at least 0, not {number}")
    length = max(1, -(-number.bit_length() // 32))
    return np.frombuffer(number.to_bytes(4 * length, "little"), "<u4").astype(np.uint32)


def _seeded(original: str, seed: Any) -> Replay:
    number = integer("seed", seed)
    spelt = _words(number) if number >= 2**63 else _int64("seed", number)
    return _holding(_core.replay_seed(_NUMBERS[original], spelt))


def _is_list(seed: Any) -> bool:
    return isinstance(seed, list | tuple | range) or np.ndim(seed) == 1


def numpy(seed: int | Iterable[int]) -> Replay:
    """As `numpy.random.default_rng(seed)`, for an integer of any size or a list of them."""
    parts: Any = seed if _is_list(seed) else [seed]
    words = [word for part in parts for word in _words(integer("seed", part))]
    return _holding(_core.replay_seed(_NUMBERS["numpy"], np.array(words, np.uint32)))


def numpy_legacy(seed: int | Iterable[int]) -> Replay:
    """As `numpy.random.seed(seed)` and `RandomState(seed)`, for 32 bits or a list of them."""
    given: Any = seed.squeeze() if hasattr(seed, "squeeze") else seed  # as NumPy does
    words = [integer("seed", part) for part in (given if _is_list(given) else [given])]
    if not all(0 <= word < 2**32 for word in words):
        raise ValueError("the seed must be from 0 to 2**32 - 1, or a list of such integers")
    spelt = np.array(words, np.uint32) if _is_list(given) else words[0]
    return _holding(_core.replay_seed(_NUMBERS["numpy_legacy"], spelt))


def python(seed: int | float | str | bytes | bytearray) -> Replay:
    """As `random.seed(seed)`. A float gives what it does in a Python of 64 bits."""
    if isinstance(seed, str):
        seed = seed.encode()
    if isinstance(seed, bytes | bytearray):
        seed = int.from_bytes(seed + hashlib.sha512(seed).digest(), "big")
    elif isinstance(seed, float) and not np.isnan(seed):
        seed = hash(seed) % 2**64
    return _seeded("python", abs(integer("seed", seed)))


def r(seed: int, sample_kind: Literal["Rejection", "Rounding"] = "Rejection") -> Replay:
    """As R's `set.seed(seed)`. R sampled by "Rounding" before version 3.6."""
    if sample_kind not in ("Rejection", "Rounding"):
        raise ValueError(f"sample_kind must be 'Rejection' or 'Rounding', not {sample_kind!r}")
    return _seeded("r" if sample_kind == "Rejection" else "r_rounding", seed)


def torch(seed: int) -> Replay:
    """As `torch.manual_seed(seed)`, for tensors on a CPU."""
    return _seeded("torch", seed)


def torch_cuda(seed: int, multiprocessors: int = 0, threads_per_multiprocessor: int = 0) -> Replay:
    """As `torch.manual_seed(seed)`, for tensors on an NVIDIA GPU. It runs on the CPU.

    A draw of over 1,024 values depends on the card. `torch.cuda.get_device_properties()` gives its
    `multi_processor_count` and `max_threads_per_multi_processor`.
    """
    return _on_card(_seeded("torch_cuda", seed), multiprocessors, threads_per_multiprocessor)


def _on_card(made: Replay, multiprocessors: int, threads: int) -> Replay:
    card = _int64("multiprocessors", multiprocessors), _int64("threads_per_multiprocessor", threads)
    if any(card):
        _core.replay_card(made._stream, *card)
    return made


def parse(text: str) -> Replay:
    """Reads the text of a stream, from any language."""
    return Replay(text)


def _check_generator(name: Any, expected: str) -> None:
    if name != expected:
        raise ValueError(f"the state must be that of {expected}, not of {name!r}")


def _unpack(original: str, state: Any) -> tuple[Any, float | None]:
    """The state's integers in the order of replay.h, and its spare normal."""
    if original == "numpy":
        _check_generator(state["bit_generator"], "PCG64")
        if "has_gauss" in state:
            raise ValueError("a RandomState saved it, and that is replayed only on MT19937")
        wide = b"".join(state["state"][name].to_bytes(16, "big") for name in ("state", "inc"))
        return [*np.frombuffer(wide, ">u4").tolist(), state["has_uint32"], state["uinteger"]], None
    if original == "numpy_legacy":
        if isinstance(state, Mapping):
            inner, spare = state["state"], (state["has_gauss"], state["gauss"])
            _check_generator(state["bit_generator"], "MT19937")
            state = ("MT19937", inner["key"], inner["pos"], *spare)
        name, key, position, has_spare, spare = state
        _check_generator(name, "MT19937")
        return [*np.asarray(key).tolist(), position], spare if has_spare else None
    if original == "python":
        version, words, spare = state
        if version != 3:
            raise ValueError(f"the state must be of version 3, not {version!r}")
        return words, spare
    return memoryview(state) if isinstance(state, bytes) else state, None


def _whole_numbers(values: Any) -> NDArray[np.int64]:
    """Reals are taken too, since a state that is read from a file often comes as those."""
    given = np.asarray(values)
    with np.errstate(invalid="ignore"):
        whole = given.astype(np.int64, order="C")
    if not np.array_equal(whole, given):
        raise ValueError("it must hold whole numbers of at most 32 bits")
    return whole


def load(
    original: str, state: Any, multiprocessors: int = 0, threads_per_multiprocessor: int = 0
) -> Replay:
    """Goes on from a state that the original saved.

    That is `bit_generator.state` for "numpy", `get_state()` for "numpy_legacy", `getstate()` for
    "python", `.Random.seed` for "r", and `get_rng_state()` for "torch" and "torch_cuda".
    """
    if original not in _NUMBERS:
        raise ValueError(f"original must be one of {', '.join(_ORIGINALS)}, not {original!r}")
    try:
        integers, spare = _unpack(original, state)
        saved, normal = _whole_numbers(integers), 0.0 if spare is None else float(spare)
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        source = _SAVED_BY[original]
        raise ValueError(f"this is not {original}'s saved state, {source}: {cause}") from None
    stream = _core.replay_load(_NUMBERS[original], saved, spare is not None, normal)
    return _on_card(_holding(stream), multiprocessors, threads_per_multiprocessor)
