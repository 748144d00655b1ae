"""A sampling call in full. The extension answers plain calls itself, and passes the rest here."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

from ._arguments import MAX_LENGTH, Out, Shape, Size, type_name
from ._catalog import Kind, find_kind
from ._core import Source
from ._errors import ErrorsOf
from ._outputs import check_target, is_on_device, produce, writable
from ._params import draw_shape, laid_over_components, to_param, to_params
from ._torch import never_compiled


def count_chains(source: Any) -> int | None:
    return len(source) if getattr(source, "_role", None) == "chains" else None


def fill_on_device(
    source: Source,
    kind: Kind,
    given: tuple[Any, ...],
    dtype: str | None,
    shape: Shape,
    out: Out,
    box: tuple[range, ...] | None = None,
) -> None:
    from . import _cuda

    table = given[-1] if kind.table else None
    _cuda.fill(source, kind, given[: len(kind.params)], table, dtype, shape, out, box)


def sample_once(
    source: Source, kind: Kind, size: Size, dtype: Any, out: Out, given: tuple[Any, ...]
) -> Any:
    asked = None if dtype is None else type_name(dtype)
    chains = count_chains(source)
    if out is not None and is_on_device(out):
        shaped = tuple(x if hasattr(x, "shape") else to_param("a parameter", x) for x in given)
        shape = draw_shape(kind, shaped, size, chains, tuple(out.shape))
        fill_on_device(source, kind, given, asked, shape, out)
        return out

    params = to_params(kind, given)
    target = None if out is None else writable("out", out)
    shape = draw_shape(kind, params or given, size, chains, target.view.shape if target else None)
    dtype = asked or (target.dtype if target else source._default_type(kind.name))
    request = (kind.name, shape, dtype, laid_over_components(kind, params))
    if target:
        check_target(target, dtype, shape)
    elif math.prod(filter(None, shape)) > MAX_LENGTH:
        source._check(*request)  # the library's refusal says more than NumPy's would
    values = produce(partial(source._fill, *request), shape, dtype, target, params)
    if target:
        return out
    return values.item() if size is None and shape == () else values


@never_compiled
def sample(
    source: Source, name: str, size: Size, dtype: Any, out: Out, given: tuple[Any, ...]
) -> Any:
    """If this fails, the extension puts the state back."""
    with ErrorsOf(name):
        return sample_once(source, find_kind(name), size, dtype, out, given)
