"""Augmentation by epoch and item, for any number of workers, and noticing where it would repeat."""

from __future__ import annotations

import operator
import os
import sys
from collections.abc import Callable, Sized
from types import FrameType
from typing import Any, NamedTuple, SupportsIndex

import torch
from torch.utils import data

from .._arguments import flag, integer, unsigned
from .._scopes import using
from .._states import State
from . import _private
from ._global_generators import global_generators
from ._interception import current
from ._loaders import is_trainer_evaluating, prepared_loader
from ._reading import memory_of
from ._sampler import Index, Pass, Sampler
from ._scopes import checked_state, scope

__all__ = ["Sampler", "SeededDataset"]  # pickles of 0.2.0 look for both here

_WATCHED = 2**16
_FETCH_ARGUMENTS = operator.itemgetter(*_private.FETCH.co_varnames[:2])
_PLAIN_COLLATIONS = (data.default_collate, data.default_convert)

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
    fetcher: Any  # a loader has one for each pass and worker
    batch: object  # its indices
    of: Pass | None  # where the batch came from a Sampler, through whichever datasets


def _fetch() -> Fetch | None:
    """The DataLoader's call that wants this item."""
    frame: FrameType | None = sys._getframe(2)
    while frame and frame.f_code is not _private.FETCH:
        frame = frame.f_back
    if frame is None:
        return None
    fetcher, batch = _FETCH_ARGUMENTS(frame.f_locals)
    first = batch[0] if isinstance(batch, list) and batch else batch
    return Fetch(fetcher, batch, first.of if isinstance(first, Index) else None)


def _refuse_twice(item: int, fetch: Fetch) -> None:
    """On several ranks accelerate fills the last batch from the first, so we wait for another."""
    if int(os.environ.get("WORLD_SIZE") or 1) == 1:
        raise RuntimeError(_TWICE.format(item))
    vars(fetch.fetcher).setdefault("_samedraw_twice", (item, fetch.batch))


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

    def record(self, item: int, fetch: Fetch, *, has_own_epoch: bool) -> None:
        twice, batch = vars(fetch.fetcher).get("_samedraw_twice", (None, fetch.batch))
        if batch is not fetch.batch:
            raise RuntimeError(_TWICE.format(twice))
        row, between = divmod(item, self._stride)
        if between or row >= len(self._marks):
            return
        round_, this_pass = self._pass_of(fetch.fetcher)
        marks = memory_of(self._marks)[row]
        if fetch.of:
            this_pass = hash(fetch.of)
        if marks[0] == this_pass:
            _refuse_twice(item, fetch)
            return
        marks[0] = this_pass
        if has_own_epoch:
            return
        if marks[1] == round_ + 1:
            raise RuntimeError(_AGAIN.format(item, "the SeededDataset's set_epoch(epoch)"))
        # Only the first worker is sure to have begun before the loop could call set_epoch again.
        if getattr(data.get_worker_info(), "id", 0) == 0:
            marks[1] = round_ + 1


class Visit(NamedTuple):
    dataset: SeededDataset
    item: int
    earlier: int  # visits in this epoch
    of: Pass | None  # where a Sampler has given the epoch
    fetch: Fetch | None

    def refuse_a_repeat(self) -> None:
        if self.of and self.of.is_repeated:
            raise RuntimeError(_AGAIN.format(self.item, "the Sampler's set_epoch(epoch)"))
        if self.fetch and not self.earlier:
            self.dataset._visits.record(self.item, self.fetch, has_own_epoch=bool(self.of))


class Collation:
    """Stands for a loader's collate_fn, and runs it in a scope from its batch's first item."""

    def __init__(self, collate: Callable[[Any], Any]) -> None:
        self._collate = collate
        self._made: list[tuple[Visit, State, bool]] = []  # with whether the item drew

    @staticmethod
    def add(fetch: Fetch, made: tuple[Visit, State, bool]) -> None:
        collate = fetch.fetcher.collate_fn
        if collate in _PLAIN_COLLATIONS:
            return
        if not isinstance(collate, Collation):
            collate = fetch.fetcher.collate_fn = Collation(collate)
        collate._made.append(made)

    def __call__(self, items: Any) -> Any:
        made, self._made = self._made, []
        if not made or current().supply is not None:
            return self._collate(items)
        first, rng, _ = made[0]
        batch, is_random = first.dataset._in_scope(rng.derive("collate"), self._collate, items)
        for visit, _, was_checked in made if is_random else ():
            if not was_checked:
                visit.refuse_a_repeat()
        return batch


class SeededDataset(data.Dataset[Any]):
    """Wraps a dataset, so that an item's augmentation depends only on its epoch and its index.

    Each item is made in a scope of its own, from which PyTorch's random operations and samedraw's
    module-level samplers both draw. A loader's `collate_fn` gets such a scope too.

    The epoch comes with the indices of a `Sampler`; with any other sampler, call `set_epoch`. It is
    an error if a loader would give an item the same augmentation again without such a call.

    Parameters
    ----------
    dataset : dataset
        It must give its items by index.
    rng : State
        The state that each item's is derived from. It does not move.
    with_ids : bool, default False
        Makes each item a pair `(index, item)`. A batch's indices can then be the `ids` of a
        `scope`.
    global_generators : bool, default False
        Also seeds Python's `random` and NumPy's global generator for each item.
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
        """Chooses the epoch, in a loader's persistent workers too.

        Naming an epoch again repeats its augmentation on purpose.
        """
        number = unsigned("epoch", epoch, 2**63 - 1)
        was_named, self._is_named = self._is_named, prepared_loader() is None
        if not self._is_named:  # accelerate names each pass by its count of the finished ones
            if was_named:
                self._lead = int(self._epoch) - number
            number = max(0, number + self._lead)
            is_again = number == int(self._epoch) and self._visits.has_rounds()
            if is_again and not is_trainer_evaluating():
                return
        self._epoch.fill_(number)
        self._visits.next_round()

    def __len__(self) -> int:
        return len(self.dataset)

    def _in_scope(self, rng: State, make: Callable[[Any], Any], argument: Any) -> tuple[Any, bool]:
        """The result, and whether it may be random."""
        with scope(rng), using(rng):
            if not self.global_generators:
                return make(argument), rng.counter != 0
            with global_generators(rng):
                return make(argument), True

    def __getitem__(self, index: SupportsIndex) -> Any:
        number = int(integer("index", index))
        if number < 0:
            number = range(len(self))[number]
        fetch, this_pass, earlier = _fetch(), None, 0
        if isinstance(index, Index):
            this_pass, earlier = index.of, index.visit
        elif fetch and not self._visits.has_rounds():
            this_pass = fetch.of
        epoch = this_pass.epoch if this_pass else int(self._epoch)
        path = (epoch, number, earlier) if earlier else (epoch, number)
        rng, visit = self._rng.derive("item", *path), Visit(self, number, earlier, this_pass, fetch)
        item, is_random = self._in_scope(rng, self.dataset.__getitem__, number)
        if is_random:
            visit.refuse_a_repeat()
        if fetch:
            Collation.add(fetch, (visit, rng, is_random))
        return (number, item) if self.with_ids else item
