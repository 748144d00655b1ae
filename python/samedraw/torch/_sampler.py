"""The order of the data, for any number of ranks, and a place in it from which to resume."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterator, Mapping, Sized
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex

import numpy as np
import torch.distributed as dist
from torch.utils import data

from .._arguments import MAX_LENGTH, flag, unsigned
from .._scopes import using
from .._states import State
from ._global_generators import global_generators
from ._loaders import Progress, is_torchdata_calling, prepared_loader
from ._scopes import checked_state, scope

if TYPE_CHECKING:
    from numpy.typing import NDArray

_READ_AT_ONCE = 4096

_passes = itertools.count()


class Pass(NamedTuple):
    epoch: int
    process: int
    number: int  # unique in that process
    is_repeated: bool  # a loader has been through this epoch, and nobody has called set_epoch


class Index(int):
    """An index that takes its pass along, to a SeededDataset in whichever process."""

    of: Pass
    visit = 0  # how often the epoch's order has had this item before


def _earlier_equals(items: NDArray[np.int64]) -> NDArray[np.int64]:
    ranked = np.argsort(items, kind="stable")
    counts = np.empty_like(items)
    counts[ranked] = np.arange(len(items)) - np.searchsorted(items[ranked], items[ranked])
    return counts


class Sampler(data.Sampler[int]):
    """A sampler for a DataLoader, with one shuffle for each epoch, dealt out to the ranks in turn.

    The shuffle takes constant memory. As with DistributedSampler, call `set_epoch` before each
    epoch.

    Parameters
    ----------
    dataset : dataset or int
        The dataset, or just its length.
    rng : State
        The state that each epoch's order is derived from. It does not move.
    rank, world_size : int, optional
        By default they are those of the process group, if there is one.
    drop_last : bool, default False
        Every rank gets the same number of indices. If they do not divide evenly, the last turn is
        filled from the start of the order, or with `drop_last` it is left out.
    order : list or sampler, optional
        Indices to use in place of the shuffle, such as those of a WeightedRandomSampler. They are
        those of all ranks together, and may repeat.
    """

    # These stand in where a pickle of 0.2.0 lacks them.
    _order: Any = None
    _progress: Progress | None = None  # None until a pass begins
    _is_named = _is_repeated = False
    _loads = 0

    def __init__(
        self,
        dataset: Sized | SupportsIndex,
        rng: State,
        *,
        rank: SupportsIndex | None = None,
        world_size: SupportsIndex | None = None,
        drop_last: bool = False,
        order: Any = None,
    ) -> None:
        grouped = dist.is_available() and dist.is_initialized()
        if world_size is None:
            world_size = dist.get_world_size() if grouped else 1
        self.world_size = unsigned("world_size", world_size, MAX_LENGTH)
        if self.world_size == 0:
            raise ValueError("world_size must be at least 1")
        if rank is None and self.world_size > 1 and not grouped:
            raise ValueError("there is no process group, so a world_size needs a rank too")
        if rank is None:
            rank = dist.get_rank() if grouped and self.world_size > 1 else 0
        self.rank = unsigned("rank", rank, self.world_size - 1)
        self.drop_last = flag("drop_last", drop_last)
        count = len(dataset) if isinstance(dataset, Sized) else dataset
        self._count = self._items = unsigned("the dataset's length", count, MAX_LENGTH)
        if order is not None:
            if not isinstance(order, Sized):
                raise TypeError(f"order must have a length, unlike {type(order).__name__}")
            if getattr(order, "generator", None) is not None:
                raise ValueError("order has a generator, which a state could not resume; omit it")
            self._order, self._count = order, len(order)
        self._rng = checked_state(rng).copy()
        self._go_to(0, 0)

    def _go_to(self, epoch: int, position: int) -> None:
        self.epoch = epoch
        self._start = position  # in the order of all the ranks together
        self._progress = None
        self._prepared: Any = None

    def set_epoch(self, epoch: SupportsIndex) -> None:
        """Chooses the epoch, and so the order.

        After `load_state_dict`, naming the saved epoch keeps the saved place in it.
        """
        number, prepared = unsigned("epoch", epoch), prepared_loader()
        if prepared is not None:
            prepared.iteration = number = self._epoch_for_accelerate(number)
        self._is_repeated = prepared is not None and number == self.epoch and self._was_visited()
        if number != self.epoch or self._progress is not None:
            self._go_to(number, 0)
        self._is_named |= prepared is None
        self._prepared = prepared

    def _epoch_for_accelerate(self, its_count: int) -> int:
        """It names each pass by a count of its own, which starts at 0 and misses empty passes."""
        if self._progress is None:
            return self.epoch
        was_empty = (
            self._start and self._progress.prepared is not None and not self._progress.batches()
        )
        return self.epoch + 1 if was_empty else its_count

    def _was_visited(self) -> bool:
        """A look at the first batch is no visit."""
        if self._progress is None:
            return False
        batches = self._progress.batches()
        return batches > 1 or (batches == 1 and self._progress.delivered() == len(self))

    def __len__(self) -> int:
        left = self._count - self._start
        return left // self.world_size if self.drop_last else -(-left // self.world_size)

    def _listed_order(self, epoch: int) -> NDArray[np.int64]:
        if hasattr(self._order, "set_epoch"):
            self._order.set_epoch(epoch)
        rng = self._rng.derive("order", epoch)
        with scope(rng), using(rng), global_generators(rng):
            items = np.fromiter(self._order, np.int64)
        if len(items) != self._count:
            raise ValueError(f"order gave {len(items)} indices, but its length was {self._count}")
        if ((items < 0) | (items >= self._items)).any():
            raise ValueError(f"order has an index outside a dataset of {self._items} items")
        return items

    def _visits(self, epoch: int, turns: range) -> Iterator[tuple[int, int]]:
        """Each of those positions' item, and how often it has come before."""
        if self._order is not None and turns:
            items = np.resize(self._listed_order(epoch), turns[-1] + 1)
            mine = slice(turns.start, None, turns.step)
            yield from zip(items[mine].tolist(), _earlier_equals(items)[mine].tolist(), strict=True)
            return
        for at in range(0, len(turns), _READ_AT_ONCE):
            order = self._rng.derive("order", epoch).lazy.permuted_index(self._count)
            laps, positions = np.divmod(turns[at : at + _READ_AT_ONCE], self._count)
            yield from zip(order.take(positions).tolist(), laps.tolist(), strict=True)

    def _indices(self, epoch: int, start: int, length: int) -> Iterator[int]:
        if length == 0 and self._is_named and is_torchdata_calling():
            return  # it passes over a finished epoch, and would then begin the same one again
        progress, loads = Progress(self), self._loads
        if progress.shares > 1 and self.world_size > 1:
            raise ValueError(
                "accelerate deals this loader's batches out to the processes, and so would this "
                "Sampler, which would leave most of the data out. Give it world_size=1"
            )
        if progress.is_wound_on:
            self._start = start = 0
            length = len(self)
        if progress.prepared is not None:
            progress.prepared.iteration = epoch
        this_pass = Pass(epoch, os.getpid(), next(_passes), self._is_repeated)
        self._progress, self._is_named = progress, False
        turns = range(start + self.rank, start + length * self.world_size, self.world_size)
        for item, visit in self._visits(epoch, turns):
            if self._progress is None:  # torchdata may begin a pass long before the loop does
                if (epoch, start) == (self.epoch, self._start):
                    self._progress = progress
                    progress.prepared = self._prepared
                elif loads != self._loads:
                    raise RuntimeError(
                        "the sampler's state was loaded after its loader had begun to read. Load "
                        "it earlier, or load the loader's own state_dict()"
                    )
            index = Index(item)
            index.of = this_pass
            if visit:
                index.visit = visit
            progress.given += 1
            yield index

    def __iter__(self) -> Iterator[int]:
        if self._progress is not None:
            self._is_repeated |= self._was_visited()
            self._go_to(self.epoch, 0)
        return self._indices(self.epoch, self._start, len(self))

    def _used(self) -> int:
        if self._progress is None:
            return 0
        # torchdata asks as it reads ahead, and keeps each answer until that batch is delivered.
        used = self._progress.given if is_torchdata_calling() else self._progress.delivered()
        if used is None:
            raise RuntimeError(
                "this DataLoader reads ahead and forms its batches in its own way, so pass "
                "state_dict() the number of items consumed"
            )
        return used

    def state_dict(self, consumed: SupportsIndex | None = None) -> dict[str, Any]:
        """Returns the place after the batches that the loader has delivered, for a checkpoint.

        One rank's dict serves all ranks. If something other than the loader reads ahead, pass as
        `consumed` the number of items that this rank has really used since the iteration began.
        """
        used = self._used() if consumed is None else unsigned("consumed", consumed, len(self))
        position = min(self._start + used * self.world_size, self._count)
        return {
            "rng": str(self._rng),
            "length": self._count,
            "epoch": self.epoch,
            "position": position,
        }

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        """Makes the next iteration go on from a saved `state_dict`, on any number of ranks."""
        if state["length"] != self._count:
            raise ValueError(
                f"the state is of a dataset of {state['length']} items, not {self._count}"
            )
        epoch = unsigned("epoch", state["epoch"])
        position = unsigned("position", state["position"], self._count)
        self._rng = State.parse(state["rng"])
        # torchdata loads its state only when the loop starts, after the program's set_epoch.
        if not (self._is_named and self.epoch > epoch and is_torchdata_calling()):
            self._go_to(epoch, position)
        self._is_repeated, self._loads = False, self._loads + 1

    def __getstate__(self) -> dict[str, Any]:
        used = self._progress and (self._progress.delivered() or 0)
        return vars(self) | {"_given": used, "_progress": None, "_prepared": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if state["_given"] is not None:
            self._progress = Progress(self)
            self._progress.given = state["_given"]
