"""Operations that have been put off, and running just those on which some values depend."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import torch
from torch import Tensor, UntypedStorage

from .._arguments import Shape
from .._states import State


@dataclass(eq=False)
class Memory:
    """What a storage would hold: its `initial` bytes, if any, after the steps that write it."""

    device: torch.device
    initial: UntypedStorage | None = None
    steps: list[Step] = field(default_factory=list)
    size: int = 0

    def allocate(self) -> UntypedStorage:
        if self.initial is None:  # the system gives pages only to the part that is then written
            return torch.empty(self.size, dtype=torch.uint8, device=self.device).untyped_storage()
        return self.initial.clone() if self.steps else self.initial


class Rows(NamedTuple):
    axis: int  # counted from the end, as broadcasting aligns them
    start: int
    stop: int


@dataclass(frozen=True)
class View:
    """Stands for a tensor, without keeping it alive."""

    memory: Memory
    dtype: torch.dtype
    shape: Shape
    strides: Shape
    offset: int

    @staticmethod
    def of(tensor: Tensor, memory: Memory) -> View:
        memory.size = max(memory.size, tensor.untyped_storage().nbytes())
        offset = int(tensor.storage_offset())
        return View(memory, tensor.dtype, tuple(tensor.shape), tensor.stride(), offset)

    def on(self, storage: UntypedStorage) -> Tensor:
        blank = torch.empty(0, dtype=self.dtype, device=storage.device)
        return blank.set_(storage, self.offset, self.shape, self.strides)

    @property
    def span(self) -> range:
        """Its bytes lie among these."""
        reach = sum((n - 1) * stride for n, stride in zip(self.shape, self.strides, strict=True))
        end = self.offset if 0 in self.shape else self.offset + reach + 1
        return range(self.offset * self.dtype.itemsize, end * self.dtype.itemsize)

    def cut(self, rows: Rows | None) -> View:
        if rows is None or -rows.axis > len(self.shape) or self.shape[rows.axis] == 1:
            return self
        shape = list(self.shape)
        shape[rows.axis] = rows.stop - rows.start
        offset = self.offset + rows.start * self.strides[rows.axis]
        return replace(self, shape=tuple(shape), offset=offset)

    def rows_in(self, span: range) -> Rows | None:
        """Along the axis that is outermost in memory."""
        axes = [i for i in range(-len(self.shape), 0) if self.shape[i] > 1 and self.strides[i]]
        if not axes:
            return None
        axis = max(axes, key=self.strides.__getitem__)
        first, step = self.cut(Rows(axis, 0, 1)).span, self.strides[axis] * self.dtype.itemsize
        start = max(0, (span.start - first.stop) // step + 1)
        return Rows(axis, start, min(self.shape[axis], -((first.start - span.stop) // step)))


class Operands(NamedTuple):
    writes: list[Tensor]
    reads: list[Tensor]
    rows: Rows | None  # to which they have been cut
    rng: State | None


@dataclass(eq=False)
class Step:
    time: int
    run: Callable[[Operands], object]
    writes: list[View]
    reads: list[View]
    elementwise: bool  # so some of its rows can be run without the others
    is_draw: bool
    rng: State | None = None  # a draw gets this with its name


def _overlap(a: range, b: range) -> bool:
    return max(a.start, b.start) < min(a.stop, b.stop)


def steps_behind(memory: Memory, span: range | None = None) -> list[tuple[Step, Rows | None]]:
    """In their order, with the rows of each that these bytes need. No span means whole steps."""
    needed: dict[Memory, range] = {}
    waiting: list[int] = []
    seen: dict[int, Step] = {}

    def need(memory: Memory, more: range, before: float) -> None:
        if memory not in needed:
            for step in memory.steps:
                if step.time < before and step.time not in seen:
                    seen[step.time] = step
                    heapq.heappush(waiting, -step.time)
        known = needed.get(memory, more)
        needed[memory] = range(min(known.start, more.start), max(known.stop, more.stop))

    def backwards() -> Iterator[tuple[Step, Rows | None]]:
        while waiting:
            step, rows = seen[-heapq.heappop(waiting)], None
            if span is not None:
                if not any(_overlap(x.span, needed.get(x.memory, range(0))) for x in step.writes):
                    continue
                if step.elementwise:
                    rows = step.writes[0].rows_in(needed[step.writes[0].memory])
            for view in step.reads:
                need(view.memory, view.cut(rows).span, step.time)
            yield step, rows

    need(memory, span or range(0), float("inf"))
    return list(backwards())[::-1]


def compute(memory: Memory, span: range, storage: UntypedStorage) -> None:
    """Gives those bytes of `storage` their values. It holds the memory's initial bytes."""
    plan = steps_behind(memory, span)
    last_use = {view.memory: step for step, _ in plan for view in step.writes + step.reads}
    storages = {memory: storage}

    def tensor(view: View) -> Tensor:
        if view.memory not in storages:
            storages[view.memory] = view.memory.allocate()
        return view.on(storages[view.memory])

    for step, rows in plan:
        writes, reads = ([tensor(x.cut(rows)) for x in each] for each in (step.writes, step.reads))
        step.run(Operands(writes, reads, rows, step.rng and step.rng.copy()))
        for view in step.writes + step.reads:
            if last_use[view.memory] is step:
                storages.pop(view.memory, None)
