"""The methods that move a state or make new ones, as a traced function records them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from .._addresses import STEP, address_of, count_after, plain_step
from .._arguments import MAX_LENGTH, unsigned
from .._indexing import indices_within
from .._names import Names
from .._sampling import count_chains
from .._states import State, States
from ._plans import Array, Operation, Plan
from ._primitive import advanced, forked, words_shape
from ._recording import Recording
from ._stand_ins import AnyState


def advance(recording: Recording, state: AnyState, n: Any) -> None:
    if isinstance(n, Sequence) or getattr(n, "ndim", 0) > 0:
        raise TypeError("in a traced function, n must be one integer. Advance the chains outside")
    recording.take(state, unsigned("n", n))


def copy(recording: Recording, state: AnyState) -> AnyState:
    return recording.new_state(state, recording.take_words(state, 0))


def fork(recording: Recording, state: AnyState) -> AnyState:
    return recording.new_state(state, forked(state, *recording.take(state, 1)))


def split(recording: Recording, state: AnyState, n: Any) -> AnyState:
    plan = Plan(Operation.SPLIT, words_shape(state, unsigned("n", n, MAX_LENGTH)))
    return recording.new_state(state, recording.call(plan, state, 1))


def _step(step: Any) -> bytes | Array:
    if not isinstance(step, jax.core.Tracer):
        plain = plain_step(step)
        if isinstance(plain, Names):
            raise TypeError(
                "a traced function cannot derive from a column of texts. Derive the chains "
                "outside, and pass them"
            )
        return np.uint64(plain) if isinstance(plain, int) else plain
    if not jnp.issubdtype(step.dtype, jnp.integer):
        raise TypeError(f"{STEP} must be an integer, not {jax.typeof(step).str_short()}")
    return step if step.dtype.itemsize >= 4 else step.astype(jnp.int32)


def derive(recording: Recording, state: AnyState, *steps: Any) -> AnyState:
    for step in address_of(steps, _step):
        shape = words_shape(state, count_after(step, count_chains(state)))
        if isinstance(step, bytes):
            State(0)._derive(step, State(0))  # refuses what is not UTF-8
            plan, operand = Plan(Operation.DERIVE_NAME, shape), np.frombuffer(step, np.uint8)
        else:
            plan, operand = Plan(Operation.DERIVE, shape), step
        state = recording.new_state(state, recording.call(plan, state, 0, operand, counted=False))
    return state


def pick(recording: Recording, chains: States, index: Any) -> AnyState:
    """`a, b = rng.split(2)`. The count is of all chains at once, so from here they go apart."""
    tally = recording.tally_of(chains)
    if not tally.made_here or not isinstance(index, int | np.integer):
        raise TypeError(
            "a traced function can index only the chains that it made itself, and only by a "
            "constant integer. Index them outside, and pass the result"
        )
    row = int(indices_within(index, len(chains), "the chains"))
    if row not in tally.picked:
        words = advanced(chains, tally.words[row], tally.calls)
        tally.picked[row] = recording.new_state(chains, words)
    return tally.picked[row]
