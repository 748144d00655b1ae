"""Scopes take part in the saving, restoring and seeding of PyTorch's generator.

Checkpoints, gradient caches and paired transforms all repeat their draws by those calls, so this is
all that they need. The state that is saved in a scope holds the scope's place. Restoring it moves
the open scope back, or if that is another scope or none, replays the one that it came from.
"""

from __future__ import annotations

import functools
import inspect
import uuid
from collections import OrderedDict
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import torch
import torch.utils.checkpoint
from torch.utils.dlpack import from_dlpack

from .._states import State
from .._torch import never_compiled
from . import _private
from ._callers import callers
from ._guards import BackwardGuard, Refusal
from ._interception import Frame, Supply, current, switch_to
from ._layouts import Layout
from ._places import STATE_SIZE, Place, place_in, with_place
from ._reading import memory_of
from ._stand_ins import SecondPass, StandIns, clock, note_restoring, saved_states
from ._streams import Stream, this_process

if TYPE_CHECKING:
    from numpy.typing import NDArray

_RUN = uuid.uuid4().hex  # begins the names of this process's streams
_REMEMBERED = 2**12
_streams: OrderedDict[str, Stream] = OrderedDict()  # the latest in which a state was saved
_pytorchs = torch.default_generator


class Saving(NamedTuple):
    time: int
    backward: int  # the pass that was running, or -1
    stand_ins: StandIns | None


def _bytes_of(state: torch.Tensor) -> NDArray[np.uint8]:
    return np.ascontiguousarray(memory_of(state))


def _place_of(stream: Stream) -> Place:
    if stream.name is None:
        stream.name = f"{_RUN}-{next(clock)}"
        _streams[stream.name] = stream
        if len(_streams) > _REMEMBERED:
            _streams.popitem(last=False)
    ids, batch_dim, ragged = stream.layout
    listed = None if ids is None else ids.tolist()
    is_seeded = stream.rng is not stream.unseeded
    return Place(stream.name, stream.draws, str(stream.rng), is_seeded, listed, batch_dim, ragged)


def _rewind(stream: Stream, counter: int) -> Stream:
    rng = stream.rng = stream.unseeded
    # It ends with a step back, which is what allows a state to draw in a second pass.
    rng.advance((counter + 1 - rng.counter) % 2**64).advance(2**64 - 1)
    return stream


def _moved_to(place: Place, rng: State, opened: Stream) -> bool:
    """Moves the open scope there, if the place can be one of its own."""
    ids, *rest = opened.layout
    if [None if ids is None else ids.tolist(), *rest] != [place.ids, place.batch_dim, place.ragged]:
        return False
    if place.is_seeded:
        opened.rng = rng
    elif (rng.engine, rng.key) == (opened.unseeded.engine, opened.unseeded.key):
        _rewind(opened, rng.counter)
    else:
        return False
    if place.stream == opened.name:
        opened.move_back(place.draws)
    return True


def _back_at(place: Place, opened: Supply | None) -> Stream | None:
    rng = State.parse(place.rng)
    if isinstance(opened, Stream) and _moved_to(place, rng, opened):
        return opened
    original = _streams.get(place.stream)
    ids = None if place.ids is None else np.array(place.ids, np.uint64)
    layout = Layout(ids, place.batch_dim, place.ragged)
    replay = Stream(rng, layout, this_process(), original.given if original else rng)
    if place.is_seeded:
        replay.unseeded = rng.copy()
    if opened is not None:
        return replay
    replay.name, replay.draws, replay.ends_with = place.stream, place.draws, original
    # A state from another process resumes a run, whose scopes the user opens again.
    return replay if place.stream.startswith(_RUN) and not replay.has_ended() else None


def _outside_scopes(state: torch.Tensor, frame: Frame) -> Supply | None:
    """Who draws after a state is restored that was saved outside any scope."""
    if frame.opened is None or _private.backward_id() != -1:
        return None
    if not isinstance(frame.opened, Stream):
        return frame.opened
    # A scope never moves PyTorch's generator, so this state is from just before it opened.
    if np.array_equal(_bytes_of(state), _bytes_of(_pytorchs.get_state())):
        return _rewind(frame.opened, frame.opened.start)
    raise RuntimeError(
        "this state of PyTorch's generator was saved outside any samedraw.torch.scope, so the "
        "scope that is open cannot repeat its draws. Restore it outside the scope"
    )


def _is_leaving_a_fork() -> bool:
    return any(
        (at, frame.f_code.co_name) == ("torch.random", "fork_rng") for at, frame in callers()
    )


def _stand_ins_after(state: torch.Tensor, supply: Supply | None, frame: Frame) -> StandIns | None:
    saving, backward = saved_states.get(state), _private.backward_id()
    if backward == -1:
        saved_at = None if saving is None or _is_leaving_a_fork() else saving.time
        note_restoring(saved_at, supply.given if isinstance(supply, Stream) else None)
    if saving is None or backward == -1:
        return frame.stand_ins
    if saving.backward == backward:
        return saving.stand_ins  # type: ignore[no-any-return]
    stand_ins = SecondPass(saving.time)
    if isinstance(supply, Stream) and supply.rng is supply.unseeded:
        stand_ins.add(supply.given, supply.rng)
    return stand_ins


def _seed_scope(seed: int) -> None:
    frame = current()
    if isinstance(frame.supply, BackwardGuard):  # a reversible layer repeats its forward
        forward = frame.supply.forward
        stream = Stream(forward.rng, forward.layout, forward.process, forward.given)
        switch_to(frame := frame._replace(supply=stream))
    if isinstance(frame.supply, Stream):
        frame.supply.seed(seed)


class GeneratorWithScopes:
    """What the functions of torch.random call in place of the default generator."""

    def __getattr__(self, name: str) -> Any:
        return getattr(_pytorchs, name)

    @never_compiled
    def get_state(self) -> torch.Tensor:
        state, frame = _pytorchs.get_state(), current()
        supply = frame.supply.displaced if isinstance(frame.supply, BackwardGuard) else frame.supply
        if isinstance(supply, Stream):
            state = from_dlpack(with_place(_bytes_of(state), _place_of(supply)))
        saved_states[state] = Saving(next(clock), _private.backward_id(), frame.stand_ins)
        return state

    @never_compiled
    def set_state(self, state: Any) -> None:
        is_tensor = isinstance(state, torch.Tensor) and state.is_cpu and state.dtype == torch.uint8
        if not is_tensor or state.ndim != 1 or len(state) < STATE_SIZE:
            _pytorchs.set_state(state)  # which says what is wrong
            return
        frame, content = current(), _bytes_of(state)
        supply: Supply | None
        if place := place_in(content):
            _pytorchs.set_state(from_dlpack(content[:STATE_SIZE]))
            supply = _back_at(place, frame.opened)
        else:
            is_refused = frame.opened is None and type(frame.supply) is Refusal
            supply = frame.supply if is_refused else _outside_scopes(state, frame)
            _pytorchs.set_state(state)
        switch_to(frame._replace(supply=supply, stand_ins=_stand_ins_after(state, supply, frame)))

    @never_compiled
    def manual_seed(self, seed: int) -> torch.Generator:
        _seed_scope(_pytorchs.manual_seed(seed).initial_seed())
        return _pytorchs

    @never_compiled
    def seed(self) -> int:
        seed, supply = _pytorchs.seed(), current().supply
        if isinstance(supply, Stream):  # in a scope, even a fresh seed repeats
            seed = int(supply.rng.bits(dtype="uint64"))
            _seed_scope(seed)
        return seed


def _always_preserving(checkpoint: Callable[..., Any], position: int) -> Callable[..., Any]:
    """Without preserve_rng_state, a second pass would get other masks, and so a wrong gradient."""

    @functools.wraps(checkpoint)
    def preserving(*args: Any, **keywords: Any) -> Any:
        if current().supply is not None and len(args) > position:
            args = (*args[:position], True, *args[position + 1 :])
        return checkpoint(*args, **keywords)

    return preserving


def take_part() -> None:
    """Redirects the functions themselves, since other modules have imported them by name already.

    torch.random.default_generator stays as it is, so that it can be passed as a `generator`.
    """
    theirs, ours, names = "default_generator", "_samedraw_generator", vars(torch.random)
    if theirs not in torch.get_rng_state.__code__.co_names or (
        len(_pytorchs.get_state()) != STATE_SIZE
    ):
        raise _private.lacking("the default generator's usual state")
    names[ours] = GeneratorWithScopes()
    for function in filter(inspect.isfunction, names.values()):
        code = function.__code__
        if function.__globals__ is names and theirs in code.co_names:
            renamed = tuple(ours if name == theirs else name for name in code.co_names)
            function.__code__ = code.replace(co_names=renamed)

    reentrant: Any = torch.utils.checkpoint.CheckpointFunction
    reentrant.forward = staticmethod(_always_preserving(reentrant.forward, 2))
    other = _private.nonreentrant_checkpoint
    setattr(torch.utils.checkpoint, other.__name__, _always_preserving(other, 1))
