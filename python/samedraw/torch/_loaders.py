"""How far a training loop has got, behind loaders that read ahead.

No loader tells its sampler, so we look among our callers for PyTorch's, torchdata's and
accelerate's.
"""

from __future__ import annotations

import inspect
import sys
import weakref
from collections.abc import Iterator
from types import FrameType
from typing import Any

from torch.utils import data

from . import _private

_TORCHDATA, _ACCELERATE = "torchdata.stateful_dataloader.", "accelerate.data_loader"


def _callers() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back


def _selves(library: str, method: str | None = None) -> Iterator[Any]:
    for frame in _callers():
        is_there = frame.f_globals.get("__name__", "").startswith(library)
        if is_there and method in (None, frame.f_code.co_name):
            yield frame.f_locals.get("self")


def is_torchdata_calling() -> bool:
    return any(True for _ in _selves(_TORCHDATA))


def is_trainer_evaluating() -> bool:
    return any(True for _ in _selves("transformers.trainer", "evaluation_loop"))


def prepared_loader() -> Any:
    """accelerate's loader, if it is calling us as it begins a pass."""
    loaders = _selves(_ACCELERATE, "__iter__")
    return next((each for each in loaders if hasattr(each, "base_dataloader")), None)


def _is_from(library: str, value: object, name: str) -> bool:
    return type(value).__module__.startswith(library) and type(value).__name__ == name


class Progress:
    """One pass of a sampler. It is made where the first index is asked for."""

    def __init__(self, sampler: object) -> None:
        self.given = 0
        self.prepared = prepared_loader()
        self.is_wound_on = False  # torchdata is resuming by passing over the first batches
        self.shares = 1  # the processes among which accelerate deals out the batches
        self._size: int | None = 1  # the indices in one of the loader's steps, where we know
        self._skipped = self._earlier = 0  # in batches
        loaders = (*_selves("torch.utils.data.dataloader"), *_selves(_TORCHDATA))
        loader = next((each for each in loaders if isinstance(each, _private.LoaderIterator)), None)
        # Keeping the iterator itself would keep its workers alive.
        self._loader: dict[str, Any] | None = None if loader is None else vars(loader)
        if self._loader:
            self._follow(self._loader[_private.BATCHES], sampler)
            # With persistent workers, the iterator drops this just before it counts from 0 again.
            if inspect.isgenerator(indices := self._loader[_private.BATCHES_LEFT]):
                self._watch = weakref.ref(indices, self._keep_counts)

    def _keep_counts(self, _: object) -> None:
        self._loader = self._loader and dict(self._loader)

    def _follow(self, batches: Any, sampler: object) -> None:
        assert self._loader
        resumed = self._loader.get(_private.BATCHES_DRAWN, 0)
        if _is_from(_TORCHDATA, batches, "BatchSampler") or batches is sampler:
            self._earlier = resumed
        else:
            self.is_wound_on = resumed > 0
        if _is_from(_ACCELERATE, batches, "SkipBatchSampler"):
            self._skipped, batches = batches.skip_batches, batches.batch_sampler
        steps = 1
        if _is_from(_ACCELERATE, batches, "BatchSamplerShard"):
            self.shares = batches.num_processes
            steps, batches = 1 if batches.split_batches else self.shares, batches.batch_sampler
        if type(batches) is data.BatchSampler or _is_from(_TORCHDATA, batches, "BatchSampler"):
            self._size = steps * batches.batch_size if batches.sampler is sampler else None
        elif batches is not sampler:
            self._size = None

    def batches(self) -> int:
        """How many the loop has been given. accelerate keeps one in hand until the end."""
        if self._loader is None:
            return 0
        in_hand = self.prepared is not None and not self.prepared.end_of_dataloader
        return max(0, int(self._loader[_private.YIELDED]) - self._earlier - in_hand)

    def delivered(self) -> int | None:
        """How many indices have reached the loop, or None where we cannot know."""
        if self._loader is None:
            return self.given
        if self._size is None:
            reads_ahead = self._loader[_private.WORKERS] or self.prepared is not None
            return None if reads_ahead else self.given
        is_dispatched = _is_from(_ACCELERATE, self.prepared, "DataLoaderDispatcher")
        if is_dispatched and self.prepared.state.num_processes > 1:
            return None
        if not self._loader.get(_private.IN_ORDER, True):
            return None
        return min((self.batches() + self._skipped) * self._size, self.given)
