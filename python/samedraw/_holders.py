"""What holds the user's numbers and items, and whether NumPy's view of it tells the whole story."""

from __future__ import annotations

from typing import Any

import numpy as np

_PLAIN = frozenset({int, float, bool, np.ndarray, np.int64, np.float64, np.float32})


def has_unit(value: Any) -> bool:
    """Whether this is a quantity of pint, astropy, unyt or their like."""
    # pandas and xarray answer for any label or note, so of other holders only the class is asked.
    holder = value if isinstance(value, np.ndarray) else type(value)
    named = hasattr(holder, "unit") or hasattr(holder, "units")
    return named and getattr(getattr(value, "dtype", None), "kind", "f") in "iufc"


def _hidden_meaning(value: Any) -> str | None:
    if has_unit(value):
        return "has a unit"
    if isinstance(value, np.ma.MaskedArray):
        return "has masked items" if np.ma.is_masked(value) else _hidden_meaning(value.data)
    if isinstance(value, np.ndarray) and type(value).__float__ is not np.ndarray.__float__:
        return "has its own conversion to float"
    return None


def check_only_data(name: str, value: Any) -> None:
    """Refuses numbers that mean more than `numpy.asarray` would keep of them."""
    if isinstance(value, list | tuple):
        if not _PLAIN.issuperset(map(type, value)):
            for item in value:
                check_only_data(name, item)
    elif meaning := _hidden_meaning(value):
        raise TypeError(
            f"{name} must be plain numbers, but this {type(value).__name__} {meaning}; "
            "convert it to the numbers that you mean"
        )
