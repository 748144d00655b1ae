"""A language model's next token, from its logits."""

from __future__ import annotations

import enum
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._arguments import flag
from ._core import Source
from ._errors import ErrorsOf
from ._holders import check_only_data
from ._outputs import dlpack_view
from ._params import Param, number_array, to_param
from ._torch import is_tensor, never_compiled
from ._tracing import tracer_for

if TYPE_CHECKING:
    from collections.abc import Sequence

    from numpy.typing import ArrayLike, NDArray

    Setting = ArrayLike | Sequence[float | None] | None

_DEFAULTS = {"temperature": 1.0, "top_k": 0, "top_p": 1.0, "min_p": 0.0}


class RowStatus(enum.IntEnum):
    """What `sample_logits(..., statuses=True)` found in a row.

    `OK` is 0 and the others are not, so `if status:` finds a row that got no token.
    """

    OK = 0
    BAD_LOGIT = 1
    ALL_MASKED = 2
    BAD_TEMPERATURE = 3
    BAD_TOP_K = 4
    BAD_TOP_P = 5
    BAD_MIN_P = 6

    @property
    def message(self) -> str:
        """The rule that the row broke, in words."""
        return _core.row_status_message(self)


RowStatus.__module__ = "samedraw"


def _in_place(logits: Any) -> tuple[NDArray[Any], bool]:
    """A view of the logits, and whether it holds the bits of bfloat16, which NumPy lacks."""
    if is_tensor(logits):
        if logits.device.type != "cpu":
            raise TypeError("logits must be in host memory, as logits.cpu() is")
        view, dtype, _ = dlpack_view("logits", logits.detach().resolve_neg())
        return view, dtype == "bfloat16"
    if type(logits) is not np.ndarray and str(getattr(logits, "dtype", "")) == "bfloat16":
        check_only_data("logits", logits)
        logits = np.asarray(logits)
    if type(logits) is np.ndarray and logits.dtype.kind == "V" and logits.dtype.name == "bfloat16":
        return logits.view(np.uint16), True
    return number_array("logits", logits), False


def _setting(name: str, value: Any) -> Param:
    """None means the default, for the whole batch or for one row."""
    if value is None:
        value = _DEFAULTS[name]
    elif type(value) in (list, tuple):
        value = [_DEFAULTS[name] if each is None else each for each in value]
    return to_param(name, value)


@never_compiled
def sample_rows(
    sources: tuple[Source, ...], logits: Any, settings: tuple[Any, ...], *wanted: bool
) -> Any:
    with ErrorsOf("sample_logits"):
        wanted = tuple(map(flag, ("logprobs", "statuses"), wanted))
        view, is_bfloat16 = _in_place(logits)
        params = (view, *map(_setting, _DEFAULTS, settings))
        results: Any = _core.sample_logits(sources, params, is_bfloat16, *wanted)
    if view.ndim == 1:
        results = [
            kind(array[0]) if array.size else None
            for kind, array in zip((int, float, RowStatus), results, strict=True)
        ]
    extras = [result for result, is_wanted in zip(results[1:], wanted, strict=True) if is_wanted]
    return (results[0], *extras) if extras else results[0]


class TokenSampling(Source):
    __slots__ = ()

    def sample_logits(
        self,
        logits: ArrayLike,
        temperature: Setting = 1.0,
        top_k: Setting = 0,
        top_p: Setting = 1.0,
        min_p: Setting = 0.0,
        *,
        logprobs: bool = False,
        statuses: bool = False,
    ) -> Any:
        """Samples a language model's next token from its logits, and returns the token's id.

        The filters apply in the order of the arguments. Each of the four settings is one number, or
        one for each row, and None stands for its default.

        Parameters
        ----------
        logits : array or tensor
            One row; or for `States`, a row for each chain. Arrays and PyTorch's tensors on the CPU
            are read in place.
        temperature : float, default 1.0
            The logits are divided by it. With 0, the result is the top token.
        top_k : int, default 0
            Keeps only this many of the likeliest tokens. With 0 or -1, it keeps them all.
        top_p : float, default 1.0
            Keeps the likeliest tokens until their probabilities add up to this. With 0, the result
            is the top token.
        min_p : float, default 0.0
            Keeps the tokens that are at least this many times as likely as the top one.
        logprobs : bool, default False
            Also returns each token's log-probability under the unfiltered logits at temperature 1.
        statuses : bool, default False
            Also returns each row's `RowStatus`, last. A bad row then raises nothing: it gets the id
            -1, and its generator does not move.

        Examples
        --------
        >>> sd.default_rng(42).sample_logits([0.5, 9.0, 1.5], temperature=0.7, top_p=0.9)
        1
        """
        settings = (temperature, top_k, top_p, min_p)
        if tracer := tracer_for(self):
            method = TokenSampling.sample_logits
            return tracer.call(
                method, self, logits, *settings, logprobs=logprobs, statuses=statuses
            )
        return sample_rows((self._resolve(),), logits, settings, logprobs, statuses)
