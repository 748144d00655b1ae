"""The private names of PyTorch that we use. A PyTorch that lacks one is refused at import."""

from __future__ import annotations

import contextlib
import operator
import pkgutil
from collections.abc import Iterator
from typing import Any

import torch


def lacking(what: str) -> ImportError:
    return ImportError(
        f"samedraw.torch needs {what}, which PyTorch {torch.__version__} lacks. It is tested with "
        "PyTorch 2.13"
    )


def _find(path: str) -> Any:
    try:
        return pkgutil.resolve_name(path)
    except (ImportError, AttributeError) as error:
        raise lacking(path.replace(":", ".")) from error


# The dispatcher.
parse_key = _find("torch._C:_dispatch_key_parse")
include_key = _find("torch._C:_dispatch_tls_set_dispatch_key_included")
operator_names = _find("torch._C:_dispatch_get_all_op_names")
schema_of = _find("torch._C:_get_schema")
higher_order_operators = _find("torch._ops:_higher_order_ops")
higher_order_fallthroughs = _find("torch._ops:_HIGHER_ORDER_OP_DEFAULT_FALLTHROUGH_DISPATCH_KEYS")

# The thread's state, which autograd hands to its own threads.
thread_has = _find("torch._C:_is_key_in_tls")
thread_get = _find("torch._C:_get_obj_in_tls")
thread_put = _find("torch._C:_stash_obj_in_tls")
thread_remove = _find("torch._C:_remove_obj_from_tls")

# Autograd.
backward_id = _find("torch._C:_current_graph_task_id")
raise_versions = _find("torch._C:_increment_version")
has_forward_gradients = _find("torch._C:_is_fwd_grad_enabled")
nonreentrant_checkpoint = _find("torch.utils.checkpoint:_checkpoint_without_reentrant_generator")

# The compiler, and the transforms of torch.func.
Modes = _find("torch._C:_TorchDispatchModeKey")
active_mode = _find("torch._C:_get_dispatch_mode")
count_modes = _find("torch._C:_len_torch_dispatch_stack")
compile_context = _find("torch._guards:CompileContext.try_get")
register_effect = _find("torch.library:Library._register_effectful_op")
ORDERED = _find("torch._library.effects:EffectType.ORDERED")
transforms = _find("torch._C:_functorch.get_interpreter_stack")
VMAP = _find("torch._C:_functorch.TransformType.Vmap")

# Operators.
generator_address = _find("torch:Generator._cdata").__get__
gamma_slope = _find("torch:_standard_gamma_grad")
plain_attention = _find("torch:_scaled_dot_product_attention_math")

# Initial weights.
DispatchMode = _find("torch.utils._python_dispatch:TorchDispatchMode")
arguments_of = operator.attrgetter("_schema.arguments")
CONVERT = _find("torch.nn:Module._apply").__name__  # FSDP2 overrides it
local_tensor = operator.attrgetter("_local_tensor")  # of a DTensor
version_of = _find("torch:Tensor._version").__get__
truncated_normal = _find("torch.nn.init:_no_grad_trunc_normal_")


@contextlib.contextmanager
def truncated_normal_as(function: Any) -> Iterator[None]:
    before = torch.nn.init._no_grad_trunc_normal_
    torch.nn.init._no_grad_trunc_normal_ = function
    try:
        yield
    finally:
        torch.nn.init._no_grad_trunc_normal_ = before


def _field(iterator: str, name: str) -> str:
    path = f"torch.utils.data.dataloader:{iterator}"
    if name not in _find(path).__init__.__code__.co_names:
        _find(f"{path}.{name}")
    return name


# A DataLoader's inner workings, which we read from the frames of those that call us.
LoaderIterator = _find("torch.utils.data.dataloader:_BaseDataLoaderIter")
FETCH = _find("torch.utils.data._utils.fetch:_MapDatasetFetcher.fetch").__code__
BATCHES = _field("_BaseDataLoaderIter", "_index_sampler")
BATCHES_LEFT = _field("_BaseDataLoaderIter", "_sampler_iter")
YIELDED = _field("_BaseDataLoaderIter", "_num_yielded")
WORKERS = _field("_BaseDataLoaderIter", "_num_workers")
IN_ORDER = _field("_MultiProcessingDataLoaderIter", "_in_order")
BATCHES_DRAWN = "_sampler_iter_yielded"  # only torchdata's iterators have it
