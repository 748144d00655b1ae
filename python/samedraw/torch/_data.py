"""Augmentation by epoch and item, for any number of workers, and noticing where it would repeat."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Sized
from typing import Any, NamedTuple, SupportsIndex

import torch
from torch.utils import data

from .._arguments import flag, integer, unsigned
from .._scopes import using
from .._states import State
from . import _private
from ._global_generators import global_generators
from ._loaders import callers, prepared_loader
from ._sampler import Index, Pass, Sampler
from ._scopes import checked_state, scope

__all__ = ["Sampler", "SeededDataset"]  # pickles of 0.2.0 look for both here

_WATCHED = 2**16

_AGAIN = "item {} would get the same augmentation as in the pass before. Call {} before each epoch"
_TWICE = (
    "item {} comes twice in one epoch, and would get the same augmentation. Make SeededDataset the "
    "outermost dataset, and give the loader sampler=samedraw.torch.Sampler(dataset, rng, "
    "order=your_sampler), which counts the visits"
)


def _shared(*shape: int) -> torch.Tensor:
    zeros: torch.Tensor = torch.zeros(shape, dtype=torch.int64, device="cpu").share_memory_()
    return zeros


class Fetch(NamedTuple):
    fetcher: object  # a loader has one for each pass and worker
    of: Pass | None  # where the batch came from a Sampler, through whichever datasets


def _fetch() -> Fetch | None:
    """The DataLoader's call that wants this item."""
    frame = next((frame for frame in callers() if frame.f_code is _private.FETCH), None)
    if frame is None:
        return None
    fetcher, batch = (frame.f_locals[name] for name in frame.f_code.co_varnames[:2])
    first = batch[0] if isinstance(batch, list) and batch else batch
    return Fetch(fetcher, first.of if isinstance(first, Index) else None)


class Visits:
    """Marks, which all workers share, of the pass and the round in which an item was last made.

    A round lasts from one `set_epoch` to the next. Workers go on reading ahead when a loop has
    been left, so a pass belongs to the round in which it began.
    """

    def __init__(self, dataset: Any) -> None:
        count = len(dataset) if isinstance(dataset, Sized) else _WATCHED
        self._stride = max(1, -(-count // _WATCHED))
        self._marks = _shared(-(-count // self._stride), 2)
        self._round = _shared()
        self._round_at_start = 0  # as a worker got it
        self._process, self._passes = os.getpid(), 0

    def next_round(self) -> None:
        self._round_at_start = int(self._round.add_(1))

    def has_rounds(self) -> bool:
        return bool(self._round)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._marks.share_memory_()
        self._round.share_memory_()

    def _pass_of(self, fetcher: object) -> tuple[int, int]:
        """Its round, and a number on which its workers agree."""
        known: dict[int, tuple[int, int]] = vars(fetcher).setdefault("_samedraw_passes", {})
        if id(self) not in known:
            worker, round_ = data.get_worker_info(), int(self._round)
            if self._process != os.getpid():
                self._process, self._passes, round_ = os.getpid(), 0, self._round_at_start
            self._passes += 1
            seed = worker.seed - worker.id if worker else -1
            known[id(self)] = round_, hash((round_, seed, self._passes))
        return known[id(self)]

    def record(self, item: int, fetch: Fetch) -> None:
        row, between = divmod(item, self._stride)
        if between or row >= len(self._marks):
            return
        round_, this_pass = self._pass_of(fetch.fetcher)
        marks = self._marks.numpy()[row]
        if fetch.of:
            this_pass = hash(fetch.of)
        if marks[0] == this_pass:
            raise RuntimeError(_TWICE.format(item))
        marks[0] = this_pass
        if fetch.of and not round_:
            return
        if marks[1] == round_ + 1:
            raise RuntimeError(_AGAIN.format(item, "the SeededDataset's set_epoch(epoch)"))
        # Only the first worker is sure to have begun before the loop could call set_epoch again.
        if getattr(data.get_worker_info(), "id", 0) == 0:
            marks[1] = round_ + 1


class SeededDataset(data.Dataset[Any]):
    """A dataset whose items are each made in a scope of their own, by epoch and index.

    PyTorch's random operations and samedraw's module-level samplers both draw from it. With
    `global_generators`, Python's `random` and NumPy's global generator are seeded from it too.
    `with_ids` makes each item a pair `(index, item)`, whose first half collates to a scope's `ids`.

    The epoch comes with the indices of a `Sampler`; with any other, call `set_epoch`. It is an
    error if a loader would give an item the same augmentation again without such a call.
    """

    _is_named = False  # by the program, since accelerate last began a pass
    _lead = 0  # of the program's epochs over accelerate's

    def __init__(
        self, dataset: Any, rng: State, *, with_ids: bool = False, global_generators: bool = False
    ) -> None:
        if isinstance(dataset, data.IterableDataset) or not hasattr(dataset, "__getitem__"):
            raise TypeError(f"dataset must have items by index, unlike {type(dataset).__name__}")
        self.dataset = dataset
        self.with_ids = flag("with_ids", with_ids)
        self.global_generators = flag("global_generators", global_generators)
        self._rng = checked_state(rng).copy()
        self._epoch = _shared()
        self._visits = Visits(dataset)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._epoch.share_memory_()
        if "_visits" not in state:  # it is from 0.2.0
            self.global_generators, self._visits = False, Visits(self.dataset)

    def set_epoch(self, epoch: SupportsIndex) -> None:
        """Reaches persistent workers too. Naming an epoch again repeats it on purpose."""
        number = unsigned("epoch", epoch, 2**63 - 1)
        was_named, self._is_named = self._is_named, prepared_loader() is None
        if not self._is_named:  # accelerate names each pass by its count of the finished ones
            if was_named:
                self._lead = int(self._epoch) - number
            number = max(0, number + self._lead)
            if number == int(self._epoch) and self._visits.has_rounds():
                return
        self._epoch.fill_(number)
        self._visits.next_round()

    def __len__(self) -> int:
        return len(self.dataset)

    def _make(self, number: int, rng: State) -> tuple[Any, bool]:
        """The item, and whether it may be random."""
        seeded = global_generators(rng) if self.global_generators else contextlib.nullcontext()
        with scope(rng), using(rng), seeded:
            item = self.dataset[number]
        return item, self.global_generators or rng.counter != 0

    def __getitem__(self, index: SupportsIndex) -> Any:
        number = int(integer("index", index))
        if number < 0:
            number = range(len(self))[number]
        fetch, this_pass, visit = None, None, 0
        if isinstance(index, Index):
            this_pass, visit = index.of, index.visit
        elif (fetch := _fetch()) and not self._visits.has_rounds():
            this_pass = fetch.of
        epoch = this_pass.epoch if this_pass else int(self._epoch)
        path = (epoch, number, visit) if visit else (epoch, number)
        item, is_random = self._make(number, self._rng.derive("item", *path))
        if is_random and this_pass and this_pass.is_repeated:
            raise RuntimeError(_AGAIN.format(number, "the Sampler's set_epoch(epoch)"))
        if is_random and fetch:
            self._visits.record(number, fetch)
        return (number, item) if self.with_ids else item
