"""Finds the states that a function closes over, and finds them again at each later call.

A compiled function does not run its Python again, so it would miss `rng = State(2)` or
`self.rng = ...`. We note every route from the function to a state, through globals, closures,
attributes and containers, and follow those routes before each run.
"""

from __future__ import annotations

import contextlib
import operator
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from types import CodeType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any, NamedTuple

import jax
import numpy as np

from .._states import State, States
from ._stand_ins import AnyState, form_of

MAX_LINKS = 250_000  # some tenths of a second

_HOLD_NO_STATE = (str, bytes, int, float, type(None), np.ndarray, np.generic, jax.core.Tracer)
_LIBRARIES = {"jax", "jaxlib", "numpy", "samedraw", "scipy", *sys.stdlib_module_names}
_SEQUENCES = (list, tuple, deque)
# The attributes through which Python's own wrappers hold what they wrap.
_WRAPPED = ("__self__", "__func__", "fget", "func", "args", "keywords", "cell_contents")

Reader = Callable[[Any, Any], Any]


class Link(NamedTuple):
    owner: int  # objects are numbered as they are met, from the root at 0
    read: Reader
    name: Any
    held: int


def _is_library(module: object) -> bool:
    return str(module).partition(".")[0] in _LIBRARIES


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def _read_global(function: FunctionType, name: str) -> Any:
    return function.__globals__[name]


def _read_attribute(owner: Any, name: str) -> Any:
    """As getattr, but it neither binds methods nor runs properties."""
    if name in (own := getattr(owner, "__dict__", ())):
        return own[name]  # type: ignore[call-overload]
    is_class = isinstance(owner, type)
    for cls in (owner if is_class else type(owner)).__mro__:
        if name in vars(cls):
            found = vars(cls)[name]
            is_slot = isinstance(found, MemberDescriptorType) and not is_class
            return found.__get__(owner) if is_slot else found
    raise AttributeError(name)


def _places_in(owner: Any, names: frozenset[str]) -> Iterator[tuple[Reader, Any]]:
    """Where `owner` may hold something. Of modules and globals, only the `names` in use count."""
    if isinstance(owner, ModuleType):
        if not _is_library(owner.__name__):
            yield from ((_read_attribute, name) for name in names & vars(owner).keys())
        return
    if isinstance(owner, FunctionType):
        yield from ((getattr, name) for name in ("__closure__", "__defaults__", "__kwdefaults__"))
        if not _is_library(owner.__globals__.get("__name__")):
            yield from ((_read_global, name) for name in names & owner.__globals__.keys())
    elif isinstance(owner, dict):
        yield from ((dict.get, key) for key in list(owner))
    elif isinstance(owner, _SEQUENCES):
        yield from ((operator.getitem, index) for index in range(len(owner)))
    elif _is_library(type(owner).__module__):
        yield from ((getattr, name) for name in _WRAPPED if hasattr(type(owner), name))
    classes = (owner if isinstance(owner, type) else type(owner)).__mro__
    tables: list[Any] = [vars(cls) for cls in classes if not _is_library(cls.__module__)]
    if not isinstance(owner, type):
        tables.append(getattr(owner, "__dict__", {}))
    yield from ((_read_attribute, name) for name in set().union(*tables))


def _held_by(owner: Any, names: frozenset[str]) -> Iterator[tuple[Reader, Any, Any]]:
    with contextlib.suppress(Exception):  # a proxy may object to being looked at
        for read, name in _places_in(owner, names):
            try:
                held = read(owner, name)
            except (AttributeError, ValueError):  # an empty slot or cell
                continue
            if not issubclass(type(held), _HOLD_NO_STATE):
                yield read, name, held


def _form(value: Any) -> Any:
    """What must stay the same for a trace to hold. `rngs[-1]` depends on the length."""
    if isinstance(value, State | States):
        return State, form_of(value)
    if isinstance(value, FunctionType):
        return value.__code__
    return type(value), len(value) if isinstance(value, (dict, *_SEQUENCES)) else None


class Routes:
    def __init__(self, links: list[Link], forms: dict[int, Any], ends: list[int]) -> None:
        self._links, self._forms, self._ends = links, forms, ends

    def follow(self, root: object) -> list[AnyState] | None:
        """The states that are there now. None if only a new trace can tell which are meant."""
        found: dict[int, Any] = {0: root}
        for owner, read, name, held in self._links:
            try:
                value = read(found[owner], name)
            except (AttributeError, LookupError, ValueError):
                return None
            if found.setdefault(held, value) is not value or _form(value) != self._forms[held]:
                return None
        return [found[end] for end in self._ends]


class Closure:
    """All that can be reached from `root`, nearest first."""

    def __init__(self, root: object) -> None:
        self.states: list[AnyState] = []
        self._objects: list[Any] = [root]
        self._parents = [0]
        self._numbers = {id(root): 0}
        self._links: list[Link] = []
        self._search()
        self._forms = [_form(each) for each in self._objects]  # before the trace can change them

    def _search(self) -> None:
        waiting: deque[tuple[int, frozenset[str]]] = deque([(0, frozenset())])
        modules_seen = set()
        while waiting:
            owner, names = waiting.popleft()
            if type(self._objects[owner]) is FunctionType:
                names = frozenset(_names_in(self._objects[owner].__code__))
            for read, name, value in _held_by(self._objects[owner], names):
                held = self._numbers.setdefault(id(value), len(self._objects))
                if is_new := held == len(self._objects):
                    self._objects.append(value)
                    self._parents.append(owner)
                elif self._is_above(held, owner):
                    continue
                self._links.append(Link(owner, read, name, held))
                if len(self._links) == MAX_LINKS:
                    return
                if issubclass(type(value), State | States):
                    self.states += [value] * is_new
                elif type(value) is ModuleType and (held, names) not in modules_seen:
                    modules_seen.add((held, names))
                    waiting.append((held, names))
                elif is_new:
                    waiting.append((held, names))

    def _is_above(self, number: int, below: int) -> bool:
        """A link back, as from each agent to its model, makes no new route."""
        while below > number:
            below = self._parents[below]
        return below == number

    def routes_to(self, states: Sequence[AnyState]) -> Routes:
        ends = [self._numbers[id(state)] for state in states]
        owners: dict[int, list[int]] = {}
        for link in self._links:
            owners.setdefault(link.held, []).append(link.owner)
        on_the_way, waiting = set(), list(ends)
        while waiting:
            if (number := waiting.pop()) not in on_the_way:
                on_the_way.add(number)
                waiting += owners.get(number, ())
        links = [link for link in self._links if link.held in on_the_way]
        return Routes(links, {number: self._forms[number] for number in on_the_way}, ends)
