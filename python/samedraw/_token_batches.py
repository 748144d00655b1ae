"""The module's `sample_logits`: on the current state, or on a list of generators."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ._scopes import CURRENT
from ._tokens import TokenSampling, sample_rows
from ._tracing import tracer_for

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from ._tokens import Setting


def sample_logits(
    logits: ArrayLike,
    temperature: Setting = 1.0,
    top_k: Setting = 0,
    top_p: Setting = 1.0,
    min_p: Setting = 0.0,
    *,
    logprobs: bool = False,
    statuses: bool = False,
    rngs: Iterable[TokenSampling] | None = None,
) -> Any:
    """`State.sample_logits` on the global state or the innermost scope, or else on `rngs`.

    `rngs` has a generator for each row of logits. They may be of any engines, PCG32 too, and each
    moves as if it had sampled its row alone.
    """
    settings = (temperature, top_k, top_p, min_p)
    if rngs is None or isinstance(rngs, TokenSampling):
        source = CURRENT if rngs is None else rngs
        return source.sample_logits(logits, *settings, logprobs=logprobs, statuses=statuses)
    listed = tuple(rngs)
    if tracer := next(filter(None, map(tracer_for, listed)), None):
        return tracer.call(
            sample_logits, logits, *settings, logprobs=logprobs, statuses=statuses, rngs=listed
        )
    return sample_rows(listed, logits, settings, logprobs, statuses)
