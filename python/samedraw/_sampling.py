"""A sampling call in full. The extension answers plain calls itself, and passes the rest here."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from ._arguments import Out, Shape, Size, type_name
from ._catalog import Kind, find_kind
from ._core import Source
from ._outputs import Target, check_target, is_on_device, produce, writable
from ._params import Param, draw_shape, laid_over_components, to_param, to_params
from ._pieces import piece_length, read_chains, read_whole
from ._torch import check_repeatable, never_compiled

if TYPE_CHECKING:
    from numpy.typing import NDArray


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


def _fill(
    source: Source,
    kind: Kind,
    params: tuple[Param, ...],
    dtype: str,
    shape: Shape,
    target: Target | None,
) -> NDArray[Any]:
    if source._role == "pcg32" and kind.name.startswith("integers"):
        in_order = partial(source._fill_in_order, kind.name, shape, dtype, params)
        return produce(in_order, shape, dtype, target, params)
    read = read_chains if source._role == "chains" else read_whole
    reader = source._draw(kind.name, shape, dtype, params)
    try:
        return produce(
            partial(read, reader, piece_length(kind, shape)), shape, dtype, target, params
        )
    except BaseException:
        reader.undo()
        raise


@never_compiled
def sample(
    source: Source, name: str, size: Size, dtype: Any, out: Out, given: tuple[Any, ...]
) -> Any:
    check_repeatable(source, out)
    kind = find_kind(name)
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
    if target:
        check_target(target, dtype, shape)
    values = _fill(source, kind, laid_over_components(kind, params), dtype, shape, target)
    if target:
        return out
    return values.item() if size is None and shape == () else values
