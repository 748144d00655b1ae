"""scan, while_loop and cond. Each traces its functions as programs, and gives them their words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import jax
import jax.numpy as jnp
import numpy as np

from ._jit import run_once, trace_in_place
from ._plans import Array
from ._primitive import advanced, forked
from ._program import Use, arrays_of
from ._recording import Recording, current_recording
from ._stand_ins import AnyState, is_state

Carry = TypeVar("Carry")
Result = TypeVar("Result")

_FIRST_TURN = np.zeros(2, np.uint32)  # 64 bits, the low word first


@jax.tree_util.register_static
class _Hidden:
    """A state as part of a tree's structure, which JAX requires to stay the same."""

    def __init__(self, state: AnyState) -> None:
        self.state = state

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Hidden) and other.state is self.state

    def __hash__(self) -> int:
        return id(self.state)

    def __repr__(self) -> str:
        return f"<the state at {id(self.state):#x}>"


def _hide(tree: Any) -> Any:
    return jax.tree.map(lambda leaf: _Hidden(leaf) if is_state(leaf) else leaf, tree)


def _show(tree: Any) -> Any:
    return jax.tree.map(
        lambda leaf: leaf.state if isinstance(leaf, _Hidden) else leaf,
        tree,
        is_leaf=lambda node: isinstance(node, _Hidden),
    )


def _refuse_child(*_: Any) -> None:
    raise TypeError(
        "a state that was made in a loop's body or in a branch cannot be returned from it. Draw "
        "from the outer state, which moves in place"
    )


class _Block:
    """A body or branch. JAX may trace it twice, so `recording` moves only when all is done."""

    def __init__(self, recording: Recording, function: Callable[..., Any], in_loop: bool) -> None:
        self._recording, self._function, self._in_loop = recording, function, in_loop
        self.uses: Sequence[tuple[AnyState, Use]] = ()

    def __call__(
        self, report: Array, arguments: tuple[Any, ...], words_of: Callable[..., Array]
    ) -> tuple[Array, Any]:
        """`words_of(state, words, skip, calls)` gives a state's words at the start of the block."""
        program, used = trace_in_place(self._function, _show(arguments), in_loop=self._in_loop)
        self.uses = list(zip(used, program.uses, strict=True))
        words = [
            words_of(state, *self._recording.take(state, 0, counted=use.counted), use.calls)
            for state, use in self.uses
        ]
        report, outputs = program.evaluate(report, words, arrays_of(jax.tree.leaves(arguments)))
        return report, _hide(program.result(outputs, used, _refuse_child))


def _as_they_stand(state: AnyState, words: Array, skip: int, _: int) -> Array:
    return advanced(state, words, skip)


def _next_turn(turn: Array) -> Array:
    low = turn[0] + np.uint32(1)
    return jnp.stack([low, turn[1] + (low == 0).astype(np.uint32)])


def scan(
    f: Callable[[Carry, Any], tuple[Carry, Any]],
    init: Carry,
    xs: Any = None,
    length: int | None = None,
    reverse: bool = False,
    unroll: int | bool = 1,
) -> tuple[Carry, Any]:
    """As `jax.lax.scan`, for a body that draws from a state.

    Each turn goes on from the counter that the last one left, so the draws are those of a Python
    loop.
    """
    if not (recording := current_recording()):
        return run_once(lambda: scan(f, init, xs, length, reverse, unroll))
    if any(map(is_state, jax.tree.leaves(xs))):
        raise TypeError("xs cannot hold states. Scan over ids, and call rng.derive(id) in the body")
    body = _Block(recording, f, in_loop=True)

    def step(loop: Any, x: Any) -> Any:
        report, turn, carry = loop

        def at_this_turn(state: AnyState, words: Array, skip: int, calls: int) -> Array:
            return advanced(state, words, skip, turn, calls)

        report, result = body(report, (carry, x), at_this_turn)
        if not isinstance(result, tuple | list) or len(result) != 2:
            raise TypeError("the body of scan must return a pair: the carry and an output")
        return (report, _next_turn(turn), result[0]), result[1]

    start = (recording.report, _FIRST_TURN, _hide(init))
    (recording.report, _, carry), ys = jax.lax.scan(step, start, xs, length, reverse, unroll)
    turns = len(jax.tree.leaves(xs)[0]) if length is None else int(length)
    for state, use in body.uses:
        recording.take(state, turns * use.calls, counted=use.counted)
    return _show(carry), _show(ys)


def while_loop(
    cond_fun: Callable[[Carry], Any], body_fun: Callable[[Carry], Carry], init_val: Carry
) -> Carry:
    """As `jax.lax.while_loop`, for a body that draws from a state. The condition may not draw.

    The state is forked once before the loop, and the body draws from the fork. So the state moves
    by one sampling call, however many turns there are.
    """
    if not (recording := current_recording()):
        return run_once(lambda: while_loop(cond_fun, body_fun, init_val))
    condition = _Block(recording, cond_fun, in_loop=True)
    body = _Block(recording, body_fun, in_loop=True)

    def goes_on(loop: Any) -> Array:
        report, _, value = loop
        _, answer = condition(report, (value,), _as_they_stand)
        if condition.uses:
            raise RuntimeError(
                "the condition of while_loop may not draw. Draw in the body, and carry the result"
            )
        # After a failure every draw is 0, and the loop might never end.
        return jax.lax.select(report[0] == 0, answer, jnp.zeros_like(answer))

    def step(loop: Any) -> Any:
        report, turn, value = loop

        def of_fork(state: AnyState, words: Array, skip: int, calls: int) -> Array:
            if not calls:
                return advanced(state, words, skip)
            return advanced(state, forked(state, words, skip), 0, turn, calls)

        report, value = body(report, (value,), of_fork)
        return report, _next_turn(turn), value

    start = (recording.report, _FIRST_TURN, _hide(init_val))
    recording.report, _, value = jax.lax.while_loop(goes_on, step, start)
    for state, use in body.uses:
        recording.take(state, min(use.calls, 1), counted=use.counted)
    result: Carry = _show(value)
    return result


def cond(
    pred: Any, true_fun: Callable[..., Result], false_fun: Callable[..., Result], *operands: Any
) -> Result:
    """As `jax.lax.cond`, for branches that draw from a state.

    Both branches start from the same counter. Whichever runs, the state then moves by the sampling
    calls of the branch that has more.
    """
    if not (recording := current_recording()):
        return run_once(lambda: cond(pred, true_fun, false_fun, *operands))
    if_true, if_false = (_Block(recording, f, recording.in_loop) for f in (true_fun, false_fun))
    recording.report, outputs = jax.lax.cond(
        pred,
        lambda report, given: if_true(report, given, _as_they_stand),
        lambda report, given: if_false(report, given, _as_they_stand),
        recording.report,
        _hide(operands),
    )
    ascending = sorted((*if_true.uses, *if_false.uses), key=lambda pair: pair[1].calls)
    for state, largest in {id(state): (state, use) for state, use in ascending}.values():
        recording.take(state, largest.calls, counted=largest.counted)
    result: Result = _show(outputs)
    return result
