"""Running a constructor with its arithmetic put off, until each draw's parameter has a name.

Its tensors are real, so it takes its usual path. But nothing writes them, so they take addresses
and no memory. Each operation becomes a step of the storage that it would write. A tensor whose
values the constructor looks at is computed then.
"""

from __future__ import annotations

import contextlib
import itertools
import math
import threading
import weakref
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch import Tensor, UntypedStorage
from torch.overrides import TorchFunctionMode, enable_reentrant_dispatch

from .._states import State
from . import _private
from ._filling import read_box
from ._interception import current
from ._scopes import scope
from ._shards import is_distributed
from ._steps import Memory, Operands, Step, View, compute, steps_behind

Arguments = dict[str, Any]  # by the names in the operator's schema

# By an operator's name, less any "new_", "_like" or ending "_".
_CONSTANTS = {"zero": 0, "zeros": 0, "ones": 1}
_BLANK = ("empty", "empty_strided", "empty_permuted")
_COPIES = ("_to_copy", "clone", "copy")
_DRAWS = {
    "normal": ("normal", "mean", "std"),
    "rand": ("random",),
    "randn": ("normal",),
    "uniform": ("uniform", "from", "to"),
}
# These methods reach a tensor's memory without an operator.
_LOOKS = {
    *("__array__", "__dlpack__", "__format__", "__reduce_ex__", "__repr__"),
    *("apply_", "map_", "numpy", "share_memory_", "storage", "tolist", "untyped_storage"),
    *("__bool__", "__complex__", "__float__", "__index__", "__int__", "item"),
}
# And these read the numbers in a list so, even those that are tensors.
_LIST_READERS = {
    "__getitem__",
    "__setitem__",
    "as_tensor",
    "asarray",
    "new",
    "new_tensor",
    "tensor",
}


def _mapped(function: Callable[[Any], Any], value: Any, kind: type = Tensor) -> Any:
    if isinstance(value, dict):
        return {name: _mapped(function, each, kind) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(
            _mapped(function, each, kind) for each in value
        )
    return function(value) if isinstance(value, kind) else value


def _tensors_in(value: Any) -> list[Tensor]:
    found: list[Tensor] = []
    _mapped(found.append, value)
    return found


def _has_storage(tensor: Tensor) -> bool:
    is_subclass = type(tensor).__torch_dispatch__ is not Tensor.__torch_dispatch__
    return tensor.layout == torch.strided and not (is_subclass or tensor.is_meta)


def _is_plain(x: Tensor) -> bool:
    return _has_storage(x) and not (x.is_quantized or x.is_nested or x.is_conj() or x.is_neg())


def _covers_storage(tensor: Tensor) -> bool:
    return tensor.nbytes == tensor.untyped_storage().nbytes() and 0 not in tensor.stride()


def _like(tensor: Tensor, device: Any) -> Tensor:
    return torch.empty_strided(tensor.shape, tensor.stride(), dtype=tensor.dtype, device=device)


class Operation:
    """A call of one of PyTorch's operators."""

    def __init__(self, operator: Any, args: tuple[Any, ...], keywords: Arguments) -> None:
        self.operator, self.args, self.keywords = operator, args, keywords
        formal = _private.arguments_of(operator)
        self.named: Arguments = {each.name: each.default_value for each in formal}
        self.named |= dict(zip(self.named, args, strict=False)) | keywords
        full_name = operator.overloadpacket.__name__
        self.name = full_name.removeprefix("new_").removesuffix("_").removesuffix("_like")
        written = [each for each in formal if each.alias_info and each.alias_info.is_write]
        self.is_functional = not written
        # Batch normalisation moves its statistics, though its schema does not say so.
        names = [each.name for each in written] or ["running_mean", "running_var"]
        self.targets = _tensors_in([self.named.get(name) for name in names])
        self.outs = _tensors_in([self.named[each.name] for each in written if each.kwarg_only])
        self.tensors = _tensors_in((args, keywords))
        self.is_random = torch.Tag.nondeterministic_seeded in operator.tags

    def __call__(self) -> Any:
        return self.operator(*self.args, **self.keywords)

    def blank_result(self) -> Any:
        """What it returns, with no values; or None, where values decide that."""
        if self.name in _DRAWS and self.targets and not self.outs:
            return self.targets[0]  # these are the commonest, and slow on the meta device
        twins = {id(tensor): _like(tensor, "meta") for tensor in self.tensors}
        args, keywords = _mapped(lambda tensor: twins[id(tensor)], (self.args, self.keywords))
        if "device" in self.named:
            keywords |= {"device": torch.device("meta"), "pin_memory": None}
        try:
            result = self.operator(*args, **keywords)
        except (RuntimeError, NotImplementedError):
            return None
        if not all(x.layout == torch.strided for x in _tensors_in(result)):
            return None
        for out in self.outs:
            if out.shape != twins[id(out)].shape:
                out.resize_(twins[id(out)].shape)
        given = {id(twins[id(tensor)]): tensor for tensor in self.targets}
        device = self.named.get("device") or next((x.device for x in self.tensors if x.ndim), None)
        device = device or next((x.device for x in self.tensors), "cpu")
        blank = _mapped(lambda x: given[id(x)] if id(x) in given else _like(x, device), result)
        return blank if _tensors_in(blank) else None


class Recorder(_private.DispatchMode):  # type: ignore[misc]
    """`with recorder.recording():` puts operations off."""

    def __init__(self, rng: State) -> None:
        super().__init__()
        self._rng = rng
        self._times, self._unnamed = itertools.count(), itertools.count()
        self.pending = weakref.WeakKeyDictionary[UntypedStorage, Memory]()
        self.is_on = False

    @contextlib.contextmanager
    def _turned(self, on: bool) -> Iterator[None]:
        before, self.is_on = self.is_on, on
        try:
            yield
        finally:
            self.is_on = before

    @contextlib.contextmanager
    def recording(self) -> Iterator[None]:
        thread, rejecting = threading.get_ident(), _private.truncated_normal

        def truncated(x: Tensor, mean: float, std: float, a: float, b: float, **more: Any) -> Any:
            """PyTorch's own looks at each try's values, and differs between its versions."""
            if threading.get_ident() == thread and not (any(more.values()) or current().supply):
                with self._turned(False):
                    if _is_plain(x):
                        bounds = (a - mean) / std, (b - mean) / std
                        self._draw(x.detach(), "truncated_normal", *bounds, loc=mean, scale=std)
                        return x
            return rejecting(x, mean, std, a, b, **more)

        with _private.truncated_normal_as(truncated), Looks(self), self, self._turned(True):
            yield

    def start_again(self) -> None:
        self._unnamed = itertools.count()

    def memory_of(self, tensor: Tensor) -> Memory | None:
        return self.pending.get(tensor.untyped_storage()) if _has_storage(tensor) else None

    def name_draws(self, memory: Memory, name: str | None) -> None:
        """Those behind these values that have no name yet."""
        draws = [step for step, _ in steps_behind(memory) if step.is_draw and step.rng is None]
        for i, step in enumerate(draws):
            path = ("<unnamed>", next(self._unnamed)) if name is None else (name, i)[: 1 + (i > 0)]
            step.rng = self._rng.derive(*path)

    def settle(self, storage: UntypedStorage) -> None:
        """Gives a storage its values now."""
        if memory := self.pending.pop(storage, None):
            self.name_draws(memory, None)
            with torch.no_grad():
                compute(memory, range(storage.nbytes()), storage)

    def look_at(self, tensors: list[Tensor]) -> None:
        with self._turned(False):
            for tensor in filter(_has_storage, tensors):
                self.settle(tensor.untyped_storage())

    def _source(self, tensor: Tensor) -> View:
        if memory := self.memory_of(tensor):
            return View.of(tensor, memory)
        copy = tensor.clone()  # it may change before the step is run
        return View.of(copy, Memory(copy.device, copy.untyped_storage()))

    def _target(self, tensor: Tensor, *, overwritten: bool) -> View:
        storage = tensor.untyped_storage()
        if overwritten and _covers_storage(tensor):  # what was drawn there before is forgotten
            self.pending[storage] = Memory(tensor.device)
        elif storage not in self.pending:
            self.pending[storage] = Memory(tensor.device, storage.clone())
        return View.of(tensor, self.pending[storage])

    def _add(
        self,
        run: Callable[[Operands], object],
        writes: list[View],
        reads: list[View],
        *,
        elementwise: bool = True,
        is_draw: bool = False,
    ) -> None:
        step = Step(next(self._times), run, writes, reads, elementwise, is_draw)
        for memory in {view.memory for view in writes}:
            memory.steps.append(step)

    def _draw(self, tensor: Tensor, sampler: str, *params: float, **more: float) -> None:
        if tensor.is_complex():  # as in PyTorch, its two parts share a normal's variance
            tensor = torch.view_as_real(tensor)
            if sampler == "normal":
                mean, std = params or (0, 1)
                params = mean, std * math.sqrt(0.5)
        shape = tuple(tensor.shape)

        def run(on: Operands) -> None:
            (out,), box = on.writes, [slice(None)] * len(shape)
            if on.rows:
                box[on.rows.axis] = slice(on.rows.start, on.rows.stop)
            assert on.rng is not None
            draw = getattr(on.rng.lazy, sampler)(*params, size=shape, dtype=out.dtype, **more)
            read_box(draw, tuple(box), out)

        self._add(run, [self._target(tensor, overwritten=True)], [], is_draw=True)

    def _put_off_fill(self, call: Operation, out: Tensor) -> bool:
        """Operators that only overwrite one tensor, whose shape alone they may take from `self`."""
        named = call.named
        value: Any = _CONSTANTS.get(call.name, named.get("fill_value", named.get("value")))
        sampler, *names = _DRAWS.get(call.name, ("",))
        if call.name in _BLANK:
            self._target(out, overwritten=True)
        elif call.name in (*_CONSTANTS, "fill", "full") and not isinstance(value, Tensor):
            self._add(
                lambda on: on.writes[0].fill_(value), [self._target(out, overwritten=True)], []
            )
        elif call.name in _COPIES:
            source = self._source(named["src" if "src" in named else "self"])
            target = self._target(out, overwritten=True)
            self._add(lambda on: on.writes[0].copy_(on.reads[0]), [target], [source])
        elif sampler and not _tensors_in(params := [named[name] for name in names]):
            self._draw(out, sampler, *params)
        else:
            return False
        return True

    def _put_off(self, call: Operation, result: Any) -> None:
        fresh = _tensors_in(result) if call.is_functional else []
        outputs = fresh + call.targets
        if len(outputs) == 1 and self._put_off_fill(call, outputs[0]):
            return
        in_place = {id(x): self._target(x, overwritten=False) for x in call.targets}
        reads = [in_place.get(id(x)) or self._source(x) for x in call.tensors]
        writes = [*(self._target(x, overwritten=True) for x in fresh), *in_place.values()]
        operator, count = call.operator, len(fresh)
        blanks = _mapped(lambda _: ..., (call.args, call.keywords))

        def run(on: Operands) -> None:
            inputs = iter(on.reads)
            args, keywords = _mapped(lambda _: next(inputs), blanks, type(...))
            with contextlib.nullcontext() if on.rng is None else scope(on.rng):
                values = _tensors_in(operator(*args, **keywords))
            for out, value in zip(on.writes[:count], values, strict=False):
                out.copy_(value)

        elementwise = torch.Tag.pointwise in operator.tags and not call.is_random
        elementwise &= len(writes) == 1
        self._add(run, writes, reads, elementwise=elementwise, is_draw=call.is_random)

    def _can_wait(self, call: Operation) -> bool:
        if call.operator.namespace != "aten" or not all(map(_is_plain, call.tensors)):
            return False
        if call.is_random:  # a generator of the constructor's own is its own business
            return call.named.get("generator") in (None, torch.default_generator)
        inputs = call.tensors
        if call.name == "copy" and call.targets and _covers_storage(call.targets[0]):
            inputs = inputs[1:]
            if self.memory_of(inputs[0]) is None:
                self.pending.pop(call.targets[0].untyped_storage(), None)
        return not inputs or any(map(self.memory_of, inputs))

    def _at_once(self, call: Operation) -> Any:
        # Collectives and cuDNN's packing would give a model other numbers than it has without them.
        if call.operator.namespace != "aten" or call.name == "_cudnn_rnn_flatten_weight":
            for memory in filter(None, map(self.memory_of, call.tensors)):
                if any(step.is_draw and step.rng is None for step, _ in steps_behind(memory)):
                    raise NotImplementedError(
                        f"{call.operator} needs a tensor's values before its name is known. Move "
                        "or distribute the model outside the function, and pass it as into"
                    )
        # A scope's switch is off inside a mode. Going back in needs the mode on the stack.
        with enable_reentrant_dispatch(), self, torch.no_grad():
            self.look_at(call.tensors)
            if call.is_random and call.named.get("generator") is None:
                with scope(self._rng.derive("<unnamed>", next(self._unnamed))):
                    return call()
        return call()

    def __torch_dispatch__(
        self, operator: Any, types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if not self.is_on or operator.is_view or torch.Tag.inplace_view in operator.tags:
            return operator(*args, **kwargs or {})
        with self._turned(False):
            call = Operation(operator, args, kwargs or {})
            if call.is_random and any(map(is_distributed, call.tensors)):
                raise NotImplementedError(
                    f"{operator} draws into a DTensor. Initialise the model before it is sharded"
                )
            if any(each.__torch_dispatch__ is not Tensor.__torch_dispatch__ for each in types):
                return NotImplemented  # the subclass calls us again, with the tensors inside it
            device = call.named.get("device") or next((x.device for x in call.tensors), None)
            if device == torch.device("meta") or current().supply:
                return call()
            if call.name in _BLANK and call.is_functional:
                result = call()
                if _is_plain(result):
                    self._put_off(call, result)
                return result
            if not self._can_wait(call) or (result := call.blank_result()) is None:
                return self._at_once(call)
            self._put_off(call, result)
            return result


class Looks(TorchFunctionMode):
    """Computes a tensor before anything but an operator reads or writes it."""

    def __init__(self, recorder: Recorder) -> None:
        super().__init__()
        self._recorder = recorder

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name = getattr(func, "__name__", "")
        # A scope of the constructor's own writes its draws straight into memory.
        if self._recorder.is_on and (name in _LOOKS or (current().supply and name != "__get__")):
            self._recorder.look_at(_tensors_in((args, kwargs)))
        elif self._recorder.is_on and name in _LIST_READERS:
            lists = [x for x in (*args, *(kwargs or {}).values()) if isinstance(x, list | tuple)]
            self._recorder.look_at([x for x in _tensors_in(lists) if x.numel() == 1])
        return func(*args, **kwargs or {})
