"""What the functions of samedraw.quantile share."""

from __future__ import annotations

import math
from functools import partial
from typing import Any, cast

from . import _core
from ._arguments import MAX_LENGTH, Out, Shape
from ._catalog import KINDS, Kind
from ._outputs import check_target, is_on_device, produce, writable
from ._params import draw_shape, stored_params, to_param
from ._torch import never_compiled


class _OnDevice:
    """To `_cuda.fill`, this is both a generator and its draw, whose first parameter is `u`."""

    _role = "quantiles"

    def _draw(self, name: str, shape: Shape, dtype: str, given: tuple[Any, ...]) -> _OnDevice:
        self.request = (name, shape, dtype, given[1:], given[0])
        return self

    def _check(self, *request: Any) -> None:
        _core.quantiles(self._draw(*request).request, None)

    def to_device(self, address: int, _box: Any, stream: int, invalid: int, _states: int) -> None:
        _core.quantiles_on_device(self.request, address, stream, invalid)


def _of_arrays(kind: Kind, dtype: str, given: tuple[Any, ...], out: Out) -> Any:
    if out is not None and is_on_device(out):
        from . import _cuda

        shaped = tuple(x if hasattr(x, "shape") else to_param("a parameter", x) for x in given)
        shape = draw_shape(kind, shaped, None, None, tuple(out.shape))
        _cuda.fill(cast(Any, _OnDevice()), kind, given, None, dtype, shape, out)
        return out

    u, *params = inputs = stored_params(kind, given)
    target = None if out is None else writable("out", out)
    shape = draw_shape(kind, inputs, None, None, target.view.shape if target else None)
    request = (kind.name, shape, dtype, tuple(params), u)
    if target:
        check_target(target, dtype, shape)
    elif math.prod(filter(None, shape)) > MAX_LENGTH:
        _core.quantiles(request, None)  # the library's refusal says more than NumPy's would
    values = produce(partial(_core.quantiles, request), shape, dtype, target, inputs)
    if target:
        return out
    return values.item() if shape == () else values


@never_compiled
def invert(name: str, dtype: str, given: tuple[Any, ...], out: Out) -> Any:
    """`given` is `u`, and then the sampler's parameters."""
    if out is None and (value := _core.one_quantile(name, given)) is not None:
        return value
    kind = KINDS[name]
    with_u = kind._replace(params=("u", *kind.params), whole=(False, *kind.whole))
    return _of_arrays(with_u, dtype, given, out)
