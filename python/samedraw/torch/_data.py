"""The order of the data and its augmentation, for any number of ranks and workers."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sized
from types import FrameType
from typing import Any, SupportsIndex

import torch
import torch.distributed as dist
from torch.utils import data

from .._arguments import MAX_LENGTH, flag, integer, unsigned
from .._scopes import using
from .._states import State
from ._scopes import checked_state, scope

_READ_AT_ONCE = 4096


class Index(int):
    """An index that takes its epoch along, to a SeededDataset in whichever process."""

    epoch: int


def _prefetching_loader() -> dict[str, Any] | None:
    """The attributes of the DataLoader's iterator that is calling us, if it has workers. Keeping
    the iterator itself would keep them alive."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_name != "_try_put_index":
        frame = frame.f_back
    loader = frame and frame.f_locals.get("self")
    is_plain = type(loader) is data.dataloader._MultiProcessingDataLoaderIter
    return vars(loader) if is_plain else None


class Sampler(data.Sampler[int]):
    """One shuffle of a dataset for each epoch, in constant memory, dealt out to the ranks in turn.

    `dataset` may be just its length. `rank` and `world_size` are by default those of the process
    group. As with DistributedSampler, call `set_epoch` before each epoch, and every rank gets as
    many indices: the last turn is filled from the start of the order, or with `drop_last` left out.
    """

    def __init__(
        self,
        dataset: Sized | SupportsIndex,
        rng: State,
        *,
        rank: SupportsIndex | None = None,
        world_size: SupportsIndex | None = None,
        drop_last: bool = False,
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
        self._count = unsigned("the dataset's length", count, MAX_LENGTH)
        self._rng = checked_state(rng).copy()
        self._go_to(0, 0)

    def _go_to(self, epoch: int, position: int) -> None:
        self.epoch = epoch
        self._start = position  # in the order of all the ranks together
        self._given: int | None = None  # since then; None until an iteration begins
        self._loader: dict[str, Any] | None = None

    def set_epoch(self, epoch: SupportsIndex) -> None:
        """Chooses the order. Naming the epoch of a loaded state keeps its place in it."""
        number = unsigned("epoch", epoch)
        if number != self.epoch or self._given is not None:
            self._go_to(number, 0)

    def __len__(self) -> int:
        left = self._count - self._start
        return left // self.world_size if self.drop_last else -(-left // self.world_size)

    def __iter__(self) -> Iterator[int]:
        self.set_epoch(self.epoch)
        self._given, self._loader = 0, _prefetching_loader()
        epoch, count, first = self.epoch, self._count, self._start + self.rank
        turns = range(first, first + len(self) * self.world_size, self.world_size)
        for at in range(0, len(turns), _READ_AT_ONCE):
            order = self._rng.derive("order", epoch).lazy.permuted_index(count)
            positions = [position % count for position in turns[at : at + _READ_AT_ONCE]]
            for given, item in enumerate(order.take(positions).tolist(), at + 1):
                index = Index(item)
                index.epoch, self._given = epoch, given
                yield index

    def _delivered(self) -> int:
        """Workers ask for indices well before the training loop gets their items."""
        if self._loader is None:
            return self._given or 0
        batches = self._loader["_index_sampler"]
        if not self._loader["_in_order"] or (
            batches is not self and type(batches) is not data.BatchSampler
        ):
            raise RuntimeError(
                "this DataLoader reads ahead and forms its batches in its own way, so pass "
                "state_dict() the number of items consumed"
            )
        delivered: int = self._loader["_num_yielded"] * getattr(batches, "batch_size", 1)
        return min(delivered, self._given or 0)

    def state_dict(self, consumed: SupportsIndex | None = None) -> dict[str, Any]:
        """The place after the batches that the DataLoader has delivered. It is that of all ranks.

        If something else reads ahead, `consumed` says how many items this rank has really used
        since the iteration began.
        """
        used = self._delivered() if consumed is None else unsigned("consumed", consumed, len(self))
        position = min(self._start + used * self.world_size, self._count)
        return {
            "rng": str(self._rng),
            "length": self._count,
            "epoch": self.epoch,
            "position": position,
        }

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        """Makes the next iteration go on from there, on any number of ranks."""
        if state["length"] != self._count:
            raise ValueError(
                f"the state is of a dataset of {state['length']} items, not {self._count}"
            )
        place = (
            unsigned("epoch", state["epoch"]),
            unsigned("position", state["position"], self._count),
        )
        self._rng = State.parse(state["rng"])
        self._go_to(*place)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_given": self._given and self._delivered(), "_loader": None}


class SeededDataset(data.Dataset[Any]):
    """A dataset whose items are each made in a scope of their own, by epoch and index.

    PyTorch's random operations and samedraw's module-level samplers both draw from it. The epoch
    comes with the indices of a `Sampler`; with any other, call `set_epoch`. `with_ids` makes each
    item a pair `(index, item)`, whose first half collates to the `ids` of a scope.
    """

    def __init__(self, dataset: Any, rng: State, *, with_ids: bool = False) -> None:
        if isinstance(dataset, data.IterableDataset) or not hasattr(dataset, "__getitem__"):
            raise TypeError(f"dataset must have items by index, unlike {type(dataset).__name__}")
        self.dataset = dataset
        self.with_ids = flag("with_ids", with_ids)
        self._rng = checked_state(rng).copy()
        self._epoch = torch.zeros((), dtype=torch.int64, device="cpu").share_memory_()

    def set_epoch(self, epoch: SupportsIndex) -> None:
        """Reaches persistent workers too."""
        self._epoch.fill_(unsigned("epoch", epoch, 2**63 - 1))

    def __len__(self) -> int:
        return len(self.dataset)

    def __getitem__(self, index: SupportsIndex) -> Any:
        epoch = index.epoch if isinstance(index, Index) else int(self._epoch)
        number = int(integer("index", index))
        if number < 0:
            number = range(len(self))[number]
        rng = self._rng.derive("item", epoch, number)
        with scope(rng), using(rng):
            item = self.dataset[number]
        return (number, item) if self.with_ids else item
