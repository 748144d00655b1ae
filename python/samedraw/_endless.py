"""Endless, an iterator over one sampling call, and the `endless` namespace that makes one."""

from __future__ import annotations

from typing import Any, NoReturn, Self, SupportsIndex

from . import _core
from ._arguments import Out, Shape, Size, shape_of_size, type_name, unsigned
from ._catalog import Kind, find_kind
from ._core import Source
from ._errors import ErrorsOf
from ._params import Param, draw_shape, laid_over_components
from ._samplers import Samplers
from ._saving import own_params, packed, saved_call, source_at
from ._torch import never_compiled
from ._tracing import tracer_for


class Endless(_core.Endless):
    """An iterator over the values of one sampling call. `State.endless` makes one.

    It is the quickest way to take values one at a time when the parameters stay the same. Each
    value is a Python number, or for a sampler of vectors an array. A pickle or a copy goes on from
    where it was made.

    Examples
    --------
    >>> waits = sd.default_rng(7).endless.exponential(2.0)
    >>> [next(waits), next(waits)] == sd.default_rng(7).exponential(2.0, size=2).tolist()
    True
    """

    __module__ = "samedraw"
    __slots__ = ("__weakref__", "_call")
    _call: tuple[str, Shape, str, tuple[Param, ...]]

    def __new__(
        cls, origin: str, sampler: str, shape: Shape, dtype: str, params: tuple[Any, ...]
    ) -> Self:
        """Remakes one from what its pickle holds, which is as for a Draw of one value."""
        kind, values = saved_call(sampler, params)
        return cls._make(source_at(origin), kind, shape_of_size(shape, "shape"), dtype, values)

    @classmethod
    def _make(
        cls, source: Source, kind: Kind, shape: Shape, dtype: Any, params: tuple[Param, ...]
    ) -> Self:
        if len(shape) != kind.vector:
            raise ValueError(
                f"{kind.sampler}: an endless draw has one distribution, but these parameters are "
                f"an array of them, with the shape {shape[: len(shape) - kind.vector]}"
            )
        name = source._default_type(kind.name) if dtype is None else type_name(dtype)
        request = (kind.name, shape, name, laid_over_components(kind, params))
        self = _core.Endless.__new__(cls, source, request)
        self._call = (kind.name, shape, name, params)
        return self

    @property
    def position(self) -> int:
        """The number of values given so far. Set it to go to any other place at once."""
        return self._tell()

    @position.setter
    def position(self, position: SupportsIndex) -> None:
        self._seek(unsigned("position", position))

    def __repr__(self) -> str:
        return f"<Endless {self._call[0]} dtype={self._call[2]} position={self.position}>"

    def __reduce__(self) -> tuple[Any, ...]:
        *call, params = self._call
        saved = (self._origin(), *call, tuple(map(packed, params)))
        return (Endless, saved, (None, {"position": self.position}))


class EndlessSamplers(Samplers[Endless]):
    """The same samplers, returning an Endless. The state moves at once, by one sampling call."""

    __slots__ = ("_source",)

    def __init__(self, source: Source) -> None:
        self._source = source

    @never_compiled
    def _sample(self, name: str, size: Size, dtype: Any, out: Out, /, *given: Any) -> Endless:
        if tracer := tracer_for(self._source):
            return tracer.call(EndlessSamplers._sample, self, name, size, dtype, out, *given)
        with ErrorsOf(name):
            if size is not None or out is not None:
                raise TypeError("an endless sampler takes no size and no out")
            kind = find_kind(name)
            params = own_params(kind, given)
            shape = draw_shape(kind, params or given, None)
            return _core.whole(Endless._make, self._source._resolve(), kind, shape, dtype, params)

    def _choose_items(self, *_: Any) -> NoReturn:
        raise TypeError("an endless choice gives indices, so a must be the number of items")
