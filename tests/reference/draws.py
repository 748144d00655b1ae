"""Draws, broadcasting, and the three decorators that turn a function into a sampler.

A sampler is named after its function unless `name` says otherwise, and its parameters carry the
catalog's names. A case gives each as a number or as nested lists.
"""

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import ars
from .floats import FORMATS, to_output
from .pcg32 import Next, Pcg32
from .threefry import Key, State


def shape_of(array):
    if not isinstance(array, list):
        return ()
    return (len(array), *(shape_of(array[0]) if array else ()))


def flat(array):
    return [x for item in array for x in flat(item)] if isinstance(array, list) else [array]


def as_floats(array):
    return [as_floats(item) for item in array] if isinstance(array, list) else float(array)


def index_into(own_shape, shape, position):
    """NumPy's broadcasting: the index of an array's element at a position of the draw."""
    assert len(own_shape) <= len(shape)
    index = []
    for own, size in zip(reversed(own_shape), reversed(shape), strict=False):
        assert own in (1, size)
        position, along = divmod(position, size)
        index.append(along % own)
    return tuple(reversed(index))


def item_at(array, index):
    return functools.reduce(lambda part, along: part[along], index, array)


@dataclass
class Draw:
    source: State | Key | ars.State | Pcg32 | None
    dtype: str
    shape: tuple[int, ...]
    params: dict
    positions: Sequence[int]  # those that are wanted, in ascending order

    @property
    def length(self):
        return math.prod(self.shape)

    def param_at(self, name, position):
        array = self.params[name]
        return item_at(array, index_into(shape_of(array), self.shape, position))

    def params_at(self, position):
        return {name: self.param_at(name, position) for name in self.params}

    def output(self, value, *bounds):
        if self.dtype not in FORMATS:
            return int(value)
        return to_output(value, self.dtype, *bounds, by_f32=not isinstance(self.source, ars.State))


@dataclass(frozen=True)
class Table:
    """The parameter `name` holds rows of `rank` axes. The sampler sees `prepare(row)`."""

    name: str
    prepare: Callable = list
    rank: int = 1

    def rows(self, values, shape):
        """A function from a position in `shape` to its prepared row."""
        own_shape = shape_of(values)[: -self.rank]
        prepared = functools.cache(lambda index: self.prepare(as_floats(item_at(values, index))))
        return lambda position: prepared(index_into(own_shape, shape, position))


@dataclass(frozen=True)
class Sampler:
    name: str
    method: str | None
    function: Callable
    values: Callable  # of a Draw: advances its source, and gives the values at its positions

    def __call__(self, *args, **kwargs):
        """The plain function, so that one sampler can be built from another."""
        return self.function(*args, **kwargs)


def places(draw, outputs):
    """Yields each wanted position with what it draws from.

    `outputs` is how many PCG32 outputs a value takes; None means that it varies.
    """
    rng = draw.source
    if not isinstance(rng, Pcg32):
        at = rng.call()
        yield from ((i, at(i, draw.dtype)) for i in draw.positions)
        return
    assert outputs or draw.positions == range(draw.length)
    done = 0
    for i in draw.positions:
        rng.advance((i - done) * (outputs or 0))
        yield i, Next(rng, draw.dtype)
        done = i + 1
    rng.advance((draw.length - done) * (outputs or 0))


def elementwise(
    name=None,
    method=None,
    *,
    table=None,
    bounds=None,
    infinite_with=None,
    number=float,
    outputs=lambda dtype: 2,
):
    """For `function(at, **params)`, which gives one value before its rounding to the output type.

    `at` is a Position, or on PCG32 a Next. `bounds(**params)` gives the (lower, upper), both
    allowed, that rounding must keep to. Parameters pass through `number` first. Values are finite,
    unless the parameter named by `infinite_with` is not.
    """

    def decorate(function):
        def values(draw):
            row_at = table and table.rows(draw.params[table.name], draw.shape)
            names = [name for name in draw.params if not table or name != table.name]
            found = []
            for i, at in places(draw, outputs(draw.dtype)):
                params = {name: number(draw.param_at(name, i)) for name in names}
                if table:
                    params[table.name] = row_at(i)
                limits = bounds(**params) if bounds else ()
                value = function(at, **params)
                is_infinite = params.get(infinite_with) == math.inf
                found.append(value if is_infinite else draw.output(value, *limits))
            return found

        return Sampler(name or function.__name__, method, function, values)

    return decorate


def vectorwise(name=None, method=None, *, table=None):
    """For `function(ats, **params)`, which gives the components along the draw's last axis.

    `ats` and each parameter but the table are lists with an item for each component.
    """

    def decorate(function):
        def values(draw):
            at, width = draw.source.call(), draw.shape[-1]
            row_at = table and table.rows(draw.params[table.name], draw.shape[:-1])
            names = [name for name in draw.params if not table or name != table.name]

            @functools.cache
            def vector(row):
                span = range(row * width, (row + 1) * width)
                params = {name: [float(draw.param_at(name, i)) for i in span] for name in names}
                if table:
                    params[table.name] = row_at(row)
                return function([at(i, draw.dtype) for i in span], **params)

            return [draw.output(vector(i // width)[i % width]) for i in draw.positions]

        return Sampler(name or function.__name__, method, function, values)

    return decorate


def operation(name=None, method=None):
    """For `function(draw, **params)`, which makes its own sampling calls and gives every value."""

    def decorate(function):
        def values(draw):
            everything = function(draw, **draw.params)
            assert len(everything) == draw.length
            return [everything[i] for i in draw.positions]

        return Sampler(name or function.__name__, method, function, values)

    return decorate
