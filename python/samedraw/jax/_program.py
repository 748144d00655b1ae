"""A traced function, with what it takes from each state."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import jax
import numpy as np
from jax.extend.core import jaxpr_as_fun

from .._sampling import count_chains
from .._scopes import Frame, innermost
from ._plans import Array
from ._primitive import NO_FAILURE, words_shape
from ._recording import Recording, Tally, record
from ._stand_ins import AnyState, is_state


class Use(NamedTuple):
    place: int  # among the states that the function was offered
    calls: int
    counted: bool  # its counter matters, not only its key


class Returned(NamedTuple):
    """A state among the results: that of a use, or one of the children."""

    made_here: bool
    number: int


@contextlib.contextmanager
def _scope_kept(frame: Frame) -> Iterator[None]:
    token = innermost.set(frame)
    try:
        yield
    finally:
        innermost.reset(token)


class Program:
    """`function(*arguments)`, traced once. Its inputs are a report, words and arrays.

    Those of its arguments that are states must be among `offered`, which are all it may use.
    """

    def __init__(
        self,
        function: Callable[..., Any],
        arguments: tuple[Any, ...],
        offered: Sequence[AnyState],
        frame: Frame,
        *,
        in_loop: bool = False,
    ) -> None:
        leaves, structure = jax.tree.flatten(arguments)

        def traced(report: Array, words: list[Array], arrays: list[Array]) -> Any:
            rest = iter(arrays)
            given = jax.tree.unflatten(
                structure, (x if is_state(x) else next(rest) for x in leaves)
            )
            with record(report, in_loop) as recording, _scope_kept(frame):
                tallies = [
                    recording.admit(state, its_words, made_here=False)
                    for state, its_words in zip(offered, words, strict=True)
                ]
                return self._outputs(recording, tallies, function(*given))

        traced.__name__ = traced.__qualname__ = getattr(function, "__name__", "function")
        self._name = traced.__name__
        self._unused = [
            np.broadcast_to(np.uint32(0), words_shape(state, count_chains(state)))
            for state in offered
        ]
        with jax.disable_jit(False):  # or JAX's loops would call their bodies at each turn
            self._jaxpr = jax.make_jaxpr(traced)(NO_FAILURE, self._unused, arrays_of(leaves))

    def _outputs(self, recording: Recording, offered: list[Tally], result: Any) -> list[Array]:
        """Notes the uses and the form of the result. Gives the report, children, then arrays."""
        leaves, self._structure = jax.tree.flatten(result)
        returned = {id(leaf): leaf for leaf in leaves if is_state(leaf)}
        children = [state for state in returned.values() if recording.tally_of(state).made_here]
        words = [recording.take_words(child, 0) for child in children]
        used = [(k, t) for k, t in enumerate(offered) if t.used or id(t.state) in returned]

        self.uses = [Use(place, tally.calls % 2**64, tally.counted) for place, tally in used]
        self._children = children
        where = {id(tally.state): Returned(False, k) for k, (_, tally) in enumerate(used)}
        where |= {id(child): Returned(True, k) for k, child in enumerate(children)}
        self._leaves = [where[id(leaf)] if is_state(leaf) else None for leaf in leaves]
        return [recording.report, *words, *arrays_of(leaves)]

    @property
    def closes_over_tracers(self) -> bool:
        return any(isinstance(constant, jax.core.Tracer) for constant in self._jaxpr.consts)

    def evaluate(self, report: Array, words: Sequence[Array], arrays: Sequence[Array]) -> Any:
        """The report and the outputs, from the words of each use."""
        all_words = list(self._unused)
        for use, its_words in zip(self.uses, words, strict=True):
            all_words[use.place] = its_words
        report, *outputs = jaxpr_as_fun(self._jaxpr)(report, *all_words, *arrays)
        return report, outputs

    @functools.cached_property
    def compiled(self) -> Callable[..., Any]:
        def run(words: Sequence[Array], arrays: Sequence[Array]) -> Any:
            return self.evaluate(NO_FAILURE, words, arrays)

        run.__name__ = self._name
        return jax.jit(run)

    def result(
        self,
        outputs: Sequence[Array],
        used: Sequence[AnyState],
        child_at: Callable[[AnyState, Array], Any],
    ) -> Any:
        children = list(map(child_at, self._children, outputs))
        arrays = iter(outputs[len(children) :])
        leaves = (
            (children if leaf.made_here else used)[leaf.number] if leaf else next(arrays)
            for leaf in self._leaves
        )
        return jax.tree.unflatten(self._structure, leaves)


def arrays_of(leaves: Sequence[Any]) -> list[Array]:
    return [leaf for leaf in leaves if not is_state(leaf)]
